/* The chosen mod's page: what it says about itself, who is in it, and what there is to play. */
#pragma once

#include "app/app_mods.h"
#include "screens/mods/mod_contents.h"

/* Returns the one whose button "mods.play.N" was pressed, or null. */
const Playable *mod_details_show(App *app, Rect area, int index, const ModContents *contents);
