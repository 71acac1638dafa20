#include "base/process.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

bool process_errors_are_watched(void) {
    return isatty(STDERR_FILENO);
}

double process_peak_mib(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)usage.ru_maxrss / 1024 : 0;
}

bool process_try(bool (*work)(const void *context), const void *context) {
    /* The answer comes by pipe, since there is no exit status where SIGCHLD is ignored. */
    int ends[2];
    if (pipe(ends) != 0) {
        return true;
    }
    pid_t copy = fork();
    if (copy == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){TRIAL_SECONDS, TRIAL_SECONDS});
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        bool done = work(context);
        _exit(write(ends[1], &done, sizeof done) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    bool done = copy < 0;
    while (read(ends[0], &done, sizeof done) < 0 && errno == EINTR) {
    }
    close(ends[0]);
    while (copy > 0 && waitpid(copy, NULL, 0) < 0 && errno == EINTR) {
    }
    return done;
}
