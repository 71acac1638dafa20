/* Choosing the move for one of a hero's slots, among all that it has learned or will. */
#include "screens/camp/camp.h"
#include "screens/menu/fighter_sheet.h"
#include "view/describe.h"

enum {
    DIALOG_WIDTH = 760,
    DIALOG_HEIGHT_MAX = 680,
    DIALOG_FRAME = 126,
    ROW = 66,
    ROW_GAP = 6,
    LOCKED_ALPHA = 130
};

static void draw_move(const Camp *camp, Rect room, const Move *move, const char *note) {
    Ui *ui = camp->ui;
    ui_icon(ui, cut_left(&room, 36, 10), element_icon(ui, camp->rules, move->element));
    ui_label(ui, cut_right(&room, 80, UI_GAP), note,
             style_aligned(style_coloured(STYLE_LABEL, COLOUR_GOLD), ALIGN_RIGHT));
    Rect heading = cut_top(&room, 22, 1);
    cut_left(&heading, ui_label(ui, heading, tr(ui, move->label.name), STYLE_NAME), UI_PADDING);
    ui_label(ui, heading, describe_move_figures(ui_catalogue(ui), camp->rules, move).text,
             style_coloured(STYLE_CAPTION, COLOUR_BLUE_LIGHT));
    Wording effects = describe_move_effects(ui_catalogue(ui), camp->rules, move);
    ui_prose(ui, room, *effects.text ? effects.text : tr(ui, move->label.description), STYLE_NOTE);
}

static void move_row(const Camp *camp, Rect rect, int index, LearnedMove learned) {
    Ui *ui = camp->ui;
    Hero *hero = camp_shown_hero(camp);
    const Move *move = &camp->rules->moves[learned.move];
    const char *id = ui_format(ui, "camp.moves.%d", index);
    if (learned.level > hero->loadout.level) {
        ui_well(ui, rect);
        ui_touch(ui, id, rect, TOUCH_DISABLED);
        draw_move(camp, rect_inset(rect, 10, 4), move,
                  tr(ui, "Level {level}", ARGS(INT_ARG("level", learned.level))));
        ui_rounded(ui, rect, CARD_RADIUS, pixel_with_alpha(COLOUR_PANEL_BOTTOM, LOCKED_ALPHA));
        return;
    }
    int slot = hero_move_slot(hero, learned.move);
    if (slot == camp->scene->move_slot) {
        ui_default_focus(ui, id);
    }
    if (ui_card(ui, id, rect, slot == camp->scene->move_slot).clicked) {
        if (slot != camp->scene->move_slot) {
            hero_set_move(hero, camp->scene->move_slot, learned.move);
        }
        camp->scene->dialog = CAMP_NO_DIALOG;
    }
    draw_move(camp, rect_inset(rect, 10, 4), move, slot == NONE ? "" : tr(ui, "In use"));
}

void camp_moves_dialog(const Camp *camp) {
    Ui *ui = camp->ui;
    const Fighter *fighter = hero_fighter(camp->rules, camp_shown_hero(camp));
    int list_height = fighter->move_count * (ROW + ROW_GAP) - ROW_GAP;
    const char *title =
        tr(ui, "A move for {name}", ARGS(TEXT_ARG("name", tr(ui, fighter->label.name))));
    Rect room = ui_dialog_begin(ui, "camp.move_dialog", DIALOG_WIDTH,
                                min_int(list_height + DIALOG_FRAME, DIALOG_HEIGHT_MAX), title);
    Rect footer = cut_bottom(&room, UI_ROW + 4, UI_GAP);
    Rect list = ui_scroll_begin(ui, "camp.moves", room, list_height);
    for (int i = 0; i < fighter->move_count; i++) {
        move_row(camp, rect_grid_cell(list, i, 1, ROW, ROW_GAP), i, fighter->moves[i]);
    }
    ui_scroll_end(ui);
    camp_dialog_end(camp, footer);
}
