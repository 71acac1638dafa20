/* The list of layers, topmost first, with what can be done to the chosen one. */
#include "base/hash.h"
#include "screens/editor/form.h"

enum { ROW_GAP = 3, SWITCH_WIDTH = 30, OFF_FADE = 180 };

static bool icon_switch(Ui *ui, const char *id, Rect rect, const char *icon, bool on,
                        const char *tooltip) {
    bool clicked = ui_card(ui, id, rect, false).clicked;
    ui_icon_faded(ui, rect_inset(rect, 4, 4), icon, on ? 0 : OFF_FADE);
    ui_tooltip(ui, rect, NULL, tooltip);
    return clicked;
}

static void layer_row(Editor *editor, Rect row, int index) {
    static const char *const icons[] = {
        [LAYER_TILES] = "grid", [LAYER_OBJECTS] = "squad", [LAYER_IMAGE] = "file"};
    Ui *ui = editor->ui;
    TiledLayer layer = editor->draft->map.layers.items[index];
    Rect lock = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    Rect eye = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    bool chosen =
        ui_card(ui, ui_format(ui, "editor.layer.%d", index), row, index == editor->layer).clicked;
    row = rect_inset(row, EDITOR_GAP, 4);
    ui_icon(ui, cut_left(&row, row.height, EDITOR_GAP), icons[layer.kind]);
    ui_label_cut(ui, row, layer.name,
                 style_coloured(STYLE_LABEL, layer.visible ? COLOUR_TEXT : COLOUR_FAINT));
    if (chosen) {
        board_end_gesture(editor);
        editor->layer = index;
    }
    if (icon_switch(ui, ui_format(ui, "editor.layer.%d.shown", index), eye, "eye", layer.visible,
                    tr(ui, "Show or hide it. Hidden terrain does not count in the game."))) {
        editor_begin(editor);
        layers_set_visible(editor->draft, index, !layer.visible);
        draft_commit(editor->draft, 0);
    }
    if (icon_switch(ui, ui_format(ui, "editor.layer.%d.locked", index), lock, "lock", layer.locked,
                    tr(ui, "Lock it against changes, or unlock it."))) {
        editor_begin(editor);
        layers_set_locked(editor->draft, index, !layer.locked);
        draft_commit(editor->draft, 0);
    }
}

static void add_button(Editor *editor, Rect rect, LayerKind kind) {
    Ui *ui = editor->ui;
    bool is_tiles = kind == LAYER_TILES;
    Button button = {.label = is_tiles ? tr(ui, "Tile layer") : tr(ui, "Object layer"),
                     .icon = "plus"};
    button.refusal = layers_can_add(editor->draft, kind)
                         ? NULL
                         : tr(ui, "The map has no room for another layer.");
    if (ui_button(ui, is_tiles ? "editor.layers.add_tiles" : "editor.layers.add_objects", rect,
                  button)) {
        editor_begin(editor);
        editor->layer = layers_add(
            editor->draft, kind,
            tr(ui, "Layer {n}", ARGS(INT_ARG("n", editor->draft->map.layers.count + 1))));
        draft_commit(editor->draft, 0);
    }
}

static void move_button(Editor *editor, Rect rect, int by) {
    Ui *ui = editor->ui;
    Button button = {.icon = by > 0 ? "arrow-up" : "arrow-down",
                     .tooltip = by > 0 ? tr(ui, "Raise the layer") : tr(ui, "Lower the layer")};
    if (ui_button(ui, by > 0 ? "editor.layers.raise" : "editor.layers.lower", rect, button)) {
        editor_begin(editor);
        editor->layer = layers_move(editor->draft, editor->layer, by);
        draft_commit(editor->draft, 0);
    }
}

static void chosen_layer_row(Editor *editor, Rect row) {
    Ui *ui = editor->ui;
    Rect remove = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    Rect lower = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    Rect raise = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    TextField name = form_text_field(ui, editor->draft->map.layers.items[editor->layer].name);
    if (ui_text_field(ui, "editor.layers.name", row, name).changed) {
        editor_begin(editor);
        layers_rename(editor->draft, editor->layer, name.text);
        draft_commit(editor->draft, hash_text((uint64_t)editor->layer, "layer name"));
    }
    move_button(editor, raise, 1);
    move_button(editor, lower, -1);
    if (ui_button(ui, "editor.layers.remove", remove,
                  (Button){.icon = "trash",
                           .tooltip = tr(ui, "Delete the layer and all that is on it"),
                           .disabled = editor->draft->map.layers.items[editor->layer].locked})) {
        editor_begin(editor);
        layers_remove(editor->draft, editor->layer);
        draft_commit(editor->draft, 0);
        editor->layer = NONE;
    }
}

void layers_tab(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    Rect adders = cut_bottom(&rect, EDITOR_ROW, EDITOR_GAP);
    Rect chosen = cut_bottom(&rect, EDITOR_ROW, UI_GAP);
    int count = editor->draft->map.layers.count;
    Rect rows = ui_scroll_begin(ui, "editor.layers", rect, count * (EDITOR_ROW + ROW_GAP));
    for (int i = count - 1; i >= 0; i--) {
        layer_row(editor, cut_top(&rows, EDITOR_ROW, ROW_GAP), i);
    }
    ui_scroll_end(ui);
    if (editor->layer != NONE) {
        chosen_layer_row(editor, chosen);
    }
    add_button(editor, rect_column(adders, 0, 2, EDITOR_GAP), LAYER_TILES);
    add_button(editor, rect_column(adders, 1, 2, EDITOR_GAP), LAYER_OBJECTS);
}
