/* The programs' manifest makes UTF-8 their code page, so the calls that take bytes take any path.
 */
#include "base/disk.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

enum { REPLACE_TRIES = 5, REPLACE_PAUSE_MS = 40, NANOSECONDS_A_TICK = 100 };

static const int64_t TICKS_BEFORE_1970 = 116444736000000000;

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

static bool succeeded(BOOL result) {
    if (!result) {
        errno = errno_of(GetLastError());
    }
    return result;
}

int disk_open(const char *path, int flags) {
    return open(path, flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

bool disk_flush(int file) {
    return _commit(file) == 0;
}

/* disk_replace has written the folder through. */
void disk_flush_folder(const char *path) {
    (void)path;
}

/* A new file inherits its folder's. */
void disk_copy_permissions(int file, const char *model) {
    (void)file, (void)model;
}

bool disk_replace(const char *from, const char *to) {
    /* A virus scanner or the search index may hold a new file open for a moment. */
    for (int tries = 1;; tries++) {
        if (succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))) {
            return true;
        }
        if (errno != EACCES || tries == REPLACE_TRIES) {
            return false;
        }
        Sleep(REPLACE_PAUSE_MS);
    }
}

bool disk_link(const char *file, const char *name) {
    return succeeded(CreateHardLinkA(name, file, NULL));
}

/* Few users may make symbolic links on Windows, so one is treated as any other file. */
bool disk_read_link(const char *path, Path *target) {
    (void)path, (void)target;
    return false;
}

bool disk_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

/* stat has only whole seconds, which would not tell the later of two quick saves. */
int64_t disk_changed_at(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA status;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &status)) {
        return 0;
    }
    FILETIME time = status.ftLastWriteTime;
    int64_t ticks = (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (ticks - TICKS_BEFORE_1970) * NANOSECONDS_A_TICK;
}
