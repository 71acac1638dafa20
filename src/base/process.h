/* What the system knows of the running program, and trying out work that may never end. */
#pragma once

#include "base/common.h"

/* Whether standard error goes to a terminal, and so to a person. */
bool process_errors_are_watched(void);
/* The most memory that it has had resident so far. */
double process_peak_mib(void);

enum { TRIAL_SECONDS = 2 };

/* Does `work` in a copy of the program, which is ended after TRIAL_SECONDS of processor time, so
 * nothing here changes. True if it returned true by then, or if no copy can be made. It is for
 * giving a stranger's file to a library that cannot be interrupted. */
bool process_try(bool (*work)(const void *context), const void *context);
