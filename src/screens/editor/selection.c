/* Copying, pasting, flipping and deleting: of the selected tiles, or else the selected object. */
#include "screens/editor/editor.h"

enum { BAR_HEIGHT = 50, BAR_BUTTON = 44 };

/* An object alone is copied without the ground under it. */
static void copy(Editor *editor) {
    const TiledObject *object = draft_subject(editor->draft, editor->object).object;
    Clip *clip = &editor->clip;
    if (editor->selection.width) {
        clip_copy(clip, editor->draft, board_open_layer(editor), editor->selection);
    } else if (object) {
        clip_copy_object(clip, editor->draft, object);
    } else {
        return;
    }
    editor->tool = TOOL_PASTE;
    editor->selection = (Area){0};
}

void selection_delete(Editor *editor) {
    editor_begin(editor);
    const TiledObject *object = draft_subject(editor->draft, editor->object).object;
    if (editor->selection.width) {
        selection_erase(editor->draft, board_open_layer(editor), editor->selection);
    } else if (object && objects_can_edit(editor->draft, object)) {
        objects_remove(editor->draft, editor->object);
        editor_select_object(editor, 0);
    }
    draft_commit(editor->draft, 0);
}

static void cut(Editor *editor) {
    Area selection = editor->selection;
    copy(editor);
    editor->selection = selection;
    selection_delete(editor);
    editor->selection = (Area){0};
}

static void begin_paste(Editor *editor) {
    editor->tool = editor->clip.cells ? TOOL_PASTE : editor->tool;
}

void selection_paste(Editor *editor) {
    editor_begin(editor);
    if (clip_paste(&editor->clip, editor->draft, board_open_layer(editor), editor->cursor)) {
        ui_toast(editor->ui, tr(editor->ui, "Whatever had no room was left out."));
    }
    draft_commit(editor->draft, 0);
}

static void flip(Editor *editor, Flip flip) {
    if (editor->tool == TOOL_PASTE) {
        clip_flip(&editor->clip, &editor->draft->map, flip);
    } else if (editor->selection.width) {
        editor_begin(editor);
        selection_flip(editor->draft, board_open_layer(editor), editor->selection, flip);
        draft_commit(editor->draft, 0);
    } else if (editor->tile) {
        editor->tile = gid_flipped(&editor->draft->map, editor->tile, flip);
    }
}

static void flip_x(Editor *editor) {
    flip(editor, FLIP_X);
}

static void flip_y(Editor *editor) {
    flip(editor, FLIP_Y);
}

typedef enum Needs { NEEDS_SELECTION, NEEDS_CLIP, NEEDS_EITHER } Needs;

static const struct {
    ButtonLabel legend;
    Needs needs;
    void (*run)(Editor *editor);
} actions[] = {
    {{"copy", "copy", N_("Copy"), NULL, WITH_CTRL | 'c'}, NEEDS_SELECTION, copy},
    {{"cut", "cut", N_("Cut"), NULL, WITH_CTRL | 'x'}, NEEDS_SELECTION, cut},
    {{"paste", "paste", N_("Paste"), NULL, WITH_CTRL | 'v'}, NEEDS_CLIP, begin_paste},
    {{"flip_x", "flip-x", N_("Flip left to right"), NULL, 'x'}, NEEDS_EITHER, flip_x},
    {{"flip_y", "flip-y", N_("Flip top to bottom"), NULL, 'y'}, NEEDS_EITHER, flip_y},
    {{"delete", "trash", N_("Delete"), NULL, KEY_DELETE}, NEEDS_SELECTION, selection_delete},
};

void selection_bar(Editor *editor, Rect board) {
    Ui *ui = editor->ui;
    if (editor->tool != TOOL_SELECT && editor->tool != TOOL_PASTE) {
        return;
    }
    int width = COUNT_OF(actions) * (BAR_BUTTON + EDITOR_GAP) - EDITOR_GAP + 2 * UI_PADDING;
    Rect bar = {rect_centre(board).x - width / 2, rect_bottom(board) - BAR_HEIGHT - UI_GAP, width,
                BAR_HEIGHT};
    ui_panel(ui, bar);
    Rect row = rect_inset(bar, UI_PADDING, UI_GAP);
    for (int i = 0; i < COUNT_OF(actions); i++) {
        const ButtonLabel *legend = &actions[i].legend;
        bool has_selection = editor->selection.width > 0;
        bool enabled = actions[i].needs == NEEDS_SELECTION ? has_selection
                       : actions[i].needs == NEEDS_CLIP
                           ? editor->clip.cells != NULL
                           : has_selection || editor->tool == TOOL_PASTE;
        Button button = {.icon = legend->icon,
                         .tooltip = tr(ui, legend->label),
                         .disabled = !enabled,
                         .key = enabled ? legend->key : 0};
        if (ui_button(ui, ui_format(ui, "editor.%s", legend->id),
                      cut_left(&row, BAR_BUTTON, EDITOR_GAP), button)) {
            board_end_gesture(editor);
            actions[i].run(editor);
        }
    }
}

void selection_keys(Editor *editor) {
    for (int i = 0; i < COUNT_OF(actions); i++) {
        if (ui_key(editor->ui, actions[i].legend.key)) {
            board_end_gesture(editor);
            actions[i].run(editor);
        }
    }
    if (ui_key(editor->ui, WITH_CTRL | 'a')) {
        board_end_gesture(editor);
        editor->tool = TOOL_SELECT;
        editor->selection = draft_area(editor->draft);
    }
}
