/* Triggers are checked once a command and all its consequences are over. */
#include "board/play.h"

/* A fallen squad counts, so that one great blow cannot skip the trigger. */
static bool is_hurt(const Squad *squad) {
    int hp = 0;
    int full = 0;
    for (int slot = 0; slot < squad->count; slot++) {
        hp += squad->members[slot].hp;
        full += squad->members[slot].stats[STAT_HP];
    }
    return 2 * hp <= full;
}

static bool piece_sets_off(const Battle *battle, int index, const Trigger *trigger) {
    const Piece *piece = &battle->pieces[index];
    bool is_watched = trigger->placement == NONE ? piece->team == trigger->team
                                                 : piece->placement == trigger->placement;
    switch (trigger->kind) {
    case TRIGGER_ENTERED:
        return is_watched && piece_is_present(piece) &&
               area_overlaps(trigger->area, piece_area(piece));
    case TRIGGER_OUT:
        return piece->placement == trigger->placement && piece->presence == PRESENCE_OUT;
    case TRIGGER_HURT:
        return piece->placement == trigger->placement && is_hurt(&piece->squad);
    case TRIGGER_MOVED:
        return is_watched && piece->flags & PIECE_MOVED;
    case TRIGGER_SWITCHED:
        return is_watched && piece->flags & PIECE_SWITCHED;
    case TRIGGER_ATTACKED:
        return is_watched && battle->stage == STAGE_AFTERMATH && battle->clash.pieces[0] == index &&
               piece->clashed;
    case TRIGGER_ROUND:
        break;
    }
    return false;
}

static bool is_due(const Battle *battle, const Trigger *trigger) {
    if (trigger->kind == TRIGGER_ROUND) {
        return battle->round >= trigger->round && battle->turn == trigger->team;
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_sets_off(battle, i, trigger)) {
            return true;
        }
    }
    return false;
}

static void fire(const Play *play, int index) {
    const Scenario *scenario = play->scenario;
    const Trigger *trigger = &scenario->triggers[index];
    /* Its lines come last, so that they can speak of what the player sees. */
    for (int i = 0; i < area_tile_count(trigger->changed); i++) {
        ground_change(play, area_tile(trigger->changed, i), trigger->terrain, CAUSE_NONE);
    }
    arrival_move_aside(play, trigger->changed);
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].trigger == index) {
            arrival_bring_on(play, i);
        }
    }
    PLAY_DO(play, EVENT_TRIGGER, .piece = NONE, .trigger = index);
}

void triggers_fire(const Play *play) {
    const Scenario *scenario = play->scenario;
    /* All are judged before any fires: an arrival may take the index of a piece that is out. */
    for (bool again = true; again;) {
        uint64_t due = 0;
        for (int i = 0; i < scenario->trigger_count; i++) {
            if (!(play->battle->fired >> i & 1) && is_due(play->battle, &scenario->triggers[i])) {
                due |= UINT64_C(1) << i;
            }
        }
        again = due != 0;
        for (int i = 0; due; i++, due >>= 1) {
            if (due & 1) {
                fire(play, i);
            }
        }
    }
}
