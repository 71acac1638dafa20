/* The draft as a battle that can be drawn: reinforcements stand on their tiles, and hidden layers
 * are empty. */
#pragma once

#include "screens/editor/board.h"
#include "view/map/pieces.h"

typedef struct Preview {
    Scenario scenario;
    Battle battle;
    Placement placements[PIECES_MAX];
    Fixture fixtures[FIXTURES_MAX];
    int objects[PIECES_MAX]; /* by piece */
    Pose poses[PIECES_MAX];
} Preview;

/* It is valid until the frame ends or the draft changes. */
const Preview *preview_lay_out(const EditorBoard *board);
/* Fills the overlay with the goal, the danger zone and a piece's reach or a ballista's range. */
void preview_mark_tiles(EditorBoard *board, const Preview *shown, bool with_reach);
