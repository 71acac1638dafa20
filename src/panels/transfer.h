/* Bringing files in and taking them out. A file comes in by being dropped on the window. A page
 * keeps its files out of the player's reach, so there alone the two buttons appear. */
#pragma once

#include "base/path.h"
#include "ui/widgets.h"

/* `endings` are written as in ".tmx,.tmj". */
bool transfer_has_ending(const char *path, const char *endings);
/* As ui_dropped_file, but a file of another kind is left for others to take. */
const char *transfer_dropped(Ui *ui, const char *endings);

/* The chosen file comes as a dropped one. */
void transfer_upload_button(Ui *ui, const char *id, Rect rect, const char *endings);
/* Cuts a square off the right of `row`. */
void transfer_download_button(Ui *ui, const char *id, Rect *row, const char *path);
/* Copies a file into a folder, where it replaces none: a name that is taken gets a number. */
bool transfer_copy(const char *path, const char *folder, Path *copy, Error *error);
