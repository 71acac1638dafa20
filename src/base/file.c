#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/disk.h"
#include "base/utf8.h"

/* As many as Linux follows. */
enum { LINKS_MAX = 40 };

static bool system_error(Error *error, const char *path, const char *failure) {
    return error_set(error, "{path}: {failure}: {cause}", TEXT_ARG("path", path),
                     TERM_ARG("failure", failure), TERM_ARG("cause", error_system_cause(errno)));
}

static bool check_is_file(const struct stat *status, const char *path, Error *error) {
    return S_ISREG(status->st_mode) ||
           error_set(error, "{path}: this is {what}, not a file", TEXT_ARG("path", path),
                     TERM_ARG("what", S_ISDIR(status->st_mode) ? N_("a folder")
                                                               : N_("a device or a pipe")));
}

static bool read_open_file(int file, const char *path, int mib_max, Buffer *out, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return system_error(error, path, N_("cannot read"));
    }
    if (!check_is_file(&status, path, error)) {
        return false;
    }
    if (status.st_size > (off_t)mib_max << 20) {
        return error_set(error, "{path}: the file is over the limit of {most} MiB",
                         TEXT_ARG("path", path), INT_ARG("most", mib_max));
    }
    size_t size = (size_t)status.st_size;
    *out = (Buffer){.data = memory_alloc(size + 1, 1), .capacity = size + 1};
    for (ssize_t got = 1; got != 0 && out->size < size;) {
        got = read(file, out->data + out->size, (unsigned)(size - out->size));
        if (got < 0 && errno != EINTR) {
            buffer_free(out);
            return system_error(error, path, N_("cannot read"));
        }
        out->size += got > 0 ? (size_t)got : 0;
    }
    return true;
}

bool file_read(const char *path, int mib_max, Buffer *out, Error *error) {
    *out = (Buffer){0};
    int file = disk_open(path, O_RDONLY);
    if (file < 0) {
        /* Windows refuses to open a folder, where other systems only refuse to read it. */
        struct stat status;
        system_error(error, path, N_("cannot open"));
        if (stat(path, &status) == 0) {
            check_is_file(&status, path, error);
        }
        return false;
    }
    bool done = read_open_file(file, path, mib_max, out, error);
    close(file);
    return done;
}

bool file_read_text(const char *path, int mib_max, Buffer *out, Error *error) {
    if (!file_read(path, mib_max, out, error)) {
        return false;
    }
    if (!utf8_convert(out, "UTF-8", error)) {
        buffer_free(out);
        return error_prefix_text(error, path);
    }
    return true;
}

Buffer file_read_part(const char *path, long offset, size_t size) {
    Buffer part = {.data = memory_alloc(size + 1, 1), .capacity = size + 1};
    int file = disk_open(path, O_RDONLY);
    if (file < 0) {
        return part;
    }
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        off_t from = offset < 0 ? status.st_size + offset : offset;
        lseek(file, from > 0 ? from : 0, SEEK_SET);
        ssize_t got = read(file, part.data, (unsigned)size);
        part.size = got > 0 ? (size_t)got : 0;
    }
    close(file);
    return part;
}

static bool write_all(int file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(file, bytes + done, (unsigned)(size - done));
        if (wrote < 0 && errno != EINTR) {
            return false;
        }
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return disk_flush(file);
}

static bool write_new_file(const char *temporary, const char *target, const void *bytes,
                           size_t size) {
    unlink(temporary);
    int file = disk_open(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (file < 0) {
        return false;
    }
    disk_copy_permissions(file, target);
    bool written = write_all(file, bytes, size);
    return close(file) == 0 && written;
}

/* Renaming would replace anything, so what must not be replaced is refused first. */
static bool check_replaceable(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT || system_error(error, path, N_("cannot write"));
    }
    if (!check_is_file(&status, path, error)) {
        return false;
    }
    /* access() alone would let root write a file that is marked read-only. */
    return ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) && access(path, W_OK) == 0) ||
           error_set(error, "{path}: the file is read-only", TEXT_ARG("path", path));
}

/* Where a chain of symbolic links ends. Unlike realpath, it needs no file to be there. */
static Path follow_links(const char *path) {
    Path end = path_from(path);
    Path next;
    for (int i = 0; i < LINKS_MAX && disk_read_link(end.text, &next); i++) {
        end = path_join(path_folder(end.text).text, next.text);
    }
    return end;
}

/* Makes a hard link, so that the target is never missing. On a disk without links, it copies.
 * A symbolic link at `previous` is replaced: it may have come with a download, and point anywhere.
 */
static void keep_previous(const char *target, const char *previous) {
    Error ignored;
    if (!file_exists(target) ||
        !(file_is_link(previous) || check_replaceable(previous, &ignored))) {
        return;
    }
    unlink(previous);
    Buffer old;
    if (!disk_link(target, previous) && file_read(target, SAVE_MIB_MAX, &old, &ignored)) {
        write_new_file(previous, target, old.data, old.size);
        buffer_free(&old);
    }
}

bool file_write(const char *path, const void *bytes, size_t size, const WriteOptions *options,
                Error *error) {
    if (!check_replaceable(path, error)) {
        return false;
    }
    Path target = follow_links(path);
    Path folder = path_folder(target.text);
    Path temporary;
    text_format(temporary.text, sizeof temporary.text, "%s/.%s.new", folder.text,
                path_name(target.text));
    bool done = write_new_file(temporary.text, path, bytes, size) ||
                system_error(error, path, N_("cannot write"));
    if (done && options && options->verify) {
        done = options->verify(temporary.text, options->context, error) ||
               error_prefix(error, "{path}: not saved, since it did not read back",
                            TEXT_ARG("path", path));
    }
    if (done && options && options->keep_previous) {
        keep_previous(target.text, file_previous_path(path).text);
    }
    done = done && (disk_replace(temporary.text, target.text) ||
                    system_error(error, path, N_("cannot write")));
    if (done) {
        disk_flush_folder(folder.text);
    } else {
        unlink(temporary.text);
    }
    return done;
}

Path file_previous_path(const char *path) {
    Path previous;
    text_format(previous.text, sizeof previous.text, "%s.previous", path);
    return previous;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return disk_replace(from, to) || system_error(error, to, N_("cannot write"));
}

bool file_remove(const char *path) {
    return unlink(path) == 0;
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_link(const char *path) {
    return disk_is_link(path);
}

int64_t file_changed_at(const char *path) {
    return disk_changed_at(path);
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make(const char *path, Error *error) {
    if (folder_exists(path)) {
        return true;
    }
    Path above = path_folder(path);
    if (!text_equal(above.text, path) && !folder_make(above.text, error)) {
        return false;
    }
    return disk_make_folder(path) || (errno == EEXIST && folder_exists(path)) ||
           system_error(error, path, N_("cannot make the folder"));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *path, const char *ending, NameList *out, Error *error) {
    *out = (NameList){0};
    DIR *folder = opendir(path);
    if (!folder) {
        return system_error(error, path, N_("cannot open the folder"));
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] != '.' && (!ending || text_ends_with(entry->d_name, ending))) {
            ARRAY_PUSH(out, memory_copy_text(entry->d_name));
        }
    }
    closedir(folder);
    if (out->count > 1) {
        qsort(out->items, out->count, sizeof *out->items, compare_names);
    }
    return true;
}

int name_list_find(const NameList *list, const char *name) {
    return text_find(name, (const char *const *)list->items, list->count);
}

void name_list_free(NameList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (NameList){0};
}
