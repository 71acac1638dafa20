/* The inputs in this folder, for tests that change them. */
#pragma once

#include "fuzz/targets.h"
#include "support/test.h"

/* End with library_close. */
void samples_open_library(Library *library);
/* From the top of the source tree. */
Buffer sample_read(const char *relative);
/* Fails if `from` is not there. */
void sample_replace_all(Buffer *text, const char *from, const char *to);
