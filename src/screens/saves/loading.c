#include "screens/saves/loading.h"

#include "content/saves/save_slots.h"
#include "panels/page.h"
#include "screens/battle/battle_screen.h"
#include "screens/camp/campaign_screen.h"
#include "screens/saves/saves.h"

typedef struct Rescue {
    Path previous;
    Error cause;
} Rescue;

static bool resume(App *app, const char *path, Error *error) {
    Save save;
    Playthrough playthrough;
    if (!save_read(&save, path, app->rules, error)) {
        return false;
    }
    if (save.has_campaign && !playthrough_resume(&playthrough, app, &save, error)) {
        save_free(&save);
        return error_prefix_text(error, path);
    }
    app_pop_to(app, "title");
    if (save.has_campaign) {
        campaign_screen_open(app, &playthrough, save.battle);
    } else {
        battle_screen_resume(app, save.battle, save.label.seconds, (BattleListener){0});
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

void saves_load(App *app, const char *path) {
    static const ScreenType type = {
        .name = "rescue", .frame = rescue_frame, .destroy = page_free_state, .overlay = true};
    Rescue rescue = {.previous = file_previous_path(path)};
    if (resume(app, path, &rescue.cause)) {
        return;
    }
    SaveLabel label;
    Error ignored;
    if (save_peek(path, &label, &ignored) == SAVE_NEWER || save_opens(path, app->rules, &ignored) ||
        !save_opens(rescue.previous.text, app->rules, &ignored)) {
        report(app, &rescue.cause);
        return;
    }
    Rescue *state = memory_alloc(1, sizeof *state);
    *state = rescue;
    app_push(app, &type, state);
}

const char *saves_place_of(Ui *ui, const SaveLabel *label) {
    const Arg *args =
        ARGS(INT_ARG("number", label->chapter), TEXT_ARG("name", tr(ui, label->place)));
    return label->chapter > 0 ? tr(ui, "Chapter {number}: {name}", args)
                              : tr(ui, "Skirmish: {name}", args);
}

bool saves_can_continue(const App *app, SaveLabel *label) {
    NameList paths = save_slots_list(app->user_folder.text, SLOTS_OF_SAVES);
    bool any = paths.count > 0;
    Error told_on_loading;
    if (!any || save_peek(paths.items[0], label, &told_on_loading) != SAVE_SOUND) {
        *label = (SaveLabel){0};
    }
    name_list_free(&paths);
    return any;
}

void saves_continue(App *app) {
    NameList paths = save_slots_list(app->user_folder.text, SLOTS_OF_SAVES);
    if (paths.count > 0) {
        saves_load(app, paths.items[0]);
    }
    name_list_free(&paths);
}
