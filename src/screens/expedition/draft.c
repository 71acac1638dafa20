/* Choosing the squads that set out, each from a few trios. */
#include "panels/fighter_sheet.h"
#include "screens/expedition/offer_card.h"
#include "view/text/describe.h"

enum { CARD_WIDTH = 400, CARD_HEIGHT = 460, FIGURE = 112, BADGE = 20, MOVE_ROW = 17 };

static void draw_trio(const RunView *view, Rect row, const Id *trio, bool is_chosen) {
    cut_top(&row, UI_PADDING, 0);
    card_halo(view->ui, rect_inset(row, 0, -RUN_GUTTER), COLOUR_BLUE);
    for (int slot = SQUAD_SIZE - 1; slot >= 0; slot--) {
        Figure figure = figure_of_fighter(&view->rules->fighters[trio[slot]], TEAM_PLAYER);
        figure.attitude = is_chosen ? ATTITUDE_CHEER : ATTITUDE_STANDING;
        scenery_standing(
            view->app, rect_centred(rect_column(row, slot, SQUAD_SIZE, 0), FIGURE, FIGURE), figure);
    }
}

static void draw_moves(const RunView *view, Rect row, const Loadout *loadout) {
    Ui *ui = view->ui;
    for (int slot = 0; slot < MOVE_SLOTS && loadout->moves[slot] != NONE; slot++) {
        const Move *move = &view->rules->moves[loadout->moves[slot]];
        TextStyle style = STYLE(FACE_PROSE, 11, COLOUR_TEXT, ALIGN_LEFT);
        int width = MOVE_ROW + ui_text_width(ui, tr(ui, move->label.name), style);
        Rect cell = cut_left(&row, min_int(width, row.width), 5);
        if (!ui_using_keys(ui)) {
            move_tooltip(ui, view->rules, cell, move);
        }
        ui_icon(ui, cut_left(&cell, MOVE_ROW - 3, 2), element_icon(ui, view->rules, move->element));
        ui_label_cut(ui, cell, tr(ui, move->label.name), style);
    }
}

static void draw_member(const RunView *view, Rect row, Id id) {
    Ui *ui = view->ui;
    const Fighter *fighter = &view->rules->fighters[id];
    ui_well(ui, row);
    Rect room = rect_inset(row, UI_GAP, 5);
    Rect head = cut_top(&room, BADGE + 2, 2);
    ui_icon(ui, cut_right(&head, BADGE, 4), ui_format(ui, "gait-%s", gait_ids[fighter->gait]));
    for (int i = 0; i < ELEMENT_SLOTS && fighter->elements[i] != NONE; i++) {
        ui_icon(ui, cut_left(&head, BADGE, 4), element_icon(ui, view->rules, fighter->elements[i]));
    }
    cut_left(&head, ui_label(ui, head, tr(ui, fighter->label.name), STYLE_NAME), UI_GAP);
    ui_label(ui, head, tr(ui, fighter->title), STYLE(FACE_LABEL, 13, COLOUR_WARNING, ALIGN_LEFT));
    Loadout loadout = loadout_default(view->rules, id, view->run->level);
    Id ability = loadout.ability;
    draw_moves(view, cut_bottom(&room, MOVE_ROW, 0), &loadout);
    if (ability == NONE) {
        ui_prose(ui, room, tr(ui, fighter->label.description), STYLE_NOTE);
    } else {
        ui_prose(
            ui, room,
            describe_trait(ui_catalogue(ui), view->rules, &view->rules->abilities[ability]).text,
            STYLE_NOTE);
    }
}

void draft_frame(RunView *view) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    bars_backdrop(view, "");
    RunRoom room = bars_around(view);
    const Arg *args = ARGS(INT_ARG("number", run->party.hero_count / SQUAD_SIZE + 1),
                           INT_ARG("count", DRAFT_SQUADS));
    bars_heading(view, &room.middle, tr(ui, "Choose squad {number} of {count}", args),
                 tr(ui, "You can mix them afterwards, and more will join on the way."));
    Deal deal = {"draft", room.middle, DRAFT_TRIOS, DRAFT_TRIOS, CARD_WIDTH, CARD_HEIGHT};
    bool takes = false;
    for (int i = 0; i < DRAFT_TRIOS; i++) {
        const Id *trio = run->trios[i];
        const char *name = tr(ui, "{name} and company",
                              ARGS(TERM_ARG("name", view->rules->fighters[trio[0]].label.name)));
        DealtCard card = card_deal(view, &deal, i, name, COLOUR_BLUE_DARK);
        draw_trio(view, cut_top(&card.face, FIGURE + UI_PADDING, UI_GAP), trio,
                  view->scene.chosen == i);
        for (int slot = 0; slot < SQUAD_SIZE; slot++) {
            draw_member(view, rect_row(card.face, slot, SQUAD_SIZE, 4), trio[slot]);
        }
        takes |= card.is_taken;
    }
    Button take = {.label = tr(ui, "Take them"),
                   .gold = true,
                   .refusal = view->scene.chosen == NONE ? tr(ui, "Choose a card first.") : NULL};
    if (bars_action(view, "draft.take", &room.actions, take) || takes) {
        run_request(view, (Decision){DECIDE_DRAFT, .index = view->scene.chosen});
    }
    ui_default_focus(ui, "draft.0");
}
