/* Making up a squad, for skirmishes and duels. The picker is an overlay named "squad_picker". */
#pragma once

#include "app/app.h"
#include "base/hash.h"
#include "combat/squad.h"

/* Whatever it points to must outlive the picker, which edits it in place. */
typedef struct SquadSlots {
    Loadout *members; /* SQUAD_SIZE of them, the first `*count` in use; the first leads */
    int *count;
    int team;
    bool for_duel; /* nobody can be left out, and moves are described as they work there */
} SquadSlots;

void squad_picker_open(App *app, SquadSlots lineup);
/* Replaces the members by random fighters of the same levels. */
void lineup_shuffle(SquadSlots lineup, const Rules *rules, Random *random);
