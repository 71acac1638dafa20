/* Loading a save, and offering the previous one if it is damaged. */
#include "content/saves/peek.h"
#include "content/saves/save_slots.h"
#include "panels/mod_offer.h"
#include "panels/page.h"
#include "screens/saves/saves.h"

typedef struct Rescue {
    Path previous;
    Error cause;
} Rescue;

static bool resume(App *app, const char *path, Error *error) {
    Save save;
    Playthrough playthrough = playthrough_make(app->rules, app->user_folder.text, ui_time(app->ui));
    if (!save_read(&save, path, app->rules, error)) {
        return false;
    }
    if (save.has_campaign && !playthrough_resume(&playthrough, &save, error)) {
        save_free(&save);
        return error_prefix_text(error, path);
    }
    app_pop_to(app, "title");
    if (save.has_campaign) {
        app_go(app, (ScreenRoute){SCREEN_CAMPAIGN, .campaign = {&playthrough, save.battle}});
    } else {
        app_go(app,
               (ScreenRoute){SCREEN_SAVED_BATTLE, .saved = {save.battle, save.label.seconds, {0}}});
    }
    return true;
}

static void report(App *app, const Error *error) {
    app_show_error(app, tr(app->ui, "The save cannot be opened"), tr_error(app->ui, error));
}

static void rescue_frame(App *app, void *state) {
    const Rescue *rescue = state;
    Ui *ui = app->ui;
    Question question = {
        .title = tr(ui, "This save is damaged"),
        .text = tr(ui, "The one before it is sound. Go on from there? The fault: {cause}",
                   ARGS(TEXT_ARG("cause", tr_error(ui, &rescue->cause)))),
        .answers = {tr(ui, "Load the previous"), tr(ui, "Cancel")},
    };
    int answer = ui_ask(ui, "rescue", question);
    if (answer != NONE) {
        app_pop(app);
    }
    Error error;
    if (answer == 0 && !resume(app, rescue->previous.text, &error)) {
        report(app, &error);
    }
}

static void load(App *app, const char *path) {
    static const ScreenType type = {
        .name = "rescue", .frame = rescue_frame, .destroy = free, .overlay = true};
    Rescue rescue = {.previous = file_previous_path(path)};
    if (resume(app, path, &rescue.cause)) {
        return;
    }
    SaveLabel label;
    Error ignored;
    Needs needs = peek_needs(path);
    needs_explain(&needs, &rescue.cause);
    if (needs_unmet(&needs).count > 0 || save_peek(path, &label, &ignored) == SAVE_NEWER ||
        save_opens(path, app->rules, &ignored) ||
        !save_opens(rescue.previous.text, app->rules, &ignored)) {
        report(app, &rescue.cause);
        return;
    }
    Rescue *state = memory_alloc(1, sizeof *state);
    *state = rescue;
    app_push(app, &type, state);
}

void saves_load(App *app, const char *path) {
    Needs needs = peek_needs(path);
    if (!mod_offer(app, &needs, path, load)) {
        load(app, path);
    }
}

void saves_load_latest(App *app) {
    Path path;
    if (save_slots_latest(app->user_folder.text, &path, &(SaveLabel){0})) {
        saves_load(app, path.text);
    }
}
