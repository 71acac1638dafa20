/* What the campaign's screens have in common. */
#pragma once

#include "app/app.h"

enum { SCENE_MARGIN = 16, SCENE_TOOL = 44, CARD_RADIUS = 7 };

/* A rectangle of the smallest screen size, in the middle of the screen. */
Rect scenery_stage(const Ui *ui);
/* Fills the screen with the scene of that name. */
void scenery_backdrop(App *app, const Campaign *campaign, const char *name);
/* The chapter's number on a shield, with its name and description. */
void scenery_banner(Ui *ui, Rect rect, const Chapter *chapter);
/* Save, load, the reference, the settings and the way out, cut off the right of `row`. */
void scenery_tools(App *app, const Playthrough *playthrough, Rect *row);
/* What a button that leaves the campaign says. */
const char *scenery_way_out(Ui *ui, const Playthrough *playthrough);
void scenery_purse(Ui *ui, Rect rect, int gold);
/* A figure on its shadow. */
void scenery_standing(App *app, Rect rect, Figure figure);
/* The whole party, standing on the bottom of `rect` and facing its middle. */
void scenery_company(App *app, Rect rect, const Party *party, Attitude attitude);
/* An item's icon; one that a mod adds may have none, and shows as a star. */
void scenery_item(App *app, Rect rect, Id item);
/* "Kiln joins the party." */
const char *scenery_joins(App *app, Id fighter);
