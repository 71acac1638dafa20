/* The traits that bear on a member: its ability, its item, its talents and its team's relics. */
#pragma once

#include "combat/fight.h"

/* An entry in the rules. Its `id` is NONE for a missing ability or item. */
typedef struct TraitName {
    Section section;
    Id id;
} TraitName;

enum { FIRST_TALENT = 2 }; /* among a member's traits, after its ability and its item */

static inline int member_trait_count(const Member *member, const Relics *relics) {
    return FIRST_TALENT + member->talents.count + relics->count;
}

/* They are numbered in the order in which they act. */
TraitName member_trait(const Member *member, const Relics *relics, int index);

static inline const Trait *trait_of(const Rules *rules, TraitName name) {
    return rules_trait(rules, name.section, name.id);
}

/* The EVENT_TRAIT that credits a trait with what follows, and the trait that such an event names.
 */
Event trait_event(TraitName name);
TraitName event_trait(const Event *event);

/* All the bends of one kind that a member has, added up. */
typedef struct BendTotal {
    int count;
    int by;
    int hp;          /* their shares of the full HP of `whose` */
    TraitName first; /* if there is any */
} BendTotal;

/* `terrain` is NONE but for the kinds that name one. `whose` may be null. */
BendTotal bend_total(const Rules *rules, const Squad *squad, int slot, BendKind kind, Id terrain,
                     const Member *whose);

/* The `by` of the lead's bends of that kind. */
static inline int lead_bend_by(const Rules *rules, const Squad *squad, BendKind kind) {
    return lead_bends(squad, kind) ? bend_total(rules, squad, squad->lead, kind, NONE, NULL).by : 0;
}

/* The HP that the shares of the lead's bends of that kind come to, for `whose` HP is changed. */
static inline int lead_bend_hp(const Rules *rules, const Squad *squad, BendKind kind,
                               const Member *whose) {
    return lead_bends(squad, kind) ? bend_total(rules, squad, squad->lead, kind, NONE, whose).hp
                                   : 0;
}

/* Whether one of the lead's bends of that kind names the terrain. */
static inline bool lead_bends_terrain(const Rules *rules, const Squad *squad, BendKind kind,
                                      Id terrain) {
    return lead_bends(squad, kind) &&
           bend_total(rules, squad, squad->lead, kind, terrain, NULL).count > 0;
}

/* Logs that the trait of the member in `slot` does what follows. */
void fight_credit(const Fight *fight, int side, int slot, TraitName name);
/* Likewise for the trait that has the bend: the lead's, or else a standing reserve's. */
void fight_credit_bend(const Fight *fight, int side, BendKind kind);

/* Notes a moment for the board to play, if the side's lead has a use for it. */
static inline void fight_note(const Fight *fight, int side, TraitMoment moment) {
    if (fight->on_board && fight_lead(fight, side)->moments >> moment & 1) {
        Squad *squad = fight->squads[side];
        squad->notes |= 1U << (squad->lead * NOTES_PER_MEMBER + (int)moment);
        squad->noted_other =
            fight->squads[!side] ? (uint8_t)(1 + fight->pieces[!side]) : squad->noted_other;
    }
}

/* Whether the fighter could make use of a relic, by its `knack` and its `element`. */
bool loadout_suits(const Rules *rules, const Loadout *loadout, const Trait *relic);
