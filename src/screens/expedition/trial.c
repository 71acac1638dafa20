/* A rune lock or a ballista range by the road: what it pays, and the way into the puzzle. */
#include "puzzle/training.h"
#include "screens/expedition/boon_words.h"
#include "screens/expedition/offer_card.h"

enum { PANEL_WIDTH = 760, PANEL_HEIGHT = 300, PICTURE = 170, TERM_ROW = 36 };

static void guess(void *context, Word word) {
    run_decide(context, (Decision){DECIDE_GUESS, .word = word});
}

static void fired(void *context, const Volley *volley) {
    run_decide(context, (Decision){DECIDE_VOLLEY, .volley = *volley});
}

static const char *range_prize(void *context, int hits) {
    const RunView *view = context;
    Ui *ui = view->ui;
    const Arg *args = ARGS(INT_ARG("gold", hits * expedition_term(view->run, TERM_BOLT_GOLD)));
    if (hits >= TRAINING_HITS_TO_PASS) {
        return hits == VOLLEY_BOLTS ? tr(ui, "You win {gold} gold and a rare prize.", args)
                                    : tr(ui, "You win {gold} gold and a prize.", args);
    }
    return hits > 0 ? tr(ui, "You win {gold} gold.", args) : tr(ui, "The gate is unharmed.");
}

static void open_lock(RunView *view) {
    LockVisit visit = {.lock = view->run->lock,
                       .guesses_left = expedition_guesses_left(view->run),
                       .is_wayside = true,
                       .reward = offer_kind_choice(view->ui, expedition_stop(view->run)->prize),
                       .notes = &view->scene.notes,
                       .guess = guess,
                       .context = view};
    app_go(view->app, (ScreenRoute){SCREEN_LOCK, .lock = &visit});
}

static void open_range(RunView *view) {
    BallistaVisit visit = {.setup = expedition_range_setup(view->run),
                           .seed = expedition_range_seed(view->run),
                           .target = tr(view->ui, "{count} hits win a prize",
                                        ARGS(INT_ARG("count", TRAINING_HITS_TO_PASS))),
                           .fired = fired,
                           .prize = range_prize,
                           .context = view};
    app_go(view->app, (ScreenRoute){SCREEN_BALLISTA, .ballista = &visit});
}

static void term_row(Ui *ui, Rect *room, const char *icon, const char *text) {
    Rect row = cut_top(room, TERM_ROW, 4);
    ui_well(ui, row);
    row = rect_inset(row, UI_GAP, 4);
    ui_icon(ui, cut_left(&row, row.height, UI_GAP), icon);
    ui_label(ui, row, text, style_sized(STYLE_LABEL, 15));
}

static void draw_terms(const RunView *view, Rect room, bool is_lock) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    OfferKind prize = expedition_stop(run)->prize;
    const Arg *args =
        ARGS(TEXT_ARG("choice", offer_kind_choice(ui, prize)),
             INT_ARG("letters", word_length(&run->lock.secret)),
             INT_ARG("count", is_lock ? expedition_guesses_left(run) : TRAINING_HITS_TO_PASS),
             INT_ARG("gold", expedition_term(run, TERM_BOLT_GOLD)));
    if (is_lock) {
        term_row(ui, &room, "lock",
                 tr(ui, "A word of {letters} letters, none of them twice", args));
        term_row(ui, &room, "hint", tr(ui, "Guesses left: {count}", args));
        term_row(ui, &room, offer_kind_icon(prize), tr(ui, "If it opens: {choice}", args));
    } else {
        term_row(ui, &room, "coin", tr(ui, "Each hit: {gold} gold", args));
        term_row(ui, &room, offer_kind_icon(prize), tr(ui, "{count} hits: {choice}", args));
        term_row(ui, &room, "star", tr(ui, "All three: the prizes are rare"));
    }
}

void trial_frame(RunView *view) {
    Ui *ui = view->ui;
    bool is_lock = view->run->phase == PHASE_LOCK;
    StopKind kind = expedition_stop(view->run)->kind;
    bars_backdrop(view, is_lock ? "story-armoury" : "yard");
    RunRoom bars = bars_around(view);
    Rect room = rect_inset(ui_panel(ui, rect_centred(bars.middle, PANEL_WIDTH, PANEL_HEIGHT)),
                           UI_PADDING, UI_GAP);
    Rect picture = rect_centred(cut_left(&room, PICTURE, 2 * UI_PADDING), PICTURE, PICTURE);
    card_halo(ui, rect_inset(picture, -UI_PADDING, -UI_PADDING), COLOUR_BRASS);
    ui_icon(ui, rect_inset(picture, UI_PADDING, UI_PADDING),
            ui_format(ui, "stop-%s", stop_kind_ids[kind]));
    ui_label(ui, cut_top(&room, 42, 4), tr(ui, stop_kind_names[kind]), STYLE_TITLE);
    draw_terms(view, cut_bottom(&room, 3 * (TERM_ROW + 4), UI_GAP), is_lock);
    ui_prose(
        ui, room,
        is_lock
            ? tr(ui,
                 "Somebody has left a chest by the road, and a note: “The word is the usual one.”")
            : tr(ui, "A fairground ballista, three bolts a turn. The stallholder is standing well "
                     "back."),
        style_sized(STYLE_PROSE, 17));
    Button play = {is_lock ? tr(ui, "Try the lock") : tr(ui, "Step up"), .gold = true};
    if (bars_action(view, "trial.play", &bars.actions, play)) {
        (is_lock ? open_lock : open_range)(view);
    }
    if (bars_action(view, "trial.leave", &bars.actions,
                    (Button){tr(ui, "Walk on"), .icon = "arrow-right"})) {
        run_request(view, (Decision){.kind = DECIDE_LEAVE});
    }
    ui_default_focus(ui, "trial.play");
}

void trial_cut_short_dialog(RunView *view) {
    Ui *ui = view->ui;
    const Gains *gains = &view->session.gains;
    int gold = 0;
    for (int i = 0; i < gains->count; i++) {
        gold += gains->items[i].kind == BOON_GOLD ? gains->items[i].amount : 0;
    }
    const Arg *args = ARGS(INT_ARG("shot", VOLLEY_BOLTS - view->session.bolts_lost),
                           INT_ARG("all", VOLLEY_BOLTS), INT_ARG("gold", gold));
    const char *paid = view->run->phase == PHASE_PRIZE
                           ? tr(ui, "You win {gold} gold and a prize.", args)
                       : gold > 0 ? tr(ui, "You win {gold} gold.", args)
                                  : tr(ui, "You win nothing.");
    Question notice = {tr(ui, "Your volley was cut short"),
                       ui_format(ui, "%s %s",
                                 tr(ui,
                                    "The game was closed after {shot} of {all} bolts, which ended "
                                    "your turn at the range.",
                                    args),
                                 paid),
                       .answers = {tr(ui, "Continue")}};
    if (ui_ask(ui, "trial.cut", notice) != NONE) {
        view->scene.dialog = RUN_NO_DIALOG;
    }
}
