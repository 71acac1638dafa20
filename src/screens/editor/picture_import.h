/* Choosing a picture, by the file picker or by dropping it on the window, and copying it into the
 * project. Unlike the project's documents, a picture is written at once, since art is read from the
 * disk. So give each a new name, and let the document that names it carry the undo. */
#pragma once

#include "panels/file_picker.h"
#include "screens/editor/project_tab.h"
#include "view/art/drawing.h"

/* All zeros is closed. Its widgets are those of a FilePicker with the id "picture". */
typedef struct PictureDialog {
    FilePicker picker;
    bool is_open;
} PictureDialog;

void picture_dialog_open(Ui *ui, PictureDialog *dialog);
/* Call it in each frame, after the rest of the tab. True when a picture that can be drawn has been
 * chosen or dropped. A file that is dropped is taken even while the dialog is closed. */
bool picture_dialog_show(App *app, PictureDialog *dialog, DrawingUse use, Path *chosen);
void picture_dialog_free(PictureDialog *dialog);

/* `stem` with a number: a name that no picture in `folder`, such as "art/scenes", has. */
Path picture_new_name(const char *folder, const char *stem);
/* Copies the file to FOLDER/NAME in the project, with its own ending. `written` may be null. */
bool picture_import(TabContext *context, const char *source, const char *folder, const char *name,
                    Path *written, Error *error);
/* The picture that the game would draw from there; empty if there is none. */
Path picture_on_search_path(const char *folder, const char *name);
