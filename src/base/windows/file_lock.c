/* A lock is a file held open that nobody else may open. */
#include "base/file_lock.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

int file_lock(const char *path) {
    /* Its holder may remove the file before letting go of it. */
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_DELETE, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    return file == INVALID_HANDLE_VALUE ? NONE : _open_osfhandle((intptr_t)file, O_WRONLY);
}

void file_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

bool file_is_locked(const char *path) {
    HANDLE file =
        CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}
