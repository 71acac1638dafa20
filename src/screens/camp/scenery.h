/* What the campaign's screens have in common. */
#pragma once

#include "panels/scenery.h"

/* Fills the screen with the scene of that name. */
void scenery_backdrop(App *app, const Campaign *campaign, const char *name);
/* The chapter's number on a shield, with its name and description. */
void scenery_banner(Ui *ui, Rect rect, const Chapter *chapter);
/* Save, load, the reference, the settings and the way out, cut off the right of `row`. */
void scenery_tools(App *app, const Playthrough *playthrough, Rect *row);
/* What a button that leaves the campaign says. */
const char *scenery_way_out(Ui *ui, const Playthrough *playthrough);
