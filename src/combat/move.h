/* Using a move, in parts, so that the board can land one move on several pieces. */
#pragma once

#include "combat/effect.h"

/* Which of a move's effects to carry out. */
typedef enum Affected { AFFECTS_USER = 1, AFFECTS_OTHER = 2, AFFECTS_BOTH = 3 } Affected;

/* What a move leaves for the round to do, unless the move has won the duel. */
typedef struct Sequel {
    bool pivot;
    bool drag;
    int push;
} Sequel;

/* Checks confusion and paralysis, and fires the hooks before a move. Returns whether the move goes
 * ahead. A guard fails if its user `acts_last`. */
bool move_begin(const Fight *fight, int side, const Action *action, bool acts_last);
/* Checks the guard, immunity and accuracy; then applies damage, effects, `touched` hooks and
 * recoil. Returns whether the move landed, and if so fills in `sequel`. */
bool move_land(const Fight *fight, int side, Action *action, Affected affected, Sequel *sequel);
/* The effects alone, as move_land carries them out. */
void move_apply_effects(const Fight *fight, int side, const Action *action, Affected affected);
/* Counts one use of the lead's move, if it has a limit. */
void move_spend_use(const Fight *fight, int side, int slot);
/* Whether the other side's guard stops this side's blow. On the board, that spends the guard. */
bool move_is_guarded(const Fight *fight, int side);
