#include "screens/editor/editor_screen.h"

#include "content/tiled/save.h"
#include "platform/audio/audio.h"
#include "screens/battle/battle_screen.h"
#include "screens/editor/editor.h"

enum {
    TOP_BAR_HEIGHT = 50,
    STATUS_BAR_HEIGHT = 34,
    PALETTE_WIDTH = 268,
    INSPECTOR_WIDTH = 316,
    BALANCE_GAMES_DEFAULT = 20,
    BALANCE_BUDGET = 600,
};

/* How often the file is checked for another program's changes, and the recovery copy written. */
#define WATCH_SECONDS 1.0
#define BALANCE_SECONDS_A_FRAME 0.010

void editor_begin(Editor *editor) {
    board_end_gesture(editor);
    draft_begin(editor->draft);
}

void editor_select_object(Editor *editor, int id) {
    editor->slot = id == editor->object ? editor->slot : 0;
    editor->object = id;
    editor->tab = id ? TAB_OBJECT : editor->tab == TAB_OBJECT ? TAB_MAP : editor->tab;
}

void editor_jump_to(Editor *editor, int object, const Tile *tile) {
    board_end_gesture(editor);
    if (object) {
        editor_select_object(editor, object);
        editor->tool = TOOL_POINTER;
    }
    if (tile) {
        camera_centre_on(&editor->camera, area_square(*tile, 1), false);
        editor->cursor = *tile;
    }
}

void editor_choose_stamp(Editor *editor, Stamp stamp, int summoner) {
    board_end_gesture(editor);
    editor->tool = TOOL_STAMP;
    editor->stamp = stamp;
    editor->summoner = summoner;
    editor->selection = (Area){0};
}

void editor_new_map(Editor *editor, int width, int height) {
    Draft *draft = editor->draft;
    workspace_new(&editor->workspace, width, height);
    layers_rename(draft, layers_topmost_open(draft, LAYER_TILES), tr(editor->ui, "Terrain"));
    layers_rename(draft, layers_topmost_open(draft, LAYER_OBJECTS), tr(editor->ui, "Object layer"));
}

static int first_foreign_page(const TiledMap *map) {
    for (int i = 0; i < map->tilesets.count; i++) {
        if (map->tilesets.items[i].is_own) {
            return NONE;
        }
    }
    return map->tilesets.count ? 0 : NONE;
}

void editor_reset_view(Editor *editor) {
    const TiledMap *map = &editor->draft->map;
    clip_free(&editor->clip);
    balance_free(&editor->balance);
    editor->gesture = GESTURE_NONE;
    editor->tool = map->objects.count ? TOOL_POINTER : TOOL_BRUSH;
    editor->page = first_foreign_page(map);
    editor->tile = editor->page == NONE ? 0 : map->tilesets.items[0].first_gid;
    editor->layer = layers_topmost_open(editor->draft, LAYER_TILES);
    editor->object = 0;
    editor->selection = (Area){0};
    editor->cursor = tile_at(0, 0);
    editor->tab = TAB_MAP;
    editor->needs_fit = true;
}

const char *editor_title(Editor *editor) {
    Subject map = draft_subject(editor->draft, 0);
    if (field_is_set(map, FIELD_NAME)) {
        return ui_format(editor->ui, "%s", field_text(map, FIELD_NAME));
    }
    return *editor->workspace.path.text
               ? ui_format(editor->ui, "%s", path_stem(editor->workspace.path.text).text)
               : tr(editor->ui, "Untitled map");
}

const char *editor_problem_text(Editor *editor, const Problem *problem) {
    Error sentence = problem_sentence(problem);
    return tr_error(editor->ui, &sentence);
}

const char *editor_refusal_to_play(Editor *editor) {
    const Problems *problems = &editor->draft->survey.problems;
    return problems_count(problems, SEVERITY_UNPLAYABLE)
               ? editor_problem_text(editor, &problems->list.items[0])
               : NULL;
}

static void keep_recovery(Editor *editor) {
    if (!workspace_recovery_is_behind(&editor->workspace)) {
        return;
    }
    Error error;
    bool failed = !workspace_update_recovery(&editor->workspace, &error);
    if (failed && !editor->recovery_failed) {
        ui_toast_error(editor->ui, tr(editor->ui, "No recovery copy can be kept: {cause}",
                                      ARGS(TEXT_ARG("cause", tr_error(editor->ui, &error)))));
    }
    editor->recovery_failed = failed;
}

void editor_play(Editor *editor) {
    board_end_gesture(editor);
    keep_recovery(editor);
    PlayableMap map;
    char *packed;
    Error error;
    if (!draft_to_playable(editor->draft, editor_title(editor), &map, &packed, &error)) {
        app_show_error(editor->app, tr(editor->ui, "The map cannot be played"),
                       tr_error(editor->ui, &error));
        return;
    }
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.play_test = true;
    battle_screen_open(editor->app, packed, &map.scenario, options);
    playable_free(&map);
    free(packed);
}

static void watch_files(Editor *editor) {
    double now = ui_time(editor->ui);
    if (now >= editor->next_watch && !draft_is_editing(editor->draft)) {
        editor->next_watch = now + WATCH_SECONDS;
        keep_recovery(editor);
        if (editor->dialog == DIALOG_NONE && workspace_file_changed(&editor->workspace)) {
            dialogs_open(editor, DIALOG_CHANGED);
        }
    }
    ui_wake_in(editor->ui, WATCH_SECONDS);
}

/* An undo can take away whatever was chosen. */
static void keep_choices_valid(Editor *editor) {
    const TiledMap *map = &editor->draft->map;
    const TiledObject *object = editor->object ? object_with_id(map, editor->object) : NULL;
    if (!object || object_class_of(object) == NONE) {
        editor->object = 0;
    }
    if (editor->tool != TOOL_STAMP || !draft_subject(editor->draft, editor->summoner).object) {
        editor->summoner = 0;
    }
    if (editor->layer == NONE || editor->layer >= map->layers.count) {
        editor->layer = layers_topmost_open(editor->draft, LAYER_TILES);
    }
    if (editor->page >= map->tilesets.count ||
        (editor->page != NONE && map->tilesets.items[editor->page].is_own)) {
        editor->page = NONE;
    }
    editor->selection = area_within(editor->selection, draft_area(editor->draft));
}

static void board(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    Rect viewport = ui_to_pixels(ui, rect);
    Rect clear = rect_inset(viewport, ui_px(ui, UI_GAP), ui_px(ui, UI_GAP));
    WorldInput input = ui_world(ui, "editor.board", rect);
    /* A view that showed the whole map goes on doing so in a resized window. */
    editor->needs_fit |= !rect_equal(viewport, editor->camera.viewport) &&
                         editor->camera.tile > 0 &&
                         area_tile_count(camera_visible(&editor->camera)) ==
                             area_tile_count(draft_area(editor->draft));
    camera_frame(&editor->camera, viewport, clear, editor->draft->map.width,
                 editor->draft->map.height, ui_scale(ui));
    if (editor->needs_fit) {
        camera_fit(&editor->camera);
        editor->needs_fit = false;
    }
    if (camera_advance(&editor->camera, ui_elapsed(ui))) {
        ui_animate(ui);
    }
    board_handle(editor, input);
    keep_choices_valid(editor);
    ui_push_clip(ui, rect);
    board_draw(editor);
    ui_pop_clip(ui);
}

static void name_window(Editor *editor) {
    Ui *ui = editor->ui;
    const char *path = editor->workspace.path.text;
    const char *file = ui_format(ui, "%s%s", workspace_is_unsaved(&editor->workspace) ? "*" : "",
                                 *path ? path_name(path) : tr(ui, "Untitled map"));
    window_set_title(editor->app->window,
                     tr(ui, "{file} – Tercet map editor", ARGS(TEXT_ARG("file", file))));
}

static void frame(App *app, void *state) {
    Editor *editor = state;
    static void (*const parts[])(Editor *, Rect) = {board,   selection_bar, top_bar,
                                                    palette, inspector,     status_bar};
    Rect middle = ui_screen(app->ui);
    Rect top = cut_top(&middle, TOP_BAR_HEIGHT, 0);
    Rect bottom = cut_bottom(&middle, STATUS_BAR_HEIGHT, 0);
    Rect left = cut_left(&middle, PALETTE_WIDTH, 0);
    Rect right = cut_right(&middle, INSPECTOR_WIDTH, 0);
    Rect places[COUNT_OF(parts)] = {middle, middle, top, left, right, bottom};
    ui_fill(app->ui, ui_screen(app->ui), COLOUR_EDGE);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        keep_choices_valid(editor);
        parts[i](editor, places[i]);
    }
    selection_keys(editor);
    watch_files(editor);
    dialogs_show(editor);
    name_window(editor);
    if (editor->balance.running) {
        if (editor->gesture == GESTURE_NONE) {
            balance_advance(&editor->balance, BALANCE_SECONDS_A_FRAME);
        }
        ui_animate(app->ui);
    }
}

static void shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_NONE);
}

static bool closing(App *app, void *state) {
    Editor *editor = state;
    board_end_gesture(editor);
    if (!workspace_is_unsaved(&editor->workspace)) {
        workspace_drop_recovery(&editor->workspace);
        return true;
    }
    /* A session that is shutting down will not wait for the answer. */
    Error ignored;
    workspace_update_recovery(&editor->workspace, &ignored);
    app_pop_to(app, "editor");
    dialogs_leave_map(editor, DIALOG_QUIT);
    return false;
}

static void destroy(App *app, void *state) {
    (void)app;
    Editor *editor = state;
    browser_free(&editor->browser);
    overlay_free(&editor->overlay);
    map_view_destroy(editor->view);
    clip_free(&editor->clip);
    balance_free(&editor->balance);
    workspace_close(&editor->workspace);
    free(editor);
}

static const ScreenType editor_screen = {
    .name = "editor", .frame = frame, .shown = shown, .closing = closing, .destroy = destroy};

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

bool editor_screen_open(App *app, const char *path, Error *error) {
    Editor *editor = memory_alloc(1, sizeof *editor);
    editor->app = app;
    editor->ui = app->ui;
    editor->draft = &editor->workspace.draft;
    editor->view = map_view_create(app->art);
    editor->terrain = max_int(0, rules_find(app->rules, SECTION_TERRAIN, "forest"));
    editor->brush_size = 1;
    editor->shows_grid = true;
    editor->balance_setup = (SimSetup){.games = BALANCE_GAMES_DEFAULT,
                                       .players = {AI_TACTICIAN, AI_TACTICIAN},
                                       .budget = BALANCE_BUDGET,
                                       .difficulty = DIFFICULTY_NORMAL};
    workspace_open(&editor->workspace, app->rules, app->user_folder.text);
    editor_new_map(editor, MAP_WIDTH_DEFAULT, MAP_HEIGHT_DEFAULT);
    if (path && !open_first(&editor->workspace, path, error)) {
        destroy(app, editor);
        return false;
    }
    editor_reset_view(editor);
    if (workspace_find_recovery(&editor->workspace, &editor->subject)) {
        editor->dialog = DIALOG_RECOVER;
        text_copy(editor->recovery_name, sizeof editor->recovery_name,
                  workspace_recovery_name(editor->subject.text).text);
    }
    app_push(app, &editor_screen, editor);
    return true;
}
