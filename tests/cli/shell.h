/* Running a command line as a user would. */
#pragma once

#include "base/text.h"

typedef struct Ran {
    int status;
    const char *out; /* these two last until the next command */
    const char *err;
} Ran;

/* In the test's scratch folder, with the built programs on the PATH, and with $SOURCE and $BUILD
 * naming those folders. */
Ran shell(const char *command);
/* Sets a variable by which later commands can name that path. */
void shell_set_path(const char *name, const char *path);
