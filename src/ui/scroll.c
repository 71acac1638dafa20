/* Regions that scroll. */
#include "ui/state.h"

#include <assert.h>

enum { BAR_WIDTH = 8, BAR_GAP = 6, THUMB_MIN = 28, WHEEL_STEP = 64, RING_ROOM = 3 };

/* A new list takes the slot of the one least recently shown. */
static ScrollOffset *offset_of(Ui *ui, WidgetId id) {
    ScrollOffset *chosen = ui->offsets;
    for (int i = 1; i < SCROLL_OFFSETS_MAX && chosen->id != id; i++) {
        ScrollOffset *offset = &ui->offsets[i];
        chosen = offset->id == id || offset->frame < chosen->frame ? offset : chosen;
    }
    if (chosen->id != id) {
        *chosen = (ScrollOffset){.id = id};
    }
    chosen->frame = ui->frame_number;
    return chosen;
}

static int overflow_of(const OpenScroll *scroll) {
    return max_int(0, scroll->content_height - scroll->rect.height);
}

void ui_scroll_to(Ui *ui, const char *id, int offset) {
    offset_of(ui, widget_id(id))->value = offset;
}

/* How far the contents must move to show the widget in `ui->reveal`. */
static int take_reveal_distance(Ui *ui, const OpenScroll *scroll) {
    const Widget *widget = widget_find(ui, ui->reveal);
    if (!widget || widget->scroll != scroll->id) {
        return 0;
    }
    ui->reveal = 0;
    Rect rect = rect_inset(ui_to_units(ui, widget->rect), 0, -UI_GAP);
    int below = max_int(0, rect_bottom(rect) - rect_bottom(scroll->rect));
    return min_int(below, rect.y - scroll->rect.y);
}

/* A finger that moves up or down drags the contents, whatever widget it began on. */
static void follow_swipe(Ui *ui, const OpenScroll *scroll, ScrollOffset *offset) {
    Pointer *pointer = &ui->pointer;
    Rect contents = scroll->rect;
    cut_right(&contents, BAR_WIDTH + BAR_GAP, 0);
    if (ui->input.is_swipe && overflow_of(scroll) > 0 && ui_hovering(ui, contents)) {
        pointer->holding = 0;
        pointer->swiping = scroll->id;
        pointer->swiped_from = offset->value;
    }
    if (pointer->held && pointer->swiping == scroll->id) {
        offset->value =
            pointer->swiped_from - (int)((pointer->at.y - pointer->pressed_at.y) / ui->scale);
    }
}

Rect ui_scroll_begin(Ui *ui, const char *id, Rect rect, int content_height) {
    assert(ui->scroll_depth < NESTING_MAX);
    OpenScroll scroll = {widget_id(id), arena_copy_text(&ui->frame.arena, id), rect, content_height,
                         ui->frame.widgets.count};
    ScrollOffset *offset = offset_of(ui, scroll.id);
    follow_swipe(ui, &scroll, offset);
    int overflow = overflow_of(&scroll);
    offset->value = clamp_int(
        clamp_int(offset->value, 0, overflow) + take_reveal_distance(ui, &scroll), 0, overflow);
    ui->scrolls[ui->scroll_depth++] = scroll;
    ui_push_clip(ui, rect_inset(rect, -RING_ROOM, overflow > 0 ? 0 : -RING_ROOM));
    return (Rect){rect.x, rect.y - offset->value,
                  rect.width - (overflow > 0 ? BAR_WIDTH + BAR_GAP : 0),
                  max_int(content_height, rect.height)};
}

static bool has_focusable_widget(const Ui *ui, const OpenScroll *scroll) {
    for (int i = scroll->widgets_before; i < ui->frame.widgets.count; i++) {
        if (widget_takes_focus(&ui->frame.widgets.items[i])) {
            return true;
        }
    }
    return false;
}

static int take_wheel_and_pages(Ui *ui, const OpenScroll *scroll, bool focused) {
    bool hovered = ui_hovering(ui, scroll->rect);
    if (hovered && ui->input.wheel && !ui->input.by_finger) {
        int notches = clamp_int(ui->input.wheel, -100, 100);
        ui->input.wheel = 0;
        return -notches * WHEEL_STEP;
    }
    if (ui->focus.shown ? focused : hovered) {
        return (ui_key(ui, KEY_PAGE_DOWN) - ui_key(ui, KEY_PAGE_UP)) * scroll->rect.height * 4 / 5;
    }
    return 0;
}

/* Handles the scroll bar's input, draws it, and returns the new offset. */
static int update_scroll_bar(Ui *ui, const OpenScroll *scroll, int offset) {
    int overflow = overflow_of(scroll);
    Rect area = scroll->rect;
    Rect grip = cut_right(&area, BAR_WIDTH + BAR_GAP, 0);
    /* Text with no widget in it can only be scrolled by keys if the bar takes the focus. */
    TouchFlags flags = TOUCH_SILENT | (has_focusable_widget(ui, scroll) ? TOUCH_NO_FOCUS : 0);
    Touch touch = ui_touch(ui, ui_format(ui, "%s.bar", scroll->name), grip, flags);
    Rect track = cut_right(&grip, BAR_WIDTH, 0);
    int length = max_int(THUMB_MIN, track.height * track.height / scroll->content_height);
    int travel = max_int(1, track.height - length);
    int toward = key_direction(ui_peek_key(ui)).y;
    if (touch.held) {
        offset = (int)((int64_t)(ui_pointer(ui).y - track.y - length / 2) * overflow / travel);
    } else if (touch.focused && (toward < 0 ? offset > 0 : offset < overflow)) {
        offset += take_step(ui, false) * WHEEL_STEP;
    }
    const Widget *focused = widget_find(ui, ui->focus.id);
    offset += take_wheel_and_pages(ui, scroll,
                                   touch.focused || (focused && focused->scroll == scroll->id));
    offset = clamp_int(offset, 0, overflow);
    ui_rounded(ui, track, BAR_WIDTH / 2, COLOUR_WELL);
    Rect thumb = {track.x, track.y + (int)((int64_t)travel * offset / overflow), BAR_WIDTH, length};
    ui_rounded(ui, thumb, BAR_WIDTH / 2, touch.hovered || touch.held ? COLOUR_GOLD : COLOUR_BRASS);
    return offset;
}

void ui_scroll_end(Ui *ui) {
    assert(ui->scroll_depth > 0);
    OpenScroll scroll = ui->scrolls[--ui->scroll_depth];
    ui_pop_clip(ui);
    if (overflow_of(&scroll) > 0) {
        ScrollOffset *offset = offset_of(ui, scroll.id);
        offset->value =
            update_scroll_bar(ui, &scroll, clamp_int(offset->value, 0, overflow_of(&scroll)));
    }
}
