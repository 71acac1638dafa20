/* The dialog in which a hero picks one of two talents, after a victory and in camp. */
#pragma once

#include "app/app.h"
#include "campaign/talents.h"

/* All zeros is closed. */
typedef struct TalentDialog {
    bool is_open;
    bool goes_round; /* each pick leads to the next that anyone is owed */
    int hero;
    int choice;
    bool has_picked; /* and the card is lit for a moment, before the next hero comes */
    double picked_at;
    bool confirms; /* the player is asked whether to pay for a change */
} TalentDialog;

/* For all the choices that the party is owed; closed if there is none. */
TalentDialog talent_dialog_for_party(const Party *party, const Rules *rules);
/* `scenario` is that of the next battle, or null. */
void talent_dialog_frame(App *app, TalentDialog *dialog, Party *party, const Scenario *scenario);
