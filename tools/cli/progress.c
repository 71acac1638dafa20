#include "progress.h"

#include <stdio.h>

#include "base/process.h"

enum { BAR_WIDTH = 30 };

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
