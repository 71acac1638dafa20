/* What the system knows of the running program, and trying out work that may take all time or
 * memory. */
#pragma once

#include "base/common.h"

/* Whether standard error goes to a terminal, and so to a person. */
bool process_errors_are_watched(void);
/* The most memory that it has had resident so far. */
double process_peak_mib(void);

enum { TRIAL_SECONDS = 2, TRIAL_MIB = 384 };

/* Does `work` in a copy of the program, so nothing here changes. The copy is ended once it has used
 * TRIAL_SECONDS of processor time, or grown by TRIAL_MIB. True if `work` returned true by then, or
 * if no copy can be made. It is for giving a stranger's file to a library that sets no limits. */
bool process_try(bool (*work)(const void *context), const void *context);
