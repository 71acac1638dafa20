/* Chests, gates and ballistas as parts of a battle. Their own games are in src/puzzle. */
#include "board/play.h"

#include "base/hash.h"
#include "board/plan.h"
#include "combat/damage.h"

/* Keep these draws apart from each other and from the dice. */
enum { SALT_SECRET = 1000, SALT_HINT, SALT_VOLLEY };

void fixtures_lay_out(const Scenario *scenario, Battle *battle) {
    battle->fixture_count = (uint8_t)scenario->fixture_count;
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (fixture->kind == FIXTURE_BALLISTA) {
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
    Command command = {.kind = COMMAND_VOLLEY, .piece = piece, .target = target};
    command.fixture = ballista_under(scenario, &battle->pieces[piece]);
    if (command.fixture != NONE) {
        command.volley = volley_auto_aim(scenario->fixtures[command.fixture].ballista,
                                         battle_volley_seed(battle, piece));
    }
    return command;
}

static const char *volley_refusal(const Scenario *scenario, const Battle *battle,
                                  const Command *command) {
    const Piece *piece = &battle->pieces[command->piece];
    const Piece *target = battle_present_piece(battle, command->target);
    int ballista = ballista_under(scenario, piece);
    if (ballista == NONE) {
        return N_("The squad must stand on a ballista.");
    }
    if (!target || target->team == piece->team) {
        return N_("The ballista needs a foe to aim at.");
    }
    if (piece_distance(piece, target) > scenario->fixtures[ballista].range) {
        return N_("The target is out of range.");
    }
    return volley_is_valid(&command->volley) ? NULL : N_("No bolt was fired.");
}

static const char *guess_refusal(const RuneLock *lock, const Word *guess) {
    Word read;
    WordFault fault = guess->letters[WORD_LENGTH_MAX]
                          ? WORD_BAD_LENGTH
                          : rune_lock_read_guess(lock, guess->letters, &read);
    if (fault == WORD_OK && !word_equal(&read, guess)) {
        fault = WORD_NOT_LETTERS;
    }
    return fault == WORD_OK ? NULL : word_fault_text(fault);
}

static const char *batter_refusal(const Rules *rules, const Piece *piece, int slot,
                                  const Fixture *fixture) {
    const char *refusal = piece_move_refusal(rules, piece, slot);
    if (refusal || fixture->kind != FIXTURE_GATE) {
        return refusal ? refusal : N_("Only a gate can be broken.");
    }
    const Move *move = squad_move(rules, &piece->squad, slot);
    if (move->power == 0) {
        return N_("This move does no damage.");
    }
    return move_reaches(move, piece_area(piece), area_square(fixture->at, 1))
               ? NULL
               : N_("The target is out of range.");
}

const char *fixture_refusal(const Scenario *scenario, const Battle *battle,
                            const Command *command) {
    if (command->kind == COMMAND_VOLLEY) {
        return volley_refusal(scenario, battle, command);
    }
    if (!in_range(command->fixture, 0, scenario->fixture_count - 1) ||
        scenario->fixtures[command->fixture].kind == FIXTURE_BALLISTA) {
        return N_("There is no lock there.");
    }
    const Piece *piece = &battle->pieces[command->piece];
    const Fixture *fixture = &scenario->fixtures[command->fixture];
    if (battle->fixtures[command->fixture].open) {
        return N_("It is already open.");
    }
    if (command->kind == COMMAND_BATTER) {
        return batter_refusal(scenario->rules, piece, command->slot, fixture);
    }
    if (area_distance(piece_area(piece), area_square(fixture->at, 1)) != 1) {
        return N_("The squad must stand beside the lock.");
    }
    return guess_refusal(&battle->fixtures[command->fixture].lock, &command->word);
}

static void guess(const Play *play, const Command *command) {
    Battle *battle = play->battle;
    RuneLock *lock = &battle->fixtures[command->fixture].lock;
    if (!battle_is_picking(battle, command)) {
        battle->picking =
            (Picking){(int8_t)command->piece, (int8_t)command->fixture, LOCK_GUESSES_PER_ACTION};
    }
    battle->picking.guesses_left--;
    Guess answer = rune_lock_guess(lock, command->word);
    PLAY_DO(play, EVENT_GUESS, .piece = command->piece, .id = command->fixture,
            .before = answer.bulls, .after = answer.cows);
    if (rune_lock_is_open(lock)) {
        battle->picking = (Picking){0};
        PLAY_DO(play, EVENT_OPENED, .piece = command->piece, .id = command->fixture);
    }
}

static void batter(const Play *play, const Command *command) {
    Fight fight = play_fight(play, command->piece, NONE);
    const Move *move = squad_move(fight.rules, fight.squads[0], command->slot);
    int before = play->battle->fixtures[command->fixture].hp;
    int after = max_int(0, before - damage_to_gate(&fight, 0, move));
    move_spend_use(&fight, 0, command->slot);
    PLAY_DO(play, EVENT_BATTERED, .piece = command->piece, .id = command->fixture,
            .detail = command->slot, .before = before, .after = after);
    if (after == 0) {
        PLAY_DO(play, EVENT_OPENED, .piece = command->piece, .id = command->fixture,
                .cause = CAUSE_BLOW);
    }
}

static void shoot(const Play *play, const Command *command) {
    Battle *battle = play->battle;
    int fixture = ballista_under(play->scenario, &battle->pieces[command->piece]);
    const Fixture *ballista = &play->scenario->fixtures[fixture];
    int score = volley_score(&command->volley, ballista->ballista,
                             battle_volley_seed(battle, command->piece));
    PLAY_DO(play, EVENT_VOLLEY, .piece = command->piece, .other = command->target, .id = fixture,
            .after = score);
    battle->pieces[command->target].clashed = true;
    Fight fight = play_fight(play, command->piece, command->target);
    for (int bolt = 0; bolt < score; bolt++) {
        if (!move_is_guarded(&fight, 0)) {
            fight_change_hp(&fight, 1, -damage_through_cover(ballista->damage, fight.cover[1]),
                            CAUSE_BOLT);
        }
    }
}

void fixture_use(const Play *play, const Command *command) {
    if (command->kind == COMMAND_GUESS) {
        guess(play, command);
    } else if (command->kind == COMMAND_BATTER) {
        batter(play, command);
    } else {
        shoot(play, command);
    }
    play_add_flags(play, command->piece, PIECE_ACTED);
}
