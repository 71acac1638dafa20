/* A screen with one of every widget, for the toolkit's tests. */
#pragma once

#include "support/driver.h"

enum { BENCH_ROWS = 30 };

typedef struct Bench {
    Driver driver;
    bool has_world;
    const char *label; /* shown in a narrow place */

    int presses;
    int undos;
    int backs;
    bool checked;
    int amount;
    int tab;
    int picked;
    int row;
    char name[24];
    char story[200];
    int entered;
    int finished;
    bool asking;
    int answer;
    int dropped;
    int world_clicks;
    int world_wheel;
    int world_confirms;
    Point world_drag;
    Point world_steps;
    Point world_edge;
    int zooms;
} Bench;

void bench_open(Bench *bench);
void bench_close(Bench *bench);
