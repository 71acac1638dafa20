/* Choosing a picture, by the file picker or by dropping it on the window, and copying it into the
 * project. Unlike the project's documents, a picture is written at once, since art is read from the
 * disk. So each gets a new name, and the document that names it carries the undo. */
#pragma once

#include "panels/file_picker.h"
#include "screens/editor/project_tab.h"
#include "view/art/drawing.h"

/* An open project has one, which starts as all zeros. */
typedef struct PictureImport {
    FilePicker picker; /* its id is "picture" */
    bool is_open;
    uint64_t asker; /* the hash of a widget's id */
    DrawingUse use;
    Path answer;
    NameList written; /* relative to the project */
} PictureImport;

/* Runs the dialog, after the tab. */
void picture_import_show(TabContext *context);
/* If the project is saved, also removes the pictures that it wrote but that nothing names. */
void picture_import_close(TabContext *context);

/* Opens the dialog for a widget, which gets the file from picture_answer in a later frame. */
void picture_ask(TabContext *context, const char *id, DrawingUse use);
/* These two give only a picture that can be drawn. Why another cannot is shown to the user. */
bool picture_answer(TabContext *context, const char *id, Path *file);
bool picture_dropped(TabContext *context, DrawingUse use, Path *file);

/* `stem` with a number: a name that no picture in `folder`, such as "art/scenes", has. */
Path picture_new_name(const char *folder, const char *stem);
/* Copies the file to FOLDER/NAME in the project, with its own ending. A failure is shown. */
bool picture_import(TabContext *context, const char *file, const char *folder, const char *name);
/* The picture that the game would draw from there; empty if there is none. */
Path picture_on_search_path(const char *folder, const char *name);
