/* Changes to a file that keep its syntax, so that the fuzzer gets past the parser. */
#pragma once

#include "base/file.h"
#include "base/hash.h"

/* `words` are the keys and names that the reader knows; there is at least one. Adds nothing to
 * `out` where the text offers no such change. */
void mutate(const char *text, const NameList *words, Random *random, Buffer *out);
