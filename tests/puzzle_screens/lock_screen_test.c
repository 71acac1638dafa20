#include "screens/puzzle/lock_screen.h"

#include "playing.h"

/* Stands in for the battle. */
typedef struct Keeper {
    RuneLock lock;
    LockNotes notes;
} Keeper;

static void keep_guess(void *context, Word word) {
    rune_lock_guess(&((Keeper *)context)->lock, word);
}

static Word give_hint(void *context) {
    static const Word words[] = {{"bark"}, {"dark"}, {"mint"}};
    return rune_lock_hint(&((Keeper *)context)->lock, (WordList){words, COUNT_OF(words)}, 1);
}

static void visit(Driver *driver, Keeper *keeper) {
    lock_screen_open(&driver->app, &(LockVisit){.lock = keeper->lock,
                                                .guesses_left = LOCK_GUESSES_PER_ACTION,
                                                .reward = "Inside: 100% <gold> {n}",
                                                .notes = &keeper->notes,
                                                .guess = keep_guess,
                                                .hint = give_hint,
                                                .context = keeper});
    ck_assert_screen(driver, "lock");
}

static void begin(Driver *driver, Keeper *keeper, Word secret) {
    *keeper = (Keeper){.lock = rune_lock_make(secret)};
    ground_open(driver);
    visit(driver, keeper);
}

static void press_keys(Driver *driver, const char *keys) {
    for (; *keys; keys++) {
        driver_key(driver, *keys);
    }
}

TEST(clicking_the_word_opens_the_lock_and_shows_the_reward) {
    Driver driver;
    Keeper keeper;
    begin(&driver, &keeper, (Word){"dark"});
    click_guess(&driver, "road");
    click_guess(&driver, "dark");
    ck_assert(rune_lock_is_open(&keeper.lock));
    ck_assert(driver_sees(&driver, "Inside: 100% <gold> {n}"));
    driver_wait(&driver, 0.2);
    driver_shot(&driver, "lock-open");
    driver_click(&driver, "puzzle.continue");
    ck_assert_screen(&driver, "ground");
    driver_close(&driver);
}

TEST(a_refused_guess_gives_its_reason_and_costs_nothing) {
    Driver driver;
    Keeper keeper;
    begin(&driver, &keeper, (Word){"dark"});
    click_letters(&driver, "doo");
    ck_assert(driver_sees(&driver, "No letter may be repeated"));
    driver_click(&driver, "lock.guess");
    ck_assert(driver_sees(&driver, "same length"));
    click_guess(&driver, "r");
    ck_assert(driver_sees(&driver, "No letter may be repeated"));
    ck_assert_int_eq(keeper.lock.total, 0);
    press_keys(&driver, "\b\bve\rdove");
    driver_click(&driver, "lock.erase");
    press_keys(&driver, "\r");
    ck_assert(driver_sees(&driver, "same length"));
    press_keys(&driver, "e\r");
    ck_assert(driver_sees(&driver, "tried already"));
    ck_assert_int_eq(keeper.lock.total, 1);
    ck_assert(driver_sees(&driver, "Guesses left: 2"));
    driver_close(&driver);
}

TEST(an_action_gives_three_guesses_and_the_next_shows_them_again) {
    Driver driver;
    Keeper keeper;
    begin(&driver, &keeper, (Word){"dark"});
    driver_key(&driver, WITH_SHIFT | 'm');
    press_keys(&driver, "int\rroad\rcake\rdark");
    ck_assert_int_eq(keeper.lock.total, 3);
    ck_assert_str_eq(keeper.lock.guesses[0].word.letters, "mint");
    ck_assert(driver_sees(&driver, "The lock holds"));
    driver_key(&driver, KEY_ENTER);
    ck_assert_screen(&driver, "ground");
    visit(&driver, &keeper);
    ck_assert(driver_has(&driver, "lock.past.2.3"));
    press_keys(&driver, "bark");
    ck_assert(driver_sees(&driver, "cannot be the word"));
    press_keys(&driver, "\b\b\b\bdark");
    ck_assert(driver_sees(&driver, "fits every answer"));
    driver_close(&driver);
}

TEST(a_hint_costs_a_guess_and_fits_the_answers) {
    Driver driver;
    Keeper keeper;
    begin(&driver, &keeper, (Word){"dark"});
    click_guess(&driver, "mint");
    driver_click(&driver, "lock.hint");
    ck_assert_str_eq(keeper.lock.guesses[1].word.letters, "bark");
    ck_assert(driver_sees(&driver, "Guesses left: 1"));
    driver_close(&driver);
}

TEST(a_hint_asks_before_it_spends_the_last_guess) {
    Driver driver;
    Keeper keeper;
    begin(&driver, &keeper, (Word){"dark"});
    press_keys(&driver, "mint\rhelp\r2");
    ck_assert(driver_sees(&driver, "last guess"));
    driver_audit(&driver);
    driver_key(&driver, KEY_ESCAPE);
    ck_assert(driver_sees(&driver, "Guesses left: 1"));
    driver_click(&driver, "lock.hint");
    ck_assert_int_eq(keeper.lock.total, 2);
    driver_click(&driver, "lock.last_guess.0");
    ck_assert_int_eq(keeper.lock.total, 3);
    driver_close(&driver);
}

TEST(letters_are_marked_out_then_in_and_the_marks_outlast_the_visit) {
    Driver driver;
    Keeper keeper;
    begin(&driver, &keeper, (Word){"dark"});
    click_guess(&driver, "mint");
    click_guess(&driver, "road");
    driver_click_at(&driver, rect_centre(driver_rect(&driver, "lock.letter.o")), MOUSE_RIGHT);
    driver_click(&driver, "lock.past.1.2");
    driver_click(&driver, "lock.past.1.2");
    driver_click(&driver, "lock.mark");
    click_letters(&driver, "zzzm");
    driver_click(&driver, "lock.mark");
    click_letters(&driver, "car");
    driver_shot(&driver, "lock");
    driver_key(&driver, KEY_ESCAPE);
    ck_assert_screen(&driver, "ground");
    visit(&driver, &keeper);
    ck_assert_uint_eq(keeper.notes.out, letter_bit('o'));
    ck_assert_uint_eq(keeper.notes.in, letter_bit('a'));
    driver_close(&driver);
}

TEST(a_gamepad_alone_marks_erases_and_opens_a_lock) {
    Driver driver;
    Keeper keeper;
    begin(&driver, &keeper, (Word){"dark"});
    for (const char *letter = "dazrk"; *letter; letter++) {
        char id[32];
        text_format(id, sizeof id, "lock.letter.%c", *letter);
        driver_focus_by_arrows(&driver, id, PAD_LEFT);
        driver_key(&driver, PAD_A);
        if (*letter == 'z') {
            driver_key(&driver, PAD_X);
            driver_key(&driver, PAD_Y);
        }
    }
    ck_assert_msg(keeper.lock.total == 0, "the last letter must not make the guess too");
    driver_key(&driver, PAD_A);
    ck_assert(rune_lock_is_open(&keeper.lock));
    ck_assert_uint_eq(keeper.notes.out, letter_bit('z'));
    driver_key(&driver, PAD_A);
    ck_assert_screen(&driver, "ground");
    driver_close(&driver);
}

TEST(the_longest_word_and_the_fullest_history_fit_the_screen) {
    Driver driver;
    Keeper keeper = {.lock = rune_lock_make((Word){"daughter"})};
    for (int i = 0; i < 110; i++) {
        rune_lock_guess(&keeper.lock, (Word){{'w', 'a', 'z', 'u', 'y', 't', 'x', 'b' + i % 18}});
    }
    ground_open(&driver);
    visit(&driver, &keeper);
    click_letters(&driver, "workshop");
    driver_shot(&driver, "lock-full");
    driver_audit(&driver);
    press_keys(&driver, "\b\b\b\b\b\b\b\bdaughter\r");
    ck_assert(rune_lock_is_open(&keeper.lock));
    driver_audit(&driver);
    driver_close(&driver);
}

TEST(random_clicking_never_makes_more_than_three_guesses_a_visit) {
    Driver driver;
    Keeper keeper;
    ground_open(&driver);
    for (int seed = 0; seed < 6; seed++) {
        keeper = (Keeper){.lock = rune_lock_make((Word){"dark"})};
        visit(&driver, &keeper);
        driver_click_randomly(&driver, (Clicker){.seed = seed, .actions = 80});
        ck_assert_int_le(keeper.lock.total, LOCK_GUESSES_PER_ACTION);
        app_pop_to(&driver.app, "ground");
    }
    driver_close(&driver);
}
