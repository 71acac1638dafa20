/* The pictures of a fighter or a boss: its figure, its other poses and its portrait.
 *
 * A change copies the whole set into the project under a new name, and puts that in the entry's
 * `art`, so that undo brings the old set back. */
#pragma once

#include "screens/editor/picture_import.h"
#include "screens/editor/rule_form.h"

/* All zeros at first. */
typedef struct FigurePictures {
    PictureDialog dialog;
    int slot;          /* that the dialog is for */
    NameList imported; /* paths */
    Path rules_folder;
} FigurePictures;

/* Shows them, and cuts the room that it takes off the top of `room`. */
void figure_pictures_show(FigurePictures *pictures, TabContext *context, RuleForm *form,
                          Rect *room);
/* Runs the dialog, and takes a file that is dropped. Call it after the rest of the tab. */
void figure_pictures_take(FigurePictures *pictures, TabContext *context, RuleForm *form);
/* Also removes the pictures that were imported here, but that the saved rules do not name. */
void figure_pictures_close(FigurePictures *pictures);
