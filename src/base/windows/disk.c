/* The programs' manifest makes UTF-8 their code page, so the calls that take bytes take any path.
 */
#include "base/disk.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "base/text.h"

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

static bool has_attribute(const char *path, DWORD attribute) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & attribute;
}

/* Junctions count. The files of OneDrive and the like, which are reparse points too, do not. */
bool disk_is_link(const char *path) {
    WIN32_FIND_DATAA found;
    HANDLE search = has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT) ? FindFirstFileA(path, &found)
                                                                      : INVALID_HANDLE_VALUE;
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool disk_remove(const char *path) {
    return succeeded(has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? RemoveDirectoryA(path)
                                                                   : DeleteFileA(path));
}

/* Few users may make links to files on Windows, so a write replaces one as it would any file. */
bool disk_read_link(const char *path, Path *target) {
    (void)path, (void)target;
    return false;
}

bool disk_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

bool disk_make_unique_folder(char *pattern) {
    enum { NUMBERS = 1000000 };
    char *digits = pattern + strlen(pattern) - strlen("XXXXXX");
    for (int number = 0; number < NUMBERS; number++) {
        text_format(digits, sizeof "XXXXXX", "%06d", number);
        bool made = disk_make_folder(pattern);
        if (made || errno != EEXIST) {
            return made;
        }
    }
    return false;
}

Path disk_temporary_folder(void) {
    Path folder = {"."};
    GetTempPathA(sizeof folder.text, folder.text);
    return path_from(folder.text);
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
