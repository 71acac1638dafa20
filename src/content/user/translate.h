/* Translating sentences and errors with a catalogue.
 *
 * A translation is used as a template, never as a printf format. Text with no translation stays in
 * English. Both functions truncate to fit. */
#pragma once

#include "content/user/catalogue.h"

enum { TRANSLATED_ERROR_SIZE = 2 * ERROR_TEXT_SIZE };

/* Translates a template and its terms, then fills it. `args` may be null. */
void translate_template(const Catalogue *catalogue, const char *english, const Arg *args, char *out,
                        size_t size);
void translate_error(const Catalogue *catalogue, const Error *error, char *out, size_t size);
