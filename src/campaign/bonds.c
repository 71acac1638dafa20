#include "campaign/bonds.h"

static int find_rapport(const Rapports *rapports, const Bond *bond) {
    for (int i = 0; i < rapports->count; i++) {
        const Id *pair = rapports->items[i].fighters;
        if (bond_partner(bond, pair[0]) == pair[1]) {
            return i;
        }
    }
    return NONE;
}

Rapport rapport_of(const Rapports *rapports, const Bond *bond) {
    int found = find_rapport(rapports, bond);
    return found == NONE ? (Rapport){.fighters = {bond->fighters[0], bond->fighters[1]}}
                         : rapports->items[found];
}

/* There is room for every bond of a campaign, unless a save holds those of an earlier edition. */
static void keep_rapport(Rapports *rapports, const Bond *bond, Rapport rapport) {
    int found = find_rapport(rapports, bond);
    if (found == NONE && rapports->count < BONDS_MAX) {
        found = rapports->count++;
    }
    if (found != NONE) {
        rapports->items[found] = rapport;
    }
}

bool bond_is_possible(const Bond *bond, const Party *party) {
    return party_find(party, bond->fighters[0]) != NONE &&
           party_find(party, bond->fighters[1]) != NONE;
}

bool bond_shares_squad(const Bond *bond, const Party *party) {
    int first = party_post(party, party_find(party, bond->fighters[0])).squad;
    return first != NONE && first == party_post(party, party_find(party, bond->fighters[1])).squad;
}

int bond_stages_at(const Bond *bond, int points) {
    int count = 0;
    while (count < bond->stage_count && bond->stages[count].points <= points) {
        count++;
    }
    return count;
}

int bond_stages_reached(const Bond *bond, const Rapports *rapports, const Party *party) {
    return bond_is_possible(bond, party) ? bond_stages_at(bond, rapport_of(rapports, bond).points)
                                         : 0;
}

Id bond_perk(const Bond *bond, int stages) {
    while (stages > 0 && bond->stages[stages - 1].perk == NONE) {
        stages--;
    }
    return stages > 0 ? bond->stages[stages - 1].perk : NONE;
}

bool bond_has_talk_waiting(const Bond *bond, const Rapports *rapports, const Party *party) {
    return bond_stages_reached(bond, rapports, party) > rapport_of(rapports, bond).heard;
}

int bonds_count_talks_waiting(const Campaign *campaign, const Rapports *rapports,
                              const Party *party) {
    int count = 0;
    for (int i = 0; i < campaign->bond_count; i++) {
        count += bond_has_talk_waiting(&campaign->bonds[i], rapports, party);
    }
    return count;
}

void bond_hear(const Bond *bond, Rapports *rapports, int stage) {
    Rapport rapport = rapport_of(rapports, bond);
    rapport.heard = max_int(rapport.heard, stage + 1);
    keep_rapport(rapports, bond, rapport);
}

static int points_earned(const Bond *bond, const Party *party, const Service *services) {
    if (!bond_is_possible(bond, party)) {
        return 0;
    }
    const Service *first = &services[party_find(party, bond->fighters[0])];
    const Service *second = &services[party_find(party, bond->fighters[1])];
    if (!first->fielded || !second->fielded || first->squad != second->squad) {
        return 0;
    }
    return POINTS_FOR_BATTLE + (first->deeds[DEED_TERCET] > 0 ? POINTS_FOR_TERCET : 0);
}

void bonds_grow(const Campaign *campaign, Rapports *rapports, const Party *party,
                const Service *services, int gained[BONDS_MAX]) {
    for (int i = 0; i < campaign->bond_count; i++) {
        const Bond *bond = &campaign->bonds[i];
        Rapport rapport = rapport_of(rapports, bond);
        int missing = max_int(0, bond_points_max(bond) - rapport.points);
        gained[i] = min_int(points_earned(bond, party, services), missing);
        rapport.points += gained[i];
        if (gained[i] > 0) {
            keep_rapport(rapports, bond, rapport);
        }
    }
}
