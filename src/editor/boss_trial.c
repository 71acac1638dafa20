#include "editor/boss_trial.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "board/command.h"

enum { BOSS_PIECE, SQUAD_PIECE, PLACED_PIECES };

/* It points into itself. Its rules have one boss: a copy with only the phase that is tried. */
typedef struct Ring {
    Rules rules;
    Boss boss;
    Placement placements[PLACED_PIECES];
    uint8_t cells[TRIAL_WIDTH * TRIAL_HEIGHT];
    Scenario scenario;
    Battle battle;
} Ring;

static Ring *ring_create(BossTrial trial) {
    Ring *ring = memory_alloc(1, sizeof *ring);
    ring->boss = trial.rules->bosses[trial.boss];
    ring->boss.phases[0] = ring->boss.phases[trial.phase];
    ring->boss.phase_count = 1;
    ring->rules = *trial.rules;
    ring->rules.bosses = &ring->boss;
    ring->rules.counts[SECTION_BOSSES] = 1;
    memset(ring->cells, max_int(0, rules_find(trial.rules, SECTION_TERRAIN, "plain")),
           sizeof ring->cells);
    ring->placements[BOSS_PIECE] = (Placement){.name = "",
                                               .at = tile_at(TRIAL_BOSS_X, TRIAL_BOSS_Y),
                                               .team = TEAM_ENEMY,
                                               .boss = 0,
                                               .members = {{.level = 1}},
                                               .member_count = 1,
                                               .trigger = NONE};
    ring->placements[SQUAD_PIECE] =
        (Placement){.name = "",
                    .at = trial.squad,
                    .team = TEAM_PLAYER,
                    .boss = NONE,
                    .members = {loadout_default(trial.rules, 0, LEVEL_MAX)},
                    .member_count = 1,
                    .trigger = NONE};
    ring->scenario = (Scenario){.rules = &ring->rules,
                                .grid = {TRIAL_WIDTH, TRIAL_HEIGHT, ring->cells},
                                .objective = {.round_limit = ROUND_LIMIT_MAX, .ward = NONE},
                                .placements = ring->placements,
                                .placement_count = PLACED_PIECES};
    return ring;
}

/* Keeps the squad whole, and the boss at the HP with which its phase begins. */
static void restore_hp(Ring *ring) {
    for (int i = 0; i < PLACED_PIECES; i++) {
        Member *member = &ring->battle.pieces[i].squad.members[0];
        int percent = i == BOSS_PIECE ? ring->boss.phases[0].below : 100;
        member->hp = (int16_t)max_int(1, member->stats[STAT_HP] * percent / 100);
    }
}

/* Nobody does anything but the boss. False if the battle is over nonetheless. */
static bool pass_round(Ring *ring, EventLog *events) {
    Battle *battle = &ring->battle;
    for (int round = battle->round; battle->round == round && battle->outcome == OUTCOME_NONE;) {
        restore_hp(ring);
        battle_apply(&ring->scenario, battle, &(Command){.kind = COMMAND_END_TURN}, NULL, events);
    }
    return battle->outcome == OUTCOME_NONE;
}

BossOdds boss_trial_odds(BossTrial trial) {
    Ring *ring = ring_create(trial);
    battle_lay_out(&ring->battle, &ring->scenario, &(BattleSetup){.difficulty = DIFFICULTY_NORMAL});
    restore_hp(ring);
    BossOdds odds = boss_odds(&ring->scenario, &ring->battle, BOSS_PIECE);
    free(ring);
    return odds;
}

static void note_marks(const Ring *ring, StateSample *sample, bool of_blow) {
    Mark marks[MARKS_MAX];
    Area board = area_of_size(TRIAL_WIDTH, TRIAL_HEIGHT);
    for (int left = boss_marks(&ring->scenario, &ring->battle, BOSS_PIECE, marks); left-- > 0;) {
        for (int i = 0; i < area_tile_count(board); i++) {
            Tile tile = area_tile(board, i);
            if ((marks[left].kind == MARK_BLOW) == of_blow &&
                zone_contains(marks[left].zone, tile)) {
                sample->marks[tile.y][tile.x] |= (uint8_t)(1U << marks[left].kind);
            }
        }
    }
}

static void force_state(Boss *boss, int state) {
    for (int i = 0; i < boss->state_count; i++) {
        boss->phases[0].weights[i] = i == state ? 1 : NONE;
    }
    boss->states[state].forbid = BOSS_IF_NEVER;
    boss->states[state].delay = 0;
}

StateSample boss_trial_state(BossTrial trial, int state) {
    Ring *ring = ring_create(trial);
    const Battle *battle = &ring->battle;
    force_state(&ring->boss, state);
    battle_start(&ring->battle, &ring->scenario, &(BattleSetup){.difficulty = DIFFICULTY_NORMAL},
                 NULL);
    StateSample sample = {0};
    note_marks(ring, &sample, true);
    pass_round(ring, NULL);
    note_marks(ring, &sample, false);
    sample.boss_after = battle->pieces[BOSS_PIECE].at;
    for (int i = PLACED_PIECES; i < battle->piece_count; i++) {
        sample.summoned[sample.summoned_count++] = battle->pieces[i].at;
    }
    free(ring);
    return sample;
}

/* Fills `states`, and returns how many were drawn. */
static int play_fight(Ring *ring, uint64_t seed, bool is_first_phase, int states[TRIAL_DRAWS]) {
    EventLog events = {0};
    /* A battle's first draw is at full HP, so it is no sample of a later phase. */
    battle_start(&ring->battle, &ring->scenario,
                 &(BattleSetup){seed, .difficulty = DIFFICULTY_NORMAL},
                 is_first_phase ? &events : NULL);
    int count = 0;
    while (count < TRIAL_DRAWS && pass_round(ring, &events)) {
        for (int i = 0; i < events.count && count < TRIAL_DRAWS; i++) {
            if (events.items[i].kind == EVENT_BOSS_STATE) {
                states[count++] = events.items[i].boss.state;
            }
        }
        events.count = 0;
    }
    event_log_free(&events);
    return count;
}

DrawSample boss_trial_draws(BossTrial trial, uint64_t seed) {
    Ring *ring = ring_create(trial);
    DrawSample sample = {0};
    for (int fight = 0; fight < TRIAL_FIGHTS; fight++) {
        int states[TRIAL_DRAWS];
        int count = play_fight(ring, hash_mix(seed, (uint64_t)fight), trial.phase == 0, states);
        for (int i = 0; i < count; i++) {
            sample.counts[states[i]]++;
        }
        for (int i = 0; fight == 0 && i < TRIAL_DRAWS; i++) {
            sample.first_fight[i] = i < count ? states[i] : NONE;
        }
        sample.total += count;
    }
    free(ring);
    return sample;
}
