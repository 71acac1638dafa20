/* A beat is what the player takes in at once: one event, or a run of them that plays as one motion
 * and reads as one line of the log. */
#pragma once

#include "board/battle.h"

/* How many of the events make the first beat: all the tiles that change together, all the steps of
 * a push, or both halves of a swap. */
int beat_length(const Event *events, int count);

static inline bool event_is_of_tile(const Event *event) {
    return event->kind == EVENT_TERRAIN || event->kind == EVENT_TILE_HP;
}

/* Whether it ends a walk onto a beacon. */
bool event_takes_beacon(const Scenario *scenario, const Battle *before, const Event *event);

/* What an EVENT_TERRAIN looks like. It is told from the `art` of the two terrains, so a mod's
 * terrain that borrows a look changes as the game's own does. */
typedef enum GroundChange {
    GROUND_IGNITES,
    GROUND_SPREADS,
    GROUND_BURNS_OUT,
    GROUND_DOUSED,
    GROUND_FREEZES,
    GROUND_MELTS,
    GROUND_COOLS,
    GROUND_GROWS,
    GROUND_FLOODS,
    GROUND_ERUPTS,
    GROUND_BREAKS,
    GROUND_TURNS, /* any other */
} GroundChange;
#define GROUND_CHANGE_COUNT (GROUND_TURNS + 1)

GroundChange ground_change_of(const Rules *rules, const Event *event);

/* The lines that play waits for after the event; usually none. */
Speech event_speech(const Scenario *scenario, const Event *event);
