/* A screen is one function that runs a frame, and a few hooks. Each screen's header declares a
 * function that makes its state and calls app_push. */
#pragma once

#include "base/common.h"

typedef struct App App;

/* Only `name` and `frame` are required. */
typedef struct ScreenType {
    const char *name; /* tests ask for it */
    /* Handles input and draws, through app->ui. */
    void (*frame)(App *app, void *state);
    /* Called whenever the screen comes to the top. This is the place to start music. */
    void (*shown)(App *app, void *state);
    /* The window is being closed; every screen is asked, from the top. To ask the player first,
     * return false and call app_quit later. */
    bool (*closing)(App *app, void *state);
    /* The program may be ended without `closing`, as a hidden tab may, or it may go on. Writes what
     * would be lost, and returns false if the player should be warned all the same. */
    bool (*keep)(App *app, void *state);
    /* Frees the state. For one block of memory, `free` will do. */
    void (*destroy)(void *state);
    /* The screen beneath shows through: it is still drawn, but gets no input. */
    bool overlay;
    /* Closing it loses nothing, so a pack that is dropped on it may lead away to the Mods screen.
     */
    bool is_menu;
} ScreenType;
