/* Text fields: when editing starts and ends, and where each character is drawn. */
#include "ui/field_edit.h"
#include "ui/skin.h"

#include <string.h>

#include "base/utf8.h"

enum { TEXT_SIZE = 14, SIDE_PADDING = 9, TOP_PADDING = 7, CARET_WIDTH = 2 };

/* A field's text as it is shown, with what an IME is still composing. Lengths are in pixels. */
typedef struct FieldLayout {
    Fonts *fonts;
    Font font;
    const char *text;
    int wrap_width; /* 0 for a single line */
} FieldLayout;

static LineBreak line_at(const FieldLayout *layout, size_t start) {
    const char *text = layout->text + start;
    return layout->wrap_width
               ? font_break_line(layout->fonts, layout->font, text, layout->wrap_width)
               : (LineBreak){strlen(text), strlen(text)};
}

static bool is_last_line(const FieldLayout *layout, size_t start, LineBreak line) {
    return !layout->text[start + line.next] &&
           (line.next == 0 || !layout->wrap_width || layout->text[start + line.next - 1] != '\n');
}

static int span_width(const FieldLayout *layout, size_t start, size_t end) {
    return font_span_width(layout->fonts, layout->font, layout->text + start, end - start);
}

static Point position_of(const FieldLayout *layout, size_t at) {
    size_t start = 0;
    for (int y = 0;; y += font_height(layout->font)) {
        LineBreak line = line_at(layout, start);
        if (at < start + line.next || is_last_line(layout, start, line)) {
            return (Point){span_width(layout, start, at), y};
        }
        start += line.next;
    }
}

static size_t offset_at(const FieldLayout *layout, Point place) {
    size_t start = 0;
    LineBreak line = line_at(layout, 0);
    for (int row = place.y / font_height(layout->font);
         row > 0 && !is_last_line(layout, start, line); row--) {
        start += line.next;
        line = line_at(layout, start);
    }
    size_t at = start;
    while (at < start + line.length) {
        const char *next = layout->text + at;
        utf8_next(&next);
        size_t after = (size_t)(next - layout->text);
        if (span_width(layout, start, at) + span_width(layout, start, after) > 2 * place.x) {
            break;
        }
        at = after;
    }
    return at;
}

static void field_stop_editing(Ui *ui) {
    ui->editing = (Editing){.ended = ui->editing.id};
    ui->requests.again = true;
}

void field_begin(Ui *ui) {
    Editing *editing = &ui->editing;
    editing->seen = false;
    editing->key = 0;
    if (!editing->id) {
        return;
    }
    const Widget *world = widget_first_world(ui);
    if (ui->key == KEY_ESCAPE || ui->key == PAD_B) {
        /* In a dialog the key is passed on, so that it closes the dialog too. */
        ui->key = ui->last.top_modal ? ui->key : 0;
        ui->focus.id = world ? world->id : ui->focus.id;
        field_stop_editing(ui);
    } else if (ui->focus.id != editing->id ||
               (ui->input.kind == INPUT_PRESS && ui->pointer.over != editing->id)) {
        ui->focus.id = world && ui->focus.id == editing->id ? world->id : ui->focus.id;
        field_stop_editing(ui);
    } else if (ui->key == PAD_A) {
        /* A gamepad cannot type, but it can accept the text as it stands. */
        editing->key = KEY_ENTER | WITH_CTRL;
        ui->key = 0;
    } else if (edit_wants_key(ui->key, editing->multiline)) {
        editing->key = ui->key;
        ui->key = 0;
    }
}

void field_end(Ui *ui) {
    if (ui->editing.id && !ui->editing.seen) {
        ui->editing = (Editing){0};
    }
    window_set_typing(ui->host.window, ui->editing.id ? &ui->editing.caret_rect : NULL);
}

static void take_typing(Ui *ui, TextField field, const FieldLayout *layout, FieldResult *result) {
    Editing *editing = &ui->editing;
    Key plain = editing->key & ~WITH_ANY;
    if (ui->input.kind == INPUT_TEXT) {
        editing->composing[0] = '\0';
        result->changed = edit_insert(editing, field, ui->input.text);
    } else if (ui->input.kind == INPUT_COMPOSE) {
        text_copy(editing->composing, sizeof editing->composing, ui->input.text);
        result->changed = ui->input.text[0] && edit_insert(editing, field, "");
    } else if (plain == KEY_ENTER && field.multiline && !(editing->key & WITH_CTRL)) {
        result->changed = edit_insert(editing, field, "\n");
    } else if (plain == KEY_ENTER) {
        result->entered = result->finished = true;
    } else if (plain == KEY_UP || plain == KEY_DOWN) {
        Point place = position_of(layout, editing->caret);
        place.y += key_direction(plain).y * font_height(layout->font);
        editing->caret = offset_at(layout, place);
        editing->anchor = editing->key & WITH_SHIFT ? editing->anchor : editing->caret;
    } else if (plain) {
        result->changed = edit_press(editing, field, editing->key);
    }
}

static void take_pointer(Ui *ui, Touch touch, const FieldLayout *layout, Rect area) {
    Editing *editing = &ui->editing;
    if (touch.double_clicked) {
        editing->anchor = 0;
        editing->caret = strlen(layout->text);
    } else if (touch.pressed || (touch.held && ui->pointer.dragged)) {
        editing->caret = offset_at(layout, (Point){ui->pointer.at.x - area.x + editing->scroll.x,
                                                   ui->pointer.at.y - area.y + editing->scroll.y});
        editing->anchor =
            touch.pressed && !ui_key_held(ui, WITH_SHIFT) ? editing->caret : editing->anchor;
    }
}

/* Colours the bytes `from` to `to`, starting `top` pixels below the top of each line. */
typedef struct Highlight {
    size_t from;
    size_t to;
    int top;
    Pixel colour;
} Highlight;

static void draw_lines(Ui *ui, const FieldLayout *layout, Point at, Highlight mark) {
    int height = font_height(layout->font);
    for (size_t start = 0; layout->text[start]; at.y += height) {
        LineBreak line = line_at(layout, start);
        size_t end = start + line.length;
        if (mark.from < end && mark.to > start) {
            int left = span_width(layout, start, mark.from > start ? mark.from : start);
            int right = span_width(layout, start, mark.to < end ? mark.to : end);
            canvas_fill(ui->canvas,
                        (Rect){at.x + left, at.y + mark.top, right - left, height - mark.top},
                        mark.colour);
        }
        const char *text = ui_format(ui, "%.*s", (int)line.length, layout->text + start);
        ARRAY_PUSH(&ui->frame.texts, (ShownText){.text = text, .floats = true});
        Lettering lettering = {.font = layout->font, .colour = COLOUR_TEXT};
        canvas_draw(ui->canvas, font_texture(layout->fonts, ui->canvas, lettering, text), at.x,
                    at.y);
        start += line.next;
    }
}

static void draw_editing(Ui *ui, FieldLayout layout, Rect area) {
    Editing *editing = &ui->editing;
    size_t caret = editing->caret;
    size_t anchor = editing->anchor;
    int height = font_height(layout.font);
    int thickness = max_int(1, ui_px(ui, CARET_WIDTH));
    Highlight mark = {caret < anchor ? caret : anchor, caret < anchor ? anchor : caret, 0,
                      COLOUR_BLUE_DARK};
    if (editing->composing[0]) {
        size_t size = strlen(layout.text) + sizeof editing->composing;
        char *shown = ui_scratch(ui, size, 1);
        text_format(shown, size, "%.*s%s%s", (int)caret, layout.text, editing->composing,
                    layout.text + caret);
        layout.text = shown;
        mark =
            (Highlight){caret, caret + strlen(editing->composing), height - thickness, COLOUR_GOLD};
        caret = mark.to;
    }
    Point place = position_of(&layout, caret);
    Point *scroll = &editing->scroll;
    int spare = layout.wrap_width ? 0 : span_width(&layout, 0, strlen(layout.text)) - area.width;
    scroll->x = min_int(clamp_int(scroll->x, place.x - area.width, place.x), max_int(spare, 0));
    scroll->y = clamp_int(scroll->y, place.y + height - area.height, place.y);
    Point origin = {area.x - scroll->x, area.y - scroll->y};
    draw_lines(ui, &layout, origin, mark);
    editing->caret_rect = (Rect){origin.x + place.x, origin.y + place.y, thickness, height};
    canvas_fill(ui->canvas, editing->caret_rect, COLOUR_GOLD);
}

static void draw_field(Ui *ui, Rect rect, TextField field, const FieldLayout *layout, Rect area,
                       bool editing) {
    Skin background = {{
        {.radius = 7, .upper = editing ? COLOUR_GOLD : 0xff5c5484U},
        {.inset = 1.5F, .radius = 5.5F, .upper = 0xff161128U},
    }};
    skin_draw(ui, rect, &background);
    if (!field.text[0] && !(editing && ui->editing.composing[0])) {
        ui_label_cut(
            ui,
            ui_to_units(ui, (Rect){area.x + 3, area.y, area.width - 3, font_height(layout->font)}),
            field.hint, style_coloured(STYLE_PROSE, COLOUR_FAINT));
    }
    canvas_push_clip(ui->canvas, rect_inset(area, -ui_px(ui, CARET_WIDTH), 0));
    if (editing) {
        draw_editing(ui, *layout, area);
    } else {
        draw_lines(ui, layout, (Point){area.x, area.y}, (Highlight){0});
    }
    canvas_pop_clip(ui->canvas);
}

FieldResult ui_text_field(Ui *ui, const char *id, Rect rect, TextField field) {
    Editing *editing = &ui->editing;
    WidgetId own = widget_id(id);
    Touch touch = widget_touch(ui, WIDGET_FIELD, id, rect, TOUCH_SILENT);
    Font font = {FACE_PROSE, max_int(1, ui_px(ui, TEXT_SIZE))};
    Rect area = ui_to_pixels(ui, rect_inset(rect, SIDE_PADDING, TOP_PADDING));
    area = field.multiline ? area : rect_centred(area, area.width, font_height(font));
    FieldLayout layout = {ui->host.fonts, font, field.text,
                          field.multiline ? max_int(area.width, 1) : 0};

    FieldResult result = {.finished = editing->ended == own};
    editing->ended = result.finished ? 0 : editing->ended;
    if (editing->id != own &&
        (touch.pressed || (touch.focused && (ui->focus.arrived || ui->focus.confirmed)))) {
        *editing = (Editing){.id = own, .ended = editing->ended, .caret = strlen(field.text)};
        editing->anchor = field.multiline ? editing->caret : 0;
    }
    if (editing->id == own && takes_input(ui)) {
        editing->seen = true;
        editing->multiline = field.multiline;
        edit_clamp(editing, field.text);
        take_pointer(ui, touch, &layout, area);
        take_typing(ui, field, &layout, &result);
        result.editing = !result.entered;
    }
    if (result.entered) {
        const Widget *world = widget_first_world(ui);
        ui->focus.id = world ? world->id : ui->focus.id;
        *editing = (Editing){0};
    }
    draw_field(ui, rect, field, &layout, area, result.editing);
    return result;
}
