/* The list of layers, topmost first, and the buttons that act on the chosen one. */
#include "base/hash.h"
#include "editor/layers.h"
#include "screens/editor/inspector.h"

enum { ROW_GAP = 3, SWITCH_WIDTH = 30, OFF_FADE = 180 };

static bool icon_switch(Ui *ui, const char *id, Rect rect, const char *icon, bool on,
                        const char *tooltip) {
    bool clicked = ui_card(ui, id, rect, false).clicked;
    ui_icon_faded(ui, rect_inset(rect, 4, 4), icon, on ? 0 : OFF_FADE);
    ui_tooltip(ui, rect, NULL, tooltip);
    return clicked;
}

static void layer_row(Ui *ui, Draft *draft, int *current, Rect row, int index) {
    static const char *const icons[] = {
        [LAYER_TILES] = "grid", [LAYER_OBJECTS] = "squad", [LAYER_IMAGE] = "file"};
    TiledLayer layer = draft->map.layers.items[index];
    Rect lock = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    Rect eye = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    bool chosen =
        ui_card(ui, ui_format(ui, "editor.layer.%d", index), row, index == *current).clicked;
    row = rect_inset(row, EDITOR_GAP, 4);
    ui_icon(ui, cut_left(&row, row.height, EDITOR_GAP), icons[layer.kind]);
    ui_label_cut(ui, row, layer.name,
                 style_coloured(STYLE_LABEL, layer.visible ? COLOUR_TEXT : COLOUR_FAINT));
    if (chosen) {
        draft_end_edit(draft);
        *current = index;
    }
    if (icon_switch(ui, ui_format(ui, "editor.layer.%d.shown", index), eye, "eye", layer.visible,
                    tr(ui, "Show or hide it. Hidden terrain does not count in the game."))) {
        DRAFT_EDIT(draft, layers_set_visible(draft, index, !layer.visible));
    }
    if (icon_switch(ui, ui_format(ui, "editor.layer.%d.locked", index), lock, "lock", layer.locked,
                    tr(ui, "Lock it against changes, or unlock it."))) {
        DRAFT_EDIT(draft, layers_set_locked(draft, index, !layer.locked));
    }
}

static void add_button(Ui *ui, Draft *draft, int *current, Rect rect, LayerKind kind) {
    bool is_tiles = kind == LAYER_TILES;
    Button button = {.label = is_tiles ? tr(ui, "Tile layer") : tr(ui, "Object layer"),
                     .icon = "plus"};
    button.refusal =
        layers_can_add(draft, kind) ? NULL : tr(ui, "The map has no room for another layer.");
    if (ui_button(ui, is_tiles ? "editor.layers.add_tiles" : "editor.layers.add_objects", rect,
                  button)) {
        const char *name = tr(ui, "Layer {n}", ARGS(INT_ARG("n", draft->map.layers.count + 1)));
        DRAFT_EDIT(draft, *current = layers_add(draft, kind, name));
    }
}

static void move_button(Ui *ui, Draft *draft, int *current, Rect rect, int by) {
    Button button = {.icon = by > 0 ? "arrow-up" : "arrow-down",
                     .tooltip = by > 0 ? tr(ui, "Raise the layer") : tr(ui, "Lower the layer")};
    if (ui_button(ui, by > 0 ? "editor.layers.raise" : "editor.layers.lower", rect, button)) {
        DRAFT_EDIT(draft, *current = layers_move(draft, *current, by));
    }
}

static void chosen_layer_row(Ui *ui, Draft *draft, int *current, Rect row) {
    Rect remove = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    Rect lower = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    Rect raise = cut_right(&row, SWITCH_WIDTH, ROW_GAP);
    TextField name = form_text_field(ui, draft->map.layers.items[*current].name);
    if (ui_text_field(ui, "editor.layers.name", row, name).changed) {
        draft_begin(draft);
        layers_rename(draft, *current, name.text);
        draft_commit(draft, hash_text((uint64_t)*current, "layer name"));
    }
    move_button(ui, draft, current, raise, 1);
    move_button(ui, draft, current, lower, -1);
    if (ui_button(ui, "editor.layers.remove", remove,
                  (Button){.icon = "trash",
                           .tooltip = tr(ui, "Delete the layer and all that is on it"),
                           .disabled = draft->map.layers.items[*current].locked})) {
        DRAFT_EDIT(draft, layers_remove(draft, *current));
        *current = NONE;
    }
}

void layers_tab(Ui *ui, Rect rect, Draft *draft, int *current) {
    Rect adders = cut_bottom(&rect, EDITOR_ROW, EDITOR_GAP);
    Rect chosen = cut_bottom(&rect, EDITOR_ROW, UI_GAP);
    int count = draft->map.layers.count;
    Rect rows = ui_scroll_begin(ui, "editor.layers", rect, count * (EDITOR_ROW + ROW_GAP));
    for (int i = count - 1; i >= 0; i--) {
        layer_row(ui, draft, current, cut_top(&rows, EDITOR_ROW, ROW_GAP), i);
    }
    ui_scroll_end(ui);
    if (*current != NONE) {
        chosen_layer_row(ui, draft, current, chosen);
    }
    add_button(ui, draft, current, rect_column(adders, 0, 2, EDITOR_GAP), LAYER_TILES);
    add_button(ui, draft, current, rect_column(adders, 1, 2, EDITOR_GAP), LAYER_OBJECTS);
}
