/* The dialogs over a battle. Each runs one frame, and returns what the player has asked for. */
#pragma once

#include "panels/battle/panels.h"

typedef enum BattleDialog {
    DIALOG_NONE,
    DIALOG_PAUSE,
    DIALOG_IDLE_SQUADS,
    DIALOG_RESTART,
    DIALOG_LEAVE,
    DIALOG_REVIEW, /* see review_dialog.h */
} BattleDialog;

/* Runs `*dialog`, and changes it when the player goes on to another or closes it. */
IntentKind battle_dialog(App *app, const Match *match, BattleDialog *dialog);
/* Opens the list of saves, or says why the battle cannot be saved. */
void battle_save(App *app, const Match *match);
IntentKind result_dialog(Battlefield *field, const Match *match);
