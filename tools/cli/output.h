/* What several commands print in the same way. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Prints one line of JSON, and releases the value. */
void print_json(json_t *value);
/* A progress bar on standard error, if that is a terminal. Reaching `total` wipes it. */
void progress_show(int done, int total);
/* A frame benchmark's summary; as JSON, one more member of an open object. Sorts the times. */
void frame_times_print(const char *name, double *milliseconds, int count, bool json);
