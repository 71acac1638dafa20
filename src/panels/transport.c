#include "panels/transport.h"

typedef enum Control {
    CONTROL_REWIND,
    CONTROL_BACK,
    CONTROL_PLAY,
    CONTROL_STEP,
    CONTROL_FAST,
    CONTROL_COUNT
} Control;

/* Returns the one that was pressed, or NONE. */
static int run_buttons(const Transport *transport, Ui *ui, Rect row) {
    static const char *const ids[CONTROL_COUNT] = {"replay.rewind", "replay.back", "replay.play",
                                                   "replay.step", "replay.fast"};
    Button buttons[CONTROL_COUNT] = {
        {.icon = "rewind", .tooltip = tr(ui, "Back to the start"), .key = KEY_HOME},
        {.icon = "arrow-left", .tooltip = tr(ui, "One step back"), .key = ','},
        {.icon = transport->playing ? "pause" : "play",
         .tooltip = transport->playing ? tr(ui, "Pause") : tr(ui, "Play"),
         .gold = true,
         .shortcut = SHORTCUT_SKIP},
        {.icon = "arrow-right", .tooltip = tr(ui, "One step on"), .key = '.'},
        {.icon = "fast", .tooltip = tr(ui, "Speed up"), .selected = transport->fast},
    };
    int pressed = NONE;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        if (ui_button(ui, ids[i], rect_column(row, i, CONTROL_COUNT, UI_GAP / 2), buttons[i])) {
            pressed = i;
        }
    }
    return pressed;
}

static TransportRequest seek(Transport *transport, int step) {
    transport->step = max_int(step, 0);
    return TRANSPORT_SEEK;
}

TransportRequest transport_run(Transport *transport, Ui *ui, Rect room, bool at_rest) {
    ui_label(ui, cut_top(&room, 22, 0),
             tr(ui, "Step {step} of {count}",
                ARGS(INT_ARG("step", transport->step), INT_ARG("count", transport->count))),
             style_centred(STYLE_LABEL));
    Rect track = cut_top(&room, 30, UI_GAP);
    bool slid = transport->count > 0 && ui_slider(ui, "replay.position", track, &transport->step,
                                                  (Span){0, transport->count, 1});
    int pressed = run_buttons(transport, ui, room);
    switch (pressed) {
    case CONTROL_REWIND:
    case CONTROL_BACK:
        transport->playing = false;
        return seek(transport, pressed == CONTROL_BACK ? transport->step - 1 : 0);
    case CONTROL_PLAY:
        transport->playing = !transport->playing;
        return transport->playing && at_rest && transport->step == transport->count
                   ? seek(transport, 0)
                   : TRANSPORT_NOTHING;
    case CONTROL_STEP:
        transport->playing = false;
        return TRANSPORT_STEP;
    default:
        transport->fast ^= pressed == CONTROL_FAST;
        return slid ? TRANSPORT_SEEK : TRANSPORT_NOTHING;
    }
}
