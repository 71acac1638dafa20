/* Putting heroes in squads and items in hands, where the player has not. */
#include "expedition/inner.h"

/* The smallest, and of equals one that lacks the hero's element. NONE if all are full. */
static int squad_for(const Expedition *run, int hero) {
    const Party *party = &run->party;
    const Rules *rules = run->data->rules;
    int best = NONE;
    int least = 0;
    for (int squad = 0; squad < party->squad_count; squad++) {
        const Lineup *lineup = &party->squads[squad];
        int crowding = SQUAD_SIZE * lineup->count;
        for (int slot = 0; slot < lineup->count; slot++) {
            crowding += hero_fighter(rules, &party->heroes[lineup->heroes[slot]])->elements[0] ==
                        hero_fighter(rules, &party->heroes[hero])->elements[0];
        }
        if (lineup->count < SQUAD_SIZE && (best == NONE || crowding < least)) {
            best = squad;
            least = crowding;
        }
    }
    return best;
}

void arrange_place(Expedition *run, int hero) {
    int squad = squad_for(run, hero);
    if (squad != NONE) {
        party_assign(&run->party, hero, (Post){squad, run->party.squads[squad].count});
    }
}

/* Leads first, since they see the most fighting. */
void arrange_hand_out(Expedition *run, Id item) {
    Party *party = &run->party;
    for (int i = 0; i < SQUAD_SIZE * party->squad_count && party_spare(party, item) > 0; i++) {
        const Lineup *lineup = &party->squads[i % party->squad_count];
        int slot = i / party->squad_count;
        int hero = slot < lineup->count ? lineup->heroes[slot] : NONE;
        if (hero != NONE && run->health[hero] > 0 && expedition_loadout(run, hero)->item == NONE &&
            loadout_can_use_item(run->data->rules, expedition_loadout(run, hero), item)) {
            party_equip(party, run->data->rules, hero, item);
            return;
        }
    }
}

static void bench_all_from(Party *party, int first_squad) {
    for (int hero = 0; hero < party->hero_count; hero++) {
        if (party_post(party, hero).squad >= first_squad) {
            party_assign(party, hero, BENCH);
        }
    }
}

void arrange_for_land(Expedition *run) {
    Party *party = &run->party;
    int before = party->squad_count;
    bench_all_from(party, expedition_land(run)->squad_count);
    party_set_squad_count(party, expedition_land(run)->squad_count);
    for (int hero = 0; party->squad_count > before && hero < party->hero_count; hero++) {
        if (party_post(party, hero).squad == NONE) {
            arrange_place(run, hero);
        }
    }
    for (int i = 0; i < before * (party->squad_count - before); i++) {
        const Lineup *old = &party->squads[i % before];
        int fresh = before + i / before;
        if (old->count > party->squads[fresh].count + 1) {
            party_assign(party, old->heroes[old->count - 1],
                         (Post){fresh, party->squads[fresh].count});
        }
    }
}

/* Of those on the bench who stand; or NONE. */
static int fittest_on_bench(const Expedition *run) {
    enum { BY_LEVEL = 6, BY_TALENT = 8 };
    int best = NONE;
    int most = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        const Loadout *loadout = expedition_loadout(run, hero);
        int fitness =
            run->health[hero] + BY_LEVEL * loadout->level + BY_TALENT * loadout->talents.count;
        if (run->health[hero] > 0 && party_post(&run->party, hero).squad == NONE &&
            fitness > most) {
            best = hero;
            most = fitness;
        }
    }
    return best;
}

void arrange_stand_ins(Expedition *run) {
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        Post post = party_post(&run->party, hero);
        if (run->health[hero] == 0 && post.squad != NONE && fittest_on_bench(run) != NONE) {
            party_assign(&run->party, fittest_on_bench(run), post);
        }
    }
}

void arrange_anew(Expedition *run) {
    Party *party = &run->party;
    bench_all_from(party, 0);
    for (int i = 0; i < SQUAD_SIZE * party->squad_count && fittest_on_bench(run) != NONE; i++) {
        arrange_place(run, fittest_on_bench(run));
    }
    for (int hero = 0; hero < party->hero_count && party->bag_count < BAG_MAX; hero++) {
        if (!expedition_fields(run, hero)) {
            party_equip(party, run->data->rules, hero, NONE);
        }
    }
    /* Backward, since taking an item moves the last one into its place. */
    for (int i = party->bag_count - 1; i >= 0; i--) {
        arrange_hand_out(run, party->bag[i]);
    }
}
