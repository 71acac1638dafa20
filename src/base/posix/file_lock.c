#include "base/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

int file_lock(const char *path) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0) {
        return file;
    }
    file_unlock(file);
    return NONE;
}

void file_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

bool file_is_locked(const char *path) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    /* A shared lock, so that two programs that ask at once do not see each other. */
    bool locked = file >= 0 && flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    file_unlock(file);
    return locked;
}
