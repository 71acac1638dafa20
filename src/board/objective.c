/* Who has won. */
#include "board/play.h"
#include "board/trigger_watch.h"

typedef struct Census {
    int own_pieces; /* the player's, without its allies' */
    int foes;       /* with the reinforcements that wait for room, or for their round */
    int bosses;     /* hostile ones, with all that are still to come */
    int escaped;
    bool goal_held;
    bool ward_out;
} Census;

static bool may_claim_goal(const Objective *objective, const Piece *piece) {
    return objective_calls_to_goal(objective, piece) && piece_is_present(piece) &&
           area_overlaps(objective->goal, piece_area(piece));
}

static bool is_still_to_come(const Scenario *scenario, const Battle *battle, int placement) {
    int index = scenario->placements[placement].trigger;
    const Trigger *trigger = &scenario->triggers[index];
    bool has_passed = trigger->kind == TRIGGER_ROUND && !trigger->repeats &&
                      trigger->condition_count > 0 &&
                      (battle->round > trigger->round || battle->watches[index].seen);
    return !(battle->fired & trigger_bit(index)) && !has_passed &&
           !trigger_is_ruled_out(scenario, battle, trigger) &&
           battle_piece_placed(battle, placement) == NONE;
}

static void count_reinforcements(const Scenario *scenario, const Battle *battle, Census *census) {
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        if (placement->trigger == NONE || !placement_opposes_player(scenario, placement) ||
            !battle_includes(battle, placement)) {
            continue;
        }
        if (battle_is_waiting(battle, i)) {
            census->bosses += placement->boss != NONE;
            census->foes++;
        } else if (is_still_to_come(scenario, battle, i)) {
            const Trigger *trigger = &scenario->triggers[placement->trigger];
            census->bosses += placement->boss != NONE;
            census->foes += trigger->kind == TRIGGER_ROUND &&
                            trigger->round <= battle_objective(scenario, battle)->round_limit &&
                            trigger_conditions_hold(battle, trigger, NONE);
        }
    }
}

static Census take_census(const Scenario *scenario, const Battle *battle) {
    Census census = {0};
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        bool is_foe = piece_is_present(piece) && piece_opposes(battle, piece, TEAM_PLAYER);
        census.own_pieces += piece_is_present(piece) && piece->team == TEAM_PLAYER;
        census.foes += is_foe;
        census.bosses += is_foe && piece_is_boss(piece);
        census.escaped += piece->presence == PRESENCE_ESCAPED;
        census.goal_held |= may_claim_goal(battle_objective(scenario, battle), piece);
        census.ward_out |=
            piece->placement == scenario->objective.ward && piece->presence == PRESENCE_OUT;
    }
    count_reinforcements(scenario, battle, &census);
    return census;
}

void objective_conclude(const Play *play, Outcome outcome, OutcomeReason reason) {
    PLAY_DO(play, EVENT_OUTCOME, .piece = NONE, .outcome = {(int)outcome, (int)reason});
}

/* The highest score of the sides that oppose the player. */
static int foes_score(const Battle *battle) {
    int most = 0;
    for (Team team = 0; team < battle->team_count; team++) {
        if (teams_are_hostile(&battle->alliances, team, TEAM_PLAYER)) {
            most = max_int(most, battle->scores[team]);
        }
    }
    return most;
}

static bool is_achieved(const Objective *objective, const Battle *battle, const Census *census) {
    switch (objective->kind) {
    case OBJECTIVE_BEACONS:
        return battle->scores[TEAM_PLAYER] >= objective->points;
    case OBJECTIVE_BOSS:
        return census->bosses == 0;
    case OBJECTIVE_SEIZE:
    case OBJECTIVE_PROTECT:
        return census->goal_held;
    case OBJECTIVE_ESCAPE:
        return census->own_pieces == 0 && census->escaped > 0;
    case OBJECTIVE_ROUT:
    case OBJECTIVE_SURVIVE:
        break;
    }
    return false;
}

void objective_judge(const Play *play) {
    const Objective *objective = battle_objective(play->scenario, play->battle);
    const Battle *battle = play->battle;
    ObjectiveKind kind = objective->kind;
    for (int i = 0; kind == OBJECTIVE_ESCAPE && i < battle->piece_count; i++) {
        if (may_claim_goal(objective, &battle->pieces[i])) {
            PLAY_DO(play, EVENT_LEFT, .piece = i, .presence = PRESENCE_ESCAPED);
        }
    }
    Census census = take_census(play->scenario, battle);
    bool wiped_out = census.own_pieces == 0 && census.escaped == 0;
    bool achieved = is_achieved(objective, battle, &census);
    bool routed = census.foes == 0 && kind != OBJECTIVE_BOSS && kind != OBJECTIVE_SEIZE &&
                  kind != OBJECTIVE_ESCAPE;
    if (census.ward_out) {
        objective_conclude(play, OUTCOME_ENEMY_WON, REASON_WARD_FELL);
    } else if (wiped_out && !((achieved || routed) && battle->turn == TEAM_PLAYER)) {
        /* When one blow empties both sides, the side that struck it wins. */
        objective_conclude(play, OUTCOME_ENEMY_WON, REASON_ROUT);
    } else if (achieved || routed) {
        objective_conclude(play, OUTCOME_PLAYER_WON, achieved ? REASON_OBJECTIVE : REASON_ROUT);
    } else if (kind == OBJECTIVE_BEACONS && foes_score(battle) >= objective->points) {
        objective_conclude(play, OUTCOME_ENEMY_WON, REASON_OBJECTIVE);
    }
}

void objective_score(const Play *play) {
    const Objective *objective = battle_objective(play->scenario, play->battle);
    const Battle *battle = play->battle;
    Team team = battle_scoring_team(battle, battle->turn);
    for (int i = 0; objective->kind == OBJECTIVE_BEACONS && i < objective->beacon_count; i++) {
        int holder = battle_piece_at(battle, objective->beacons[i]);
        if (holder != NONE && battle->pieces[holder].team == battle->turn) {
            PLAY_DO(play, EVENT_SCORE, .piece = holder,
                    .score = {(int)team, battle->scores[team], battle->scores[team] + 1});
        }
    }
}

void objective_time_up(const Play *play) {
    ObjectiveKind kind = battle_objective(play->scenario, play->battle)->kind;
    if (kind == OBJECTIVE_SURVIVE ||
        (kind == OBJECTIVE_BEACONS &&
         play->battle->scores[TEAM_PLAYER] > foes_score(play->battle))) {
        objective_conclude(play, OUTCOME_PLAYER_WON, REASON_OBJECTIVE);
    } else {
        objective_conclude(play, OUTCOME_ENEMY_WON, REASON_ROUND_LIMIT);
    }
}
