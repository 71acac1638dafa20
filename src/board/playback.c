#include "board/playback.h"

#include "board/boss.h"
#include "board/ground.h"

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
        member_wound(&body, placement->members[0].wound);
        piece.squad = squad_make(&body, 1);
        piece.size = BOSS_SIZE;
        piece.mind = (int8_t)battle->mind_count++;
        battle->minds[piece.mind] = (BossMind){.state = NONE, .tracked = NONE};
    }
    squad_give_relics(scenario->rules, &piece.squad, &scenario->relics[piece.team]);
    battle->pieces[event->piece] = piece;
    battle->piece_count = (uint8_t)max_int(battle->piece_count, event->piece + 1);
}

/* They are of the caller's level and team. */
static void summon(const Rules *rules, Battle *battle, const Event *event) {
    const Piece *caller = &battle->pieces[event->other];
    const Id lone[SQUAD_SIZE] = {(Id)event->summoned.fighter, NONE};
    const Id *fighters = piece_is_boss(caller)
                             ? piece_boss(rules, caller)->states[event->summoned.state].summons
                             : lone;
    Loadout loadouts[SQUAD_SIZE];
    int count = 0;
    for (; count < SQUAD_SIZE && fighters[count] != NONE; count++) {
        loadouts[count] =
            loadout_default(rules, fighters[count], squad_lead(&caller->squad)->level);
    }
    battle->pieces[event->piece] = (Piece){.squad = squad_from_loadouts(rules, loadouts, count),
                                           .at = event->summoned.at,
                                           .placement = PLACEMENT_SUMMONED,
                                           .team = caller->team,
                                           .size = 1,
                                           .mind = NONE};
    squad_give_relics(rules, &battle->pieces[event->piece].squad, &caller->squad.relics);
    battle->piece_count = (uint8_t)max_int(battle->piece_count, event->piece + 1);
}

static void change_tile(const Scenario *scenario, Battle *shown, const Event *event) {
    TileChange change = {.at = event->terrain.at};
    if (event->kind == EVENT_TILE_HP) {
        change.terrain = (uint8_t)battle_terrain(scenario, shown, change.at);
        change.damage =
            (uint8_t)(scenario->rules->terrain[change.terrain].hp - event->terrain.after);
    } else {
        change.terrain = (uint8_t)event->terrain.after;
        if (event->terrain.team != NONE) {
            change.rounds = (uint8_t)terrain_or_void(scenario->rules, change.terrain)->lasts;
            change.timed = change.rounds > 0;
            change.team = (uint8_t)event->terrain.team;
        }
    }
    tile_changes_set(&shown->changes, change);
}

static void count_clash(Battle *shown) {
    shown->clash_count = (int16_t)min_int(shown->clash_count + 1, INT16_MAX);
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
    case EVENT_PARRIES:
        mind->parries = (uint8_t)event->parries.after;
        break;
    case EVENT_BOSS_ODDS:
        ROUND_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        TRIGGER_EVENTS(KIND_CASE)
        break;
    }
}

static void fire_trigger(const Scenario *scenario, Battle *shown, int trigger) {
    shown->fired |= trigger_bit(trigger);
    if (scenario->triggers[trigger].repeats && shown->watches[trigger].firings < UINT16_MAX) {
        shown->watches[trigger].firings++;
    }
    if (scenario->triggers[trigger].hint && scenario->triggers[trigger].hint[0]) {
        shown->hint = (int8_t)trigger;
    }
}

static void use_fixture(const Fixture *fixture, FixtureState *state, const Piece *piece) {
    state->opened_by = state->open ? state->opened_by : piece->team;
    state->open = fixture->kind != FIXTURE_LEVER || !state->open;
}

static void apply_action(const TriggerAction *action, Battle *shown) {
    if (action->kind == DO_OBJECTIVE) {
        shown->objective = (uint8_t)(action->subject + 1);
    } else if (action->kind == DO_MUSIC) {
        shown->tune = (uint8_t)action->subject;
    }
}

static void apply_for_trigger(const Scenario *scenario, Battle *shown, Piece *piece,
                              const Event *event) {
    switch (event->kind) {
    case EVENT_USE:
        use_fixture(&scenario->fixtures[event->fixture], &shown->fixtures[event->fixture], piece);
        break;
    case EVENT_ACTION:
        apply_action(event_action(scenario, event), shown);
        break;
    case EVENT_COUNTER:
        shown->flags[event->counter.flag] = (int16_t)event->counter.after;
        break;
    case EVENT_TEAM:
        piece->team = (uint8_t)event->team.after;
        squad_give_relics(scenario->rules, &piece->squad, &scenario->relics[piece->team]);
        break;
    case EVENT_POSTURE:
        piece->posture = (uint8_t)event->posture.after;
        break;
    case EVENT_STAR_LOST:
        shown->stars_lost |= (uint8_t)(1U << event->star);
        break;
    case EVENT_LOOP:
        shown->watches[event->trigger].stopped = true;
        break;
    case EVENT_TALK:
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
}

static void apply_to_board(const Scenario *scenario, Battle *shown, Piece *piece,
                           const Event *event) {
    switch (event->kind) {
    case EVENT_TURN:
        shown->turn = (uint8_t)event->turn.team;
        shown->round = (int16_t)event->turn.round;
        break;
    case EVENT_FLAGS:
        piece->flags = (uint16_t)event->flags.after;
        break;
    case EVENT_STEP:
        piece->at = event->tile;
        break;
    case EVENT_CLASH:
    case EVENT_TERCET:
        if (event->kind == EVENT_TERCET ||
            scenario->rules->moves[event->move].target == TARGET_FOE) {
            count_clash(shown);
        }
        break;
    case EVENT_SUMMONED:
        summon(scenario->rules, shown, event);
        break;
    case EVENT_SCORE:
        shown->scores[event->score.team] = (int16_t)event->score.after;
        break;
    case EVENT_AGEING:
        tile_changes_age(&shown->changes, event->turn.team);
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
    case EVENT_TILE_HP:
        change_tile(scenario, shown, event);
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
    case EVENT_ENTRANCE:
    case EVENT_AIM:
    case EVENT_ARC:
        TRIGGER_EVENTS(KIND_CASE)
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        break;
    }
}

void playback_apply(const Scenario *scenario, Battle *shown, const Event *event) {
    /* Unused by the events that concern no piece. */
    Piece *piece = &shown->pieces[max_int(event->piece, 0)];
    if (event_is_of_round(event)) {
        event_apply_to_squad(event, &piece->squad);
        if (event->kind == EVENT_ITEM) {
            squad_gather_traits(scenario->rules, &piece->squad);
        }
    } else if (event_is_of_boss(event)) {
        apply_to_boss(piece, &shown->minds[piece->mind], event);
    } else if (event_is_of_trigger(event)) {
        apply_for_trigger(scenario, shown, piece, event);
    } else {
        apply_to_board(scenario, shown, piece, event);
    }
}
