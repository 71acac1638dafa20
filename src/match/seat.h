/* A seat is whoever gives one team's commands. */
#pragma once

#include "content/saves/replay.h"
#include "match/program.h"

typedef enum SeatKind {
    SEAT_PERSON, /* a screen gives its commands, with match_give or match_choose */
    SEAT_COMPUTER,
    SEAT_REPLAY,  /* repeats what a replay recorded */
    SEAT_PROGRAM, /* an outside program, on the board only */
} SeatKind;

/* All zeros is a person. */
typedef struct Seat {
    SeatKind kind;
    union {
        struct {
            AiKind kind;
            int budget; /* as in AiSetup */
            Ai *ai;     /* its thoughts about the board; null in a duel, which needs none */
        } computer;
        const Replay *replay; /* borrowed */
        Program *program;     /* borrowed */
    };
} Seat;

/* What came of asking a seat for its next command. */
typedef enum SeatReply {
    SEAT_WAITS,  /* for a person; or the match is over */
    SEAT_THINKS, /* ask again */
    SEAT_PLAYED,
    SEAT_FAILED, /* it cannot go on, and the error says why */
} SeatReply;

/* `seed` is as for ai_create. */
Seat seat_of_ai(AiSetup setup, uint64_t seed);

static inline Seat seat_computer(AiKind kind, int budget, uint64_t seed) {
    return seat_of_ai((AiSetup){kind, .budget = budget}, seed);
}

void seat_free(Seat *seat);
/* How files name it: an AiKind, or PLAYED_BY_PERSON. */
int seat_player(const Seat *seat);
/* `asks` is whether people choose their own reactions. */
ReactionPolicy seat_policy(const Seat *seat, bool asks);
