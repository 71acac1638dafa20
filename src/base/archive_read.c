/* Checking and unpacking a zip. */
#include "base/archive.h"

#include <string.h>
#include <zip.h>

#include "base/archive_name.h"
#include "base/folder.h"

/* A zip that was made on Unix keeps each file's mode in the top half of its attributes. */
enum { MODE_SHIFT = 16, MODE_KIND = 0170000, MODE_LINK = 0120000, MODE_FOLDER = 0040000 };

typedef struct ArchiveEntry {
    Path name;
    uint64_t size;
    bool is_wanted; /* neither a folder nor litter */
} ArchiveEntry;

static bool library_error(Error *error, int code) {
    if (code == ZIP_ER_NOZIP) {
        return error_set(error, "this is not a zip file, or it was not downloaded whole");
    }
    if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP) {
        return error_set(error, "it is locked with a password; zip it again without one");
    }
    if (code == ZIP_ER_COMPNOTSUPP) {
        return error_set(error, "it is compressed in an unusual way; zip it again with Deflate");
    }
    return error_set(error, "the zip is damaged; get a new copy");
}

static bool refuse_size(Error *error) {
    return error_set(error, "the pack is over the limit of {most} MiB",
                     INT_ARG("most", ARCHIVE_MIB_MAX));
}

static int unix_kind(zip_t *zip, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX ? (int)(attributes >> MODE_SHIFT & MODE_KIND) : 0;
}

static bool check_file(zip_t *zip, const zip_stat_t *status, Error *error) {
    if (unix_kind(zip, status->index) == MODE_LINK) {
        return error_set(error, "a pack cannot hold a link; put the file itself there");
    }
    if (status->encryption_method != ZIP_EM_NONE) {
        return library_error(error, ZIP_ER_NOPASSWD);
    }
    return status->size <= (uint64_t)FILE_MIB_MAX << 20 ||
           error_set(error, "the file is over the limit of {most} MiB",
                     INT_ARG("most", FILE_MIB_MAX));
}

static bool read_entry(zip_t *zip, zip_uint64_t index, ArchiveEntry *out, Error *error) {
    zip_stat_t status;
    const char *stored = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    if (!stored || zip_stat_index(zip, index, ZIP_FL_ENC_GUESS, &status) != 0) {
        return library_error(error, ZIP_ER_INCONS);
    }
    out->name = archive_name_decode(stored, status.name);
    out->size = status.size;
    const char *name = out->name.text;
    bool is_folder = !path_name(name)[0] || unix_kind(zip, index) == MODE_FOLDER;
    out->is_wanted = !is_folder && !archive_name_is_litter(name);
    return (archive_name_check(name, error) &&
            (!out->is_wanted || check_file(zip, &status, error))) ||
           error_prefix_text(error, name);
}

static bool check_entries(zip_t *zip, uint64_t packed_size, Error *error) {
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > ARCHIVE_ENTRIES_MAX) {
        return error_set(error, "the pack is over the limit of {most} files and folders",
                         INT_ARG("most", ARCHIVE_ENTRIES_MAX));
    }
    uint64_t size = 0;
    for (int i = 0; i < count; i++) {
        ArchiveEntry entry = {0};
        if (!read_entry(zip, i, &entry, error)) {
            return false;
        }
        size += entry.is_wanted ? entry.size : 0;
    }
    if (size > (uint64_t)ARCHIVE_MIB_MAX << 20) {
        return refuse_size(error);
    }
    return size <= (uint64_t)ARCHIVE_RATIO_EXEMPT_MIB << 20 ||
           size <= packed_size * ARCHIVE_RATIO_MAX ||
           error_set(error, "unpacking would make it larger by more than the limit of {most} times",
                     INT_ARG("most", ARCHIVE_RATIO_MAX));
}

/* Null on failure. */
static zip_t *open_checked(const char *path, Error *error) {
    int64_t size;
    if (!folder_measure_file(path, &size, error)) {
        return NULL;
    }
    int code = ZIP_ER_NOZIP;
    bool fits = size <= (int64_t)ARCHIVE_MIB_MAX << 20;
    zip_t *zip = fits && size > 0 ? zip_open(path, ZIP_RDONLY, &code) : NULL;
    if (!zip) {
        (void)(fits ? library_error(error, code) : refuse_size(error));
    } else if (check_entries(zip, (uint64_t)size, error)) {
        return zip;
    } else {
        zip_discard(zip);
    }
    error_prefix_text(error, path);
    return NULL;
}

bool archive_check(const char *path, Error *error) {
    zip_t *zip = open_checked(path, error);
    if (zip) {
        zip_discard(zip);
    }
    return zip;
}

/* A zip can lie about a size, so no more than that is read. The read after it checks the CRC. */
static bool read_bytes(zip_t *zip, zip_uint64_t index, char *bytes, uint64_t size, Error *error) {
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file) {
        return library_error(error, zip_error_code_zip(zip_get_error(zip)));
    }
    char extra;
    bool is_whole =
        zip_fread(file, bytes, size) == (zip_int64_t)size && zip_fread(file, &extra, 1) == 0;
    return (zip_fclose(file) == 0 && is_whole) || library_error(error, ZIP_ER_CRC);
}

static bool unpack_entry(zip_t *zip, zip_uint64_t index, const char *folder, Error *error) {
    ArchiveEntry entry = {0};
    bool ok = read_entry(zip, index, &entry, error);
    if (!ok || !entry.is_wanted) {
        return ok;
    }
    Path target = path_join(folder, entry.name.text);
    char *bytes = memory_alloc((size_t)entry.size + 1, 1);
    ok = (!file_exists(target.text) || error_set(error, "the zip has two files of this name")) &&
         read_bytes(zip, index, bytes, entry.size, error) &&
         folder_add_file(target.text, bytes, (size_t)entry.size, error);
    free(bytes);
    return ok || error_prefix_text(error, entry.name.text);
}

bool archive_unpack(const char *path, const char *folder, Error *error) {
    zip_t *zip = open_checked(path, error);
    if (!zip) {
        return false;
    }
    bool ok = folder_make(folder, error);
    for (int i = 0; ok && i < zip_get_num_entries(zip, 0); i++) {
        ok = unpack_entry(zip, i, folder, error) || error_prefix_text(error, path);
    }
    zip_discard(zip);
    if (!ok) {
        folder_discard(folder);
    }
    return ok;
}
