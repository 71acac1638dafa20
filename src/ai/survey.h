/* Everything that one squad could do this turn, tried on the engine and scored.
 *
 * A plan's score is the worth that it wins, less the danger that it ends in, plus the ground that
 * it gains toward the squad's goal. */
#pragma once

#include "ai/danger.h"
#include "board/plan.h"

enum { SURVEY_KEPT = 4 };

typedef struct Scored {
    Plan plan;
    int score;
} Scored;

typedef struct SquadPlans {
    Scored quiet;             /* the best that leaves every other piece alone */
    Scored bold[SURVEY_KEPT]; /* the best of the rest, best first */
    int bold_count;
    int remaining; /* move points from its goal */
    int nodes;     /* spent on it */
} SquadPlans;

/* `battle` asks nobody. The best plans are tried again on `samples` sets of dice. */
void survey_piece(SquadPlans *out, const Scenario *scenario, const Battle *battle,
                  const Threats *threats, int piece, int samples);
/* What its best bold plan gains over its quiet one; 0 with none. */
int survey_advantage(const SquadPlans *survey);
