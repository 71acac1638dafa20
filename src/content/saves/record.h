/* A battle as saves and replays hold it: its map, its past and who plays each team. */
#pragma once

#include "ai/ai.h"
#include "board/history.h"

/* Used in place of an AiKind for a team that a person plays. */
enum { PLAYED_BY_PERSON = NONE };

/* The team of the only person among the first two players; NONE with two of them, or none. */
static inline int lone_person(const int *players) {
    bool is_first = players[TEAM_PLAYER] == PLAYED_BY_PERSON;
    return is_first == (players[TEAM_ENEMY] == PLAYED_BY_PERSON) ? NONE
           : is_first                                            ? TEAM_PLAYER
                                                                 : TEAM_ENEMY;
}

/* A battle to write; all of it is borrowed. The Scenario is as the map gives it, except that a
 * skirmish or a campaign may have set its placements' postures and members, and its flags. */
typedef struct BattleRecord {
    const char *map; /* packed into one text */
    const History *history;
    int players[TEAMS_MAX]; /* an AiKind, or PLAYED_BY_PERSON */
    int budgets[TEAMS_MAX]; /* as in AiSetup */
} BattleRecord;

/* A battle that has been read. It lives on the heap, since its History points at its Scenario. */
typedef struct LoadedBattle {
    char *map;
    Scenario scenario;
    History history;
    int players[TEAMS_MAX];
    int budgets[TEAMS_MAX];
} LoadedBattle;

/* Takes null too. */
void loaded_battle_destroy(LoadedBattle *battle);
