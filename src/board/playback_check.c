/* Whether an event read from a file is safe to play on a displayed battle. */
#include "board/boss.h"
#include "board/ground.h"
#include "board/playback.h"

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
    case EVENT_PARRIES:
        return in_range(event->parries.after, 0, PARRIES_MAX);
    case EVENT_STAGGER:
        ROUND_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        TRIGGER_EVENTS(KIND_CASE)
        break;
    }
    return true;
}

static bool accepts_summons(const Scenario *scenario, const Battle *shown, const Event *event) {
    if (event->other == NONE || event->piece == event->other || event->slot != 0 ||
        !is_index(event->piece, min_int(shown->piece_count + 1, PIECES_MAX)) ||
        !grid_contains(&scenario->grid, event->summoned.at)) {
        return false;
    }
    if (!piece_is_boss(&shown->pieces[event->other])) {
        return is_index(event->summoned.fighter, scenario->rules->counts[SECTION_FIGHTERS]);
    }
    const Boss *boss = piece_boss(scenario->rules, &shown->pieces[event->other]);
    return has_state(boss, event->summoned.state, false) &&
           boss->states[event->summoned.state].action == BOSS_SUMMON;
}

static bool accepts_for_tile(const Scenario *scenario, const Battle *shown, const Event *event) {
    int after = event->terrain.after;
    if (!grid_contains(&scenario->grid, event->terrain.at)) {
        return false;
    }
    if (event->kind == EVENT_TILE_HP) {
        return is_index(after, ground_at(scenario, shown, event->terrain.at)->hp);
    }
    int count = scenario->rules->counts[SECTION_TERRAIN];
    return (after == TERRAIN_VOID || is_index(after, count)) &&
           (event->terrain.before == TERRAIN_VOID || is_index(event->terrain.before, count)) &&
           in_range(event->terrain.team, NONE, shown->team_count - 1);
}

static bool accepts_for_trigger(const Scenario *scenario, const Battle *shown, const Piece *piece,
                                const Event *event) {
    switch (event->kind) {
    case EVENT_USE:
        return piece && is_index(event->fixture, shown->fixture_count);
    case EVENT_TALK:
        return piece && event->other != NONE;
    case EVENT_ACTION:
        return is_index(event->action.trigger, scenario->trigger_count) &&
               is_index(event->action.index,
                        scenario->triggers[event->action.trigger].action_count);
    case EVENT_COUNTER:
        return is_index(event->counter.flag, shown->flag_count);
    case EVENT_TEAM:
        return piece && is_index(event->team.after, shown->team_count);
    case EVENT_POSTURE:
        return piece && piece->placement != PLACEMENT_SUMMONED &&
               is_index(event->posture.after, POSTURE_COUNT);
    case EVENT_STAR_LOST:
        return is_index(event->star, scenario->star_count);
    case EVENT_LOOP:
        return is_index(event->trigger, shown->watch_count);
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return false;
}

/* `piece` is null unless the event fits the piece that it names. */
static bool accepts_on_board(const Scenario *scenario, const Battle *shown, const Piece *piece,
                             const Event *event) {
    const Rules *rules = scenario->rules;
    switch (event->kind) {
    case EVENT_TURN:
        return is_index(event->turn.team, shown->team_count) &&
               in_range(event->turn.round, 1, ROUND_LIMIT_MAX);
    case EVENT_STEP:
        return piece && fits_on_grid(scenario, event->tile, piece->size);
    case EVENT_CLASH:
        return piece && is_index(event->move, rules->counts[SECTION_MOVES]) && event->other != NONE;
    case EVENT_ARRIVED:
        return event->slot == 0 && accepts_arrival(scenario, shown, event);
    case EVENT_LEFT:
        return piece && in_range(event->presence, PRESENCE_OUT, KIND_COUNT(PRESENCES) - 1);
    case EVENT_TRIGGER:
        return is_index(event->trigger, scenario->trigger_count);
    case EVENT_TERRAIN:
    case EVENT_TILE_HP:
        return accepts_for_tile(scenario, shown, event);
    case EVENT_AGEING:
        return is_index(event->turn.team, shown->team_count);
    case EVENT_SCORE:
        return piece && is_index(event->score.team, shown->team_count);
    case EVENT_SUMMONED:
        return accepts_summons(scenario, shown, event);
    case EVENT_ENTRANCE:
        return piece && is_index(event->entrance, rules->counts[SECTION_ENTRANCES]);
    case EVENT_TERCET:
        return piece && piece->squad.count > 1 &&
               is_index(event->tercet.id, rules->counts[SECTION_TERCETS]);
    case EVENT_AIM:
        return piece && is_index(event->aim.move, rules->counts[SECTION_MOVES]);
    case EVENT_GUESS:
        return piece && is_index(event->guess.fixture, shown->fixture_count);
    case EVENT_BATTERED:
        return piece && is_index(event->battered.fixture, shown->fixture_count) &&
               is_index(event->battered.move_slot, MOVE_SLOTS) &&
               squad_move(rules, &piece->squad, event->battered.move_slot);
    case EVENT_OPENED:
        return piece && is_index(event->fixture, shown->fixture_count);
    case EVENT_VOLLEY:
        return piece && is_index(event->volley.fixture, shown->fixture_count) &&
               event->other != NONE && in_range(event->volley.hits, 0, VOLLEY_BOLTS);
    case EVENT_OUTCOME:
        return in_range(event->outcome.result, OUTCOME_PLAYER_WON, KIND_COUNT(OUTCOMES) - 1) &&
               is_index(event->outcome.reason, KIND_COUNT(OUTCOME_REASONS));
    case EVENT_FLAGS:
    case EVENT_COLLISION:
    case EVENT_ARC:
    case EVENT_CLASH_END:
    case EVENT_WOKE:
        TRIGGER_EVENTS(KIND_CASE)
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        break;
    }
    return piece != NULL;
}

bool playback_accepts(const Scenario *scenario, const Battle *shown, const Event *event) {
    bool brings_piece = event->kind == EVENT_ARRIVED || event->kind == EVENT_SUMMONED;
    if (!in_range(event->other, NONE, shown->piece_count - 1) ||
        (!brings_piece && !in_range(event->piece, NONE, shown->piece_count - 1))) {
        return false;
    }
    bool fits = is_index(event->piece, shown->piece_count) &&
                event_fits_squad(scenario->rules, event, &shown->pieces[event->piece].squad);
    const Piece *piece = fits ? &shown->pieces[event->piece] : NULL;
    if (event_is_of_boss(event)) {
        return piece && piece_is_boss(piece) &&
               accepts_for_boss(piece_boss(scenario->rules, piece), &shown->minds[piece->mind],
                                event);
    }
    return event_is_of_trigger(event) ? accepts_for_trigger(scenario, shown, piece, event)
                                      : accepts_on_board(scenario, shown, piece, event);
}
