#include "campaign/sickbay.h"

void sickbay_admit(Party *party, int hero) {
    int squad = party_post(party, hero).squad;
    if (squad != NONE && party->usual[squad].count == 0) {
        party->usual[squad] = party->squads[squad];
    }
    party_assign(party, hero, BENCH);
    party->heroes[hero].laid_up = true;
}

/* A full squad that lacks one of its usual members has somebody else. */
static void make_room(Party *party, int squad) {
    const Lineup *lineup = &party->squads[squad];
    for (int slot = SQUAD_SIZE - 1; slot >= 0 && lineup->count == SQUAD_SIZE; slot--) {
        if (lineup_slot(&party->usual[squad], lineup->heroes[slot]) == NONE) {
            party_assign(party, lineup->heroes[slot], BENCH);
        }
    }
}

static void take_place(Party *party, int hero, Post post) {
    make_room(party, post.squad);
    int last = party->squads[post.squad].count;
    for (int slot = last; slot >= min_int(post.slot, last); slot--) {
        party_assign(party, hero, (Post){post.squad, slot});
    }
}

void sickbay_discharge(Party *party, int hero) {
    for (int squad = 0; squad < CAMP_SQUADS_MAX && party->heroes[hero].laid_up; squad++) {
        int slot = lineup_slot(&party->usual[squad], hero);
        if (slot != NONE) {
            party->heroes[hero].laid_up = false;
            take_place(party, hero, (Post){squad, slot});
        }
    }
    party->heroes[hero].laid_up = false;
}

/* Squad by squad from the lead back, so that each has its old order again. */
void sickbay_discharge_all(Party *party) {
    for (int squad = 0; squad < CAMP_SQUADS_MAX; squad++) {
        for (int slot = 0; slot < party->usual[squad].count; slot++) {
            sickbay_discharge(party, party->usual[squad].heroes[slot]);
        }
        party->usual[squad] = (Lineup){0};
    }
    for (int hero = 0; hero < party->hero_count; hero++) {
        party->heroes[hero].laid_up = false;
    }
}
