/* The answers that a person can give to a Request, with their forecasts. No drawing. */
#pragma once

#include "board/forecast.h"
#include "match/match.h"

typedef struct Answer {
    Command command;
    Forecast forecast; /* of a reaction */
} Answer;

/* All zeros is none. */
typedef struct Answers {
    Answer items[MOVE_SLOTS + SQUAD_SIZE];
    int count;
    int suggested;     /* what the squad would do unasked, unless that loses its lead for nothing */
    int shown;         /* the suggestion, unless the player points at another */
    unsigned revision; /* of the match, when they were worked out */
} Answers;

/* Works them out for the pending Request. Returns false if they were up to date. */
bool answers_refresh(Answers *answers, const Match *match);
/* Answers for a person who is asked for a reaction but has no real choice: no reserve to switch to,
 * and at most one move to strike back with. It is no step of undo. */
void answer_if_obvious(Match *match);
