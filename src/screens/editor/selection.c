/* Copying, pasting, flipping and deleting: of the selected tiles, or else the selected object. */
#include "editor/paste.h"
#include "screens/editor/board.h"

enum { BAR_HEIGHT = 50, BAR_BUTTON = 44 };

/* An object alone is copied without the ground under it. */
static void copy(EditorBoard *board) {
    const TiledObject *object = draft_subject(board->draft, board->inspected->object).object;
    Clip *clip = &board->clip;
    if (board->tools->marquee.width) {
        clip_copy(clip, board->draft, board_open_layer(board), board->tools->marquee);
    } else if (object) {
        clip_copy_object(clip, board->draft, object);
    } else {
        return;
    }
    board->tools->tool = TOOL_PASTE;
    board->tools->marquee = (Area){0};
}

static void selection_delete(EditorBoard *board) {
    draft_begin(board->draft);
    const TiledObject *object = draft_subject(board->draft, board->inspected->object).object;
    if (board->tools->marquee.width) {
        selection_erase(board->draft, board_open_layer(board), board->tools->marquee);
    } else if (object && objects_can_edit(board->draft, object)) {
        objects_remove(board->draft, board->inspected->object);
        inspect_object(board->inspected, 0);
    }
    draft_commit(board->draft, 0);
}

static void cut(EditorBoard *board) {
    Area selection = board->tools->marquee;
    copy(board);
    board->tools->marquee = selection;
    selection_delete(board);
    board->tools->marquee = (Area){0};
}

static void begin_paste(EditorBoard *board) {
    board->tools->tool = board->clip.cells ? TOOL_PASTE : board->tools->tool;
}

void selection_paste(EditorBoard *board) {
    Ui *ui = board->ui;
    draft_begin(board->draft);
    PasteResult result =
        clip_paste(&board->clip, board->draft, board_open_layer(board), board->cursor);
    draft_commit(board->draft, 0);
    if (result.left_out) {
        ui_toast(ui, tr(ui, "Whatever had no room was left out."));
    }
    if (result.links_dropped) {
        ui_toast(ui, tr(ui, "Links to objects that are not on this map were removed."));
    }
}

static void flip(EditorBoard *board, Flip flip) {
    if (board->tools->tool == TOOL_PASTE) {
        clip_flip(&board->clip, flip);
    } else if (board->tools->marquee.width) {
        DRAFT_EDIT(board->draft, selection_flip(board->draft, board_open_layer(board),
                                                board->tools->marquee, flip));
    } else if (board->tools->tile) {
        board->tools->tile = gid_flipped(&board->draft->map, board->tools->tile, flip);
    }
}

static void flip_x(EditorBoard *board) {
    flip(board, FLIP_X);
}

static void flip_y(EditorBoard *board) {
    flip(board, FLIP_Y);
}

typedef enum Needs { NEEDS_SELECTION, NEEDS_CLIP, NEEDS_EITHER } Needs;

static const struct {
    ButtonLabel about;
    Needs needs;
    void (*run)(EditorBoard *board);
} actions[] = {
    {{"copy", "copy", N_("Copy"), NULL, WITH_CTRL | 'c'}, NEEDS_SELECTION, copy},
    {{"cut", "cut", N_("Cut"), NULL, WITH_CTRL | 'x'}, NEEDS_SELECTION, cut},
    {{"paste", "paste", N_("Paste"), NULL, WITH_CTRL | 'v'}, NEEDS_CLIP, begin_paste},
    {{"flip_x", "flip-x", N_("Flip left to right"), NULL, 'x'}, NEEDS_EITHER, flip_x},
    {{"flip_y", "flip-y", N_("Flip top to bottom"), NULL, 'y'}, NEEDS_EITHER, flip_y},
    {{"delete", "trash", N_("Delete"), NULL, KEY_DELETE}, NEEDS_SELECTION, selection_delete},
};

void selection_bar(EditorBoard *board, Rect rect) {
    Ui *ui = board->ui;
    if (board->tools->tool != TOOL_SELECT && board->tools->tool != TOOL_PASTE) {
        return;
    }
    int width = COUNT_OF(actions) * (BAR_BUTTON + EDITOR_GAP) - EDITOR_GAP + 2 * UI_PADDING;
    Rect bar = {rect_centre(rect).x - width / 2, rect_bottom(rect) - BAR_HEIGHT - UI_GAP, width,
                BAR_HEIGHT};
    ui_panel(ui, bar);
    Rect row = rect_inset(bar, UI_PADDING, UI_GAP);
    for (int i = 0; i < COUNT_OF(actions); i++) {
        const ButtonLabel *about = &actions[i].about;
        bool has_selection = board->tools->marquee.width > 0;
        bool enabled = actions[i].needs == NEEDS_SELECTION ? has_selection
                       : actions[i].needs == NEEDS_CLIP
                           ? board->clip.cells != NULL
                           : has_selection || board->tools->tool == TOOL_PASTE;
        Button button = {.icon = about->icon,
                         .tooltip = tr(ui, about->label),
                         .disabled = !enabled,
                         .key = enabled ? about->key : 0};
        if (ui_button(ui, ui_format(ui, "editor.%s", about->id),
                      cut_left(&row, BAR_BUTTON, EDITOR_GAP), button)) {
            board_end_gesture(board);
            actions[i].run(board);
        }
    }
}

void selection_keys(EditorBoard *board) {
    for (int i = 0; i < COUNT_OF(actions); i++) {
        if (ui_key(board->ui, actions[i].about.key)) {
            board_end_gesture(board);
            actions[i].run(board);
        }
    }
    if (ui_key(board->ui, WITH_CTRL | 'a')) {
        board_end_gesture(board);
        board->tools->tool = TOOL_SELECT;
        board->tools->marquee = draft_area(board->draft);
    }
}
