#include "screens/reference/pages.h"

#include "panels/fighter_sheet.h"
#include "view/art/swatch.h"
#include "view/text/describe.h"

enum {
    ROW_GAP = 4,
    CHART_NAME_WIDTH = 130,
    CHART_CELL_MAX = 58,
    CHART_TEXT_MIN = 30, /* a smaller cell has only its colour and tooltip */
    STATUS_COLUMN_WIDTH = 400,
    STATUS_HEIGHT = 84,
    MOVE_HEIGHT = 66,
    TRAIT_HEIGHT = 68,
    PRICE_WIDTH = 76,
    TERRAIN_HEIGHT = 52,
    TERRAIN_CELL_WIDTH = 96,
};

typedef struct ChartCell {
    const char *text;
    Pixel colour;
    const char *meaning;
} ChartCell;

static ChartCell chart_cell(const Rules *rules, Id attacker, Id defender) {
    switch (rules_effectiveness(rules, attacker, (Id[]){defender, NONE})) {
    case 1:
        return (ChartCell){"×2", 0xff2f8a48U, N_("{attacker} does double damage to {defender}.")};
    case -1:
        return (ChartCell){"×½", 0xff9a3a3aU, N_("{attacker} does half damage to {defender}.")};
    case NO_EFFECT:
        return (ChartCell){"×0", 0xff08060eU, N_("{attacker} does no damage to {defender}.")};
    default:
        return (ChartCell){"", COLOUR_WELL, N_("{attacker} does normal damage to {defender}.")};
    }
}

static void draw_chart_row(Ui *ui, const Rules *rules, Rect row, Id attacker) {
    const char *name = tr(ui, rules->elements[attacker].label.name);
    Rect head = cut_left(&row, CHART_NAME_WIDTH, 0);
    int side = min_int(30, row.height);
    ui_icon(ui, rect_centred(cut_left(&head, side, UI_GAP), side, side),
            element_icon(ui, rules, attacker));
    ui_label(ui, head, name, style_sized(STYLE_LABEL, min_int(14, row.height)));
    for (int defender = 0; defender < rules->counts[SECTION_ELEMENTS]; defender++) {
        Rect rect = rect_inset(cut_left(&row, row.height, 0), 1, 1);
        ChartCell cell = chart_cell(rules, attacker, (Id)defender);
        ui_rounded(ui, rect, 6, cell.colour);
        if (row.height >= CHART_TEXT_MIN) {
            ui_label(ui, rect, cell.text, style_centred(STYLE_NUMBER));
        }
        if (ui_hovering(ui, rect)) {
            ui_tooltip(
                ui, rect, NULL,
                tr(ui, cell.meaning,
                   ARGS(TEXT_ARG("attacker", name),
                        TEXT_ARG("defender", tr(ui, rules->elements[defender].label.name)))));
        }
    }
}

static void draw_status(Ui *ui, Rect row, const char *id, const char *name, const char *text) {
    ui_well(ui, row);
    row = rect_inset(row, UI_GAP + 2, UI_GAP);
    ui_icon(ui, rect_centred(cut_left(&row, 36, UI_GAP + 2), 36, 36),
            ui_format(ui, "status-%s", id));
    ui_label(ui, cut_top(&row, 20, 0), name, style_coloured(STYLE_LABEL, COLOUR_GOLD));
    ui_prose(ui, row, text, style_sized(STYLE_PROSE, 13));
}

static void draw_statuses(Ui *ui, Rect area) {
    ui_label(ui, cut_top(&area, 30, 2), tr(ui, "Statuses"), STYLE_HEADING);
    for (Status status = STATUS_NONE + 1; status < STATUS_COUNT; status++) {
        draw_status(ui, cut_top(&area, STATUS_HEIGHT, ROW_GAP), status_ids[status],
                    tr(ui, status_names[status]), describe_status(ui_catalogue(ui), status).text);
    }
    draw_status(ui, cut_top(&area, STATUS_HEIGHT, ROW_GAP), "confusion", tr(ui, "Confused"),
                tr(ui, "One time in three it hits itself instead. A switch clears this."));
    ui_prose(ui, rect_inset(area, 2, UI_GAP),
             tr(ui, "A status stays through a switch. Ranks, confusion and a move lock do not."),
             STYLE_NOTE);
}

void reference_elements(App *app, Rect area) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    int count = rules->counts[SECTION_ELEMENTS];
    draw_statuses(ui, cut_right(&area, STATUS_COLUMN_WIDTH, 3 * UI_GAP));
    ui_prose(
        ui, cut_top(&area, 36, 0),
        tr(ui, "Each row attacks each column. Against two elements, the two factors multiply."),
        STYLE_NOTE);
    int cell = min_int(CHART_CELL_MAX, min_int((area.width - CHART_NAME_WIDTH) / max_int(count, 1),
                                               area.height / (count + 1)));
    area = rect_centred(area, CHART_NAME_WIDTH + count * cell, (count + 1) * cell);
    Rect head = cut_top(&area, cell, 0);
    cut_left(&head, CHART_NAME_WIDTH, 0);
    for (int element = 0; element < count; element++) {
        Rect rect = rect_inset(cut_left(&head, cell, 0), cell / 6, cell / 6);
        ui_icon(ui, rect, element_icon(ui, rules, (Id)element));
        ui_tooltip(ui, rect, tr(ui, rules->elements[element].label.name),
                   tr(ui, rules->elements[element].label.description));
        draw_chart_row(ui, rules, cut_top(&area, cell, 0), (Id)element);
    }
}

typedef void DrawEntry(App *app, Rect rect, Id id);

/* A scrolling grid with an entry for each thing in a section of the rules. */
static void draw_entries(App *app, Rect area, Section section, Point grid, DrawEntry *draw) {
    Ui *ui = app->ui;
    int columns = grid.x;
    int height = grid.y;
    int count = app->rules->counts[section];
    area = ui_scroll_begin(ui, ui_format(ui, "reference.%s", section_ids[section]), area,
                           (count + columns - 1) / columns * (height + ROW_GAP) - ROW_GAP);
    for (int id = 0; id < count; id++) {
        Rect rect = rect_grid_cell(area, id, columns, height, ROW_GAP);
        if (ui_is_visible(ui, rect)) {
            draw(app, rect, (Id)id);
        }
    }
    ui_scroll_end(ui);
}

static void draw_move(App *app, Rect rect, Id id) {
    ui_well(app->ui, rect);
    move_row_draw(app->ui, app->rules, rect_inset(rect, UI_GAP + 2, 3), &app->rules->moves[id]);
}

void reference_moves(App *app, Rect area) {
    draw_entries(app, area, SECTION_MOVES, (Point){2, MOVE_HEIGHT}, draw_move);
}

/* The first fighter or boss who has the ability; or null. */
static const Fighter *owner_of(const Rules *rules, Id ability, Figure *figure) {
    for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
        if (rules->fighters[i].ability == ability) {
            *figure = figure_of_fighter(&rules->fighters[i], rules->fighters[i].minion);
            return &rules->fighters[i];
        }
    }
    for (int i = 0; i < rules->counts[SECTION_BOSSES]; i++) {
        if (rules->bosses[i].body.ability == ability) {
            *figure = figure_of_boss(&rules->bosses[i], TEAM_ENEMY);
            return &rules->bosses[i].body;
        }
    }
    return NULL;
}

static void draw_ability(App *app, Rect rect, Id id) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    ui_tooltip(ui, rect, NULL, tr(ui, rules->abilities[id].label.description));
    Rect face = cut_left(&rect, rect.height, 2);
    trait_row_draw(ui, rules, rect, SECTION_ABILITIES, id);
    ui_well(ui, face);
    Figure figure;
    const Fighter *owner = owner_of(rules, id, &figure);
    if (owner) {
        figure_draw_medallion(ui, app->art, rect_inset(face, 6, 6), figure);
        ui_tooltip(ui, face, NULL, tr(ui, owner->label.name));
    }
}

void reference_abilities(App *app, Rect area) {
    draw_entries(app, area, SECTION_ABILITIES, (Point){2, TRAIT_HEIGHT}, draw_ability);
}

static void draw_item(App *app, Rect rect, Id id) {
    Ui *ui = app->ui;
    const Trait *item = &app->rules->items[id];
    ui_tooltip(ui, rect, NULL, tr(ui, item->label.description));
    Rect price = cut_right(&rect, PRICE_WIDTH, 2);
    trait_row_draw(ui, app->rules, rect, SECTION_ITEMS, id);
    ui_well(ui, price);
    price = rect_inset(price, UI_GAP, 0);
    ui_icon(ui, cut_left(&price, 20, 2), "coin");
    ui_label(ui, price, ui_format(ui, "%d", item->price), style_centred(STYLE_LABEL));
}

void reference_items(App *app, Rect area) {
    draw_entries(app, area, SECTION_ITEMS, (Point){2, TRAIT_HEIGHT + 12}, draw_item);
}

/* The gaits' columns come first, then that of the cover. */
static Rect terrain_cell(Rect row, int column) {
    int x = rect_right(row) - (GAIT_COUNT + 1 - column) * TERRAIN_CELL_WIDTH;
    return (Rect){x, row.y, TERRAIN_CELL_WIDTH, row.height};
}

static void draw_terrain(App *app, Rect rect, Id id) {
    Ui *ui = app->ui;
    const Terrain *terrain = &app->rules->terrain[id];
    TextStyle number = style_centred(style_sized(STYLE_NUMBER, 16));
    TextStyle faint = style_coloured(number, COLOUR_FAINT);
    ui_well(ui, rect);
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        int cost = terrain->cost[gait];
        ui_label(ui, terrain_cell(rect, gait), cost ? ui_format(ui, "%d", cost) : "–",
                 cost ? style_coloured(number, cost > 1 ? COLOUR_WARNING : COLOUR_TEXT) : faint);
    }
    ui_label(ui, terrain_cell(rect, GAIT_COUNT), ui_format(ui, "%d%%", terrain->cover),
             terrain->cover ? style_coloured(number, terrain->cover > 0 ? COLOUR_GOOD : COLOUR_BAD)
                            : faint);
    Rect words = rect_inset(rect, 4, 4);
    cut_right(&words, (GAIT_COUNT + 1) * TERRAIN_CELL_WIDTH, 0);
    swatch_draw(ui, app->art, cut_left(&words, words.height, UI_GAP + 2), app->rules, id, NULL);
    ui_label(ui, cut_top(&words, 23, 0), tr(ui, terrain->label.name), STYLE_NAME);
    ui_label_cut(ui, words, tr(ui, terrain->label.description), STYLE_NOTE);
}

void reference_terrain(App *app, Rect area) {
    Ui *ui = app->ui;
    Rect head = cut_top(&area, 46, ROW_GAP);
    cut_right(&head, UI_PADDING, 0);
    for (int column = 0; column <= GAIT_COUNT; column++) {
        Rect cell = terrain_cell(head, column);
        bool is_gait = column < GAIT_COUNT;
        ui_icon(ui, cut_top(&cell, 26, 0),
                is_gait ? ui_format(ui, "gait-%s", gait_ids[column]) : "shield");
        ui_label(ui, cell, is_gait ? tr(ui, gait_names[column]) : tr(ui, "Cover"),
                 style_centred(STYLE_CAPTION));
    }
    cut_right(&head, (GAIT_COUNT + 1) * TERRAIN_CELL_WIDTH, UI_GAP);
    ui_prose(ui, rect_inset(head, 0, 4),
             tr(ui, "The move points that a step costs each gait, and the share of damage that "
                    "cover takes off. – means no entry."),
             STYLE_NOTE);
    draw_entries(app, area, SECTION_TERRAIN, (Point){1, TERRAIN_HEIGHT}, draw_terrain);
}
