#include "screens/puzzle/ballista_screen.h"

#include "panels/page.h"
#include "screens/puzzle/range.h"

typedef struct BallistaScreen {
    BallistaVisit visit;
    Range range;
    char target[128];
    bool has_left;
} BallistaScreen;

static void leave(BallistaScreen *screen, App *app) {
    const Range *range = &screen->range;
    if (screen->has_left) {
        return;
    }
    screen->has_left = true;
    if (range->ballista.volley.count > 0) {
        screen->visit.fired(screen->visit.context,
                            range->script.count > 0 ? &range->script : &range->ballista.volley);
    }
    app_pop(app);
}

static PuzzleResult outcome_of(const BallistaScreen *screen, Ui *ui) {
    static const char *const headings[VOLLEY_BOLTS + 1] = {N_("No hits"), N_("One hit"),
                                                           N_("Two hits!"), N_("Three hits!")};
    int hits = screen->range.ballista.score;
    if (screen->visit.prize) {
        return (PuzzleResult){hits > 0, tr(ui, headings[hits]),
                              screen->visit.prize(screen->visit.context, hits), tr(ui, "Continue")};
    }
    const Arg *args =
        ARGS(TEXT_ARG("name", screen->target), INT_ARG("amount", hits * screen->visit.damage));
    return (PuzzleResult){hits > 0, tr(ui, headings[hits]),
                          hits > 0 ? tr(ui, "{name} is struck for {amount} damage.", args)
                                   : tr(ui, "{name} is unharmed.", args),
                          tr(ui, "Continue")};
}

static void ballista_frame(App *app, void *state) {
    BallistaScreen *screen = state;
    Ui *ui = app->ui;
    bool in_battle = !screen->visit.prize;
    const char *status =
        !in_battle
            ? screen->target
            : tr(ui, "Target: {name}  ·  {amount} damage a hit",
                 ARGS(TEXT_ARG("name", screen->target), INT_ARG("amount", screen->visit.damage)));
    bool begun = screen->range.ballista.volley.count > 0;
    Rect area = puzzle_frame_draw(ui, (PuzzleFrame){tr(ui, "Ballista"), "ballista",
                                                    COLOUR_BLUE_DARK, status, in_battle && !begun});
    Rect button = range_frame(&screen->range, app, area);
    if (range_is_finished(&screen->range)) {
        PuzzleResult outcome = outcome_of(screen, ui);
        if (range_outcome(ui, area, &outcome)) {
            leave(screen, app);
        }
        return;
    }
    Button cancel = {.label = tr(ui, "Cancel"),
                     .tooltip = tr(ui, "Leaving before the first bolt costs nothing."),
                     .refusal = begun ? tr(ui, "The volley has begun.") : NULL,
                     .back = true};
    if (ui_button(ui, "ballista.cancel", button, cancel)) {
        leave(screen, app);
    }
}

/* The bolts already shot count, so that closing the window is no way to shoot them again. */
static bool ballista_closing(App *app, void *state) {
    leave(state, app);
    return true;
}

void ballista_screen_open(App *app, const BallistaVisit *visit) {
    static const ScreenType type = {.name = "ballista",
                                    .frame = ballista_frame,
                                    .closing = ballista_closing,
                                    .destroy = free,
                                    .overlay = true};
    BallistaScreen *screen = memory_alloc(1, sizeof *screen);
    screen->visit = *visit;
    screen->range = range_make(visit->setup, visit->seed);
    screen->range.target = visit->figure.art ? &screen->visit.figure : NULL;
    if (app->settings.auto_aim) {
        screen->range.script = volley_auto_aim(visit->setup, visit->seed);
    }
    text_copy(screen->target, sizeof screen->target, visit->target);
    app_push(app, &type, screen);
}
