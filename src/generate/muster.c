#include "generate/muster.h"

#include "base/memory.h"

static void shuffle(Muster *muster, Random *random) {
    for (int i = muster->count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        Id fighter = muster->fighters[i];
        muster->fighters[i] = muster->fighters[other];
        muster->fighters[other] = fighter;
    }
    muster->next = 0;
}

static void gather(Muster *muster, bool of_minions) {
    for (int id = 0; id < muster->rules->counts[SECTION_FIGHTERS]; id++) {
        const Fighter *fighter = &muster->rules->fighters[id];
        /* A minion that cannot walk belongs to the one map that is built around it. */
        if (fighter->minion == of_minions && (!of_minions || fighter->move_points > 0)) {
            muster->fighters[muster->count++] = (Id)id;
        }
    }
}

Muster muster_make(const Rules *rules, bool of_minions, Random *random) {
    Muster muster = {rules, memory_alloc((size_t)rules->counts[SECTION_FIGHTERS] + 1, sizeof(Id)),
                     0, 0};
    gather(&muster, of_minions);
    if (muster.count == 0) {
        gather(&muster, false);
    }
    shuffle(&muster, random);
    return muster;
}

void muster_free(Muster *muster) {
    free(muster->fighters);
}

static bool has_member(const Placement *squad, Id fighter) {
    for (int slot = 0; slot < squad->member_count; slot++) {
        if (squad->members[slot].fighter == fighter) {
            return true;
        }
    }
    return false;
}

void muster_enlist(Muster *muster, Placement *squad, int level, Random *random) {
    /* Twice round sees everyone, whatever the shuffle between does. */
    for (int tries = 0; tries < 2 * muster->count; tries++) {
        if (muster->next == muster->count) {
            shuffle(muster, random);
        }
        Id fighter = muster->fighters[muster->next++];
        if (!has_member(squad, fighter)) {
            squad->members[squad->member_count++] = loadout_default(muster->rules, fighter, level);
            return;
        }
    }
}

Placement placement_of_boss(Id boss, int level) {
    Loadout body = {NONE, (int16_t)level, {NONE, NONE, NONE, NONE}, .ability = NONE, .item = NONE};
    return (Placement){"",
                       .team = TEAM_ENEMY,
                       .boss = boss,
                       .members = {body},
                       .member_count = 1,
                       .trigger = NONE};
}

int placement_strength(const Rules *rules, const Placement *squad) {
    int strength = 0;
    for (int slot = 0; slot < squad->member_count; slot++) {
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            strength += placement_fighter(rules, squad, slot)->base_stats[stat];
        }
    }
    return strength;
}
