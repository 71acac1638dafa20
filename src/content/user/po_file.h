/* Reads gettext's .po format: all that msgfmt accepts. gettext's own reader is under the GPL. */
#pragma once

#include "base/error.h"

/* Both texts are UTF-8, and last only for the call. */
typedef void PoEntryHandler(void *context, const char *english, const char *translation);

/* Calls `handler` for each entry, except those that are empty, fuzzy, obsolete or in a context. A
 * plural entry gives its first form. `text` is in UTF-8, or in the charset that its header names.
 * An error names the line; the entries before it have been handled. */
bool po_read(const char *text, PoEntryHandler *handler, void *context, Error *error);
