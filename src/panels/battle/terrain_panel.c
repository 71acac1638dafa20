#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/art/swatch.h"
#include "view/text/describe.h"

enum { SWATCH = 56, ROW = 19, PILL_HEIGHT = 24 };

static void fact(Ui *ui, Rect row, const char *name, const char *value) {
    int width = ui_text_width(ui, value, STYLE_LABEL) + 2;
    ui_label(ui, cut_right(&row, width, 2), value, style_aligned(STYLE_LABEL, ALIGN_RIGHT));
    ui_label(ui, row, name, STYLE_NOTE);
}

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

void terrain_panel(Battlefield *field, Rect rect, const Piece *subject, int threats) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    int id = battle_terrain(field->scenario, battlefield_battle(field), field->cursor);
    tile_pills(field, (Rect){rect.x, rect.y - PILL_HEIGHT - HUD_GAP, rect.width, PILL_HEIGHT},
               threats);
    ui_panel(ui, rect);
    Rect room = rect_inset(rect, HUD_INSET, HUD_INSET);
    swatch_draw(ui, field->app->art, rect_centred(cut_left(&room, SWATCH, UI_GAP), SWATCH, SWATCH),
                rules, id, field->scenario->setting);
    if (id == TERRAIN_VOID) {
        ui_label(ui, room, tr(ui, "No ground"), STYLE_NAME);
        return;
    }
    const Terrain *terrain = &rules->terrain[id];
    const char *name = tr(ui, terrain->label.name);
    if (ui_hovering(ui, rect)) {
        ui_tooltip(ui, rect, name, describe_terrain(ui_catalogue(ui), terrain).text);
    }
    Gait gait = subject ? member_fighter(rules, squad_lead(&subject->squad))->gait : GAIT_FOOT;
    ui_label(ui, cut_top(&room, room.height - 2 * ROW, 0), name, STYLE_NAME);
    fact(ui, cut_top(&room, ROW, 0), tr(ui, "Cover"), ui_format(ui, "%d%%", terrain->cover));
    fact(ui, room, tr(ui, "Move cost"),
         terrain->cost[gait] ? ui_format(ui, "%d", terrain->cost[gait]) : "×");
}
