/* The draft as a battle that can be drawn: reinforcements stand on their tiles, and hidden layers
 * are empty. */
#pragma once

#include "screens/editor/editor.h"
#include "view/map/pieces.h"

typedef struct Preview {
    Scenario scenario;
    Battle battle;
    Placement placements[PIECES_MAX];
    Fixture fixtures[FIXTURES_MAX];
    int objects[PIECES_MAX]; /* by piece */
    Pose poses[PIECES_MAX];
} Preview;

/* It holds until the frame ends or the draft changes. */
const Preview *preview_lay_out(const Editor *editor);
/* Fills the editor's overlay: the goal, the danger zone, and one piece's reach or ballista's range.
 */
void preview_mark_tiles(Editor *editor, const Preview *shown);
