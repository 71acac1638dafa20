/* The battle screen's state, shared by its three parts: battle_screen.c runs the match, controls.c
 * takes the player's input, and game_hud.c draws. */
#pragma once

#include "panels/battle/highlights.h"
#include "panels/battle/panels.h"
#include "screens/battle/dialogs.h"
#include "screens/battle/puzzles.h"

typedef struct Game {
    App *app;
    LoadedBattle *battle; /* the map and the scenario that the match borrows */
    WordList words;       /* if they are the screen's to free */
    CampaignLink campaign;
    Match match;
    Orders orders;
    Battlefield field;
    Highlights highlights;
    BossOutlook outlook;
    Answers answers;
    Puzzles puzzles;
    BattleDialog dialog;
    PanelInput input; /* of the frame before, until the panels are drawn again */
    /* After a switch the pointer rests on another member's card, which is not to be previewed. */
    bool just_switched;
    int rested_slot;
    char log_language[8];
    bool shows_danger;
    bool hurries;  /* the computer's turns */
    bool skipping; /* until a person is asked again */
    int turn_seen; /* the last of a person's turns that was begun on screen */
    double clock;  /* when the time played was last brought up to date */
} Game;

/* battle_screen.c */
void game_restart(Game *game);
/* For a battle that is over, or has just been autosaved. */
void game_leave(Game *game);
void game_leave_unsaved(App *app);
/* Shows the real battle at once, after it has gone back. */
void game_catch_up(Game *game);

/* controls.c */
/* A person may give orders, though the last ones may still be playing. */
bool game_takes_orders(const Game *game);
/* Everything that has happened has been shown. */
bool game_is_at_rest(const Game *game);
void game_take_board_input(Game *game, const WorldInput *input);
void game_take_keys(Game *game);
void game_act(Game *game, Intent intent);

/* game_hud.c: the board and every panel. */
void game_draw(Game *game);
