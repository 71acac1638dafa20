/* Choosing the squads that set out, each from a few trios. */
#include "panels/fighter_kit.h"
#include "panels/fighter_sheet.h"
#include "screens/expedition/offer_card.h"
#include "view/text/describe.h"

enum { CARD_WIDTH = 400, CARD_HEIGHT = 460, FIGURE = 84, BADGE = 20 };

static void draw_trio(const RunView *view, Rect row, const Id *trio, bool is_chosen) {
    card_halo(view->ui, rect_inset(row, 0, -RUN_GUTTER), COLOUR_BLUE);
    for (int slot = SQUAD_SIZE - 1; slot >= 0; slot--) {
        Figure figure = figure_of_fighter(&view->rules->fighters[trio[slot]], TEAM_PLAYER);
        figure.attitude = is_chosen ? ATTITUDE_CHEER : ATTITUDE_STANDING;
        scenery_standing(
            view->app, rect_centred(rect_column(row, slot, SQUAD_SIZE, 0), FIGURE, FIGURE), figure);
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
    if (!ui_using_keys(ui) && ui_hovering(ui, row)) {
        ui_tooltip(ui, row, tr(ui, fighter->label.name), kit_brief(ui, view->rules, &loadout));
    }
    kit_moves_draw(ui, view->rules, cut_bottom(&room, KIT_ROW_HEIGHT, 0), &loadout, 1);
    kit_parts_draw(ui, view->rules, cut_bottom(&room, KIT_ROW_HEIGHT, 0), fighter);
    if (ability == NONE) {
        ui_prose(ui, room, tr(ui, fighter->label.description), STYLE_NOTE);
    } else {
        ui_prose(
            ui, room,
            describe_trait(ui_catalogue(ui), view->rules, &view->rules->abilities[ability]).text,
            STYLE_NOTE);
    }
}

/* The focus rests on a whole card, so the chosen one's tooltip tells of all three. */
static void trio_tooltip(const RunView *view, Rect card, const Id *trio) {
    Ui *ui = view->ui;
    const char *text = "";
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        Loadout loadout = loadout_default(view->rules, trio[slot], view->run->level);
        text = ui_format(ui, "%s%s%s: %s", text, *text ? "\n\n" : "",
                         tr(ui, view->rules->fighters[trio[slot]].label.name),
                         kit_brief(ui, view->rules, &loadout));
    }
    ui_tooltip(ui, card, NULL, text);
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
        draw_trio(view, cut_top(&card.face, FIGURE, UI_GAP), trio, view->scene.chosen == i);
        for (int slot = 0; slot < SQUAD_SIZE; slot++) {
            draw_member(view, rect_row(card.face, slot, SQUAD_SIZE, 4), trio[slot]);
        }
        if (ui_using_keys(ui) && view->scene.chosen == i) {
            trio_tooltip(view, card.face, trio);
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
