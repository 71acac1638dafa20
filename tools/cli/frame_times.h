/* The summary that the frame benchmarks print. */
#pragma once

#include "base/common.h"

/* Sorts `milliseconds`. As JSON it is one more member of an object that is already open. */
void frame_times_print(const char *name, double *milliseconds, int count, bool json);
