/* The dialogs of the screen for a lone map, which lead from one to the next so that no work is
 * lost. */
#pragma once

#include "screens/editor/browser.h"
#include "screens/editor/editor.h"
#include "screens/editor/frame_dialogs.h"
#include "screens/editor/generate_dialog.h"
#include "screens/editor/project_list.h"

typedef enum EditorDialog {
    DIALOG_NONE,
    DIALOG_NEW,
    DIALOG_OPEN,
    DIALOG_LEAVE, /* not a dialog: opening it closes the editor */
    DIALOG_QUIT,  /* likewise, but closes the whole program */
    DIALOG_SAVE_AS,
    DIALOG_OVERWRITE,
    DIALOG_UNSAVED,
    DIALOG_CHANGED,
    DIALOG_RECOVER,
    DIALOG_RESIZE,
    DIALOG_GENERATE,
    DIALOG_PROJECTS,
} EditorDialog;

typedef struct EditorDialogs {
    Form form; /* also holds the App, the Ui and the draft */
    Workspace *workspace;
    EditorDialog shown;
    EditorDialog after_saving;
    FilePicker browser;
    MapFrame frame;
    RandomMap random;
    ProjectList projects;
    Path file; /* the one that DIALOG_OVERWRITE or DIALOG_RECOVER is about */
    Path recovery_name;
    double next_watch;
    bool recovery_failed;
} EditorDialogs;

/* Opens the first map, as editor_screen_open says, and offers any work that can be recovered. */
bool dialogs_start(EditorDialogs *dialogs, const char *path, Error *error);
/* Call it each frame: it also keeps the recovery copy and notices changes to the map's file. */
MapChange dialogs_show(EditorDialogs *dialogs);
void dialogs_open(EditorDialogs *dialogs, EditorDialog dialog);
/* Opens `next`, after asking what to do with unsaved work. */
void dialogs_leave_map(EditorDialogs *dialogs, EditorDialog next);
void dialogs_save(EditorDialogs *dialogs, bool asks_for_name);
void dialogs_keep_recovery(EditorDialogs *dialogs);
void dialogs_free(EditorDialogs *dialogs);
