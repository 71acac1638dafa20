#include "screens/puzzle/yard_drills.h"

#include "panels/page.h"
#include "platform/audio/audio.h"
#include "screens/puzzle/lock_panel.h"
#include "screens/puzzle/range.h"

typedef struct DrillScreen {
    Yard *yard;
    Drill drill;
    int round;
    int banked; /* the points of the rounds before this one */
    int hints_left;
    LockPanel panel;
    Range range;
    bool asking_to_leave;
    bool recorded;
} DrillScreen;

static int round_points(const DrillScreen *screen) {
    if (screen->drill == DRILL_BALLISTA) {
        return training_volley_points(screen->round, screen->range.ballista.score);
    }
    const LockPanel *panel = &screen->panel;
    return rune_lock_is_open(&panel->lock)
               ? training_lock_points(screen->round, panel->guesses_left)
               : 0;
}

static int run_score(const DrillScreen *screen) {
    return screen->banked + round_points(screen);
}

static void begin_next_round(DrillScreen *screen, App *app) {
    screen->banked = run_score(screen);
    int round = ++screen->round;
    uint64_t seed = app_next_seed(app);
    if (screen->drill == DRILL_BALLISTA) {
        screen->range = range_make(training_gate(round), seed);
        return;
    }
    Word secret = word_list_draw(screen->yard->words, training_word_length(round), seed);
    screen->panel =
        lock_panel_make(rune_lock_make(secret), training_guesses(round), round % 2 == 0);
}

/* Returns false if the score could not be saved, which a dialog then explains. */
static bool end_run(DrillScreen *screen, App *app) {
    if (screen->recorded) {
        return true;
    }
    screen->recorded = true;
    Yard *yard = screen->yard;
    Error error;
    yard->last_drill = screen->drill;
    Run run = {screen->round, run_score(screen)};
    bool saved = high_scores_record(app->user_folder.text, &yard->scores, screen->drill, run,
                                    &yard->last_place, &error);
    if (!saved) {
        app_show_error(app, tr(app->ui, "The score could not be saved"), tr_error(app->ui, &error));
    }
    if (yard->last_place == 0) {
        audio_play(app->audio, SOUND_LEVEL_UP);
    }
    app_pop(app);
    return saved;
}

static void go_on(DrillScreen *screen, App *app, bool passed) {
    if (passed) {
        begin_next_round(screen, app);
    } else {
        end_run(screen, app);
    }
}

static const char *status_of(const DrillScreen *screen, Ui *ui) {
    int best = screen->yard->scores.tables[screen->drill].runs[0].score;
    return tr(ui, "Round {round}  ·  Score {score}  ·  Best {best}",
              ARGS(INT_ARG("round", screen->round), INT_ARG("score", run_score(screen)),
                   INT_ARG("best", max_int(best, run_score(screen)))));
}

static PuzzleResult passed_outcome(const DrillScreen *screen, Ui *ui, const char *heading) {
    return (PuzzleResult){true, heading,
                          tr(ui, "You earn {points} points. The next round is harder.",
                             ARGS(INT_ARG("points", round_points(screen)))),
                          tr(ui, "Next round")};
}

static PuzzleResult failed_outcome(const DrillScreen *screen, Ui *ui, const char *why) {
    bool best = run_score(screen) > screen->yard->scores.tables[screen->drill].runs[0].score;
    const char *score = tr(ui, best ? N_("A new best: {score}!") : N_("Score: {score}"),
                           ARGS(INT_ARG("score", run_score(screen))));
    return (PuzzleResult){best, tr(ui, "The run is over"), ui_format(ui, "%s\n%s", why, score),
                          tr(ui, "Continue")};
}

static void confirm_leaving(DrillScreen *screen, App *app) {
    Ui *ui = app->ui;
    int answer = ui_ask(ui, "yard.leave",
                        (Question){tr(ui, "End this run?"),
                                   tr(ui, "It ends with the score that you have now."),
                                   .answers = {tr(ui, "End the run"), tr(ui, "Keep playing")}});
    screen->asking_to_leave = answer == NONE;
    if (answer == 0) {
        end_run(screen, app);
    }
}

static LockWording lock_wording(const DrillScreen *screen, Ui *ui) {
    const RuneLock *lock = &screen->panel.lock;
    return (LockWording){
        .hint = tr(ui, "Hint ({count})", ARGS(INT_ARG("count", screen->hints_left))),
        .hint_refusal = screen->hints_left ? NULL : tr(ui, "This run's hints are used up."),
        .outcome = rune_lock_is_open(lock)
                       ? passed_outcome(screen, ui, tr(ui, "Unlocked!"))
                       : failed_outcome(screen, ui,
                                        tr(ui, "The word was “{word}”.",
                                           ARGS(TEXT_ARG("word", lock->secret.letters)))),
    };
}

static void locks_frame(App *app, void *state) {
    DrillScreen *screen = state;
    LockPanel *panel = &screen->panel;
    Ui *ui = app->ui;
    scene_draw(ui, "yard");
    Rect area = puzzle_frame_draw(ui, (PuzzleFrame){tr(ui, "Rune locks"), "lock", COLOUR_RUNE,
                                                    .status = status_of(screen, ui)});
    LockWording wording = lock_wording(screen, ui);
    LockRequest request = lock_panel_frame(panel, app, area, &wording);
    if (screen->asking_to_leave) {
        confirm_leaving(screen, app);
    } else if (request.kind == LOCK_REQUEST_GUESS) {
        lock_panel_guess(panel, app, request.word);
    } else if (request.kind == LOCK_REQUEST_HINT) {
        screen->hints_left--;
        lock_panel_guess(panel, app,
                         rune_lock_hint(&panel->lock, screen->yard->words, app_next_seed(app)));
    } else if (request.kind == LOCK_REQUEST_CONTINUE) {
        go_on(screen, app, rune_lock_is_open(&panel->lock));
    } else if (request.kind == LOCK_REQUEST_LEAVE) {
        screen->asking_to_leave = true;
    }
}

static void volley_outcome_frame(DrillScreen *screen, App *app, Rect area) {
    Ui *ui = app->ui;
    int hits = screen->range.ballista.score;
    bool passed = hits >= TRAINING_HITS_TO_PASS;
    const char *heading = hits == VOLLEY_BOLTS ? tr(ui, "Three hits!") : tr(ui, "Two hits!");
    PuzzleResult outcome = passed
                               ? passed_outcome(screen, ui, heading)
                               : failed_outcome(screen, ui, tr(ui, "It takes two hits to go on."));
    if (range_outcome(ui, area, &outcome)) {
        go_on(screen, app, passed);
    }
}

static void ballista_frame(App *app, void *state) {
    DrillScreen *screen = state;
    Ui *ui = app->ui;
    scene_draw(ui, "yard");
    Rect area =
        puzzle_frame_draw(ui, (PuzzleFrame){tr(ui, "Ballista"), "ballista", COLOUR_BLUE_DARK,
                                            .status = status_of(screen, ui)});
    screen->range.paused = screen->asking_to_leave;
    Rect button = range_frame(&screen->range, app, area);
    if (screen->asking_to_leave) {
        confirm_leaving(screen, app);
    } else if (range_is_finished(&screen->range)) {
        volley_outcome_frame(screen, app, area);
    } else {
        screen->asking_to_leave = ui_button(ui, "ballista.leave", button,
                                            (Button){.label = tr(ui, "Leave"), .back = true});
    }
}

static bool drill_closing(App *app, void *state) {
    return end_run(state, app);
}

void yard_drill_open(App *app, Yard *yard, Drill drill) {
    static const ScreenType types[DRILL_COUNT] = {
        {.name = "yard_locks", .frame = locks_frame, .closing = drill_closing, .destroy = free},
        {.name = "yard_ballista",
         .frame = ballista_frame,
         .closing = drill_closing,
         .destroy = free},
    };
    DrillScreen *screen = memory_alloc(1, sizeof *screen);
    *screen = (DrillScreen){.yard = yard, .drill = drill, .hints_left = TRAINING_HINTS};
    begin_next_round(screen, app);
    app_push(app, &types[drill], screen);
}
