/* A squad's status sheet, laid over the battle. The screen is named "squad_sheet". */
#pragma once

#include "app/screen.h"
#include "board/battle.h"

/* Copies the piece, and borrows `rules`, which may be a replay's own. */
void squad_sheet_open(App *app, const Rules *rules, const Piece *piece);
