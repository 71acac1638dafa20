#include "screens/editor/editor_screen.h"

#include "platform/audio/audio.h"
#include "screens/editor/bars.h"
#include "screens/editor/editor.h"
#include "screens/editor/palette.h"

enum {
    TOP_BAR_HEIGHT = 50,
    STATUS_BAR_HEIGHT = 34,
    PALETTE_WIDTH = 268,
    INSPECTOR_WIDTH = 316,
    BALANCE_GAMES_DEFAULT = 20,
    BALANCE_BUDGET = 600,
};

#define BALANCE_SECONDS_A_FRAME 0.010

static void play_test(App *app, Editor *editor) {
    dialogs_keep_recovery(&editor->dialogs);
    PlayableMap map;
    char *packed;
    Error error;
    if (!draft_to_playable(editor->draft, depict_title(app->ui, &editor->workspace), &map, &packed,
                           &error)) {
        app_show_error(app, tr(app->ui, "The map cannot be played"), tr_error(app->ui, &error));
        return;
    }
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.play_test = true;
    app_go(app, (ScreenRoute){SCREEN_BATTLE, .battle = {packed, &map.scenario, options}});
    playable_free(&map);
    free(packed);
}

static void run_action(App *app, Editor *editor, BarAction action) {
    if (action != BAR_NOTHING) {
        board_end_gesture(&editor->board);
    }
    switch (action) {
    case BAR_NOTHING:
        break;
    case BAR_NEW:
    case BAR_OPEN:
        dialogs_leave_map(&editor->dialogs, action == BAR_NEW ? DIALOG_NEW : DIALOG_OPEN);
        break;
    case BAR_GENERATE:
        dialogs_open(&editor->dialogs, DIALOG_GENERATE);
        break;
    case BAR_SAVE:
    case BAR_SAVE_AS:
        dialogs_save(&editor->dialogs, action == BAR_SAVE_AS);
        break;
    case BAR_UNDO:
    case BAR_REDO:
        (action == BAR_UNDO ? draft_undo : draft_redo)(editor->draft);
        break;
    case BAR_PLAY:
        play_test(app, editor);
        break;
    case BAR_LEAVE:
        dialogs_leave_map(&editor->dialogs, DIALOG_LEAVE);
        break;
    }
}

static void validate(Editor *editor) {
    toolbox_validate(&editor->tools, &editor->inspected, editor->draft);
}

static void show_board(Ui *ui, Editor *editor, Rect rect) {
    const Balance *test = &editor->inspector.balance.test;
    validate(editor);
    board_handle(&editor->board, rect);
    validate(editor);
    ui_push_clip(ui, rect);
    board_draw(&editor->board, editor->inspected.tab == TAB_BALANCE && test->started ? test : NULL);
    ui_pop_clip(ui);
    selection_bar(&editor->board, rect);
}

/* The palette works on a copy, so that a gesture ends with the tool that began it. */
static void show_palette(App *app, Editor *editor, Rect rect) {
    validate(editor);
    Palette palette = {app, editor->board.view, editor->draft, .tools = editor->tools};
    board_minimap(&editor->board, palette_show(&palette, rect));
    if (palette.chose) {
        board_end_gesture(&editor->board);
        palette.tools.marquee = (Area){0};
    }
    editor->tools = palette.tools;
}

static void show_inspector(Ui *ui, Editor *editor, Rect rect) {
    InspectorResult result =
        inspector_show(&editor->inspector, rect, depict_title(ui, &editor->workspace));
    if (result.jumps) {
        camera_centre_on(&editor->board.camera, area_square(result.tile, 1), false);
        editor->board.cursor = result.tile;
    } else if (result.resizes) {
        dialogs_open(&editor->dialogs, DIALOG_RESIZE);
    }
    validate(editor);
}

static void follow_change(Editor *editor, MapChange change) {
    editor->board.needs_fit |= change == MAP_RESIZED || change == MAP_REPLACED;
    if (change == MAP_RELOADED || change == MAP_REPLACED) {
        toolbox_reset(&editor->tools, &editor->inspected, editor->draft);
        balance_free(&editor->inspector.balance.test);
        editor->board.gesture = GESTURE_NONE;
        editor->board.cursor = tile_at(0, 0);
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
    Editor *editor = state;
    EditorBoard *board = &editor->board;
    Ui *ui = app->ui;
    Rect middle = ui_screen(ui);
    Rect top = cut_top(&middle, TOP_BAR_HEIGHT, 0);
    Rect bottom = cut_bottom(&middle, STATUS_BAR_HEIGHT, 0);
    Rect left = cut_left(&middle, PALETTE_WIDTH, 0);
    Rect right = cut_right(&middle, INSPECTOR_WIDTH, 0);
    ui_fill(ui, ui_screen(ui), COLOUR_EDGE);
    show_board(ui, editor, middle);
    run_action(app, editor, top_bar(app, top, &editor->workspace, &board->shows));
    show_palette(app, editor, left);
    show_inspector(ui, editor, right);
    status_bar(ui, bottom, editor->draft, &editor->tools,
               board->cursor_shown ? &board->cursor : NULL, &board->camera);
    selection_keys(board);
    follow_change(editor, dialogs_show(&editor->dialogs));
    name_window(app, &editor->workspace);
    if (editor->inspector.balance.test.running) {
        if (board->gesture == GESTURE_NONE) {
            balance_advance(&editor->inspector.balance.test, BALANCE_SECONDS_A_FRAME);
        }
        ui_animate(ui);
    }
}

static void shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_NONE);
}

static bool closing(App *app, void *state) {
    Editor *editor = state;
    board_end_gesture(&editor->board);
    if (!workspace_is_unsaved(&editor->workspace)) {
        recovery_drop(&editor->workspace.recovery);
        return true;
    }
    /* A desktop that is shutting down will not wait for the answer. */
    Error ignored;
    workspace_update_recovery(&editor->workspace, &ignored);
    app_pop_to(app, "editor");
    dialogs_leave_map(&editor->dialogs, DIALOG_QUIT);
    return false;
}

static void destroy(void *state) {
    Editor *editor = state;
    window_set_title(editor->board.app->window, editor->old_title);
    free(editor->old_title);
    browser_free(&editor->dialogs.browser);
    random_map_close(&editor->dialogs.random);
    overlay_free(&editor->board.overlay);
    map_view_destroy(editor->board.view);
    clip_free(&editor->board.clip);
    balance_free(&editor->inspector.balance.test);
    workspace_close(&editor->workspace);
    free(editor);
}

static const ScreenType editor_screen = {
    .name = "editor", .frame = frame, .shown = shown, .closing = closing, .destroy = destroy};

bool editor_screen_open(App *app, const char *path, Error *error) {
    Editor *editor = memory_alloc(1, sizeof *editor);
    workspace_open(&editor->workspace, app->rules, app->user_folder.text);
    editor->draft = &editor->workspace.draft;
    editor->old_title = memory_copy_text(window_title(app->window));
    editor->tools.terrain = max_int(0, rules_find(app->rules, SECTION_TERRAIN, "forest"));
    editor->tools.brush_size = 1;
    editor->board = (EditorBoard){app,
                                  app->ui,
                                  editor->draft,
                                  &editor->tools,
                                  &editor->inspected,
                                  .view = map_view_create(app->art),
                                  .shows.grid = true};
    Form form = {app, app->ui, .draft = editor->draft};
    editor->dialogs = (EditorDialogs){form, .workspace = &editor->workspace};
    editor->inspector = (Inspector){form, .tools = &editor->tools, .inspected = &editor->inspected};
    editor->inspector.balance.setup = (SimSetup){.games = BALANCE_GAMES_DEFAULT,
                                                 .players = {AI_TACTICIAN, AI_TACTICIAN},
                                                 .budgets = {BALANCE_BUDGET, BALANCE_BUDGET},
                                                 .difficulty = DIFFICULTY_NORMAL};
    if (!dialogs_start(&editor->dialogs, path, error)) {
        destroy(editor);
        return false;
    }
    follow_change(editor, MAP_REPLACED);
    app_push(app, &editor_screen, editor);
    return true;
}
