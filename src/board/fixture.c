/* Chests, gates and ballistas as parts of a battle. Their own games are in src/puzzle. */
#include "board/play.h"

#include "base/hash.h"
#include "board/plan.h"
#include "board/trigger_watch.h"
#include "combat/damage.h"

/* Keep these draws apart from each other and from the dice. */
enum { SALT_SECRET = 1000, SALT_HINT, SALT_VOLLEY };

void fixtures_lay_out(const Scenario *scenario, Battle *battle) {
    battle->fixture_count = (uint8_t)scenario->fixture_count;
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (!fixture_is_lock(fixture)) {
            continue;
        }
        Word secret = fixture->word.letters[0]
                          ? fixture->word
                          : word_list_draw(scenario->words, fixture->word_length,
                                           HASH_FIELDS(battle->seed, SALT_SECRET, i));
        battle->fixtures[i] =
            (FixtureState){.lock = rune_lock_make(secret), .hp = (int16_t)fixture->hp};
    }
}

Word battle_lock_hint(const Scenario *scenario, const Battle *battle, int fixture) {
    const RuneLock *lock = &battle->fixtures[fixture].lock;
    return rune_lock_hint(lock, scenario->words,
                          HASH_FIELDS(battle->seed, SALT_HINT, fixture, lock->total));
}

uint64_t battle_volley_seed(const Battle *battle, int piece) {
    return HASH_FIELDS(battle->seed, SALT_VOLLEY, battle->round, piece);
}

/* The one that the piece stands on, or NONE. */
static int ballista_under(const Scenario *scenario, const Piece *piece) {
    int fixture = scenario_fixture_at(scenario, piece->at);
    return fixture != NONE && scenario->fixtures[fixture].kind == FIXTURE_BALLISTA ? fixture : NONE;
}

Command command_auto_volley(const Scenario *scenario, const Battle *battle, int piece, int target) {
    Command command = {.kind = COMMAND_VOLLEY, .piece = piece, .volley.target = target};
    int ballista = ballista_under(scenario, &battle->pieces[piece]);
    if (ballista != NONE) {
        command.volley.shots = volley_auto_aim(scenario->fixtures[ballista].ballista,
                                               battle_volley_seed(battle, piece));
    }
    return command;
}

const char *volley_refusal(const Scenario *scenario, const Battle *battle, const Command *command) {
    const Piece *piece = &battle->pieces[command->piece];
    const Piece *target = battle_present_piece(battle, command->volley.target);
    int ballista = ballista_under(scenario, piece);
    if (ballista == NONE) {
        return N_("The squad must stand on a ballista.");
    }
    if (!target || !pieces_are_foes(battle, piece, target)) {
        return N_("The ballista needs a foe to aim at.");
    }
    if (piece_distance(piece, target) > scenario->fixtures[ballista].range) {
        return N_("The target is out of range.");
    }
    return volley_is_valid(&command->volley.shots) ? NULL : N_("No bolt was fired.");
}

static const char *lock_refusal(const Scenario *scenario, const Battle *battle, int fixture) {
    if (!in_range(fixture, 0, scenario->fixture_count - 1) ||
        !fixture_is_lock(&scenario->fixtures[fixture])) {
        return N_("There is no lock there.");
    }
    return battle->fixtures[fixture].open ? N_("It is already open.") : NULL;
}

const char *guess_refusal(const Scenario *scenario, const Battle *battle, const Command *command) {
    int fixture = command->guess.fixture;
    const char *refusal = lock_refusal(scenario, battle, fixture);
    if (refusal) {
        return refusal;
    }
    if (area_distance(piece_area(&battle->pieces[command->piece]),
                      area_square(scenario->fixtures[fixture].at, 1)) != 1) {
        return N_("The squad must stand beside the lock.");
    }
    const Word *guess = &command->guess.word;
    Word read;
    WordFault fault =
        guess->letters[WORD_LENGTH_MAX]
            ? WORD_BAD_LENGTH
            : rune_lock_read_guess(&battle->fixtures[fixture].lock, guess->letters, &read);
    if (fault == WORD_OK && !word_equal(&read, guess)) {
        fault = WORD_NOT_LETTERS;
    }
    return fault == WORD_OK ? NULL : word_fault_text(fault);
}

const char *batter_refusal(const Scenario *scenario, const Battle *battle, const Command *command) {
    const Piece *piece = &battle->pieces[command->piece];
    const char *refusal = lock_refusal(scenario, battle, command->batter.fixture);
    refusal = refusal ? refusal : piece_move_refusal(scenario->rules, piece, command->batter.slot);
    if (refusal) {
        return refusal;
    }
    const Fixture *gate = &scenario->fixtures[command->batter.fixture];
    const Move *move = squad_move(scenario->rules, &piece->squad, command->batter.slot);
    if (gate->kind != FIXTURE_GATE) {
        return N_("Only a gate can be broken.");
    }
    if (move->power == 0) {
        return N_("This move does no damage.");
    }
    return move_reaches(move, piece_area(piece), area_square(gate->at, 1))
               ? NULL
               : N_("The target is out of range.");
}

/* Spends the action, and sets off the triggers of a lock that it has opened. */
static void finish_with_lock(const Play *play, int piece, int fixture) {
    play_add_flags(play, piece, PIECE_ACTED);
    if (play->battle->fixtures[fixture].open) {
        triggers_set_off(play, triggers_of_use(play->scenario, play->battle, piece, fixture),
                         piece);
    }
}

void fixture_guess(const Play *play, const Command *command) {
    Battle *battle = play->battle;
    int fixture = command->guess.fixture;
    RuneLock *lock = &battle->fixtures[fixture].lock;
    if (!battle_is_picking(battle, command)) {
        battle->picking =
            (Picking){(int8_t)command->piece, (int8_t)fixture, LOCK_GUESSES_PER_ACTION};
    }
    battle->picking.guesses_left--;
    Guess answer = rune_lock_guess(lock, command->guess.word);
    PLAY_DO(play, EVENT_GUESS, .piece = command->piece,
            .guess = {fixture, answer.bulls, answer.cows});
    if (rune_lock_is_open(lock)) {
        battle->picking = (Picking){0};
        PLAY_DO(play, EVENT_OPENED, .piece = command->piece, .fixture = fixture);
    }
    finish_with_lock(play, command->piece, fixture);
}

void fixture_batter(const Play *play, const Command *command) {
    int gate = command->batter.fixture;
    int slot = command->batter.slot;
    Fight fight = play_fight(play, command->piece, NONE);
    const Move *move = squad_move(fight.rules, fight.squads[0], slot);
    int before = play->battle->fixtures[gate].hp;
    int after = max_int(0, before - damage_to_gate(&fight, 0, move));
    move_spend_use(&fight, 0, slot);
    PLAY_DO(play, EVENT_BATTERED, .piece = command->piece, .battered = {gate, slot, before, after});
    if (after == 0) {
        PLAY_DO(play, EVENT_OPENED, .piece = command->piece, .fixture = gate, .cause = CAUSE_BLOW);
    }
    finish_with_lock(play, command->piece, gate);
}

void fixture_shoot(const Play *play, const Command *command) {
    Battle *battle = play->battle;
    int fixture = ballista_under(play->scenario, &battle->pieces[command->piece]);
    const Fixture *ballista = &play->scenario->fixtures[fixture];
    int score = volley_score(&command->volley.shots, ballista->ballista,
                             battle_volley_seed(battle, command->piece));
    PLAY_DO(play, EVENT_VOLLEY, .piece = command->piece, .other = command->volley.target,
            .volley = {fixture, score});
    battle->pieces[command->volley.target].clashed = true;
    Fight fight = play_fight(play, command->piece, command->volley.target);
    for (int bolt = 0; bolt < score; bolt++) {
        if (!move_is_guarded(&fight, 0)) {
            fight_change_hp(&fight, 1, -damage_through_cover(ballista->damage, fight.cover[1]),
                            CAUSE_BOLT);
        }
    }
    play_add_flags(play, command->piece, PIECE_ACTED);
}
