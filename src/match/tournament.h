/* Two AIs on generated even maps. Each map is played twice on the same dice, with the sides
 * swapped. The result depends on the seed alone, and not on the number of threads. */
#pragma once

#include "ai/ai.h"
#include "generate/generate.h"

typedef struct TournamentSetup {
    AiSetup players[2]; /* a and b */
    int pairs;
    MapRequest maps; /* each pair's map has a seed that is drawn from this one's */
    int threads;
    void (*show_progress)(int pairs_done, int pairs); /* may be null */
} TournamentSetup;

/* A win counts 1 and a draw a half. The two games of a pair are one sample, since they share a
 * map. All zeros is an empty one. */
typedef struct Score {
    int pairs;
    int64_t sum; /* of each pair's half points, from 0 to 4 */
    int64_t sum_of_squares;
} Score;

typedef struct TournamentResult {
    int wins[2]; /* of a and b */
    int draws;   /* at the round limit, with neither side ahead on beacons */
    int first_mover_wins;
    int64_t rounds;
    Score score;       /* a's */
    Score first_mover; /* whichever of them that was */
    /* For each fighter, the score of its side on the maps where the other side lacks it. */
    Score *fighters;
    int64_t turns[2];
    double seconds[2]; /* of processor time, for all those turns */
} TournamentResult;

/* Fails only if the rules or the parts cannot make such maps. After success, call tournament_free.
 */
bool tournament_play(const Rules *rules, const TournamentSetup *setup, TournamentResult *out,
                     Error *error);
void tournament_free(TournamentResult *result);

/* From 0 to 1. */
double score_mean(const Score *score);
/* One standard error of that mean; 0 with fewer than two pairs. */
double score_error(const Score *score);
