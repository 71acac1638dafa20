#include "screens/editor/frame_dialogs.h"

#include "editor/layers.h"

enum {
    ANCHOR_SIDE = 3,
    ANCHOR_MIDDLE = 4,
    FRAME_WIDTH = 420,
    NEW_HEIGHT = 262,
    RESIZE_HEIGHT = 336,
    SIZE_LEAST = 2
};

MapFrame frame_of_new_map(void) {
    return (MapFrame){.width = MAP_WIDTH_DEFAULT, .height = MAP_HEIGHT_DEFAULT};
}

MapFrame frame_of_draft(const Draft *draft) {
    return (MapFrame){draft->map.width, draft->map.height, .anchor = ANCHOR_MIDDLE};
}

/* Most maps are small, so each notch of the slider adds a tenth to the size. */
static int size_at_notch(int notch) {
    int size = SIZE_LEAST;
    while (notch-- > 0) {
        size += max_int(1, size / 10);
    }
    return min_int(size, TILED_SIZE_MAX);
}

static int notch_of_size(int size) {
    int notch = 0;
    while (size_at_notch(notch) < min_int(size, TILED_SIZE_MAX)) {
        notch++;
    }
    return notch;
}

/* The slider is for big changes, and the stepper for exact ones. */
static void size_row(Form *form, const char *id, const char *label, int *size) {
    Ui *ui = form->ui;
    Span span = {SIZE_LEAST, TILED_SIZE_MAX, 1};
    Rect row = form_row(form, label);
    form_stepper(form, id, cut_right(&row, 4 * EDITOR_ROW, UI_GAP), size, span);
    int notch = notch_of_size(*size);
    if (ui_slider(ui, ui_format(ui, "%s.slider", id), row, &notch,
                  (Span){0, notch_of_size(TILED_SIZE_MAX), 1})) {
        *size = size_at_notch(notch);
    }
}

static void size_rows(Form *form, MapFrame *frame) {
    size_row(form, "editor.frame.width", tr(form->ui, "Width"), &frame->width);
    size_row(form, "editor.frame.height", tr(form->ui, "Height"), &frame->height);
}

static FrameResult confirm_buttons(Form *form, const char *label, const char *refusal) {
    Ui *ui = form->ui;
    Rect row = cut_bottom(&form->room, UI_ROW, 0);
    bool confirmed = ui_button(ui, "editor.frame.ok", rect_column(row, 0, 2, UI_GAP),
                               (Button){.label = label, .refusal = refusal, .gold = true});
    bool cancelled = ui_button(ui, "editor.frame.cancel", rect_column(row, 1, 2, UI_GAP),
                               (Button){.label = tr(ui, "Cancel"), .back = true});
    return confirmed ? FRAME_DONE : cancelled ? FRAME_CANCELLED : FRAME_OPEN;
}

FrameResult new_map_dialog(Form *form, MapFrame *frame) {
    Ui *ui = form->ui;
    const FieldChoices *settings = &schema_fields[FIELD_SETTING].choices;
    form->room = ui_dialog_begin(ui, "editor.new_map", FRAME_WIDTH, NEW_HEIGHT, tr(ui, "New map"));
    FieldResult title = ui_text_field(
        ui, "editor.frame.title", form_row(form, tr(ui, "Title")),
        (TextField){frame->title, sizeof frame->title, tr(ui, "Untitled map"), false});
    size_rows(form, frame);
    ui_tabs(ui, "editor.frame.setting", form_row(form, tr(ui, "Setting")), &frame->setting,
            (Choices){settings->labels, settings->count, NULL, true});
    FrameResult result = confirm_buttons(form, tr(ui, "Create"), NULL);
    ui_dialog_end(ui);
    return title.entered ? FRAME_DONE : result;
}

void frame_set_up_draft(Ui *ui, const MapFrame *frame, Draft *draft) {
    layers_rename(draft, layers_topmost_open(draft, LAYER_TILES), tr(ui, "Terrain"));
    layers_rename(draft, layers_topmost_open(draft, LAYER_OBJECTS), tr(ui, "Object layer"));
    objects_set(draft, 0, FIELD_NAME, frame->title);
    objects_set_number(draft, 0, FIELD_SETTING, frame->setting);
}

static void anchor_rows(Form *form, int *anchor) {
    static const char *const arrows[] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    Ui *ui = form->ui;
    for (int y = 0; y < ANCHOR_SIDE; y++) {
        Rect row = form_row(form, y ? "" : tr(ui, "Anchor"));
        for (int i = y * ANCHOR_SIDE; i < (y + 1) * ANCHOR_SIDE; i++) {
            if (ui_button(ui, ui_format(ui, "editor.frame.anchor.%d", i),
                          cut_left(&row, UI_ROW, EDITOR_GAP),
                          (Button){.label = arrows[i], .selected = i == *anchor})) {
                *anchor = i;
            }
        }
    }
}

FrameResult resize_map_dialog(Form *form, MapFrame *frame) {
    Ui *ui = form->ui;
    Draft *draft = form->draft;
    form->room = ui_dialog_begin(ui, "editor.resize_map", FRAME_WIDTH, RESIZE_HEIGHT,
                                 tr(ui, "Resize the map"));
    size_rows(form, frame);
    anchor_rows(form, &frame->anchor);
    ui_prose(ui, cut_top(&form->room, UI_ROW + EDITOR_GAP, 0),
             tr(ui, "Objects move with their tiles, and those that are cut off are removed."),
             STYLE_NOTE);
    bool fits = layers_can_resize(draft, frame->width, frame->height);
    const char *refusal = fits ? NULL : tr(ui, "That would be over 4 million cells in all layers.");
    FrameResult result = confirm_buttons(form, tr(ui, "Resize"), refusal);
    ui_dialog_end(ui);
    if (result != FRAME_DONE) {
        return result;
    }
    if (frame->width == draft->map.width && frame->height == draft->map.height) {
        return FRAME_CANCELLED;
    }
    Tile corner = tile_at((draft->map.width - frame->width) * (frame->anchor % ANCHOR_SIDE) / 2,
                          (draft->map.height - frame->height) * (frame->anchor / ANCHOR_SIDE) / 2);
    DRAFT_EDIT(draft,
               layers_resize(draft, (Area){corner, (int16_t)frame->width, (int16_t)frame->height}));
    return FRAME_DONE;
}
