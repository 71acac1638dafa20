#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/disk.h"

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
    Path usual = disk_temporary_folder();
    parent = parent ? parent : usual.text;
    *out = path_absolute(path_join(parent, ".tercet-XXXXXX").text);
    if (disk_make_unique_folder(out->text)) {
        return true;
    }
    *out = path_from("");
    return system_error(error, parent, N_("cannot write"));
}

bool folder_add_file(const char *path, const void *bytes, size_t size, Error *error) {
    if (!folder_make(path_folder(path).text, error)) {
        return false;
    }
    int opened = disk_open(path, O_WRONLY | O_CREAT | O_EXCL);
    FILE *file = opened < 0 ? NULL : fdopen(opened, "wb");
    bool is_written = file && fwrite(bytes, 1, size, file) == size;
    bool is_closed = file && fclose(file) == 0;
    return (is_written && is_closed) || system_error(error, path, N_("cannot write"));
}

bool folder_move(const char *from, const char *to, Error *error) {
    return disk_replace(from, to) || system_error(error, from, N_("cannot move"));
}

static bool remove_all(const char *path) {
    if (disk_is_link(path) || !folder_exists(path)) {
        return disk_remove(path);
    }
    /* Listed first, since some systems skip a name when the one before it is removed. */
    NameList names = {0};
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, "..")) {
            ARRAY_PUSH(&names, memory_copy_text(entry->d_name));
        }
    }
    bool removed = folder && closedir(folder) == 0;
    for (int i = 0; removed && i < names.count; i++) {
        removed = remove_all(path_join(path, names.items[i]).text);
    }
    name_list_free(&names);
    return removed && rmdir(path) == 0;
}

bool folder_remove(const char *path, Error *error) {
    return remove_all(path) || system_error(error, path, N_("cannot remove"));
}

void folder_discard(const char *path) {
    Error ignored;
    folder_remove(path, &ignored);
}

void folder_remove_if_empty(const char *path) {
    rmdir(path);
}
