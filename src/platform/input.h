/* What the player does with mouse, fingers, keyboard and gamepad, as plain values. */
#pragma once

#include "platform/geometry.h"

/* A key or gamepad button, with any of the WITH_ bits: WITH_CTRL | 's'. A key that types an ASCII
 * character is that character, in lower case. 0 is no key. */
typedef int Key;

enum {
    KEY_BACKSPACE = '\b',
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 27,
    KEY_SPACE = ' ',
    KEY_DELETE = 127,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_STICK, /* pressed in */
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT, /* the D-pad, or the left stick */
    PAD_RIGHT,
    PAD_UP,
    PAD_DOWN,
    KEY_COUNT,

    WITH_SHIFT = 1 << 8,
    WITH_CTRL = 1 << 9,
    WITH_ALT = 1 << 10,
    WITH_ANY = WITH_SHIFT | WITH_CTRL | WITH_ALT,
};

typedef enum MouseButton { MOUSE_NONE, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

typedef enum InputKind {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_LEAVE, /* the pointer left the window */
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_KEY_DOWN,
    INPUT_KEY_UP, /* a modifier alone comes as these two, with only its WITH_ bit */
    INPUT_TEXT,
    INPUT_COMPOSE, /* what an IME has so far; empty when it stops */
    INPUT_BLUR,    /* the window lost the keyboard, so nothing is held any more */
    INPUT_FOCUS,   /* it gained the keyboard */
    INPUT_REDRAW,  /* resized, uncovered, or the textures were lost */
    INPUT_DROP,    /* of a file or a folder, from the desktop */
    INPUT_CLOSE,
    /* The window turns these into moves, presses and the wheel, marked `by_finger`. */
    INPUT_FINGER_DOWN,
    INPUT_FINGER_MOVE,
    INPUT_FINGER_UP,
} InputKind;

enum { INPUT_TEXT_MAX = 32 };

typedef struct Input {
    InputKind kind;
    Point at; /* in the canvas's pixels */
    MouseButton button;
    int clicks; /* 2 for the second of a double click */
    int wheel;  /* notches away from the player */
    bool by_finger;
    bool is_swipe;   /* a press by a finger that is moving up or down */
    int finger;      /* which one */
    unsigned moment; /* of a finger's input, in milliseconds */
    Key key;
    /* What the key stands for unless the player has bound it: '=' for a German Shift+0. Or 0. */
    Key alias;
    bool repeat;
    char text[INPUT_TEXT_MAX];
    const char *path; /* of what was dropped; the window keeps it until the next drop */
} Input;

static inline bool key_is_on_pad(Key key) {
    return (key & ~WITH_ANY) >= PAD_A;
}

typedef struct KeyName {
    char text[40];
} KeyName;

/* As on the key cap, and as in the settings file: "Ctrl+Z", "Pad A". Empty for no key. */
KeyName key_name(Key key);
/* 0 if no key has that name. */
Key key_from_name(const char *name);
