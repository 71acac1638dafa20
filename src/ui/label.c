/* Text fitted to a rectangle: single lines, and wrapped prose. */
#include "ui/state.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"

enum { SHRINK_PERCENT = 75, PIXELS_MIN = 6, LINE_BYTES_MAX = 1024, OUTLINE_DIVISOR = 12 };

static const char ellipsis[] = "…";

static Font font_of(const Ui *ui, TextStyle style) {
    return (Font){style.face, max_int(PIXELS_MIN, ui_px(ui, style.size))};
}

static int smallest_size(Font font) {
    return max_int(PIXELS_MIN, font.size * SHRINK_PERCENT / 100);
}

static int to_units(const Ui *ui, int pixels) {
    return (int)ceil(pixels / ui->scale);
}

static const char *copy_span(Ui *ui, const char *text, size_t length) {
    return memcpy(ui_scratch(ui, length + 1, 1), text, length);
}

/* As much of the first line as fits before an ellipsis. */
static const char *cut_to_fit(Ui *ui, Font font, const char *text, int width) {
    int room = width - font_width(ui->host.fonts, font, ellipsis);
    const char *end = text;
    for (const char *next = text; *next != '\n' && utf8_next(&next); end = next) {
        if (next - text > LINE_BYTES_MAX ||
            font_span_width(ui->host.fonts, font, text, (size_t)(next - text)) > room) {
            break;
        }
    }
    return ui_format(ui, "%.*s%s", (int)(end - text), text, ellipsis);
}

static int aligned_x(Rect area, int width, Align align) {
    int spare = area.width - width;
    return area.x + (align == ALIGN_CENTRE ? spare / 2 : spare * (align == ALIGN_RIGHT));
}

/* `at` is the top left of the line, in pixels; `text` lasts for the frame. */
static void draw_line(Ui *ui, Point at, Font font, const char *text, TextStyle style, bool cut) {
    Rect line = {at.x, at.y, font_width(ui->host.fonts, font, text), font_height(font)};
    Rect clip = canvas_clip(ui->canvas);
    ARRAY_PUSH(&ui->frame.texts,
               (ShownText){text, rect_inset(line, 1, font.size / 4), clip, ui->frame.widgets.count,
                           cut, ui->scroll_depth > 0, false});
    if (!rect_overlaps(line, clip)) {
        return;
    }
    int outline = style.outlined ? 1 + font.size / OUTLINE_DIVISOR : 0;
    Lettering lettering = {font, style.colour, outline, COLOUR_EDGE};
    canvas_blit(ui->canvas, font_texture(ui->host.fonts, ui->canvas, lettering, text),
                rect_inset(line, -outline, -outline),
                (Blit){.fade = 255 - pixel_alpha(style.colour)});
}

static int draw_label(Ui *ui, Rect rect, const char *text, TextStyle style, bool may_be_cut) {
    if (!text || !*text) {
        return 0;
    }
    Rect area = ui_to_pixels(ui, rect);
    Font font = font_of(ui, style);
    int smallest = may_be_cut ? font.size : smallest_size(font);
    int width = font_width(ui->host.fonts, font, text);
    while (width > area.width && font.size > smallest) {
        font.size = clamp_int(font.size * max_int(area.width, 0) / max_int(width, 1) + 1, smallest,
                              font.size - 1);
        width = font_width(ui->host.fonts, font, text);
    }
    bool cut = width > area.width;
    text = cut ? cut_to_fit(ui, font, text, area.width) : copy_span(ui, text, strlen(text));
    width = font_width(ui->host.fonts, font, text);
    Point at = {aligned_x(area, width, style.align),
                area.y + (area.height - font_height(font)) / 2};
    draw_line(ui, at, font, text, style, cut && !may_be_cut);
    return to_units(ui, width);
}

int ui_label(Ui *ui, Rect rect, const char *text, TextStyle style) {
    return draw_label(ui, rect, text, style, false);
}

int ui_label_cut(Ui *ui, Rect rect, const char *text, TextStyle style) {
    return draw_label(ui, rect, text, style, true);
}

int ui_text_width(Ui *ui, const char *text, TextStyle style) {
    /* One more, as a rectangle of this width can lose a pixel to rounding. */
    return text && *text ? to_units(ui, font_width(ui->host.fonts, font_of(ui, style), text) + 1)
                         : 0;
}

static int line_pitch(Font font) {
    return font_height(font) + font.size / 8;
}

static int prose_pixels(Ui *ui, Font font, const char *text, int width) {
    int lines = 0;
    for (; *text; lines++) {
        text += font_break_line(ui->host.fonts, font, text, width).next;
    }
    return lines == 0 ? 0 : (lines - 1) * line_pitch(font) + font_height(font);
}

int ui_prose_height(Ui *ui, int width, const char *text, TextStyle style) {
    int pixels = text ? prose_pixels(ui, font_of(ui, style), text, ui_px(ui, width)) : 0;
    return to_units(ui, pixels);
}

ProsePage ui_prose_page(Ui *ui, Rect rect, const char *text, TextStyle style, int number) {
    Font font = font_of(ui, style);
    int spare = ui_to_pixels(ui, rect).height - font_height(font);
    int rows = 1 + max_int(0, spare) / line_pitch(font);
    for (;; number--) {
        const char *end = text;
        for (int row = 0; row < rows && *end; row++) {
            end += font_break_line(ui->host.fonts, font, end, ui_px(ui, rect.width)).next;
        }
        const char *next = end + strspn(end, " \r\n");
        if (number <= 0 || !*next) {
            return (ProsePage){copy_span(ui, text, (size_t)(end - text)), !*next};
        }
        text = next;
    }
}

int ui_prose_partly(Ui *ui, Rect rect, const char *text, TextStyle style, size_t bytes) {
    if (!text) {
        return 0;
    }
    Rect area = ui_to_pixels(ui, rect);
    area.width = ui_px(ui, rect.width);
    Font font = font_of(ui, style);
    /* A line's own margins may hang over the edge. */
    int bottom = rect_bottom(area) + font.size / 6 + 1;
    for (int smallest = smallest_size(font);
         font.size > smallest && area.y + prose_pixels(ui, font, text, area.width) > bottom;) {
        font.size--;
    }
    int used = 0;
    for (int y = area.y; *text; y += line_pitch(font)) {
        LineBreak line = font_break_line(ui->host.fonts, font, text, area.width);
        bool cut = text[line.next] && y + line_pitch(font) + font_height(font) > bottom;
        const char *whole =
            cut ? cut_to_fit(ui, font, text, area.width) : copy_span(ui, text, line.length);
        Point at = {aligned_x(area, font_width(ui->host.fonts, font, whole), style.align), y};
        bool partly = bytes < strlen(whole);
        draw_line(ui, at, font,
                  partly ? copy_span(ui, whole, utf8_whole_length(whole, bytes)) : whole, style,
                  cut);
        used = y + font_height(font) - area.y;
        bytes -= bytes < line.next ? bytes : line.next;
        text = cut ? "" : text + line.next;
    }
    return to_units(ui, used);
}

int ui_prose(Ui *ui, Rect rect, const char *text, TextStyle style) {
    return ui_prose_partly(ui, rect, text, style, SIZE_MAX);
}
