#include "panels/saving.h"

static const char SAVE_FAILED[] = N_("The game could not be saved. {cause}");

static bool complain(App *app, const char *english, const Error *error) {
    ui_toast_error(app->ui,
                   tr(app->ui, english, ARGS(TEXT_ARG("cause", tr_error(app->ui, error)))));
    return false;
}

bool autosave_match(App *app, const Match *match) {
    Error error;
    return match_autosave(match, ui_time(app->ui), &error) || complain(app, SAVE_FAILED, &error);
}

void autosave_campaign(App *app, const Playthrough *playthrough) {
    Error error;
    if (!playthrough_autosave(playthrough, ui_time(app->ui), &error)) {
        complain(app, SAVE_FAILED, &error);
    }
}

void keep_replay(App *app, Match *match) {
    Error error;
    if (!match_keep_replay(match, &error)) {
        complain(app, N_("The replay could not be kept. {cause}"), &error);
    }
}

const char *save_place_text(Ui *ui, const SaveLabel *label) {
    const Arg *args =
        ARGS(INT_ARG("number", label->chapter), TEXT_ARG("name", tr(ui, label->place)));
    return label->chapter > 0 ? tr(ui, "Chapter {number}: {name}", args)
                              : tr(ui, "Skirmish: {name}", args);
}
