#include "panels/sides.h"

#include "content/saves/record.h"
#include "view/art/figure.h"

const char *side_name(Ui *ui, int side) {
    return side == TEAM_PLAYER ? tr(ui, "Blue side") : tr(ui, "Red side");
}

Rect side_panel(Ui *ui, Rect rect, int side) {
    return ui_titled_panel(ui, rect, side_name(ui, side), team_colour(side, SHADE_DARK));
}

void opponent_tabs(Ui *ui, const char *id, Rect rect, int *player) {
    static const int players[] = {AI_GREEDY, AI_TACTICIAN, PLAYED_BY_PERSON};
    static const char *const names[] = {N_("Greedy"), N_("Tactician"), N_("Player 2")};
    static const char *const icons[] = {"swords", "crown", "pointer"};
    static const char *const help[] = {
        N_("The computer, attacking whatever is nearest. It never switches by choice."),
        N_("The computer, thinking ahead. It switches, baits and focuses its attacks."),
        N_("Someone beside you, at the same mouse."),
    };
    int chosen = 0;
    for (int i = 0; i < COUNT_OF(players); i++) {
        chosen = players[i] == *player ? i : chosen;
        ui_tooltip(ui, rect_column(rect, i, COUNT_OF(players), 0), NULL, tr(ui, help[i]));
    }
    ui_tabs(ui, id, rect, &chosen, (Choices){names, COUNT_OF(names), icons, true});
    *player = players[chosen];
}
