/* The draft as a battle that can be drawn: reinforcements stand on their tiles, and hidden layers
 * are empty. */
#pragma once

#include "editor/screen/editor.h"
#include "view/pieces.h"

typedef struct Tableau {
    Scenario scenario;
    Battle battle;
    Placement placements[PIECES_MAX];
    Fixture fixtures[FIXTURES_MAX];
    int objects[PIECES_MAX]; /* by piece */
    Pose poses[PIECES_MAX];
} Tableau;

/* It holds until the frame ends or the draft changes. */
const Tableau *tableau_lay_out(const Editor *editor);
/* Fills the editor's overlay: the goal, the danger zone, and one piece's reach or ballista's range.
 */
void tableau_mark_tiles(Editor *editor, const Tableau *shown);
