/* The pick of a prize, under what the victory and its stars have paid. */
#include "board/star.h"
#include "screens/expedition/boon_words.h"
#include "screens/expedition/offer_card.h"

enum {
    CARD_WIDTH = 340,
    CARD_HEIGHT = 440,
    COLUMNS = 4,
    SPOILS_HEIGHT = 76,
    SPOILS_WIDTH = 1044,
    TITLE_WIDTH = 290,
    STAR = 40,
};

static const double STAR_SECONDS = 0.22;

static const char *title_of(const RunView *view) {
    return view->run->picks > 1
               ? tr(view->ui, "Choose {count} prizes", ARGS(INT_ARG("count", view->run->picks)))
               : tr(view->ui, "Choose a prize");
}

/* They light up one after another. Returns how many were earned. */
static int draw_stars(const RunView *view, Rect row) {
    int count = 0;
    for (int i = 0; i < STARS_MAX; i++) {
        bool is_earned = view->run->stars >> i & 1;
        count += is_earned;
        bool is_lit =
            is_earned && ui_progress(view->ui, view->scene.began, (count + 1) * STAR_SECONDS) >= 1;
        ui_icon(view->ui, cut_left(&row, STAR, 0), is_lit ? "star" : "star-empty");
    }
    return count;
}

static const char *stars_note(const RunView *view, int stars) {
    Ui *ui = view->ui;
    const Arg *args = ARGS(INT_ARG("gold", stars * expedition_term(view->run, TERM_STAR_GOLD)),
                           INT_ARG("luck", stars * expedition_term(view->run, TERM_STAR_LUCK)));
    if (stars == 0) {
        return tr(ui, "No stars this time. They add gold, and make a rare prize likelier.");
    }
    return stars == STARS_MAX
               ? tr(ui,
                    "The stars added {gold} gold, {luck}% to the chance of a rare prize, and a "
                    "second pick.",
                    args)
               : tr(ui, "The stars added {gold} gold, and {luck}% to the chance of a rare prize.",
                    args);
}

static void draw_spoils(const RunView *view, Rect plate) {
    Ui *ui = view->ui;
    ui_panel(ui, plate);
    Rect room = rect_inset(plate, UI_PADDING + 4, 10);
    ui_label(ui, cut_left(&room, TITLE_WIDTH - 30, UI_GAP), title_of(view),
             style_sized(STYLE_TITLE, 26));
    int stars = draw_stars(view, cut_left(&room, STARS_MAX * STAR, UI_PADDING));
    const Gains *gains = &view->scene.gains;
    Rect row = cut_top(&room, gains->count > 0 ? STAKE_HEIGHT : 0, 2);
    for (int i = 0; i < gains->count; i++) {
        stake_draw(ui, &row, gain_pill(view, &gains->items[i]));
    }
    ui_label(ui, room, stars_note(view, stars), STYLE_PROSE);
}

void prize_frame(RunView *view) {
    Ui *ui = view->ui;
    const Stop *stop = expedition_stop(view->run);
    bars_backdrop(view, stop->kind == STOP_CAMP ? "camp" : "");
    RunRoom room = bars_around(view);
    if (stop->group != NONE) {
        draw_spoils(view, rect_centred(cut_top(&room.middle, SPOILS_HEIGHT, RUN_GUTTER),
                                       SPOILS_WIDTH, SPOILS_HEIGHT));
    } else {
        bars_heading(view, &room.middle, title_of(view),
                     tr(ui, "What you take stays with you until the expedition ends."));
    }
    offer_cards(view, (Deal){"prize", room.middle, 0, COLUMNS, CARD_WIDTH, CARD_HEIGHT});
    Button take = {.label = tr(ui, "Take it"), .gold = true, .refusal = offer_chosen_refusal(view)};
    if (bars_action(view, "prize.take", &room.actions, take)) {
        offer_take_chosen(view);
    }
    if (bars_action(view, "prize.leave", &room.actions,
                    (Button){tr(ui, "Take nothing"), .icon = "arrow-right"})) {
        run_request(view, (Decision){.kind = DECIDE_LEAVE});
    }
}
