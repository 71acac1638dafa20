#include "platform/window.h"

#include <locale.h>
#include <math.h>

#include "base/file.h"
#include "platform/canvas_sdl.h"
#include "platform/gamepad.h"
#include "platform/ime.h"
#include "platform/input_sdl.h"

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    FRAME_MS_MIN = 8,
    POLL_MS = 10,
    WAIT_MS_MAX = 60000
};

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Gamepad pad;
    Point first_size;
    Uint64 presented_at;
    bool headless;
    bool pads_started;
    bool typing;
    Rect caret;
    Ime ime;
    bool focused;
    /* Taken from SDL or injected. SDL's own queue cannot be used for that: sdl2-compat does not
     * carry a pushed text or wheel event. */
    ARRAY(SDL_Event) events;
    int events_read;
    char *dropped; /* the text of the last drop, which SDL leaves to us to free */
};

static bool driver_is(const char *name) {
    return text_equal(SDL_GetCurrentVideoDriver(), name);
}

/* With no GPU, SDL would still pick OpenGL, which is ten times slower than its own software. */
static bool wants_gpu(const Window *window) {
    const char *asked = SDL_getenv("TERCET_RENDERER");
    if (asked) {
        return text_equal(asked, "gpu");
    }
    return !window->headless && (!driver_is("x11") || folder_exists("/dev/dri"));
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

/* The title bar's height is known only once the window exists. */
static void fit_to_desktop(Window *window, Point last) {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_PumpEvents(); /* X11 reports the borders in an event */
    SDL_GetWindowBordersSize(window->handle, &top, &left, &bottom, &right);
    if (top == 0 || SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) {
        return;
    }
    SDL_Rect room = usable_desktop(SDL_GetWindowDisplayIndex(window->handle));
    room = (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
    Point size = starting_size(room, last);
    window->first_size = size;
    SDL_SetWindowSize(window->handle, size.x, size.y);
    SDL_SetWindowPosition(window->handle, room.x + max_int(room.w - size.x, 0) / 2,
                          room.y + max_int(room.h - size.y, 0) / 2);
}

static bool start_video(Window *window, Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "there is no display to open a window on ({cause})",
                         TEXT_ARG("cause", SDL_GetError()));
    }
    window->headless = driver_is("offscreen") || driver_is("dummy");
    if (window->headless && !SDL_getenv("SDL_VIDEODRIVER")) {
        return error_set(error, "there is no display to open a window on; "
                                "tercet-cli works without one");
    }
    return true;
}

static bool create_window(Window *window, WindowOptions options, Error *error) {
    bool gpu = wants_gpu(window);
    if (!gpu && (window->headless || driver_is("x11"))) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    Point size = options.width ? (Point){options.width, options.height}
                               : starting_size(usable_desktop(0), options.last_size);
    window->first_size = size;
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (options.full_screen && !window->headless ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    if (window->handle && gpu) {
        window->renderer = SDL_CreateRenderer(window->handle, -1,
                                              SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (window->handle && !window->renderer) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    }
    return window->renderer ||
           error_set(error, "cannot open a window ({cause})", TEXT_ARG("cause", SDL_GetError()));
}

Window *window_open(WindowOptions options, Error *error) {
    Window *window = memory_alloc(1, sizeof *window);
    if (!start_video(window, error) || !create_window(window, options, error)) {
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    if (!options.width && !window->headless) {
        fit_to_desktop(window, options.last_size);
    }
    SDL_StopTextInput();
    window->focused = window->headless;
    window->canvas = canvas_create(window->handle, window->renderer);
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    if (window->canvas) {
        canvas_destroy(window->canvas);
    }
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_free(window->dropped);
    SDL_Quit();
    ime_free(&window->ime);
    free(window->events.items);
    free(window);
}

Canvas *window_canvas(Window *window) {
    return window->canvas;
}

void window_present(Window *window) {
    /* A fast mouse would ask for a thousand frames a second, and vsync does not always pace them.
     */
    Uint64 since = SDL_GetTicks64() - window->presented_at;
    if (since < FRAME_MS_MIN && !window->headless) {
        SDL_Delay((Uint32)(FRAME_MS_MIN - since));
    }
    window->presented_at = SDL_GetTicks64();
    canvas_present(window->canvas);
    /* Looking for gamepads can take a while, so it waits until the first frame is shown. */
    if (!window->pads_started && !window->headless) {
        window->pads_started = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void window_set_vsync(Window *window, bool vsync) {
    SDL_RenderSetVSync(window->renderer, vsync);
}

bool window_has_focus(const Window *window) {
    return window->focused;
}

bool window_is_visible(const Window *window) {
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

/* Pixels per window coordinate: more than 1 on a high-density display. */
static double pixel_density(const Window *window) {
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    return points > 0 && pixels > 0 ? (double)pixels / points : 1;
}

static Point point_times(Point point, double factor) {
    return (Point){(int)floor(point.x * factor), (int)floor(point.y * factor)};
}

static void take_sdl_events(Window *window) {
    if (window->events_read == window->events.count) {
        window->events_read = window->events.count = 0;
    }
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        ARRAY_PUSH(&window->events, event);
    }
}

/* Of consecutive moves of the pointer, it gives only the last. */
static bool next_event(Window *window, SDL_Event *out) {
    if (window->events_read == window->events.count) {
        SDL_PumpEvents();
        take_sdl_events(window);
    }
    const SDL_Event *events = window->events.items;
    while (window->events_read < window->events.count) {
        *out = events[window->events_read++];
        if (out->type != SDL_MOUSEMOTION || window->events_read == window->events.count ||
            events[window->events_read].type != SDL_MOUSEMOTION) {
            return true;
        }
    }
    return false;
}

static Input read_event(Window *window, const SDL_Event *event) {
    Input input = input_from_sdl(event);
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_lose_textures(window->canvas);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(window->dropped);
        window->dropped = event->drop.file;
    } else if (input.kind == INPUT_REDRAW) {
        canvas_invalidate(window->canvas);
    } else if (input.kind == INPUT_BLUR || input.kind == INPUT_FOCUS) {
        window->focused = input.kind == INPUT_FOCUS;
        window->pad = (Gamepad){0};
    } else if (input.kind == INPUT_NONE) {
        input = gamepad_read(&window->pad, event);
    }
    input.at = point_times(input.at, pixel_density(window));
    bool is_text = input.kind == INPUT_TEXT || input.kind == INPUT_COMPOSE;
    return is_text && !window->typing ? (Input){0} : input;
}

bool window_poll(Window *window, Input *out) {
    for (SDL_Event event; window->ime.ready.count == 0 && next_event(window, &event);) {
        if (ime_add(&window->ime, read_event(window, &event))) {
            /* Only this makes SDL reset the IME on every system. */
            SDL_StopTextInput();
            SDL_StartTextInput();
        }
    }
    if (window->ime.ready.count == 0) {
        ime_pause(&window->ime);
    }
    if (ime_take(&window->ime, out)) {
        return true;
    }
    /* The desktop counts only the mouse and the keyboard as activity. */
    if (gamepad_is_in_use(&window->pad)) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
    *out = window->headless ? (Input){0} : gamepad_repeat(&window->pad);
    return out->kind != INPUT_NONE;
}

void window_wait(Window *window, double seconds) {
    if (window->events_read < window->events.count) {
        return;
    }
    int milliseconds = (int)ceil(fmin(fmax(seconds, 0) * 1000, WAIT_MS_MAX));
    if (!window->headless && SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(NULL, milliseconds);
        return;
    }
    /* Here SDL's own wait would wake a thousand times a second. */
    do {
        SDL_Delay((Uint32)min_int(milliseconds, POLL_MS));
        SDL_PumpEvents();
        milliseconds -= POLL_MS;
    } while (milliseconds > 0 && !window->pad.repeating &&
             !SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1));
}

const char *window_title(const Window *window) {
    return SDL_GetWindowTitle(window->handle);
}

void window_set_title(Window *window, const char *title) {
    if (text_equal(title, window_title(window))) {
        return;
    }
    /* SDL gives X11 the title in the C library's locale, and in "C" all but ASCII is lost. */
    char *before = memory_copy_text(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetWindowTitle(window->handle, title);
    setlocale(LC_CTYPE, before);
    free(before);
}

void window_set_icon(Window *window, const Image *icon) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, icon->width * (int)sizeof(Pixel),
        SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (!window->headless) {
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void window_resize(Window *window, int width, int height) {
    SDL_SetWindowSize(window->handle, width, height);
}

Point window_chosen_size(const Window *window) {
    Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    bool changed = size.x != window->first_size.x || size.y != window->first_size.y;
    return changed && !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) ? size
                                                                                    : (Point){0, 0};
}

void window_set_typing(Window *window, const Rect *caret) {
    if (caret && !window->typing) {
        SDL_StartTextInput();
    } else if (!caret && window->typing) {
        SDL_StopTextInput();
        ime_stop(&window->ime);
    }
    if (caret && !(window->typing && rect_equal(*caret, window->caret))) {
        double factor = 1 / pixel_density(window);
        Point at = point_times((Point){caret->x, caret->y}, factor);
        Point size = point_times((Point){caret->width, caret->height}, factor);
        SDL_SetTextInputRect(&(SDL_Rect){at.x, at.y, size.x, size.y});
        window->caret = *caret;
    }
    window->typing = caret;
}

char *window_clipboard(void) {
    char *text = SDL_GetClipboardText();
    char *copy = memory_copy_text(text ? text : "");
    SDL_free(text);
    return copy;
}

void window_set_clipboard(const char *text) {
    SDL_SetClipboardText(text);
}

void window_inject(Window *window, Input input) {
    input.at = point_times(input.at, 1 / pixel_density(window));
    SDL_Event event = key_is_on_pad(input.key) ? gamepad_to_sdl(input) : input_to_sdl(input);
    take_sdl_events(window);
    ARRAY_PUSH(&window->events, event);
}

void window_inject_reset(Window *window) {
    ARRAY_PUSH(&window->events, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}
