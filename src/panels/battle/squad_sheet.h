/* A squad's status sheet, laid over the battle. The screen is named "squad_sheet". */
#pragma once

#include "app/screen.h"
#include "board/battle.h"

/* Copies the piece. A replay has rules of its own, which are borrowed. */
void squad_sheet_open(App *app, const Rules *rules, const Piece *piece);
