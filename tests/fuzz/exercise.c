#include "fuzz/exercise.h"

#include <stdio.h>

#include "ai/duel_ai.h"
#include "board/forecast.h"
#include "board/playback.h"
#include "board/threat.h"
#include "view/text/describe.h"
#include "view/text/narrate.h"

enum { COMMANDS_PLAYED = 12, ROUNDS_PLAYED = 6, AI_BUDGET = 10, AI_ONE_IN = 24, YARD_SIZE = 5 };

static const Catalogue english;

void require(bool holds, const char *promise, const char *detail) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s: %s\n", promise, detail);
        abort();
    }
}

void exercise_events(const Scenario *scenario, Battle *shown, const EventLog *events) {
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        require(playback_accepts(scenario, shown, event), "a replay can hold every event",
                event_kind_ids[event->kind]);
        narrate_battle(&(Narrator){&english, scenario, false}, shown, event, 1);
        playback_apply(scenario, shown, event);
    }
}

/* Walks outnumber all else, so a kind is drawn first. */
static Command draw_command(const CommandList *legal, Random *random) {
    int first = random_below(random, legal->count);
    CommandKind kind =
        random_below(random, 2) ? COMMAND_MOVE : random_below(random, COMMAND_KIND_COUNT);
    for (int i = 0; i < legal->count; i++) {
        const Command *command = &legal->items[(first + i) % legal->count];
        if (command->kind == kind) {
            return *command;
        }
    }
    return legal->items[first];
}

static Command choose_command(const Scenario *scenario, const Battle *battle, Random *random) {
    Command command;
    if (random_below(random, AI_ONE_IN) == 0) {
        Ai *ai = ai_create(random_below(random, AI_KIND_COUNT), AI_BUDGET, 1);
        while (!ai_think(ai, scenario, battle, &command)) {
        }
        ai_destroy(ai);
        return command;
    }
    CommandList legal = {0};
    battle_list_commands(scenario, battle, &legal);
    require(legal.count > 0, "a battle that is not over has a command", "none is listed");
    command = draw_command(&legal, random);
    free(legal.items);
    return command;
}

static void play_command(History *history, const Command *command, bool is_forecast) {
    const Scenario *scenario = history->scenario;
    const char *refusal = battle_refusal(scenario, &history->now, command);
    require(!refusal, "a listed or chosen command is legal", refusal);
    if (is_forecast && (command->kind == COMMAND_MOVE || command->kind == COMMAND_REACT)) {
        Forecast forecast;
        forecast_command(scenario, &history->now, command, &forecast);
    }
    Battle shown;
    battle_copy(&shown, &history->now);
    EventLog events = {0};
    history_apply(history, command, true, &events);
    exercise_events(scenario, &shown, &events);
    event_log_free(&events);
    Error error;
    require(battle_validate(scenario, &history->now, &error), "a save can hold every state",
            error.text);
}

void exercise_view(const Scenario *scenario, const Battle *shown) {
    bool *tiles = memory_alloc((size_t)scenario->grid.width * scenario->grid.height, sizeof *tiles);
    threat_to_team(scenario, shown, TEAM_PLAYER, tiles);
    free(tiles);
}

void exercise_history(History *history, uint64_t seed) {
    const Scenario *scenario = history->scenario;
    exercise_view(scenario, &history->now);
    Random random = {seed};
    int forecast_at = random_below(&random, COMMANDS_PLAYED);
    for (int i = 0; i < COMMANDS_PLAYED && history->now.outcome == OUTCOME_NONE; i++) {
        Command command = choose_command(scenario, &history->now, &random);
        play_command(history, &command, i == forecast_at);
    }
    battle_loot(scenario, &history->now);
    if (!history_undo_refusal(history)) {
        uint64_t before = battle_hash(&history->now);
        history_undo(history);
        history_redo(history, NULL);
        require(battle_hash(&history->now) == before, "redo undoes undo", "the states differ");
    }
}

void exercise_scenario(History *history, const Scenario *scenario, uint64_t seed) {
    Random random = {seed};
    BattleSetup setup = {seed, random_below(&random, DIFFICULTY_COUNT), {0}, false};
    for (Team team = 0; team < TEAMS_MAX; team++) {
        setup.policies[team] = random_below(&random, POLICY_COUNT);
    }
    Battle shown;
    Battle start;
    EventLog events = {0};
    battle_lay_out(&shown, scenario, &setup);
    battle_start(&start, scenario, &setup, &events);
    exercise_events(scenario, &shown, &events);
    event_log_free(&events);
    history_begin(history, scenario, &start);
    exercise_history(history, seed);
}

static void describe_all(const Rules *rules) {
    for (int i = 0; i < rules->counts[SECTION_MOVES]; i++) {
        describe_move(&english, rules, &rules->moves[i]);
    }
    for (int i = 0; i < rules->counts[SECTION_ABILITIES]; i++) {
        describe_trait(&english, rules, &rules->abilities[i]);
    }
    for (int i = 0; i < rules->counts[SECTION_ITEMS]; i++) {
        describe_trait(&english, rules, &rules->items[i]);
    }
    for (int i = 0; i < rules->counts[SECTION_TERRAIN]; i++) {
        describe_terrain(&english, &rules->terrain[i]);
    }
    for (int i = 0; i < rules->counts[SECTION_BOSSES]; i++) {
        for (int state = 0; state < rules->bosses[i].state_count; state++) {
            describe_boss_state(&english, rules, &rules->bosses[i].states[state]);
        }
    }
}

static Id draw_id(const Rules *rules, Section section, Random *random) {
    int count = rules->counts[section];
    return (Id)(count == 0 ? NONE : random_below(random, count));
}

/* A map may give any fighter any move, ability and item. */
static Placement draw_squad(const Rules *rules, Team team, Tile at, Random *random) {
    Placement squad = {"", at, team, .boss = NONE, .member_count = SQUAD_SIZE, .trigger = NONE};
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        Loadout *member = &squad.members[slot];
        Id fighter = draw_id(rules, SECTION_FIGHTERS, random);
        *member = loadout_default(rules, fighter, 1 + random_below(random, LEVEL_MAX));
        member->moves[0] = draw_id(rules, SECTION_MOVES, random);
        member->ability = draw_id(rules, SECTION_ABILITIES, random);
        member->item = draw_id(rules, SECTION_ITEMS, random);
    }
    return squad;
}

static void play_duel(const Rules *rules, const Placement sides[2], Random *random) {
    Squad squads[2] = {squad_from_loadouts(rules, sides[0].members, SQUAD_SIZE),
                       squad_from_loadouts(rules, sides[1].members, SQUAD_SIZE)};
    Duel duel;
    EventLog events = {0};
    duel_start(&duel, rules, squads, random_next(random), NULL, &events);
    for (int i = 0; i < ROUNDS_PLAYED && !duel_is_over(&duel); i++) {
        if (duel_asked(&duel) != NONE) {
            int slot = duel_ai_choose(AI_GREEDY, rules, &duel, duel_asked(&duel), random).slot;
            duel_answer(&duel, rules, slot, NULL, &events);
        } else {
            Choice choices[2] = {duel_ai_choose(AI_RANDOM, rules, &duel, 0, random),
                                 duel_ai_choose(AI_GREEDY, rules, &duel, 1, random)};
            duel_play_round(&duel, rules, choices, NULL, &events);
        }
    }
    for (int i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        narrate_duel(&english, rules, squads, event);
        if (event->piece != NONE) {
            require(event_fits_squad(rules, event, &squads[event->piece]),
                    "a replay can hold every event", event_kind_ids[event->kind]);
            event_apply_to_squad(event, &squads[event->piece]);
        }
    }
    event_log_free(&events);
}

void exercise_rules(const Rules *rules, const WordList *words, uint64_t seed) {
    describe_all(rules);
    if (rules->counts[SECTION_FIGHTERS] == 0 || rules->counts[SECTION_TERRAIN] == 0) {
        return;
    }
    Random random = {seed};
    Placement placements[5];
    for (int i = 0; i < COUNT_OF(placements); i++) {
        placements[i] = draw_squad(rules, i % TEAMS_MAX, tile_at(1 + i % 2, 1 + i / 2), &random);
    }
    play_duel(rules, placements, &random);
    placements[4].boss = draw_id(rules, SECTION_BOSSES, &random);
    placements[4].team = TEAM_ENEMY;
    uint8_t cells[YARD_SIZE * YARD_SIZE] = {0};
    for (int i = 0; i < COUNT_OF(cells); i += 3) {
        cells[i] = (uint8_t)draw_id(rules, SECTION_TERRAIN, &random);
    }
    Scenario yard = {rules,
                     *words,
                     "",
                     "",
                     "",
                     {YARD_SIZE, YARD_SIZE, cells},
                     .objective = {.round_limit = ROUND_LIMIT_DEFAULT, .ward = NONE},
                     .placements = placements,
                     .placement_count = COUNT_OF(placements)};
    History history;
    exercise_scenario(&history, &yard, seed);
    history_free(&history);
}
