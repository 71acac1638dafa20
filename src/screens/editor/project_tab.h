/* A tab of an open project: one of the editors that share its files and its undo history. */
#pragma once

#include "app/app.h"
#include "editor/project.h"

/* What every tab works with. While it lasts, app->rules are the project's. */
typedef struct Desk {
    App *app;
    Ui *ui;
    Project *project;
    Path map_wanted; /* a tab sets it to the name of a map, to turn to that map */
} Desk;

/* `state` is `state_size` bytes, zeroed at first, that last until the project is closed. */
typedef struct ProjectTab {
    const char *id;    /* its button is "editor.tab.ID" */
    const char *label; /* in English */
    const char *icon;
    size_t state_size;
    /* Runs one frame in `rect`, after the top bar, so it may end with dialogs of its own. */
    void (*show)(Desk *desk, void *state, Rect rect);
    /* What Play does here. If it is null, the map that was last shown is played. */
    void (*play)(Desk *desk, void *state);
    /* Frees what the state holds. It may be null. */
    void (*release)(void *state);
} ProjectTab;
