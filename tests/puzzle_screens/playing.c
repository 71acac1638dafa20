#include "playing.h"

#include <math.h>

enum { CELL_WIDTH = 24, SHOT_SPACING_TICKS = 90 };

static void ground_frame(App *app, void *state) {
    (void)state;
    ui_backdrop(app->ui);
}

void ground_open(Driver *driver) {
    static const ScreenType type = {.name = "ground", .frame = ground_frame};
    driver_open(driver);
    app_push(&driver->app, &type, NULL);
    driver_step(driver);
}

void click_letters(Driver *driver, const char *letters) {
    for (; *letters; letters++) {
        char id[32];
        text_format(id, sizeof id, "lock.letter.%c", *letters);
        driver_click(driver, id);
    }
}

void click_guess(Driver *driver, const char *word) {
    click_letters(driver, word);
    driver_click(driver, "lock.guess");
}

Point field_point(Driver *driver, int steps) {
    Point centre = rect_centre(driver_rect(driver, "ballista.field"));
    return (Point){centre.x + (steps - FIELD_STEPS / 2) * CELL_WIDTH / CELL_STEPS, centre.y};
}

void click_volley(Driver *driver, BallistaSetup setup, uint64_t seed, int hits) {
    double began = driver->now;
    Ballista model = ballista_start(setup, seed);
    for (int bolt = 0; bolt < VOLLEY_BOLTS; bolt++) {
        int tick = (bolt + 1) * SHOT_SPACING_TICKS;
        int centre =
            ballista_gate_at(&model, tick + BOLT_FLIGHT_TICKS) + setup.gate_width * CELL_STEPS / 2;
        Point at =
            field_point(driver, bolt < hits ? centre : (centre + FIELD_STEPS / 2) % FIELD_STEPS);
        driver_move(driver, at);
        while (lround((driver->now - began) * BALLISTA_TICKS_PER_SECOND) < tick - 2) {
            driver_step(driver);
        }
        driver_click_at(driver, at, MOUSE_LEFT);
    }
    driver_settle(driver);
}
