/* Effects: bursts, missiles and waves, for the board and the duel alike.
 *
 * They keep no state. Each is drawn for a `progress` from 0 to 1, and nothing outside that.
 * Positions and sizes are in pixels. */
#pragma once

#include "combat/event.h"
#include "combat/rules.h"
#include "ui/ui.h"

typedef enum FlourishKind {
    /* The elements */
    FLOURISH_NEUTRAL,
    FLOURISH_FIRE,
    FLOURISH_WATER,
    FLOURISH_GRASS,
    FLOURISH_ELECTRIC,
    FLOURISH_STEEL,
    FLOURISH_SHADOW,
    FLOURISH_ICE,
    /* The rest */
    FLOURISH_HEAL,
    FLOURISH_POISON,
    FLOURISH_RANK_UP,
    FLOURISH_RANK_DOWN,
    FLOURISH_GUARD,
    FLOURISH_DAZE,
    FLOURISH_SWITCH,
    FLOURISH_DUST,
    FLOURISH_FALL,
    FLOURISH_GATHER, /* power drawn inward, for a wind-up */
    FLOURISH_TREASURE,
    FLOURISH_IMPACT, /* behind the element of a strong blow */
    FLOURISH_TERCET,
    /* The ground's. They have few particles, since many tiles change at once. */
    FLOURISH_IGNITE,
    FLOURISH_SMOKE,
    FLOURISH_STEAM,
    FLOURISH_FROST,
    FLOURISH_SPLASH,
    FLOURISH_SPROUT,
    FLOURISH_DEBRIS,
    FLOURISH_KIND_COUNT,
} FlourishKind;

/* How long a burst is meant to take. */
#define FLOURISH_SECONDS 0.6

/* An element that a mod adds looks neutral. */
FlourishKind flourish_of_element(const char *id);
/* Neutral for NONE. */
FlourishKind flourish_of_move(const Rules *rules, int move);
/* STATUS_NONE is a cure. */
FlourishKind flourish_of_status(Status status);
/* For HP that is lost to anything but a blow. */
FlourishKind flourish_of_harm(Cause cause);

/* Around the middle of a figure that is `size` high. */
void flourish_burst(Canvas *canvas, FlourishKind kind, Point centre, int size, double progress);
void flourish_missile(Canvas *canvas, FlourishKind kind, Point from, Point to, int size,
                      double progress);
/* A jagged line that flickers between two points. */
void flourish_chain(Canvas *canvas, FlourishKind kind, Point from, Point to, int size,
                    double progress);
/* A ring on the ground that rolls out from one radius to another. */
void flourish_wave(Canvas *canvas, Point centre, int from_radius, int to_radius, Pixel colour,
                   double progress);
