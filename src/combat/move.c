#include "combat/move.h"

#include "combat/damage.h"

enum { SELF_HIT_PERCENT = 33, PARALYSED_ONE_IN = 4 };

static bool fail(const Fight *fight, int side, Cause cause) {
    FIGHT_TELL(fight, side, .kind = EVENT_FAILED, .cause = cause);
    return false;
}

/* The HP that the lead loses to a hit. One that endures keeps 1 HP. */
static int damage_taken(const Fight *fight, int side, int damage, const Move *move) {
    const Member *lead = fight_lead(fight, side);
    if (damage < lead->hp) {
        return damage;
    }
    if (lead->hp == lead->stats[STAT_HP] &&
        hooks_fire(fight, side, HOOK_LETHAL_HIT, &(Action){.move = move, .slot = NONE})) {
        FIGHT_TELL(fight, side, .kind = EVENT_ENDURED);
        return lead->hp - 1;
    }
    return lead->hp;
}

static bool hits_itself(const Fight *fight, int side) {
    const Stance *stance = fight_stance(fight, side);
    if (stance->confusion == 0) {
        return false;
    }
    fight_set_confusion(fight, side, stance->confusion - 1);
    Roll roll = {.purpose = ROLL_SELF_HIT, .side = side, .faces = 100, .below = SELF_HIT_PERCENT};
    if (stance->confusion == 0 || !fight_chance(fight, roll)) {
        return false;
    }
    int damage = damage_taken(fight, side, damage_of_confusion(fight, side), NULL);
    fight_change_hp(fight, side, -damage, CAUSE_CONFUSION);
    return true;
}

static bool is_paralysed(const Fight *fight, int side) {
    return fight_lead(fight, side)->status == STATUS_PARALYSIS &&
           fight_chance(fight, (Roll){.purpose = ROLL_PARALYSIS,
                                      .side = side,
                                      .faces = PARALYSED_ONE_IN,
                                      .below = 1});
}

void move_spend_use(const Fight *fight, int side, int slot) {
    if (fight->on_board && squad_move(fight->rules, fight->squads[side], slot)->uses > 0) {
        uint8_t *used = &fight_lead(fight, side)->used[slot];
        FIGHT_TELL(fight, side, .kind = EVENT_USED, .uses = {slot, *used, *used + 1});
        (*used)++;
    }
}

bool move_begin(const Fight *fight, int side, const Action *action, bool acts_last) {
    const Move *move = action->move;
    if (hits_itself(fight, side)) {
        return false;
    }
    if (is_paralysed(fight, side)) {
        return fail(fight, side, CAUSE_PARALYSED);
    }
    FIGHT_TELL(fight, side, .kind = EVENT_MOVE, .move = move->index,
               .cause = action->reaction ? CAUSE_REACTION : CAUSE_NONE,
               .other = move->target == TARGET_SELF ? NONE : 0);
    move_spend_use(fight, side, action->slot);
    hooks_fire(fight, side, HOOK_MOVE_CHOSEN, action);
    if (move->target == TARGET_FOE && fight->squads[!side] && !fight_lead_stands(fight, !side)) {
        return fail(fight, side, CAUSE_NO_TARGET);
    }
    if (move_has(move, EFFECT_GUARD) && (acts_last || !fight_guard_holds(fight, side))) {
        return fail(fight, side, CAUSE_GUARD_BROKE);
    }
    hooks_fire(fight, side, HOOK_BEFORE_MOVE, action);
    return fight_lead_stands(fight, side);
}

bool move_is_guarded(const Fight *fight, int side) {
    const Stance *foe = fight_stance(fight, !side);
    if (!foe->guarding) {
        return false;
    }
    fail(fight, side, CAUSE_GUARDED);
    fight_note(fight, !side, MOMENT_BLOCKED);
    /* On the board a guard stops one blow, not a round of them. */
    if (lead_bends(fight->squads[!side], BEND_LONG_GUARD)) {
        fight_credit_bend(fight, !side, BEND_LONG_GUARD);
    } else {
        fight_set_guard(fight, !side, !fight->on_board, foe->guard_streak);
    }
    return true;
}

static bool reaches_foe(const Fight *fight, int side, const Move *move) {
    fight_stance(fight, side)->fought = fight_stance(fight, !side)->fought = true;
    if (fight_stance(fight, !side)->guarding && !move->pierce && move_is_guarded(fight, side)) {
        return false;
    }
    if (move->power > 0 && fight_effectiveness(fight, side, move) == NO_EFFECT) {
        return fail(fight, side, CAUSE_IMMUNE);
    }
    Roll roll = {.purpose = ROLL_HIT, .side = side, .faces = 100, .below = move->accuracy};
    return fight_chance(fight, roll) || fail(fight, side, CAUSE_MISSED);
}

static int deal_damage(const Fight *fight, int side, const Move *move) {
    Blow blow = damage_of_move(fight, side, move);
    int hp = fight_lead(fight, !side)->hp;
    int dealt = damage_taken(fight, !side, blow.damage, move);
    FIGHT_TELL(fight, !side, .kind = EVENT_HP, .cause = CAUSE_BLOW,
               .hp = {hp, hp - dealt, move->index, blow.effectiveness, blow.critical});
    fight_lose_hp(fight, !side, dealt);
    return dealt;
}

static bool comes_late(const Effect *effect) {
    return effect->kind == EFFECT_RECOIL || effect->kind == EFFECT_SWITCH ||
           effect->kind == EFFECT_PUSH;
}

static bool concerns(const Effect *effect, Affected affected) {
    return affected & (effect->on_other ? AFFECTS_OTHER : AFFECTS_USER);
}

void move_apply_effects(const Fight *fight, int side, const Action *action, Affected affected) {
    for (int i = 0; i < action->move->effect_count; i++) {
        Effect effect = action->move->effects[i];
        /* A duel has no neighbours, so help goes to the user. */
        effect.on_other &= fight->on_board || action->move->target != TARGET_ALLY;
        if (!comes_late(&effect) && concerns(&effect, affected) &&
            effect_happens(fight, side, &effect, action->move, i)) {
            effect_apply(fight, side, &effect, action);
        }
    }
}

static bool is_kept_in_reaction(const Fight *fight, int side, const Effect *effect) {
    return effect->kind == EFFECT_RECOIL ||
           (effect->kind == EFFECT_PUSH && lead_bends(fight->squads[side], BEND_FULL_REACTION));
}

static void apply_late_effects(const Fight *fight, int side, const Action *action,
                               Affected affected, Sequel *sequel) {
    for (int i = 0; i < action->move->effect_count; i++) {
        const Effect *effect = &action->move->effects[i];
        if (!comes_late(effect) || !concerns(effect, affected) ||
            (action->reaction && !is_kept_in_reaction(fight, side, effect)) ||
            !effect_happens(fight, side, effect, action->move, i)) {
            continue;
        }
        if (effect->kind == EFFECT_RECOIL) {
            effect_apply(fight, side, effect, action);
        } else if (effect->kind == EFFECT_PUSH) {
            sequel->push = effect->by;
        } else {
            *(effect->on_other ? &sequel->drag : &sequel->pivot) = true;
        }
    }
}

static void note_blow(const Fight *fight, int side) {
    fight_fill_meter(fight, side);
    fight_note(fight, side, MOMENT_STRUCK);
    if (fight_lead_stands(fight, !side)) {
        fight_note(fight, !side, MOMENT_HURT);
    } else {
        fight_note(fight, side, MOMENT_FELLED);
    }
}

bool move_land(const Fight *fight, int side, Action *action, Affected affected, Sequel *sequel) {
    const Move *move = action->move;
    if (move->target == TARGET_FOE && !reaches_foe(fight, side, move)) {
        return false;
    }
    action->dealt = move->power > 0 ? deal_damage(fight, side, move) : 0;
    if (fight->on_board && action->dealt > 0) {
        note_blow(fight, side);
    }
    move_apply_effects(fight, side, action, affected);
    if (member_has_hook(fight_lead(fight, side), HOOK_LANDED) && action->dealt > 0) {
        hooks_run(fight, side, HOOK_LANDED, action);
    }
    if (move->contact && action->dealt > 0) {
        hooks_fire(fight, !side, HOOK_TOUCHED, &(Action){.move = move, .slot = NONE});
    }
    apply_late_effects(fight, side, action, affected, sequel);
    return true;
}
