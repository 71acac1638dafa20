/* Writing the game as it stands, with its picture. */
#pragma once

#include "content/saves/save.h"
#include "screens/app.h"

enum { SAVE_PICTURE_WIDTH = 256, SAVE_PICTURE_HEIGHT = 144 };

/* The game at one moment. It borrows what `battle` does. */
typedef struct Moment {
    SaveLabel label;
    bool has_campaign;
    SavedCampaign campaign;
    bool has_battle;
    BattleRecord battle;
    Image picture;
} Moment;

/* Of the battle, which may be null, and of the campaign if one is being played. */
Moment moment_take(App *app, const BattleRecord *battle, double seconds);
bool moment_write(const App *app, const Moment *moment, const char *path, Error *error);
void moment_free(Moment *moment);
