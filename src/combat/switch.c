#include "combat/switch.h"

#include <assert.h>

#include "combat/damage.h"
#include "combat/effect.h"

/* The lead that has just come in takes over the raised ranks of the member in `slot`. */
static void take_baton(const Fight *fight, int side, int slot, const Stance *former) {
    bool is_credited = false;
    for (Stat stat = 0; stat < RANKED_STATS; stat++) {
        if (former->ranks[stat] > 0 && !is_credited) {
            fight_credit(
                fight, side, slot,
                bend_total(fight->rules, fight->squads[side], slot, BEND_BATON, NONE, NULL).first);
            is_credited = true;
        }
        fight_change_rank(fight, side, stat, max_int(0, former->ranks[stat]), CAUSE_EFFECT);
    }
}

static void change_lead(const Fight *fight, int side, int slot, Cause cause) {
    Squad *squad = fight->squads[side];
    assert(squad_reserves(squad) >> slot & 1);
    if (squad_lead_stands(squad)) {
        hooks_fire(fight, side, HOOK_SWITCH_OUT, NULL);
    }
    FIGHT_TELL(fight, side, .kind = EVENT_SWITCH, .cause = cause, .lead = {squad->lead, slot});
    int before = squad->lead;
    if (!fight->on_board || (cause != CAUSE_CHOSEN && cause != CAUSE_PIVOT)) {
        squad_set_lead(squad, slot);
        return;
    }
    Stance former = squad->stance;
    squad_set_lead(squad, slot);
    if (fight->rules->has_entrances) {
        squad->stance.relieved = (uint8_t)(1 + before);
    }
    if (member_bends(&squad->members[before], BEND_BATON)) {
        take_baton(fight, side, before, &former);
    }
}

void fight_switch(const Fight *fight, int side, int slot, Cause cause) {
    change_lead(fight, side, slot, cause);
    hooks_fire(fight, side, HOOK_SWITCH_IN, NULL);
}

void fight_switch_both(const Fight *fight, const int slots[2], Cause cause) {
    if (slots[0] == NONE || slots[1] == NONE) {
        int side = slots[0] == NONE;
        if (slots[side] != NONE) {
            fight_switch(fight, side, slots[side], cause);
        }
        return;
    }
    change_lead(fight, 0, slots[0], cause);
    change_lead(fight, 1, slots[1], cause);
    fight_greet(fight);
}

void fight_drag(const Fight *fight, int side) {
    unsigned reserves = squad_reserves(fight->squads[side]);
    if (slots_are_several(reserves) &&
        fight_roll(fight, (Roll){.purpose = ROLL_DRAG, .side = !side, .faces = 2})) {
        reserves &= reserves - 1;
    }
    if (reserves) {
        fight_switch(fight, side, slots_first(reserves), CAUSE_DRAGGED);
    }
}

void fight_greet(const Fight *fight) {
    bool contested = member_has_hook(fight_lead(fight, 0), HOOK_SWITCH_IN) &&
                     member_has_hook(fight_lead(fight, 1), HOOK_SWITCH_IN);
    int first = contested ? fight_faster(fight, ORDER_OF_ARRIVAL) : 0;
    hooks_fire(fight, first, HOOK_SWITCH_IN, NULL);
    if (fight_lead_stands(fight, !first)) {
        hooks_fire(fight, !first, HOOK_SWITCH_IN, NULL);
    }
}
