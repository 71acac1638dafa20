#include "base/disk.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int disk_open(const char *path, int flags) {
    return open(path, flags | O_NONBLOCK | O_CLOEXEC, 0666);
}

bool disk_flush(int file) {
    return fsync(file) == 0;
}

void disk_flush_folder(const char *path) {
    int folder = disk_open(path, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void disk_copy_permissions(int file, const char *model) {
    struct stat old;
    if (stat(model, &old) == 0) {
        /* Only root may give a file away; anyone else can at most keep its group. */
        (void)(fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, -1, old.st_gid) == 0);
        fchmod(file, old.st_mode & 0777);
    }
}

bool disk_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool disk_link(const char *file, const char *name) {
    return link(file, name) == 0;
}

bool disk_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool disk_remove(const char *path) {
    return unlink(path) == 0;
}

bool disk_read_link(const char *path, Path *target) {
    *target = (Path){0};
    return readlink(path, target->text, sizeof target->text - 1) >= 0;
}

bool disk_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool disk_make_unique_folder(char *pattern) {
    return mkdtemp(pattern);
}

Path disk_temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return path_from(chosen && chosen[0] ? chosen : "/tmp");
}

int64_t disk_changed_at(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    return (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
}
