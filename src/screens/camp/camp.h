/* The panels and dialogs that camp is made of. */
#pragma once

#include "panels/list_dialog.h"
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

/* All borrowed, for one frame. */
typedef struct Camp {
    App *app;
    Ui *ui;
    const Rules *rules;
    Playthrough *playthrough;
    Party *party;
    CampScene *scene;
} Camp;

/* The squads and the bench, from the top of `rect`. Returns the room left below. */
Rect camp_squads(const Camp *camp, Rect rect);
/* The hero that is being dragged, if any; it goes over everything else. */
void camp_dragged_hero(const Camp *camp);
/* The next battle's map and enemies. */
void camp_briefing(const Camp *camp, Rect rect);
void camp_hero(const Camp *camp, Rect rect);

void camp_moves_dialog(const Camp *camp);
void camp_items_dialog(const Camp *camp);
void camp_shop_dialog(const Camp *camp);
/* As list_dialog_finish, for any of those. */
void camp_dialog_finish(const Camp *camp, ListDialog *dialog);

static inline Hero *camp_shown_hero(const Camp *camp) {
    return &camp->party->heroes[camp->scene->hero];
}
