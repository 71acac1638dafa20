#include "screens/puzzle/range.h"

#include "platform/audio/audio.h"
#include "screens/puzzle/range_scene.h"

enum {
    STEER_SPEED_FIRST = 10, /* in steps per tick; it starts slow, so that a tap is precise */
    STEER_SPEED_GAIN = 2,
    STEER_SPEED_MOST = 44,
    SETTLE_TICKS = 36, /* the pause after the last bolt lands */
    PIP_SIZE = 44,
};

/* Rounding can leave a sum of frame times just short of a whole tick. */
static const double TICK_TOLERANCE = 1e-4;

Range range_make(BallistaSetup setup, uint64_t seed) {
    Ballista ballista = ballista_start(setup, seed);
    return (Range){.ballista = ballista, .input = {.aim = ballista.x}};
}

bool range_is_finished(const Range *range) {
    const Ballista *ballista = &range->ballista;
    return ballista->phase == BALLISTA_SPENT &&
           ballista->tick >= ballista->phase_began + SETTLE_TICKS;
}

static BallistaInput take_input(Range *range) {
    if (range->script.count > 0) {
        return volley_input(&range->script, &range->ballista);
    }
    range->steered_ticks = range->steering ? range->steered_ticks + 1 : 0;
    if (range->steering) {
        int speed = STEER_SPEED_FIRST + STEER_SPEED_GAIN * range->steered_ticks;
        range->input.aim = range->ballista.x + range->steering * min_int(speed, STEER_SPEED_MOST);
    }
    BallistaInput input = range->input;
    range->input.fire = false;
    return input;
}

static void run_tick(Range *range, Audio *audio) {
    static const Sound landings[] = {[BOLT_SCORED] = SOUND_BALLISTA_SCORE,
                                     [BOLT_CLANGED] = SOUND_BALLISTA_CLANG,
                                     [BOLT_LOST] = SOUND_MISS};
    Ballista *ballista = &range->ballista;
    BallistaPhase before = ballista->phase;
    BoltResult result = ballista_tick(ballista, take_input(range));
    if (result != BOLT_PENDING) {
        audio_play(audio, landings[result]);
    } else if (ballista->phase != before) {
        audio_play(audio,
                   ballista->phase == BALLISTA_FLYING ? SOUND_BALLISTA_FIRE : SOUND_BALLISTA_LOAD);
    }
}

static void run_due_ticks(Range *range, App *app) {
    range->clock += ui_elapsed(app->ui) * BALLISTA_TICKS_PER_SECOND;
    while (range->ballista.tick + 1 <= range->clock + TICK_TOLERANCE) {
        run_tick(range, app->audio);
    }
}

static void skip_to_end(Range *range) {
    while (!range_is_finished(range)) {
        run_tick(range, NULL);
    }
    range->clock = range->ballista.tick;
}

static void read_input(Range *range, Ui *ui, Rect field) {
    WorldInput world = ui_world(ui, "ballista.field", field);
    if (world.moved || world.pressed == MOUSE_LEFT) {
        range->input.aim = range_scene_aim(field, ui_pointer(ui).x);
    }
    bool left = ui_key_held(ui, KEY_LEFT) || ui_key_held(ui, PAD_LEFT) || ui_key_held(ui, 'a');
    bool right = ui_key_held(ui, KEY_RIGHT) || ui_key_held(ui, PAD_RIGHT) || ui_key_held(ui, 'd');
    range->steering = right - left;
    if (world.pressed == MOUSE_LEFT || world.confirmed || ui_key(ui, KEY_SPACE)) {
        range->input.fire = true;
        if (range->script.count > 0) {
            skip_to_end(range);
        }
    }
}

static void draw_pip(Ui *ui, Rect rect, const Ballista *ballista, int bolt) {
    BoltResult result = ballista->results[bolt];
    ui_rounded(ui, rect, PIP_SIZE / 2, result == BOLT_SCORED ? 0xff2f7d48 : COLOUR_EDGE);
    ui_rounded_outline(ui, rect, PIP_SIZE / 2, 2,
                       result == BOLT_SCORED ? COLOUR_GOLD : COLOUR_BRASS);
    if (result != BOLT_PENDING) {
        ui_icon(ui, rect_inset(rect, 8, 8), result == BOLT_SCORED ? "check" : "close");
    } else if (bolt >= ballista->volley.count) {
        ui_picture(ui, rect_inset(rect, 5, 5), PUZZLE_ART("bolt"));
    }
}

static void draw_tally(const Range *range, Ui *ui, Rect strip) {
    const Ballista *ballista = &range->ballista;
    for (int i = 0; i < VOLLEY_BOLTS; i++) {
        draw_pip(ui, rect_centred(cut_left(&strip, PIP_SIZE, UI_GAP), PIP_SIZE, PIP_SIZE), ballista,
                 i);
    }
    ui_label(ui, rect_inset(cut_left(&strip, 150, UI_GAP), UI_GAP, 0),
             tr(ui, "Hits: {count}", ARGS(INT_ARG("count", ballista->score))),
             style_sized(STYLE_HEADING, 24));
    bool scripted = range->script.count > 0;
    ui_label(ui, rect_row(rect_inset(strip, 0, 4), 0, 2, 0),
             scripted ? tr(ui, "Auto-aim is shooting for you.")
                      : tr(ui, "Shoot between the posts. The bolt takes a moment, so aim ahead."),
             style_sized(STYLE_PROSE, 15));
    ui_label(ui, rect_row(rect_inset(strip, 0, 4), 1, 2, 0),
             scripted
                 ? tr(ui, "Skip with a click, Space or Pad A.")
                 : tr(ui, "Slide with the mouse or left and right. Fire with a click, Space or "
                          "Pad A."),
             STYLE_NOTE);
}

Rect range_frame(Range *range, App *app, Rect area) {
    Ui *ui = app->ui;
    Rect field = cut_top(&area, RANGE_SCENE_HEIGHT, 10);
    if (!range->paused && !range_is_finished(range)) {
        run_due_ticks(range, app);
        read_input(range, ui, field);
        ui_animate(ui);
    }
    range_scene_draw(app, field, &range->ballista, range->clock, range->target);
    Rect button = rect_inset(cut_right(&area, 160, UI_PADDING), 0, 6);
    draw_tally(range, ui, area);
    return button;
}

bool range_outcome(Ui *ui, Rect area, const PuzzleResult *outcome) {
    return puzzle_frame_result(ui, rect_centred(area, 460, OUTCOME_HEIGHT), outcome);
}
