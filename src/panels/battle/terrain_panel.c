#include "board/ground.h"
#include "board/trigger_watch.h"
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
    if (fixture->title) {
        *icon = fixture->kind == FIXTURE_LEVER ? "lever" : "village";
        return tr(ui, fixture->title);
    }
    if (fixture->kind == FIXTURE_LEVER) {
        *icon = "lever";
        return state->open ? tr(ui, "Lever, pulled") : tr(ui, "Lever");
    }
    if (fixture->kind == FIXTURE_VILLAGE) {
        *icon = "village";
        return state->open ? tr(ui, "Village, visited") : tr(ui, "Village");
    }
    if (state->open) {
        return NULL;
    }
    *icon = fixture->kind == FIXTURE_GATE ? "gate" : "chest";
    return fixture->kind == FIXTURE_GATE ? tr(ui, "Gate: {hp} HP", ARGS(INT_ARG("hp", state->hp)))
                                         : tr(ui, "Locked chest");
}

/* What the tile becomes by itself, and when; or null. */
static const char *future_text(Battlefield *field, const Terrain *terrain) {
    const Battle *battle = battlefield_battle(field);
    int next = ground_next(field->scenario, battle, field->cursor);
    int rounds = next != NONE ? 1 : ground_rounds_left(battle, field->cursor);
    if (rounds == 0) {
        return NULL;
    }
    const char *name =
        hud_terrain_name(field->ui, battlefield_rules(field), next != NONE ? next : terrain->then);
    const Arg *args = ARGS(TEXT_ARG("name", name), INT_ARG("rounds", rounds));
    return rounds == 1 ? tr(field->ui, "Next: {name}", args)
                       : tr(field->ui, "{name} in {rounds} rounds", args);
}

/* Ice that a map is drawn with, or that a talent made, does not melt as other ice does. */
static Wording describe_tile(Battlefield *field, const Terrain *terrain) {
    Terrain here = *terrain;
    if (ground_rounds_left(battlefield_battle(field), field->cursor) == 0) {
        here.lasts = 0;
    }
    return describe_ground(ui_catalogue(field->ui), battlefield_rules(field), &here);
}

static void ground_pills(Battlefield *field, Rect *row, const Terrain *terrain,
                         const Piece *subject) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    if (subject && terrain_hurts(rules, terrain, &subject->squad)) {
        int harm = terrain_harm(rules, terrain, subject);
        hud_pill(ui, row,
                 (Pill){"skull", tr(ui, "{amount} damage", ARGS(INT_ARG("amount", harm))),
                        tr(ui, "To this lead, if it is pushed here or ends its turn here."),
                        COLOUR_BAD});
    }
    const char *future = future_text(field, terrain);
    if (future) {
        hud_pill(ui, row,
                 (Pill){"clock", future, tr(ui, "What the tile becomes if nobody interferes."),
                        COLOUR_WARNING});
    }
    if (terrain->hp > 0) {
        int hp = ground_hp(field->scenario, battlefield_battle(field), field->cursor);
        hud_pill(ui, row,
                 (Pill){"heart", ui_format(ui, "%d / %d", hp, terrain->hp),
                        tr(ui, "The tile's HP. Blows wear it down."), COLOUR_TEXT});
    }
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
                 (Pill){"warning",
                        tr(ui, "Foes in reach: {count}", ARGS(INT_ARG("count", threats))),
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
        Wording words = describe_terrain(ui_catalogue(ui), terrain);
        wording_append(&words, describe_tile(field, terrain).text);
        ui_tooltip(ui, room, name, words.text);
    }
    Rect top = cut_top(&room, NAME_HEIGHT, 0);
    cut_left(&top, ui_label_cut(ui, top, name, style_sized(STYLE_NAME, 15)), UI_GAP);
    ground_pills(field, &top, terrain, subject);
    tile_pills(field, top, threats);
    ui_label(ui, room, terrain_figures(field, terrain, subject), style_sized(STYLE_NOTE, 12));
}

/* What there is to say of the tile under the cursor, beyond its name and cost; or null. */
static const char *tile_prose(Battlefield *field) {
    Ui *ui = field->ui;
    const Battle *battle = battlefield_battle(field);
    int fixture = scenario_fixture_at(field->scenario, field->cursor);
    if (fixture != NONE && field->scenario->fixtures[fixture].description) {
        return tr(ui, field->scenario->fixtures[fixture].description);
    }
    for (int i = 0; i < field->scenario->placement_count; i++) {
        const Placement *due = &field->scenario->placements[i];
        if (area_contains(placement_tiles(due), field->cursor) &&
            foe_is_due(field->scenario, battle, i)) {
            const Fighter *lead = placement_fighter(battlefield_rules(field), due, 0);
            return tr(ui, "{name} will arrive here before your next turn.",
                      ARGS(TEXT_ARG("name", tr(ui, lead->label.name))));
        }
    }
    const Terrain *terrain = ground_at(field->scenario, battle, field->cursor);
    if (!*describe_ground_nature(ui_catalogue(ui), battlefield_rules(field), terrain).text) {
        return NULL;
    }
    return ui_format(ui, "%s: %s", tr(ui, terrain->label.name), describe_tile(field, terrain).text);
}

void ground_panel(Battlefield *field, Rect *column) {
    Ui *ui = field->ui;
    const char *text = field->pointing ? tile_prose(field) : NULL;
    if (!text) {
        return;
    }
    TextStyle style = style_sized(STYLE_PROSE, 12);
    int frame = 2 * PANEL_PADDING;
    int height = ui_prose_height(ui, column->width - frame - 2 * HUD_GAP, text, style) + frame;
    if (height <= column->height) {
        Rect room = sidebar_panel(ui, column, sidebar_stretched(column->height, height));
        ui_prose(ui, rect_inset(room, HUD_GAP, 0), text, style);
    }
}
