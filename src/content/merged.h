/* A folder of JSON files on the search path, merged into one document: the game's files in name
 * order, and then each mod's.
 *
 * A file is an object of sections, and a section an object of entries by id. A later entry of the
 * same id replaces the keys that it gives, and keeps its place in the order. */
#pragma once

#include "content/json.h"

enum { MERGED_ID_BYTES_MAX = 100 };

typedef struct MergedFiles {
    json_t *sections;
    json_t *origins; /* the last file that changed each entry, by section and id */
    Path folder;     /* the game's */
} MergedFiles;

/* Fills the struct at `entry`, or fails the node. */
typedef void EntryReader(void *context, void *entry, const char *id, JsonNode node);

/* How a section is read into an array. */
typedef struct MergedSection {
    const char *name;
    int least;
    int most;
    size_t entry_size;
    EntryReader *read;
} MergedSection;

/* `sections` are the names that a file may have, and then null. Always end with merged_free. */
bool merged_read(MergedFiles *out, const char *folder, const char *const *sections, Error *error);
/* Returns the array, in the arena, or null with an error that names the entry's file. */
void *merged_array(const MergedFiles *files, MergedSection section, void *context, Arena *arena,
                   int *count, Error *error);
/* The place of the entry that the node's text names, with an error for an unknown one. `kind` is a
 * term. */
int merged_find(const MergedFiles *files, const char *section, JsonNode node, const char *kind);
void merged_free(MergedFiles *files);
