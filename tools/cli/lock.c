/* tercet-cli lock: one guess at a lock's word. */
#include <stdio.h>

#include "commands.h"
#include "puzzle/rune_lock.h"

bool cli_lock(Arguments *arguments, Error *error) {
    const char *secret_text = arguments->words[0];
    const char *guess_text = arguments->words[1];
    Word secret;
    WordFault fault = word_read(secret_text, &secret);
    if (fault != WORD_OK) {
        return error_set(error, "word \"{word}\": {cause}", TEXT_ARG("word", secret_text),
                         TEXT_ARG("cause", word_fault_text(fault)));
    }
    RuneLock lock = rune_lock_make(secret);
    Word word;
    fault = rune_lock_read_guess(&lock, guess_text, &word);
    if (fault != WORD_OK) {
        return error_set(error, "guess \"{word}\": {cause}", TEXT_ARG("word", guess_text),
                         TEXT_ARG("cause", word_fault_text(fault)));
    }
    Guess answer = rune_lock_guess(&lock, word);
    printf("{\"bulls\": %d, \"cows\": %d}\n", answer.bulls, answer.cows);
    return true;
}
