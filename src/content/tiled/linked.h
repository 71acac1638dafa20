/* The tilesets and templates that a map names. Each is read once and kept as long as the map. */
#pragma once

#include "content/tiled/map.h"

#define OWN_TILESET_NAME "Tercet"
#define OWN_TILESET_FILE "tilesets/tercet.tsx" /* in the data folder */

typedef struct LinkedFile {
    char *path;   /* absolute */
    char *folder; /* the base of the relative paths in it */
    Node *root;   /* null if it cannot be read, and `cause` says why */
    Error cause;
    size_t size;
    bool is_stand_in; /* a built-in copy of Tercet's tileset, whose file is missing */
} LinkedFile;

/* The file's root element must be `tag`. A file that cannot be read is added to the map's
 * faults. */
const LinkedFile *linked_open(TiledMap *map, const char *folder, const char *source,
                              const char *tag);
/* Null unless it was opened before. */
const LinkedFile *linked_find(const TiledMap *map, const char *folder, const char *source);
/* The file that a child of the map's root names as a tileset, or null. */
const LinkedFile *linked_tileset_of(const TiledMap *map, const Node *child);
void linked_free(LinkedFile *file);
/* The terrain's tile in today's Tercet tileset, or NONE. An older copy may lack it. */
int linked_own_tile(const char *terrain);
