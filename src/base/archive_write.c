/* Packing a folder into a zip. */
#include "base/archive.h"

#include <string.h>
#include <time.h>
#include <zip.h>

#include "base/archive_name.h"
#include "base/folder.h"

typedef struct Listing {
    const char *folder;
    NameList *names;
    int entry_count;
    int64_t size;
} Listing;

static bool is_left_out(const char *name) {
    return archive_name_is_litter(name) || text_ends_with(name, ".zip") ||
           text_ends_with(name, ".previous") || text_ends_with(name, "~");
}

static bool check_totals(const Listing *listing, Error *error) {
    if (listing->entry_count > ARCHIVE_ENTRIES_MAX) {
        error_set(error, "the pack is over the limit of {most} files and folders",
                  INT_ARG("most", ARCHIVE_ENTRIES_MAX));
    } else if (listing->size > (int64_t)ARCHIVE_MIB_MAX << 20) {
        error_set(error, "the pack is over the limit of {most} MiB",
                  INT_ARG("most", ARCHIVE_MIB_MAX));
    } else {
        return true;
    }
    return error_prefix_text(error, listing->folder);
}

static bool list_files(Listing *listing, const char *relative, Error *error);

/* A link is refused, since it could bring a private file into a pack that is handed on. */
static bool list_entry(Listing *listing, const char *name, Error *error) {
    Path path = path_join(listing->folder, name);
    if (file_is_link(path.text)) {
        error_set(error, "a pack cannot hold a link; put the file itself there");
        return error_prefix_text(error, path.text);
    }
    if (!archive_name_check(name, error)) {
        return error_prefix_text(error, path.text);
    }
    listing->entry_count++;
    if (folder_exists(path.text)) {
        return list_files(listing, name, error);
    }
    int64_t size;
    if (!folder_measure_file(path.text, &size, error)) {
        return false;
    }
    listing->size += size;
    ARRAY_PUSH(listing->names, memory_copy_text(name));
    return size <= (int64_t)FILE_MIB_MAX << 20 ||
           error_set(error, "{path}: the file is over the limit of {most} MiB",
                     TEXT_ARG("path", path.text), INT_ARG("most", FILE_MIB_MAX));
}

static bool list_files(Listing *listing, const char *relative, Error *error) {
    NameList names;
    bool ok = folder_list(path_join(listing->folder, relative).text, NULL, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        Path name = path_join(relative, names.items[i]);
        ok = is_left_out(name.text) ||
             (list_entry(listing, name.text, error) && check_totals(listing, error));
    }
    name_list_free(&names);
    return ok;
}

bool archive_list_folder(const char *folder, NameList *out, Error *error) {
    *out = (NameList){0};
    return list_files(&(Listing){.folder = folder, .names = out}, "", error);
}

static bool library_error(Error *error, const char *path, zip_error_t *cause) {
    return error_set(error, "{path}: {cause}", TEXT_ARG("path", path),
                     TEXT_ARG("cause", zip_error_strerror(cause)));
}

/* A zip stores local time, so this is the same in every time zone. */
static time_t fixed_time(void) {
    return mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1});
}

static bool add_file(zip_t *zip, const char *folder, const char *name, Error *error) {
    Path path = path_join(folder, name);
    Buffer bytes;
    if (!file_read(path.text, FILE_MIB_MAX, &bytes, error)) {
        return false;
    }
    zip_source_t *source = zip_source_buffer(zip, bytes.data, bytes.size, true);
    if (!source) {
        buffer_free(&bytes);
    }
    zip_int64_t index = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : NONE;
    if (index < 0) {
        zip_source_free(source);
        return library_error(error, path.text, zip_get_error(zip));
    }
    zip_file_set_mtime(zip, (zip_uint64_t)index, fixed_time(), 0);
    return true;
}

static bool compress_files(zip_source_t *memory, const char *folder, const NameList *names,
                           Error *error) {
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip) {
        return library_error(error, folder, zip_source_error(memory));
    }
    zip_source_keep(memory);
    bool ok = true;
    for (int i = 0; ok && i < names->count; i++) {
        ok = add_file(zip, folder, names->items[i], error);
    }
    ok = ok && (zip_close(zip) == 0 || library_error(error, folder, zip_get_error(zip)));
    if (!ok) {
        zip_discard(zip);
    }
    return ok;
}

static bool reads_back(const char *written_path, void *context, Error *error) {
    (void)context;
    return archive_check(written_path, error);
}

static bool write_out(zip_source_t *memory, const char *path, Error *error) {
    zip_stat_t status;
    if (zip_source_stat(memory, &status) != 0 || zip_source_open(memory) != 0) {
        return library_error(error, path, zip_source_error(memory));
    }
    size_t size = (size_t)status.size;
    char *bytes = memory_alloc(size + 1, 1);
    bool ok = zip_source_read(memory, bytes, size) == (zip_int64_t)size
                  ? file_write(path, bytes, size, &(WriteOptions){.verify = reads_back}, error)
                  : library_error(error, path, zip_source_error(memory));
    zip_source_close(memory);
    free(bytes);
    return ok;
}

bool archive_pack_files(const char *folder, const NameList *names, const char *path, Error *error) {
    if (names->count == 0) {
        return error_set(error, "{path}: the folder has no files", TEXT_ARG("path", folder));
    }
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, false, NULL);
    bool ok = compress_files(memory, folder, names, error) && write_out(memory, path, error);
    zip_source_free(memory);
    return ok;
}

bool archive_pack(const char *folder, const char *path, Error *error) {
    NameList names;
    bool ok = archive_list_folder(folder, &names, error) &&
              archive_pack_files(folder, &names, path, error);
    name_list_free(&names);
    return ok;
}
