#include "ai/advice.h"

#include <string.h>

#include "ai/ai.h"
#include "ai/common/intent.h"
#include "ai/strategist/material.h"
#include "ai/strategist/strategist.h"
#include "board/trigger_watch.h"

enum {
    /* A lead of one part in this many of all the material gives half of STANDING_MAX. */
    PARTS_OF_CLEAR_LEAD = 6,
    /* A lead of all the points that win counts as a lead of this percentage of the material. */
    PERCENT_OF_ALL_POINTS = 60,
};

struct Advice {
    const Scenario *scenario;
    Strategist *strategist;
    bool is_thinking;
    bool is_cut_short;
    Plan plans[PIECES_MAX];
    int count;
    Battle battle; /* after those plans */
};

Advice *advice_begin(const Scenario *scenario, const Battle *battle, int budget) {
    Advice *advice = memory_alloc(1, sizeof *advice);
    advice->scenario = scenario;
    advice->strategist = strategist_create(ai_budget((AiSetup){AI_STRATEGIST, .budget = budget}));
    battle_copy(&advice->battle, battle);
    advice->battle.seed = 0;
    battle_stop_asking(&advice->battle);
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_ready(battle, &battle->pieces[i])) {
            advice->battle.pieces[i].posture = POSTURE_CHARGE;
        }
        if (piece_is_bystander(scenario, battle, &battle->pieces[i])) {
            strategist_spare(advice->strategist, piece_bit(i));
        }
    }
    return advice;
}

static bool is_complete(const Advice *advice) {
    const Battle *battle = &advice->battle;
    bool takes_orders = battle->outcome == OUTCOME_NONE && battle->stage == STAGE_ORDERS &&
                        battle->request.kind == REQUEST_NONE && advice->count < PIECES_MAX &&
                        !advice->is_cut_short;
    for (int i = 0; takes_orders && i < battle->piece_count; i++) {
        if (intent_is_active(battle, i)) {
            return false;
        }
    }
    return true;
}

bool advice_think(Advice *advice) {
    if (is_complete(advice)) {
        return true;
    }
    Plan *plan = &advice->plans[advice->count];
    /* What follows a visit or a lever depends on the map's secrets, so the advice ends there. */
    if (!advice->is_thinking && intent_errand(advice->scenario, &advice->battle, plan)) {
        advice->count++;
        advice->is_cut_short = true;
        return true;
    }
    if (!advice->is_thinking) {
        strategist_begin(advice->strategist, advice->scenario, &advice->battle);
    }
    advice->is_thinking = !strategist_step(advice->strategist, plan);
    if (!advice->is_thinking) {
        strategist_rehearse(advice->strategist, &advice->battle, plan);
        advice->count++;
    }
    return is_complete(advice);
}

int advice_plans(const Advice *advice, Plan out[PIECES_MAX]) {
    memcpy(out, advice->plans, (size_t)advice->count * sizeof *out);
    return advice->count;
}

bool advice_is_cut_short(const Advice *advice) {
    return advice->is_cut_short;
}

void advice_free(Advice *advice) {
    if (advice) {
        strategist_destroy(advice->strategist);
        free(advice);
    }
}

/* Its material, scaled by its members' stats, so that a minion counts for less than a hero. */
static int64_t strength_of(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    int64_t stats = 0;
    for (int i = 0; i < piece->squad.count * STAT_COUNT; i++) {
        stats += piece->squad.members[i / STAT_COUNT].stats[i % STAT_COUNT];
    }
    stats /= piece->squad.count;
    return max_int(0, material_of_piece(&strategist_weights, scenario->rules,
                                        battle_objective(scenario, battle), piece)) *
           (piece_is_boss(piece) ? stats * stats / 2 : stats * stats) / STANDING_MAX;
}

int battle_standing(const Scenario *scenario, const Battle *battle, Team team) {
    if (battle->outcome != OUTCOME_NONE) {
        return battle_is_won_by(battle, team) ? STANDING_MAX : -STANDING_MAX;
    }
    int64_t lead = 0;
    int64_t total = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        int64_t strength = strength_of(scenario, battle, &battle->pieces[i]);
        lead += piece_opposes(battle, &battle->pieces[i], team) ? -strength : strength;
        total += strength;
    }
    const Objective *objective = battle_objective(scenario, battle);
    if (objective->kind == OBJECTIVE_BEACONS) {
        Team foe =
            teams_are_hostile(&battle->alliances, team, TEAM_PLAYER) ? TEAM_PLAYER : TEAM_ENEMY;
        /* The head start only makes up for moving second. */
        int points = battle_score(battle, team) - battle_score(battle, foe) +
                     (foe == TEAM_ENEMY ? objective->head_start : -objective->head_start);
        lead += total * points * PERCENT_OF_ALL_POINTS / 100 / objective->points;
    }
    return (int)(lead * (STANDING_MAX - 1) / (llabs(lead) + total / PARTS_OF_CLEAR_LEAD + 1));
}
