/* The focus, and moving it with the keys that no screen took. */
#include "ui/state.h"

enum { RING_GAP = 3, RING_RADIUS = 11, RING_THICKNESS = 2, SIDEWAYS_COST = 4, FAR = 1 << 20 };

bool widget_takes_focus(const Widget *widget) {
    return widget->kind != WIDGET_WORLD && !(widget->flags & TOUCH_NO_FOCUS);
}

static bool is_focusable(const Ui *ui, const Widget *widget) {
    return ui_is_live(ui, widget) && widget_takes_focus(widget);
}

static void focus_move_to(Ui *ui, WidgetId id) {
    if (ui->focus.id != id) {
        ui->focus.id = id;
        ui->focus.arriving = true;
        ui->focus.confirmed = false; /* that press was for the widget that had the focus */
        ui->reveal = ui->focus.shown ? id : ui->reveal;
        ui->requests.again = true;
    }
}

void ui_focus(Ui *ui, const char *id) {
    focus_move_to(ui, widget_id(id));
    ui->focus.arriving = true;
}

void ui_default_focus(Ui *ui, const char *id) {
    if (modal_being_declared(ui) == ui->frame.top_modal) {
        ui->frame.default_focus = widget_id(id);
    }
}

bool ui_has_focus(const Ui *ui, const char *id) {
    return ui->focus.id == widget_id(id);
}

WidgetId ui_focused(const Ui *ui) {
    return ui->focus.id;
}

void focus_draw(Ui *ui, Rect rect) {
    ui_rounded_outline(ui, rect_inset(rect, -RING_GAP, -RING_GAP), RING_RADIUS, RING_THICKNESS,
                       COLOUR_TEXT);
}

void focus_begin(Ui *ui) {
    Focus *focus = &ui->focus;
    focus->arrived = focus->arriving;
    focus->confirmed = focus->confirming;
    focus->arriving = focus->confirming = false;
    Key key = ui->key & ~WITH_SHIFT;
    Point direction = key_direction(key);
    if (ui->input.kind == INPUT_MOVE || ui->input.kind == INPUT_PRESS) {
        focus->shown = focus->navigated = false;
    } else if (direction.x || direction.y || key == KEY_TAB || key_is_on_pad(key) ||
               (key == KEY_ENTER && !ui->editing.id)) {
        focus->shown = true;
    } else if (key && !key_confirms(key)) {
        focus->navigated = false;
    }
}

/* The next focusable widget in declaration order, wrapping round; `from` may be null. */
static const Widget *next_in_order(const Ui *ui, const Widget *from, int step) {
    const WidgetList *widgets = &ui->last.widgets;
    int start = from ? (int)(from - widgets->items) : -1;
    for (int i = 1; i <= widgets->count; i++) {
        const Widget *widget =
            &widgets->items[(start + i * step + 2 * widgets->count) % widgets->count];
        if (is_focusable(ui, widget)) {
            return widget;
        }
    }
    return NULL;
}

/* Rotates `rect` so that `direction` points right. */
static Rect turned(Rect rect, Point direction) {
    Rect along = direction.y ? (Rect){rect.y, rect.x, rect.height, rect.width} : rect;
    along.x = direction.x + direction.y < 0 ? -rect_right(along) : along.x;
    return along;
}

/* How poor a target `to` is for an arrow key; NONE unless it lies in that direction. */
static int travel_cost(const Widget *from, const Widget *to, Point direction) {
    bool same_scroll = from->scroll == to->scroll;
    if (!same_scroll && rect_is_empty(to->visible)) {
        return NONE;
    }
    Rect a = turned(from->rect, direction);
    Rect b = turned(same_scroll ? to->rect : to->visible, direction);
    if (b.x <= a.x || rect_right(b) <= rect_right(a)) {
        /* A small widget on a large one is reached by its centre. */
        if (!rect_overlaps(a, b) || rect_centre(b).x <= rect_centre(a).x) {
            return NONE;
        }
    } else if (b.x < rect_centre(a).x && !rect_overlaps(a, b)) {
        return NONE;
    }
    int ahead = max_int(0, b.x - rect_right(a));
    int aside = max_int(0, max_int(b.y - rect_bottom(a), a.y - rect_bottom(b)) + 1);
    int off_centre = abs(rect_centre(b).y - rect_centre(a).y);
    /* The focus leaves a list only from its first or last row. */
    int leaving = from->scroll && !same_scroll && direction.y ? FAR : 0;
    return 8 * (ahead + SIDEWAYS_COST * aside + (aside ? a.height : 0)) + off_centre + leaving;
}

const Widget *widget_toward(const Ui *ui, const Widget *from, Point direction) {
    if (direction.x && from->flags & TOUCH_TAKES_SIDEWAYS) {
        return NULL;
    }
    const Widget *best = NULL;
    int best_cost = INT32_MAX;
    for (int i = 0; i < ui->last.widgets.count; i++) {
        const Widget *widget = &ui->last.widgets.items[i];
        int cost = is_focusable(ui, widget) ? travel_cost(from, widget, direction) : NONE;
        if (cost != NONE && cost < best_cost) {
            best = widget;
            best_cost = cost;
        }
    }
    return best;
}

static const Widget *panel_switch_target(const Ui *ui, const Widget *focused) {
    if (focused->kind != WIDGET_WORLD) {
        return widget_first_world(ui);
    }
    const Widget *usual = widget_find(ui, ui->last.default_focus);
    return usual && usual != focused ? usual : next_in_order(ui, NULL, 1);
}

static void navigate(Ui *ui, const Widget *focused) {
    Key key = ui->key;
    Point direction = key_direction(key);
    const Widget *target = NULL;
    if (key_confirms(key)) {
        /* Space also skips animations, and one press too many must not press a widget unseen. */
        ui->focus.confirming =
            focused->kind != WIDGET_WORLD && (key != KEY_SPACE || ui->focus.shown);
    } else if (direction.x || direction.y) {
        target = widget_toward(ui, focused, direction);
    } else if ((key & ~WITH_SHIFT) == KEY_TAB) {
        target = next_in_order(ui, focused, key & WITH_SHIFT ? -1 : 1);
    } else if (key == shortcut_key(ui->host.settings, SHORTCUT_PANELS, ui->device)) {
        target = panel_switch_target(ui, focused);
    } else if (key == KEY_ESCAPE || key == PAD_B) {
        target = widget_first_world(ui);
    }
    if (target && target != focused) {
        ui->focus.shown = ui->focus.navigated = true;
        focus_move_to(ui, target->id);
        ui_sound(ui, UI_SOUND_HOVER);
    }
}

static void focus_default_widget(Ui *ui) {
    const Widget *usual = widget_find(ui, ui->last.default_focus);
    const Widget *home = usual ? usual : widget_first_world(ui);
    home = home ? home : next_in_order(ui, NULL, 1);
    if (home) {
        focus_move_to(ui, home->id);
        ui->focus.navigated = false;
        /* A field that merely comes first on a screen must not start taking the keys. */
        ui->focus.arriving = usual || ui->last.top_modal;
    }
}

void focus_end(Ui *ui, int modals_before) {
    Focus *focus = &ui->focus;
    int modals = ui->last.modal_count;
    if (modals < modals_before && modals < NESTING_MAX && !focus->arriving) {
        focus->id = focus->under_modal[modals];
        ui->requests.again = true;
    } else if (modals > modals_before && modals_before < NESTING_MAX) {
        focus->under_modal[modals_before] = focus->id;
        ui->requests.again = true;
    }
    const Widget *focused = widget_find(ui, focus->id);
    /* A widget that was given the focus in this frame may first be declared in the next. */
    if (!focused && !(focus->arriving && !focus->arrived)) {
        focus_default_widget(ui);
    } else if (focused && ui->key) {
        navigate(ui, focused);
    }
    ui->requests.again |= focus->confirmed || focus->arriving != focus->arrived;
}
