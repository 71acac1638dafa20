#include "board/play.h"

#include "base/hash.h"
#include "board/playback.h"

static bool uses_other(EventKind kind) {
    return kind == EVENT_COLLISION || kind == EVENT_CLASH || kind == EVENT_CLASH_END ||
           kind == EVENT_BOSS_STATE || kind == EVENT_STAGGER || kind == EVENT_VOLLEY ||
           kind == EVENT_SUMMONED || kind == EVENT_TALK;
}

static bool scope_contains(Scope scope, Tile tile) {
    for (int i = 0; i < scope.count; i++) {
        if (zone_contains(scope.zones[i], tile)) {
            return true;
        }
    }
    return false;
}

bool scope_next(Scope scope, int *cursor, Tile *tile) {
    int skipped = 0;
    for (int i = 0; i < scope.count; i++) {
        Area bounds = zone_bounds(scope.zones[i]);
        while (*cursor - skipped < area_tile_count(bounds)) {
            *tile = area_tile(bounds, (*cursor)++ - skipped);
            if (zone_contains(scope.zones[i], *tile) &&
                !scope_contains((Scope){scope.zones, i}, *tile)) {
                return true;
            }
        }
        skipped += area_tile_count(bounds);
    }
    return false;
}

PieceSet scope_pieces(const Battle *battle, Scope scope) {
    PieceSet pieces = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        for (int zone = 0; piece_is_present(&battle->pieces[i]) && zone < scope.count; zone++) {
            pieces |=
                zone_touches(scope.zones[zone], piece_area(&battle->pieces[i])) ? piece_bit(i) : 0;
        }
    }
    return pieces;
}

void play_do(const Play *play, Event event) {
    playback_apply(play->scenario, play->battle, &event);
    if (play->events) {
        event.slot = event.piece == NONE ? 0 : play->battle->pieces[event.piece].squad.lead;
        event.other = uses_other(event.kind) ? event.other : NONE;
        event_log_add(play->events, event);
    }
}

void play_add_flags(const Play *play, int piece, int flags) {
    int before = play->battle->pieces[piece].flags;
    PLAY_DO(play, EVENT_FLAGS, .piece = piece, .flags = {before, before | flags});
}

void play_clear_flags(const Play *play, int piece, int flags) {
    int before = play->battle->pieces[piece].flags;
    if (before & flags) {
        PLAY_DO(play, EVENT_FLAGS, .piece = piece, .flags = {before, before & ~flags});
    }
}

void play_credit_bend(const Play *play, int piece, BendKind kind) {
    if (play->events) {
        Fight fight = play_fight(play, piece, NONE);
        fight_credit_bend(&fight, 0, kind);
    }
}

void play_hurt(const Play *play, int piece, Share share, Cause cause) {
    Fight fight = play_fight(play, piece, NONE);
    fight_change_hp(&fight, 0, -member_share(fight_lead(&fight, 0), share), cause);
}

uint64_t battle_occasion(const Battle *battle, int piece, int other) {
    return hash_mix(0, (uint64_t)battle->round << 24 | (uint64_t)battle->turn << 16 |
                           (uint64_t)piece << 8 | (uint8_t)other);
}

static unsigned barred_slots(const Play *play, const Piece *piece) {
    unsigned barred = 0;
    for (unsigned left = squad_reserves(&piece->squad); left; left &= left - 1) {
        int slot = slots_first(left);
        barred |= (unsigned)!piece_can_stand(play->scenario, play->battle, piece, slot) << slot;
    }
    return barred;
}

Fight play_fight(const Play *play, int piece, int other) {
    Fight fight = {.rules = play->scenario->rules,
                   .dice = play->dice,
                   .events = play->events,
                   .occasion = battle_occasion(play->battle, piece, other),
                   .pieces = {piece, other},
                   .on_board = true};
    for (int side = 0; side < 2 && fight.pieces[side] != NONE; side++) {
        Piece *one = &play->battle->pieces[fight.pieces[side]];
        fight.squads[side] = &one->squad;
        fight.cover[side] = piece_cover(play->scenario, play->battle, one);
        fight.barred[side] = barred_slots(play, one);
    }
    return fight;
}

Fight play_fight_alone(const Play *play, int piece) {
    return play_fight(play, piece, piece_adjacent_foe(play->battle, piece));
}
