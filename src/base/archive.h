/* Zip files, read and written with libzip.
 *
 * A zip may come from a stranger, so its whole list of files is checked before anything is written.
 * What desktops leave in folders (hidden files, __MACOSX, Thumbs.db) is left out both ways. */
#pragma once

#include "base/file.h"

enum {
    ARCHIVE_ENTRIES_MAX = 5000,
    ARCHIVE_MIB_MAX = 256, /* packed or unpacked; each file is also held to FILE_MIB_MAX */
    /* Unpacked size over packed size. A blank map shrinks far more, so small zips are exempt. */
    ARCHIVE_RATIO_MAX = 100,
    ARCHIVE_RATIO_EXEMPT_MIB = 8,
    ARCHIVE_DEPTH_MAX = 12,
    ARCHIVE_NAME_BYTES_MAX = 512,
};

/* Reads the list of files alone: whether it keeps to the limits, and stays inside its folder. */
bool archive_check(const char *path, Error *error);
/* `folder` must not exist yet, and does not after a failure. */
bool archive_unpack(const char *path, const char *folder, Error *error);

/* The files that archive_pack takes, relative to the folder: not backups, nor other zips. Free
 * `out` even after a failure. */
bool archive_list_folder(const char *folder, NameList *out, Error *error);
/* Writes only a zip that archive_check accepts. The same files always give the same bytes. */
bool archive_pack(const char *folder, const char *path, Error *error);
/* The same, of only some of the files that archive_list_folder gave. */
bool archive_pack_files(const char *folder, const NameList *names, const char *path, Error *error);
