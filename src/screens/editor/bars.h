/* The bar of commands above the map, and the hint line below it. */
#pragma once

#include "screens/editor/board.h"

typedef enum BarAction {
    BAR_NOTHING,
    BAR_NEW,
    BAR_GENERATE,
    BAR_OPEN,
    BAR_SAVE,
    BAR_SAVE_AS,
    BAR_UNDO,
    BAR_REDO,
    BAR_PLAY,
    BAR_LEAVE,
} BarAction;

BarAction top_bar(App *app, Rect rect, const Workspace *workspace, ViewOptions *shows);
/* `cursor` is null while the cursor is hidden. */
void status_bar(Ui *ui, Rect rect, const Draft *draft, const Toolbox *tools, const Tile *cursor,
                Camera *camera);
