/* Entrances: what a fighter does to the board as it comes in, or leaves for its successor. */
#pragma once

#include "board/battle.h"

/* The member's entrance or parting gift; null if it has none. */
const Entrance *member_entrance(const Rules *rules, const Member *member);
/* How many steps from its squad the entrance reaches; 0 if it acts on the squad alone. */
int entrance_range(const Entrance *entrance);

/* A squad has one switch with entrances from the start of its turn to the start of its next. */
static inline bool piece_may_enter(const Piece *piece) {
    return !(piece->flags & PIECE_ENTERED);
}
