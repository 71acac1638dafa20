#include "output.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/process.h"

enum { BAR_WIDTH = 30 };

void print_json(json_t *value) {
    /* In one piece: jansson writes a stream token by token, which is slow for a long log. */
    char *text = json_dumps(value, JSON_REAL_PRECISION(16));
    puts(text ? text : "null");
    free(text);
    json_decref(value);
}

void progress_show(int done, int total) {
    static const char full[BAR_WIDTH + 1] = "##############################";
    if (!process_errors_are_watched()) {
        return;
    }
    if (done >= total) {
        fputs("\r\x1b[K", stderr);
        return;
    }
    fprintf(stderr, "\r[%-*.*s] %d of %d", BAR_WIDTH, (int)((long long)done * BAR_WIDTH / total),
            full, done, total);
}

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
