/* The program's one window: its canvas, its input, and the clipboard. */
#pragma once

#include "base/error.h"
#include "platform/canvas.h"
#include "platform/input.h"

typedef struct Window Window;

enum { WINDOW_WIDTH_MIN = 1024, WINDOW_HEIGHT_MIN = 600 };

typedef struct WindowOptions {
    const char *title;
    int width; /* 0 for a size that suits the desktop */
    int height;
    bool full_screen;
    Point last_size; /* used when `width` is 0, if the desktop has room for it */
} WindowOptions;

/* Fails where there is no display, unless SDL_VIDEODRIVER asks for a driver that needs none. */
Window *window_open(WindowOptions options, Error *error);
void window_close(Window *window);

Canvas *window_canvas(Window *window);
/* Shows the last frame that the canvas ended. */
void window_present(Window *window);
/* With a GPU it is on from the start. A benchmark turns it off, to time its own work alone. */
void window_set_vsync(Window *window, bool vsync);
bool window_has_focus(const Window *window);
bool window_is_visible(const Window *window);

/* Takes the next input, if there is any. Consecutive moves of the pointer come as one. */
bool window_poll(Window *window, Input *out);
bool window_has_input(Window *window);
/* Sleeps until there is input, or for `seconds`. */
void window_wait(Window *window, double seconds);

const char *window_title(const Window *window);
/* Cheap enough to call every frame. */
void window_set_title(Window *window, const char *title);
void window_set_icon(Window *window, const Image *icon);
void window_set_full_screen(Window *window, bool full_screen);
void window_resize(Window *window, int width, int height);
/* The size to which the player has resized it; zeros if they have not, or in full screen. */
Point window_chosen_size(const Window *window);
/* Turns text input on, with the IME's list beside `caret`; null turns it off. */
void window_set_typing(Window *window, const Rect *caret);
/* Free the result. */
char *window_clipboard(void);
void window_set_clipboard(const char *text);

/* For tests and the page: these queue what a device would, ahead of all our own handling. */
void window_inject(Window *window, Input input);
void window_inject_reset(Window *window);
