/* A battle on the board, from its briefing to its result. The screen is named "battle".
 *
 * It saves, autosaves and keeps its replay by itself, and pops itself when the player leaves. */
#pragma once

#include "app/screen.h"
#include "content/saves/record.h"

typedef enum BattleEnd { BATTLE_WON, BATTLE_LOST, BATTLE_LEFT } BattleEnd;

/* All zeros is nobody. With a listener, the result screen offers only to go on, or to undo. */
typedef struct BattleListener {
    /* Called once, right after the screen's app_pop, so it may push another; not if the window is
     * closed or a save is loaded. `history` holds until the frame ends. Won is by TEAM_PLAYER. */
    void (*ended)(App *app, void *context, BattleEnd end, const History *history);
    void *context;
} BattleListener;

typedef struct BattleOptions {
    int players[TEAMS_MAX]; /* an AiKind, or PLAYED_BY_PERSON */
    Difficulty difficulty;
    bool deploys;   /* the player first places squads in Scenario.start, if the map has one */
    bool play_test; /* of a map being edited: nothing is saved */
    BattleListener listener;
} BattleOptions;

#define BATTLE_OPTIONS_DEFAULT                                                                     \
    ((BattleOptions){.players = {PLAYED_BY_PERSON, AI_TACTICIAN, AI_TACTICIAN, AI_TACTICIAN},      \
                     .difficulty = DIFFICULTY_NORMAL})

/* Pushes the battle of a map file. On failure nothing is pushed. */
bool battle_screen_open_file(App *app, const char *path, BattleOptions options, Error *error);
/* The same from a map packed into one text, which is copied, and the Scenario read from it, whose
 * placements may have been changed. The screen takes the Scenario over and leaves it all zeros.
 * It gives one with no words the game's own. */
void battle_screen_open(App *app, const char *map, Scenario *scenario, BattleOptions options);
/* Goes on with a saved battle, which it takes over. `seconds` is the time played so far. */
void battle_screen_resume(App *app, LoadedBattle *battle, double seconds, BattleListener listener);
