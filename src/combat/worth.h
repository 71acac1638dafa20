/* Scores the state of a squad. Automatic reactions and the AI both choose by these scores. */
#pragma once

#include "combat/fight.h"

enum {
    WORTH_OF_STANDING = 400, /* a member with 1 HP still hits as hard as ever */
    WORTH_OF_HEALTH = 600,
};

int squad_worth(const Squad *squad);
/* How much worth the member loses along with that much HP. */
int worth_of_damage(const Member *member, int damage);
/* The worth that the side's best move would take off the other's lead. */
int worth_of_best_blow(const Fight *fight, int side);
/* The slot, among `slots` (a bit each), of the move with the highest expected damage. NONE if none
 * of them does damage. */
int strongest_move(const Fight *fight, int side, unsigned slots);
/* Of `candidates` (a bit each), the reserve that would fare best against the other side's lead. */
int best_replacement(const Fight *fight, int side, unsigned candidates);
