#include "panels/transport.h"

enum { BUTTON_COUNT = 5 };

static bool control(Ui *ui, Rect row, int place, const char *id, Button button) {
    return ui_button(ui, id, rect_column(row, place, BUTTON_COUNT, UI_GAP / 2), button);
}

static TransportRequest run_buttons(Transport *transport, Ui *ui, Rect row, bool at_rest) {
    Button rewind = {.icon = "rewind", .tooltip = tr(ui, "Back to the start"), .key = KEY_HOME};
    Button back = {.icon = "arrow-left", .tooltip = tr(ui, "One step back"), .key = ','};
    Button play = {.icon = transport->playing ? "pause" : "play",
                   .tooltip = transport->playing ? tr(ui, "Pause") : tr(ui, "Play"),
                   .gold = true,
                   .shortcut = SHORTCUT_SKIP};
    Button step = {.icon = "arrow-right", .tooltip = tr(ui, "One step on"), .key = '.'};
    Button fast = {.icon = "fast", .tooltip = tr(ui, "Speed up"), .selected = transport->fast};
    bool rewinds = control(ui, row, 0, "replay.rewind", rewind);
    bool steps_back = control(ui, row, 1, "replay.back", back);
    bool toggles = control(ui, row, 2, "replay.play", play);
    bool steps_on = control(ui, row, 3, "replay.step", step);
    transport->fast ^= control(ui, row, 4, "replay.fast", fast);

    transport->playing = (transport->playing != toggles) && !rewinds && !steps_back && !steps_on;
    bool restarts = toggles && transport->playing && at_rest && transport->step == transport->count;
    if (rewinds || steps_back || restarts) {
        transport->step = steps_back ? max_int(transport->step - 1, 0) : 0;
        return TRANSPORT_SEEK;
    }
    return steps_on ? TRANSPORT_STEP : TRANSPORT_NOTHING;
}

TransportRequest transport_run(Transport *transport, Ui *ui, Rect room, bool at_rest) {
    ui_label(ui, cut_top(&room, 22, 0),
             tr(ui, "Step {step} of {count}",
                ARGS(INT_ARG("step", transport->step), INT_ARG("count", transport->count))),
             style_centred(STYLE_LABEL));
    Rect track = cut_top(&room, 30, UI_GAP);
    bool slid = transport->count > 0 && ui_slider(ui, "replay.position", track, &transport->step,
                                                  (Span){0, transport->count, 1});
    TransportRequest request = run_buttons(transport, ui, room, at_rest);
    return slid && request == TRANSPORT_NOTHING ? TRANSPORT_SEEK : request;
}
