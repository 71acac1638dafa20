/* How well off a squad is: the judgement behind automatic reactions, and the AI's yardstick. */
#pragma once

#include "combat/fight.h"

enum {
    WORTH_OF_STANDING = 400, /* a member with 1 HP still hits as hard as ever */
    WORTH_OF_HEALTH = 600,
};

int squad_worth(const Squad *squad);
/* What the member's worth falls by if it loses that much HP. */
int worth_of_damage(const Member *member, int damage);
/* The worth that the side's best move would take off the other's lead. */
int worth_of_best_blow(const Fight *fight, int side);
/* The side's usable move of highest expected damage among `slots` (a bit each); NONE if none does
 * any. */
int strongest_move(const Fight *fight, int side, unsigned slots);
/* Of `candidates` (a bit each), the reserve that would fare best against the other side's lead. */
int best_replacement(const Fight *fight, int side, unsigned candidates);
