/* How long a lock takes. Prints the figures that docs/puzzles.md gives. */
#include <stdio.h>

#include "base/hash.h"
#include "content/words/word_file.h"
#include "support/test.h"

enum { LOCKS = 300 };

typedef Word Player(const RuneLock *lock, WordList list, Random *random);

/* Guesses any word that fits all the answers so far, with no plan beyond that. */
static Word thoughtful_player(const RuneLock *lock, WordList list, Random *random) {
    Word choice = {0};
    int fitting = 0;
    for (int i = 0; i < list.count; i++) {
        if (rune_lock_fits(lock, &list.words[i]) && random_below(random, ++fitting) == 0) {
            choice = list.words[i];
        }
    }
    return choice;
}

/* As the thoughtful player, but overlooks each earlier answer one time in three. */
static Word careless_player(const RuneLock *lock, WordList list, Random *random) {
    RuneLock heeded = rune_lock_make(lock->secret);
    for (int i = 0; i < lock->kept; i++) {
        if (i == lock->kept - 1 || random_below(random, 3) > 0) {
            rune_lock_guess(&heeded, lock->guesses[i].word);
        }
    }
    return thoughtful_player(&heeded, list, random);
}

static Word hint_player(const RuneLock *lock, WordList list, Random *random) {
    return rune_lock_hint(lock, list, random_next(random));
}

typedef struct Pace {
    double mean_actions;
    int percent_within_three;
} Pace;

static Pace measure(const char *name, Player *player, int length) {
    Path path = test_asset_path("words/en.txt");
    WordList list;
    Error error;
    ck_assert_ok(word_file_load(path.text, &list, &error), error);
    Random random = {1};
    int guesses = 0;
    int actions = 0;
    int within_three = 0;
    for (int i = 0; i < LOCKS; i++) {
        RuneLock lock = rune_lock_make(word_list_draw(list, length, random_next(&random)));
        while (!rune_lock_is_open(&lock)) {
            rune_lock_guess(&lock, player(&lock, list, &random));
        }
        int spent = (lock.total + LOCK_GUESSES_PER_ACTION - 1) / LOCK_GUESSES_PER_ACTION;
        guesses += lock.total;
        actions += spent;
        within_three += spent <= 3;
    }
    word_file_free(&list);
    Pace pace = {(double)actions / LOCKS, within_three * 100 / LOCKS};
    printf("# %s, %d letters: %.1f guesses, %.2f actions, %d%% within three\n", name, length,
           (double)guesses / LOCKS, pace.mean_actions, pace.percent_within_three);
    (void)fflush(stdout);
    return pace;
}

TEST(a_thoughtful_player_opens_a_lock_in_two_or_three_actions) {
    Pace thoughtful = measure("thoughtful", thoughtful_player, LOCK_LENGTH_DEFAULT);
    Pace careless = measure("careless", careless_player, LOCK_LENGTH_DEFAULT);
    Pace hinted = measure("hints only", hint_player, LOCK_LENGTH_DEFAULT);
    ck_assert(thoughtful.mean_actions >= 2 && thoughtful.mean_actions <= 3);
    ck_assert_int_ge(thoughtful.percent_within_three, 90);
    ck_assert(careless.mean_actions <= 3.5);
    ck_assert(hinted.mean_actions > thoughtful.mean_actions);
}
