/* What the menus have in common: a scene behind, a title, and the way back. */
#pragma once

#include "app/app.h"

enum { SCENE_WIDTH = 1280, SCENE_HEIGHT = 720 };

/* Fills the screen with art/scenes/NAME.svg. */
void scene_draw(Ui *ui, const char *name);
/* Converts a rectangle from the scene's own coordinates to the screen's. */
Rect scene_place(const Ui *ui, Rect in_scene);

/* A dimmed scene and a heading. Returns the room below it, at most `width` by `height`. */
Rect page_begin(App *app, const char *scene, const char *title, int width, int height);
/* The button "SCREEN.back" above that room, which pops the screen. Call it after the page's own
 * widgets, so that the focus starts on those. */
void page_end(App *app, Rect room);
/* The same button, for a screen with a layout of its own. */
void page_back_in_corner(App *app);
