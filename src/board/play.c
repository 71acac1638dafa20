#include "board/play.h"

#include "base/hash.h"
#include "board/playback.h"

static bool uses_other(EventKind kind) {
    return kind == EVENT_COLLISION || kind == EVENT_CLASH || kind == EVENT_CLASH_END ||
           kind == EVENT_BOSS_STATE || kind == EVENT_STAGGER || kind == EVENT_VOLLEY;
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
