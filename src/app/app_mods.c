/* The rules and art in use: the game's, with the player's mods laid over them. */
#include "app/app_mods.h"

#include "app/app_inner.h"
#include "content/rules_read.h"
#include "platform/audio/audio.h"
#include "view/art/art.h"

/* A failure keeps the rules and art that were in use. */
static bool read_content(App *app, Error *error) {
    Rules rules;
    if (!mod_list_lay(app->mods, error) || !rules_read_game(&rules, error)) {
        return false;
    }
    Art *art = art_open(error);
    if (!art) {
        rules_free(&rules);
        return false;
    }
    rules_free(&app->inner->rules);
    art_close(app->art);
    app->inner->rules = rules;
    app->rules = &app->inner->rules;
    app->art = art;
    return true;
}

static bool may_be_left_out(const ListedMod *listed) {
    return listed->is_on && listed->is_open && listed->origin != MOD_GIVEN;
}

/* Brings the mods in one at a time, and leaves each with the fault that came in with it. */
static void find_faulty_mods(App *app, const Error *of_all) {
    ModList *list = app->mods;
    for (int i = 0; i < list->mods.count; i++) {
        if (may_be_left_out(&list->mods.items[i])) {
            list->mods.items[i].fault = *of_all;
        }
    }
    for (int i = 0; i < list->mods.count; i++) {
        ListedMod *listed = &list->mods.items[i];
        if (may_be_left_out(listed)) {
            listed->fault = (Error){0};
            Error fault;
            if (!read_content(app, &fault)) {
                error_move_paths(&fault, listed->mod.folder.text, "");
                listed->fault = fault;
            }
        }
    }
}

bool app_read_content(App *app, Error *error) {
    ModList *list = app->mods;
    for (int i = 0; i < list->mods.count; i++) {
        if (list->mods.items[i].is_open) {
            list->mods.items[i].fault = (Error){0};
        }
    }
    if (read_content(app, error)) {
        return true;
    }
    find_faulty_mods(app, error);
    if (read_content(app, error)) {
        return true;
    }
    for (int i = 0; i < list->mods.count; i++) {
        mod_name_source(&list->mods.items[i].mod, error);
    }
    return false;
}

void app_report_faulty_mods(App *app) {
    for (int i = 0; i < app->mods->mods.count; i++) {
        const ListedMod *listed = &app->mods->mods.items[i];
        if (listed->is_on && listed->fault.text[0]) {
            ui_toast_error(app->ui, tr(app->ui, "{name} was left out. Mods says why.",
                                       ARGS(TEXT_ARG("name", listed->mod.manifest.name))));
        }
    }
}

void app_reload_mods(App *app) {
    Error error;
    if (!app_read_content(app, &error)) {
        app_show_error(app, tr(app->ui, "The mods cannot be loaded"), tr_error(app->ui, &error));
    }
    app_forget_memories(app);
    app_reread_locales(app);
    canvas_forget_all(window_canvas(app->window));
    audio_forget_files(app->audio);
}

void app_mods_changed(App *app) {
    app_reload_mods(app);
    Error error;
    if (!mod_list_save(app->mods, &error)) {
        ui_toast_error(app->ui, tr(app->ui, "The choice of mods was not saved: {cause}",
                                   ARGS(TEXT_ARG("cause", tr_error(app->ui, &error)))));
    }
}
