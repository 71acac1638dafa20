/* An outside program in a seat: it is sent messages and answers with commands, one to a line.
 * content/protocol/protocol.h has the messages. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "board/team.h"

struct Match;

typedef struct Program {
    FILE *from;
    FILE *to;
    Team team;
    int events_sent; /* of Match.events, which nobody may empty meanwhile */
} Program;

/* All three fail if the program can no longer be written to or read from. */
bool program_start(const Program *program, const struct Match *match, Error *error);
/* Sends what has happened, and asks until a line is a legal command, which it plays. */
bool program_decide(Program *program, struct Match *match, Error *error);
bool program_end(Program *program, const struct Match *match, Error *error);
