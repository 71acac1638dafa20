/* Reading only the part of a save or replay that a list shows, so that a long one costs no more.
 *
 * The part is found by searching the text, which works on a file as the game writes it: one line of
 * compact JSON. Any other file, such as one that is reformatted or cut short, is read whole, and
 * fails as json_read_file does. Damage in the part that is skipped goes unnoticed. */
#pragma once

#include "content/mods/needs.h"

/* An object with at least the file's `kind`, `format` and `label`. */
json_t *peek_label(const char *path, Error *error);
/* A save, perhaps without its battle's `history`. */
json_t *peek_without_history(const char *path, Error *error);
/* The mods that it names; none if it cannot be read. */
Needs peek_needs(const char *path);
