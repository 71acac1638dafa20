#include "panels/sides.h"

#include "content/saves/record.h"

const char *side_name(Ui *ui, int side) {
    return side == TEAM_PLAYER ? tr(ui, "Blue side") : tr(ui, "Red side");
}

Rect side_panel(Ui *ui, Rect rect, int side) {
    return ui_titled_panel(ui, rect, side_name(ui, side), team_colour(side, SHADE_DARK));
}

void opponent_tabs(Ui *ui, const char *id, Rect rect, int *player) {
    static const struct {
        int player;
        const char *name;
        const char *icon;
        const char *help;
    } tabs[] = {
        {AI_GREEDY, N_("Greedy"), "swords",
         N_("The computer, attacking whatever is nearest. It never switches by choice.")},
        {AI_TACTICIAN, N_("Tactician"), "crown",
         N_("The computer, thinking ahead. It switches, baits and focuses its attacks.")},
        {PLAYED_BY_PERSON, N_("Player 2"), "pointer", N_("Someone beside you, at the same mouse.")},
    };
    const char *names[COUNT_OF(tabs)];
    const char *icons[COUNT_OF(tabs)];
    int chosen = 0;
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        names[i] = tabs[i].name;
        icons[i] = tabs[i].icon;
        chosen = tabs[i].player == *player ? i : chosen;
        ui_tooltip(ui, rect_column(rect, i, COUNT_OF(tabs), 0), NULL, tr(ui, tabs[i].help));
    }
    ui_tabs(ui, id, rect, &chosen, (Choices){names, COUNT_OF(tabs), icons, true});
    *player = tabs[chosen].player;
}
