/* Reading and checking rules. On failure `out` is empty; otherwise free it with rules_free. */
#pragma once

#include <jansson.h>

#include "combat/rules.h"

/* `path` is a JSON file, or a folder of them that is read in name order. The rules of the mod on
 * the search path are then merged into these. */
bool rules_read(Rules *out, const char *path, Error *error);
/* The same for the game's own rules. */
bool rules_read_game(Rules *out, Error *error);
/* From text, such as another Rules' `source`. Errors use `name` as the file's name. */
bool rules_parse(Rules *out, const char *text, const char *name, Error *error);
/* Lays documents that are being edited over `base`. `documents` is null, or an object that holds
 * each under its file's name. */
bool rules_extend(Rules *out, const Rules *base, json_t *documents, Error *error);
