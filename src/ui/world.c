/* The input that no widget takes. It goes to the "world": the board, or whatever is under them. */
#include "ui/state.h"

enum { EDGE_PAN_MARGIN = 4 };

static Point edge_under_pointer(const Ui *ui) {
    Rect inner = rect_inset(canvas_bounds(ui->canvas), ui_px(ui, EDGE_PAN_MARGIN),
                            ui_px(ui, EDGE_PAN_MARGIN));
    Point at = ui->pointer.at;
    if (!ui->host.settings->edge_pan || !ui->pointer.inside || ui->pointer.held ||
        ui->pointer.by_finger || ui->focus.shown || !window_has_focus(ui->host.window)) {
        return (Point){0, 0};
    }
    return (Point){(at.x >= rect_right(inner)) - (at.x < inner.x),
                   (at.y >= rect_bottom(inner)) - (at.y < inner.y)};
}

static void read_world_buttons(Ui *ui, WorldInput *world) {
    const Pointer *pointer = &ui->pointer;
    world->dragging = pointer->dragged;
    if (ui->input.kind == INPUT_PRESS) {
        world->pressed = ui->input.button;
    } else if (pointer->dragged) {
        world->drag = (Point){pointer->at.x - pointer->before.x, pointer->at.y - pointer->before.y};
    }
    if (pointer->releasing) {
        world->released = pointer->held;
        world->clicked = pointer->dragged ? MOUSE_NONE : pointer->held;
        ui->input.button = MOUSE_NONE;
    } else {
        world->held = pointer->held;
    }
}

WorldInput ui_world(Ui *ui, const char *id, Rect rect) {
    WidgetId own = widget_declare(ui, WIDGET_WORLD, id, rect, TOUCH_PLAIN)->id;
    WorldInput world = {.pointer = ui->pointer.at};
    if (!takes_input(ui)) {
        return world;
    }
    world.hovered = ui->pointer.over == own;
    world.moved =
        world.pointer.x != ui->pointer.before.x || world.pointer.y != ui->pointer.before.y;
    world.by_finger = ui->pointer.by_finger;
    world.touched = ui->input.kind == INPUT_MOVE && ui->input.by_finger && !ui->pointer.held;
    world.wheel = world.hovered ? ui->input.wheel : 0;
    world.edge = edge_under_pointer(ui);
    if (ui->pointer.holding == own) {
        read_world_buttons(ui, &world);
    }
    ui->focus.id = world.pressed ? own : ui->focus.id;
    world.focused = ui->focus.id == own;
    if (world.focused) {
        world.step = (Point){take_step(ui, true), take_step(ui, false)};
        world.confirmed = ui_key(ui, KEY_ENTER) || ui_key(ui, PAD_A);
    }
    return world;
}
