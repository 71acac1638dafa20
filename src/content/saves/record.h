/* A battle as saves and replays hold it: its map, its past and who plays each team. */
#pragma once

#include "ai/ai.h"
#include "board/history.h"

/* Stands for a person, where an AiKind could. */
enum { PLAYED_BY_PERSON = NONE };

/* A battle to write; all of it is borrowed. The Scenario is the map's own, but for its placements'
 * tiles, postures and members, which may have been changed before the start. */
typedef struct BattleRecord {
    const char *map; /* packed into one text */
    const History *history;
    int players[TEAMS_MAX]; /* an AiKind, or PLAYED_BY_PERSON */
} BattleRecord;

/* A battle that has been read. It lives on the heap, since its History points at its Scenario. */
typedef struct LoadedBattle {
    char *map;
    Scenario scenario;
    History history;
    int players[TEAMS_MAX];
} LoadedBattle;

/* Takes null too. */
void loaded_battle_destroy(LoadedBattle *battle);
