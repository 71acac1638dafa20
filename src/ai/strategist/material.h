/* What a piece is worth to its side, wherever it stands. */
#pragma once

#include "ai/strategist/weights.h"
#include "board/battle.h"

/* How many ordinary members each of its own counts for. */
static inline int material_factor(const Weights *weights, const Objective *objective,
                                  const Piece *piece) {
    return piece_is_boss(piece)                  ? weights->boss
           : piece->placement == objective->ward ? weights->ward
                                                 : 1;
}

/* What it loses along with one of its three members. */
int material_of_meter(const Weights *weights, const Rules *rules, const Squad *squad);
/* Of that `meter`, in a squad that can fill it. */
int material_of_marks(const Weights *weights, const Squad *squad, unsigned meter);
int material_of_piece(const Weights *weights, const Rules *rules, const Objective *objective,
                      const Piece *piece);
