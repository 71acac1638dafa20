/* Rune locks: bulls and cows over a hidden word with no repeated letter.
 *
 * A RuneLock is flat and small, since it is copied with the battle. Whatever looks random here
 * follows from the hash that the caller passes. */
#pragma once

#include "base/common.h"

enum {
    WORD_LENGTH_MIN = 4,
    WORD_LENGTH_MAX = 8,
    ALPHABET_SIZE = 26,
    LOCK_LENGTH_DEFAULT = 4,
    LOCK_GUESSES_PER_ACTION = 3,
    LOCK_GUESSES_KEPT = 16,
};

/* Distinct letters from a to z, padded with zeros. All zeros is no word. */
typedef struct Word {
    char letters[WORD_LENGTH_MAX + 1];
} Word;

/* A borrowed array. All zeros is an empty list. */
typedef struct WordList {
    const Word *words;
    int count;
} WordList;

typedef enum WordFault {
    WORD_OK,
    WORD_NOT_LETTERS,
    WORD_BAD_LENGTH,   /* outside the lengths that locks can have */
    WORD_WRONG_LENGTH, /* not the length of this lock's word */
    WORD_REPEATS_LETTER,
} WordFault;

typedef struct Guess {
    Word word;
    uint8_t bulls; /* right letter, right place */
    uint8_t cows;  /* right letter, wrong place */
} Guess;

typedef struct RuneLock {
    Word secret;
    Guess guesses[LOCK_GUESSES_KEPT]; /* the latest, oldest first */
    uint8_t kept;                     /* how many of `guesses` are filled */
    uint16_t total;                   /* every guess made, forgotten ones too */
} RuneLock;

/* A set of letters has one bit for each, from a to z. */
static inline uint32_t letter_bit(char letter) {
    return 1U << (letter - 'a');
}

/* Ignores case and spaces around the word. `out` is all zeros after a refusal. */
WordFault word_read(const char *text, Word *out);
/* A whole sentence with no placeholders, marked for translation. */
const char *word_fault_text(WordFault fault);
int word_length(const Word *word);
bool word_equal(const Word *a, const Word *b);
uint32_t word_letter_set(const Word *word);
/* Counts the bulls and cows of a guess as long as the secret. */
Guess word_compare(const Word *secret, const Word *guess);
/* Picks one of the list's words of this length, each equally likely, or random letters if none. */
Word word_list_draw(WordList list, int length, uint64_t hash);

RuneLock rune_lock_make(Word secret);
/* As word_read, and the guess must be as long as the secret. It need not be a real word. */
WordFault rune_lock_read_guess(const RuneLock *lock, const char *text, Word *out);
/* Records and returns the answer. The lock must be shut, and the word must be a valid guess. */
Guess rune_lock_guess(RuneLock *lock, Word word);
bool rune_lock_is_open(const RuneLock *lock);
/* Whether `word` could be the secret, given the answers that are kept. */
bool rune_lock_fits(const RuneLock *lock, const Word *word);
/* The letters that are certainly in the secret, or certainly not, judging by single answers. */
uint32_t rune_lock_present_letters(const RuneLock *lock);
uint32_t rune_lock_absent_letters(const RuneLock *lock);
/* A word that fits, for the caller to play as a guess. It is the secret only when no other word
 * of the list fits. The secret need not be in the list. */
Word rune_lock_hint(const RuneLock *lock, WordList list, uint64_t hash);
