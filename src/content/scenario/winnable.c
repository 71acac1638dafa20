/* Reports what keeps a map from being won, and the parts of it that can never come into play. */
#include "content/scenario/steps.h"

/* What items, abilities and pushes may add to a squad's steps in a turn. */
enum { EXTRA_STEPS = 3 };

typedef struct WinCheck {
    Survey *survey;
    Outlook outlook;
    const Objective *objective;
    Severity severity;   /* of an obstacle */
    const char *warning; /* if not null, the text of every obstacle; lesser notes are left out */
    bool is_silent;      /* it only counts them */
    int obstacles;
    TriggerSet bringers; /* of the foes that are obstacles */
} WinCheck;

static void report(Survey *survey, Severity severity, const char *pattern, int placement) {
    problems_add(&survey->problems,
                 (Problem){severity, pattern, .has_tile = true,
                           .at = survey->scenario.placements[placement].at,
                           .object = survey->placement_objects[placement]},
                 NULL);
}

/* A problem that is no obstacle is a note. */
static void report_at(WinCheck *check, bool is_obstacle, const char *pattern, Tile at, int object) {
    check->obstacles += is_obstacle;
    if (!check->is_silent && (is_obstacle || !check->warning)) {
        problems_add(&check->survey->problems,
                     (Problem){is_obstacle ? check->severity : SEVERITY_NOTE,
                               check->warning ? check->warning : pattern, .has_tile = true,
                               .at = at, .object = object},
                     NULL);
    }
}

static void report_piece(WinCheck *check, bool is_obstacle, const char *pattern, int placement) {
    report_at(check, is_obstacle, pattern, check->survey->scenario.placements[placement].at,
              check->survey->placement_objects[placement]);
}

/* Null if the foe can be felled, or need not be. */
static const char *obstacle_to_felling(WinCheck *check, int placement) {
    Outlook *outlook = &check->outlook;
    const Scenario *scenario = outlook->scenario;
    const Placement *foe = &scenario->placements[placement];
    const Actor *actor = &outlook->actors[placement];
    bool is_boss_hunt = check->objective->kind == OBJECTIVE_BOSS;
    bool can_be_friend =
        actor->teams & (scenario->alliances.allies[TEAM_PLAYER] | 1U << TEAM_PLAYER);
    if (can_be_friend || actor->can_leave || (is_boss_hunt && foe->boss == NONE)) {
        return NULL;
    }
    if (actor->is_present) {
        return outlook_can_be_hit(outlook, placement)
                   ? NULL
                   : N_("No player squad can ever get within range of this enemy.");
    }
    bool is_called = outlook->can_fire & trigger_bit(foe->trigger);
    if (is_called && scenario->triggers[foe->trigger].kind == TRIGGER_ROUND) {
        return N_("This enemy must be defeated, but it arrives too late or finds no room.");
    }
    return is_boss_hunt ? N_("This boss must be defeated, but it can never arrive.") : NULL;
}

/* Returns whether every foe can be felled. With `reports`, those that cannot are obstacles. */
static bool check_foes(WinCheck *check, bool reports) {
    const Scenario *scenario = check->outlook.scenario;
    bool can_fell = true;
    for (int i = 0; i < scenario->placement_count; i++) {
        const char *obstacle = obstacle_to_felling(check, i);
        int trigger = scenario->placements[i].trigger;
        can_fell &= !obstacle;
        check->bringers |= obstacle && trigger != NONE ? trigger_bit(trigger) : 0;
        if (obstacle && reports) {
            report_piece(check, true, obstacle, i);
        }
    }
    return can_fell;
}

static bool player_can_reach(Outlook *outlook, Area area) {
    for (int i = 0; i < outlook->scenario->placement_count; i++) {
        if (outlook_can_join(outlook, i, TEAM_PLAYER) && outlook_can_reach(outlook, i, area)) {
            return true;
        }
    }
    return false;
}

static void check_seize(WinCheck *check) {
    if (!player_can_reach(&check->outlook, check->objective->goal)) {
        report_at(check, true, N_("No player squad can reach the goal."), check->objective->goal.at,
                  0);
    }
}

static void check_escape(WinCheck *check) {
    for (int i = 0; i < check->outlook.scenario->placement_count; i++) {
        const Actor *squad = &check->outlook.actors[i];
        if (squad->teams == 1U << TEAM_PLAYER && squad->is_present && !squad->can_leave &&
            !outlook_can_reach(&check->outlook, i, check->objective->goal)) {
            report_piece(check, true, N_("This squad cannot reach the goal."), i);
        }
    }
}

/* The ward's reaching the goal wins, and so does a rout. */
static void check_protect(WinCheck *check) {
    const Objective *objective = check->objective;
    if (!objective->goal.width) {
        check_foes(check, true);
    } else if (!outlook_can_reach(&check->outlook, objective->ward, objective->goal)) {
        report_piece(check, !check_foes(check, false), N_("This squad cannot reach the goal."),
                     objective->ward);
    }
}

/* One beacon within reach can win, and so can a rout. */
static void check_beacons(WinCheck *check) {
    const Objective *objective = check->objective;
    Tile unreached[BEACONS_MAX];
    int count = 0;
    for (int i = 0; i < objective->beacon_count; i++) {
        if (!player_can_reach(&check->outlook, area_square(objective->beacons[i], 1))) {
            unreached[count++] = objective->beacons[i];
        }
    }
    bool is_lost = count == objective->beacon_count && !check_foes(check, false);
    for (int i = 0; i < count; i++) {
        report_at(check, is_lost, N_("No player squad can reach this beacon."), unreached[i], 0);
    }
}

/* Returns whether it can be won. */
static bool check_objective(WinCheck *check, const Objective *objective) {
    check->objective = objective;
    check->obstacles = 0;
    switch (objective->kind) {
    case OBJECTIVE_ROUT:
    case OBJECTIVE_BOSS:
        check_foes(check, true);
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
    return check->obstacles == 0;
}

/* Whether a trigger can win the battle, or change the objective to one that can be won. */
static bool can_win_by_trigger(WinCheck *check) {
    const Scenario *scenario = check->outlook.scenario;
    check->is_silent = true;
    bool can_win = false;
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        for (int j = 0; check->outlook.in_time & trigger_bit(i) && j < trigger->action_count; j++) {
            const TriggerAction *action = &trigger->actions[j];
            can_win |= action->kind == DO_WIN ||
                       (action->kind == DO_OBJECTIVE &&
                        check_objective(check, &scenario->later_objectives[action->subject]));
        }
    }
    check->is_silent = false;
    return can_win;
}

/* Reports nothing. */
static bool can_win(WinCheck *check) {
    bool by_trigger = can_win_by_trigger(check);
    check->is_silent = true;
    bool by_objective = check_objective(check, &check->outlook.scenario->objective);
    check->is_silent = false;
    return by_trigger || by_objective;
}

static void report_obstacles(WinCheck *check) {
    if (!can_win_by_trigger(check)) {
        check_objective(check, &check->outlook.scenario->objective);
    }
}

/* Whether no way of playing keeps it from firing in a battle that is won by felling the foes. */
static bool is_bound_to_fire(const Scenario *scenario, const Trigger *trigger) {
    bool is_bound = trigger->kind == TRIGGER_ROUND;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *piece = &scenario->placements[i];
        bool is_watched =
            trigger->placement == NONE ? piece->team == trigger->team : i == trigger->placement;
        bool starts_there = trigger->kind == TRIGGER_ENTERED &&
                            area_overlaps(placement_tiles(piece), trigger->area);
        bool must_fall = (trigger->kind == TRIGGER_OUT || trigger->kind == TRIGGER_HURT) &&
                         placement_opposes_player(scenario, piece);
        is_bound |= is_watched && piece->trigger == NONE && (starts_there || must_fall);
    }
    return is_bound && trigger->condition_count == 0;
}

/* Looks again, as if the player kept clear of the triggers that bring foes who cannot be felled. */
static bool can_win_by_avoiding(const WinCheck *check, Premise premise) {
    const Scenario *scenario = check->outlook.scenario;
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (check->bringers & trigger_bit(i) &&
            !is_bound_to_fire(scenario, &scenario->triggers[i])) {
            premise.avoided |= trigger_bit(i);
        }
    }
    if (!premise.avoided) {
        return false;
    }
    WinCheck other = {.survey = check->survey};
    outlook_make(&other.outlook, scenario, premise);
    bool wins = can_win(&other);
    outlook_free(&other.outlook);
    return wins;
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

/* Whether a round's trigger fires before any piece can walk onto those tiles. */
static bool comes_first(const Scenario *scenario, const Trigger *trigger, Area tiles) {
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *piece = &scenario->placements[i];
        int steps = steps_before(scenario->rules, piece, trigger);
        if (steps > 0 && area_distance(placement_tiles(piece), tiles) <= steps &&
            !stays_put(scenario, piece, trigger)) {
            return false;
        }
    }
    return true;
}

/* Whether the trigger is sure to change its tiles before anyone can get past them. */
static bool is_unavoidable(const Scenario *scenario, const Trigger *trigger) {
    bool is_sure = trigger->kind == TRIGGER_ROUND && trigger->condition_count == 0 &&
                   trigger->round <= scenario->objective.round_limit;
    for (int i = 0; is_sure && i < trigger->action_count; i++) {
        const TriggerAction *action = &trigger->actions[i];
        is_sure = action->kind != DO_TILES || comes_first(scenario, trigger, action->area);
    }
    return is_sure;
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
    Premise premise = {.closed = changers, .player_at = player_at};
    check->warning = N_("A trigger can close the way to here, and the battle then cannot be won.");
    check->severity = SEVERITY_NOTE;
    outlook_make(&check->outlook, scenario, premise);
    report_obstacles(check);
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
    Premise premise = {0};
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (trigger_action(&scenario->triggers[i], DO_TILES)) {
            changers |= trigger_bit(i);
            premise.closed |= is_unavoidable(scenario, &scenario->triggers[i]) ? trigger_bit(i) : 0;
        }
    }
    bool is_whole = problems_count(&survey->problems, SEVERITY_UNPLAYABLE) == 0;
    WinCheck check = {.survey = survey};
    outlook_make(&check.outlook, scenario, premise);
    bool is_clear = can_win(&check);
    check.severity =
        is_clear || can_win_by_avoiding(&check, premise) ? SEVERITY_NOTE : SEVERITY_UNWINNABLE;
    report_obstacles(&check);
    changers &= check.outlook.can_fire;
    /* On a map that does not load, these notes would mostly repeat why. */
    if (is_whole) {
        note_stranded_pieces(survey, &check.outlook);
        triggers_check(survey, &check.outlook);
    }
    outlook_free(&check.outlook);
    if (changers & ~premise.closed && is_clear) {
        note_closing_ways(&check, changers);
    }
}
