#include "content/scenario/problem.h"

#include <assert.h>
#include <string.h>

void problems_add(Problems *problems, Problem problem, const Arg *args) {
    int place = problems_count(problems, problem.severity);
    if (place == PROBLEMS_MAX) {
        return;
    }
    for (int i = 0; args && args[i].name; i++) {
        assert(i < PROBLEM_ARGS_MAX);
        problem.args[i] = args[i];
        problem.args[i].text =
            args[i].text ? arena_copy_text(&problems->arena, args[i].text) : NULL;
    }
    if (problem.cause) {
        Error *cause = arena_alloc(&problems->arena, 1, sizeof *cause);
        *cause = *problem.cause;
        problem.cause = cause;
    }
    if (problems->list.count < PROBLEMS_MAX) {
        ARRAY_PUSH(&problems->list, problem);
    }
    Problem *at = problems->list.items + place;
    memmove(at + 1, at, (size_t)(problems->list.count - 1 - place) * sizeof *at);
    *at = problem;
}

int problems_count(const Problems *problems, Severity severity) {
    int count = 0;
    while (count < problems->list.count && problems->list.items[count].severity <= severity) {
        count++;
    }
    return count;
}

void problems_free(Problems *problems) {
    free(problems->list.items);
    arena_free(&problems->arena);
    *problems = (Problems){0};
}

Error problem_sentence(const Problem *problem) {
    Error sentence;
    error_fill(&sentence, problem->pattern, problem->args);
    if (problem->cause) {
        error_add_cause(&sentence, problem->cause);
    }
    return sentence;
}

Error problem_describe(const Problem *problem) {
    Error described = problem_sentence(problem);
    if (problem->has_tile) {
        error_prefix(&described, "tile {x},{y}", INT_ARG("x", problem->at.x),
                     INT_ARG("y", problem->at.y));
    }
    return described;
}
