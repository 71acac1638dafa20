/* Making up a squad, for skirmishes and duels. The picker is an overlay named "squad_picker". */
#pragma once

#include "base/hash.h"
#include "battle/squad.h"
#include "screens/app.h"

/* Whatever it points to must outlive the picker, which edits it in place. */
typedef struct Lineup {
    Loadout *members; /* SQUAD_SIZE of them, the first `*count` in use; the first leads */
    int *count;
    int team;
    bool for_duel; /* nobody can be left out, and moves are described as they work there */
} Lineup;

void squad_picker_open(App *app, Lineup lineup);
/* Other fighters at the same levels. */
void lineup_shuffle(Lineup lineup, const Rules *rules, Random *random);
