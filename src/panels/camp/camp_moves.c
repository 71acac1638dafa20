/* Choosing the move for one of a hero's slots, among all that it has learned or will. */
#include "panels/camp/camp.h"
#include "panels/fighter_sheet.h"
#include "view/text/describe.h"

enum { DIALOG_WIDTH = 760, ROW = 66, LOCKED_ALPHA = 130 };

static void draw_move(const Camp *camp, Rect room, const Move *move, const char *note) {
    Ui *ui = camp->ui;
    ui_icon(ui, cut_left(&room, 36, 10), element_icon(ui, camp->rules, move->element));
    ui_label(ui, cut_right(&room, 80, UI_GAP), note,
             style_aligned(style_coloured(STYLE_LABEL, COLOUR_GOLD), ALIGN_RIGHT));
    Rect heading = cut_top(&room, 22, 1);
    move_figures_draw(ui, camp->rules, &heading, move);
    ui_label(ui, heading, tr(ui, move->label.name), STYLE_NAME);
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
    const Arg *name = ARGS(TEXT_ARG("name", tr(ui, fighter->label.name)));
    ListDialog dialog = {.id = "camp",
                         .title = tr(ui, "A move for {name}", name),
                         .width = DIALOG_WIDTH,
                         .count = fighter->move_count,
                         .columns = 1,
                         .card_height = ROW};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < fighter->move_count; i++) {
        move_row(camp, list_dialog_card(&dialog, i), i, fighter->moves[i]);
    }
    camp_dialog_finish(camp, &dialog);
    ui_dialog_end(ui);
}
