#include "combat/trait.h"

static const struct {
    Section section;
    Cause cause;
} credits[] = {{SECTION_ABILITIES, CAUSE_ABILITY},
               {SECTION_ITEMS, CAUSE_ITEM},
               {SECTION_TALENTS, CAUSE_TALENT},
               {SECTION_RELICS, CAUSE_RELIC}};

TraitName member_trait(const Member *member, const Relics *relics, int index) {
    int talent = index - FIRST_TALENT;
    if (talent < 0) {
        return index == 0 ? (TraitName){SECTION_ABILITIES, member->ability}
                          : (TraitName){SECTION_ITEMS, member->item};
    }
    return talent < member->talents.count
               ? (TraitName){SECTION_TALENTS, member->talents.ids[talent]}
               : (TraitName){SECTION_RELICS, relics->ids[talent - member->talents.count]};
}

Event trait_event(TraitName name) {
    Event event = {.kind = EVENT_TRAIT, .trait = name.id};
    for (int i = 0; i < COUNT_OF(credits); i++) {
        event.cause = credits[i].section == name.section ? credits[i].cause : event.cause;
    }
    return event;
}

TraitName event_trait(const Event *event) {
    for (int i = 0; i < COUNT_OF(credits); i++) {
        if (credits[i].cause == event->cause) {
            return (TraitName){credits[i].section, (Id)event->trait};
        }
    }
    return (TraitName){SECTION_ABILITIES, NONE};
}

BendTotal bend_total(const Rules *rules, const Squad *squad, int slot, BendKind kind, Id terrain,
                     const Member *whose) {
    const Member *member = &squad->members[slot];
    BendTotal total = {0};
    for (int i = 0; i < member_trait_count(member, &squad->relics); i++) {
        TraitName name = member_trait(member, &squad->relics, i);
        const Trait *trait = trait_of(rules, name);
        for (int j = 0; j < trait->bend_count; j++) {
            const Bend *bend = &trait->bends[j];
            if (bend->kind == kind && bend->terrain == terrain) {
                total.first = total.count++ == 0 ? name : total.first;
                total.by += bend->by;
                total.hp +=
                    whose && bend->share.numerator > 0 ? member_share(whose, bend->share) : 0;
            }
        }
    }
    return total;
}

void fight_credit(const Fight *fight, int side, int slot, TraitName name) {
    if (fight->events) {
        fight_tell(fight, side, trait_event(name));
        fight->events->items[fight->events->count - 1].slot = slot;
    }
}

void fight_credit_bend(const Fight *fight, int side, BendKind kind) {
    const Squad *squad = fight->squads[side];
    for (int i = 0; fight->events && i < squad->count; i++) {
        int slot = (squad->lead + i) % squad->count;
        BendTotal total = bend_total(fight->rules, squad, slot, kind, NONE, NULL);
        if (total.count > 0 && squad->members[slot].hp > 0) {
            fight_credit(fight, side, slot, total.first);
            return;
        }
    }
}

static bool effect_shows(const Effect *effect, Knack knack) {
    return (knack == KNACK_PUSH && effect->kind == EFFECT_PUSH) ||
           (knack == KNACK_STATUS && effect->kind == EFFECT_STATUS) ||
           (knack == KNACK_RANKS && effect->kind == EFFECT_RANK && effect->by > 0);
}

static bool has_effect(const Move *move, Knack knack) {
    bool shows = false;
    for (int i = 0; i < move->effect_count; i++) {
        shows |= effect_shows(&move->effects[i], knack);
    }
    return shows;
}

static bool shows_knack(const Move *move, Knack knack) {
    switch (knack) {
    case KNACK_NONE:
        break;
    case KNACK_RANGED:
        return move->range > 1 && move->power > 0;
    case KNACK_CONTACT:
        return move->contact;
    case KNACK_PUSH:
    case KNACK_STATUS:
    case KNACK_RANKS:
        return has_effect(move, knack);
    }
    return true;
}

static bool move_suits(const Move *move, const Trait *relic) {
    return shows_knack(move, relic->knack) &&
           (relic->element == NONE || (relic->element == move->element && move->power > 0));
}

static bool board_effects_show(BoardEffects effects, Knack knack) {
    bool shows = false;
    for (int i = 0; i < effects.count; i++) {
        const BoardEffect *effect = &effects.items[i];
        shows |= effect->kind == BOARD_LEAD ? effect_shows(&effect->on_lead, knack)
                                            : effect->kind == BOARD_PUSH && knack == KNACK_PUSH;
    }
    return shows;
}

bool loadout_suits(const Rules *rules, const Loadout *loadout, const Trait *relic) {
    Id entrance = rules->fighters[loadout->fighter].entrance;
    bool suits = relic->element == NONE && entrance != NONE &&
                 board_effects_show(rules->entrances[entrance].effects, relic->knack);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        suits |=
            loadout->moves[slot] != NONE && move_suits(&rules->moves[loadout->moves[slot]], relic);
    }
    return suits;
}
