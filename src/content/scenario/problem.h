/* What is wrong with a map, as sentences that the editor translates and tercet-cli prints. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/tile.h"

enum { PROBLEMS_MAX = 200, PROBLEM_ARGS_MAX = 4 };

/* Gravest first. */
typedef enum Severity {
    SEVERITY_BROKEN,     /* the map cannot be built as written */
    SEVERITY_UNPLAYABLE, /* no new battle starts on it */
    SEVERITY_UNWINNABLE,
    SEVERITY_NOTE, /* it plays, but perhaps not as meant */
} Severity;

typedef struct Problem {
    Severity severity;
    const char *pattern; /* to be translated, and filled with `args` */
    Arg args[PROBLEM_ARGS_MAX + 1];
    bool has_tile;
    Tile at;
    int object;         /* an object's id, or 0 */
    const Error *cause; /* appended to the sentence; may be null */
} Problem;

/* All zeros is empty. */
typedef struct Problems {
    ARRAY(Problem) list; /* gravest first, and at most PROBLEMS_MAX */
    Arena arena;
} Problems;

/* Copies the cause, and `args`, which may be null, into the list. */
void problems_add(Problems *problems, Problem problem, const Arg *args);
/* How many are this grave or graver. */
int problems_count(const Problems *problems, Severity severity);
void problems_free(Problems *problems);

Error problem_sentence(const Problem *problem);
/* The sentence with its tile first: "tile 3,4: Two things stand on this tile." */
Error problem_describe(const Problem *problem);
