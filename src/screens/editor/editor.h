/* Editing one map: its board, palette and inspector. The screen for a lone map and a project's
 * Maps tab each have one, and supply the draft. */
#pragma once

#include "screens/editor/board.h"
#include "screens/editor/inspector.h"

/* Once open, it must stay at the same address. */
typedef struct Editor {
    Draft *draft;
    Toolbox tools;
    Inspected inspected;
    EditorBoard board;
    Inspector inspector;
} Editor;

/* What a dialog did to the map. */
typedef enum MapChange { MAP_UNCHANGED, MAP_RESIZED, MAP_RELOADED, MAP_REPLACED } MapChange;

/* Where the parts go. */
typedef struct EditorLayout {
    Rect board;
    Rect palette;
    Rect inspector;
    Rect status;
} EditorLayout;

/* It has no draft yet. */
void editor_init(Editor *editor, App *app);
void editor_free(Editor *editor);
/* For a map that has just been made or opened. */
void editor_take_draft(Editor *editor, Draft *draft);
void editor_follow_change(Editor *editor, MapChange change);

EditorLayout editor_layout(Rect rect);
/* A frame is these two, with any bars between them. */
void editor_show_board(Editor *editor, EditorLayout layout);
/* Returns whether the user asked to resize the map. */
bool editor_show_panels(Editor *editor, EditorLayout layout, const char *title);

/* Opens a battle on the draft as it is, from which nothing is saved. */
void editor_play_test(App *app, const Draft *draft, const char *title);
