/* The bar of commands above the map, and the hint line below it. */
#pragma once

#include "screens/editor/board.h"

enum { TOP_BAR_HEIGHT = 50, BAR_GROUP_GAP = 16, BAR_PLAY_WIDTH = 120 };

typedef enum BarAction {
    BAR_NOTHING,
    BAR_NEW,
    BAR_GENERATE,
    BAR_OPEN,
    BAR_SAVE,
    BAR_SAVE_AS,
    BAR_UNDO,
    BAR_REDO,
    BAR_PROJECTS,
    BAR_PLAY,
    BAR_LEAVE,
} BarAction;

/* Draws a bar with a line under it, and returns the row for its buttons. */
Rect bar_begin(Ui *ui, Rect rect);
/* Takes its room off `row` with `cut`, which is cut_left or cut_right. */
bool bar_button(Ui *ui, Rect *row, Rect cut(Rect *, int, int), const char *id, Button button);
/* Undo and Redo, at the left of the row. */
BarAction bar_undo_buttons(Ui *ui, Rect *row, int done, int steps);
/* What the board shows, at the right of the row. */
void bar_view_buttons(Ui *ui, Rect *row, ViewOptions *shows);

BarAction top_bar(App *app, Rect rect, const Workspace *workspace, ViewOptions *shows);
/* `cursor` is null while the cursor is hidden. */
void status_bar(Ui *ui, Rect rect, const Draft *draft, const Toolbox *tools, const Tile *cursor,
                Camera *camera);
