/* The pointer: which widget it is on, and what that means to the widget. */
#include "ui/state.h"

#include <math.h>

bool ui_is_live(const Ui *ui, const Widget *widget) {
    return widget->kind != WIDGET_BLOCK && widget->modal == ui->last.top_modal;
}

const Widget *widget_find(const Ui *ui, WidgetId id) {
    for (int i = 0; id && i < ui->last.widgets.count; i++) {
        const Widget *widget = &ui->last.widgets.items[i];
        if (widget->id == id && ui_is_live(ui, widget)) {
            return widget;
        }
    }
    return NULL;
}

const Widget *widget_first_world(const Ui *ui) {
    for (int i = 0; i < ui->last.widgets.count; i++) {
        const Widget *widget = &ui->last.widgets.items[i];
        if (widget->kind == WIDGET_WORLD && ui_is_live(ui, widget)) {
            return widget;
        }
    }
    return NULL;
}

const Widget *ui_widget_at(const Ui *ui, Point at) {
    for (int i = ui->last.widgets.count - 1; i >= 0; i--) {
        const Widget *widget = &ui->last.widgets.items[i];
        if (widget->modal == ui->last.top_modal && rect_contains(widget->visible, at)) {
            return widget;
        }
    }
    return NULL;
}

static void follow_input(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    const Input *input = &ui->input;
    pointer->before = pointer->at;
    if (input->kind == INPUT_MOVE || input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE) {
        pointer->at = input->at;
        pointer->inside = true;
        pointer->by_finger = input->by_finger;
        pointer->lifted = false;
    } else if (input->kind == INPUT_LEAVE) {
        pointer->inside = false;
    } else if (input->kind == INPUT_BLUR) {
        pointer->held = MOUSE_NONE;
        pointer->holding = 0;
    }
    double distance =
        hypot(pointer->at.x - pointer->pressed_at.x, pointer->at.y - pointer->pressed_at.y);
    pointer->dragged |= pointer->held && distance > DRAG_THRESHOLD * ui->scale;
}

static WidgetId id_under_pointer(const Ui *ui) {
    const Widget *widget = ui->pointer.inside ? ui_widget_at(ui, ui->pointer.at) : NULL;
    return widget && (!ui->pointer.lifted || widget->kind == WIDGET_WORLD) ? widget->id : 0;
}

void pointer_begin(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    follow_input(ui);
    WidgetId over = id_under_pointer(ui);
    const Widget *entered = over != pointer->over ? widget_find(ui, over) : NULL;
    if (entered && ui->input.kind == INPUT_MOVE && entered->kind == WIDGET_CONTROL &&
        !(entered->flags & (TOUCH_SILENT | TOUCH_DISABLED)) && !pointer->held &&
        !pointer->by_finger) {
        ui_sound(ui, UI_SOUND_HOVER);
    }
    pointer->over = over;
    /* A second button is ignored while the first is down. */
    if (ui->input.kind == INPUT_PRESS && (!pointer->held || pointer->held == ui->input.button)) {
        pointer->held = ui->input.button;
        pointer->holding = over;
        pointer->pressed_at = pointer->at;
        pointer->dragged = false;
        pointer->swiping = 0;
        pointer->double_click = ui->input.clicks == 2;
    } else if (ui->input.button != pointer->held) {
        ui->input.button = MOUSE_NONE;
    }
    pointer->releasing = ui->input.kind == INPUT_RELEASE && ui->input.button;
    pointer->blocks_to_come = 0;
    for (int i = 0; i < ui->last.widgets.count; i++) {
        const Widget *widget = &ui->last.widgets.items[i];
        pointer->blocks_to_come +=
            widget->kind == WIDGET_BLOCK && rect_contains(widget->visible, pointer->at);
    }
}

void pointer_end(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    if (pointer->releasing) {
        pointer->lifted = pointer->by_finger;
        pointer->held = MOUSE_NONE;
        pointer->holding = 0;
    }
    /* If a widget has moved under the pointer, one more frame lights it up. Asking by time, not
     * with `again`, adds no frames while the pointer is moving. */
    if (id_under_pointer(ui) != pointer->over) {
        ui_wake_in(ui, 0);
    }
}

const Widget *widget_declare(Ui *ui, WidgetKind kind, const char *name, Rect rect,
                             TouchFlags flags) {
    Rect pixels = ui_to_pixels(ui, rect);
    WidgetList *widgets = &ui->frame.widgets;
    ARRAY_PUSH(widgets,
               (Widget){
                   .kind = kind,
                   .id = name ? widget_id(name) : 0,
                   .name = name ? arena_copy_text(&ui->frame.arena, name) : "",
                   .flags = flags,
                   .rect = pixels,
                   .visible = rect_intersection(pixels, canvas_clip(ui->canvas)),
                   .modal = modal_being_declared(ui),
                   .scroll = ui->scroll_depth > 0 ? ui->scrolls[ui->scroll_depth - 1].id : 0,
               });
    return &widgets->items[widgets->count - 1];
}

void ui_block(Ui *ui, Rect rect) {
    const Widget *block = widget_declare(ui, WIDGET_BLOCK, NULL, rect, TOUCH_NO_FOCUS);
    ui->pointer.blocks_to_come -= rect_contains(block->visible, ui->pointer.at);
}

bool ui_hovering(Ui *ui, Rect rect) {
    Rect visible = rect_intersection(ui_to_pixels(ui, rect), canvas_clip(ui->canvas));
    return ui->pointer.inside && !ui->pointer.lifted && ui->pointer.blocks_to_come <= 0 &&
           takes_input(ui) && rect_contains(visible, ui->pointer.at);
}

Point ui_pointer(const Ui *ui) {
    return (Point){(int)floor(ui->pointer.at.x / ui->scale),
                   (int)floor(ui->pointer.at.y / ui->scale)};
}

bool ui_pointer_is_held(const Ui *ui) {
    return ui->pointer.held && !ui->pointer.releasing;
}

static bool is_left(const Ui *ui, InputKind kind) {
    return ui->input.kind == kind && ui->input.button == MOUSE_LEFT;
}

Touch widget_touch(Ui *ui, WidgetKind kind, const char *id, Rect rect, TouchFlags flags) {
    WidgetId own = widget_declare(ui, kind, id, rect, flags)->id;
    if (!takes_input(ui)) {
        return (Touch){0};
    }
    const Pointer *pointer = &ui->pointer;
    bool over = pointer->over == own;
    bool holding = pointer->holding == own && pointer->held == MOUSE_LEFT;
    Touch touch = {.pressed = holding && is_left(ui, INPUT_PRESS), .held = holding};
    if (touch.pressed && !(flags & TOUCH_NO_FOCUS) &&
        (kind == WIDGET_FIELD || !widget_first_world(ui))) {
        ui->focus.id = own;
    }
    touch.focused = ui->focus.id == own;
    touch.hovered = ui->focus.shown ? touch.focused : over && (holding || !pointer->held);
    bool released = holding && over && is_left(ui, INPUT_RELEASE);
    touch.clicked = released || (touch.focused && ui->focus.confirmed);
    touch.double_clicked = released && pointer->double_click;
    if (touch.clicked && !(flags & TOUCH_SILENT)) {
        ui_sound(ui, flags & TOUCH_DISABLED ? UI_SOUND_REFUSE : UI_SOUND_CLICK);
    }
    if (touch.focused && ui->focus.shown && !(flags & TOUCH_NO_RING)) {
        focus_draw(ui, rect);
    }
    return flags & TOUCH_DISABLED ? (Touch){.hovered = touch.hovered, .focused = touch.focused}
                                  : touch;
}

Touch ui_touch(Ui *ui, const char *id, Rect rect, TouchFlags flags) {
    return widget_touch(ui, WIDGET_CONTROL, id, rect, flags);
}

void ui_push_clip(Ui *ui, Rect rect) {
    canvas_push_clip(ui->canvas, ui_to_pixels(ui, rect));
}

void ui_pop_clip(Ui *ui) {
    canvas_pop_clip(ui->canvas);
}

bool ui_is_visible(const Ui *ui, Rect rect) {
    return rect_overlaps(ui_to_pixels(ui, rect), canvas_clip(ui->canvas));
}
