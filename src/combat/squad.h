/* Members and squads: flat values that are copied freely. */
#pragma once

#include "combat/rules.h"

enum {
    RANK_MAX = 6,
    TOXIC_COUNT_MAX = 15,
    GUARD_STREAK_MAX = 6,
    CONFUSION_LEAST = 2,
    CONFUSION_MOST = 5,
    METER_FULL = (1 << SQUAD_SIZE) - 1,
    TALENTS_MAX = 6,
    RELICS_MAX = 32,
    WOUND_FELLS = 100,
    NOTES_PER_MEMBER = NOTED_MOMENT_COUNT,
};

/* In these two lists no id comes twice, and all zeros is empty. */
typedef struct Talents {
    Id ids[TALENTS_MAX];
    uint8_t count;
} Talents;

typedef struct Relics {
    uint8_t ids[RELICS_MAX];
    uint8_t count;
} Relics;

/* A fighter as a map or a player sets it up. */
typedef struct Loadout {
    Id fighter;
    int16_t level;
    Id moves[MOVE_SLOTS]; /* NONE for an empty slot */
    Id ability;
    Id item;
    Talents talents;
    int16_t wound; /* the percentage of its full HP that it lacks as the battle begins */
} Loadout;

/* A fighter in a squad. All of this lasts through a switch. */
typedef struct Member {
    int16_t hp;
    int16_t stats[STAT_COUNT]; /* STAT_HP is its full HP */
    Id fighter;                /* among the bosses if `boss`; NONE in a duel script */
    Id elements[ELEMENT_SLOTS];
    Id moves[MOVE_SLOTS];
    Id ability;
    Id item;
    Talents talents;
    /* What its traits and its team's relics have among them, a bit for each, cached for speed. */
    uint16_t hooks;
    uint32_t bends;
    uint16_t moments;
    uint8_t scaled_stats;
    uint8_t used[MOVE_SLOTS]; /* of moves with limited uses */
    uint8_t level;
    uint8_t status;
    bool boss;
} Member;

_Static_assert(BEND_COUNT <= 32 && MOMENT_COUNT <= 16 && HOOK_COUNT <= 16, "a bit for each");

/* What only the lead has; a switch clears all of it. */
typedef struct Stance {
    Id elements[ELEMENT_SLOTS];
    int8_t ranks[RANKED_STATS];
    uint8_t confusion;
    uint8_t toxic_count;
    uint8_t guard_streak;
    int8_t locked_slot; /* the only move that may be chosen, or NONE */
    bool guarding;
    bool fought; /* since it came in */
    bool staggered;
    /* 1 + the slot that it took over from by choice or by a pivot, until the board has played its
     * entrance; otherwise 0. */
    uint8_t relieved;
} Stance;

typedef struct Squad {
    Member members[SQUAD_SIZE];
    Stance stance;
    uint8_t count;
    uint8_t lead;
    uint8_t meter; /* a bit for each member that has landed a blow since the last tercet */
    /* The noted moments that the board has yet to play: NOTES_PER_MEMBER bits for each member. */
    uint32_t notes;
    uint8_t noted_other; /* 1 + the piece that was the other party to the latest of them, or 0 */
    Relics relics;       /* its team's, so that a squad is all that the combat engine needs */
} Squad;

bool talents_have(const Talents *talents, Id talent);
bool relics_have(const Relics *relics, Id relic);
/* Both do nothing if it is there already, and return false if there is no room for it. */
bool talents_add(Talents *talents, Id talent);
bool relics_add(Relics *relics, Id relic);

/* With its own ability and item, and the last four moves that it has learned by that level. */
Loadout loadout_default(const Rules *rules, Id fighter, int level);
int stat_at_level(const Fighter *fighter, Stat stat, int level);

Member member_from_loadout(const Rules *rules, const Loadout *loadout);
Member member_from_boss(const Rules *rules, Id boss, int level);
/* Leaves it short of a percentage of its full HP, but standing unless that is WOUND_FELLS. */
void member_wound(Member *member, int percent);
/* To be called after setting its traits by hand; the second once it is in a squad. */
void member_gather_traits(const Rules *rules, Member *member);
void squad_gather_traits(const Rules *rules, Squad *squad);
void squad_give_relics(const Rules *rules, Squad *squad, const Relics *relics);
/* Not for the members of a duel script, which have no Fighter. */
const Fighter *member_fighter(const Rules *rules, const Member *member);
enum { BOSS_SHARE_DIVISOR = 4 };

/* A share of its full HP, at least 1; a quarter as much for a boss. */
int member_share(const Member *member, Share share);

/* The first member that stands leads. */
Squad squad_make(const Member *members, int count);
Squad squad_from_loadouts(const Rules *rules, const Loadout *loadouts, int count);
/* Changes the lead and clears the stance, with no hooks or events; fight_switch has those. */
void squad_set_lead(Squad *squad, int slot);

/* The squad as it would be with that member in front. */
static inline Squad squad_led_by(const Squad *squad, int slot) {
    Squad led = *squad;
    if (slot != squad->lead) {
        squad_set_lead(&led, slot);
    }
    return led;
}

static inline const Member *squad_lead(const Squad *squad) {
    return &squad->members[squad->lead];
}

static inline bool squad_lead_stands(const Squad *squad) {
    return squad_lead(squad)->hp > 0;
}

/* A bit for the slot of each standing reserve. */
static inline unsigned squad_reserves(const Squad *squad) {
    unsigned standing = 0;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        standing |= (unsigned)(squad->members[slot].hp > 0) << slot;
    }
    return standing & ((1U << squad->count) - 1) & ~(1U << squad->lead);
}

static inline bool squad_stands(const Squad *squad) {
    return squad_lead_stands(squad) || squad_reserves(squad);
}

static inline bool member_bends(const Member *member, BendKind kind) {
    return member->bends >> kind & 1;
}

static inline bool lead_bends(const Squad *squad, BendKind kind) {
    return member_bends(squad_lead(squad), kind);
}

/* For the bends that hold whoever leads: whether any standing member has it. */
static inline bool squad_bends(const Squad *squad, BendKind kind) {
    bool bends = false;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        bends |= member_bends(&squad->members[slot], kind) & (squad->members[slot].hp > 0);
    }
    return bends;
}

/* How many standing members must land a blow for a tercet. */
static inline int squad_tercet_needs(const Squad *squad) {
    return SQUAD_SIZE - squad_bends(squad, BEND_DUET);
}

/* Whether enough of its members stand for it to come to a tercet. */
static inline bool squad_can_fill_meter(const Squad *squad) {
    unsigned standing = squad_reserves(squad) | 1U << squad->lead;
    return squad_lead_stands(squad) &&
           (standing == METER_FULL || (squad_reserves(squad) && squad_bends(squad, BEND_DUET)));
}

/* How many more blows its tercet would need with this `meter`. It must be able to fill it. */
int squad_blows_wanted(const Squad *squad, unsigned meter);

static inline bool squad_meter_is_full(const Squad *squad, unsigned meter) {
    return meter != 0 && squad_can_fill_meter(squad) && squad_blows_wanted(squad, meter) == 0;
}

/* The move in that slot, as the member's bends make it; or null. */
static inline const Move *member_move(const Rules *rules, const Member *member, int slot) {
    Id move = member->moves[slot];
    return move == NONE ? NULL : &rules->bent_moves[member->bends % MOVE_TABLES][move];
}

static inline const Move *squad_move(const Rules *rules, const Squad *squad, int slot) {
    return member_move(rules, squad_lead(squad), slot);
}

static inline bool squad_move_is_locked_out(const Squad *squad, int slot) {
    return (squad->stance.locked_slot != NONE) & (squad->stance.locked_slot != slot);
}

/* Its next guard holds one time in this many. */
static inline int guard_one_in(const Stance *stance) {
    static const int powers_of_three[GUARD_STREAK_MAX + 1] = {1, 3, 9, 27, 81, 243, 729};
    return powers_of_three[stance->guard_streak];
}

static inline bool slots_are_several(unsigned slots) {
    return slots & (slots - 1);
}

/* The lowest slot in a set of them, or NONE. */
static inline int slots_first(unsigned slots) {
    return slots ? lowest_bit(slots) : NONE;
}

/* Folds its fields, rather than its bytes, into `hash`. */
uint64_t squad_hash(uint64_t hash, const Squad *squad);
/* Whether a squad read from a file is one that the engine can safely play. */
bool squad_is_valid(const Rules *rules, const Squad *squad);
