#include "base/file.h"
#include "playing.h"
#include "screens/puzzle/yard_drills.h"
#include "screens/puzzle/yard_screen.h"

static void open_yard(Driver *driver) {
    ground_open(driver);
    yard_screen_open(&driver->app);
    ck_assert_screen(driver, "yard");
}

/* The seed that the next round will be made from. */
static uint64_t coming_seed(int rounds_before) {
    Driver driver;
    driver_open(&driver);
    uint64_t seed = app_next_seed(&driver.app);
    for (int i = 0; i < rounds_before; i++) {
        seed = app_next_seed(&driver.app);
    }
    driver_close(&driver);
    return seed;
}

static Run best_on_disk(Driver *driver, Drill drill) {
    HighScores scores;
    Error error;
    ck_assert_ok(high_scores_load(driver->app.user_folder.text, &scores, &error), error);
    return scores.tables[drill].runs[0];
}

TEST(a_run_of_locks_ends_with_a_lock_left_shut_and_its_score_is_there_after_a_restart) {
    uint64_t seed = coming_seed(0);
    Driver driver;
    open_yard(&driver);
    const Yard *yard = app_screen_state(&driver.app, "yard");
    Word secret = word_list_draw(yard->words, training_word_length(1), seed);
    driver_click(&driver, "yard.locks");
    click_guess(&driver, secret.letters);
    driver_audit(&driver);
    driver_click(&driver, "puzzle.continue");
    for (int i = 0; i < training_guesses(2); i++) {
        click_guess(&driver, (char[]){'x', 'q', 'z', 'a' + i, 0});
    }
    ck_assert(driver_sees(&driver, "The word was"));
    driver_shot(&driver, "yard-locks");
    driver_click(&driver, "puzzle.continue");
    ck_assert_screen(&driver, "yard");
    driver_close(&driver);

    open_yard(&driver);
    ck_assert_int_eq(best_on_disk(&driver, DRILL_LOCKS).round, 2);
    ck_assert(driver_sees(&driver, "360"));
    driver_shot(&driver, "yard");
    driver_audit(&driver);
    driver_close(&driver);
}

TEST(a_run_of_locks_has_three_hints) {
    Driver driver;
    open_yard(&driver);
    driver_click(&driver, "yard.locks");
    for (int i = 0; i < TRAINING_HINTS; i++) {
        driver_click(&driver, "lock.hint");
    }
    ck_assert(!driver_is_enabled(&driver, "lock.hint"));
    driver_audit(&driver);
    driver_close(&driver);
}

TEST(a_run_at_the_ballista_goes_on_with_two_hits_and_ends_with_one) {
    uint64_t seeds[] = {coming_seed(0), coming_seed(1)};
    Driver driver;
    open_yard(&driver);
    driver_click(&driver, "yard.ballista");
    click_volley(&driver, training_gate(1), seeds[0], 2);
    driver_click(&driver, "puzzle.continue");
    click_volley(&driver, training_gate(2), seeds[1], 1);
    ck_assert(driver_sees(&driver, "The run is over"));
    ck_assert(driver_sees(&driver, "A new best: "));
    driver_audit(&driver);
    driver_click(&driver, "puzzle.continue");
    ck_assert_screen(&driver, "yard");
    ck_assert_int_eq(best_on_disk(&driver, DRILL_BALLISTA).score, 80);
    driver_close(&driver);
}

TEST(leaving_a_run_asks_first_and_closing_the_window_keeps_its_score) {
    uint64_t seed = coming_seed(0);
    Driver driver;
    open_yard(&driver);
    driver_click(&driver, "yard.ballista");
    click_volley(&driver, training_gate(1), seed, 3);
    driver_click(&driver, "puzzle.continue");
    driver_key(&driver, KEY_ESCAPE);
    driver_click(&driver, "yard.leave.1");
    ck_assert_screen(&driver, "yard_ballista");
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert_int_eq(best_on_disk(&driver, DRILL_BALLISTA).score, 100);
    driver_close(&driver);
}

TEST(the_yard_survives_random_clicking) {
    const char *const drills[] = {"yard.locks", "yard.ballista"};
    Driver driver;
    ground_open(&driver);
    for (int seed = 0; seed < 4; seed++) {
        yard_screen_open(&driver.app);
        driver_click(&driver, drills[seed % 2]);
        driver_click_randomly(&driver, (Clicker){.seed = seed, .actions = 200});
        app_pop_to(&driver.app, "ground");
        ck_assert_screen(&driver, "ground");
    }
    driver_close(&driver);
}

TEST(a_gamepad_alone_starts_pauses_shoots_and_ends_a_run_at_the_ballista) {
    Driver driver;
    open_yard(&driver);
    driver_focus_by_arrows(&driver, "yard.ballista", PAD_LEFT);
    driver_key(&driver, PAD_A);
    driver_key(&driver, PAD_B);
    driver_key(&driver, PAD_B);
    driver_send(&driver, (Input){.kind = INPUT_KEY_DOWN, .key = PAD_LEFT});
    for (int bolt = 0; bolt < VOLLEY_BOLTS; bolt++) {
        driver_wait(&driver, 1.5);
        driver_key(&driver, PAD_A);
    }
    driver_wait(&driver, 1.5);
    ck_assert(driver_sees(&driver, "The run is over"));
    driver_key(&driver, PAD_A);
    ck_assert_screen(&driver, "yard");
    driver_close(&driver);
}

TEST(closing_the_window_tells_of_a_score_that_could_not_be_saved) {
    uint64_t seed = coming_seed(0);
    Driver driver;
    open_yard(&driver);
    driver_click(&driver, "yard.ballista");
    click_volley(&driver, training_gate(1), seed, 3);
    test_write_file("user/tercet/high_scores.json", "{");
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(driver.running && driver_sees(&driver, "could not be saved"));
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(!driver.running);
    driver_close(&driver);
}
