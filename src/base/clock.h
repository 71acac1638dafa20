/* Elapsed time, for animation, progress and benchmarks. The rules never read it. */
#pragma once

#include <stdint.h>

/* Seconds since some fixed moment; never goes back. */
double clock_seconds(void);
/* The processor time that the calling thread has used, however busy the machine is. */
double clock_thread_seconds(void);
/* Since 1970. */
int64_t clock_date_nanoseconds(void);
