/* The chosen mod's page: what it says about itself, who is in it, and what there is to play. */
#pragma once

#include "app/app_mods.h"
#include "screens/mods/mod_contents.h"

typedef struct ModPage {
    int index; /* in app->mods; NONE while there is no mod */
    ModContents contents;
    bool is_new; /* it has just been installed */
    /* Of every mod, so that one that is off is still described in the player's language. */
    Catalogue catalogue;
} ModPage;

/* Returns the one whose button "mods.play.N" was pressed, or null. */
const Playable *mod_details_show(App *app, Rect area, const ModPage *page);
