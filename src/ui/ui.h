/* An immediate-mode interface: each frame, a screen calls a function for every widget that it
 * shows, back to front, and learns at once what the player did with it.
 *
 * Units. Rectangles are in layout units. The screen is never less than UI_WIDTH_MIN by
 * UI_HEIGHT_MIN of them and is often more, so anchor to the edges or the centre of ui_screen.
 *
 * Ids. Whatever takes input has an id such as "camp.shop.buy": unique on the screen, the same from
 * frame to frame, and never made of shown text. Tests click by it.
 *
 * Frames. A frame handles at most one input, and is then followed by another before anything is
 * shown. Without input, a frame runs only when asked for: see ui_animate.
 *
 * Text. Widgets show text as given; translate it with tr first.
 *
 * This header has the frame, time, keys and raw interaction. ui/widgets.h brings in the rest. */
#pragma once

#include "base/template.h"
#include "content/user/catalogue.h"
#include "platform/window.h"
#include "ui/layout.h"
#include "ui/shortcut.h"
#include "ui/theme.h"

typedef struct Ui Ui;

enum { UI_WIDTH_MIN = 1280, UI_HEIGHT_MIN = 720 };

/* Translates, then fills the placeholders: tr(ui, "Undo") or tr(ui, "Round {n}", ARGS(...)).
 * The result holds until the frame ends. It also takes text from data, or marked with N_. */
#define tr(...) UI_TR(__VA_ARGS__, NULL, NULL)
#define UI_TR(ui, english, args, ...) ui_translate((ui), (english), (args))
const char *ui_translate(Ui *ui, const char *english, const Arg *args);
/* An error in the user's language; the result holds until the frame ends. */
const char *tr_error(Ui *ui, const Error *error);
/* For ids and bare numbers; the result holds until the frame ends. */
const char *ui_format(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);
/* Zeroed memory that holds until the frame ends. */
void *ui_scratch(Ui *ui, size_t count, size_t size);

Rect ui_screen(const Ui *ui);
/* Pixels in a unit. */
double ui_scale(const Ui *ui);
int ui_px(const Ui *ui, int units);
Rect ui_to_pixels(const Ui *ui, Rect units);
Rect ui_to_units(const Ui *ui, Rect pixels);
Canvas *ui_canvas(Ui *ui);
Fonts *ui_fonts(Ui *ui);
const Settings *ui_settings(const Ui *ui);
const Catalogue *ui_catalogue(const Ui *ui);

/* Seconds, fixed for the frame. */
double ui_time(const Ui *ui);
/* Seconds since the frame before, at most a tenth, so that a pause does not become a jump. */
double ui_elapsed(const Ui *ui);
/* Asks for the next frame at the full rate. Call it in each frame while something is under way,
 * be it an animation or a computation; tests wait until nobody does. */
void ui_animate(Ui *ui);
/* Asks for one frame, no later than `seconds` from now. */
void ui_wake_in(Ui *ui, double seconds);
/* From 0 at the ui_time `began` to 1 after `seconds` at normal speed; asks for frames meanwhile.
 * With reduced motion it is 1 at once. */
double ui_progress(Ui *ui, double began, double seconds);
/* The clock for idle animations. It advances in a few steps a second, and asks for a frame at
 * each. With reduced motion it stays at 0. */
double ui_ambient_time(Ui *ui);

/* Each of these consumes the key press, so only the first caller gets it. All are false under a
 * dialog, and for a key that a text field has used. */
bool ui_shortcut(Ui *ui, Shortcut shortcut);
bool ui_key(Ui *ui, Key key);
/* Whatever key was pressed, or 0. */
Key ui_any_key(Ui *ui);
/* Esc, the gamepad's B, or a right click that ui_world did not take. */
bool ui_back(Ui *ui);
/* The key pressed in this frame if nobody has taken it, or 0; asking does not take it. */
Key ui_peek_key(const Ui *ui);
/* Also for WITH_SHIFT, WITH_CTRL or WITH_ALT alone. */
bool ui_key_held(const Ui *ui, Key key);
/* The name of its key on the device in use; empty if it has none. */
const char *ui_shortcut_name(Ui *ui, Shortcut shortcut);
/* As key_name, in the user's language. */
const char *ui_key_name(Ui *ui, Key key);
/* The file or folder dropped on the window in this frame, or null. Only the first caller gets it,
 * even one under a dialog. */
const char *ui_dropped_file(Ui *ui);
/* The same, without taking it. */
const char *ui_peek_dropped_file(const Ui *ui);
/* In units. */
Point ui_pointer(const Ui *ui);
/* Whether a mouse button is down. */
bool ui_pointer_is_held(const Ui *ui);
/* True after a key or gamepad press, until the mouse moves. */
bool ui_using_keys(const Ui *ui);
/* The last press was on a gamepad. */
bool ui_using_gamepad(const Ui *ui);

/* What the player is doing with a widget. */
typedef struct Touch {
    bool hovered; /* under the pointer or, when playing by keys, focused */
    bool focused;
    bool pressed; /* in this frame */
    bool held;
    bool clicked; /* released on it, or confirmed by key */
    bool double_clicked;
} Touch;

typedef enum TouchFlags {
    TOUCH_PLAIN = 0,
    TOUCH_NO_FOCUS = 1 << 0,
    TOUCH_SILENT = 1 << 1,
    TOUCH_NO_RING = 1 << 2, /* it shows the focus by itself */
    TOUCH_DISABLED = 1 << 3,
    TOUCH_TAKES_SIDEWAYS = 1 << 4, /* left and right change it, and do not move the focus */
} TouchFlags;

/* Makes any rectangle a widget; the caller draws it. Arrows move the focus to the nearest widget
 * that way, and Tab in the order of the calls. */
Touch ui_touch(Ui *ui, const char *id, Rect rect, TouchFlags flags);
/* Keeps the pointer from reaching what lies beneath. Panels do it themselves. */
void ui_block(Ui *ui, Rect rect);
/* Whether the pointer is in `rect`, and no later panel or dialog covers it. Takes no input. */
bool ui_hovering(Ui *ui, Rect rect);
void ui_focus(Ui *ui, const char *id);
/* The widget that gets the focus when none has it. The default is the world, or else the first. */
void ui_default_focus(Ui *ui, const char *id);
bool ui_has_focus(const Ui *ui, const char *id);

/* Clips both drawing and input. */
void ui_push_clip(Ui *ui, Rect rect);
void ui_pop_clip(Ui *ui);

/* The input that falls on the board, or whatever else lies under the widgets. */
typedef struct WorldInput {
    Point pointer; /* in pixels, as is `drag` */
    bool hovered;  /* the pointer is on it, and on no widget */
    bool moved;
    bool by_finger;
    bool touched;        /* a finger came down in this frame; its click comes when it lifts */
    MouseButton pressed; /* in this frame */
    MouseButton held;    /* pressed on the world and still down, wherever the pointer is now */
    MouseButton released;
    MouseButton clicked; /* released without having dragged */
    bool dragging;
    Point drag; /* since the frame before */
    int wheel;
    Point edge; /* -1, 0 or 1: the pointer rests at that edge of the window, and edge pan is on */
    bool focused;
    Point step;     /* an arrow or the D-pad, while focused */
    bool confirmed; /* Enter or the gamepad's A, while focused */
} WorldInput;

/* Call it before the widgets that lie over it. It has the focus until ui_focus or SHORTCUT_PANELS
 * moves that to a widget, and regains it when clicked or when the widget disappears. */
WorldInput ui_world(Ui *ui, const char *id, Rect rect);

typedef enum UiSound {
    UI_SOUND_NONE,
    UI_SOUND_HOVER,
    UI_SOUND_CLICK,
    UI_SOUND_BACK,
    UI_SOUND_REFUSE,
} UiSound;

/* Widgets call this themselves. Only the last sound of a frame is played. */
void ui_sound(Ui *ui, UiSound sound);
