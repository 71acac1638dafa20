/* Where one squad is making for, and what each step on the way is worth. */
#pragma once

#include "ai/strategist/chart.h"
#include "ai/strategist/weights.h"

enum { BREACHES_MAX = 4 };

/* A tile that bars the way until it is frozen, burnt or broken. */
typedef struct Breach {
    Tile at;
    int worth;
} Breach;

typedef struct Errand {
    int piece;
    int pace;       /* the worth of a move point */
    unsigned gates; /* a bit for each fixture that is a shut gate on its way */
    Breach breaches[BREACHES_MAX];
    int breach_count;
    Gait gait;                             /* that the breaches bar */
    int16_t worth[CHART_BITS][CHART_BITS]; /* of ending its turn on each tile of the chart */
} Errand;

void errand_find(Errand *out, const Weights *weights, const Chart *chart, const Battle *battle,
                 int piece);
/* What the squad's place, and the gates and breaches on its way, are worth in a later battle. */
int errand_progress(const Errand *errand, const Weights *weights, const Chart *chart,
                    const Battle *battle);
