/* Sentences and errors, put into a catalogue's language.
 *
 * A translation is only ever a template, never a format. What has none stays in English. Both
 * functions truncate to fit. */
#pragma once

#include "content/user/catalogue.h"

enum { WORDED_ERROR_SIZE = 2 * ERROR_TEXT_SIZE };

/* Translates a template and its terms, then fills it. `args` may be null. */
void catalogue_word(const Catalogue *catalogue, const char *english, const Arg *args, char *out,
                    size_t size);
void catalogue_word_error(const Catalogue *catalogue, const Error *error, char *out, size_t size);
