/* The teams' relics, in a strip beside the board. */
#include "panels/battle/panels.h"
#include "panels/fighter_sheet.h"
#include "view/art/figure.h"
#include "view/text/describe.h"

enum { CELL = 32, MARGIN = 4, RIM = 2 };

static const char *const owners[] = {
    [TEAM_PLAYER] = N_("Blue's relic: {name}"),
    [TEAM_ENEMY] = N_("Red's relic: {name}"),
    [TEAM_ALLY] = N_("Green's relic: {name}"),
    [TEAM_RIVAL] = N_("Yellow's relic: {name}"),
};
KIND_CHECK(owners, TEAMS_MAX);

static int rows_in(int height) {
    return max_int(1, (height - 2 * MARGIN) / CELL);
}

int relic_shelf_width(const Scenario *scenario, int height) {
    int count = 0;
    for (Team team = 0; team < TEAMS_MAX; team++) {
        count += scenario->relics[team].count;
    }
    return count == 0 ? 0 : (count + rows_in(height) - 1) / rows_in(height) * CELL + 2 * MARGIN;
}

static void relic_cell(Battlefield *field, Rect cell, Team team, Id relic) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    cell = rect_inset(cell, 1, 1);
    ui_well(ui, cell);
    ui_rounded_outline(ui, cell, CELL / 5, RIM, team_colour(team, SHADE_MIDDLE));
    ui_icon(ui, rect_inset(cell, RIM + 1, RIM + 1), trait_icon(ui, rules, SECTION_RELICS, relic));
    if (ui_hovering(ui, cell)) {
        const Trait *trait = &rules->relics[relic];
        ui_tooltip(ui, cell,
                   tr(ui, owners[team], ARGS(TEXT_ARG("name", tr(ui, trait->label.name)))),
                   describe_trait(ui_catalogue(ui), rules, trait).text);
    }
}

void relic_shelf(Battlefield *field, Rect shelf) {
    int rows = rows_in(shelf.height);
    int place = 0;
    for (Team team = 0; team < TEAMS_MAX; team++) {
        const Relics *relics = &field->scenario->relics[team];
        for (int i = 0; i < relics->count; i++, place++) {
            Rect cell = {shelf.x + MARGIN + place / rows * CELL,
                         shelf.y + MARGIN + place % rows * CELL, CELL, CELL};
            relic_cell(field, cell, team, relics->ids[i]);
        }
    }
}
