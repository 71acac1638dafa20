#include "screens/editor/project_dialogs.h"

#include "editor/project_disk.h"
#include "screens/editor/terrain_pictures.h"

ProjectDialogs project_dialogs_start(TabContext *context) {
    const char *user_folder = context->app->user_folder.text;
    ProjectDialogs dialogs = {context,
                              .recovery = recovery_make(user_folder, PROJECT_RECOVERY_ENDING)};
    if (project_find_recovery(context->project->folder.text, user_folder, &dialogs.file)) {
        dialogs.asked = QUESTION_RECOVER;
    }
    return dialogs;
}

void project_dialogs_keep_recovery(ProjectDialogs *dialogs) {
    Ui *ui = dialogs->context->ui;
    Error error;
    bool failed = !project_keep_recovery(dialogs->context->project, &dialogs->recovery, &error);
    if (failed && !dialogs->recovery_failed) {
        ui_toast_error(ui, tr(ui, "No recovery copy can be kept: {cause}",
                              ARGS(TEXT_ARG("cause", tr_error(ui, &error)))));
    }
    dialogs->recovery_failed = failed;
}

/* A file with no unsaved changes here has nothing to lose, so it is reloaded without a question. */
static bool follow_other_programs(ProjectDialogs *dialogs) {
    Project *project = dialogs->context->project;
    Ui *ui = dialogs->context->ui;
    while (project_find_change(project, &dialogs->file)) {
        if (project_has_unsaved(project, dialogs->file.text)) {
            dialogs->asked = QUESTION_CHANGED;
            return false;
        }
        Error error;
        if (project_reload(project, dialogs->file.text, &error)) {
            ui_toast(ui, tr(ui, "Another program has changed {name}.",
                            ARGS(TEXT_ARG("name", dialogs->file.text))));
        } else {
            ui_toast_error(ui, tr_error(ui, &error));
        }
    }
    return true;
}

bool project_dialogs_save_quietly(ProjectDialogs *dialogs) {
    Project *project = dialogs->context->project;
    Ui *ui = dialogs->context->ui;
    Error error;
    if (!follow_other_programs(dialogs)) {
        return false;
    }
    if (!project_save(project, &error)) {
        app_show_error(dialogs->context->app, tr(ui, "The project was not saved"),
                       tr_error(ui, &error));
        return false;
    }
    terrain_pictures_write_all(dialogs->context->app->art, project);
    recovery_drop(&dialogs->recovery);
    return true;
}

bool project_dialogs_save(ProjectDialogs *dialogs) {
    Ui *ui = dialogs->context->ui;
    if (!project_dialogs_save_quietly(dialogs)) {
        return false;
    }
    const char *name = project_title(dialogs->context->project);
    ui_toast(ui, tr(ui, "Saved {name}.", ARGS(TEXT_ARG("name", name))));
    return true;
}

bool project_dialogs_may_close(ProjectDialogs *dialogs, ProjectQuestion question) {
    if (dialogs->discards || !project_is_unsaved(dialogs->context->project)) {
        recovery_drop(&dialogs->recovery);
        return true;
    }
    /* A desktop that is shutting down will not wait for the answer. */
    project_dialogs_keep_recovery(dialogs);
    dialogs->asked = question;
    return false;
}

static void ask_unsaved(ProjectDialogs *dialogs) {
    Ui *ui = dialogs->context->ui;
    bool quits = dialogs->asked == QUESTION_QUIT;
    int answer =
        ui_ask(ui, "project.unsaved",
               (Question){tr(ui, "Save your changes?"),
                          tr(ui, "The project has changes that are not saved."),
                          .answers = {tr(ui, "Save"), tr(ui, "Discard"), tr(ui, "Cancel")}});
    dialogs->asked = answer == NONE ? dialogs->asked : QUESTION_NONE;
    dialogs->discards = answer == 1;
    if (dialogs->discards || (answer == 0 && project_dialogs_save(dialogs))) {
        recovery_drop(&dialogs->recovery);
        if (quits) {
            app_ask_to_quit(dialogs->context->app);
        } else {
            app_pop(dialogs->context->app);
        }
    }
}

static void ask_changed(ProjectDialogs *dialogs) {
    TabContext *context = dialogs->context;
    Ui *ui = context->ui;
    const char *name = dialogs->file.text;
    int answer = ui_ask(ui, "project.changed",
                        (Question){tr(ui, "The file has changed"),
                                   tr(ui,
                                      "Another program has changed {name}. Reloading it gives up "
                                      "the changes that you made here.",
                                      ARGS(TEXT_ARG("name", name))),
                                   .answers = {tr(ui, "Reload"), tr(ui, "Keep mine")}});
    dialogs->asked = answer == NONE ? QUESTION_CHANGED : QUESTION_NONE;
    Error error;
    if (answer == 1) {
        project_overrule_change(context->project, name);
    } else if (answer == 0 && !project_reload(context->project, name, &error)) {
        app_show_error(context->app, tr(ui, "The file cannot be read"), tr_error(ui, &error));
    }
}

static void ask_recover(ProjectDialogs *dialogs) {
    TabContext *context = dialogs->context;
    Ui *ui = context->ui;
    int answer =
        ui_ask(ui, "project.recover",
               (Question){tr(ui, "Recover your work?"),
                          tr(ui, "The editor kept a copy of changes that were never saved: {name}",
                             ARGS(TEXT_ARG("name", project_title(context->project)))),
                          .answers = {tr(ui, "Recover"), tr(ui, "Discard"), tr(ui, "Not now")}});
    dialogs->asked = answer == NONE ? QUESTION_RECOVER : QUESTION_NONE;
    Error error;
    if (answer == 0 && !project_recover(context->project, dialogs->file.text, &error)) {
        app_show_error(context->app, tr(ui, "The file cannot be read"), tr_error(ui, &error));
    } else if (answer == 1 || (answer == 0 && project_keep_recovery(context->project,
                                                                    &dialogs->recovery, &error))) {
        recovery_discard(dialogs->file.text);
    }
}

static void watch_files(ProjectDialogs *dialogs) {
    Ui *ui = dialogs->context->ui;
    if (ui_time(ui) >= dialogs->next_watch && !ui_pointer_is_held(ui) &&
        !project_is_editing(dialogs->context->project)) {
        dialogs->next_watch = ui_time(ui) + WATCH_SECONDS;
        project_dialogs_keep_recovery(dialogs);
        follow_other_programs(dialogs);
    }
    ui_wake_in(ui, WATCH_SECONDS);
}

void project_dialogs_show(ProjectDialogs *dialogs) {
    switch (dialogs->asked) {
    case QUESTION_NONE:
        watch_files(dialogs);
        break;
    case QUESTION_LEAVE:
    case QUESTION_QUIT:
        ask_unsaved(dialogs);
        break;
    case QUESTION_CHANGED:
        ask_changed(dialogs);
        break;
    case QUESTION_RECOVER:
        ask_recover(dialogs);
        break;
    }
}
