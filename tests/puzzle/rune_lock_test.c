#include "puzzle/rune_lock.h"

#include "base/hash.h"
#include "support/test.h"

static const Word FEW[] = {{"bark"}, {"dark"}, {"lark"}, {"mint"}, {"crane"}, {"plant"}};
static const WordList LIST = {FEW, COUNT_OF(FEW)};

static WordFault fault_of(const char *text) {
    Word word;
    return word_read(text, &word);
}

/* From the first ten letters only, so that two words often share some. */
static Word random_word(Random *random, int length) {
    char pool[] = "abcdefghij";
    Word word = {0};
    for (int i = 0; i < length; i++) {
        int pick = i + random_below(random, 10 - i);
        word.letters[i] = pool[pick];
        pool[pick] = pool[i];
    }
    return word;
}

TEST(bulls_and_cows_agree_with_a_count_over_every_pair_of_places) {
    Random random = {5};
    for (int round = 0; round < 5000; round++) {
        int length = WORD_LENGTH_MIN + round % 5;
        Word secret = random_word(&random, length);
        Word guess = random_word(&random, length);
        int bulls = 0;
        int cows = 0;
        for (int i = 0; i < length; i++) {
            for (int j = 0; j < length; j++) {
                bulls += secret.letters[i] == guess.letters[j] && i == j;
                cows += secret.letters[i] == guess.letters[j] && i != j;
            }
        }
        Guess answer = word_compare(&secret, &guess);
        ck_assert_msg(answer.bulls == bulls && answer.cows == cows, "%s against %s", guess.letters,
                      secret.letters);
    }
}

TEST(a_word_has_four_to_eight_letters) {
    ck_assert_int_eq(fault_of(""), WORD_BAD_LENGTH);
    ck_assert_int_eq(fault_of("abc"), WORD_BAD_LENGTH);
    ck_assert_int_eq(fault_of("abcd"), WORD_OK);
    ck_assert_int_eq(fault_of("abcdefgh"), WORD_OK);
    ck_assert_int_eq(fault_of("abcdefghi"), WORD_BAD_LENGTH);
}

TEST(case_and_spaces_around_a_word_do_not_matter) {
    Word word;
    ck_assert_int_eq(word_read(" \tZanY\r\n", &word), WORD_OK);
    ck_assert_str_eq(word.letters, "zany");
    ck_assert_int_eq(fault_of("Aqua"), WORD_REPEATS_LETTER);
}

TEST(a_word_holds_only_the_letters_a_to_z) {
    const char *refused[] = {"ab cd", "abc1", "café", "abc@", "abc[", "abc`", "abc{", "자물쇠다"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_int_eq(fault_of(refused[i]), WORD_NOT_LETTERS);
    }
}

TEST(a_guess_is_refused_with_its_reason_but_need_not_be_a_real_word) {
    RuneLock lock = rune_lock_make((Word){"crane"});
    Word word;
    ck_assert_int_eq(rune_lock_read_guess(&lock, "bark", &word), WORD_WRONG_LENGTH);
    ck_assert_int_eq(rune_lock_read_guess(&lock, "bridge", &word), WORD_WRONG_LENGTH);
    ck_assert_int_eq(rune_lock_read_guess(&lock, "apple", &word), WORD_REPEATS_LETTER);
    ck_assert_str_eq(word.letters, "");
    ck_assert_contains(word_fault_text(WORD_WRONG_LENGTH), "length");
    ck_assert_contains(word_fault_text(WORD_REPEATS_LETTER), "repeated");
    ck_assert_int_eq(rune_lock_read_guess(&lock, "QZXVK", &word), WORD_OK);
}

TEST(only_the_word_itself_opens_the_lock) {
    RuneLock lock = rune_lock_make((Word){"stop"});
    ck_assert(!rune_lock_is_open(&lock));
    ck_assert_int_eq(rune_lock_guess(&lock, (Word){"post"}).cows, 4);
    ck_assert(!rune_lock_is_open(&lock));
    ck_assert_int_eq(rune_lock_guess(&lock, (Word){"stop"}).bulls, 4);
    ck_assert(rune_lock_is_open(&lock));
}

TEST(a_full_lock_forgets_its_oldest_guess_and_goes_on_counting) {
    RuneLock lock = rune_lock_make((Word){"wxyz"});
    for (int i = 0; i <= LOCK_GUESSES_KEPT; i++) {
        ck_assert_int_eq(lock.kept, i);
        rune_lock_guess(&lock, (Word){{'a', 'b', 'c', (char)('d' + i)}});
    }
    ck_assert_int_eq(lock.kept, LOCK_GUESSES_KEPT);
    ck_assert_int_eq(lock.total, LOCK_GUESSES_KEPT + 1);
    ck_assert_str_eq(lock.guesses[0].word.letters, "abce");
    ck_assert_str_eq(lock.guesses[LOCK_GUESSES_KEPT - 1].word.letters, "abct");
}

TEST(a_draw_is_even_over_the_words_of_its_length) {
    int drawn[COUNT_OF(FEW)] = {0};
    for (int seed = 0; seed < 2000; seed++) {
        Word word = word_list_draw(LIST, 4, seed);
        for (int i = 0; i < LIST.count; i++) {
            drawn[i] += word_equal(&word, &FEW[i]);
        }
    }
    ck_assert_int_eq(drawn[0] + drawn[1] + drawn[2] + drawn[3], 2000);
    for (int i = 0; i < 4; i++) {
        ck_assert(drawn[i] > 430 && drawn[i] < 570);
    }
}

TEST(a_list_with_no_word_of_the_length_still_gives_a_lock) {
    for (int seed = 0; seed < 50; seed++) {
        Word word = word_list_draw(seed % 2 ? LIST : (WordList){0}, 8, seed);
        ck_assert_int_eq(word_length(&word), 8);
        ck_assert_int_eq(fault_of(word.letters), WORD_OK);
    }
}

TEST(a_hint_fits_every_answer_and_is_the_secret_only_when_nothing_else_does) {
    for (int seed = 0; seed < 20; seed++) {
        RuneLock lock = rune_lock_make((Word){"dark"});
        rune_lock_guess(&lock, (Word){"bark"});
        Word hint = rune_lock_hint(&lock, LIST, seed);
        ck_assert_str_eq(hint.letters, "lark");
        rune_lock_guess(&lock, hint);
        hint = rune_lock_hint(&lock, LIST, seed);
        ck_assert_str_eq(hint.letters, "dark");
    }
}

TEST(hints_reach_a_word_that_is_not_in_the_list) {
    RuneLock lock = rune_lock_make((Word){"zark"});
    while (!rune_lock_is_open(&lock)) {
        Word hint = rune_lock_hint(&lock, LIST, lock.total);
        ck_assert(rune_lock_fits(&lock, &hint));
        rune_lock_guess(&lock, hint);
        ck_assert_int_le(lock.total, 5);
    }
}

TEST(an_answer_of_nothing_rules_letters_out_and_one_of_everything_rules_them_in) {
    RuneLock lock = rune_lock_make((Word){"stop"});
    rune_lock_guess(&lock, (Word){"salt"});
    ck_assert_uint_eq(rune_lock_absent_letters(&lock), 0);
    rune_lock_guess(&lock, (Word){"abcd"});
    ck_assert_uint_eq(rune_lock_absent_letters(&lock), 0xf);
    ck_assert_uint_eq(rune_lock_present_letters(&lock), 0);
    rune_lock_guess(&lock, (Word){"post"});
    ck_assert_uint_eq(rune_lock_present_letters(&lock), word_letter_set(&lock.secret));
    ck_assert_uint_eq(rune_lock_absent_letters(&lock), 0x3ffffff ^ word_letter_set(&lock.secret));
}
