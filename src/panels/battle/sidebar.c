/* The ground that the panels stand on, and the notes and aids that fill the rest of the column. */
#include "base/hash.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/map/minimap.h"

enum {
    TOOL_MARGIN = 5,
    CLOSE_SIZE = 24,
    HINT_ICON = 22,
    SCROLL_BAR_ROOM = 14,
    MINIMAP_HEIGHT = 170,
    AID_HEIGHT_MIN = 56,
    LOG_HEIGHT_MIN = 90,
};

static const Pixel BAR_COLOUR = 0xff262040U;
static const Pixel COLUMN_COLOUR = 0xff1a142cU;

Sidebar sidebar_begin(Battlefield *field) {
    Ui *ui = field->ui;
    Rect bar = field->layout.bar;
    Rect column = field->layout.column;
    ui_block(ui, bar);
    ui_block(ui, column);
    ui_fill(ui, bar, BAR_COLOUR);
    ui_fill(ui, column, COLUMN_COLOUR);
    ui_fill(ui, cut_bottom(&bar, 2, 0), COLOUR_BRASS);
    if (field->layout.shelf.width > 0) {
        ui_block(ui, field->layout.shelf);
        ui_fill(ui, field->layout.shelf, COLUMN_COLOUR);
        relic_shelf(field, field->layout.shelf);
    }
    ui_tooltips_within(ui, column);
    Rect tools = rect_inset(cut_right(&bar, column.width, 0), PANEL_GAP + 2, TOOL_MARGIN);
    return (Sidebar){rect_inset(bar, HUD_INSET, 2), tools,
                     rect_inset(column, PANEL_GAP + 2, PANEL_GAP)};
}

Rect sidebar_panel(Ui *ui, Rect *column, int height) {
    Rect rect = cut_top(column, height, PANEL_GAP);
    ui_plate(ui, rect);
    return rect_inset(rect, PANEL_PADDING, PANEL_PADDING);
}

int sidebar_stretched(int room, int height) {
    return room - height < PANEL_GAP + AID_HEIGHT_MIN ? room : height;
}

static void note(Battlefield *field, Rect *column, const char *icon, const char *text) {
    Ui *ui = field->ui;
    if (hash_text(0, text) == field->closed_note || column->height < AID_HEIGHT_MIN) {
        return;
    }
    TextStyle style = style_sized(STYLE_PROSE, 13);
    int width = column->width - 2 * PANEL_PADDING - CLOSE_SIZE - HUD_GAP - SCROLL_BAR_ROOM;
    int height = ui_prose_height(ui, width, text, style);
    int wanted = max_int(height, CLOSE_SIZE + HINT_ICON + HUD_GAP) + 2 * PANEL_PADDING;
    Rect room = sidebar_panel(ui, column, sidebar_stretched(column->height, wanted));
    ui_rounded_outline(ui, rect_inset(room, 1 - PANEL_PADDING, 1 - PANEL_PADDING), 9, 2,
                       COLOUR_GOLD);
    Rect margin = cut_left(&room, CLOSE_SIZE, HUD_GAP + 2);
    ui_icon(ui, cut_top(&margin, HINT_ICON, 0), icon);
    if (ui_button(ui, "battle.close_note", cut_bottom(&margin, CLOSE_SIZE, 0),
                  (Button){.icon = "close", .tooltip = tr(ui, "Close")})) {
        field->closed_note = hash_text(0, text);
    }
    Rect page = ui_scroll_begin(ui, "battle.note", room, height);
    ui_prose(ui, (Rect){page.x, page.y, width, height}, text, style);
    ui_scroll_end(ui);
}

void hint_panel(Battlefield *field, Rect *column, const char *fallback) {
    int trigger = (int)battlefield_battle(field)->hint;
    if (trigger != NONE && *field->scenario->triggers[trigger].hint) {
        note(field, column, "hint", tr(field->ui, field->scenario->triggers[trigger].hint));
    } else if (fallback && *fallback) {
        note(field, column, "flag", fallback);
    }
}

void aid_buttons(Battlefield *field, Rect *tools) {
    Ui *ui = field->ui;
    Button map = {.icon = "grid",
                  .tooltip = tr(ui, "Minimap"),
                  .selected = field->shows_minimap,
                  .shortcut = SHORTCUT_MINIMAP};
    Button log = {.icon = "log",
                  .tooltip = tr(ui, "Log"),
                  .selected = field->shows_log,
                  .shortcut = SHORTCUT_LOG};
    field->shows_log ^= hud_tool(ui, "battle.show_log", tools, log);
    field->shows_minimap ^= hud_tool(ui, "battle.show_minimap", tools, map);
}

static void minimap_panel(Battlefield *field, Rect *column) {
    int spare = column->height - (field->shows_log ? LOG_HEIGHT_MIN + PANEL_GAP : 0);
    if (spare < AID_HEIGHT_MIN) {
        return;
    }
    Rect room = sidebar_panel(field->ui, column, sidebar_stretched(spare, MINIMAP_HEIGHT));
    MapSource source = stage_map(field->stage);
    minimap(field->ui, field->app->art, "battle.minimap", room, &source, battlefield_battle(field),
            &field->camera);
}

void aid_panels(Battlefield *field, Rect column) {
    if (field->shows_minimap) {
        minimap_panel(field, &column);
    }
    if (column.height < AID_HEIGHT_MIN) {
        return;
    }
    Rect room = sidebar_panel(field->ui, &column, column.height);
    if (field->shows_log) {
        journal_list(&field->journal, field->ui, room);
    } else {
        journal_ticker(&field->journal, field->ui, rect_inset(room, HUD_GAP, 0));
    }
}
