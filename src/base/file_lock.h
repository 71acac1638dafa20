/* Lock files, by which programs tell each other that something is in use. The system releases a
 * lock when its program ends, even by a kill, so a lock is never stale. */
#pragma once

#include "base/common.h"

/* Creates the file if it is missing. Returns a handle, or NONE if it cannot be locked. */
int file_lock(const char *path);
/* Takes NONE too. The file stays. */
void file_unlock(int lock);
/* Also true for a lock that this program holds. */
bool file_is_locked(const char *path);
