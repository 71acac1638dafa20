#include "platform/host.h"

#include "base/clock.h"
#include "base/file.h"
#include "platform/host_sdl.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, FRAME_MS_MIN = 8 };

bool host_is_page(void) {
    return false;
}

void host_run(Window *window, const HostLoop *loop) {
    for (double next_at = 0; loop->turn(loop->context, &next_at);) {
        window_wait(window, next_at - clock_seconds());
    }
}

/* A program that Windows starts from an icon has no standard error. */
void host_show_failure(const char *text) {
    if (text_equal(SDL_GetPlatform(), "Windows") && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Tercet", text, NULL);
    }
}

void host_ask_for_upload(const char *endings) {
    (void)endings;
}

void host_download(const char *path) {
    (void)path;
}

bool host_has_gpu(void) {
    return !text_equal(SDL_GetCurrentVideoDriver(), "x11") || folder_exists("/dev/dri");
}

static SDL_Rect usable_desktop(int display) {
    SDL_Rect desktop = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};
    SDL_GetDisplayUsableBounds(display, &desktop);
    return desktop;
}

static Point starting_size(SDL_Rect desktop, Point last) {
    if (last.x >= WINDOW_WIDTH_MIN && last.y >= WINDOW_HEIGHT_MIN && last.x <= desktop.w &&
        last.y <= desktop.h) {
        return last;
    }
    int halves =
        max_int(2, min_int(desktop.w * 7 / 4 / DEFAULT_WIDTH, desktop.h * 7 / 4 / DEFAULT_HEIGHT));
    return (Point){max_int(WINDOW_WIDTH_MIN, min_int(DEFAULT_WIDTH * halves / 2, desktop.w)),
                   max_int(WINDOW_HEIGHT_MIN, min_int(DEFAULT_HEIGHT * halves / 2, desktop.h))};
}

Point host_window_size(Point last_size) {
    return starting_size(usable_desktop(0), last_size);
}

Uint32 host_window_flags(void) {
    return SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
}

void host_fit_window(SDL_Window *handle, Point last_size, Point *size) {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_PumpEvents(); /* X11 reports the borders in an event */
    SDL_GetWindowBordersSize(handle, &top, &left, &bottom, &right);
    if (top == 0 || SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN) {
        return;
    }
    SDL_Rect room = usable_desktop(SDL_GetWindowDisplayIndex(handle));
    room = (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
    *size = starting_size(room, last_size);
    SDL_SetWindowSize(handle, size->x, size->y);
    SDL_SetWindowPosition(handle, room.x + max_int(room.w - size->x, 0) / 2,
                          room.y + max_int(room.h - size->y, 0) / 2);
}

void host_set_full_screen(SDL_Window *handle, bool full_screen) {
    SDL_SetWindowFullscreen(handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

/* A fast mouse would ask for a thousand frames a second, and vsync does not always pace them. */
void host_pace_frame(Uint64 last_shown_at) {
    Uint64 since = SDL_GetTicks64() - last_shown_at;
    if (since < FRAME_MS_MIN) {
        SDL_Delay((Uint32)(FRAME_MS_MIN - since));
    }
}

void host_set_typing(bool typing) {
    (typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

void host_place_caret(SDL_Rect caret) {
    SDL_SetTextInputRect(&caret);
}

void host_copy(const char *text) {
    SDL_SetClipboardText(text);
}
