/* The calls of POSIX that the tests use and Windows lacks. A test that needs a symbolic link or a
 * pipe ends there, and is counted as left out. */
#pragma once

#include <sys/stat.h>

#define S_ISLNK(mode) ((void)(mode), false)
#define lstat stat
#define EDQUOT ENOSPC

int setenv(const char *name, const char *value, int replaces);
int unsetenv(const char *name);
int symlink(const char *target, const char *path);
int mkfifo(const char *path, int mode);

/* Puts the scratch folders where sh can name them. */
void stand_in_begin(void);
/* Runs `script` with the sh of the system that Wine runs on, and returns its status. */
int stand_in_system(const char *script);
/* Check cannot fork here, so this starts the program again for each of the named tests. */
bool stand_in_run_each(const char *const *names, int count);
