#include "panels/saving.h"

#include "panels/page.h"

static const char SAVE_FAILED[] = N_("The game could not be saved. {cause}");
static const char REPLAY_FAILED[] = N_("The replay could not be kept. {cause}");
static const char QUESTION_SCREEN[] = "unsaved";

typedef struct SaveFailure {
    const char *message; /* in English, with {cause} */
    Error cause;
    LeaveFunction leave;
} SaveFailure;

static const char *failure_text(Ui *ui, const SaveFailure *failure) {
    return tr(ui, failure->message, ARGS(TEXT_ARG("cause", tr_error(ui, &failure->cause))));
}

static void question_frame(App *app, void *state) {
    const SaveFailure *failure = state;
    Ui *ui = app->ui;
    Question question = {tr(ui, "Leave without saving?"), failure_text(ui, failure),
                         .answers = {tr(ui, "Leave anyway"), tr(ui, "Stay")}, .destroys = true};
    int answer = ui_ask(ui, QUESTION_SCREEN, question);
    if (answer != NONE) {
        app_pop(app);
    }
    if (answer == 0) {
        failure->leave(app);
    }
}

/* Returns whether the player may leave all the same: closing the window while the question is
 * shown answers it. */
static bool report(App *app, const SaveFailure *failure) {
    static const ScreenType type = {
        .name = QUESTION_SCREEN, .frame = question_frame, .destroy = free, .overlay = true};
    if (!failure->leave) {
        ui_toast_error(app->ui, failure_text(app->ui, failure));
        return false;
    }
    if (text_equal(app_screen_name(app), QUESTION_SCREEN)) {
        return true;
    }
    SaveFailure *state = memory_alloc(1, sizeof *state);
    *state = *failure;
    ui_sound(app->ui, UI_SOUND_REFUSE);
    app_push(app, &type, state);
    return false;
}

bool autosave_match(App *app, const Match *match, LeaveFunction leave) {
    SaveFailure failure = {SAVE_FAILED, .leave = leave};
    return match_autosave(match, ui_time(app->ui), &failure.cause) || report(app, &failure);
}

bool autosave_campaign(App *app, const Playthrough *playthrough, LeaveFunction leave) {
    SaveFailure failure = {SAVE_FAILED, .leave = leave};
    return playthrough_autosave(playthrough, ui_time(app->ui), &failure.cause) ||
           report(app, &failure);
}

bool keep_replay(App *app, Match *match, LeaveFunction leave) {
    SaveFailure failure = {REPLAY_FAILED, .leave = leave};
    if (match_keep_replay(match, &failure.cause)) {
        return true;
    }
    /* A player who stays gets another try later. */
    match->files.has_replay = !leave;
    return report(app, &failure);
}

const char *save_place_text(Ui *ui, const SaveLabel *label) {
    const Arg *args =
        ARGS(INT_ARG("number", label->chapter), TEXT_ARG("name", tr(ui, label->place)));
    return label->chapter > 0 ? tr(ui, "Chapter {number}: {name}", args)
                              : tr(ui, "Skirmish: {name}", args);
}
