/* The table of the living ground: each terrain that does something, or that an element changes. */
#include "screens/reference/pages.h"

#include "panels/fighter_sheet.h"
#include "view/art/swatch.h"
#include "view/text/describe.h"

enum {
    ROW_GAP = 4,
    ROW_LEAST = 52,
    INSET = 4,
    NAME_WIDTH = 176,
    CHANGE_COLUMNS = 2,
    CHANGE_WIDTH = 184,
    CHANGE_HEIGHT = 44,
    SIGN = 26,
    SCROLL_BAR_ROOM = 16,
};

static int count_changes(const Rules *rules, const Terrain *terrain) {
    int count = 0;
    for (int element = 0; element < rules->counts[SECTION_ELEMENTS]; element++) {
        count += terrain->struck[element] != NONE;
    }
    return count;
}

static int nature_width(int row_width) {
    return row_width - NAME_WIDTH - CHANGE_COLUMNS * CHANGE_WIDTH - 2 * UI_PADDING;
}

/* 0 for a terrain that has no place in the table. */
static int row_height(App *app, int width, const Terrain *terrain) {
    Wording nature = describe_ground_nature(ui_catalogue(app->ui), app->rules, terrain);
    int changes = count_changes(app->rules, terrain);
    if (changes == 0 && !nature.text[0]) {
        return 0;
    }
    int content = max_int((changes + CHANGE_COLUMNS - 1) / CHANGE_COLUMNS * CHANGE_HEIGHT,
                          ui_prose_height(app->ui, nature_width(width), nature.text, STYLE_PROSE));
    return max_int(ROW_LEAST, content + 2 * INSET);
}

static void draw_named_swatch(App *app, Rect rect, Id terrain, int side, TextStyle style) {
    Ui *ui = app->ui;
    swatch_draw(ui, app->art, rect_centred(cut_left(&rect, side, UI_GAP), side, side), app->rules,
                terrain, NULL);
    ui_label(ui, rect, tr(ui, app->rules->terrain[terrain].label.name), style);
}

static void draw_change(App *app, Rect rect, Id element, Id result) {
    Ui *ui = app->ui;
    Rect sign = rect_centred(cut_left(&rect, SIGN, 2), SIGN, SIGN);
    ui_icon(ui, sign, element_icon(ui, app->rules, element));
    ui_tooltip(ui, sign, NULL, tr(ui, app->rules->elements[element].label.name));
    ui_icon(ui, cut_left(&rect, SIGN - UI_GAP, INSET), "arrow-right");
    draw_named_swatch(app, rect, result, CHANGE_HEIGHT - UI_GAP, STYLE_LABEL);
}

static void draw_row(App *app, Rect row, Id id) {
    Ui *ui = app->ui;
    const Terrain *terrain = &app->rules->terrain[id];
    Wording nature = describe_ground_nature(ui_catalogue(ui), app->rules, terrain);
    int width = nature_width(row.width);
    ui_well(ui, row);
    row = rect_inset(row, INSET, INSET);
    draw_named_swatch(app, cut_left(&row, NAME_WIDTH, 0), id, CHANGE_HEIGHT, STYLE_NAME);
    Rect changes = cut_left(&row, CHANGE_COLUMNS * CHANGE_WIDTH, 0);
    int rows = (count_changes(app->rules, terrain) + CHANGE_COLUMNS - 1) / CHANGE_COLUMNS;
    changes = rect_centred(changes, changes.width, rows * CHANGE_HEIGHT);
    for (int element = 0, shown = 0; element < app->rules->counts[SECTION_ELEMENTS]; element++) {
        if (terrain->struck[element] != NONE) {
            draw_change(app, rect_grid_cell(changes, shown++, CHANGE_COLUMNS, CHANGE_HEIGHT, 0),
                        (Id)element, terrain->struck[element]);
        }
    }
    ui_prose(ui, rect_centred(row, width, ui_prose_height(ui, width, nature.text, STYLE_PROSE)),
             nature.text, STYLE_PROSE);
}

void reference_ground(App *app, Rect area) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    reference_preface(
        ui, &area,
        tr(ui, "A damaging move acts on the ground under its target, and can be aimed at an empty "
               "tile. No dice are rolled, and the ground's next step is marked on the board."));
    int width = area.width - SCROLL_BAR_ROOM;
    int count = rules->counts[SECTION_TERRAIN];
    int *heights = ui_scratch(ui, (size_t)count, sizeof *heights);
    int total = 0;
    for (int id = 0; id < count; id++) {
        heights[id] = row_height(app, width, &rules->terrain[id]);
        total += heights[id] > 0 ? heights[id] + ROW_GAP : 0;
    }
    area = ui_scroll_begin(ui, "reference.ground", area, total - ROW_GAP);
    area.width = width;
    for (int id = 0; id < count; id++) {
        Rect row = heights[id] > 0 ? cut_top(&area, heights[id], ROW_GAP) : (Rect){0};
        if (heights[id] > 0 && ui_is_visible(ui, row)) {
            draw_row(app, row, (Id)id);
        }
    }
    ui_scroll_end(ui);
}
