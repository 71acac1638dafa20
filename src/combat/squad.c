#include "combat/squad.h"

#include <assert.h>

#include "base/bits.h"
#include "base/hash.h"
#include "combat/trait.h"

bool talents_have(const Talents *talents, Id talent) {
    for (int i = 0; i < talents->count; i++) {
        if (talents->ids[i] == talent) {
            return true;
        }
    }
    return false;
}

bool talents_add(Talents *talents, Id talent) {
    if (talents->count < TALENTS_MAX && !talents_have(talents, talent)) {
        talents->ids[talents->count++] = talent;
    }
    return talents_have(talents, talent);
}

bool relics_have(const Relics *relics, Id relic) {
    for (int i = 0; i < relics->count; i++) {
        if (relics->ids[i] == relic) {
            return true;
        }
    }
    return false;
}

bool relics_add(Relics *relics, Id relic) {
    if (relics->count < RELICS_MAX && !relics_have(relics, relic)) {
        relics->ids[relics->count++] = (uint8_t)relic;
    }
    return relics_have(relics, relic);
}

Loadout loadout_default(const Rules *rules, Id fighter, int level) {
    const Fighter *kind = &rules->fighters[fighter];
    Loadout loadout = {
        fighter, (int16_t)level, {NONE, NONE, NONE, NONE}, kind->ability, .item = kind->item};
    /* It knows its first move whatever its level. */
    int known = min_int(1, kind->move_count);
    while (known < kind->move_count && kind->moves[known].level <= level) {
        known++;
    }
    int first = max_int(0, known - MOVE_SLOTS);
    for (int i = first; i < known; i++) {
        loadout.moves[i - first] = kind->moves[i].move;
    }
    return loadout;
}

int stat_at_level(const Fighter *fighter, Stat stat, int level) {
    return 2 * fighter->base_stats[stat] * level / 100 + (stat == STAT_HP ? level + 10 : 5);
}

static Member member_make(const Rules *rules, const Fighter *kind, const Loadout *loadout) {
    Member member = {.fighter = loadout->fighter,
                     .level = (uint8_t)loadout->level,
                     .elements = {kind->elements[0], kind->elements[1]},
                     .ability = loadout->ability,
                     .item = loadout->item,
                     .talents = loadout->talents};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        member.stats[stat] = (int16_t)stat_at_level(kind, stat, loadout->level);
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        member.moves[slot] = loadout->moves[slot];
    }
    member_wound(&member, loadout->wound);
    member_gather_traits(rules, &member);
    return member;
}

Member member_from_loadout(const Rules *rules, const Loadout *loadout) {
    return member_make(rules, &rules->fighters[loadout->fighter], loadout);
}

Member member_from_boss(const Rules *rules, Id boss, int level) {
    const Fighter *body = &rules->bosses[boss].body;
    Loadout loadout = {
        boss, (int16_t)level, {NONE, NONE, NONE, NONE}, body->ability, .item = body->item};
    Member member = member_make(rules, body, &loadout);
    member.boss = true;
    return member;
}

void member_wound(Member *member, int percent) {
    int left = (member->stats[STAT_HP] * (WOUND_FELLS - percent) + WOUND_FELLS / 2) / WOUND_FELLS;
    member->hp = (int16_t)max_int(percent < WOUND_FELLS, left);
}

static void gather_traits(const Rules *rules, const Relics *relics, Member *member) {
    member->hooks = member->moments = member->scaled_stats = 0;
    member->bends = 0;
    for (int i = 0; i < member_trait_count(member, relics); i++) {
        const Trait *trait = trait_of(rules, member_trait(member, relics, i));
        member->hooks |= (uint16_t)trait->hooks;
        member->moments |= (uint16_t)trait->moments;
        member->scaled_stats |= (uint8_t)trait->scaled_stats;
        member->bends |= trait->bend_kinds;
    }
}

void member_gather_traits(const Rules *rules, Member *member) {
    gather_traits(rules, &(Relics){0}, member);
}

void squad_gather_traits(const Rules *rules, Squad *squad) {
    for (int slot = 0; slot < squad->count; slot++) {
        gather_traits(rules, &squad->relics, &squad->members[slot]);
    }
}

void squad_give_relics(const Rules *rules, Squad *squad, const Relics *relics) {
    squad->relics = *relics;
    squad_gather_traits(rules, squad);
}

const Fighter *member_fighter(const Rules *rules, const Member *member) {
    assert(member->fighter != NONE);
    return member->boss ? &rules->bosses[member->fighter].body : &rules->fighters[member->fighter];
}

int member_share(const Member *member, Share share) {
    int amount = member->stats[STAT_HP] * share.numerator / share.denominator;
    return max_int(1, member->boss ? amount / BOSS_SHARE_DIVISOR : amount);
}

Squad squad_make(const Member *members, int count) {
    assert(count >= 1 && count <= SQUAD_SIZE);
    Squad squad = {.count = (uint8_t)count};
    for (int slot = 0; slot < count; slot++) {
        squad.members[slot] = members[slot];
    }
    squad_set_lead(&squad, members[0].hp > 0 ? 0 : max_int(0, slots_first(squad_reserves(&squad))));
    return squad;
}

Squad squad_from_loadouts(const Rules *rules, const Loadout *loadouts, int count) {
    Member members[SQUAD_SIZE];
    for (int slot = 0; slot < count; slot++) {
        members[slot] = member_from_loadout(rules, &loadouts[slot]);
    }
    return squad_make(members, count);
}

void squad_set_lead(Squad *squad, int slot) {
    const Id *elements = squad->members[slot].elements;
    squad->lead = (uint8_t)slot;
    squad->stance = (Stance){.elements = {elements[0], elements[1]}, .locked_slot = NONE};
}

int squad_blows_wanted(const Squad *squad, unsigned meter) {
    unsigned standing = squad_reserves(squad) | 1U << squad->lead;
    return max_int(0, squad_tercet_needs(squad) - count_bits(meter & standing));
}

static uint64_t member_hash(uint64_t hash, const Member *member) {
    hash = HASH_FIELDS(hash, member->hp, member->fighter, member->elements[0], member->elements[1],
                       member->ability, member->item, member->level, member->status, member->boss);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        hash = HASH_FIELDS(hash, member->stats[stat]);
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        hash = HASH_FIELDS(hash, member->moves[slot], member->used[slot]);
    }
    for (int i = 0; i < member->talents.count; i++) {
        hash = HASH_FIELDS(hash, member->talents.ids[i]);
    }
    return hash;
}

uint64_t squad_hash(uint64_t hash, const Squad *squad) {
    const Stance *stance = &squad->stance;
    for (int slot = 0; slot < squad->count; slot++) {
        hash = member_hash(hash, &squad->members[slot]);
    }
    for (Stat stat = 0; stat < RANKED_STATS; stat++) {
        hash = HASH_FIELDS(hash, stance->ranks[stat]);
    }
    /* Left out while unused, so that replays by rules that lack these still match. */
    if (squad->meter || stance->relieved) {
        hash = HASH_FIELDS(hash, squad->meter, stance->relieved);
    }
    hash = squad->notes ? HASH_FIELDS(hash, (int)squad->notes, squad->noted_other) : hash;
    for (int i = 0; i < squad->relics.count; i++) {
        hash = HASH_FIELDS(hash, squad->relics.ids[i]);
    }
    return HASH_FIELDS(hash, squad->count, squad->lead, stance->elements[0], stance->elements[1],
                       stance->confusion, stance->toxic_count, stance->guard_streak,
                       stance->locked_slot, stance->guarding, stance->fought, stance->staggered);
}

static bool is_id_or_none(const Rules *rules, Section section, Id id) {
    return in_range(id, NONE, rules->counts[section] - 1);
}

static bool elements_are_valid(const Rules *rules, const Id elements[ELEMENT_SLOTS]) {
    return elements[0] != NONE && is_id_or_none(rules, SECTION_ELEMENTS, elements[0]) &&
           is_id_or_none(rules, SECTION_ELEMENTS, elements[1]);
}

static bool member_is_valid(const Rules *rules, const Member *member) {
    bool valid =
        member->fighter != NONE &&
        is_id_or_none(rules, member->boss ? SECTION_BOSSES : SECTION_FIGHTERS, member->fighter) &&
        elements_are_valid(rules, member->elements) &&
        is_id_or_none(rules, SECTION_ABILITIES, member->ability) &&
        is_id_or_none(rules, SECTION_ITEMS, member->item) &&
        in_range(member->hp, 0, member->stats[STAT_HP]) && in_range(member->level, 1, LEVEL_MAX) &&
        member->status < STATUS_COUNT;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        valid = valid && member->stats[stat] > 0;
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        valid = valid && is_id_or_none(rules, SECTION_MOVES, member->moves[slot]);
    }
    return valid;
}

bool squad_is_valid(const Rules *rules, const Squad *squad) {
    const Stance *stance = &squad->stance;
    bool valid = in_range(squad->count, 1, SQUAD_SIZE) && squad->lead < squad->count &&
                 elements_are_valid(rules, stance->elements) &&
                 stance->toxic_count <= TOXIC_COUNT_MAX && squad->meter <= METER_FULL &&
                 stance->relieved <= squad->count && stance->guard_streak <= GUARD_STREAK_MAX &&
                 squad->notes >> squad->count * NOTES_PER_MEMBER == 0 &&
                 in_range(stance->locked_slot, NONE, MOVE_SLOTS - 1);
    for (int slot = 0; valid && slot < squad->count; slot++) {
        valid = member_is_valid(rules, &squad->members[slot]);
    }
    for (Stat stat = 0; stat < RANKED_STATS; stat++) {
        valid = valid && in_range(stance->ranks[stat], -RANK_MAX, RANK_MAX);
    }
    return valid && (stance->locked_slot == NONE || squad_move(rules, squad, stance->locked_slot));
}
