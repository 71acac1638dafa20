#include "screens/puzzle/range_scene.h"

#include <math.h>

/* These must match art/puzzle/range.svg. Each Y is measured down from the top of the field. */
enum {
    CELL_WIDTH = 24,
    FIELD_MARGIN = 80,
    WALL_Y = 56,
    GATE_FOOT_Y = 170,
    GATE_STRIKE_Y = 124, /* where the tip of a bolt is when it is judged */
    LOADED_TIP_Y = 398,
    BALLISTA_Y = 402,

    POST_HEIGHT = 104,
    BOLT_WIDTH = 2 * CELL_WIDTH,
    BOLT_HEIGHT = 104,
    BALLISTA_WIDTH = 160,
    BALLISTA_HEIGHT = 128,

    RECOIL_TICKS = 10,
    FLASH_TICKS = 14,
    BOUNCE_TICKS = 22,
    CALL_TICKS = 36,
};

#define COLOUR_SHADOW 0x401c3040U
#define COLOUR_LANE 0x30fff4dcU
#define COLOUR_OPENING 0x70ffe27aU

typedef struct Scene {
    Ui *ui;
    Art *art;
    Rect field;
    const Ballista *ballista;
    double clock;
    const Figure *target;
    bool calm; /* reduced motion: only what the aim depends on moves */
} Scene;

int range_scene_aim(Rect field, int x) {
    return (x - field.x - FIELD_MARGIN) * CELL_STEPS / CELL_WIDTH - BOLT_STEPS / 2;
}

static Rect place(const Scene *scene, double steps, int y, int width, int height) {
    int x = FIELD_MARGIN + (int)lround(steps * CELL_WIDTH / CELL_STEPS);
    return (Rect){scene->field.x + x, scene->field.y + y, width, height};
}

static void draw_ground(const Scene *scene) {
    static const struct {
        const char *name;
        Rect rect;
    } props[] = {
        {"pine", {-22, 170, 92, 110}},  {"tree", {1046, 184, 100, 100}},
        {"tree2", {-8, 240, 92, 100}},  {"pine", {1056, 244, 92, 110}},
        {"tree", {-36, 304, 100, 100}}, {"tree-autumn", {1042, 322, 88, 92}},
        {"bush", {22, 378, 54, 54}},    {"rock", {1040, 392, 44, 44}},
    };
    ui_picture(scene->ui, scene->field, PUZZLE_ART("range"));
    for (int i = 0; i < COUNT_OF(props); i++) {
        ui_picture(scene->ui, rect_moved(props[i].rect, scene->field.x, scene->field.y),
                   ui_format(scene->ui, "art/props/%s.svg", props[i].name));
    }
}

/* Interpolated between two ticks, so that it moves smoothly at any frame rate. */
static Rect gate_opening(const Scene *scene) {
    const Ballista *ballista = scene->ballista;
    int from = ballista_gate_at(ballista, ballista->tick);
    int to = ballista_gate_at(ballista, ballista->tick + 1);
    return place(scene, from + (to - from) * (scene->clock - ballista->tick),
                 GATE_FOOT_Y - POST_HEIGHT, ballista->setup.gate_width * CELL_WIDTH, POST_HEIGHT);
}

static void draw_target(const Scene *scene, Rect opening) {
    const Ballista *ballista = scene->ballista;
    if (!scene->target) {
        ui_picture(scene->ui, rect_moved(rect_centred(opening, 52, 65), 0, 14),
                   PUZZLE_ART("target"));
        return;
    }
    int last = ballista->volley.count - 1;
    bool hit =
        last >= 0 && ballista->results[last] == BOLT_SCORED &&
        scene->clock - ballista->volley.shots[last].tick < BOLT_FLIGHT_TICKS + CALL_TICKS - 1;
    Figure figure = *scene->target;
    figure.attitude = hit ? ATTITUDE_HURT : ATTITUDE_STANDING;
    figure_draw(scene->ui, scene->art, rect_moved(rect_centred(opening, 72, 72), 0, 10), figure);
}

static void draw_gate(const Scene *scene) {
    Ui *ui = scene->ui;
    Rect opening = gate_opening(scene);
    Rect whole = rect_inset(opening, -CELL_WIDTH, 0);
    ui_rounded(ui, (Rect){whole.x + 4, rect_bottom(whole) - 8, whole.width, 16}, 8, COLOUR_SHADOW);
    ui_fill(ui, (Rect){opening.x, opening.y + 20, opening.width, POST_HEIGHT - 24}, COLOUR_OPENING);
    draw_target(scene, opening);
    Rect sill = {opening.x - 2, rect_bottom(opening) - 12, opening.width + 4, 11};
    ui_fill(ui, sill, COLOUR_INK);
    ui_fill(ui, rect_inset(sill, 0, 2), COLOUR_BRASS);
    for (int x = opening.x; x < rect_right(opening); x += CELL_WIDTH) {
        ui_picture(ui, (Rect){x, opening.y + 17, CELL_WIDTH, CELL_WIDTH}, PUZZLE_ART("pennant"));
    }
    ui_picture(ui, cut_left(&whole, CELL_WIDTH, 0), PUZZLE_ART("post"));
    ui_picture(ui, cut_right(&whole, CELL_WIDTH, 0), PUZZLE_ART("post"));
}

/* The strip that a bolt fired now would fly along. */
static void draw_lane(const Scene *scene) {
    Rect lane = place(scene, scene->ballista->x, GATE_FOOT_Y, BOLT_WIDTH, BALLISTA_Y - GATE_FOOT_Y);
    ui_fill(scene->ui, lane, COLOUR_LANE);
    for (int y = lane.y; y < rect_bottom(lane); y += 20) {
        ui_fill(scene->ui, (Rect){lane.x, y, 2, 12}, COLOUR_TEXT);
        ui_fill(scene->ui, (Rect){rect_right(lane) - 2, y, 2, 12}, COLOUR_TEXT);
    }
}

static void draw_ballista(const Scene *scene) {
    const Ballista *ballista = scene->ballista;
    double since = scene->clock - ballista->phase_began;
    bool loading = ballista->phase == BALLISTA_RELOADING && since > BALLISTA_RELOAD_TICKS / 2.0;
    bool drawn = loading || ballista->phase == BALLISTA_LOADED;
    Rect bolt = place(scene, ballista->x, LOADED_TIP_Y, BOLT_WIDTH, BOLT_HEIGHT);
    Rect body = place(scene, ballista->x, BALLISTA_Y, BALLISTA_WIDTH, BALLISTA_HEIGHT);
    body.x -= (BALLISTA_WIDTH - BOLT_WIDTH) / 2;
    if (ballista->phase == BALLISTA_FLYING && !scene->calm) {
        body.y += (int)fmax(RECOIL_TICKS - since, 0);
    }
    ui_picture(scene->ui, body,
               drawn ? PUZZLE_ART("ballista-drawn") : PUZZLE_ART("ballista-slack"));
    if (drawn) {
        bolt.y += loading ? (int)(8 * (BALLISTA_RELOAD_TICKS - since)) : 0;
        ui_picture(scene->ui, bolt, PUZZLE_ART("bolt"));
    }
}

static int tip_y(double ticks_flown) {
    return LOADED_TIP_Y - (int)((LOADED_TIP_Y - GATE_STRIKE_Y) * ticks_flown / BOLT_FLIGHT_TICKS);
}

/* A lost bolt stays in the wall, and a broken one on the grass. */
static void draw_spent_bolt(const Scene *scene, Shot shot, BoltResult result) {
    double flown = scene->clock - shot.tick;
    if (result == BOLT_LOST) {
        int y = max_int(tip_y(flown), WALL_Y);
        ui_picture(scene->ui, place(scene, shot.x, y, BOLT_WIDTH, BOLT_HEIGHT),
                   y == WALL_Y ? PUZZLE_ART("bolt-stuck") : PUZZLE_ART("bolt"));
    } else if (result == BOLT_CLANGED) {
        double left = 1 - fmin((flown - BOLT_FLIGHT_TICKS) / BOUNCE_TICKS, 1);
        int y = GATE_FOOT_Y + 20 - (int)(70 * left * left);
        ui_picture(scene->ui, rect_moved(place(scene, shot.x, y, 104, 72), -28, 0),
                   PUZZLE_ART("bolt-broken"));
    }
}

static void draw_flying_bolt(const Scene *scene, Shot shot) {
    Rect bolt = place(scene, shot.x, tip_y(scene->clock - shot.tick), BOLT_WIDTH, BOLT_HEIGHT);
    for (int i = 0; i < 3; i++) {
        Rect streak = {bolt.x + 8 + 15 * i, rect_bottom(bolt) + 4, 2, i == 1 ? 56 : 32};
        ui_fill(scene->ui, streak, pixel_with_alpha(COLOUR_TEXT, 170));
    }
    ui_picture(scene->ui, bolt, PUZZLE_ART("bolt"));
}

static void draw_landing(const Scene *scene, Shot shot, BoltResult result) {
    static const struct {
        const char *call;
        Pixel colour;
        const char *flash;
    } landings[] = {
        [BOLT_SCORED] = {N_("Hit!"), COLOUR_GOLD, PUZZLE_ART("burst")},
        [BOLT_CLANGED] = {N_("Clang!"), COLOUR_TEXT, PUZZLE_ART("sparks")},
        [BOLT_LOST] = {N_("Wide!"), COLOUR_RED_LIGHT, NULL},
    };
    double since = scene->clock - shot.tick - BOLT_FLIGHT_TICKS;
    Rect spot = place(scene, shot.x, GATE_STRIKE_Y, BOLT_WIDTH, 0);
    if (since < FLASH_TICKS && landings[result].flash) {
        int size = scene->calm ? 96 : 64 + 16 * (int)(4 * sin(M_PI * since / FLASH_TICKS));
        ui_picture(scene->ui, rect_centred(spot, size, size), landings[result].flash);
    }
    if (since < CALL_TICKS - 1) {
        Rect call =
            rect_centred(rect_moved(spot, 0, scene->calm ? -80 : -56 - (int)since), 200, 48);
        ui_label(scene->ui, call, tr(scene->ui, landings[result].call),
                 style_outlined(STYLE(FACE_NAME, 34, landings[result].colour, ALIGN_CENTRE)));
    }
}

void range_scene_draw(App *app, Rect field, const Ballista *ballista, double clock,
                      const Figure *target) {
    Ui *ui = app->ui;
    Scene scene = {ui, app->art, field, ballista, clock, target, ui_settings(ui)->reduced_motion};
    ui_push_clip(ui, field);
    draw_ground(&scene);
    for (int i = 0; i < ballista->volley.count; i++) {
        draw_spent_bolt(&scene, ballista->volley.shots[i], ballista->results[i]);
    }
    if (ballista->phase == BALLISTA_LOADED) {
        draw_lane(&scene);
    }
    draw_gate(&scene);
    draw_ballista(&scene);
    if (ballista->volley.count > 0) {
        int last = ballista->volley.count - 1;
        if (ballista->results[last] == BOLT_PENDING) {
            draw_flying_bolt(&scene, ballista->volley.shots[last]);
        } else {
            draw_landing(&scene, ballista->volley.shots[last], ballista->results[last]);
        }
    }
    ui_pop_clip(ui);
    ui_rounded_outline(ui, rect_inset(field, -2, -2), 4, 3, COLOUR_EDGE);
}
