/* What the campaign's screens have in common. */
#pragma once

#include "app/app.h"

enum { SCENE_MARGIN = 16, SCENE_TOOL = 44, CARD_RADIUS = 7 };

/* A rectangle of the smallest screen size, in the middle of the screen. */
Rect scenery_stage(const Ui *ui);
Path scenery_path(const App *app, const Campaign *campaign, const char *name);
/* Fills the screen with art/scenes/NAME.svg, or with plain ground if there is none. */
void scenery_backdrop(App *app, const Campaign *campaign, const char *name);
/* The chapter's number on a shield, with a title and a line below it. */
void scenery_banner(Ui *ui, Rect rect, int chapter, const char *title, const char *detail);
/* Save, load, the reference, the settings and the way out, cut off the right of `row`. */
void scenery_tools(App *app, const Playthrough *playthrough, Rect *row);
void scenery_purse(Ui *ui, Rect rect, int gold);
/* A figure on its shadow. */
void scenery_standing(App *app, Rect rect, Figure figure);
/* The whole party, standing on the bottom of `rect` and facing its middle. */
void scenery_company(App *app, Rect rect, const Party *party, Attitude attitude);
/* An item's icon; one that a mod adds may have none, and shows as a star. */
void scenery_item(App *app, Rect rect, Id item);
