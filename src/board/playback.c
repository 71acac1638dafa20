#include "board/playback.h"

#include "board/boss.h"

enum { LEVELS_PER_DIFFICULTY = 2 };

static int level_in_battle(const Battle *battle, const Placement *placement, int slot) {
    int shift = (battle->difficulty - DIFFICULTY_NORMAL) * LEVELS_PER_DIFFICULTY;
    return clamp_int(placement->members[slot].level + (placement->team == TEAM_ENEMY ? shift : 0),
                     1, LEVEL_MAX);
}

static void arrive(const Scenario *scenario, Battle *battle, const Event *event) {
    const Placement *placement = &scenario->placements[event->id];
    Piece piece = {.at = event->at,
                   .placement = (int16_t)event->id,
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

static void change_tile(Battle *battle, const Event *event) {
    int index = 0;
    while (index < battle->change_count && !tile_equal(battle->changes[index].at, event->at)) {
        index++;
    }
    if (index < TILE_CHANGES_MAX) {
        battle->changes[index] = (TileChange){event->at, (uint8_t)event->after};
        battle->change_count = (int16_t)max_int(battle->change_count, index + 1);
    }
}

/* An unmarking carries an empty zone. */
static void change_marks(BossMind *mind, const Event *event) {
    if (event->detail == MARK_SHOCKWAVE) {
        mind->shockwave = event->zone;
        mind->shockwave_state = (int8_t)event->id;
    } else if (event->detail == MARK_TRAIL) {
        mind->trail = event->zone;
        mind->trail_state = (int8_t)event->id;
    } else if (event->kind == EVENT_UNMARK) {
        mind->blow_count = 0;
        mind->tracked = NONE;
    } else if (mind->blow_count < BLOW_ZONES_MAX) {
        mind->blows[mind->blow_count++] = event->zone;
    }
}

static void apply_to_mind(BossMind *mind, const Event *event) {
    if (event->kind == EVENT_BOSS_STATE) {
        mind->state = (int8_t)event->id;
        mind->wait = (uint8_t)event->after;
        mind->recovering = false;
        mind->tracked = (int8_t)event->other;
        mind->forced_streak = (uint8_t)(event->cause == CAUSE_FORCED ? mind->forced_streak + 1 : 0);
    } else if (event->kind == EVENT_BOSS_WAITS) {
        mind->wait = (uint8_t)event->after;
    } else if (event->kind == EVENT_BOSS_ACTS && event->cause != CAUSE_SHOCKWAVE) {
        mind->wait = (uint8_t)event->after;
        mind->recovering = true;
    } else if (event->kind == EVENT_BOSS_PHASE) {
        mind->phase = (uint8_t)event->after;
    } else if (event->kind == EVENT_MARK || event->kind == EVENT_UNMARK) {
        change_marks(mind, event);
    }
}

static bool is_of_mind(EventKind kind) {
    return kind >= EVENT_BOSS_ODDS && kind <= EVENT_UNMARK;
}

static void apply_to_piece(const Scenario *scenario, Battle *shown, const Event *event) {
    Piece *piece = &shown->pieces[event->piece];
    switch (event->kind) {
    case EVENT_FLAGS:
        piece->flags = (uint8_t)event->after;
        break;
    case EVENT_STEP:
        piece->at = event->at;
        break;
    case EVENT_CLASH:
        shown->clash_count = (int16_t)min_int(
            INT16_MAX,
            shown->clash_count + (scenario->rules->moves[event->id].target == TARGET_FOE));
        break;
    case EVENT_LEFT:
        piece->presence = (uint8_t)event->after;
        break;
    case EVENT_WOKE:
        piece->posture = POSTURE_CHARGE;
        break;
    case EVENT_BATTERED:
        shown->fixtures[event->id].hp = (int16_t)event->after;
        break;
    case EVENT_OPENED:
        shown->fixtures[event->id].open = true;
        shown->fixtures[event->id].opened_by = piece->team;
        break;
    default:
        if (is_of_mind(event->kind)) {
            apply_to_mind(&shown->minds[piece->mind], event);
        } else {
            event_apply_to_squad(event, &piece->squad);
        }
        break;
    }
}

void playback_apply(const Scenario *scenario, Battle *shown, const Event *event) {
    switch (event->kind) {
    case EVENT_TURN:
        shown->turn = (uint8_t)event->detail;
        shown->round = (int16_t)event->after;
        break;
    case EVENT_ARRIVED:
        arrive(scenario, shown, event);
        break;
    case EVENT_TRIGGER:
        shown->fired |= UINT64_C(1) << event->id;
        if (scenario->triggers[event->id].hint && scenario->triggers[event->id].hint[0]) {
            shown->hint = (int8_t)event->id;
        }
        break;
    case EVENT_TERRAIN:
        change_tile(shown, event);
        break;
    case EVENT_OUTCOME:
        shown->outcome = (uint8_t)event->after;
        shown->reason = (uint8_t)event->detail;
        break;
    default:
        apply_to_piece(scenario, shown, event);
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
    if (!is_index(event->id, scenario->placement_count) ||
        !is_index(event->piece, min_int(shown->piece_count + 1, PIECES_MAX))) {
        return false;
    }
    const Placement *placement = &scenario->placements[event->id];
    bool boss = placement->boss != NONE;
    return fits_on_grid(scenario, event->at, boss ? BOSS_SIZE : 1) &&
           (boss ? shown->mind_count < BOSSES_MAX : placement->member_count > 0);
}

static bool accepts_for_mind(const Scenario *scenario, const Battle *shown, const Event *event) {
    const Piece *piece = &shown->pieces[event->piece];
    if (!piece_is_boss(piece)) {
        return false;
    }
    const Boss *boss = piece_boss(scenario->rules, piece);
    bool shockwave = event->cause == CAUSE_SHOCKWAVE ||
                     (event->kind == EVENT_MARK && event->detail == MARK_SHOCKWAVE);
    if (event->kind == EVENT_BOSS_PHASE) {
        return is_index(event->after, boss->phase_count) &&
               is_index(event->before, boss->phase_count);
    }
    return is_index(event->id, boss->state_count) && event->after >= 0 &&
           in_range(event->detail, MARK_BLOW, MARK_TRAIL) &&
           (!shockwave || boss->states[event->id].shockwave != NONE) &&
           (event->kind != EVENT_MARK || shown->minds[piece->mind].state != NONE) &&
           (event->kind != EVENT_UNMARK || event->zone.core.width == 0);
}

static bool accepts_for_piece(const Scenario *scenario, const Battle *shown, const Event *event) {
    const Piece *piece = &shown->pieces[event->piece];
    if (!event_fits_squad(scenario->rules, event, &piece->squad)) {
        return false;
    }
    switch (event->kind) {
    case EVENT_STEP:
        return fits_on_grid(scenario, event->at, piece->size);
    case EVENT_CLASH:
        return is_index(event->id, scenario->rules->counts[SECTION_MOVES]) && event->other != NONE;
    case EVENT_LEFT:
        return in_range(event->after, PRESENCE_OUT, PRESENCE_ESCAPED);
    case EVENT_BATTERED:
        return is_index(event->id, shown->fixture_count) && is_index(event->detail, MOVE_SLOTS) &&
               squad_move(scenario->rules, &piece->squad, event->detail);
    case EVENT_VOLLEY:
        return is_index(event->id, shown->fixture_count) && event->other != NONE &&
               in_range(event->after, 0, VOLLEY_BOLTS);
    case EVENT_GUESS:
    case EVENT_OPENED:
        return is_index(event->id, shown->fixture_count);
    default:
        return !is_of_mind(event->kind) || accepts_for_mind(scenario, shown, event);
    }
}

bool playback_accepts(const Scenario *scenario, const Battle *shown, const Event *event) {
    if (!in_range(event->other, NONE, shown->piece_count - 1) ||
        (event->kind != EVENT_ARRIVED && !in_range(event->piece, NONE, shown->piece_count - 1))) {
        return false;
    }
    switch (event->kind) {
    case EVENT_TURN:
        return is_index(event->detail, TEAM_COUNT) && in_range(event->after, 1, ROUND_LIMIT_MAX);
    case EVENT_ARRIVED:
        return event->slot == 0 && accepts_arrival(scenario, shown, event);
    case EVENT_TRIGGER:
        return is_index(event->id, scenario->trigger_count);
    case EVENT_TERRAIN:
        return grid_contains(&scenario->grid, event->at) &&
               (event->after == TERRAIN_VOID ||
                is_index(event->after, scenario->rules->counts[SECTION_TERRAIN]));
    case EVENT_OUTCOME:
        return in_range(event->after, OUTCOME_PLAYER_WON, OUTCOME_ENEMY_WON) &&
               in_range(event->detail, REASON_ROUT, REASON_WARD_FELL);
    default:
        return event->piece != NONE && accepts_for_piece(scenario, shown, event);
    }
}

bool battles_look_alike(const Battle *a, const Battle *b) {
    /* Everything that no event tells of is taken from the other. */
    Battle seen;
    battle_copy(&seen, a);
    seen.seed = b->seed;
    seen.policies[TEAM_PLAYER] = b->policies[TEAM_PLAYER];
    seen.policies[TEAM_ENEMY] = b->policies[TEAM_ENEMY];
    seen.stage = b->stage;
    seen.next_boss = b->next_boss;
    seen.request = b->request;
    seen.clash = b->clash;
    seen.picking = b->picking;
    for (int i = 0; i < min_int(a->piece_count, b->piece_count); i++) {
        if (!squads_look_alike(&a->pieces[i].squad, &b->pieces[i].squad)) {
            return false;
        }
        seen.pieces[i].squad = b->pieces[i].squad;
        seen.pieces[i].clashed = b->pieces[i].clashed;
    }
    for (int i = 0; i < min_int(a->fixture_count, b->fixture_count); i++) {
        seen.fixtures[i].lock = b->fixtures[i].lock;
    }
    return battle_hash(&seen) == battle_hash(b);
}
