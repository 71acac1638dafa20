/* The battle screen's state, and the parts that it is run by. For this folder and its tests. */
#pragma once

#include "panels/battle/highlights.h"
#include "panels/battle/panels.h"
#include "screens/battle/battle_screen.h"
#include "screens/puzzle/lock_screen.h"

typedef enum GameDialog {
    DIALOG_NONE,
    DIALOG_PAUSE,
    DIALOG_IDLE_SQUADS,
    DIALOG_RESTART,
    DIALOG_LEAVE,
} GameDialog;

/* One answer to a Request. */
typedef struct Answer {
    Command command;
    Forecast forecast; /* of a reaction */
} Answer;

typedef struct Answers {
    Answer items[MOVE_SLOTS + SQUAD_SIZE];
    int count;
    int shown;
    unsigned revision; /* of the match */
} Answers;

typedef struct Game {
    App *app;
    LoadedBattle *battle;
    BattleOptions options;
    uint64_t seed;  /* of the next start */
    WordList words; /* if they are the screen's to free */
    Match match;
    Orders orders;
    Battlefield field;
    /* What came before the history's start, for the log; a loaded battle has no such events. */
    Battle laid_out;
    EventLog opening;
    Highlights highlights;
    BossOutlook outlook;
    Answers answers;
    PanelInput input; /* of the frame before, until the panels are drawn again */
    /* After a switch the pointer rests on another member's card, which is not to be previewed. */
    bool just_switched;
    int rested_slot;
    GameDialog dialog;
    Command puzzle; /* the action that waits for the player's hand */
    bool puzzle_due;
    char log_language[8];
    LockNotes notes[FIXTURES_MAX];
    bool deploying;
    bool shows_danger;
    bool hurries;  /* the computer's turns */
    bool skipping; /* until a person is asked again */
    bool recorded; /* its replay is kept */
    int turn_seen; /* the last of a person's turns that was begun on screen */
    double seconds;
    double clock; /* when `seconds` was brought up to date */
} Game;

/* battle_screen.c */
BattleRecord game_record(const Game *game);
/* Begins the battle anew, at the choice of start tiles if `deploys`. */
void game_start(Game *game, bool deploys);
void game_restart(Game *game);
void game_leave(Game *game);
/* Shows the real battle at once, after it has gone back. */
void game_catch_up(Game *game);
int game_lone_person(const Game *game);

/* controls.c */
/* A person may give orders, though the last ones may still be playing. */
bool game_takes_orders(const Game *game);
/* Everything that has happened has been shown. */
bool game_is_at_rest(const Game *game);
void game_take_board_input(Game *game, const WorldInput *input);
void game_take_keys(Game *game);
void game_act(Game *game, Intent intent);
void game_end_turn(Game *game);
int game_idle_count(const Game *game);
void game_select_next(Game *game, int step);

/* game_hud.c: the board and every panel. */
void game_draw(Game *game);
/* Undo and redo, cut off the left of `row`. */
void history_buttons(Game *game, Rect *row);
/* request_panel.c: the reaction or the replacement that a person is asked for. */
void request_panel(Game *game);
/* deployment.c */
void deployment_click(Game *game, Tile tile);
/* puzzles.c: opens the screen of `game->puzzle`, if that can still be done. */
void game_open_puzzle(Game *game);
/* Makes a lock due, if a person was saved in the middle of guessing at it. */
void game_resume_picking(Game *game);
/* dialogs.c */
void game_dialog(Game *game);
void game_save(Game *game);
/* result_dialog.c */
void result_dialog(Game *game);
