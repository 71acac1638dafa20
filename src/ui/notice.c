/* Tooltips and toasts, which float over everything and take no input. */
#include "ui/skin.h"
#include "ui/state.h"

#include <string.h>

enum {
    TIP_WIDTH_MAX = 320,
    TIP_PADDING = 10,
    TIP_TITLE_HEIGHT = 20,
    TIP_DISTANCE = 6,
    TIP_BESIDE_MAX = 140, /* for anything larger, the tooltip goes by the pointer */
    TOAST_WIDTH_MAX = 640,
    TOAST_TOP = 84,
    TOAST_BYTES_A_SECOND = 25,
};

static const double TIP_DELAY_SECONDS = 0.35;
static const double TOAST_SECONDS = 2;

static void draw_background(Ui *ui, Rect rect, Pixel edge) {
    Skin skin = {{
        {.top = 3, .bottom = -3, .radius = 9, .upper = 0x66100a1cU},
        {.radius = 8, .upper = COLOUR_EDGE},
        {.inset = 1, .radius = 7, .upper = edge},
        {.inset = 2, .radius = 6, .upper = 0xff241d3eU, .lower = 0xff181328U},
    }};
    skin_draw(ui, rect, &skin);
}

static bool is_pointed_at(Ui *ui, Rect rect) {
    if (!ui->focus.shown) {
        return !ui->pointer.held && ui_hovering(ui, rect);
    }
    const Widget *focused = widget_find(ui, ui->focus.id);
    return focused && focused->kind != WIDGET_WORLD && takes_input(ui) && !ui->drag.active &&
           rect_contains(ui_to_pixels(ui, rect), rect_centre(focused->rect));
}

void ui_tooltip(Ui *ui, Rect rect, const char *title, const char *text) {
    title = title ? title : "";
    text = text ? text : "";
    if ((*title || *text) && is_pointed_at(ui, rect)) {
        Arena *arena = &ui->frame.arena;
        ui->tip = (Tip){rect, arena_copy_text(arena, title), arena_copy_text(arena, text), false};
    }
}

void ui_tooltip_docked(Ui *ui, Rect rect, const char *title, const char *text) {
    ui_tooltip(ui, rect, title, text);
    ui->tip.docked |= rect_equal(ui->tip.rect, rect);
}

void ui_tooltips_above(Ui *ui, int y) {
    ui->tip_bottom = y;
}

void ui_tooltips_within(Ui *ui, Rect area) {
    ui->tip_area = area;
}

static Rect tip_room(const Ui *ui) {
    bool confined = rect_contains(ui->tip_area, rect_centre(ui->tip.rect));
    return rect_inset(confined ? ui->tip_area : ui->screen, 2, 2);
}

/* On the side that has more room. */
static Rect tip_at_side(const Ui *ui, Rect subject, int width, int height) {
    bool goes_left = rect_centre(subject).x > rect_centre(tip_room(ui)).x;
    int x = goes_left ? subject.x - TIP_DISTANCE - width : rect_right(subject) + TIP_DISTANCE;
    return rect_kept_inside((Rect){x, subject.y, width, height}, tip_room(ui));
}

static Rect tip_place(const Ui *ui, int width, int height) {
    Rect subject = ui->tip.rect;
    /* A long one would hide the card that it is about. */
    if (subject.height > TIP_BESIDE_MAX && height > TIP_BESIDE_MAX && !ui->tip.docked) {
        return tip_at_side(ui, subject, width, height);
    }
    if (!ui->focus.shown && subject.height > TIP_BESIDE_MAX) {
        subject = (Rect){ui_pointer(ui).x, ui_pointer(ui).y, 0, 3 * TIP_DISTANCE};
    }
    Rect place = {rect_centre(subject).x - width / 2, subject.y - TIP_DISTANCE - height, width,
                  height};
    if (ui->tip.docked) {
        place.y = rect_bottom(tip_room(ui)) - height;
    } else if (ui->tip_bottom > 0 && subject.y >= ui->tip_bottom) {
        place.y = ui->tip_bottom - height;
    } else if (place.y < tip_room(ui).y) {
        place.y = rect_bottom(subject) + TIP_DISTANCE;
    }
    return rect_kept_inside(place, tip_room(ui));
}

static int widest_line(Ui *ui, const char *text, TextStyle style) {
    int widest = 0;
    while (*text) {
        int length = (int)strcspn(text, "\n");
        widest = max_int(widest, ui_text_width(ui, ui_format(ui, "%.*s", length, text), style));
        text += length + (text[length] == '\n');
    }
    return widest;
}

static void draw_tip(Ui *ui) {
    const Tip *tip = &ui->tip;
    TextStyle heading = style_coloured(STYLE_LABEL, COLOUR_GOLD);
    TextStyle body = style_sized(STYLE_PROSE, 13);
    int width = max_int(ui_text_width(ui, tip->title, heading), widest_line(ui, tip->text, body));
    width = min_int(width, min_int(TIP_WIDTH_MAX, tip_room(ui).width - 2 * TIP_PADDING));
    int title_height = *tip->title ? TIP_TITLE_HEIGHT : 0;
    int height = min_int(title_height + ui_prose_height(ui, width, tip->text, body),
                         ui->screen.height - 4 * TIP_PADDING);
    Rect place = tip_place(ui, width + 2 * TIP_PADDING, height + 2 * (TIP_PADDING - 2));
    draw_background(ui, place, COLOUR_BRASS);
    Rect inside = rect_inset(place, TIP_PADDING, TIP_PADDING - 2);
    ui_label(ui, cut_top(&inside, title_height, 0), tip->title, heading);
    ui_prose(ui, inside, tip->text, body);
}

static void update_tip(Ui *ui) {
    if (!ui->tip.text) {
        ui->tip_rested_on = (Rect){0};
        return;
    }
    if (!rect_equal(ui->tip.rect, ui->tip_rested_on)) {
        ui->tip_rested_on = ui->tip.rect;
        ui->tip_due = ui->now + TIP_DELAY_SECONDS;
    }
    if (ui->now < ui->tip_due) {
        ui_wake_in(ui, ui->tip_due - ui->now);
    } else {
        draw_tip(ui);
    }
    ui->tip = (Tip){0};
}

static void remove_toast(Ui *ui, int index) {
    ui->toast_count--;
    memmove(&ui->toasts[index], &ui->toasts[index + 1],
            (size_t)(ui->toast_count - index) * sizeof(Toast));
}

static void add_toast(Ui *ui, const char *text, bool error) {
    Toast toast = {.error = error};
    text_copy(toast.text, sizeof toast.text, text);
    for (int i = ui->toast_count - 1; i >= 0; i--) {
        if (text_equal(ui->toasts[i].text, toast.text)) {
            remove_toast(ui, i);
        }
    }
    if (ui->toast_count == TOASTS_MAX) {
        remove_toast(ui, 0);
    }
    ui->toasts[ui->toast_count++] = toast;
}

void ui_toast(Ui *ui, const char *text) {
    add_toast(ui, text, false);
}

void ui_toast_error(Ui *ui, const char *text) {
    add_toast(ui, text, true);
    ui_sound(ui, UI_SOUND_REFUSE);
}

/* Returns its height. */
static int draw_toast(Ui *ui, const Toast *toast, int y) {
    TextStyle style = style_centred(STYLE_PROSE);
    int width = min_int(ui_text_width(ui, toast->text, style), TOAST_WIDTH_MAX);
    Rect text = {(ui->screen.width - width) / 2, y + TIP_PADDING, width,
                 ui_prose_height(ui, width, toast->text, style)};
    draw_background(ui, rect_inset(text, -2 * TIP_PADDING, -TIP_PADDING),
                    toast->error ? COLOUR_BAD : COLOUR_GOLD);
    ui_prose(ui, text, toast->text, style);
    return text.height + 2 * TIP_PADDING;
}

static void update_toasts(Ui *ui) {
    int y = TOAST_TOP;
    for (int i = 0; i < ui->toast_count; i++) {
        Toast *toast = &ui->toasts[i];
        if (toast->until == 0) {
            toast->until =
                ui->now + TOAST_SECONDS + (double)strlen(toast->text) / TOAST_BYTES_A_SECOND;
        }
        if (ui->now >= toast->until) {
            remove_toast(ui, i--);
            continue;
        }
        ui_wake_in(ui, toast->until - ui->now);
        y += draw_toast(ui, toast, y) + UI_GAP;
    }
}

void notices_end(Ui *ui) {
    int first_text = ui->frame.texts.count;
    update_toasts(ui);
    update_tip(ui);
    ui->tip_bottom = 0;
    ui->tip_area = (Rect){0};
    for (int i = first_text; i < ui->frame.texts.count; i++) {
        ui->frame.texts.items[i].floats = true;
    }
}
