#include "screens/puzzle/lock_screen.h"

#include "panels/page.h"
#include "screens/puzzle/lock_panel.h"

typedef struct LockScreen {
    LockVisit visit;
    LockPanel panel;
    char reward[256];
} LockScreen;

static PuzzleResult outcome_of(const LockScreen *screen, Ui *ui) {
    if (!rune_lock_is_open(&screen->panel.lock)) {
        return (PuzzleResult){
            false, tr(ui, "The lock holds"),
            screen->visit.is_wayside
                ? tr(ui, "The word was “{word}”. Whatever was inside stays inside.",
                     ARGS(TEXT_ARG("word", screen->panel.lock.secret.letters)))
                : tr(ui, "The answers are kept. Another action brings more guesses."),
            tr(ui, "Continue")};
    }
    return (PuzzleResult){
        true, screen->visit.gate ? tr(ui, "The gate opens!") : tr(ui, "The chest opens!"),
        screen->reward[0] ? screen->reward : tr(ui, "The runes fall into place."),
        tr(ui, "Continue")};
}

static void lock_frame(App *app, void *state) {
    LockScreen *screen = state;
    const LockVisit *visit = &screen->visit;
    LockPanel *panel = &screen->panel;
    Ui *ui = app->ui;
    bool begun = panel->guesses_left < LOCK_GUESSES_PER_ACTION;
    LockWording wording = {
        .hint = tr(ui, "Hint"),
        .hint_refusal = visit->hint ? NULL : tr(ui, "This lock gives no hints."),
        .leave_tooltip = visit->is_wayside ? tr(ui, "The answers are kept until you walk on.")
                         : begun           ? tr(ui, "The action is spent. The answers are kept.")
                                 : tr(ui, "Leaving before the first guess costs nothing."),
        .outcome = outcome_of(screen, ui),
    };
    Rect area = puzzle_frame_draw(ui, (PuzzleFrame){tr(ui, "Rune lock"), "lock", COLOUR_RUNE, NULL,
                                                    !begun && !visit->is_wayside});
    LockRequest request = lock_panel_frame(panel, app, area, &wording);
    if (visit->notes) {
        *visit->notes = panel->notes;
    }
    if (request.kind == LOCK_REQUEST_GUESS || request.kind == LOCK_REQUEST_HINT) {
        Word word = request.kind == LOCK_REQUEST_HINT && visit->hint ? visit->hint(visit->context)
                                                                     : request.word;
        lock_panel_guess(panel, app, word);
        visit->guess(visit->context, word);
    } else if (request.kind != LOCK_REQUEST_NONE) {
        app_pop(app);
    }
}

void lock_screen_open(App *app, const LockVisit *visit) {
    static const ScreenType type = {
        .name = "lock", .frame = lock_frame, .destroy = free, .overlay = true};
    LockScreen *screen = memory_alloc(1, sizeof *screen);
    screen->visit = *visit;
    screen->panel = lock_panel_make(visit->lock, visit->guesses_left, visit->gate);
    screen->panel.clue = visit->clue;
    if (visit->notes) {
        screen->panel.notes = *visit->notes;
    }
    text_copy(screen->reward, sizeof screen->reward, visit->reward ? visit->reward : "");
    app_push(app, &type, screen);
}
