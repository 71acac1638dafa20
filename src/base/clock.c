#include "base/clock.h"

#include <time.h>

static double seconds_on(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double clock_thread_seconds(void) {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

int64_t clock_date_nanoseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}
