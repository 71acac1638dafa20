/* Text fields: when editing starts and ends, and where each character stands. */
#include "ui/field_edit.h"
#include "ui/skin.h"

#include <string.h>

#include "base/utf8.h"

enum { TEXT_SIZE = 14, SIDE_PADDING = 9, TOP_PADDING = 7, CARET_WIDTH = 2 };

/* A field's text as it is shown, an IME's unfinished part included. Lengths are in pixels. */
typedef struct FieldText {
    Fonts *fonts;
    Font font;
    const char *text;
    int wrap_width; /* 0 for a single line */
} FieldText;

static LineBreak sheet_line(const FieldText *sheet, size_t start) {
    const char *text = sheet->text + start;
    return sheet->wrap_width ? font_break_line(sheet->fonts, sheet->font, text, sheet->wrap_width)
                             : (LineBreak){strlen(text), strlen(text)};
}

static bool is_last_line(const FieldText *sheet, size_t start, LineBreak line) {
    return !sheet->text[start + line.next] &&
           (line.next == 0 || !sheet->wrap_width || sheet->text[start + line.next - 1] != '\n');
}

static int sheet_width(const FieldText *sheet, size_t start, size_t end) {
    return font_span_width(sheet->fonts, sheet->font, sheet->text + start, end - start);
}

static Point place_of(const FieldText *sheet, size_t at) {
    size_t start = 0;
    for (int y = 0;; y += font_height(sheet->font)) {
        LineBreak line = sheet_line(sheet, start);
        if (at < start + line.next || is_last_line(sheet, start, line)) {
            return (Point){sheet_width(sheet, start, at), y};
        }
        start += line.next;
    }
}

static size_t offset_at(const FieldText *sheet, Point place) {
    size_t start = 0;
    LineBreak line = sheet_line(sheet, 0);
    for (int row = place.y / font_height(sheet->font); row > 0 && !is_last_line(sheet, start, line);
         row--) {
        start += line.next;
        line = sheet_line(sheet, start);
    }
    size_t at = start;
    while (at < start + line.length) {
        const char *next = sheet->text + at;
        utf8_next(&next);
        size_t after = (size_t)(next - sheet->text);
        if (sheet_width(sheet, start, at) + sheet_width(sheet, start, after) > 2 * place.x) {
            break;
        }
        at = after;
    }
    return at;
}

static void field_stop_editing(Ui *ui) {
    ui->editing = (Editing){.left = ui->editing.id};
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
        /* In a dialog it goes on to close that. */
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

static void take_typing(Ui *ui, TextField field, const FieldText *sheet, FieldResult *result) {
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
        Point place = place_of(sheet, editing->caret);
        place.y += key_direction(plain).y * font_height(sheet->font);
        editing->caret = offset_at(sheet, place);
        editing->anchor = editing->key & WITH_SHIFT ? editing->anchor : editing->caret;
    } else if (plain) {
        result->changed = edit_press(editing, field, editing->key, ui->host.window);
    }
}

static void take_pointer(Ui *ui, Touch touch, const FieldText *sheet, Rect page) {
    Editing *editing = &ui->editing;
    if (touch.double_clicked) {
        editing->anchor = 0;
        editing->caret = strlen(sheet->text);
    } else if (touch.pressed || (touch.held && ui->pointer.dragged)) {
        editing->caret = offset_at(sheet, (Point){ui->pointer.at.x - page.x + editing->scroll.x,
                                                  ui->pointer.at.y - page.y + editing->scroll.y});
        editing->anchor =
            touch.pressed && !ui_key_held(ui, WITH_SHIFT) ? editing->caret : editing->anchor;
    }
}

/* Bytes `from` to `to` are marked with `mark`, from `top` pixels below the top of each line. */
typedef struct Marking {
    size_t from;
    size_t to;
    int top;
    Pixel colour;
} Marking;

static void draw_sheet(Ui *ui, const FieldText *sheet, Point at, Marking mark) {
    int height = font_height(sheet->font);
    for (size_t start = 0; sheet->text[start]; at.y += height) {
        LineBreak line = sheet_line(sheet, start);
        size_t end = start + line.length;
        if (mark.from < end && mark.to > start) {
            int left = sheet_width(sheet, start, mark.from > start ? mark.from : start);
            int right = sheet_width(sheet, start, mark.to < end ? mark.to : end);
            canvas_fill(ui->canvas,
                        (Rect){at.x + left, at.y + mark.top, right - left, height - mark.top},
                        mark.colour);
        }
        const char *text = ui_format(ui, "%.*s", (int)line.length, sheet->text + start);
        ARRAY_PUSH(&ui->frame.texts, (ShownText){.text = text, .floats = true});
        Lettering lettering = {.font = sheet->font, .colour = COLOUR_TEXT};
        canvas_draw(ui->canvas, font_texture(sheet->fonts, ui->canvas, lettering, text), at.x,
                    at.y);
        start += line.next;
    }
}

static void draw_editing(Ui *ui, FieldText sheet, Rect page) {
    Editing *editing = &ui->editing;
    size_t caret = editing->caret;
    size_t anchor = editing->anchor;
    int height = font_height(sheet.font);
    int thickness = max_int(1, ui_px(ui, CARET_WIDTH));
    Marking mark = {caret < anchor ? caret : anchor, caret < anchor ? anchor : caret, 0,
                    COLOUR_BLUE_DARK};
    if (editing->composing[0]) {
        size_t size = strlen(sheet.text) + sizeof editing->composing;
        char *shown = ui_scratch(ui, size, 1);
        text_format(shown, size, "%.*s%s%s", (int)caret, sheet.text, editing->composing,
                    sheet.text + caret);
        sheet.text = shown;
        mark =
            (Marking){caret, caret + strlen(editing->composing), height - thickness, COLOUR_GOLD};
        caret = mark.to;
    }
    Point place = place_of(&sheet, caret);
    Point *scroll = &editing->scroll;
    int spare = sheet.wrap_width ? 0 : sheet_width(&sheet, 0, strlen(sheet.text)) - page.width;
    scroll->x = min_int(clamp_int(scroll->x, place.x - page.width, place.x), max_int(spare, 0));
    scroll->y = clamp_int(scroll->y, place.y + height - page.height, place.y);
    Point origin = {page.x - scroll->x, page.y - scroll->y};
    draw_sheet(ui, &sheet, origin, mark);
    editing->caret_rect = (Rect){origin.x + place.x, origin.y + place.y, thickness, height};
    canvas_fill(ui->canvas, editing->caret_rect, COLOUR_GOLD);
}

static void draw_field(Ui *ui, Rect rect, TextField field, const FieldText *sheet, Rect page,
                       bool editing) {
    Skin ground = {{
        {.radius = 7, .upper = editing ? COLOUR_GOLD : 0xff5c5484U},
        {.inset = 1.5F, .radius = 5.5F, .upper = 0xff161128U},
    }};
    skin_draw(ui, rect, &ground);
    if (!field.text[0] && !(editing && ui->editing.composing[0])) {
        ui_label_cut(
            ui,
            ui_to_units(ui, (Rect){page.x + 3, page.y, page.width - 3, font_height(sheet->font)}),
            field.hint, style_coloured(STYLE_PROSE, COLOUR_FAINT));
    }
    canvas_push_clip(ui->canvas, rect_inset(page, -ui_px(ui, CARET_WIDTH), 0));
    if (editing) {
        draw_editing(ui, *sheet, page);
    } else {
        draw_sheet(ui, sheet, (Point){page.x, page.y}, (Marking){0});
    }
    canvas_pop_clip(ui->canvas);
}

FieldResult ui_text_field(Ui *ui, const char *id, Rect rect, TextField field) {
    Editing *editing = &ui->editing;
    WidgetId own = widget_id(id);
    Touch touch = widget_touch(ui, WIDGET_FIELD, id, rect, TOUCH_SILENT);
    Font font = {FACE_PROSE, max_int(1, ui_px(ui, TEXT_SIZE))};
    Rect page = ui_to_pixels(ui, rect_inset(rect, SIDE_PADDING, TOP_PADDING));
    page = field.multiline ? page : rect_centred(page, page.width, font_height(font));
    FieldText sheet = {ui->host.fonts, font, field.text,
                       field.multiline ? max_int(page.width, 1) : 0};

    FieldResult result = {.finished = editing->left == own};
    editing->left = result.finished ? 0 : editing->left;
    if (editing->id != own &&
        (touch.pressed || (touch.focused && (ui->focus.arrived || ui->focus.confirmed)))) {
        *editing = (Editing){.id = own, .left = editing->left, .caret = strlen(field.text)};
        editing->anchor = field.multiline ? editing->caret : 0;
    }
    if (editing->id == own && takes_input(ui)) {
        editing->seen = true;
        editing->multiline = field.multiline;
        edit_clamp(editing, field.text);
        take_pointer(ui, touch, &sheet, page);
        take_typing(ui, field, &sheet, &result);
        result.editing = !result.entered;
    }
    if (result.entered) {
        const Widget *world = widget_first_world(ui);
        ui->focus.id = world ? world->id : ui->focus.id;
        *editing = (Editing){0};
    }
    draw_field(ui, rect, field, &sheet, page, result.editing);
    return result;
}
