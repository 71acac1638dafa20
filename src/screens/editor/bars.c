/* The bar of commands above the map, and the hint line below it. */
#include "screens/editor/editor.h"

enum { BAR_BUTTON = 34, ICON_BUTTON = 40, GROUP_GAP = 16, PLAY_WIDTH = 120, PLACE_WIDTH = 190 };

static void draw_bar(Ui *ui, Rect rect, bool line_below) {
    ui_block(ui, rect);
    ui_fill(ui, rect, COLOUR_PANEL_BOTTOM);
    ui_fill(ui, line_below ? cut_bottom(&rect, 2, 0) : cut_top(&rect, 2, 0), COLOUR_EDGE);
}

static bool next_button(Ui *ui, Rect *row, Rect cut(Rect *, int, int), const char *id,
                        Button button) {
    int width = button.label ? ui_button_width(ui, row->height, button) : ICON_BUTTON;
    return ui_button(ui, id, cut(row, width, EDITOR_GAP), button);
}

static void file_buttons(Editor *editor, Rect *row) {
    Ui *ui = editor->ui;
    if (next_button(
            ui, row, cut_left, "editor.new",
            (Button){tr(ui, "New"), "file", tr(ui, "Start a new map"), .key = WITH_CTRL | 'n'})) {
        dialogs_leave_map(editor, DIALOG_NEW);
    }
    if (next_button(ui, row, cut_left, "editor.open",
                    (Button){tr(ui, "Open"), "folder", tr(ui, "Open a map, or a recent one"),
                             .key = WITH_CTRL | 'o'})) {
        dialogs_leave_map(editor, DIALOG_OPEN);
    }
    if (next_button(
            ui, row, cut_left, "editor.save",
            (Button){tr(ui, "Save"), "save", tr(ui, "Save the map"), .key = WITH_CTRL | 's'})) {
        editor->after_saving = DIALOG_NONE;
        dialogs_save(editor);
    }
    if (next_button(ui, row, cut_left, "editor.save_as",
                    (Button){tr(ui, "Save as"), .tooltip = tr(ui, "Save under another name"),
                             .key = WITH_CTRL | WITH_SHIFT | 's'})) {
        editor->after_saving = DIALOG_NONE;
        dialogs_open(editor, DIALOG_SAVE_AS);
    }
}

static void history_buttons(Editor *editor, Rect *row) {
    Ui *ui = editor->ui;
    Draft *draft = editor->draft;
    if (next_button(ui, row, cut_left, "editor.undo",
                    (Button){.icon = "undo",
                             .tooltip = tr(ui, "Undo"),
                             .disabled = draft->done == 0,
                             .key = WITH_CTRL | 'z'})) {
        board_end_gesture(editor);
        draft_undo(draft);
    }
    if (next_button(ui, row, cut_left, "editor.redo",
                    (Button){.icon = "redo",
                             .tooltip = tr(ui, "Redo"),
                             .disabled = draft->done == draft->steps.count,
                             .key = WITH_CTRL | 'y'}) ||
        ui_key(ui, WITH_CTRL | WITH_SHIFT | 'z')) {
        board_end_gesture(editor);
        draft_redo(draft);
    }
}

static void view_buttons(Editor *editor, Rect *row) {
    Ui *ui = editor->ui;
    editor->shows_danger ^= next_button(ui, row, cut_right, "editor.danger",
                                        (Button){tr(ui, "Danger"), "skull",
                                                 tr(ui, "Show every tile that the enemy could hit"),
                                                 .selected = editor->shows_danger, .key = 'd'});
    editor->shows_rulers ^= next_button(ui, row, cut_right, "editor.rulers",
                                        (Button){"x, y", .tooltip = tr(ui, "Show coordinates"),
                                                 .selected = editor->shows_rulers, .key = 'c'});
    editor->shows_grid ^= next_button(ui, row, cut_right, "editor.grid",
                                      (Button){.icon = "grid",
                                               .tooltip = tr(ui, "Show the grid"),
                                               .selected = editor->shows_grid,
                                               .key = 'g'});
}

void top_bar(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    draw_bar(ui, rect, true);
    Rect row = {rect.x + UI_GAP, rect.y + (rect.height - BAR_BUTTON) / 2 - 1,
                rect.width - 2 * UI_GAP, BAR_BUTTON};
    file_buttons(editor, &row);
    cut_left(&row, GROUP_GAP - EDITOR_GAP, 0);
    history_buttons(editor, &row);
    if (next_button(ui, &row, cut_right, "editor.quit",
                    (Button){.icon = "close",
                             .tooltip = tr(ui, "Leave the editor"),
                             .key = WITH_CTRL | 'q'})) {
        dialogs_leave_map(editor, DIALOG_QUIT);
    }
    if (ui_button(ui, "editor.play", cut_right(&row, PLAY_WIDTH, GROUP_GAP),
                  (Button){tr(ui, "Play"), "play", tr(ui, "Play the map as it is now"),
                           editor_refusal_to_play(editor), .gold = true, .key = KEY_F5})) {
        editor_play(editor);
    }
    view_buttons(editor, &row);
    row = rect_inset(row, GROUP_GAP, 0);
    const char *title = editor_title(editor);
    ui_label_cut(ui, row,
                 workspace_is_unsaved(&editor->workspace) ? ui_format(ui, "%s *", title) : title,
                 style_centred(STYLE_HEADING));
    ui_tooltip(ui, row, title,
               *editor->workspace.path.text ? editor->workspace.path.text
                                            : tr(ui, "This map has no file yet."));
}

static void zoom_buttons(Editor *editor, Rect *row) {
    Ui *ui = editor->ui;
    Point middle = rect_centre(editor->camera.viewport);
    if (next_button(
            ui, row, cut_right, "editor.zoom_fit",
            (Button){.icon = "resize", .tooltip = tr(ui, "Show the whole map"), .key = '0'})) {
        camera_fit(&editor->camera);
    }
    if (next_button(
            ui, row, cut_right, "editor.zoom_in",
            (Button){.icon = "plus", .tooltip = tr(ui, "Zoom in"), .shortcut = SHORTCUT_ZOOM_IN})) {
        camera_zoom(&editor->camera, 1, middle);
    }
    if (next_button(ui, row, cut_right, "editor.zoom_out",
                    (Button){.icon = "minus",
                             .tooltip = tr(ui, "Zoom out"),
                             .shortcut = SHORTCUT_ZOOM_OUT})) {
        camera_zoom(&editor->camera, -1, middle);
    }
}

void status_bar(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    draw_bar(ui, rect, false);
    Rect row = rect_moved(rect_inset(rect, UI_GAP, 4), 0, 1);
    zoom_buttons(editor, &row);
    Rect place = cut_right(&row, PLACE_WIDTH, UI_GAP);
    const Grid *grid = &editor->draft->survey.scenario.grid;
    if (editor->cursor_shown && grid_contains(grid, editor->cursor)) {
        int terrain = grid_terrain(grid, editor->cursor);
        const char *name = terrain == TERRAIN_VOID
                               ? tr(ui, "Empty")
                               : tr(ui, editor->app->rules->terrain[terrain].label.name);
        ui_label_cut(ui, rect_inset(place, EDITOR_GAP, 0),
                     ui_format(ui, "%s   %d,%d", name, editor->cursor.x, editor->cursor.y),
                     style_aligned(STYLE_LABEL, ALIGN_RIGHT));
    }
    const ButtonLabel *legend =
        editor->tool == TOOL_STAMP ? &stamp_legends[editor->stamp] : &tool_legends[editor->tool];
    ui_icon(ui, rect_inset(cut_left(&row, row.height, EDITOR_GAP), 2, 2), legend->icon);
    const char *hint = editor->summoner
                           ? N_("Click the tiles where the reinforcements arrive. Esc stops.")
                           : legend->hint;
    ui_label(ui, row, tr(ui, hint), style_coloured(STYLE_NOTE, COLOUR_TEXT));
}
