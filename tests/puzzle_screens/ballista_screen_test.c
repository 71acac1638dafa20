#include "screens/puzzle/ballista_screen.h"

#include "playing.h"

enum { SEED = 7 };

/* Stands in for the battle. */
typedef struct Keeper {
    Volley volley;
    int calls;
} Keeper;

static void keep_volley(void *context, const Volley *volley) {
    Keeper *keeper = context;
    ck_assert(volley_is_valid(volley));
    keeper->volley = *volley;
    keeper->calls++;
}

static void visit(Driver *driver, Keeper *keeper) {
    *keeper = (Keeper){0};
    ballista_screen_open(&driver->app, &(BallistaVisit){BALLISTA_SETUP_DEFAULT,
                                                        SEED,
                                                        "Husk %s",
                                                        {.art = "husk", .team = 1},
                                                        9,
                                                        keep_volley,
                                                        .context = keeper});
    ck_assert_screen(driver, "ballista");
}

static int score_of(const Keeper *keeper) {
    ck_assert_int_eq(keeper->calls, 1);
    return volley_score(&keeper->volley, BALLISTA_SETUP_DEFAULT, SEED);
}

TEST(the_score_on_screen_is_the_score_of_the_volley_handed_back) {
    const char *const told[] = {"Husk %s is unharmed", "for 9 damage", "for 18 damage",
                                "for 27 damage"};
    Driver driver;
    Keeper keeper;
    ground_open(&driver);
    for (int hits = 0; hits <= VOLLEY_BOLTS; hits++) {
        visit(&driver, &keeper);
        click_volley(&driver, BALLISTA_SETUP_DEFAULT, SEED, hits);
        ck_assert(driver_sees(&driver, told[hits]));
        driver_click(&driver, "puzzle.continue");
        ck_assert_screen(&driver, "ground");
        ck_assert_int_eq(score_of(&keeper), hits);
    }
    driver_close(&driver);
}

/* An input, and when it comes in thirtieths of a second: a moment that every rate has a frame at.
 */
typedef struct Cue {
    int moment;
    Input input;
} Cue;

static Volley play_at_rate(Driver *driver, int rate) {
    Keeper keeper;
    visit(driver, &keeper);
    Ballista model = ballista_start(BALLISTA_SETUP_DEFAULT, SEED);
    int gate = ballista_gate_at(&model, 2 * 31 + BOLT_FLIGHT_TICKS);
    Point first = field_point(driver, gate + GATE_WIDTH_DEFAULT * CELL_STEPS / 2);
    const Cue cues[] = {
        {3, {.kind = INPUT_MOVE, .at = first}},
        {31, {.kind = INPUT_PRESS, .at = first, .button = MOUSE_LEFT}},
        {33, {.kind = INPUT_RELEASE, .at = first, .button = MOUSE_LEFT}},
        {50, {.kind = INPUT_KEY_DOWN, .key = KEY_RIGHT}},
        {61, {.kind = INPUT_KEY_UP, .key = KEY_RIGHT}},
        {77, {.kind = INPUT_KEY_DOWN, .key = KEY_SPACE}},
        {78, {.kind = INPUT_KEY_UP, .key = KEY_SPACE}},
        {118, {.kind = INPUT_KEY_DOWN, .key = PAD_LEFT}},
        {127, {.kind = INPUT_KEY_DOWN, .key = PAD_A}},
        {128, {.kind = INPUT_KEY_UP, .key = PAD_A}},
        {129, {.kind = INPUT_KEY_UP, .key = PAD_LEFT}},
    };
    double began = driver->now;
    int next = 0;
    for (int frame = 1; frame <= 6 * rate; frame++) {
        if (next < COUNT_OF(cues) && cues[next].moment * rate == frame * 30) {
            window_inject(driver->app.window, cues[next++].input);
        }
        driver->now = began + (double)frame / rate;
        app_step(&driver->app, driver->now);
    }
    char shown[32];
    bool seen[VOLLEY_BOLTS + 1];
    for (int hits = 0; hits <= VOLLEY_BOLTS; hits++) {
        text_format(shown, sizeof shown, "Hits: %d", hits);
        seen[hits] = driver_sees(driver, shown);
    }
    driver_click(driver, "puzzle.continue");
    ck_assert(seen[score_of(&keeper)]);
    ck_assert_int_gt(score_of(&keeper), 0);
    return keeper.volley;
}

TEST(the_same_play_scores_the_same_at_30_60_and_240_frames_a_second) {
    Driver driver;
    ground_open(&driver);
    Volley slow = play_at_rate(&driver, 30);
    Volley usual = play_at_rate(&driver, 60);
    Volley fast = play_at_rate(&driver, 240);
    ck_assert_int_eq(usual.count, VOLLEY_BOLTS);
    ck_assert_int_gt(usual.shots[1].x, usual.shots[0].x);
    ck_assert_int_lt(usual.shots[2].x, usual.shots[1].x);
    ck_assert_mem_eq(&slow, &usual, sizeof usual);
    ck_assert_mem_eq(&fast, &usual, sizeof usual);
    driver_close(&driver);
}

TEST(a_volley_can_be_cancelled_only_before_its_first_bolt) {
    Driver driver;
    Keeper keeper;
    ground_open(&driver);
    visit(&driver, &keeper);
    driver_click(&driver, "ballista.cancel");
    ck_assert_screen(&driver, "ground");
    ck_assert_int_eq(keeper.calls, 0);
    visit(&driver, &keeper);
    driver_key(&driver, KEY_SPACE);
    driver_step(&driver);
    driver_key(&driver, KEY_ESCAPE);
    ck_assert_screen(&driver, "ballista");
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert_int_eq(keeper.calls, 1);
    ck_assert_int_eq(keeper.volley.count, 1);
    driver_close(&driver);
}

TEST(auto_aim_shoots_the_same_volley_whether_watched_or_skipped) {
    Driver driver;
    Keeper keeper;
    ground_open(&driver);
    driver.app.settings.auto_aim = true;
    app_settings_changed(&driver.app);
    Volley expected = volley_auto_aim(BALLISTA_SETUP_DEFAULT, SEED);
    visit(&driver, &keeper);
    driver_move(&driver, field_point(&driver, 0));
    driver_settle(&driver);
    driver_click(&driver, "puzzle.continue");
    ck_assert_mem_eq(&keeper.volley, &expected, sizeof expected);
    visit(&driver, &keeper);
    driver_click(&driver, "ballista.field");
    driver_click(&driver, "puzzle.continue");
    ck_assert_mem_eq(&keeper.volley, &expected, sizeof expected);
    driver_close(&driver);
}

TEST(the_ballista_fits_the_screen_and_survives_random_clicking) {
    Driver driver;
    Keeper keeper;
    ground_open(&driver);
    visit(&driver, &keeper);
    driver_shot(&driver, "ballista");
    driver_audit(&driver);
    app_pop_to(&driver.app, "ground");
    visit(&driver, &keeper);
    click_volley(&driver, BALLISTA_SETUP_DEFAULT, SEED, 2);
    driver_shot(&driver, "ballista-outcome");
    driver_audit(&driver);
    for (int seed = 0; seed < 4; seed++) {
        app_pop_to(&driver.app, "ground");
        visit(&driver, &keeper);
        driver_click_randomly(&driver, (Clicker){.seed = seed, .actions = 120});
        ck_assert_int_le(keeper.calls, 1);
    }
    driver_close(&driver);
}
