#include "campaign/party.h"

#include <assert.h>

int party_find(const Party *party, Id fighter) {
    for (int hero = 0; hero < party->hero_count; hero++) {
        if (party->heroes[hero].loadout.fighter == fighter) {
            return hero;
        }
    }
    return NONE;
}

void party_enlist(Party *party, const Loadout *loadout) {
    if (party->hero_count < ROSTER_MAX && party_find(party, loadout->fighter) == NONE) {
        Hero *hero = &party->heroes[party->hero_count++];
        *hero = (Hero){.loadout = *loadout};
        hero->loadout.wound = 0;
    }
}

void party_recruit(Party *party, const Rules *rules, Id fighter, int level) {
    Loadout loadout = loadout_default(rules, fighter, level);
    party_enlist(party, &loadout);
}

int lineup_slot(const Lineup *lineup, int hero) {
    for (int slot = 0; slot < lineup->count; slot++) {
        if (lineup->heroes[slot] == hero) {
            return slot;
        }
    }
    return NONE;
}

Post party_post(const Party *party, int hero) {
    for (int squad = 0; squad < CAMP_SQUADS_MAX; squad++) {
        int slot = lineup_slot(&party->squads[squad], hero);
        if (slot != NONE) {
            return (Post){squad, slot};
        }
    }
    return BENCH;
}

bool party_marches(const Party *party, int hero) {
    return in_range(party_post(party, hero).squad, 0, party->squad_count - 1);
}

static void vacate(Party *party, Post post) {
    Lineup *lineup = &party->squads[post.squad];
    lineup->count--;
    for (int slot = post.slot; slot < lineup->count; slot++) {
        lineup->heroes[slot] = lineup->heroes[slot + 1];
    }
    lineup->heroes[lineup->count] = 0;
}

void party_assign(Party *party, int hero, Post post) {
    assert(hero >= 0 && hero < party->hero_count);
    assert(post.squad < CAMP_SQUADS_MAX && post.slot < SQUAD_SIZE);
    assert(post.squad == NONE || !party->heroes[hero].laid_up);
    Post old = party_post(party, hero);
    Lineup *lineup = post.squad == NONE ? NULL : &party->squads[post.squad];
    if (lineup && post.slot < lineup->count) {
        if (old.squad != NONE) {
            party->squads[old.squad].heroes[old.slot] = lineup->heroes[post.slot];
        }
        lineup->heroes[post.slot] = hero;
        return;
    }
    if (old.squad != NONE) {
        vacate(party, old);
    }
    if (lineup) {
        lineup->heroes[lineup->count++] = hero;
    }
}

void party_set_squad_count(Party *party, int count) {
    assert(count >= 0 && count <= CAMP_SQUADS_MAX);
    party->squad_count = count;
}

int party_squads_formed(const Party *party) {
    int count = CAMP_SQUADS_MAX;
    while (count > party->squad_count && party->squads[count - 1].count == 0) {
        count--;
    }
    return count;
}

static void swap_lineups(Lineup *lineups, int first, int second) {
    Lineup kept = lineups[first];
    lineups[first] = lineups[second];
    lineups[second] = kept;
}

void party_swap_squads(Party *party, int squad, int other) {
    swap_lineups(party->squads, squad, other);
    swap_lineups(party->usual, squad, other);
}

const char *party_march_refusal(const Party *party) {
    for (int squad = 0; squad < party->squad_count; squad++) {
        if (party->squads[squad].count == 0) {
            return N_("Every squad needs at least one fighter.");
        }
    }
    return NULL;
}

int party_spare(const Party *party, Id item) {
    int count = 0;
    for (int i = 0; i < party->bag_count; i++) {
        count += party->bag[i] == item;
    }
    return count;
}

void party_add_gold(Party *party, int gold) {
    party->gold = min_int(party->gold + min_int(gold, GOLD_MAX), GOLD_MAX);
}

int item_resale_price(const Rules *rules, Id item) {
    return rules->items[item].price / 2;
}

void party_add_item(Party *party, const Rules *rules, Id item) {
    if (party->bag_count < BAG_MAX) {
        party->bag[party->bag_count++] = item;
    } else {
        party_add_gold(party, item_resale_price(rules, item));
    }
}

void party_discard(Party *party, Id item) {
    int at = 0;
    while (at < party->bag_count && party->bag[at] != item) {
        at++;
    }
    assert(at < party->bag_count);
    party->bag[at] = party->bag[--party->bag_count];
    party->bag[party->bag_count] = 0;
}

void party_equip(Party *party, const Rules *rules, int hero, Id item) {
    Id *held = &party->heroes[hero].loadout.item;
    if (item != NONE) {
        party_discard(party, item);
    }
    if (*held != NONE) {
        party_add_item(party, rules, *held);
    }
    *held = item;
}

void party_swap_items(Party *party, int hero, int other) {
    Id held = party->heroes[hero].loadout.item;
    party->heroes[hero].loadout.item = party->heroes[other].loadout.item;
    party->heroes[other].loadout.item = held;
}

const char *party_buy_refusal(const Party *party, const Rules *rules, Id item) {
    if (party->gold < rules->items[item].price) {
        return N_("You do not have enough gold.");
    }
    return party->bag_count == BAG_MAX ? N_("The bag is full.") : NULL;
}

void party_buy(Party *party, const Rules *rules, Id item) {
    assert(!party_buy_refusal(party, rules, item));
    party->gold -= rules->items[item].price;
    party_add_item(party, rules, item);
}

void party_sell(Party *party, const Rules *rules, Id item) {
    party_discard(party, item);
    party_add_gold(party, item_resale_price(rules, item));
}
