/* A battle or a duel in progress, with a seat for each team. It draws nothing.
 *
 * The screens, the command line, the editor and the tests all play through this one loop:
 *
 *     Match match = {.seats = {...}};
 *     match_begin_battle(&match, scenario, setup);
 *     while (match_step(&match, &error) != SEAT_WAITS) { take match.events }
 *     ... a person's command goes to match_give, and the loop goes on ...
 *     match_free(&match); */
#pragma once

#include "base/hash.h"
#include "match/seat.h"

typedef struct BoardMatch {
    History history;
    BattleSetup setup;
    /* What led up to the history's start, for the log. A loaded battle has none of it. */
    Battle laid_out;
    EventLog opening;
    int free_steps; /* how many of the latest steps can be taken back; all are of one piece */
} BoardMatch;

typedef struct DuelMatch {
    const Rules *rules;
    Duel now;
    DuelRecord record;
    Choice choices[2];
    int chosen;    /* how many sides have chosen for the next round */
    Random random; /* for AI_RANDOM */
} DuelMatch;

/* An expedition keeps its battle in a file of its own, after every order, so that nothing can be
 * tried twice. `seconds` are those played since the battle was opened. */
typedef struct BattleKeeper {
    bool (*keep)(void *context, const BattleRecord *battle, double seconds, Error *error);
    void *context;
} BattleKeeper;

/* Where a match is saved; see match/saving.h. */
typedef struct MatchFiles {
    const char *user_folder;               /* null if nothing is to be kept */
    const char *map;                       /* packed into one text */
    const struct Playthrough *playthrough; /* null outside a campaign */
    BattleKeeper keeper;                   /* all zeros outside an expedition */
    double seconds;                        /* played so far, outside a campaign */
    bool has_replay;
} MatchFiles;

typedef struct Match {
    Seat seats[TEAMS_MAX]; /* the match frees them */
    bool asks;             /* people choose their squads' reactions and replacements */
    bool is_silent;        /* no events are wanted, which is faster */
    EventLog events;       /* what has happened; whoever shows them empties this */
    unsigned revision;     /* changes whenever the game does */
    MatchFiles files;
    bool is_duel;
    BoardMatch board;
    DuelMatch duel;
} Match;

void match_free(Match *match);
/* The team, or in a duel the side, that gives the next command; NONE once the match is over. */
int match_deciding_team(const Match *match);
bool match_awaits(const Match *match, SeatKind kind);
/* Asks the deciding seat for a command, and plays it. The computer thinks for a few milliseconds
 * at most; an outside program is waited for. */
SeatReply match_step(Match *match, Error *error);
/* Steps until a person is asked or the match is over. False if a seat has failed. */
bool match_run(Match *match, Error *error);
/* The team of the only person; NONE if there are several, or none. */
int match_lone_person(const Match *match);

/* Whether it belongs to no campaign and no expedition. */
static inline bool match_stands_alone(const Match *match) {
    return !match->files.playthrough && !match->files.keeper.keep;
}

/* On the board. A function that gives commands returns the refusal of the first that is not legal
 * or not that seat's, and otherwise null. */

/* The seats set the policies. The scenario is borrowed. A match may be begun again. */
void match_begin_battle(Match *match, const Scenario *scenario, BattleSetup setup);
/* Takes over the history of a loaded battle, and goes on from where it stands. */
void match_resume_battle(Match *match, History *history, bool deploys);
/* The same battle with new dice. The squads are deployed as they were the last time. */
void match_restart(Match *match, uint64_t seed);

static inline const History *match_history(const Match *match) {
    return &match->board.history;
}

static inline const Battle *match_battle(const Match *match) {
    return &match->board.history.now;
}

static inline const Scenario *match_scenario(const Match *match) {
    return match->board.history.scenario;
}

static inline bool match_is_deploying(const Match *match) {
    return match_battle(match)->stage == STAGE_DEPLOYMENT;
}

/* Appends every event so far, and returns the battle that they are to be played on. */
const Battle *match_past(const Match *match, EventLog *events);
/* One command from the seat of `team`, other than a person's. */
const char *match_submit(Match *match, Team team, const Command *command);
/* A person's commands, which make one step of undo. */
const char *match_give(Match *match, const Command *commands, int count);
/* The last step, if it was a walk or a free switch of that piece that set nothing off; or null. */
const Command *match_free_step(const Match *match, int piece);
/* Undoes that step. It is only a change of mind, so it is not rationed and cannot be redone. */
void match_take_back(Match *match);
void match_undo(Match *match);
/* As history_go_back. */
void match_go_back(Match *match, int done, int undos);
void match_redo(Match *match);

/* In a duel. */

void match_begin_duel(Match *match, const Rules *rules, const Squad squads[2], uint64_t seed);
/* With the squads, the seed and the seats of a record, so that a replay can be kept. */
void match_begin_recorded_duel(Match *match, const Rules *rules, const DuelRecord *terms);
/* A legal choice of the deciding side. While it is asked who comes in, that is a CHOICE_SWITCH. */
void match_choose(Match *match, Choice choice);
