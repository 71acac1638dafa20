/* The game's own content, loaded or else the test fails. The caller frees what it gets. */
#pragma once

#include "content/scenario/playable.h"

/* `mod` may be null. */
Rules bundled_rules(const char *mod);
/* Fails if the map has any problem. */
PlayableMap bundled_map(const Rules *rules, const char *path);
/* Fails unless `data` has art/KIND/NAME.svg. */
void assert_has_art(const char *data, const char *kind, const char *name);
