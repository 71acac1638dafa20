/* The game's side of a page. bridge.js passes the page_ calls on to page/game.js. */
#include "platform/host.h"

#include <emscripten.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "platform/host_sdl.h"

typedef struct Session {
    Window *window;
    HostLoop loop;
    double next_at;
} Session;

/* How the page tells the game anything. Only "keep" has a use for the answer. */
typedef bool Listener(Session *session, const char *message, const char *text);

void page_start(Listener *listener, Session *session);
int page_width(void);
int page_height(void);
bool page_has_gpu(void);
void page_set_full_screen(bool full_screen);
void page_set_typing(bool typing);
void page_place_caret(int x, int y, int height);
void page_copy(const char *text);
void page_ask_for_upload(const char *endings);
void page_download(const char *path);
void page_show_failure(const char *text);

/* The browser's frames come at their own times, so one that is a little early will do. */
static const double EARLY_SECONDS = 0.008;

static const char *const news_names[] = {
    [NEWS_MORE_DATA] = "more data",
    [NEWS_LEFT_FULL_SCREEN] = "left full screen",
    [NEWS_STORAGE_REFUSED] = "storage refused",
    [NEWS_STORAGE_FULL] = "storage full",
    [NEWS_UPLOAD_FAILED] = "upload failed",
};

static void run_frame_if_due(Session *session) {
    if (window_has_input(session->window) || clock_seconds() + EARLY_SECONDS >= session->next_at) {
        session->loop.turn(session->loop.context, &session->next_at);
    }
}

/* Pasted text may be longer than one input holds. */
static void type_text(Window *window, const char *text) {
    while (*text) {
        Input input = {.kind = INPUT_TEXT};
        text_copy(input.text, sizeof input.text, text);
        window_inject(window, input);
        text += strlen(input.text);
    }
}

static void take_input(Window *window, const char *message, const char *text) {
    if (text_equal(message, "text")) {
        type_text(window, text);
    } else if (text_equal(message, "compose")) {
        Input input = {.kind = INPUT_COMPOSE};
        text_copy(input.text, sizeof input.text, text);
        window_inject(window, input);
    } else if (text_equal(message, "key")) {
        window_inject(window, (Input){.kind = INPUT_KEY_DOWN, .key = key_from_name(text)});
        window_inject(window, (Input){.kind = INPUT_KEY_UP, .key = key_from_name(text)});
    } else if (text_equal(message, "drop")) {
        window_inject(window, (Input){.kind = INPUT_DROP, .path = text});
    } else if (text_equal(message, "resize")) {
        window_resize(window, page_width(), page_height());
    }
}

static bool listen_to_page(Session *session, const char *message, const char *text) {
    const HostLoop *loop = &session->loop;
    int news = text_find(message, news_names, COUNT_OF(news_names));
    if (text_equal(message, "frame")) {
        run_frame_if_due(session);
    } else if (text_equal(message, "keep")) {
        return loop->keep(loop->context);
    } else if (news != NONE) {
        loop->hear(loop->context, news);
        session->next_at = 0;
    } else {
        take_input(session->window, message, text);
    }
    return true;
}

void host_run(Window *window, const HostLoop *loop) {
    Session session = {window, *loop, 0};
    loop->turn(loop->context, &session.next_at);
    page_start(listen_to_page, &session);
    /* This goes back to the browser by an exception, which leaves C's stack as it is. */
    emscripten_exit_with_live_runtime();
}

bool host_is_page(void) {
    return true;
}

void host_show_failure(const char *text) {
    page_show_failure(text);
}

void host_ask_for_upload(const char *endings) {
    page_ask_for_upload(endings);
}

void host_download(const char *path) {
    page_download(path);
}

bool host_has_gpu(void) {
    return page_has_gpu();
}

Point host_window_size(Point last_size) {
    (void)last_size;
    return (Point){page_width(), page_height()};
}

/* SDL would size the canvas by rounding CSS pixels, which blurs it at a ratio such as 1.25. The
 * page counts the screen's own pixels instead, and sends "resize". */
Uint32 host_window_flags(void) {
    return 0;
}

void host_fit_window(SDL_Window *handle, Point last_size, Point *size) {
    (void)handle, (void)last_size, (void)size;
}

void host_set_full_screen(SDL_Window *handle, bool full_screen) {
    (void)handle;
    page_set_full_screen(full_screen);
}

/* The browser paces them. */
void host_pace_frame(Uint64 last_shown_at) {
    (void)last_shown_at;
}

/* SDL knows nothing of a browser's input methods, so all text comes from the page. */
void host_set_typing(bool typing) {
    page_set_typing(typing);
}

void host_place_caret(SDL_Rect caret) {
    page_place_caret(caret.x, caret.y, caret.h);
}

void host_copy(const char *text) {
    page_copy(text);
}
