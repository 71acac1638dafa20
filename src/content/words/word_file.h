/* Reads the list from which locks draw their words: a text file with a word on each line.
 *
 * Any word list will do. Lines that are not isograms of 4 to 8 letters are skipped, and the
 * rest come out in lower case, sorted, once each. A file with no such word is an error. */
#pragma once

#include "base/error.h"
#include "puzzle/rune_lock.h"

/* After success, release `out` with word_file_free. After failure it is empty. */
bool word_file_load(const char *path, WordList *out, Error *error);
/* The list on the search path: the mod's, or else the game's. */
bool word_file_load_game(WordList *out, Error *error);
/* From a file's bytes. Errors use `name` as the file's name. */
bool word_file_read(const void *bytes, size_t size, const char *name, WordList *out, Error *error);
void word_file_free(WordList *list);
