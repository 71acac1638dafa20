#include "screens/editor/editor.h"

#include "screens/editor/bars.h"
#include "screens/editor/palette.h"

enum { STATUS_BAR_HEIGHT = 34, PALETTE_WIDTH = 268, INSPECTOR_WIDTH = 316 };

void editor_init(Editor *editor, App *app) {
    *editor = (Editor){0};
    editor->tools.terrain = max_int(0, rules_find(app->rules, SECTION_TERRAIN, "forest"));
    editor->tools.brush_size = 1;
    editor->board = (EditorBoard){app,
                                  app->ui,
                                  .tools = &editor->tools,
                                  .inspected = &editor->inspected,
                                  .view = map_view_create(app->art),
                                  .shows.grid = true};
    editor->inspector = (Inspector){.form = {.app = app, .ui = app->ui},
                                    .tools = &editor->tools,
                                    .inspected = &editor->inspected};
    editor->inspector.balance.setup = balance_default_setup();
}

void editor_free(Editor *editor) {
    overlay_free(&editor->board.overlay);
    map_view_destroy(editor->board.view);
    clip_free(&editor->board.clip);
    balance_free(&editor->inspector.balance.test);
}

void editor_take_draft(Editor *editor, Draft *draft) {
    editor->draft = editor->board.draft = editor->inspector.form.draft = draft;
    editor_follow_change(editor, MAP_REPLACED);
}

void editor_follow_change(Editor *editor, MapChange change) {
    editor->board.needs_fit |= change == MAP_RESIZED || change == MAP_REPLACED;
    if (change == MAP_RELOADED || change == MAP_REPLACED) {
        toolbox_reset(&editor->tools, &editor->inspected, editor->draft);
        balance_free(&editor->inspector.balance.test);
        editor->board.gesture = GESTURE_NONE;
        editor->board.cursor = tile_at(0, 0);
    }
}

EditorLayout editor_layout(Rect rect) {
    EditorLayout layout = {.status = cut_bottom(&rect, STATUS_BAR_HEIGHT, 0)};
    layout.palette = cut_left(&rect, PALETTE_WIDTH, 0);
    layout.inspector = cut_right(&rect, INSPECTOR_WIDTH, 0);
    layout.board = rect;
    return layout;
}

static void validate(Editor *editor) {
    toolbox_validate(&editor->tools, &editor->inspected, editor->draft);
}

void editor_show_board(Editor *editor, EditorLayout layout) {
    Ui *ui = editor->board.ui;
    const Balance *test = &editor->inspector.balance.test;
    validate(editor);
    board_handle(&editor->board, layout.board);
    validate(editor);
    ui_push_clip(ui, layout.board);
    board_draw(&editor->board, editor->inspected.tab == TAB_BALANCE && test->started ? test : NULL);
    ui_pop_clip(ui);
    selection_bar(&editor->board, layout.board);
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

static void advance_balance_test(Editor *editor) {
    if (editor->inspector.balance.test.running) {
        if (editor->board.gesture == GESTURE_NONE) {
            balance_advance(&editor->inspector.balance.test, BALANCE_SECONDS_A_FRAME);
        }
        ui_animate(editor->board.ui);
    }
}

bool editor_show_panels(Editor *editor, EditorLayout layout, const char *title) {
    EditorBoard *board = &editor->board;
    show_palette(board->app, editor, layout.palette);
    InspectorResult result = inspector_show(&editor->inspector, layout.inspector, title);
    if (result.jumps) {
        camera_centre_on(&board->camera, area_square(result.tile, 1), false);
        board->cursor = result.tile;
    }
    validate(editor);
    status_bar(board->ui, layout.status, editor->draft, &editor->tools,
               board->cursor_shown ? &board->cursor : NULL, &board->camera);
    selection_keys(board);
    advance_balance_test(editor);
    return result.resizes;
}

void editor_play_test(App *app, const Draft *draft, const char *title) {
    PlayableMap map;
    char *packed;
    Error error;
    if (!draft_to_playable(draft, title, &map, &packed, &error)) {
        app_show_error(app, tr(app->ui, "The map cannot be played"), tr_error(app->ui, &error));
        return;
    }
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.play_test = true;
    app_go(app, (ScreenRoute){SCREEN_BATTLE, .battle = {packed, &map.scenario, options}});
    playable_free(&map);
    free(packed);
}
