#include "screens/editor/dialogs.h"

#include "content/tiled/save.h"
#include "panels/mod_offer.h"
#include "screens/editor/editor_screen.h"
#include "screens/editor/terrain_pictures.h"

void dialogs_open(EditorDialogs *dialogs, EditorDialog dialog) {
    dialogs->shown = dialog;
    if (dialog == DIALOG_OPEN || dialog == DIALOG_SAVE_AS) {
        browser_begin(&dialogs->browser, dialogs->form.app, dialogs->workspace,
                      dialog == DIALOG_SAVE_AS);
    } else if (dialog == DIALOG_RESIZE) {
        dialogs->frame = frame_of_draft(dialogs->form.draft);
    } else if (dialog == DIALOG_NEW) {
        dialogs->frame = frame_of_new_map();
    } else if (dialog == DIALOG_PROJECTS) {
        project_list_open(&dialogs->projects, dialogs->form.app, dialogs->workspace);
    } else if (dialog == DIALOG_GENERATE) {
        random_map_open(dialogs->form.app, &dialogs->random);
    } else if (dialog == DIALOG_LEAVE || dialog == DIALOG_QUIT) {
        recovery_drop(&dialogs->workspace->recovery);
        (dialog == DIALOG_QUIT ? app_quit : app_pop)(dialogs->form.app);
    }
}

void dialogs_leave_map(EditorDialogs *dialogs, EditorDialog next) {
    dialogs->after_saving = next;
    dialogs_open(dialogs, workspace_is_unsaved(dialogs->workspace) ? DIALOG_UNSAVED : next);
}

static void save_to(EditorDialogs *dialogs, const char *path) {
    Ui *ui = dialogs->form.ui;
    Error error;
    if (!workspace_save(dialogs->workspace, path, &error)) {
        dialogs->shown = DIALOG_NONE;
        app_show_error(dialogs->form.app, tr(ui, "The map was not saved"), tr_error(ui, &error));
        return;
    }
    terrain_pictures_write(dialogs->form.app->art, dialogs->form.draft,
                           dialogs->workspace->path.text);
    bool is_listed = text_equal(path_folder(dialogs->workspace->path.text).text,
                                workspace_maps_folder(dialogs->workspace).text) &&
                     !depict_refusal(dialogs->form.ui, dialogs->form.draft);
    ui_toast(ui, tr(ui,
                    is_listed ? N_("Saved {name}. It is in the game's skirmish list.")
                              : N_("Saved {name}."),
                    ARGS(TEXT_ARG("name", path_name(dialogs->workspace->path.text)))));
    dialogs_open(dialogs, dialogs->after_saving);
}

static void save(EditorDialogs *dialogs, bool asks_for_name) {
    if (asks_for_name || !*dialogs->workspace->path.text) {
        dialogs_open(dialogs, DIALOG_SAVE_AS);
    } else if (workspace_file_changed(dialogs->workspace)) {
        dialogs_open(dialogs, DIALOG_CHANGED);
    } else {
        save_to(dialogs, dialogs->workspace->path.text);
    }
}

void dialogs_save(EditorDialogs *dialogs, bool asks_for_name) {
    dialogs->after_saving = DIALOG_NONE;
    save(dialogs, asks_for_name);
}

static MapChange browse(EditorDialogs *dialogs) {
    PickResult result = file_picker_show(dialogs->form.ui, &dialogs->browser, &dialogs->file);
    const char *path = dialogs->file.text;
    if (result != PICK_CHOSEN) {
        dialogs->shown = result == PICK_CANCELLED ? DIALOG_NONE : dialogs->shown;
    } else if (dialogs->shown == DIALOG_SAVE_AS && file_exists(path)) {
        dialogs->shown = DIALOG_OVERWRITE;
    } else if (dialogs->shown == DIALOG_SAVE_AS) {
        save_to(dialogs, path);
    } else if (workspace_load(dialogs->workspace, path, &dialogs->browser.error)) {
        dialogs->shown = DIALOG_NONE;
        mod_offer_for_map(dialogs->form.app, path, editor_screen_reopen);
        return MAP_REPLACED;
    }
    return MAP_UNCHANGED;
}

static MapChange ask_unsaved(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    int answer = ui_ask(
        ui, "editor.unsaved",
        (Question){tr(ui, "Save your changes?"), tr(ui, "The map has changes that are not saved."),
                   .answers = {tr(ui, "Save"), tr(ui, "Discard"), tr(ui, "Cancel")}});
    if (answer == 0) {
        save(dialogs, false);
    } else if (answer != NONE) {
        dialogs_open(dialogs, answer == 1 ? dialogs->after_saving : DIALOG_NONE);
    }
    return MAP_UNCHANGED;
}

static MapChange ask_overwrite(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    int answer = ui_ask(ui, "editor.overwrite",
                        (Question){tr(ui, "Replace the file?"),
                                   tr(ui, "There is already a file named {name}.",
                                      ARGS(TEXT_ARG("name", path_name(dialogs->file.text)))),
                                   .answers = {tr(ui, "Replace"), tr(ui, "Cancel")}});
    if (answer == 0) {
        save_to(dialogs, dialogs->file.text);
    } else if (answer != NONE) {
        dialogs->shown = DIALOG_SAVE_AS;
    }
    return MAP_UNCHANGED;
}

static MapChange ask_changed(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    const char *text = workspace_is_unsaved(dialogs->workspace)
                           ? N_("Another program has changed {name}. Reloading it gives up the "
                                "changes that you made here.")
                           : N_("Another program has changed {name}.");
    int answer = ui_ask(
        ui, "editor.changed",
        (Question){tr(ui, "The file has changed"),
                   tr(ui, text, ARGS(TEXT_ARG("name", path_name(dialogs->workspace->path.text)))),
                   .answers = {tr(ui, "Reload"), tr(ui, "Keep mine")}});
    if (answer == NONE) {
        return MAP_UNCHANGED;
    }
    dialogs->shown = DIALOG_NONE;
    Path path = dialogs->workspace->path;
    Error error;
    if (answer == 0 && workspace_load(dialogs->workspace, path.text, &error)) {
        return MAP_RELOADED;
    }
    if (answer == 0) {
        app_show_error(dialogs->form.app, tr(ui, "The map cannot be opened"), tr_error(ui, &error));
    }
    workspace_overrule_change(dialogs->workspace);
    return MAP_UNCHANGED;
}

static MapChange ask_recover(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    const char *name =
        *dialogs->recovery_name.text ? dialogs->recovery_name.text : tr(ui, "Untitled map");
    int answer =
        ui_ask(ui, "editor.recover",
               (Question){tr(ui, "Recover your work?"),
                          tr(ui, "The editor kept a copy of changes that were never saved: {name}",
                             ARGS(TEXT_ARG("name", name))),
                          .answers = {tr(ui, "Recover"), tr(ui, "Discard"), tr(ui, "Not now")}});
    dialogs->shown = answer == NONE ? DIALOG_RECOVER : DIALOG_NONE;
    Error error;
    if (answer == 0 && workspace_recover(dialogs->workspace, dialogs->file.text, &error)) {
        return MAP_REPLACED;
    }
    if (answer == 0) {
        app_show_error(dialogs->form.app, tr(ui, "The map cannot be opened"), tr_error(ui, &error));
    } else if (answer == 1) {
        recovery_discard(dialogs->file.text);
    }
    return MAP_UNCHANGED;
}

static void new_map(EditorDialogs *dialogs, const MapFrame *frame) {
    workspace_new(dialogs->workspace, frame->width, frame->height);
    frame_set_up_draft(dialogs->form.ui, frame, dialogs->form.draft);
}

static MapChange new_dialog(EditorDialogs *dialogs) {
    FrameResult result = new_map_dialog(&dialogs->form, &dialogs->frame);
    dialogs->shown = result == FRAME_OPEN ? DIALOG_NEW : DIALOG_NONE;
    if (result == FRAME_DONE) {
        new_map(dialogs, &dialogs->frame);
    }
    return result == FRAME_DONE ? MAP_REPLACED : MAP_UNCHANGED;
}

static MapChange resize_dialog(EditorDialogs *dialogs) {
    FrameResult result = resize_map_dialog(&dialogs->form, &dialogs->frame);
    dialogs->shown = result == FRAME_OPEN ? DIALOG_RESIZE : DIALOG_NONE;
    return result == FRAME_DONE ? MAP_RESIZED : MAP_UNCHANGED;
}

static MapChange projects_dialog(EditorDialogs *dialogs) {
    dialogs->shown = project_list_show(&dialogs->projects) ? DIALOG_PROJECTS : DIALOG_NONE;
    return MAP_UNCHANGED;
}

static MapChange generate_dialog(EditorDialogs *dialogs) {
    GenerateResult result = generate_dialog_show(&dialogs->form, &dialogs->random);
    dialogs->shown = result == GENERATE_OPEN ? DIALOG_GENERATE : DIALOG_NONE;
    return result == GENERATE_DONE ? MAP_REPLACED : MAP_UNCHANGED;
}

void dialogs_keep_recovery(EditorDialogs *dialogs) {
    if (!workspace_recovery_is_behind(dialogs->workspace)) {
        return;
    }
    Error error;
    bool failed = !workspace_update_recovery(dialogs->workspace, &error);
    if (failed && !dialogs->recovery_failed) {
        ui_toast_error(dialogs->form.ui,
                       tr(dialogs->form.ui, "No recovery copy can be kept: {cause}",
                          ARGS(TEXT_ARG("cause", tr_error(dialogs->form.ui, &error)))));
    }
    dialogs->recovery_failed = failed;
}

static void watch_files(EditorDialogs *dialogs) {
    double now = ui_time(dialogs->form.ui);
    if (now >= dialogs->next_watch && !draft_is_editing(dialogs->form.draft)) {
        dialogs->next_watch = now + WATCH_SECONDS;
        dialogs_keep_recovery(dialogs);
        if (dialogs->shown == DIALOG_NONE && workspace_file_changed(dialogs->workspace)) {
            dialogs_open(dialogs, DIALOG_CHANGED);
        }
    }
    ui_wake_in(dialogs->form.ui, WATCH_SECONDS);
}

MapChange dialogs_show(EditorDialogs *dialogs) {
    static MapChange (*const shows[])(EditorDialogs *) = {
        [DIALOG_NEW] = new_dialog,           [DIALOG_OPEN] = browse,
        [DIALOG_SAVE_AS] = browse,           [DIALOG_OVERWRITE] = ask_overwrite,
        [DIALOG_UNSAVED] = ask_unsaved,      [DIALOG_CHANGED] = ask_changed,
        [DIALOG_RECOVER] = ask_recover,      [DIALOG_RESIZE] = resize_dialog,
        [DIALOG_GENERATE] = generate_dialog, [DIALOG_PROJECTS] = projects_dialog,
    };
    watch_files(dialogs);
    return shows[dialogs->shown] ? shows[dialogs->shown](dialogs) : MAP_UNCHANGED;
}

static bool open_first(Workspace *workspace, const char *path, Error *error) {
    if (file_exists(path) || folder_exists(path)) {
        return workspace_load(workspace, path, error);
    }
    TiledFormat format;
    workspace->path = path_absolute(path);
    return tiled_format_of(path, &format, error) &&
           (folder_exists(path_folder(path).text) ||
            error_set(error, "{path}: there is no such file or folder", TEXT_ARG("path", path)));
}

bool dialogs_start(EditorDialogs *dialogs, const char *path, Error *error) {
    dialogs->frame = frame_of_new_map();
    new_map(dialogs, &dialogs->frame);
    if (recovery_find(dialogs->workspace->user_folder.text, MAP_RECOVERY_ENDING, &dialogs->file)) {
        dialogs->shown = DIALOG_RECOVER;
        dialogs->recovery_name = workspace_recovery_name(dialogs->file.text);
    }
    return !path || open_first(dialogs->workspace, path, error);
}

void dialogs_free(EditorDialogs *dialogs) {
    file_picker_free(&dialogs->browser);
    random_map_close(&dialogs->random);
    project_list_free(&dialogs->projects);
}
