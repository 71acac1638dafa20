#include "base/process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEMORY_CHECK_MICROSECONDS = 5000 };

/* Set only in a trial's copy of the program; a signal's handler is passed no context. */
static volatile sig_atomic_t trial_mib_max;

bool process_errors_are_watched(void) {
    return isatty(STDERR_FILENO);
}

double process_peak_mib(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)usage.ru_maxrss / 1024 : 0;
}

static void end_if_grown(int signal_number) {
    (void)signal_number;
    if (process_peak_mib() > trial_mib_max) {
        _exit(EXIT_FAILURE);
    }
}

/* Memory is watched rather than capped: a library may pass over a failed allocation and succeed,
 * and would then take all that it wanted outside the trial. */
static void set_trial_limits(void) {
    setrlimit(RLIMIT_CPU, &(struct rlimit){TRIAL_SECONDS, TRIAL_SECONDS});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    trial_mib_max = (int)process_peak_mib() + TRIAL_MIB;
    struct sigaction check = {.sa_handler = end_if_grown, .sa_flags = SA_RESTART};
    sigemptyset(&check.sa_mask);
    sigaction(SIGPROF, &check, NULL);
    struct timeval period = {.tv_usec = MEMORY_CHECK_MICROSECONDS};
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

bool process_try(bool (*work)(const void *context), const void *context) {
    /* The answer comes by pipe, since there is no exit status where SIGCHLD is ignored. */
    int ends[2];
    if (pipe(ends) != 0) {
        return true;
    }
    pid_t copy = fork();
    if (copy == 0) {
        set_trial_limits();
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
