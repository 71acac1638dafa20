/* A campaign being played, scene after scene, with its battles on top. It is named "campaign". */
#pragma once

#include "app/app.h"

/* Takes over the playthrough and the battle in progress, which may be null. */
void campaign_screen_open(App *app, const Playthrough *playthrough, LoadedBattle *battle);
/* Null unless a campaign is being played. */
Playthrough *campaign_screen_playthrough(const App *app);
