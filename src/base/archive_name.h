/* The names of the files in a zip, as different systems write them. */
#pragma once

#include "base/path.h"

/* In UTF-8, with forward slashes. `stored` is the name's bytes, and `guessed` libzip's reading. */
Path archive_name_decode(const char *stored, const char *guessed);
/* Refuses a name that leads out of its folder, or that some system cannot give to a file. The
 * error does not repeat the name. */
bool archive_name_check(const char *name, Error *error);
/* Whether it is something that a desktop made for itself, or lies in such a folder. */
bool archive_name_is_litter(const char *name);
