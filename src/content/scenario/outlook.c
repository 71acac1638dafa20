#include "content/scenario/outlook.h"

#include "board/ground.h"
#include "content/scenario/steps.h"

static Area body_of(const Actor *actor) {
    return area_square(actor->at, actor->mover.size);
}

static int region_of(Outlook *outlook, const Actor *actor) {
    return regions_find(&outlook->regions, actor->mover, actor->at);
}

bool outlook_can_reach(Outlook *outlook, int placement, Area area) {
    const Actor *actor = &outlook->actors[placement];
    return actor->is_present &&
           regions_connect(&outlook->regions, actor->mover, actor->at, (Zone){.core = area});
}

static bool is_hostile_to(const Outlook *outlook, int placement, Team team) {
    unsigned friends = outlook->scenario->alliances.allies[team] | 1U << team;
    return outlook->actors[placement].is_present && outlook->actors[placement].teams & ~friends;
}

/* An earlier piece of its team that can go to the same places and hit as far, or NONE. Its answers
 * serve for both, which spares a search of the whole map. */
static int find_twin(Outlook *outlook, int placement) {
    const Placement *placements = outlook->scenario->placements;
    const Actor *actor = &outlook->actors[placement];
    int region = region_of(outlook, actor);
    for (int i = 0; region != NONE && i < placement; i++) {
        const Actor *other = &outlook->actors[i];
        if (other->is_present && placements[i].team == placements[placement].team &&
            other->teams == actor->teams && other->mover.gaits == actor->mover.gaits &&
            other->mover.size == actor->mover.size && other->range >= actor->range &&
            region_of(outlook, other) == region) {
            return i;
        }
    }
    return NONE;
}

/* Two sweeps spread each cell's value to the cells around it, less one for each step. */
static void spread(const Grid *grid, uint8_t *cells) {
    for (int step = 1; step >= -1; step -= 2) {
        uint8_t *cell = step > 0 ? cells : cells + grid->width * grid->height - 1;
        for (int row = 0; row < grid->height; row++) {
            for (int column = 0; column < grid->width; column++, cell += step) {
                int best = max_int(column ? cell[-step] : 0, row ? cell[-step * grid->width] : 0);
                *cell = (uint8_t)max_int(*cell, best - 1);
            }
        }
    }
}

/* A new array with an entry for each cell, above 0 where a piece of the team could be hit. */
static uint8_t *find_danger(Outlook *outlook, Team team) {
    const Scenario *scenario = outlook->scenario;
    const Grid *grid = &scenario->grid;
    uint8_t *danger = memory_alloc((size_t)grid->width * grid->height, 1);
    for (int i = 0; i < scenario->placement_count; i++) {
        const Actor *foe = &outlook->actors[i];
        if (!is_hostile_to(outlook, i, team) || find_twin(outlook, i) != NONE) {
            continue;
        }
        regions_cover(&outlook->regions, foe->mover, foe->at, danger, foe->range + 1);
        for (int j = 0; j < scenario->fixture_count; j++) {
            const Fixture *fixture = &scenario->fixtures[j];
            uint8_t *cell = &danger[grid_index(grid, fixture->at)];
            if (fixture->kind == FIXTURE_BALLISTA &&
                outlook_can_reach(outlook, i, area_square(fixture->at, 1))) {
                *cell = (uint8_t)max_int(*cell, fixture->range + 1);
            }
        }
    }
    spread(grid, danger);
    return danger;
}

/* Searches the whole map, to set `can_be_hit` for each piece of the team. */
static void judge_team(Outlook *outlook, Team team) {
    uint8_t *danger = find_danger(outlook, team);
    for (int i = 0; i < outlook->scenario->placement_count; i++) {
        Actor *actor = &outlook->actors[i];
        if (actor->is_present && outlook->scenario->placements[i].team == team) {
            int twin = find_twin(outlook, i);
            actor->can_be_hit = twin != NONE ? outlook->actors[twin].can_be_hit
                                             : regions_cover(&outlook->regions, actor->mover,
                                                             actor->at, danger, 0) > 0;
        }
    }
    outlook->judged_teams |= 1U << team;
    free(danger);
}

bool outlook_can_be_hit(Outlook *outlook, int placement) {
    const Actor *target = &outlook->actors[placement];
    Team team = outlook->scenario->placements[placement].team;
    if (!target->is_present || outlook->judged_teams >> team & 1) {
        return target->is_present && target->can_be_hit;
    }
    /* Usually someone can hit it where it stands, which is quick to find out. */
    for (int i = 0; i < outlook->scenario->placement_count; i++) {
        const Actor *foe = &outlook->actors[i];
        Zone in_range = {body_of(target), .far = (uint8_t)foe->range};
        if (is_hostile_to(outlook, i, team) &&
            regions_connect(&outlook->regions, foe->mover, foe->at, in_range)) {
            return true;
        }
    }
    judge_team(outlook, team);
    return target->can_be_hit;
}

static Actor actor_of(const Rules *rules, const Placement *placement) {
    Actor actor = {.at = placement->at,
                   .mover.size = placement_tiles(placement).width,
                   .teams = 1U << placement->team,
                   .range = 1};
    for (int slot = 0; slot < placement->member_count; slot++) {
        actor.mover.gaits |= 1U << placement_fighter(rules, placement, slot)->gait;
        for (int i = 0; i < MOVE_SLOTS; i++) {
            Id id = placement->members[slot].moves[i];
            const Move *move = id == NONE ? NULL : &rules->moves[id];
            actor.range = max_int(actor.range, move ? move->range + move->area : 0);
        }
    }
    const Boss *boss = placement->boss == NONE ? NULL : &rules->bosses[placement->boss];
    for (int i = 0; boss && i < boss->state_count; i++) {
        actor.range = max_int(actor.range, boss->states[i].reach + boss->states[i].spread);
    }
    return actor;
}

/* Moves the actor to the nearest place where it can stand, if there is one. Of several that are as
 * near, it takes the one in the largest region. */
static bool find_footing(Outlook *outlook, Actor *actor) {
    if (regions_can_stand(&outlook->regions, actor->mover, actor->at)) {
        return true;
    }
    Area start = area_square(actor->at, 1);
    int largest = 0;
    for (uint8_t steps = 1; !largest && steps <= ARRIVAL_RADIUS; steps++) {
        Zone ring = {start, steps, steps, false};
        for (int i = 0; i < area_tile_count(zone_bounds(ring)); i++) {
            Tile place = area_tile(zone_bounds(ring), i);
            int region = zone_contains(ring, place)
                             ? regions_find(&outlook->regions, actor->mover, place)
                             : NONE;
            int size = region == NONE ? 0 : regions_size(&outlook->regions, actor->mover, region);
            actor->at = size > largest ? place : actor->at;
            largest = max_int(largest, size);
        }
    }
    return largest > 0;
}

bool outlook_can_use(Outlook *outlook, int placement, int fixture) {
    const Fixture *thing = &outlook->scenario->fixtures[fixture];
    const Actor *actor = &outlook->actors[placement];
    Zone near = {area_square(thing->at, 1),
                 .far = (uint8_t)(thing->kind == FIXTURE_GATE ? actor->range : 1)};
    return actor->is_present && regions_connect(&outlook->regions, actor->mover, actor->at, near);
}

bool outlook_can_destroy(const Outlook *outlook, Area area, bool buildings_only) {
    const Scenario *scenario = outlook->scenario;
    for (int i = 0; i < area_tile_count(area); i++) {
        int terrain = grid_terrain(&scenario->grid, area_tile(area, i));
        if (buildings_only ? terrain_or_void(scenario->rules, terrain)->hp > 0
                           : terrain_can_be_destroyed(scenario->rules, terrain)) {
            return true;
        }
    }
    return false;
}

/* Whether the two can come to stand side by side. */
static bool can_meet(Outlook *outlook, const Actor *one, const Actor *other) {
    const Grid *grid = &outlook->scenario->grid;
    if (one == other || !one->is_present || !other->is_present) {
        return false;
    }
    if (regions_connect(&outlook->regions, one->mover, one->at, (Zone){body_of(other), .far = 1})) {
        return true;
    }
    uint8_t *near = memory_alloc((size_t)grid->width * grid->height, 1);
    regions_cover(&outlook->regions, other->mover, other->at, near, 2);
    spread(grid, near);
    bool meets = regions_cover(&outlook->regions, one->mover, one->at, near, 0) > 0;
    free(near);
    return meets;
}

static bool can_set_off(Outlook *outlook, const Trigger *trigger, int placement) {
    switch (trigger->kind) {
    case TRIGGER_ENTERED:
        return outlook_can_reach(outlook, placement, trigger->area);
    case TRIGGER_OUT:
        return outlook_can_be_hit(outlook, placement);
    case TRIGGER_HURT:
        return outlook->actors[placement].can_be_hurt || outlook_can_be_hit(outlook, placement);
    case TRIGGER_VISITED:
    case TRIGGER_USED:
        return outlook_can_use(outlook, placement, trigger->subject);
    case TRIGGER_TALKED:
        return can_meet(outlook, &outlook->actors[placement], &outlook->actors[trigger->subject]);
    case TRIGGER_ROUND:
    case TRIGGER_MOVED:
    case TRIGGER_ATTACKED:
    case TRIGGER_SWITCHED:
    case TRIGGER_DESTROYED:
    case TRIGGER_FLAG:
        break;
    }
    return outlook->actors[placement].is_present;
}

/* Only flags are judged: whatever else a condition asks may come about. */
static bool can_meet_conditions(const Outlook *outlook, const Trigger *trigger) {
    for (int i = 0; i < trigger->condition_count; i++) {
        const TriggerCondition *condition = &trigger->conditions[i];
        if (!condition_tests_flag(condition)) {
            continue;
        }
        FlagRange range = outlook->flags[condition->subject];
        if (!condition_accepts(condition, range.low) && !condition_accepts(condition, range.high) &&
            !condition_accepts(condition, clamp_int(condition->value, range.low, range.high))) {
            return false;
        }
    }
    return true;
}

/* An earlier piece gives the same answer, unless the trigger tells them apart. */
static bool is_answered_by_twin(Outlook *outlook, const Trigger *trigger, int placement) {
    int twin = trigger->kind == TRIGGER_HURT ? NONE : find_twin(outlook, placement);
    return twin != NONE && (trigger->kind != TRIGGER_TALKED || twin != trigger->subject);
}

static bool can_occur(Outlook *outlook, const Trigger *trigger) {
    if (trigger->kind == TRIGGER_ROUND) {
        return trigger->round <= outlook->last_round;
    }
    if (trigger->kind == TRIGGER_FLAG) {
        return outlook->flags[trigger->subject].low < outlook->flags[trigger->subject].high;
    }
    if (trigger->kind == TRIGGER_DESTROYED) {
        return outlook_can_destroy(outlook, trigger->area, false);
    }
    if (trigger->placement != NONE) {
        return can_set_off(outlook, trigger, trigger->placement);
    }
    for (int i = 0; i < outlook->scenario->placement_count; i++) {
        if (outlook_can_join(outlook, i, trigger->team) &&
            !is_answered_by_twin(outlook, trigger, i) && can_set_off(outlook, trigger, i)) {
            return true;
        }
    }
    return false;
}

/* Whether the player's side can still act after the trigger has fired. */
static bool fires_in_time(const Outlook *outlook, const Trigger *trigger) {
    const Scenario *scenario = outlook->scenario;
    if (trigger_action(trigger, DO_LOSE)) {
        return false;
    }
    /* These take effect before the battle is judged. */
    if (trigger_action(trigger, DO_WIN) || trigger_action(trigger, DO_OBJECTIVE)) {
        return true;
    }
    bool is_last_round = trigger->kind == TRIGGER_ROUND && trigger->round == outlook->last_round;
    int fallen = trigger->kind == TRIGGER_OUT ? trigger->placement : NONE;
    if (fallen != NONE && fallen == scenario->objective.ward) {
        return false;
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *friend = &scenario->placements[i];
        if (is_last_round
                ? !placement_opposes_player(scenario, friend) && friend->team >= trigger->team
                : friend->team == TEAM_PLAYER && i != fallen) {
            return true;
        }
    }
    return false;
}

static bool may_be_target(const Outlook *outlook, const Trigger *trigger,
                          const TriggerAction *action, int placement) {
    if (action->placement != NONE) {
        return placement == action->placement;
    }
    if (action->whose == NONE && trigger->placement != NONE) {
        return placement == trigger->placement;
    }
    return outlook_can_join(outlook, placement,
                            action->whose == NONE ? trigger->team : (Team)action->whose);
}

/* Returns whether that opened a new region to the actor. */
static bool carry(Outlook *outlook, const Actor *actor, Area area) {
    Actor moved = *actor;
    moved.at = tile_at(area.at.x + (area.width - 1) / 2, area.at.y + (area.height - 1) / 2);
    if (!find_footing(outlook, &moved) || region_of(outlook, actor) == NONE ||
        region_of(outlook, &moved) == region_of(outlook, actor)) {
        return false;
    }
    regions_join(&outlook->regions, actor->mover, actor->at, moved.at);
    return true;
}

/* Returns whether that changed anything. */
static bool act_on(Outlook *outlook, const TriggerAction *action, Actor *actor) {
    Actor before = *actor;
    if (action->kind == DO_MOVE) {
        return carry(outlook, actor, action->area);
    }
    if (action->kind == DO_TEAM || action->kind == DO_ENLIST) {
        actor->teams |= 1U << (action->kind == DO_TEAM ? action->subject : TEAM_PLAYER);
    }
    actor->can_leave |= action->kind == DO_REMOVE;
    actor->can_be_hurt |= action->kind == DO_HURT;
    return actor->teams != before.teams || actor->can_be_hurt != before.can_be_hurt;
}

/* Brings on whichever of a fired trigger's reinforcements have room by now, and acts on the pieces
 * that are there. Returns whether that changed anything. */
static bool affect_pieces(Outlook *outlook, int index) {
    const Scenario *scenario = outlook->scenario;
    const Trigger *trigger = &scenario->triggers[index];
    bool changed = false;
    for (int i = 0; i < scenario->placement_count; i++) {
        Actor *actor = &outlook->actors[i];
        if (!actor->is_present &&
            (scenario->placements[i].trigger == index || trigger_acts_on(trigger, DO_BRING, i))) {
            actor->is_present = find_footing(outlook, actor);
            changed |= actor->is_present;
        }
        for (int j = 0; actor->is_present && j < trigger->action_count; j++) {
            const TriggerAction *action = &trigger->actions[j];
            changed |= may_be_target(outlook, trigger, action, i) && act_on(outlook, action, actor);
        }
    }
    return changed;
}

/* Changes may come in any order, so setting a flag counts as adding to it. That can only make the
 * range too wide. */
static void widen_flag(FlagRange *range, const Trigger *trigger, const TriggerAction *action) {
    int reach = action->kind == DO_ADD && trigger->repeats ? action->amount * FLAG_VALUE_MAX
                                                           : action->amount;
    range->low = max_int(range->low + min_int(reach, 0), -FLAG_VALUE_MAX);
    range->high = min_int(range->high + max_int(reach, 0), FLAG_VALUE_MAX);
}

/* What a trigger does to the map, its flags and its round limit. */
static void affect_map(Outlook *outlook, const Trigger *trigger) {
    for (int i = 0; i < trigger->action_count; i++) {
        const TriggerAction *action = &trigger->actions[i];
        if (action->kind == DO_TILES) {
            regions_open(&outlook->regions, action);
        } else if (action_sets_flag(action)) {
            widen_flag(&outlook->flags[action->subject], trigger, action);
        } else if (action->kind == DO_OBJECTIVE) {
            outlook->last_round =
                max_int(outlook->last_round,
                        outlook->scenario->later_objectives[action->subject].round_limit);
        }
    }
}

/* Fires each trigger that can fire now, and returns whether that changed anything. Those that wait
 * for a blow or a meeting can take a search of the whole map, so they are tried only `thoroughly`.
 */
static bool advance(Outlook *outlook, bool thoroughly) {
    bool advanced = false;
    for (int i = 0; i < outlook->scenario->trigger_count; i++) {
        const Trigger *trigger = &outlook->scenario->triggers[i];
        TriggerSet bit = trigger_bit(i);
        bool is_costly = trigger->kind == TRIGGER_OUT || trigger->kind == TRIGGER_HURT ||
                         trigger->kind == TRIGGER_TALKED;
        if (!((outlook->can_fire | outlook->avoided) & bit) && (thoroughly || !is_costly) &&
            can_meet_conditions(outlook, trigger) && can_occur(outlook, trigger)) {
            outlook->can_fire |= bit;
        }
        bool changed = false;
        if (outlook->can_fire & ~outlook->in_time & bit && fires_in_time(outlook, trigger)) {
            outlook->in_time |= bit;
            affect_map(outlook, trigger);
            changed = trigger->action_count > 0;
        }
        changed |= outlook->in_time & bit && affect_pieces(outlook, i);
        outlook->judged_teams = changed ? 0 : outlook->judged_teams;
        advanced |= changed;
    }
    return advanced;
}

static void close_tiles(Outlook *outlook, const Trigger *trigger) {
    for (int i = 0; i < trigger->action_count; i++) {
        if (trigger->actions[i].kind == DO_TILES) {
            regions_close(&outlook->regions, &trigger->actions[i]);
        }
    }
}

void outlook_make(Outlook *outlook, const Scenario *scenario, Premise premise) {
    *outlook = (Outlook){scenario, .regions = regions_make(scenario), .avoided = premise.avoided,
                         .last_round = scenario->objective.round_limit};
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (premise.closed & trigger_bit(i)) {
            close_tiles(outlook, &scenario->triggers[i]);
        }
    }
    /* A flag that the map does not set comes from a campaign, and may be anything. */
    for (int i = 0; i < scenario->flag_count; i++) {
        int most = scenario_sets_flag(scenario, i) ? 0 : FLAG_VALUE_MAX;
        outlook->flags[i] = (FlagRange){-most, most};
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        Actor *actor = &outlook->actors[i];
        *actor = actor_of(scenario->rules, placement);
        actor->is_present = placement->trigger == NONE;
        if (actor->is_present) {
            bool is_moved = premise.player_at && placement->team == TEAM_PLAYER;
            actor->at = is_moved ? *premise.player_at : actor->at;
            find_footing(outlook, actor);
        }
    }
    while (advance(outlook, false) || advance(outlook, true)) {
    }
}

void outlook_free(Outlook *outlook) {
    regions_free(&outlook->regions);
}
