/* The editor screen's whole state. Only editor_screen.c and the tests include this. */
#pragma once

#include "screens/editor/board.h"
#include "screens/editor/dialogs.h"
#include "screens/editor/inspector.h"

typedef struct Editor {
    Workspace workspace;
    Draft *draft; /* the workspace's */
    Toolbox tools;
    Inspected inspected;
    EditorBoard board;
    Inspector inspector;
    EditorDialogs dialogs;
    char *old_title; /* the window's, to restore on leaving */
} Editor;
