#include "frame_times.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/process.h"

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void frame_times_print(const char *name, double *milliseconds, int count, bool json) {
    qsort(milliseconds, (size_t)count, sizeof *milliseconds, compare_times);
    printf(
        json ? ", \"%s\": {\"median_ms\": %.2f, \"p99_ms\": %.2f, \"worst_ms\": %.2f, "
               "\"peak_mib\": %.1f}"
             : "%-6s median %5.2f ms, 99th percentile %5.2f ms, worst %5.2f ms; %.1f MiB so far\n",
        name, milliseconds[count / 2], milliseconds[count * 99 / 100], milliseconds[count - 1],
        (double)process_peak_mib());
}
