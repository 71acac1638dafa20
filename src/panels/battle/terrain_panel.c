#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/art/swatch.h"
#include "view/text/describe.h"

enum { PANEL_WIDTH = 436, NAME_HEIGHT = 20 };

static const char *fixture_note(Battlefield *field, int index, const char **icon) {
    Ui *ui = field->ui;
    const Fixture *fixture = &field->scenario->fixtures[index];
    const FixtureState *state = &battlefield_battle(field)->fixtures[index];
    if (fixture->kind == FIXTURE_BALLISTA) {
        *icon = "ballista";
        return tr(ui, "Ballista: range {range}", ARGS(INT_ARG("range", fixture->range)));
    }
    if (state->open) {
        return NULL;
    }
    *icon = fixture->kind == FIXTURE_GATE ? "gate" : "chest";
    return fixture->kind == FIXTURE_GATE ? tr(ui, "Gate: {hp} HP", ARGS(INT_ARG("hp", state->hp)))
                                         : tr(ui, "Locked chest");
}

static void tile_pills(Battlefield *field, Rect row, int threats) {
    Ui *ui = field->ui;
    int fixture = scenario_fixture_at(field->scenario, field->cursor);
    const char *icon = NULL;
    const char *note = fixture == NONE ? NULL : fixture_note(field, fixture, &icon);
    if (note) {
        hud_pill(ui, &row,
                 (Pill){icon, note,
                        tr(ui, "Select a squad, then click a lock to pick it, or a ballista to "
                               "stand on it."),
                        COLOUR_GOLD});
    } else if (threats > 0) {
        hud_pill(ui, &row,
                 (Pill){"warning", tr(ui, "Threatened by {count}", ARGS(INT_ARG("count", threats))),
                        tr(ui, "So many squads could attack this tile on their next turn."),
                        COLOUR_RED_LIGHT});
    }
}

static const char *terrain_figures(Battlefield *field, const Terrain *terrain,
                                   const Piece *subject) {
    const Rules *rules = battlefield_rules(field);
    Gait gait = subject ? member_fighter(rules, squad_lead(&subject->squad))->gait : GAIT_FOOT;
    const Arg *args = ARGS(INT_ARG("cover", terrain->cover), INT_ARG("cost", terrain->cost[gait]));
    return terrain->cost[gait] ? tr(field->ui, "Cover {cover}% · Move cost {cost}", args)
                               : tr(field->ui, "Cover {cover}% · Cannot enter", args);
}

void terrain_panel(Battlefield *field, Rect *bar, const Piece *subject, int threats) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    int id = battle_terrain(field->scenario, battlefield_battle(field), field->cursor);
    Rect room = cut_right(bar, min_int(PANEL_WIDTH, bar->width), 0);
    swatch_draw(ui, field->app->art, rect_inset(cut_left(&room, room.height, UI_GAP), 2, 2), rules,
                id, field->scenario->setting);
    if (id == TERRAIN_VOID) {
        ui_label(ui, room, tr(ui, "No ground"), STYLE_NAME);
        return;
    }
    const Terrain *terrain = &rules->terrain[id];
    const char *name = tr(ui, terrain->label.name);
    if (ui_hovering(ui, room)) {
        ui_tooltip(ui, room, name, describe_terrain(ui_catalogue(ui), terrain).text);
    }
    Rect top = cut_top(&room, NAME_HEIGHT, 0);
    cut_left(&top, ui_label_cut(ui, top, name, style_sized(STYLE_NAME, 15)), UI_GAP);
    tile_pills(field, top, threats);
    ui_label(ui, room, terrain_figures(field, terrain, subject), style_sized(STYLE_NOTE, 12));
}
