/* The tercet: once each of a squad's three members has landed a blow, all three can strike at once.
 * It rolls no dice, passes through guards, and allows no reaction. */
#pragma once

#include "board/battle.h"

/* The tercet that it could strike now with the member in `slot` leading, or null. */
const Tercet *piece_tercet(const Rules *rules, const Piece *piece, int slot);
/* Visits the tiles that a squad on `from` can aim the tercet at. For TERCET_AROUND that is its own.
 *     for (int cursor = 0; tercet_next_aim(tercet, from, &cursor, &aim);) */
bool tercet_next_aim(const Tercet *tercet, Tile from, int *cursor, Tile *aim);
/* The tiles that it strikes. Only foes are harmed. */
Zone tercet_zone(const Tercet *tercet, Tile from, Tile aim);
/* The foes of the piece that stand in the zone. */
PieceSet tercet_targets(const Battle *battle, int piece, Zone zone);
/* Why the piece's lead has no tercet to strike, or null. */
const char *tercet_refusal(const Rules *rules, const Piece *piece);
/* The same, or why it cannot be aimed at that tile. */
const char *tercet_aim_refusal(const Rules *rules, const Battle *battle, int piece, Tile aim);
