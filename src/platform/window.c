#include "platform/window.h"

#include <locale.h>
#include <math.h>

#include "base/text.h"
#include "platform/canvas_sdl.h"
#include "platform/fingers.h"
#include "platform/gamepad.h"
#include "platform/host.h"
#include "platform/host_sdl.h"
#include "platform/ime.h"
#include "platform/input_sdl.h"

enum { POLL_MS = 10, WAIT_MS_MAX = 60000 };

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Gamepad pad;
    Fingers fingers;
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
    return !window->headless && host_has_gpu();
}

static bool start_video(Window *window, Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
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
    if (!gpu && (window->headless || driver_is("x11") || driver_is("windows") || host_is_page())) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    Point size = options.width ? (Point){options.width, options.height}
                               : host_window_size(options.last_size);
    window->first_size = size;
    bool fills_screen = options.full_screen && !window->headless && !host_is_page();
    Uint32 flags = host_window_flags() | (fills_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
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
    if (!host_is_page()) {
        SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    }
    if (!options.width && !window->headless) {
        host_fit_window(window->handle, options.last_size, &window->first_size);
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
    if (!window->headless) {
        host_pace_frame(window->presented_at);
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

static Point window_size(const Window *window) {
    Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return size;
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

static bool is_same_motion(const SDL_Event *event, const SDL_Event *next) {
    return event->type == next->type &&
           (event->type == SDL_MOUSEMOTION ||
            (event->type == SDL_FINGERMOTION && event->tfinger.fingerId == next->tfinger.fingerId));
}

/* Of consecutive moves of the pointer or of one finger, it gives only the last. */
static bool next_event(Window *window, SDL_Event *out) {
    if (window->events_read == window->events.count) {
        SDL_PumpEvents();
        take_sdl_events(window);
    }
    const SDL_Event *events = window->events.items;
    while (window->events_read < window->events.count) {
        *out = events[window->events_read++];
        if (window->events_read == window->events.count ||
            !is_same_motion(out, &events[window->events_read])) {
            return true;
        }
    }
    return false;
}

static Input read_event(Window *window, const SDL_Event *event) {
    Input input = input_from_sdl(event, window_size(window));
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

static void queue_input(Window *window, Input input) {
    Gesture gesture = fingers_read(&window->fingers, input, canvas_bounds(window->canvas).height);
    for (int i = 0; i < gesture.count; i++) {
        if (ime_add(&window->ime, gesture.inputs[i])) {
            /* Only this makes SDL reset the IME on every system. */
            host_set_typing(false);
            host_set_typing(true);
        }
    }
}

bool window_poll(Window *window, Input *out) {
    for (SDL_Event event; window->ime.ready.count == 0 && next_event(window, &event);) {
        queue_input(window, read_event(window, &event));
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

bool window_has_input(Window *window) {
    SDL_PumpEvents();
    return window->events_read < window->events.count || window->pad.repeating ||
           SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1);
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
        milliseconds -= POLL_MS;
    } while (milliseconds > 0 && !window_has_input(window));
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
        host_set_full_screen(window->handle, full_screen);
    }
}

void window_resize(Window *window, int width, int height) {
    SDL_SetWindowSize(window->handle, width, height);
}

Point window_chosen_size(const Window *window) {
    Point size = window_size(window);
    bool changed = size.x != window->first_size.x || size.y != window->first_size.y;
    return changed && !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) ? size
                                                                                    : (Point){0, 0};
}

void window_set_typing(Window *window, const Rect *caret) {
    if (caret && !window->typing) {
        host_set_typing(true);
    } else if (!caret && window->typing) {
        host_set_typing(false);
        ime_stop(&window->ime);
    }
    if (caret && !(window->typing && rect_equal(*caret, window->caret))) {
        double factor = 1 / pixel_density(window);
        Point at = point_times((Point){caret->x, caret->y}, factor);
        Point size = point_times((Point){caret->width, caret->height}, factor);
        host_place_caret((SDL_Rect){at.x, at.y, size.x, size.y});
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
    host_copy(text);
}

void window_inject(Window *window, Input input) {
    input.at = point_times(input.at, 1 / pixel_density(window));
    SDL_Event event =
        key_is_on_pad(input.key) ? gamepad_to_sdl(input) : input_to_sdl(input, window_size(window));
    take_sdl_events(window);
    ARRAY_PUSH(&window->events, event);
}

void window_inject_reset(Window *window) {
    ARRAY_PUSH(&window->events, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}
