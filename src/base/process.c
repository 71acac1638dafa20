#include "base/process.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

bool process_errors_are_watched(void) {
    return isatty(STDERR_FILENO);
}

void process_survive_closed_pipes(void) {
    signal(SIGPIPE, SIG_IGN);
}

double process_peak_mib(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)usage.ru_maxrss / 1024 : 0;
}
