/* A screen: one function that runs a frame of it, and a few hooks. Each screen's own header offers
 * a function that makes its state and calls app_push. */
#pragma once

#include "base/common.h"

typedef struct App App;

/* Only `name` and `frame` are required. */
typedef struct ScreenType {
    const char *name; /* tests ask for it */
    /* Handles input and draws, through app->ui. */
    void (*frame)(App *app, void *state);
    /* It has come to the top, for the first time or again: the place to start music. */
    void (*shown)(App *app, void *state);
    /* The window is being closed; every screen is asked, from the top. To ask the player first,
     * return false and call app_quit later. */
    bool (*closing)(App *app, void *state);
    /* Frees the state. */
    void (*destroy)(App *app, void *state);
    /* The screen beneath shows through: its frames go on, with no input. */
    bool overlay;
} ScreenType;
