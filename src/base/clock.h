/* Elapsed time, for animation, progress and benchmarks. The rules never read it. */
#pragma once

/* Seconds since some fixed moment; never goes back. */
double clock_seconds(void);
/* The processor time that the calling thread has used, however busy the machine is. */
double clock_thread_seconds(void);
