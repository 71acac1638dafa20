#include "base/folder.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS_MAX = 16 };

static bool system_error(Error *error, const char *path, const char *failure) {
    return error_set(error, "{path}: {failure}: {cause}", TEXT_ARG("path", path),
                     TERM_ARG("failure", failure), TERM_ARG("cause", error_system_cause(errno)));
}

bool folder_measure_file(const char *path, int64_t *size, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return system_error(error, path, N_("cannot open"));
    }
    *size = status.st_size;
    return S_ISREG(status.st_mode) ||
           error_set(error, "{path}: this is not a file", TEXT_ARG("path", path));
}

bool folder_make_temporary(const char *parent, Path *out, Error *error) {
    const char *chosen = getenv("TMPDIR");
    parent = parent ? parent : chosen && chosen[0] ? chosen : "/tmp";
    *out = path_absolute(path_join(parent, ".tercet-XXXXXX").text);
    if (mkdtemp(out->text)) {
        return true;
    }
    *out = path_from("");
    return system_error(error, parent, N_("cannot write"));
}

bool folder_add_file(const char *path, const void *bytes, size_t size, Error *error) {
    if (!folder_make(path_folder(path).text, error)) {
        return false;
    }
    FILE *file = fopen(path, "wbx");
    bool is_written = file && fwrite(bytes, 1, size, file) == size;
    bool is_closed = file && fclose(file) == 0;
    return (is_written && is_closed) || system_error(error, path, N_("cannot write"));
}

bool folder_move(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || system_error(error, from, N_("cannot move"));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)walk;
    return kind == FTW_DP ? rmdir(path) : unlink(path);
}

bool folder_remove(const char *path, Error *error) {
    return nftw(path, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS) == 0 ||
           system_error(error, path, N_("cannot remove"));
}

void folder_discard(const char *path) {
    Error ignored;
    folder_remove(path, &ignored);
}
