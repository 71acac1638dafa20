#include "content/scenario/outlook.h"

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
    const Scenario *scenario = outlook->scenario;
    return outlook->actors[placement].is_present &&
           teams_are_hostile(&scenario->alliances, scenario->placements[placement].team, team);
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
            other->mover.gaits == actor->mover.gaits && other->mover.size == actor->mover.size &&
            other->range >= actor->range && region_of(outlook, other) == region) {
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
    Actor actor = {.at = placement->at, .mover.size = placement_tiles(placement).width, .range = 1};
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

static bool can_set_off(Outlook *outlook, const Trigger *trigger, int placement) {
    switch (trigger->kind) {
    case TRIGGER_ENTERED:
        return outlook_can_reach(outlook, placement, trigger->area);
    case TRIGGER_OUT:
    case TRIGGER_HURT:
        return outlook_can_be_hit(outlook, placement);
    case TRIGGER_ROUND:
    case TRIGGER_MOVED:
    case TRIGGER_ATTACKED:
    case TRIGGER_SWITCHED:
        break;
    }
    return outlook->actors[placement].is_present;
}

static bool can_fire(Outlook *outlook, const Trigger *trigger) {
    const Scenario *scenario = outlook->scenario;
    if (trigger->kind == TRIGGER_ROUND) {
        return trigger->round <= scenario->objective.round_limit;
    }
    if (trigger->placement != NONE) {
        return can_set_off(outlook, trigger, trigger->placement);
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].team == trigger->team && find_twin(outlook, i) == NONE &&
            can_set_off(outlook, trigger, i)) {
            return true;
        }
    }
    return false;
}

/* Whether the player's side can still act after the trigger has fired. */
static bool fires_in_time(const Scenario *scenario, const Trigger *trigger) {
    bool is_last_round =
        trigger->kind == TRIGGER_ROUND && trigger->round == scenario->objective.round_limit;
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

/* Makes the change of a trigger that has just fired, and brings on whichever of its reinforcements
 * have room by now. Returns whether that changed anything. */
static bool take_effect(Outlook *outlook, int index, bool has_just_fired) {
    const Scenario *scenario = outlook->scenario;
    bool changed = has_just_fired && scenario->triggers[index].changed.width;
    if (changed) {
        regions_open(&outlook->regions, &scenario->triggers[index]);
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        Actor *actor = &outlook->actors[i];
        if (scenario->placements[i].trigger == index && !actor->is_present) {
            actor->is_present = find_footing(outlook, actor);
            changed |= actor->is_present;
        }
    }
    outlook->judged_teams = changed ? 0 : outlook->judged_teams;
    return changed;
}

/* Fires each trigger that can fire now, and returns whether that changed anything. Those that wait
 * for a blow can take a search of the whole map, so they are tried only `with_blows`. */
static bool advance(Outlook *outlook, bool with_blows) {
    const Scenario *scenario = outlook->scenario;
    bool changed = false;
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        bool has_fired = outlook->can_fire >> i & 1;
        bool needs_blow = trigger->kind == TRIGGER_OUT || trigger->kind == TRIGGER_HURT;
        if (has_fired || ((with_blows || !needs_blow) && can_fire(outlook, trigger))) {
            outlook->can_fire |= (TriggerSet)1 << i;
            changed |= fires_in_time(scenario, trigger) && take_effect(outlook, i, !has_fired);
        }
    }
    return changed;
}

void outlook_make(Outlook *outlook, const Scenario *scenario, TriggerSet closed,
                  const Tile *player_at) {
    *outlook = (Outlook){scenario, .regions = regions_make(scenario)};
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (closed >> i & 1) {
            regions_close(&outlook->regions, &scenario->triggers[i]);
        }
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        Actor *actor = &outlook->actors[i];
        *actor = actor_of(scenario->rules, placement);
        actor->is_present = placement->trigger == NONE;
        if (actor->is_present) {
            actor->at = player_at && placement->team == TEAM_PLAYER ? *player_at : actor->at;
            find_footing(outlook, actor);
        }
    }
    while (advance(outlook, false) || advance(outlook, true)) {
    }
}

void outlook_free(Outlook *outlook) {
    regions_free(&outlook->regions);
}
