#include "panels/battle/object_words.h"

static const ObjectWords BALLISTA = {.icon = "ballista", .name = N_("Ballista")};
static const ObjectWords LOCK = {.icon = "key", .name = N_("Pick lock")};
static const ObjectWords VISIT = {
    "village", N_("Visit"), N_("Visit the village"),
    N_("Knock, and see what the villagers have for you. It takes the squad's action.")};
static const ObjectWords PULL = {
    "lever", N_("Pull"), N_("Pull the lever"),
    N_("Something on this map answers to it. It takes the squad's action.")};
static const ObjectWords USE = {"village", N_("Use"), N_("Use"),
                                N_("It takes the squad's action.")};
static const ObjectWords TALK = {
    "speech", N_("Talk"), N_("Have a word"),
    N_("These two have something to say to each other. It takes the squad's action, and there is "
       "no reaction.")};

static const ObjectWords *fixture_words(const Fixture *fixture) {
    return fixture->kind == FIXTURE_VILLAGE ? (fixture->prop ? &USE : &VISIT)
           : fixture->kind == FIXTURE_LEVER ? &PULL
                                            : &LOCK;
}

const ObjectWords *object_words(const Scenario *scenario, const Battle *battle, int piece,
                                Target target) {
    if (target.fixture != NONE) {
        return fixture_words(&scenario->fixtures[target.fixture]);
    }
    return target_is_listener(scenario, battle, piece, target) ? &TALK : &BALLISTA;
}

const ObjectWords *object_words_in_reach(const Orders *orders) {
    const Scenario *scenario = match_scenario(orders->match);
    const Battle *battle = match_battle(orders->match);
    for (int i = 0; i < battle->piece_count; i++) {
        if (orders->pieces_in_reach[WAY_OBJECT] & piece_bit(i)) {
            return object_words(scenario, battle, orders->piece, target_piece(i));
        }
    }
    return fixture_words(&scenario->fixtures[lowest_bit(orders->fixtures_in_reach[WAY_OBJECT])]);
}

const ObjectWords *errand_words(const Scenario *scenario, const Command *command) {
    return command->kind == COMMAND_USE    ? fixture_words(&scenario->fixtures[command->fixture])
           : command->kind == COMMAND_TALK ? &TALK
                                           : NULL;
}
