/* Elapsed time, for animation, progress and benchmarks. The rules never read it. */
#pragma once

/* Seconds since some fixed moment; never goes back. */
double clock_seconds(void);
