/* A shop: its wares as cards, a healer, and a counter that buys what is in the bag. */
#include "panels/fighter_sheet.h"
#include "screens/expedition/boon_words.h"
#include "screens/expedition/offer_card.h"

enum { COLUMNS = 4, CARD_WIDTH = 400, CARD_HEIGHT = 236, SERVICES_HEIGHT = 52, SALE_WIDTH = 104 };

static void services(RunView *view, Rect row) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    ui_plate(ui, row);
    row = rect_inset(row, UI_PADDING, 6);
    ui_icon(ui, cut_left(&row, row.height, UI_GAP), "stop-shop");
    cut_left(&row, ui_label(ui, row, tr(ui, "Shop"), style_sized(STYLE_TITLE, 24)), 2 * UI_PADDING);
    Button sell = {tr(ui, "Sell items"), "coin",
                   .refusal = run->party.bag_count == 0
                                  ? tr(ui, "Only an item in the bag can be sold.")
                                  : NULL};
    if (ui_button(ui, "shop.sell", cut_right(&row, 170, UI_GAP), sell)) {
        view->scene.dialog = RUN_SELL;
    }
    const Arg *args = ARGS(INT_ARG("amount", expedition_term(run, TERM_SHOP_HEAL)),
                           INT_ARG("gold", expedition_mend_price(run)));
    Decision mend = {.kind = DECIDE_MEND};
    Button healer = {tr(ui, "Heal everyone by {amount}%: {gold} gold", args), "heart",
                     tr(ui, "It does not raise the fallen."), .refusal = run_refusal(view, mend)};
    if (ui_button(ui, "shop.mend", cut_right(&row, 380, UI_GAP), healer)) {
        run_request(view, mend);
    }
    ui_label(ui, row, tr(ui, "“No refunds. We will not be here.”"), style_sized(STYLE_NOTE, 15));
}

static void sell_dialog(RunView *view) {
    Ui *ui = view->ui;
    const Party *party = &view->run->party;
    ListDialog dialog = {.id = "sell",
                         .title = tr(ui, "Sell items"),
                         .if_empty = tr(ui, "The bag is empty."),
                         .width = 760,
                         .count = party->bag_count,
                         .columns = 1,
                         .card_height = 72};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < party->bag_count; i++) {
        Rect card = list_dialog_card(&dialog, i);
        Rect button = rect_centred(cut_right(&card, SALE_WIDTH, UI_GAP), SALE_WIDTH, UI_ROW);
        trait_row_draw(ui, view->rules, card, SECTION_ITEMS, party->bag[i]);
        const Arg *args = ARGS(INT_ARG("gold", expedition_sale_price(view->run, party->bag[i])));
        if (ui_button(ui, ui_format(ui, "sell.%d", i), button,
                      (Button){.label = tr(ui, "Sell: {gold}", args)})) {
            run_request(view, (Decision){DECIDE_SELL, .item = party->bag[i]});
        }
    }
    if (list_dialog_finish(ui, &dialog)) {
        view->scene.dialog = RUN_NO_DIALOG;
    }
    ui_dialog_end(ui);
}

void shop_frame(RunView *view) {
    Ui *ui = view->ui;
    bool sells = view->scene.dialog == RUN_SELL;
    bars_backdrop(view, "story-market");
    RunRoom room = bars_around(view);
    services(view, cut_top(&room.middle, SERVICES_HEIGHT, RUN_GUTTER));
    int columns = clamp_int((view->run->offer_count + 1) / 2, COLUMNS - 1, COLUMNS);
    offer_cards(view, (Deal){"shop", room.middle, 0, columns, CARD_WIDTH, CARD_HEIGHT});
    Button buy = {.label = tr(ui, "Buy"), .gold = true, .refusal = offer_chosen_refusal(view)};
    if (bars_action(view, "shop.buy", &room.actions, buy)) {
        offer_take_chosen(view);
    }
    if (bars_action(view, "shop.leave", &room.actions,
                    (Button){tr(ui, "Walk on"), .icon = "arrow-right"})) {
        run_request(view, (Decision){.kind = DECIDE_LEAVE});
    }
    if (sells) {
        sell_dialog(view);
    }
}
