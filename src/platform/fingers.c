#include "platform/fingers.h"

#include <math.h>
#include <stdlib.h>

enum {
    TAP_MS_MAX = 500,
    DOUBLE_TAP_MS_MAX = 350,
    /* A finger that moves by less than this share of the window's height counts as still. */
    SLACKS_TO_A_WINDOW = 60,
};

/* About the ratio between one zoom and the next. */
static const double SPREAD_TO_A_NOTCH = 1.2;

static double distance(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static Point middle_of(Point a, Point b) {
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static Input *add(Gesture *gesture, InputKind kind, Point at, MouseButton button) {
    Input *input = &gesture->inputs[gesture->count++];
    *input = (Input){.kind = kind, .at = at, .button = button, .by_finger = true};
    return input;
}

static bool has_two(const Fingers *fingers) {
    return fingers->state == FINGERS_TWO_STILL || fingers->state == FINGERS_TWO_DRAGGING;
}

/* Null for a third finger, or for the one that stays after its partner has lifted. */
static Finger *find_finger(Fingers *fingers, int id) {
    int count = has_two(fingers) ? 2 : fingers->state != FINGERS_NONE;
    for (int i = 0; i < count; i++) {
        if (fingers->down[i].id == id) {
            return &fingers->down[i];
        }
    }
    return NULL;
}

static void come_down(Fingers *fingers, Input input, Gesture *out) {
    Finger *first = &fingers->down[0];
    if (fingers->state == FINGERS_NONE) {
        *first = (Finger){input.finger, input.at, input.at};
        fingers->state = FINGERS_ONE_STILL;
        fingers->began = input.moment;
        add(out, INPUT_MOVE, input.at, MOUSE_NONE);
    } else if (!has_two(fingers)) {
        if (fingers->state == FINGERS_ONE_DRAGGING) {
            add(out, INPUT_RELEASE, first->at, MOUSE_LEFT);
        }
        first->from = first->at;
        fingers->down[1] = (Finger){input.finger, input.at, input.at};
        fingers->state = FINGERS_TWO_STILL;
        fingers->spread = fmax(distance(first->at, input.at), 1);
    }
}

static void drag_one(Fingers *fingers, Gesture *out) {
    const Finger *finger = &fingers->down[0];
    if (fingers->state == FINGERS_ONE_STILL) {
        fingers->state = FINGERS_ONE_DRAGGING;
        add(out, INPUT_PRESS, finger->from, MOUSE_LEFT)->is_swipe =
            abs(finger->at.y - finger->from.y) > abs(finger->at.x - finger->from.x);
    }
    add(out, INPUT_MOVE, finger->at, MOUSE_NONE);
}

static void drag_two(Fingers *fingers, Gesture *out) {
    const Finger *down = fingers->down;
    if (fingers->state == FINGERS_TWO_STILL) {
        fingers->state = FINGERS_TWO_DRAGGING;
        add(out, INPUT_PRESS, middle_of(down[0].from, down[1].from), MOUSE_MIDDLE);
    }
    Point middle = middle_of(down[0].at, down[1].at);
    add(out, INPUT_MOVE, middle, MOUSE_NONE);
    double spread = fmax(distance(down[0].at, down[1].at), 1);
    int notches = (int)(log(spread / fingers->spread) / log(SPREAD_TO_A_NOTCH));
    if (notches != 0) {
        fingers->spread *= pow(SPREAD_TO_A_NOTCH, notches);
        add(out, INPUT_WHEEL, middle, MOUSE_NONE)->wheel = notches;
    }
}

static void tap(Fingers *fingers, MouseButton button, unsigned moment, double slack, Gesture *out) {
    Point at = fingers->down[0].from;
    const Input *last = &fingers->last_tap;
    bool repeats = last->button == button && fingers->began - last->moment <= DOUBLE_TAP_MS_MAX &&
                   distance(last->at, at) <= 2 * slack;
    int clicks = repeats ? last->clicks + 1 : 1;
    add(out, INPUT_PRESS, at, button)->clicks = clicks;
    add(out, INPUT_RELEASE, at, button)->clicks = clicks;
    fingers->last_tap = (Input){.at = at, .button = button, .clicks = clicks, .moment = moment};
}

static void lift(Fingers *fingers, unsigned moment, double slack, Gesture *out) {
    const Finger *down = fingers->down;
    if (fingers->state == FINGERS_ONE_DRAGGING) {
        add(out, INPUT_RELEASE, down[0].at, MOUSE_LEFT);
    } else if (fingers->state == FINGERS_TWO_DRAGGING) {
        add(out, INPUT_RELEASE, middle_of(down[0].at, down[1].at), MOUSE_MIDDLE);
    } else if (moment - fingers->began <= TAP_MS_MAX) {
        tap(fingers, has_two(fingers) ? MOUSE_RIGHT : MOUSE_LEFT, moment, slack, out);
    } else {
        add(out, INPUT_LEAVE, down[0].at, MOUSE_NONE);
    }
    fingers->state = FINGERS_NONE;
}

Gesture fingers_read(Fingers *fingers, Input input, int window_height) {
    if (!in_range((int)input.kind, INPUT_FINGER_DOWN, INPUT_FINGER_UP)) {
        fingers->state = input.kind == INPUT_BLUR ? FINGERS_NONE : fingers->state;
        return (Gesture){{input}, 1};
    }
    Gesture gesture = {0};
    double slack = (double)window_height / SLACKS_TO_A_WINDOW;
    Finger *finger = find_finger(fingers, input.finger);
    if (input.kind == INPUT_FINGER_DOWN) {
        come_down(fingers, input, &gesture);
    } else if (finger && input.kind == INPUT_FINGER_UP) {
        lift(fingers, input.moment, slack, &gesture);
    } else if (finger) {
        finger->at = input.at;
        bool drags =
            fingers->state == FINGERS_ONE_DRAGGING || fingers->state == FINGERS_TWO_DRAGGING;
        if (drags || distance(finger->from, finger->at) > slack) {
            (has_two(fingers) ? drag_two : drag_one)(fingers, &gesture);
        }
    }
    return gesture;
}
