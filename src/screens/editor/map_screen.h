/* The state of the screen that edits a lone map. Only editor_screen.c and the tests include this.
 */
#pragma once

#include "screens/editor/dialogs.h"

typedef struct MapScreen {
    Editor editor;
    Workspace workspace;
    EditorDialogs dialogs;
    char *old_title; /* the window's, to restore on leaving */
} MapScreen;
