#include "puzzle/rune_lock.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"

static const char SPACES[] = " \t\r\n";

/* Zero for anything but an ASCII letter. */
static char lower_letter(char character) {
    if (character >= 'A' && character <= 'Z') {
        return (char)(character - 'A' + 'a');
    }
    return character >= 'a' && character <= 'z' ? character : '\0';
}

/* `wanted` is a length, or NONE for any that a lock can have. */
static WordFault read_letters(const char *text, int wanted, Word *out) {
    *out = (Word){0};
    text += strspn(text, SPACES);
    size_t length = 0;
    while (lower_letter(text[length])) {
        length++;
    }
    if (text[length + strspn(text + length, SPACES)] != '\0') {
        return WORD_NOT_LETTERS;
    }
    if (wanted != NONE && length != (size_t)wanted) {
        return WORD_WRONG_LENGTH;
    }
    if (length < WORD_LENGTH_MIN || length > WORD_LENGTH_MAX) {
        return WORD_BAD_LENGTH;
    }
    Word word = {0};
    for (size_t i = 0; i < length; i++) {
        char letter = lower_letter(text[i]);
        if (strchr(word.letters, letter)) {
            return WORD_REPEATS_LETTER;
        }
        word.letters[i] = letter;
    }
    *out = word;
    return WORD_OK;
}

WordFault word_read(const char *text, Word *out) {
    return read_letters(text, NONE, out);
}

const char *word_fault_text(WordFault fault) {
    static const char *const texts[] = {
        [WORD_OK] = "",
        [WORD_NOT_LETTERS] = N_("Only the letters A to Z can be used."),
        [WORD_BAD_LENGTH] = N_("The length must be 4 to 8 letters."),
        [WORD_WRONG_LENGTH] = N_("A guess must have the same length as the hidden word."),
        [WORD_REPEATS_LETTER] = N_("No letter may be repeated."),
    };
    return texts[fault];
}

int word_length(const Word *word) {
    return (int)strlen(word->letters);
}

bool word_equal(const Word *a, const Word *b) {
    return strcmp(a->letters, b->letters) == 0;
}

uint32_t word_letter_set(const Word *word) {
    uint32_t set = 0;
    for (const char *letter = word->letters; *letter; letter++) {
        set |= letter_bit(*letter);
    }
    return set;
}

Guess word_compare(const Word *secret, const Word *guess) {
    Guess answer = {.word = *guess};
    uint32_t hidden = word_letter_set(secret);
    for (int i = 0; guess->letters[i]; i++) {
        if (guess->letters[i] == secret->letters[i]) {
            answer.bulls++;
        } else if (hidden & letter_bit(guess->letters[i])) {
            answer.cows++;
        }
    }
    return answer;
}

static Word random_letters(int length, uint64_t hash) {
    Random random = {hash};
    Word word = {0};
    for (int filled = 0; filled < length;) {
        char letter = (char)('a' + random_below(&random, ALPHABET_SIZE));
        if (!strchr(word.letters, letter)) {
            word.letters[filled++] = letter;
        }
    }
    return word;
}

/* Picks a word that fits the lock but is not its secret, or null if there is none. The word with
 * the highest hash wins, so the order of the list does not matter. */
static const Word *pick_wrong_word(const RuneLock *lock, WordList list, uint64_t hash) {
    const Word *best = NULL;
    uint64_t best_rank = 0;
    for (int i = 0; i < list.count; i++) {
        const Word *word = &list.words[i];
        if (!rune_lock_fits(lock, word) || word_equal(word, &lock->secret)) {
            continue;
        }
        uint64_t rank = hash_text(hash, word->letters);
        if (!best || rank > best_rank) {
            best = word;
            best_rank = rank;
        }
    }
    return best;
}

Word word_list_draw(WordList list, int length, uint64_t hash) {
    assert(length >= WORD_LENGTH_MIN && length <= WORD_LENGTH_MAX);
    /* Every word of the right length fits a lock that has given no answer yet. */
    RuneLock untried = rune_lock_make(random_letters(length, hash));
    return rune_lock_hint(&untried, list, hash);
}

RuneLock rune_lock_make(Word secret) {
    return (RuneLock){.secret = secret};
}

WordFault rune_lock_read_guess(const RuneLock *lock, const char *text, Word *out) {
    return read_letters(text, word_length(&lock->secret), out);
}

Guess rune_lock_guess(RuneLock *lock, Word word) {
    assert(!rune_lock_is_open(lock) && word_length(&word) == word_length(&lock->secret));
    if (lock->kept == LOCK_GUESSES_KEPT) {
        lock->kept--;
        memmove(lock->guesses, lock->guesses + 1, lock->kept * sizeof *lock->guesses);
    }
    Guess answer = word_compare(&lock->secret, &word);
    lock->guesses[lock->kept++] = answer;
    if (lock->total < UINT16_MAX) {
        lock->total++;
    }
    return answer;
}

bool rune_lock_is_open(const RuneLock *lock) {
    return lock->kept > 0 && word_equal(&lock->guesses[lock->kept - 1].word, &lock->secret);
}

bool rune_lock_fits(const RuneLock *lock, const Word *word) {
    if (word_length(word) != word_length(&lock->secret)) {
        return false;
    }
    for (int i = 0; i < lock->kept; i++) {
        const Guess *given = &lock->guesses[i];
        Guess answer = word_compare(word, &given->word);
        if (answer.bulls != given->bulls || answer.cows != given->cows) {
            return false;
        }
    }
    return true;
}

uint32_t rune_lock_present_letters(const RuneLock *lock) {
    for (int i = 0; i < lock->kept; i++) {
        const Guess *given = &lock->guesses[i];
        if (given->bulls + given->cows == word_length(&lock->secret)) {
            return word_letter_set(&given->word);
        }
    }
    return 0;
}

uint32_t rune_lock_absent_letters(const RuneLock *lock) {
    uint32_t present = rune_lock_present_letters(lock);
    uint32_t absent = present ? ((1U << ALPHABET_SIZE) - 1) & ~present : 0;
    for (int i = 0; i < lock->kept; i++) {
        const Guess *given = &lock->guesses[i];
        if (given->bulls + given->cows == 0) {
            absent |= word_letter_set(&given->word);
        }
    }
    return absent;
}

Word rune_lock_hint(const RuneLock *lock, WordList list, uint64_t hash) {
    const Word *decoy = pick_wrong_word(lock, list, hash);
    return decoy ? *decoy : lock->secret;
}
