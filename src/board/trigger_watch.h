/* Questions about a map's triggers in the course of a battle. `trigger` is an index. */
#pragma once

#include "board/battle.h"

/* It has not been used up, nor stopped for being in a loop. */
bool trigger_is_live(const Scenario *scenario, const Battle *battle, int trigger);
/* Whether the piece is one of those that the trigger watches. */
bool trigger_watches(const Trigger *trigger, const Piece *piece);
/* `piece` is the one that would set it off, or NONE. */
bool trigger_conditions_hold(const Battle *battle, const Trigger *trigger, int piece);
/* One of its conditions fails, and nothing in this battle can change that. */
bool trigger_is_ruled_out(const Scenario *scenario, const Battle *battle, const Trigger *trigger);
/* Whether a trigger of TRIGGER_ROUND is for that round. */
bool trigger_is_for_round(const Trigger *trigger, int round);
/* Whether the placement is a foe that a round will bring before the player's next turn. */
bool foe_is_due(const Scenario *scenario, const Battle *battle, int placement);
/* What it watches for, as things stand: a PieceSet, or else a number that is 0 for nothing. */
uint64_t trigger_observe(const Scenario *scenario, const Battle *battle, const Trigger *trigger);

/* The triggers that the piece would set off by visiting or using the fixture. */
TriggerSet triggers_of_use(const Scenario *scenario, const Battle *battle, int piece, int fixture);
/* Likewise by talking to another piece. */
TriggerSet triggers_of_talk(const Scenario *scenario, const Battle *battle, int piece, int other);
/* Whether one of the player's squads may yet have something to say to the piece. */
bool piece_awaits_talk(const Scenario *scenario, const Battle *battle, const Piece *piece);
/* Whether it awaits a talk, and has no move that could hurt anybody. */
bool piece_is_bystander(const Scenario *scenario, const Battle *battle, const Piece *piece);
