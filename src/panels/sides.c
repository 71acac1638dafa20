#include "panels/sides.h"

#include "board/battle.h"

const char *side_name(Ui *ui, int side) {
    return side == TEAM_PLAYER ? tr(ui, "Blue side") : tr(ui, "Red side");
}

Rect side_panel(Ui *ui, Rect rect, int side) {
    return ui_titled_panel(ui, rect, side_name(ui, side), team_colour(side, SHADE_DARK));
}
