#include "board/playback.h"

#include "board/boss.h"

enum { LEVELS_PER_DIFFICULTY = 2 };

static int level_in_battle(const Battle *battle, const Placement *placement, int slot) {
    int shift = (battle->difficulty - DIFFICULTY_NORMAL) * LEVELS_PER_DIFFICULTY;
    bool is_foe = teams_are_hostile(&battle->alliances, placement->team, TEAM_PLAYER);
    return clamp_int(placement->members[slot].level + (is_foe ? shift : 0), 1, LEVEL_MAX);
}

static void arrive(const Scenario *scenario, Battle *battle, const Event *event) {
    const Placement *placement = &scenario->placements[event->arrival.placement];
    Piece piece = {.at = event->arrival.at,
                   .placement = (int16_t)event->arrival.placement,
                   .team = (uint8_t)placement->team,
                   .size = 1,
                   .posture = (uint8_t)placement->posture,
                   .mind = NONE};
    if (placement->boss == NONE) {
        Loadout loadouts[SQUAD_SIZE];
        for (int slot = 0; slot < placement->member_count; slot++) {
            loadouts[slot] = placement->members[slot];
            loadouts[slot].level = (int16_t)level_in_battle(battle, placement, slot);
        }
        piece.squad = squad_from_loadouts(scenario->rules, loadouts, placement->member_count);
    } else {
        Member body = member_from_boss(scenario->rules, placement->boss,
                                       level_in_battle(battle, placement, 0));
        piece.squad = squad_make(&body, 1);
        piece.size = BOSS_SIZE;
        piece.mind = (int8_t)battle->mind_count++;
        battle->minds[piece.mind] = (BossMind){.state = NONE, .tracked = NONE};
    }
    battle->pieces[event->piece] = piece;
    battle->piece_count = (uint8_t)max_int(battle->piece_count, event->piece + 1);
}

/* An EVENT_UNMARK carries an empty zone. */
static void change_marks(BossMind *mind, const Event *event) {
    switch ((MarkKind)event->mark.kind) {
    case MARK_SHOCKWAVE:
        mind->shockwave = event->mark.zone;
        mind->shockwave_state = (int8_t)event->mark.state;
        break;
    case MARK_TRAIL:
        mind->trail = event->mark.zone;
        mind->trail_state = (int8_t)event->mark.state;
        break;
    case MARK_BLOW:
        if (event->kind == EVENT_UNMARK) {
            mind->blow_count = 0;
            mind->tracked = NONE;
        } else if (mind->blow_count < BLOW_ZONES_MAX) {
            mind->blows[mind->blow_count++] = event->mark.zone;
        }
        break;
    }
}

static void apply_to_boss(Piece *boss, BossMind *mind, const Event *event) {
    switch (event->kind) {
    case EVENT_BOSS_STATE:
        mind->state = (int8_t)event->boss.state;
        mind->wait = (uint8_t)event->boss.turns_left;
        mind->recovering = false;
        mind->tracked = (int8_t)event->other;
        mind->forced_streak = (uint8_t)(event->cause == CAUSE_FORCED ? mind->forced_streak + 1 : 0);
        break;
    case EVENT_BOSS_WAITS:
    case EVENT_BOSS_ACTS:
        if (event->cause != CAUSE_SHOCKWAVE) {
            mind->wait = (uint8_t)event->boss.turns_left;
            mind->recovering |= event->kind == EVENT_BOSS_ACTS;
        }
        break;
    case EVENT_BOSS_PHASE:
        mind->phase = (uint8_t)event->phase.after;
        break;
    case EVENT_MARK:
    case EVENT_UNMARK:
        change_marks(mind, event);
        break;
    case EVENT_STAGGER:
        boss->squad.stance.staggered = event->staggered.after;
        break;
    case EVENT_BOSS_ODDS:
        ROUND_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
}

static void fire_trigger(const Scenario *scenario, Battle *shown, int trigger) {
    shown->fired |= UINT64_C(1) << trigger;
    if (scenario->triggers[trigger].hint && scenario->triggers[trigger].hint[0]) {
        shown->hint = (int8_t)trigger;
    }
}

void playback_apply(const Scenario *scenario, Battle *shown, const Event *event) {
    /* Unused by the events that concern no piece. */
    Piece *piece = &shown->pieces[max_int(event->piece, 0)];
    if (event_is_of_round(event)) {
        event_apply_to_squad(event, &piece->squad);
    } else if (event_is_of_boss(event)) {
        apply_to_boss(piece, &shown->minds[piece->mind], event);
    }
    switch (event->kind) {
    case EVENT_TURN:
        shown->turn = (uint8_t)event->turn.team;
        shown->round = (int16_t)event->turn.round;
        break;
    case EVENT_FLAGS:
        piece->flags = (uint8_t)event->flags.after;
        break;
    case EVENT_STEP:
        piece->at = event->tile;
        break;
    case EVENT_CLASH:
        if (scenario->rules->moves[event->move].target == TARGET_FOE &&
            shown->clash_count < INT16_MAX) {
            shown->clash_count++;
        }
        break;
    case EVENT_ARRIVED:
        arrive(scenario, shown, event);
        break;
    case EVENT_LEFT:
        piece->presence = (uint8_t)event->presence;
        break;
    case EVENT_WOKE:
        piece->posture = POSTURE_CHARGE;
        break;
    case EVENT_TRIGGER:
        fire_trigger(scenario, shown, event->trigger);
        break;
    case EVENT_TERRAIN:
        tile_changes_set(&shown->changes,
                         (TileChange){event->terrain.at, (uint8_t)event->terrain.after});
        break;
    case EVENT_BATTERED:
        shown->fixtures[event->battered.fixture].hp = (int16_t)event->battered.after;
        break;
    case EVENT_OPENED:
        shown->fixtures[event->fixture].open = true;
        shown->fixtures[event->fixture].opened_by = piece->team;
        break;
    case EVENT_OUTCOME:
        shown->outcome = (uint8_t)event->outcome.result;
        shown->reason = (uint8_t)event->outcome.reason;
        break;
    case EVENT_COLLISION:
    case EVENT_CLASH_END:
    case EVENT_GUESS:
    case EVENT_VOLLEY:
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        break;
    }
}

static bool is_index(int value, int count) {
    return value >= 0 && value < count;
}

static bool fits_on_grid(const Scenario *scenario, Tile at, int size) {
    return grid_contains(&scenario->grid, at) &&
           grid_contains(&scenario->grid, tile_at(at.x + size - 1, at.y + size - 1));
}

static bool accepts_arrival(const Scenario *scenario, const Battle *shown, const Event *event) {
    if (!is_index(event->arrival.placement, scenario->placement_count) ||
        !is_index(event->piece, min_int(shown->piece_count + 1, PIECES_MAX))) {
        return false;
    }
    const Placement *placement = &scenario->placements[event->arrival.placement];
    bool boss = placement->boss != NONE;
    return fits_on_grid(scenario, event->arrival.at, boss ? BOSS_SIZE : 1) &&
           (boss ? shown->mind_count < BOSSES_MAX : placement->member_count > 0);
}

static bool has_state(const Boss *boss, int state, bool with_shockwave) {
    return is_index(state, boss->state_count) &&
           (!with_shockwave || boss->states[state].shockwave != NONE);
}

static bool accepts_for_boss(const Boss *boss, const BossMind *mind, const Event *event) {
    switch (event->kind) {
    case EVENT_BOSS_ODDS:
        return has_state(boss, event->odds.state, false) && event->odds.total >= 0;
    case EVENT_BOSS_STATE:
    case EVENT_BOSS_WAITS:
    case EVENT_BOSS_ACTS:
        return has_state(boss, event->boss.state, event->cause == CAUSE_SHOCKWAVE) &&
               event->boss.turns_left >= 0;
    case EVENT_BOSS_PHASE:
        return is_index(event->phase.before, boss->phase_count) &&
               is_index(event->phase.after, boss->phase_count);
    case EVENT_MARK:
        return is_index(event->mark.kind, KIND_COUNT(MARK_KINDS)) && mind->state != NONE &&
               has_state(boss, event->mark.state, event->mark.kind == MARK_SHOCKWAVE);
    case EVENT_UNMARK:
        return is_index(event->mark.kind, KIND_COUNT(MARK_KINDS)) &&
               event->mark.zone.core.width == 0 && has_state(boss, event->mark.state, false);
    case EVENT_STAGGER:
        ROUND_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return true;
}

bool playback_accepts(const Scenario *scenario, const Battle *shown, const Event *event) {
    const Rules *rules = scenario->rules;
    if (!in_range(event->other, NONE, shown->piece_count - 1) ||
        (event->kind != EVENT_ARRIVED && !in_range(event->piece, NONE, shown->piece_count - 1))) {
        return false;
    }
    const Piece *piece =
        is_index(event->piece, shown->piece_count) ? &shown->pieces[event->piece] : NULL;
    bool fits_piece = piece && event_fits_squad(rules, event, &piece->squad);
    if (event_is_of_boss(event)) {
        return fits_piece && piece_is_boss(piece) &&
               accepts_for_boss(piece_boss(rules, piece), &shown->minds[piece->mind], event);
    }
    switch (event->kind) {
    case EVENT_TURN:
        return is_index(event->turn.team, shown->team_count) &&
               in_range(event->turn.round, 1, ROUND_LIMIT_MAX);
    case EVENT_STEP:
        return fits_piece && fits_on_grid(scenario, event->tile, piece->size);
    case EVENT_CLASH:
        return fits_piece && is_index(event->move, rules->counts[SECTION_MOVES]) &&
               event->other != NONE;
    case EVENT_ARRIVED:
        return event->slot == 0 && accepts_arrival(scenario, shown, event);
    case EVENT_LEFT:
        return fits_piece && in_range(event->presence, PRESENCE_OUT, KIND_COUNT(PRESENCES) - 1);
    case EVENT_TRIGGER:
        return is_index(event->trigger, scenario->trigger_count);
    case EVENT_TERRAIN:
        return grid_contains(&scenario->grid, event->terrain.at) &&
               tile_changes_have_room(&shown->changes, event->terrain.at) &&
               (event->terrain.after == TERRAIN_VOID ||
                is_index(event->terrain.after, rules->counts[SECTION_TERRAIN]));
    case EVENT_GUESS:
        return fits_piece && is_index(event->guess.fixture, shown->fixture_count);
    case EVENT_BATTERED:
        return fits_piece && is_index(event->battered.fixture, shown->fixture_count) &&
               is_index(event->battered.move_slot, MOVE_SLOTS) &&
               squad_move(rules, &piece->squad, event->battered.move_slot);
    case EVENT_OPENED:
        return fits_piece && is_index(event->fixture, shown->fixture_count);
    case EVENT_VOLLEY:
        return fits_piece && is_index(event->volley.fixture, shown->fixture_count) &&
               event->other != NONE && in_range(event->volley.hits, 0, VOLLEY_BOLTS);
    case EVENT_OUTCOME:
        return in_range(event->outcome.result, OUTCOME_PLAYER_WON, KIND_COUNT(OUTCOMES) - 1) &&
               is_index(event->outcome.reason, KIND_COUNT(OUTCOME_REASONS));
    case EVENT_FLAGS:
    case EVENT_COLLISION:
    case EVENT_CLASH_END:
    case EVENT_WOKE:
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        break;
    }
    return fits_piece;
}
