/* Drag and drop. */
#include "ui/state.h"

void drag_begin(Ui *ui) {
    Drag *drag = &ui->drag;
    drag->lifted_now = false;
    if (drag->active && (ui->key == KEY_ESCAPE || ui->key == PAD_B)) {
        *drag = (Drag){0};
        ui->key = 0;
        ui->pointer.holding = 0;
    }
}

void drag_end(Ui *ui) {
    Drag *drag = &ui->drag;
    bool over = drag->by_keys ? !ui->focus.shown || (ui->focus.confirmed && !drag->lifted_now)
                              : ui->pointer.releasing || !ui->pointer.held;
    if (drag->active && over) {
        *drag = (Drag){0};
    }
}

void ui_drag_source(Ui *ui, Touch *touch, int payload) {
    Drag *drag = &ui->drag;
    if (!drag->active && touch->clicked && ui->focus.confirmed) {
        *drag = (Drag){.active = true, .by_keys = true, .lifted_now = true, .payload = payload};
    } else if (!drag->active && touch->held && ui->pointer.dragged) {
        *drag = (Drag){.active = true, .payload = payload};
    }
    touch->clicked &= !drag->active || drag->by_keys;
}

int ui_drop_target(Ui *ui, Touch *touch, Rect rect) {
    const Drag *drag = &ui->drag;
    if (!drag->active || drag->lifted_now) {
        return NONE;
    }
    if (!drag->by_keys) {
        touch->hovered = ui_hovering(ui, rect);
    }
    bool dropped = drag->by_keys ? touch->clicked : touch->hovered && ui->pointer.releasing;
    if (!dropped) {
        return NONE;
    }
    touch->clicked = false;
    ui_sound(ui, UI_SOUND_CLICK);
    return drag->payload;
}

int ui_dragged(const Ui *ui, Point *at) {
    const Widget *focused = ui->drag.by_keys ? widget_find(ui, ui->focus.id) : NULL;
    if (at) {
        *at = focused ? rect_centre(ui_to_units(ui, focused->rect)) : ui_pointer(ui);
    }
    return ui->drag.active ? ui->drag.payload : NONE;
}
