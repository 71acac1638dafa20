/* What each hero did in a battle, counted from its events. Since those come from the History,
 * whatever was undone does not count, and a save needs no tally of its own. */
#pragma once

#include "board/history.h"
#include "campaign/party.h"

/* After the id and the name: the merit of one such deed, and how many of them count. The limit
 * keeps a battle that is dragged out from paying better. */
#define DEEDS(X)                                                                                   \
    X(DEED_FELLED, "felled", N_("Foes felled"), 5, 5)                                              \
    X(DEED_BLOW, "blow", N_("Blows landed"), 3, 8)                                                 \
    X(DEED_HEALING, "healing", N_("Friends healed"), 5, 4)                                         \
    X(DEED_SHIELDING, "shielding", N_("Blows taken for others"), 4, 4)                             \
    X(DEED_WITHSTOOD, "withstood", N_("Blows withstood"), 1, 8)                                    \
    X(DEED_SKILL, "skill", N_("Skills used"), 2, 4)                                                \
    X(DEED_ENTRANCE, "entrance", N_("Entrances made"), 2, 4)                                       \
    X(DEED_TERCET, "tercet", N_("Tercets struck"), 5, 3)                                           \
    X(DEED_ERRAND, "errand", N_("Errands run"), 5, 3)
typedef enum Deed { DEEDS(KIND_VALUE) } Deed;
#define DEED_COUNT KIND_COUNT(DEEDS)

/* One hero's part in a battle. */
typedef struct Service {
    bool fielded;
    int squad; /* if it was: the one that it fought in */
    bool fell; /* and was not on its feet at the end */
    int deeds[DEED_COUNT];
} Service;

extern const char *const deed_names[DEED_COUNT];

/* Fills in a Service for each of the party's heroes. */
void deeds_count(const Party *party, const History *battle, Service out[ROSTER_MAX]);
/* The merit of all its deeds of that kind. */
int deed_merit(const Service *service, Deed deed);
int service_merit(const Service *service);
