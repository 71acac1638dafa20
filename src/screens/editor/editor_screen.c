#include "screens/editor/editor_screen.h"

#include "platform/audio/audio.h"
#include "screens/editor/bars.h"
#include "screens/editor/map_screen.h"
#include "screens/editor/project_screen.h"

static void run_action(App *app, MapScreen *screen, BarAction action) {
    if (action != BAR_NOTHING) {
        board_end_gesture(&screen->editor.board);
    }
    switch (action) {
    case BAR_NOTHING:
        break;
    case BAR_NEW:
    case BAR_OPEN:
        dialogs_leave_map(&screen->dialogs, action == BAR_NEW ? DIALOG_NEW : DIALOG_OPEN);
        break;
    case BAR_GENERATE:
    case BAR_PROJECTS:
        dialogs_open(&screen->dialogs, action == BAR_GENERATE ? DIALOG_GENERATE : DIALOG_PROJECTS);
        break;
    case BAR_SAVE:
    case BAR_SAVE_AS:
        dialogs_save(&screen->dialogs, action == BAR_SAVE_AS);
        break;
    case BAR_UNDO:
    case BAR_REDO:
        (action == BAR_UNDO ? draft_undo : draft_redo)(screen->editor.draft);
        break;
    case BAR_PLAY:
        dialogs_keep_recovery(&screen->dialogs);
        editor_play_test(app, screen->editor.draft, depict_title(app->ui, &screen->workspace));
        break;
    case BAR_LEAVE:
        dialogs_leave_map(&screen->dialogs, DIALOG_LEAVE);
        break;
    }
}

static void name_window(App *app, const Workspace *workspace) {
    const char *path = workspace->path.text;
    const char *file = ui_format(app->ui, "%s%s", workspace_is_unsaved(workspace) ? "*" : "",
                                 *path ? path_name(path) : tr(app->ui, "Untitled map"));
    window_set_title(app->window,
                     tr(app->ui, "{file} – Tercet map editor", ARGS(TEXT_ARG("file", file))));
}

static void frame(App *app, void *state) {
    MapScreen *screen = state;
    Editor *editor = &screen->editor;
    Ui *ui = app->ui;
    Rect room = ui_screen(ui);
    Rect top = cut_top(&room, TOP_BAR_HEIGHT, 0);
    EditorLayout layout = editor_layout(room);
    ui_fill(ui, ui_screen(ui), COLOUR_EDGE);
    editor_show_board(editor, layout);
    run_action(app, screen, top_bar(app, top, &screen->workspace, &editor->board.shows));
    if (editor_show_panels(editor, layout, depict_title(ui, &screen->workspace))) {
        dialogs_open(&screen->dialogs, DIALOG_RESIZE);
    }
    editor_follow_change(editor, dialogs_show(&screen->dialogs));
    name_window(app, &screen->workspace);
}

static void shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_NONE);
}

static bool closing(App *app, void *state) {
    MapScreen *screen = state;
    board_end_gesture(&screen->editor.board);
    if (!workspace_is_unsaved(&screen->workspace)) {
        recovery_drop(&screen->workspace.recovery);
        return true;
    }
    /* A desktop that is shutting down will not wait for the answer. */
    Error ignored;
    workspace_update_recovery(&screen->workspace, &ignored);
    app_pop_to(app, "editor");
    dialogs_leave_map(&screen->dialogs, DIALOG_QUIT);
    return false;
}

static bool keep(App *app, void *state) {
    (void)app;
    MapScreen *screen = state;
    Error ignored;
    workspace_update_recovery(&screen->workspace, &ignored);
    return !workspace_is_unsaved(&screen->workspace);
}

static void destroy(void *state) {
    MapScreen *screen = state;
    window_set_title(screen->editor.board.app->window, screen->old_title);
    free(screen->old_title);
    dialogs_free(&screen->dialogs);
    editor_free(&screen->editor);
    workspace_close(&screen->workspace);
    free(screen);
}

static const ScreenType editor_screen = {.name = "editor",
                                         .frame = frame,
                                         .shown = shown,
                                         .closing = closing,
                                         .keep = keep,
                                         .destroy = destroy};

bool editor_screen_open(App *app, const char *path, Error *error) {
    MapScreen *screen = memory_alloc(1, sizeof *screen);
    Draft *draft = &screen->workspace.draft;
    workspace_open(&screen->workspace, app->rules, app->user_folder.text);
    screen->old_title = memory_copy_text(window_title(app->window));
    editor_init(&screen->editor, app);
    screen->dialogs =
        (EditorDialogs){.form = {app, app->ui, .draft = draft}, .workspace = &screen->workspace};
    bool is_project = path && folder_exists(path);
    ProjectScreen *project = NULL;
    if (!dialogs_start(&screen->dialogs, is_project ? NULL : path, error) ||
        (is_project && !(project = project_screen_create(app, &screen->workspace, path, error)))) {
        destroy(screen);
        return false;
    }
    editor_take_draft(&screen->editor, draft);
    app_push(app, &editor_screen, screen);
    if (project) {
        project_screen_push(project);
    }
    return true;
}

void editor_screen_reopen(App *app, const char *path) {
    Error error;
    if (!app_screen_state(app, editor_screen.name) && !editor_screen_open(app, path, &error)) {
        ui_toast_error(app->ui, tr_error(app->ui, &error));
        editor_screen_open(app, NULL, &error);
    }
}
