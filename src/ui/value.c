/* The widgets that set a number. */
#include "ui/skin.h"
#include "ui/state.h"

enum { KNOB_SIDE = 20, TRACK_HEIGHT = 10, BIG_STEP = 10 };

static int step_of(Span span) {
    return max_int(span.step, 1);
}

static bool set_value(int *value, int64_t wanted, Span span) {
    int before = *value;
    *value = wanted < span.low ? span.low : (int)(wanted > span.high ? span.high : wanted);
    return *value != before;
}

static int64_t value_under_pointer(const Ui *ui, Rect track, Span span) {
    int64_t along = clamp_int(ui_pointer(ui).x - track.x, 0, track.width);
    int64_t exact = along * (span.high - span.low) / max_int(track.width, 1);
    return span.low + (exact + step_of(span) / 2) / step_of(span) * step_of(span);
}

bool ui_slider(Ui *ui, const char *id, Rect rect, int *value, Span span) {
    Touch touch = ui_touch(ui, id, rect, TOUCH_TAKES_SIDEWAYS);
    Rect track = rect_centred(rect, rect.width - KNOB_SIDE, TRACK_HEIGHT);
    int step = touch.focused ? take_step(ui, true) : 0;
    bool changed = false;
    if (touch.held) {
        changed = set_value(value, value_under_pointer(ui, track, span), span);
    } else if (step) {
        changed = set_value(value, (int64_t)*value + step * step_of(span), span);
        ui_sound(ui, UI_SOUND_HOVER);
    }
    int range = max_int(span.high - span.low, 1);
    int along = clamp_int(*value - span.low, 0, range);
    ui_bar(ui, track, (Bar){.value = along, .max = range, .colour = COLOUR_BLUE});
    int x = track.x + (int)((int64_t)track.width * along / range);
    Pixel face = touch.hovered ? 0xffffe9a0U : COLOUR_GOLD;
    Skin knob = {{
        {.radius = KNOB_SIDE, .upper = COLOUR_EDGE},
        {.inset = 2, .radius = KNOB_SIDE, .upper = face, .lower = 0xffd8902aU},
    }};
    skin_draw(ui, rect_centred((Rect){x, rect.y, 0, rect.height}, KNOB_SIDE, KNOB_SIDE), &knob);
    return changed;
}

bool ui_stepper(Ui *ui, const char *id, Rect rect, int *value, Span span) {
    int side = min_int(rect.height, rect.width / 3);
    Rect less = cut_left(&rect, side, 2);
    Rect more = cut_right(&rect, side, 2);
    int steps = 0;
    steps -= ui_button(ui, ui_format(ui, "%s.less", id), less,
                       (Button){.icon = "minus", .disabled = *value <= span.low});
    steps += ui_button(ui, ui_format(ui, "%s.more", id), more,
                       (Button){.icon = "plus", .disabled = *value >= span.high});
    steps *= ui_key_held(ui, WITH_SHIFT) ? BIG_STEP : 1;
    bool changed = steps && set_value(value, *value + (int64_t)steps * step_of(span), span);
    ui_well(ui, rect);
    ui_label(ui, rect, ui_format(ui, "%d", *value), style_centred(STYLE_LABEL));
    return changed;
}
