/* How far the bonds between heroes have grown. The campaign says which pairs can have one. */
#pragma once

#include "campaign/deeds.h"

enum {
    POINTS_FOR_BATTLE = 1, /* won in the same squad */
    POINTS_FOR_TERCET = 1, /* if the squad struck one in it */
};

/* What one pair has been through. It names fighters, so that a campaign's bonds can be reordered
 * under a save. */
typedef struct Rapport {
    Id fighters[2];
    int points;
    int heard; /* how many of its talks */
} Rapport;

/* A flat value. A pair that is not in it has nothing yet. */
typedef struct Rapports {
    Rapport items[BONDS_MAX];
    int count;
} Rapports;

Rapport rapport_of(const Rapports *rapports, const Bond *bond);
/* Whether both are in the party. */
bool bond_is_possible(const Bond *bond, const Party *party);
bool bond_shares_squad(const Bond *bond, const Party *party);
/* How many of its stages that many points reach. */
int bond_stages_at(const Bond *bond, int points);
/* The same for the pair's own points; none until both have joined. */
int bond_stages_reached(const Bond *bond, const Rapports *rapports, const Party *party);
/* The talent of the last of that many stages to have one, or NONE. */
Id bond_perk(const Bond *bond, int stages);
bool bond_has_talk_waiting(const Bond *bond, const Rapports *rapports, const Party *party);
int bonds_count_talks_waiting(const Campaign *campaign, const Rapports *rapports,
                              const Party *party);
/* Notes that the talks up to that stage's, counted from 0, have been heard. */
void bond_hear(const Bond *bond, Rapports *rapports, int stage);

/* After a victory. `gained` gets the points that each of the campaign's bonds has gained. */
void bonds_grow(const Campaign *campaign, Rapports *rapports, const Party *party,
                const Service *services, int gained[BONDS_MAX]);
