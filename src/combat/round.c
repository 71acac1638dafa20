#include "combat/round.h"

#include <assert.h>

#include "base/hash.h"
#include "combat/damage.h"
#include "combat/move.h"
#include "combat/switch.h"

typedef enum RoundStep {
    STEP_FIRST_ACTION,
    STEP_FIRST_PIVOT,
    STEP_SECOND_ACTION,
    STEP_SECOND_PIVOT,
    STEP_UPKEEP,
    STEP_FIND_FALLEN,
    STEP_REPLACE,
    STEP_DONE,
} RoundStep;

enum { SWITCH_PRIORITY = 100 };

static inline int priority_of(const Fight *fight, int side, Choice choice) {
    if (choice.kind == CHOICE_MOVE) {
        return fight->rules->moves[fight_lead(fight, side)->moves[choice.slot]].priority;
    }
    return choice.kind == CHOICE_SWITCH ? SWITCH_PRIORITY : -SWITCH_PRIORITY;
}

static int first_to_act(const Fight *fight, Choice side0, Choice side1) {
    int lead = priority_of(fight, 1, side1) - priority_of(fight, 0, side0);
    if (lead != 0) {
        return lead > 0;
    }
    if (fight->on_board) {
        return lead_bends(fight->squads[1], BEND_FIRST_STRIKE) ||
               2 * fight_stat(fight, 1, STAT_SPEED) >= 3 * fight_stat(fight, 0, STAT_SPEED);
    }
    return fight_faster(fight, ORDER_OF_ACTIONS);
}

void round_begin(Round *round, const Fight *fight, Choice side0, Choice side1) {
    *round = (Round){.choices = {side0, side1},
                     .first = (uint8_t)first_to_act(fight, side0, side1),
                     .incoming = {NONE, NONE},
                     .winner = NONE};
}

static inline bool is_out(const Fight *fight, int side) {
    return fight->squads[side] && !squad_stands(fight->squads[side]);
}

/* A clash plays on when a squad is out: the other may still have to pivot or replace its lead. */
static inline bool ends_duel(const Fight *fight, const Round *round) {
    return round->winner != NONE && !fight->on_board;
}

/* Sets the winner once a squad is out; if both are, `favoured` wins. Returns ends_duel. */
static inline bool decide(const Fight *fight, Round *round, int favoured) {
    if (round->winner == NONE && (is_out(fight, 0) || is_out(fight, 1))) {
        round->winner = (int8_t)(is_out(fight, !favoured) ? favoured : !favoured);
    }
    return ends_duel(fight, round);
}

static void use_move(const Fight *fight, Round *round, int side) {
    int slot = round->choices[side].slot;
    Action action = {.move = squad_move(fight->rules, fight->squads[side], slot),
                     .slot = slot,
                     .reaction = fight->on_board && side == 1};
    Sequel sequel = {0};
    bool acts_last = side != round->first;
    bool begun = move_begin(fight, side, &action, acts_last);
    if (fight->on_board && begun && move_moves_ground(fight->rules, action.move) &&
        (side == 0 || lead_bends(fight->squads[side], BEND_FULL_REACTION))) {
        round->ground[side] = (uint8_t)(1 + action.move->element);
    }
    bool landed = begun && move_land(fight, side, &action, AFFECTS_BOTH, &sequel);
    if (decide(fight, round, side) || !landed) {
        return;
    }
    if (sequel.drag && squad_reserves(fight->squads[!side])) {
        fight_drag(fight, !side);
        round->choices[!side].kind = CHOICE_NOTHING;
        decide(fight, round, round->first);
    }
    if (sequel.pivot) {
        round->asking[side] = CAUSE_PIVOT;
    }
    if (sequel.push) {
        round->push[side] = (int8_t)sequel.push;
    }
}

static void act(const Fight *fight, Round *round, int side) {
    Choice choice = round->choices[side];
    if (choice.kind == CHOICE_NOTHING || !fight_lead_stands(fight, side)) {
        return;
    }
    if (choice.kind == CHOICE_SWITCH) {
        fight_switch(fight, side, choice.slot, CAUSE_CHOSEN);
        decide(fight, round, round->first);
    } else {
        use_move(fight, round, side);
    }
}

unsigned round_candidates(const Fight *fight, const Round *round, int side) {
    unsigned reserves = squad_reserves(fight->squads[side]);
    if (round->asking[side] == CAUSE_PIVOT) {
        return fight_lead_stands(fight, side) ? reserves & ~fight->barred[side] : 0;
    }
    return round->asking[side] == CAUSE_FALLEN ? reserves : 0;
}

/* Settles who comes in, if the owner has answered or has no choice. False if it must be asked. */
static bool knows_incoming(const Fight *fight, Round *round, int side) {
    if (round->asking[side] == CAUSE_NONE) {
        return true;
    }
    unsigned candidates = round_candidates(fight, round, side);
    if (round->incoming[side] == NONE || !(candidates >> round->incoming[side] & 1)) {
        round->incoming[side] =
            (int8_t)(slots_are_several(candidates) ? NONE : slots_first(candidates));
    }
    if (!candidates) {
        round->asking[side] = CAUSE_NONE;
    }
    return !candidates || round->incoming[side] != NONE;
}

/* Returns false while an answer is missing. */
static bool bring_in(const Fight *fight, Round *round, Cause cause) {
    if (round->asking[0] == CAUSE_NONE && round->asking[1] == CAUSE_NONE) {
        return true;
    }
    bool known = knows_incoming(fight, round, 0);
    if (!knows_incoming(fight, round, 1) || !known) {
        return false;
    }
    int slots[2] = {NONE, NONE};
    for (int side = 0; side < 2; side++) {
        if (round->asking[side] != CAUSE_NONE) {
            slots[side] = (int)round->incoming[side];
            round->asking[side] = CAUSE_NONE;
            round->incoming[side] = NONE;
        }
    }
    fight_switch_both(fight, slots, cause);
    decide(fight, round, round->first);
    return true;
}

static bool has_upkeep(const Fight *fight, int side, Race part) {
    const Member *lead = fight_lead(fight, side);
    if (part == ORDER_OF_HOOKS) {
        return lead->hp > 0 && member_has_hook(lead, HOOK_ROUND_END);
    }
    return part == ORDER_OF_BURN ? lead->status == STATUS_BURN
                                 : lead->status == STATUS_POISON || lead->status == STATUS_TOXIC;
}

static void do_upkeep(const Fight *fight, int side, Race part) {
    const Member *lead = fight_lead(fight, side);
    Stance *stance = fight_stance(fight, side);
    if (!has_upkeep(fight, side, part)) {
        return;
    }
    if (part == ORDER_OF_HOOKS) {
        hooks_run(fight, side, HOOK_ROUND_END, NULL);
    } else if (lead->status == STATUS_BURN) {
        fight_change_hp(fight, side, -member_share(lead, (Share){1, 16}), CAUSE_BURN);
    } else if (lead->status == STATUS_POISON) {
        fight_change_hp(fight, side, -member_share(lead, (Share){1, 8}), CAUSE_POISON);
    } else {
        stance->toxic_count = (uint8_t)min_int(stance->toxic_count + 1, TOXIC_COUNT_MAX);
        fight_change_hp(fight, side, -stance->toxic_count * member_share(lead, (Share){1, 16}),
                        CAUSE_POISON);
    }
}

void round_upkeep(const Fight *fight, int side) {
    for (Race part = ORDER_OF_HOOKS; part <= ORDER_OF_BURN; part++) {
        do_upkeep(fight, side, part);
    }
}

static void upkeep_of_duel(const Fight *fight, Round *round) {
    const Member *leads[2] = {fight_lead(fight, 0), fight_lead(fight, 1)};
    bool any = leads[0]->status | leads[1]->status | member_has_hook(leads[0], HOOK_ROUND_END) |
               member_has_hook(leads[1], HOOK_ROUND_END);
    for (Race part = ORDER_OF_HOOKS; any && part <= ORDER_OF_BURN; part++) {
        bool due[2] = {has_upkeep(fight, 0, part), has_upkeep(fight, 1, part)};
        int first = due[0] && due[1] ? fight_faster(fight, part) : due[1];
        for (int i = 0; i < due[0] + due[1]; i++) {
            do_upkeep(fight, first ^ i, part);
            if (decide(fight, round, first ^ i)) {
                return;
            }
        }
    }
    for (int side = 0; side < 2; side++) {
        const Stance *stance = fight_stance(fight, side);
        if (stance->guard_streak > 0) {
            fight_set_guard(fight, side, false, stance->guarding ? stance->guard_streak : 0);
        }
    }
}

static bool find_fallen(const Fight *fight, Round *round) {
    if ((fight_lead_stands(fight, 0) && fight_lead_stands(fight, 1)) ||
        decide(fight, round, round->first)) {
        return false;
    }
    bool found = false;
    for (int side = 0; side < 2; side++) {
        const Squad *squad = fight->squads[side];
        if (squad && !squad_lead_stands(squad) && squad_reserves(squad)) {
            round->asking[side] = CAUSE_FALLEN;
            found = true;
        }
    }
    return found;
}

/* Returns false if it has to stop: for an answer, or because the duel is won. */
static inline bool play_turn(const Fight *fight, Round *round, int side, RoundStep action) {
    if (round->step == action) {
        act(fight, round, side);
        round->step++;
    }
    if (round->step == action + 1) {
        if (round->asking[side] != CAUSE_NONE && !ends_duel(fight, round) &&
            !bring_in(fight, round, CAUSE_PIVOT)) {
            return false;
        }
        round->step++;
    }
    return !ends_duel(fight, round);
}

static bool play_end(const Fight *fight, Round *round) {
    if (round->step == STEP_UPKEEP && !fight->on_board) {
        upkeep_of_duel(fight, round);
    }
    /* This repeats if a newcomer's hooks knock out the other lead. */
    while (!ends_duel(fight, round) && (round->step == STEP_REPLACE || find_fallen(fight, round))) {
        round->step = STEP_REPLACE;
        if (!bring_in(fight, round, CAUSE_FALLEN)) {
            return false;
        }
        round->step = STEP_FIND_FALLEN;
    }
    return true;
}

bool round_play(const Fight *fight, Round *round) {
    bool over =
        (play_turn(fight, round, round->first, STEP_FIRST_ACTION) &&
         play_turn(fight, round, !round->first, STEP_SECOND_ACTION) && play_end(fight, round)) ||
        ends_duel(fight, round);
    if (over) {
        round->step = STEP_DONE;
    }
    return over;
}

Round round_of_replacements(void) {
    return (Round){.step = STEP_FIND_FALLEN, .incoming = {NONE, NONE}, .winner = NONE};
}

int round_asked(const Round *round) {
    for (int side = 0; round->step != STEP_DONE && side < 2; side++) {
        if (round->asking[side] != CAUSE_NONE && round->incoming[side] == NONE) {
            return side;
        }
    }
    return NONE;
}

void round_answer(Round *round, int side, int slot) {
    assert(in_range(slot, 0, SQUAD_SIZE - 1));
    round->incoming[side] = (int8_t)slot;
}

uint64_t round_hash(uint64_t hash, const Round *round) {
    for (int side = 0; side < 2; side++) {
        hash = HASH_FIELDS(hash, round->choices[side].kind, round->choices[side].slot,
                           round->asking[side], round->incoming[side]);
    }
    hash = round->ground[0] ? HASH_FIELDS(hash, round->ground[0]) : hash;
    if (round->ground[1] || round->push[1]) {
        hash = HASH_FIELDS(hash, round->ground[1], round->push[1]);
    }
    return HASH_FIELDS(hash, round->step, round->first, round->push[0], round->winner);
}

bool round_is_valid(const Fight *fight, const Round *round) {
    /* A round is only ever stored while it waits for an answer. */
    bool pivots = round->step == STEP_FIRST_PIVOT || round->step == STEP_SECOND_PIVOT;
    bool valid =
        (pivots || round->step == STEP_REPLACE) && round->first < 2 && round_asked(round) != NONE;
    for (int side = 0; valid && side < 2; side++) {
        valid =
            round->ground[side] <= fight->rules->counts[SECTION_ELEMENTS] &&
            in_range(round->push[side], -RANGE_MAX, RANGE_MAX) &&
            in_range(round->incoming[side], NONE, SQUAD_SIZE - 1) &&
            (round->asking[side] == CAUSE_NONE ||
             (fight->squads[side] && round->asking[side] == (pivots ? CAUSE_PIVOT : CAUSE_FALLEN)));
    }
    if (!valid || round->step != STEP_FIRST_PIVOT) {
        return valid;
    }
    int second = !round->first;
    Choice choice = round->choices[second];
    return round->asking[second] == CAUSE_NONE &&
           (choice.kind == CHOICE_NOTHING ||
            (choice.kind == CHOICE_MOVE && choice.slot < MOVE_SLOTS && fight->squads[second] &&
             squad_move(fight->rules, fight->squads[second], choice.slot)));
}
