/* What the system knows of the running program. */
#pragma once

#include "base/common.h"

/* Whether standard error goes to a terminal, and so to a person. */
bool process_errors_are_watched(void);
/* Makes writing to a closed pipe an error, where it would end the program without a word. */
void process_survive_closed_pipes(void);
/* The most memory that it has had resident so far. */
double process_peak_mib(void);
