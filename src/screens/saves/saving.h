/* Writing the game as it stands. */
#pragma once

#include "app/app.h"
#include "content/saves/save.h"

/* The game at one moment. It borrows what `battle` does. */
typedef struct Moment {
    SaveLabel label;
    bool has_campaign;
    SavedCampaign campaign;
    bool has_battle;
    BattleRecord battle;
} Moment;

/* Of the battle, which may be null, and of the campaign if one is being played. */
Moment moment_take(const App *app, const BattleRecord *battle, double seconds);
bool moment_write(const App *app, const Moment *moment, const char *path, Error *error);
