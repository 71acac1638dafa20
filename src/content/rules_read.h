/* Reading and checking rules. On failure `out` holds nothing; otherwise end with rules_free. */
#pragma once

#include "combat/rules.h"

/* Each path is a JSON file or a folder of them, read in name order. An entry of a later path is
 * laid over the one of the same id, key by key: that is how a mod's rules/ folder works. */
bool rules_read(Rules *out, const char *const *paths, int path_count, Error *error);
/* The rules at `path`, and over them those in the rules/ folder of `mod`, if it is not null. */
bool rules_read_with_mod(Rules *out, const char *path, const char *mod, Error *error);
/* The same for the game's own, in the data folder. */
bool rules_read_game(Rules *out, const char *data, const char *mod, Error *error);
/* From text, such as another Rules' `source`. `name` stands for the file in errors. */
bool rules_parse(Rules *out, const char *text, const char *name, Error *error);
