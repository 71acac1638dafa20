/* Turns fingers on a touch screen into what a mouse would do. Private to the platform.
 *
 * A finger hovers where it comes down, so holding it shows a tooltip. Lifted soon, it clicks;
 * moved, it drags. Two fingers drag with the middle button, pinch the wheel, and tap a right click.
 */
#pragma once

#include "platform/input.h"

typedef enum FingersState {
    FINGERS_NONE,
    FINGERS_ONE_STILL,
    FINGERS_ONE_DRAGGING,
    FINGERS_TWO_STILL,
    FINGERS_TWO_DRAGGING,
} FingersState;

typedef struct Finger {
    int id;
    Point from;
    Point at;
} Finger;

/* All zeros is a valid starting state. */
typedef struct Fingers {
    FingersState state;
    Finger down[2];
    unsigned began;
    double spread; /* between the two, at the last notch of the wheel */
    Input last_tap;
} Fingers;

enum { GESTURE_INPUTS_MAX = 4 };

typedef struct Gesture {
    Input inputs[GESTURE_INPUTS_MAX];
    int count;
} Gesture;

/* What the input amounts to; one that is not a finger's amounts to itself. */
Gesture fingers_read(Fingers *fingers, Input input, int window_height);
