#include "ai/strategist/judge.h"

#include <string.h>

#include "ai/common/quest.h"
#include "ai/strategist/material.h"
#include "base/bits.h"
#include "board/command.h"
#include "board/star.h"

enum { AGGRESSION_MAX = 300 };

/* A side that only has to last is never in a hurry, and the side against it always is. */
static int count_impatient_rounds(const Scenario *scenario, const Weights *weights,
                                  const Battle *battle) {
    if (battle_objective(scenario, battle)->kind != OBJECTIVE_SURVIVE) {
        return max_int(0, battle->round - weights->patient_rounds);
    }
    return teams_are_hostile(&battle->alliances, battle->turn, TEAM_PLAYER)
               ? battle->round + weights->patient_rounds
               : 0;
}

/* The side that loses at the round limit has less and less to gain by keeping itself whole. */
static int caution_of(const Scenario *scenario, const Weights *weights, const Battle *battle) {
    const Objective *objective = battle_objective(scenario, battle);
    if (objective->kind == OBJECTIVE_SURVIVE ||
        teams_are_hostile(&battle->alliances, battle->turn, TEAM_PLAYER)) {
        return 100;
    }
    int left = clamp_int(objective->round_limit - battle->round, 0, weights->hurried_rounds);
    return weights->last_caution + (100 - weights->last_caution) * left / weights->hurried_rounds;
}

void judge_begin(Judge *judge, const Scenario *scenario, const Weights *weights,
                 const Battle *battle, Tile centre) {
    judge->scenario = scenario;
    judge->weights = judge->reply.weights = weights;
    judge->reply.chart = &judge->chart;
    judge->reply.blows = &judge->blows;
    judge->team = battle->turn;
    judge->known = battle->piece_count;
    judge->raiders = quest_raiders(scenario, battle, battle->turn);
    judge->reply.quarry = quest_quarry(scenario, battle, battle->turn);
    judge->errand_count = 0;
    int impatient_rounds = count_impatient_rounds(scenario, weights, battle);
    judge->aggression =
        min_int(100 + weights->aggression_per_round * impatient_rounds, AGGRESSION_MAX);
    judge->caution = caution_of(scenario, weights, battle);
    memset(&judge->blows, 0, sizeof judge->blows);
    chart_draw(&judge->chart, scenario, battle, centre);
}

void judge_add_squad(Judge *judge, const Battle *battle, int piece) {
    errand_find(&judge->errands[judge->errand_count++], judge->weights, &judge->chart, battle,
                piece);
}

const Errand *judge_errand(const Judge *judge, int piece) {
    for (int i = 0; i < judge->errand_count; i++) {
        if (judge->errands[i].piece == piece) {
            return &judge->errands[i];
        }
    }
    return NULL;
}

/* Passes turns until a foe's has begun, and every hostile boss has acted. */
static void end_turn(const Judge *judge, Battle *battle) {
    unsigned awaited = 0; /* a bit for each team */
    for (int i = 0; i < battle->piece_count; i++) {
        Piece *piece = &battle->pieces[i];
        if (piece_is_boss(piece)) {
            /* It strikes where it stands: finding its way is too slow to do for every trial. */
            piece->posture = POSTURE_GUARD;
            bool threatens = piece_is_present(piece) && piece_opposes(battle, piece, judge->team);
            awaited |= (unsigned)threatens << piece->team;
        } else if (piece->posture == POSTURE_HOLD) {
            /* It wakes just when it could attack, which the reply finds out faster. */
            piece->posture = POSTURE_CHARGE;
        }
    }
    Dice dice = dice_typical();
    for (bool is_foes_turn = false;
         battle->outcome == OUTCOME_NONE && (awaited || !is_foes_turn);) {
        battle_apply(judge->scenario, battle, &(Command){.kind = COMMAND_END_TURN}, &dice, NULL);
        awaited &= ~(1U << battle->turn);
        is_foes_turn |= teams_are_hostile(&battle->alliances, battle->turn, judge->team);
        if (battle->turn == judge->team) {
            return;
        }
    }
}

static int material_lead(const Judge *judge, const Battle *battle) {
    int friends = 0;
    int foes = 0;
    for (int i = 0; i < judge->known; i++) {
        const Piece *piece = &battle->pieces[i];
        int worth = material_of_piece(judge->weights, judge->scenario->rules,
                                      judge->chart.objective, piece);
        worth *= judge->raiders & piece_bit(i) ? judge->weights->raider : 1;
        worth += worth > 0 && judge->reply.quarry & piece_bit(i) ? judge->weights->quarry : 0;
        if (judge->spared & piece_bit(i)) {
            friends += worth * judge->weights->ward;
        } else {
            *(piece_opposes(battle, piece, judge->team) ? &foes : &friends) += worth;
        }
    }
    return friends * judge->caution / 100 - foes * judge->aggression / 100;
}

/* The foe has just scored for its beacons, and the team has yet to score for its own. */
static int beacon_lead(const Judge *judge, const Battle *battle, unsigned open_beacons) {
    const Objective *objective = judge->chart.objective;
    const Weights *weights = judge->weights;
    int own = 0;
    int foes = 0;
    int open = 0;
    for (int i = 0; i < objective->beacon_count; i++) {
        int holder = battle_piece_at(battle, objective->beacons[i]);
        if (holder == NONE) {
            open += (int)(open_beacons >> i & 1);
        } else {
            ++*(piece_opposes(battle, &battle->pieces[holder], judge->team) ? &foes : &own);
        }
    }
    int own_score = battle_score(battle, judge->team);
    int foes_score = 0;
    for (Team team = 0; team < battle->team_count; team++) {
        if (teams_are_hostile(&battle->alliances, team, judge->team)) {
            foes_score = max_int(foes_score, battle_score(battle, team));
        }
    }
    int last_points =
        2 * (own_score + own >= objective->points) - (foes_score + foes >= objective->points);
    return (own_score - foes_score) * weights->point + own * weights->own_beacon -
           foes * weights->foes_beacon - open * weights->open_beacon +
           last_points * weights->last_point;
}

/* The stars that the team strives for and can no longer earn. */
static int stars_missed(const Judge *judge, const Battle *battle) {
    const Scenario *scenario = judge->scenario;
    if (!scenario->sought_stars || judge->team != TEAM_PLAYER) {
        return 0;
    }
    return count_bits(
        scenario->sought_stars &
        (battle->outcome == OUTCOME_NONE ? battle->stars_lost : ~battle_stars(scenario, battle)));
}

int judge_turn(Judge *judge, const Battle *battle) {
    const Weights *weights = judge->weights;
    int score = 0;
    for (int i = 0; i < judge->errand_count; i++) {
        score += errand_progress(&judge->errands[i], weights, &judge->chart, battle);
    }
    Battle *ended = &judge->ended;
    battle_fork(ended, battle);
    end_turn(judge, ended);
    score += material_lead(judge, ended);
    int missed = stars_missed(judge, ended);
    score -= missed * weights->star;
    if (ended->outcome != OUTCOME_NONE) {
        bool is_won = battle_is_won_by(ended, judge->team);
        /* A win that gives up a star is worth nothing while the star can still be had. */
        bool is_early = missed > count_bits(judge->scenario->sought_stars & ended->stars_lost);
        return score + (!is_won ? -weights->victory : is_early ? 0 : weights->victory);
    }
    Reply reply = reply_estimate(&judge->reply, ended, judge->team, judge->known);
    if (judge->chart.objective->kind == OBJECTIVE_BEACONS) {
        score += beacon_lead(judge, ended, reply.open_beacons);
    }
    int harm = reply.harm * weights->reply / 100 * judge->caution / 100;
    return score - harm - (reply.open_goal ? weights->open_goal : 0);
}
