#include "combat/ring.h"

#include "base/text.h"

Ring ring;

void start(const char *side0, const char *side1) {
    const char *texts[2] = {side0, side1};
    Squad squads[2];
    for (int side = 0; side < 2; side++) {
        Loadout loadouts[SQUAD_SIZE];
        int count = sample_loadouts(texts[side], loadouts);
        squads[side] = squad_from_loadouts(sample_rules(), loadouts, count);
    }
    ring.dice = dice_loaded();
    ring.events.count = 0;
    duel_start(&ring.duel, sample_rules(), squads, 0, &ring.dice.dice, &ring.events);
}

/* A lead is taught any move that it lacks, in its last slot. */
static Choice choice_of(int side, const char *text) {
    int slot = 0;
    if (text_to_int(text, &slot)) {
        return (Choice){CHOICE_SWITCH, (uint8_t)slot};
    }
    Id move = sample_id(SECTION_MOVES, text);
    while (slot < MOVE_SLOTS - 1 && lead(side)->moves[slot] != move) {
        slot++;
    }
    lead(side)->moves[slot] = move;
    return (Choice){CHOICE_MOVE, (uint8_t)slot};
}

void play(const char *side0, const char *side1) {
    Choice choices[2] = {choice_of(0, side0), choice_of(1, side1)};
    ck_assert(duel_allows(&ring.duel, 0, choices[0]));
    ck_assert(duel_allows(&ring.duel, 1, choices[1]));
    ring.events.count = 0;
    duel_play_round(&ring.duel, sample_rules(), choices, &ring.dice.dice, &ring.events);
}

void answer(int slot) {
    duel_answer(&ring.duel, sample_rules(), slot, &ring.dice.dice, &ring.events);
}

Member *member(int side, int slot) {
    return &ring.duel.squads[side].members[slot];
}

Member *lead(int side) {
    return member(side, ring.duel.squads[side].lead);
}

Stance *stance(int side) {
    return &ring.duel.squads[side].stance;
}

int moment(EventKind kind, Cause cause, int side) {
    const Event *event = find_event(&ring.events, kind, cause, side);
    ck_assert_msg(event, "side %d had no %s event", side, event_kind_ids[kind]);
    return (int)(event - ring.events.items);
}
