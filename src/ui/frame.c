/* The frame: its scale, its time, and the memory that lasts as long as it does. */
#include "ui/state.h"

#include <assert.h>
#include <math.h>

#include "base/hash.h"
#include "content/user/translate.h"

enum { SENTENCE_MAX = 4096, AMBIENT_STEPS_A_SECOND = 8 };

static const double ELAPSED_MAX = 0.1;

Ui *ui_create(UiHost host) {
    Ui *ui = memory_alloc(1, sizeof *ui);
    ui->host = host;
    ui->canvas = window_canvas(host.window);
    ui->scale = 1;
    ui->screen = (Rect){0, 0, UI_WIDTH_MIN, UI_HEIGHT_MIN};
    ui->frame_number = 1;
    return ui;
}

static void frame_clear(UiFrame *frame) {
    arena_free(&frame->arena);
    frame->widgets.count = 0;
    frame->texts.count = 0;
    frame->top_modal = 0;
    frame->modal_count = 0;
    frame->default_focus = 0;
}

static void frame_free(UiFrame *frame) {
    arena_free(&frame->arena);
    free(frame->widgets.items);
    free(frame->texts.items);
}

void ui_destroy(Ui *ui) {
    if (ui) {
        frame_free(&ui->frame);
        frame_free(&ui->last);
        free(ui);
    }
}

/* At the largest setting, the smallest layout fills the window. At 100%, a large window shows more
 * instead. A unit is under a pixel only in a small window, or at a setting below 100%. */
static double choose_scale(Rect window, int percent) {
    double fit = fmin((double)window.width / UI_WIDTH_MIN, (double)window.height / UI_HEIGHT_MIN);
    double usual = fmax(fmin(fit, 1), fit * 100 / INTERFACE_SCALE_MAX);
    return fmax(fmin(fit, usual * percent / 100), 0.1);
}

void ui_begin(Ui *ui, double now, Input input) {
    canvas_begin(ui->canvas);
    Rect window = canvas_bounds(ui->canvas);
    ui->scale = choose_scale(window, ui->host.settings->interface_scale);
    ui->screen = (Rect){0, 0, max_int(UI_WIDTH_MIN, (int)lround(window.width / ui->scale)),
                        max_int(UI_HEIGHT_MIN, (int)lround(window.height / ui->scale))};
    ui->elapsed = ui->frame_number == 1 ? 0 : fmin(fmax(now - ui->now, 0), ELAPSED_MAX);
    ui->now = now;
    ui->frame_number++;
    ui->input = input;
    ui->requests = (UiRequests){.again = input.kind != INPUT_NONE, .wake_at = INFINITY};
    keys_begin(ui);
    pointer_begin(ui);
    focus_begin(ui);
    field_begin(ui);
    drag_begin(ui);
}

void ui_end(Ui *ui) {
    assert(ui->modal_depth == 0 && ui->scroll_depth == 0);
    picker_end(ui);
    notices_end(ui);
    canvas_end(ui->canvas);
    UiFrame before = ui->last;
    ui->last = ui->frame;
    ui->frame = before;
    frame_clear(&ui->frame);
    field_end(ui);
    drag_end(ui);
    focus_end(ui, before.modal_count);
    pointer_end(ui);
}

UiRequests ui_requests(const Ui *ui) {
    return ui->requests;
}

void ui_change_screen(Ui *ui, WidgetId focus) {
    frame_clear(&ui->last);
    ui->focus = (Focus){.id = focus, .shown = ui->focus.shown};
    ui->editing = (Editing){0};
    ui->picker = (OpenPicker){0};
    ui->drag = (Drag){0};
    ui->pointer.holding = 0;
    ui->requests.again = true;
}

const char *ui_translate(Ui *ui, const char *english, const Arg *args) {
    if (!args) {
        return arena_copy_text(&ui->frame.arena, catalogue_translate(ui->host.catalogue, english));
    }
    char sentence[SENTENCE_MAX];
    translate_template(ui->host.catalogue, english, args, sentence, sizeof sentence);
    return arena_copy_text(&ui->frame.arena, sentence);
}

const char *tr_error(Ui *ui, const Error *error) {
    char translated[TRANSLATED_ERROR_SIZE];
    translate_error(ui->host.catalogue, error, translated, sizeof translated);
    return arena_copy_text(&ui->frame.arena, translated);
}

const char *ui_format(Ui *ui, const char *format, ...) {
    char text[SENTENCE_MAX];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return arena_copy_text(&ui->frame.arena, text);
}

void *ui_scratch(Ui *ui, size_t count, size_t size) {
    return arena_alloc(&ui->frame.arena, count, size);
}

Rect ui_screen(const Ui *ui) {
    return ui->screen;
}

double ui_scale(const Ui *ui) {
    return ui->scale;
}

int ui_px(const Ui *ui, int units) {
    return (int)floor(units * ui->scale + 0.5);
}

/* Rounds the edges rather than the size, so that rectangles that touch still touch. */
static Rect rect_times(Rect rect, double factor) {
    int x = (int)floor(rect.x * factor + 0.5);
    int y = (int)floor(rect.y * factor + 0.5);
    return (Rect){x, y, (int)floor(rect_right(rect) * factor + 0.5) - x,
                  (int)floor(rect_bottom(rect) * factor + 0.5) - y};
}

Rect ui_to_pixels(const Ui *ui, Rect units) {
    return rect_equal(units, ui->screen) ? canvas_bounds(ui->canvas) : rect_times(units, ui->scale);
}

Rect ui_to_units(const Ui *ui, Rect pixels) {
    return rect_times(pixels, 1 / ui->scale);
}

Canvas *ui_canvas(Ui *ui) {
    return ui->canvas;
}

Fonts *ui_fonts(Ui *ui) {
    return ui->host.fonts;
}

const Settings *ui_settings(const Ui *ui) {
    return ui->host.settings;
}

const Catalogue *ui_catalogue(const Ui *ui) {
    return ui->host.catalogue;
}

double ui_time(const Ui *ui) {
    return ui->now;
}

double ui_elapsed(const Ui *ui) {
    return ui->elapsed;
}

void ui_animate(Ui *ui) {
    ui->requests.animating = true;
}

void ui_wake_in(Ui *ui, double seconds) {
    ui->requests.wake_at = fmin(ui->requests.wake_at, ui->now + seconds);
}

double ui_progress(Ui *ui, double began, double seconds) {
    const Settings *settings = ui->host.settings;
    double played = (ui->now - began) * settings->animation_speed / 100;
    if (settings->reduced_motion || played >= seconds) {
        return 1;
    }
    ui_animate(ui);
    return played / seconds;
}

double ui_ambient_time(Ui *ui) {
    if (ui->host.settings->reduced_motion) {
        return 0;
    }
    double steps = floor(ui->now * AMBIENT_STEPS_A_SECOND);
    ui_wake_in(ui, (steps + 1) / AMBIENT_STEPS_A_SECOND - ui->now);
    return steps / AMBIENT_STEPS_A_SECOND;
}

void ui_sound(Ui *ui, UiSound sound) {
    ui->requests.sound = sound;
}

WidgetId widget_id(const char *name) {
    return hash_text(0, name);
}
