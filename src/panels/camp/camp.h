/* The panels and dialogs that camp is made of, in a campaign and on an expedition. */
#pragma once

#include "panels/list_dialog.h"
#include "panels/scenery.h"

typedef enum CampDialog {
    CAMP_NO_DIALOG,
    CAMP_MOVES,
    CAMP_ITEMS,
    CAMP_SHOP,
    CAMP_TALENTS /* which the screen itself must show */
} CampDialog;

typedef struct CampScene {
    int hero; /* the one on show */
    CampDialog dialog;
    int move_slot;     /* the slot that CAMP_MOVES chooses a move for */
    int talent_choice; /* the one that CAMP_TALENTS opens at */
    bool turns_back;   /* the player has given up a detour */
    bool suggests;     /* the player has asked for the squads to be arranged */
} CampScene;

/* Makes the changes for a party that the panels may not change themselves, such as an expedition's.
 * Each is as the party_ function of its name. Moves cannot be changed then. */
typedef struct CampSteward {
    void (*assign)(void *context, int hero, Post post);
    void (*equip)(void *context, int hero, Id item);
    void *context;
} CampSteward;

/* All borrowed, for one frame. */
typedef struct Camp {
    App *app;
    Ui *ui;
    const Rules *rules;
    Party *party;
    CampScene *scene;
    const Scenario *scenario;   /* of the next battle; only the briefing needs it */
    IdList newcomers;           /* fighters who are tagged as new */
    IdList wares;               /* items for sale */
    const int *hp;              /* of each hero, where wounds last from battle to battle; or null */
    const CampSteward *steward; /* or null */
    /* Both null outside a campaign, where there is no drill, no choice of talents and no bond. */
    const Campaign *campaign;
    const Progress *progress;
} Camp;

/* The squads and the bench, from the top of `rect`. Returns the room left below. */
Rect camp_squads(const Camp *camp, Rect rect);
/* The hero that is being dragged, if any; it goes over everything else. */
void camp_dragged_hero(const Camp *camp);
/* The next battle's map and enemies. Returns the height that it takes of `rect`. */
int camp_briefing(const Camp *camp, Rect rect);
void camp_hero(const Camp *camp, Rect rect);

/* Whichever of the next three the scene had open as the frame began. */
void camp_dialog(const Camp *camp, CampDialog dialog);
void camp_moves_dialog(const Camp *camp);
void camp_items_dialog(const Camp *camp);
void camp_shop_dialog(const Camp *camp);
/* As list_dialog_finish, for any of those. */
void camp_dialog_finish(const Camp *camp, ListDialog *dialog);

static inline bool camp_lists(IdList list, Id id) {
    for (int i = 0; i < list.count; i++) {
        if (list.ids[i] == id) {
            return true;
        }
    }
    return false;
}

static inline Hero *camp_shown_hero(const Camp *camp) {
    return &camp->party->heroes[camp->scene->hero];
}
