/* Entrances: what a fighter does to the board as it comes in, or leaves for its successor. */
#pragma once

#include "board/battle.h"

/* The member's entrance or parting gift; null if it has none. */
const Entrance *member_entrance(const Rules *rules, const Member *member);
/* How many steps from its squad the entrance reaches; 0 if it acts on the squad alone. */
int entrance_range(const Entrance *entrance);
/* The same for all that the member in `slot` does on coming in or on going out, by its traits too.
 */
int squad_entry_range(const Rules *rules, const Squad *squad, int slot, bool parting);

/* A squad has one switch with entrances from the start of its turn to the start of its next. */
static inline bool piece_may_enter(const Piece *piece) {
    return !(piece->flags & PIECE_ENTERED);
}

/* In its own turn, where a second free switch brings another. */
static inline bool piece_has_entrance_left(const Piece *piece) {
    return piece_may_enter(piece) || piece_has_second_switch(piece);
}
