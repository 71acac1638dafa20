/* A page's files are its own, and flock does nothing there: a lock is a file that it holds open. */
#include "base/file_lock.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* The lowest free number is always given out, and the program keeps only a few files open. */
enum { OPEN_FILES_MAX = 64 };

int file_lock(const char *path) {
    return file_is_locked(path) ? NONE : max_int(open(path, O_RDWR | O_CREAT, 0666), NONE);
}

void file_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

bool file_is_locked(const char *path) {
    struct stat wanted;
    bool exists = stat(path, &wanted) == 0;
    for (int file = 0; exists && file < OPEN_FILES_MAX; file++) {
        struct stat held;
        if (fstat(file, &held) == 0 && held.st_ino == wanted.st_ino) {
            return true;
        }
    }
    return false;
}
