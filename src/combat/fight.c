#include "combat/fight.h"

#include "combat/trait.h"

void fight_tell(const Fight *fight, int side, Event event) {
    event.piece = fight->pieces[side];
    event.slot = fight->squads[side]->lead;
    if (event.other != NONE) {
        event.other = fight->pieces[!side];
    }
    event_log_add(fight->events, event);
}

void fight_lose_hp(const Fight *fight, int side, int amount) {
    Member *lead = fight_lead(fight, side);
    lead->hp = (int16_t)(lead->hp - amount);
    if (lead->hp == 0) {
        lead->status = STATUS_NONE;
        FIGHT_TELL(fight, side, .kind = EVENT_FELL);
        fight_note(fight, side, MOMENT_FELL);
    }
}

void fight_change_hp(const Fight *fight, int side, int by, Cause cause) {
    const Member *lead = fight_lead(fight, side);
    int after = clamp_int(lead->hp + by, 0, lead->stats[STAT_HP]);
    if (lead->hp > 0 && after != lead->hp) {
        FIGHT_TELL(fight, side, .kind = EVENT_HP, .cause = cause,
                   .hp = {.before = lead->hp, .after = after});
        fight_lose_hp(fight, side, lead->hp - after);
    }
}

void fight_change_rank(const Fight *fight, int side, Stat stat, int by, Cause cause) {
    int8_t *rank = &fight_stance(fight, side)->ranks[stat];
    int after = clamp_int(*rank + by, -RANK_MAX, RANK_MAX);
    if (after != *rank) {
        FIGHT_TELL(fight, side, .kind = EVENT_RANK, .cause = cause,
                   .rank = {(int)stat, *rank, after});
        *rank = (int8_t)after;
    }
}

void fight_set_status(const Fight *fight, int side, Status status) {
    Member *lead = fight_lead(fight, side);
    if (lead->status != status) {
        FIGHT_TELL(fight, side, .kind = EVENT_STATUS, .status = {lead->status, (int)status});
        lead->status = (uint8_t)status;
        fight_stance(fight, side)->toxic_count = 0;
    }
}

void fight_set_confusion(const Fight *fight, int side, int counter) {
    Stance *stance = fight_stance(fight, side);
    FIGHT_TELL(fight, side, .kind = EVENT_CONFUSION, .confusion = {stance->confusion, counter});
    stance->confusion = (uint8_t)counter;
}

void fight_set_guard(const Fight *fight, int side, bool guarding, int streak) {
    Stance *stance = fight_stance(fight, side);
    streak = min_int(streak, GUARD_STREAK_MAX);
    if (stance->guarding != guarding || stance->guard_streak != streak) {
        FIGHT_TELL(fight, side, .kind = EVENT_GUARD, .guard = {stance->guarding, guarding, streak});
        stance->guarding = guarding;
        stance->guard_streak = (uint8_t)streak;
    }
}

void fight_set_meter(const Fight *fight, int side, unsigned meter) {
    Squad *squad = fight->squads[side];
    if (squad->meter != meter) {
        FIGHT_TELL(fight, side, .kind = EVENT_METER, .meter = {squad->meter, (int)meter});
        squad->meter = (uint8_t)meter;
    }
}

void fight_fill_meter(const Fight *fight, int side) {
    const Squad *squad = fight->squads[side];
    if (fight->rules->has_tercets && squad_can_fill_meter(squad)) {
        fight_set_meter(fight, side, squad->meter | 1U << squad->lead);
    }
}

bool fight_guard_holds(const Fight *fight, int side) {
    return fight_chance(fight, (Roll){.purpose = ROLL_GUARD,
                                      .side = side,
                                      .faces = guard_one_in(fight_stance(fight, side)),
                                      .below = 1});
}
