#include "combat/effect.h"

enum { CONFUSION_FACES = CONFUSION_MOST - CONFUSION_LEAST + 1, HOOKS_OF_MEMBER = 2 * EFFECTS_MAX };

static bool is_hurt(const Member *member) {
    return 2 * member->hp <= member->stats[STAT_HP];
}

bool condition_holds(const Fight *fight, int side, Condition condition, const Move *move) {
    const Member *self = fight_lead(fight, side);
    const Member *foe = fight->squads[!side] ? fight_lead(fight, !side) : NULL;
    switch (condition) {
    case CONDITION_HURT:
        return is_hurt(self);
    case CONDITION_UNHURT:
        return self->hp == self->stats[STAT_HP];
    case CONDITION_AFFLICTED:
        return self->status != STATUS_NONE;
    case CONDITION_FOE_HURT:
        return foe && is_hurt(foe);
    case CONDITION_FOE_AFFLICTED:
        return foe && foe->status != STATUS_NONE;
    case CONDITION_IN_COVER:
        return fight->cover[side] > 0;
    case CONDITION_PHYSICAL:
        return move && move->kind == MOVE_PHYSICAL;
    case CONDITION_MAGIC:
        return move && move->kind == MOVE_MAGIC;
    case CONDITION_CONTACT:
        return move && move->contact;
    case CONDITION_FOE_UNHURT:
        return foe && foe->hp == foe->stats[STAT_HP];
    case CONDITION_ALONE:
        return !squad_reserves(fight->squads[side]);
    case CONDITION_UNMARKED:
        return !(fight->squads[side]->meter >> fight->squads[side]->lead & 1) &&
               squad_can_fill_meter(fight->squads[side]);
    case CONDITION_ALWAYS:
        break;
    }
    return true;
}

bool effect_applies(const Fight *fight, int side, const Effect *effect, const Move *move) {
    return (effect->element == NONE || (move && move->element == effect->element)) &&
           (effect->condition == CONDITION_ALWAYS ||
            condition_holds(fight, side, effect->condition, move));
}

bool effect_happens(const Fight *fight, int side, const Effect *effect, const Move *move,
                    int index) {
    return fight_lead_stands(fight, side ^ effect->on_other) &&
           effect_applies(fight, side, effect, move) &&
           fight_chance(fight, (Roll){.purpose = ROLL_EFFECT,
                                      .side = side,
                                      .index = index,
                                      .faces = 100,
                                      .below = effect->chance});
}

/* Rounded half up, and at least 1 if any damage was dealt. */
static int share_of_dealt(Share share, int dealt) {
    int amount = (2 * dealt * share.numerator + share.denominator) / (2 * share.denominator);
    return dealt > 0 ? max_int(1, amount) : 0;
}

static bool can_catch(const Fight *fight, int side, Status status) {
    const Member *lead = fight_lead(fight, side);
    const Id *elements = fight_stance(fight, side)->elements;
    for (int i = 0; i < ELEMENT_SLOTS && elements[i] != NONE; i++) {
        if (fight->rules->elements[elements[i]].immune >> status & 1) {
            return false;
        }
    }
    return lead->status == STATUS_NONE && !member_bends(lead, BEND_HALE) &&
           !(lead->boss && status == STATUS_PARALYSIS);
}

static void confuse(const Fight *fight, int user, int side) {
    if (fight_stance(fight, side)->confusion == 0 && !fight_lead(fight, side)->boss) {
        Roll roll = {.purpose = ROLL_CONFUSION, .side = user, .faces = CONFUSION_FACES};
        fight_set_confusion(fight, side, CONFUSION_LEAST + fight_roll(fight, roll));
    }
}

static void lock_move(const Fight *fight, int side, const Action *action) {
    Stance *stance = fight_stance(fight, side);
    if (action->slot != NONE && !action->reaction && stance->locked_slot == NONE) {
        stance->locked_slot = (int8_t)action->slot;
        FIGHT_TELL(fight, side, .kind = EVENT_LOCK,
                   .lock = {fight_lead(fight, side)->moves[action->slot], action->slot});
    }
}

static void take_element(const Fight *fight, int side, const Move *move) {
    Id *elements = fight_stance(fight, side)->elements;
    if (move && (elements[0] != move->element || elements[1] != NONE)) {
        elements[0] = move->element;
        elements[1] = NONE;
        FIGHT_TELL(fight, side, .kind = EVENT_ELEMENT, .element = move->element);
    }
}

static void set_item(const Fight *fight, int side, Id item) {
    Member *lead = fight_lead(fight, side);
    FIGHT_TELL(fight, side, .kind = EVENT_ITEM, .item = {lead->item, item});
    lead->item = item;
    squad_gather_traits(fight->rules, fight->squads[side]);
}

static void steal(const Fight *fight, int thief) {
    Id item = fight_lead(fight, !thief)->item;
    if (item != NONE && fight_lead(fight, thief)->item == NONE) {
        set_item(fight, !thief, NONE);
        set_item(fight, thief, item);
    }
}

void effect_apply(const Fight *fight, int side, const Effect *effect, const Action *action) {
    int whom = side ^ effect->on_other;
    switch (effect->kind) {
    case EFFECT_HEAL:
    case EFFECT_HURT: {
        int amount = member_share(fight_lead(fight, whom), effect->share);
        fight_change_hp(fight, whom, effect->kind == EFFECT_HEAL ? amount : -amount, CAUSE_EFFECT);
        break;
    }
    case EFFECT_DRAIN:
        fight_change_hp(fight, side, share_of_dealt(effect->share, action->dealt), CAUSE_DRAIN);
        break;
    case EFFECT_RECOIL:
        fight_change_hp(fight, side, -share_of_dealt(effect->share, action->dealt), CAUSE_RECOIL);
        break;
    case EFFECT_RANK:
        fight_change_rank(fight, whom, effect->stat, effect->by, CAUSE_EFFECT);
        break;
    case EFFECT_STATUS:
        if (can_catch(fight, whom, effect->status)) {
            fight_set_status(fight, whom, effect->status);
        }
        break;
    case EFFECT_CURE:
        fight_set_status(fight, whom, STATUS_NONE);
        break;
    case EFFECT_CONFUSE:
        confuse(fight, side, whom);
        break;
    case EFFECT_GUARD:
        fight_set_guard(fight, whom, true, fight_stance(fight, whom)->guard_streak + 1);
        break;
    case EFFECT_LOCK_MOVE:
        lock_move(fight, side, action);
        break;
    case EFFECT_TAKE_MOVE_ELEMENT:
        take_element(fight, whom, action->move);
        break;
    case EFFECT_STEAL:
        steal(fight, side);
        break;
    case EFFECT_SCALE:
    case EFFECT_STRIDE:
    case EFFECT_ENDURE:
    case EFFECT_SWITCH:
    case EFFECT_PUSH:
        break;
    }
}

/* On the board, a lead that has not fought is not healed by switching out. */
static bool is_idle_healing(const Fight *fight, int side, const Effect *effect) {
    return fight->on_board && effect->hook == HOOK_SWITCH_OUT && effect->kind == EFFECT_HEAL &&
           !fight_stance(fight, side)->fought;
}

HookWalk hook_walk_onward(HookWalk walk) {
    const Member *lead = squad_lead(walk.squad);
    const Relics *relics = &walk.squad->relics;
    int count = member_trait_count(lead, relics);
    while (!walk.left && walk.first_trait + 2 < count) {
        walk.first_trait += 2;
        const Trait *first = trait_of(walk.rules, member_trait(lead, relics, walk.first_trait));
        hook_walk_take(&walk, first,
                       walk.first_trait + 1 < count
                           ? trait_of(walk.rules, member_trait(lead, relics, walk.first_trait + 1))
                           : trait_or_none(NULL, NONE));
    }
    return walk;
}

/* Logs the trait before its effect, and takes that back if the effect did nothing. */
static void apply_and_credit(const Fight *fight, int side, const Effect *effect,
                             const Action *action, int trait) {
    const Squad *squad = fight->squads[side];
    if (fight->events) {
        fight_credit(fight, side, squad->lead,
                     member_trait(squad_lead(squad), &squad->relics, trait));
    }
    int told = fight->events ? fight->events->count : 0;
    effect_apply(fight, side, effect, action);
    if (fight->events && fight->events->count == told && effect->kind != EFFECT_ENDURE) {
        fight->events->count--;
    }
}

/* `place` is the trait's among those of the lead. Returns whether any of its effects happened. */
static inline bool run_trait(const Fight *fight, int side, Hook hook, const Action *action,
                             const Trait *trait, int place) {
    bool happened = false;
    for (unsigned left = trait->effects_on[hook]; left; left &= left - 1) {
        const Effect *effect = &trait->effects[lowest_bit(left)];
        /* Only an ability and an item roll dice, so the others need no index of their own. */
        int index = (int)hook * HOOKS_OF_MEMBER + (1 + place) * EFFECTS_MAX + lowest_bit(left) + 1;
        if (!is_idle_healing(fight, side, effect) &&
            effect_happens(fight, side, effect, action->move, index)) {
            apply_and_credit(fight, side, effect, action, place);
            happened = true;
        }
    }
    return happened;
}

bool hooks_run(const Fight *fight, int side, Hook hook, const Action *action) {
    static const Action no_action = {.slot = NONE};
    action = action ? action : &no_action;
    const Member *lead = fight_lead(fight, side);
    const Relics *relics = &fight->squads[side]->relics;
    const Trait *ability = trait_or_none(fight->rules->abilities, lead->ability);
    const Trait *item = trait_or_none(fight->rules->items, lead->item);
    bool happened = run_trait(fight, side, hook, action, ability, 0);
    happened |= run_trait(fight, side, hook, action, item, 1);
    for (int i = FIRST_TALENT; i < member_trait_count(lead, relics); i++) {
        const Trait *perk = trait_of(fight->rules, member_trait(lead, relics, i));
        happened |= run_trait(fight, side, hook, action, perk, i);
    }
    return happened;
}
