/* Independent jobs, shared out among threads. */
#pragma once

#include "base/common.h"

enum { THREADS_MAX = 256 };

typedef struct Jobs {
    int count;
    /* Called once for each index below `count`, from any thread and in any order. */
    void (*run)(void *context, int index);
    /* Called after each job, never by two threads at once. */
    void (*finish)(void *context, int index);
    void *context;
} Jobs;

/* The cores that are online, from 1 to THREADS_MAX. */
int parallel_core_count(void);
/* Returns when all are done. The caller is one of the threads, and does the share of any that the
 * system refuses to start. */
void parallel_run(const Jobs *jobs, int threads);
