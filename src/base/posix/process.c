#include "base/process.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* The streams need nothing here. */
void process_begin(void) {
}

void process_set_variable(const char *name, const char *value) {
    if (value) {
        setenv(name, value, true);
    } else {
        unsetenv(name);
    }
}

bool process_errors_are_watched(void) {
    return isatty(STDERR_FILENO);
}

void process_survive_closed_pipes(void) {
    signal(SIGPIPE, SIG_IGN);
}

int process_core_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

double process_peak_mib(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)usage.ru_maxrss / 1024 : 0;
}
