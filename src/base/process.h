/* What the system knows of the running program. */
#pragma once

#include "base/common.h"

/* Call it first in main. After it the standard streams carry UTF-8, byte for byte. */
void process_begin(void);
/* Sets a variable of the environment, or removes it if `value` is null. */
void process_set_variable(const char *name, const char *value);
/* Whether standard error goes to a terminal, and so to a person. */
bool process_errors_are_watched(void);
/* Makes writing to a closed pipe an error, where it would end the program without a word. */
void process_survive_closed_pipes(void);
int process_core_count(void);
/* The most memory that it has had resident so far. */
double process_peak_mib(void);
