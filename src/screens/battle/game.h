/* The battle screen's state, shared by its parts: battle_screen.c runs the match, controls.c
 * takes the player's input, and game_hud.c and game_buttons.c draw. */
#pragma once

#include "match/orders/adviser.h"
#include "match/review.h"
#include "panels/battle/highlights.h"
#include "panels/battle/panels.h"
#include "screens/battle/dialogs.h"
#include "screens/battle/puzzles.h"

typedef struct Game {
    App *app;
    LoadedBattle *battle; /* the map and the scenario that the match borrows */
    WordList words;       /* the game's word list, if the screen had to load it */
    CampaignLink campaign;
    Match match;
    Orders orders;
    Battlefield field;
    Highlights highlights;
    BossOutlook outlook;
    Answers answers;
    Adviser adviser;
    Review review;
    Puzzles puzzles;
    BattleDialog dialog;
    PanelInput input; /* what the panels reported when they were last drawn */
    /* A switch leaves another member's card under the pointer. That card, `rested_slot`, is not
     * previewed until the pointer has left it. */
    bool taps_previewed_tile; /* the finger came down on the tile that was pointed at already */
    bool just_switched;
    int rested_slot;
    char log_language[8];
    bool shows_danger;
    bool hurries;           /* the computer's turns play faster */
    bool skipping;          /* nothing is animated until a person is asked again */
    int turn_seen;          /* the person's turn that begin_turn_on_screen last handled */
    unsigned kept_revision; /* of the match, when its keeper was last up to date */
    double clock;           /* when the time played was last brought up to date */
} Game;

/* battle_screen.c */
void game_restart(Game *game);
/* Plays on from a moment of the review. */
void game_go_back(Game *game, int moment);
/* For a battle that is over, or has just been autosaved. */
void game_leave(Game *game);
void game_leave_unsaved(App *app);
/* Makes the board show the match as it stands, with no animation, as after an undo. */
void game_catch_up(Game *game);

/* controls.c */
/* Whether a person may give orders now. Earlier ones may still be animating. */
bool game_takes_orders(const Game *game);
/* Whether everything that has happened has been shown. */
bool game_is_at_rest(const Game *game);
void game_take_board_input(Game *game, const WorldInput *input);
void game_take_keys(Game *game);
void game_act(Game *game, Intent intent);

/* game_hud.c */
/* Whether a person is being asked for a reaction, or for who steps in. */
bool game_is_asked(const Game *game);
/* Null unless a squad is being given orders. */
const Orders *game_live_orders(const Game *game);
/* The board and every panel. */
void game_draw(Game *game);

/* game_buttons.c */
int game_buttons_height(const Game *game);
void game_buttons(Game *game, Rect room);
