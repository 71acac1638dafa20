/* A battle being played: who commands each team, its history, and the events not yet shown.
 * No drawing. */
#pragma once

#include "content/saves/record.h"

typedef struct Match {
    History *history;
    Ai *computers[TEAMS_MAX]; /* null for a person */
    bool asks;                /* people choose their squads' reactions and replacements */
    EventLog fresh;           /* for the screen to take */
    int free_steps;           /* the latest steps that showed nothing new, all of one piece */
    unsigned revision;        /* changes whenever the battle does */
} Match;

static inline const Battle *match_battle(const Match *match) {
    return &match->history->now;
}

static inline const Scenario *match_scenario(const Match *match) {
    return match->history->scenario;
}

/* A player is an AiKind, or PLAYED_BY_PERSON. */
ReactionPolicy player_policy(int player, bool asks);

/* The team of the only person; NONE with two of them, or none. */
int lone_person(const int players[TEAMS_MAX]);

/* Borrows the history, and goes on from where it stands. */
void match_begin(Match *match, History *history, const int players[TEAMS_MAX]);
void match_free(Match *match);

bool match_awaits_person(const Match *match);
bool match_awaits_computer(const Match *match);
/* Lets the computer think for a few milliseconds. True once it has given a command. */
bool match_think(Match *match);

/* A person's commands, as one step of undo. It stops at the first that is refused, and returns
 * why; otherwise null. */
const char *match_give(Match *match, const Command *commands, int count);
/* A later part of the step before. */
const char *match_continue(Match *match, const Command *command);

/* The last step, if it was a walk or a free switch of that piece that set nothing off; or null. */
const Command *match_free_step(const Match *match, int piece);
/* Undoes that step. It is a change of mind, so it is not rationed and cannot be redone. */
void match_take_back(Match *match);
void match_undo(Match *match);
void match_redo(Match *match);
