/* Reports what keeps a map from being won, and the parts of it that can never come into play. */
#include "content/scenario/outlook.h"
#include "content/scenario/steps.h"

/* What items, abilities and pushes may add to a squad's steps in a turn. */
enum { EXTRA_STEPS = 3 };

typedef struct WinCheck {
    Survey *survey;
    Outlook outlook;
    const char *warning; /* if not null, obstacles are only notes, and this is their text */
} WinCheck;

static void report(Survey *survey, Severity severity, const char *pattern, int placement) {
    Problem problem = {severity, pattern, .has_tile = true,
                       .at = survey->scenario.objective.goal.at};
    if (placement != NONE) {
        problem.at = survey->scenario.placements[placement].at;
        problem.object = survey->placement_objects[placement];
    }
    problems_add(&survey->problems, problem, NULL);
}

/* At a placement, or with NONE at the goal. */
static void report_obstacle(const WinCheck *check, const char *pattern, int placement) {
    report(check->survey, check->warning ? SEVERITY_NOTE : SEVERITY_UNWINNABLE,
           check->warning ? check->warning : pattern, placement);
}

/* Null if the foe can be felled, or need not be. */
static const char *obstacle_to_felling(Outlook *outlook, int placement) {
    const Scenario *scenario = outlook->scenario;
    const Placement *foe = &scenario->placements[placement];
    bool is_boss_hunt = scenario->objective.kind == OBJECTIVE_BOSS;
    if (!placement_opposes_player(scenario, foe) || (is_boss_hunt && foe->boss == NONE)) {
        return NULL;
    }
    if (outlook->actors[placement].is_present) {
        return outlook_can_be_hit(outlook, placement)
                   ? NULL
                   : N_("No player squad can ever get within range of this enemy.");
    }
    bool is_called = outlook->can_fire >> foe->trigger & 1;
    if (is_called && scenario->triggers[foe->trigger].kind == TRIGGER_ROUND) {
        return N_("This enemy must be defeated, but it arrives too late or finds no room.");
    }
    return is_boss_hunt ? N_("This boss must be defeated, but it can never arrive.") : NULL;
}

/* Whether a rout can do without the foe, because it comes only if a squad stops on certain tiles,
 * and no squad starts there or has a way to open there. */
static bool is_optional(const Scenario *scenario, const Placement *foe) {
    const Trigger *trigger = foe->trigger == NONE ? NULL : &scenario->triggers[foe->trigger];
    bool optional = scenario->objective.kind != OBJECTIVE_BOSS && trigger &&
                    trigger->kind == TRIGGER_ENTERED && trigger->team == TEAM_PLAYER &&
                    !trigger->changed.width;
    for (int i = 0; optional && i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        optional =
            squad->team != TEAM_PLAYER || !area_overlaps(placement_tiles(squad), trigger->area);
    }
    return optional;
}

static bool can_fell_foes(Outlook *outlook) {
    const Scenario *scenario = outlook->scenario;
    for (int i = 0; i < scenario->placement_count; i++) {
        if (obstacle_to_felling(outlook, i) && !is_optional(scenario, &scenario->placements[i])) {
            return false;
        }
    }
    return true;
}

static void check_foes(WinCheck *check) {
    const Scenario *scenario = check->outlook.scenario;
    for (int i = 0; i < scenario->placement_count; i++) {
        const char *obstacle = obstacle_to_felling(&check->outlook, i);
        if (obstacle && !is_optional(scenario, &scenario->placements[i])) {
            report_obstacle(check, obstacle, i);
        } else if (obstacle && !check->warning) {
            report(check->survey, SEVERITY_NOTE, obstacle, i);
        }
    }
}

static bool player_can_reach(Outlook *outlook, Area area) {
    for (int i = 0; i < outlook->scenario->placement_count; i++) {
        if (outlook->scenario->placements[i].team == TEAM_PLAYER &&
            outlook_can_reach(outlook, i, area)) {
            return true;
        }
    }
    return false;
}

static void check_seize(WinCheck *check) {
    if (!player_can_reach(&check->outlook, check->outlook.scenario->objective.goal)) {
        report_obstacle(check, N_("No player squad can reach the goal."), NONE);
    }
}

static void check_escape(WinCheck *check) {
    const Scenario *scenario = check->outlook.scenario;
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].team == TEAM_PLAYER && check->outlook.actors[i].is_present &&
            !outlook_can_reach(&check->outlook, i, scenario->objective.goal)) {
            report_obstacle(check, N_("This squad cannot reach the goal."), i);
        }
    }
}

/* The ward's reaching the goal wins, and so does a rout. */
static void check_protect(WinCheck *check) {
    const Objective *objective = &check->outlook.scenario->objective;
    if (objective->goal.width &&
        outlook_can_reach(&check->outlook, objective->ward, objective->goal)) {
        return;
    }
    const char *pattern = N_("This squad cannot reach the goal.");
    if (!objective->goal.width) {
        check_foes(check);
    } else if (!can_fell_foes(&check->outlook)) {
        report_obstacle(check, pattern, objective->ward);
    } else if (!check->warning) {
        report(check->survey, SEVERITY_NOTE, pattern, objective->ward);
    }
}

/* One beacon within reach can win, and so can a rout. */
static void check_beacons(WinCheck *check) {
    const Objective *objective = &check->outlook.scenario->objective;
    Tile unreached[BEACONS_MAX];
    int count = 0;
    for (int i = 0; i < objective->beacon_count; i++) {
        if (!player_can_reach(&check->outlook, area_square(objective->beacons[i], 1))) {
            unreached[count++] = objective->beacons[i];
        }
    }
    bool is_lost = count == objective->beacon_count && !can_fell_foes(&check->outlook);
    for (int i = 0; i < count && (is_lost || !check->warning); i++) {
        Problem problem = {is_lost && !check->warning ? SEVERITY_UNWINNABLE : SEVERITY_NOTE,
                           check->warning ? check->warning
                                          : N_("No player squad can reach this beacon."),
                           .has_tile = true, .at = unreached[i]};
        problems_add(&check->survey->problems, problem, NULL);
    }
}

static void check_objective(WinCheck *check) {
    switch (check->outlook.scenario->objective.kind) {
    case OBJECTIVE_ROUT:
    case OBJECTIVE_BOSS:
        check_foes(check);
        break;
    case OBJECTIVE_SEIZE:
        check_seize(check);
        break;
    case OBJECTIVE_ESCAPE:
        check_escape(check);
        break;
    case OBJECTIVE_PROTECT:
        check_protect(check);
        break;
    case OBJECTIVE_BEACONS:
        check_beacons(check);
        break;
    case OBJECTIVE_SURVIVE:
        break;
    }
}

/* Whether the boss, if it were `size` tiles wide, could get within range of where a foe starts. */
static bool boss_reaches_anyone(Outlook *outlook, int placement, int size) {
    const Scenario *scenario = outlook->scenario;
    const Actor *boss = &outlook->actors[placement];
    for (int i = 0; i < scenario->placement_count; i++) {
        const Actor *foe = &outlook->actors[i];
        Zone in_range = {area_square(foe->at, foe->mover.size), .far = (uint8_t)boss->range};
        if (foe->is_present &&
            teams_are_hostile(&scenario->alliances, scenario->placements[i].team,
                              scenario->placements[placement].team) &&
            regions_connect(&outlook->regions, (Mover){boss->mover.gaits, size}, boss->at,
                            in_range)) {
            return true;
        }
    }
    return false;
}

static void note_stranded_pieces(Survey *survey, Outlook *outlook) {
    for (int i = 0; i < survey->scenario.placement_count; i++) {
        const Placement *piece = &survey->scenario.placements[i];
        const Actor *actor = &outlook->actors[i];
        if (piece->trigger == NONE &&
            !regions_can_stand(&outlook->regions, actor->mover, piece->at)) {
            report(survey, SEVERITY_NOTE,
                   N_("A trigger changes the ground under this piece into terrain that it cannot "
                      "stand on."),
                   i);
        } else if (actor->is_present && piece->boss != NONE && piece->posture == POSTURE_CHARGE &&
                   !boss_reaches_anyone(outlook, i, BOSS_SIZE) &&
                   boss_reaches_anyone(outlook, i, 1)) {
            report(survey, SEVERITY_NOTE,
                   N_("This boss is too wide to reach anyone. It needs a way two tiles wide."), i);
        }
    }
}

static void note_dead_triggers(Survey *survey, TriggerSet can_fire) {
    for (int i = 0; i < survey->scenario.trigger_count; i++) {
        const Trigger *trigger = &survey->scenario.triggers[i];
        if (!(can_fire >> i & 1)) {
            Problem problem = {
                SEVERITY_NOTE,
                trigger->kind == TRIGGER_ROUND
                    ? N_("This trigger can never fire, because the battle ends before its round.")
                    : N_("This trigger can never fire, because nothing can set it off."),
                .has_tile = true, .at = survey->trigger_tiles[i],
                .object = survey->trigger_objects[i]};
            problems_add(&survey->problems, problem, NULL);
        }
    }
}

/* The most steps that a piece can have taken before a round's trigger fires. */
static int steps_before(const Rules *rules, const Placement *piece, const Trigger *trigger) {
    int speed = piece->boss == NONE ? 0 : MOVE_POINTS_MAX;
    for (int slot = 0; slot < piece->member_count; slot++) {
        speed = max_int(speed, placement_fighter(rules, piece, slot)->move_points + EXTRA_STEPS);
    }
    return speed * (trigger->round - 1 + (piece->team < trigger->team));
}

/* Whether the piece waits for its foes, and none of them can come near it before the trigger. */
static bool stays_put(const Scenario *scenario, const Placement *piece, const Trigger *trigger) {
    bool waits = piece->posture == POSTURE_HOLD ||
                 (piece->posture == POSTURE_GUARD && tile_equal(piece->post, piece->at));
    for (int i = 0; waits && i < scenario->placement_count; i++) {
        const Placement *foe = &scenario->placements[i];
        waits = !teams_are_hostile(&scenario->alliances, foe->team, piece->team) ||
                area_distance(placement_tiles(foe), placement_tiles(piece)) >
                    steps_before(scenario->rules, foe, trigger) + MOVE_POINTS_MAX + RANGE_MAX;
    }
    return waits && piece->team != TEAM_PLAYER;
}

/* Whether the trigger is sure to fire before any piece can walk onto the tiles that it changes. */
static bool is_unavoidable(const Scenario *scenario, const Trigger *trigger) {
    if (trigger->kind != TRIGGER_ROUND || trigger->round > scenario->objective.round_limit) {
        return false;
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *piece = &scenario->placements[i];
        int steps = steps_before(scenario->rules, piece, trigger);
        if (steps > 0 && area_distance(placement_tiles(piece), trigger->changed) <= steps &&
            !stays_put(scenario, piece, trigger)) {
            return false;
        }
    }
    return true;
}

/* Where the player must be for the trigger to fire, or null if that can be anywhere. */
static const Tile *place_of_player(const Scenario *scenario, const Trigger *trigger) {
    if (trigger->kind == TRIGGER_ENTERED && trigger->team == TEAM_PLAYER) {
        return &trigger->area.at;
    }
    return trigger->placement == NONE ? NULL : &scenario->placements[trigger->placement].at;
}

/* Looks again, as the map would be after every trigger has blocked its tiles. A door often shuts
 * behind the player, so the player starts where the last of them is set off. */
static void note_closing_ways(WinCheck *check, TriggerSet changers) {
    const Scenario *scenario = &check->survey->scenario;
    const Tile *player_at = NULL;
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Tile *place =
            changers >> i & 1 ? place_of_player(scenario, &scenario->triggers[i]) : NULL;
        player_at = place ? place : player_at;
    }
    check->warning = N_("A trigger can close the way to here, and the battle then cannot be won.");
    outlook_make(&check->outlook, scenario, changers, player_at);
    check_objective(check);
    outlook_free(&check->outlook);
}

void survey_check_winnable(Survey *survey) {
    const Scenario *scenario = &survey->scenario;
    bool has_player = false;
    for (int i = 0; i < scenario->placement_count; i++) {
        has_player |= scenario->placements[i].team == TEAM_PLAYER;
    }
    if (!has_player) {
        return;
    }
    TriggerSet changers = 0;
    TriggerSet unavoidable = 0;
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        changers |= (TriggerSet)(trigger->changed.width > 0) << i;
        unavoidable |= (TriggerSet)(trigger->changed.width && is_unavoidable(scenario, trigger))
                       << i;
    }
    bool is_whole = problems_count(&survey->problems, SEVERITY_UNPLAYABLE) == 0;
    WinCheck check = {.survey = survey};
    outlook_make(&check.outlook, scenario, unavoidable, NULL);
    check_objective(&check);
    changers &= check.outlook.can_fire;
    /* On a map that does not load, these notes would mostly repeat why. */
    if (is_whole) {
        note_stranded_pieces(survey, &check.outlook);
        note_dead_triggers(survey, check.outlook.can_fire);
    }
    outlook_free(&check.outlook);
    if (changers & ~unavoidable && problems_count(&survey->problems, SEVERITY_UNWINNABLE) == 0) {
        note_closing_ways(&check, changers);
    }
}
