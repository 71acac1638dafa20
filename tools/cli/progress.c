#include "progress.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };

void progress_show(int done, int total) {
    static const char full[BAR_WIDTH + 1] = "##############################";
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    if (done >= total) {
        fputs("\r\x1b[K", stderr);
        return;
    }
    fprintf(stderr, "\r[%-*.*s] %d of %d", BAR_WIDTH, (int)((long long)done * BAR_WIDTH / total),
            full, done, total);
}
