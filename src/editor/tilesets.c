#include "editor/tilesets.h"

#include "content/tiled/json_shape.h"
#include "content/tiled/paths.h"

/* Looks at the gids in use too, because the size of a missing tileset is unknown. */
static uint32_t first_free_gid(const TiledMap *map) {
    uint32_t last = 0;
    for (int i = 0; i < map->tilesets.count; i++) {
        const Tileset *tileset = &map->tilesets.items[i];
        int described = tileset->described_count;
        int count =
            max_int(tileset->tile_count, described ? tileset->tiles[described - 1].id + 1 : 1);
        last = tileset->first_gid + (uint32_t)max_int(1, count) - 1;
    }
    for (int i = 0; i < map->layers.count; i++) {
        const uint32_t *gids = map->layers.items[i].gids;
        for (int cell = 0; gids && cell < map->width * map->height; cell++) {
            last = (gids[cell] & GID_NUMBER) > last ? gids[cell] & GID_NUMBER : last;
        }
    }
    for (int i = 0; i < map->objects.count; i++) {
        uint32_t gid = map->objects.items[i].gid & GID_NUMBER;
        last = gid > last ? gid : last;
    }
    return last + 1;
}

uint32_t tilesets_append(TiledMap *map, Node *tileset) {
    int place = 0;
    while (place < map->root->children.count &&
           !layer_type_of_tag(map->root->children.items[place]->tag)) {
        place++;
    }
    uint32_t first_gid = first_free_gid(map);
    node_set_number(node_insert(map->root, place, tileset), "firstgid", first_gid);
    return first_gid;
}

/* The <tileset> that a map in `folder` would hold for it: a link to its file, or a whole copy. Its
 * first gid is always 1, so that two can be compared. */
static Node *portable_node(const TiledMap *map, const Tileset *tileset, const char *folder) {
    Node *node = tileset->path ? node_new("tileset") : node_copy(tileset->node);
    node_set(node, "firstgid", "1");
    if (tileset->path) {
        node_set(node, "source", path_relative(folder, tileset->path).text);
    } else {
        paths_rebase(node, map->folder.text, folder);
    }
    return node;
}

/* False where the tile's gid would run into the next tileset, as a missing tileset's can. */
static bool has_room_for(const TiledMap *map, uint32_t first_gid, uint32_t tile) {
    return first_gid && first_gid + tile <= GID_NUMBER &&
           tiled_tileset_of(map, first_gid + tile)->first_gid == first_gid;
}

/* Returns the tileset's first gid in the draft, or 0 if there is no room for it. */
static uint32_t find_or_add(TileImport *import, const Tileset *tileset, uint32_t tile) {
    TiledMap *map = &import->draft->map;
    Node *wanted = portable_node(import->source, tileset, map->folder.text);
    uint32_t first_gid = 0;
    for (int i = 0; i < map->tilesets.count && !first_gid; i++) {
        const Tileset *other = &map->tilesets.items[i];
        Node *node = portable_node(map, other, map->folder.text);
        if (node_equal(node, wanted) && has_room_for(map, other->first_gid, tile)) {
            first_gid = other->first_gid;
        }
        node_free(node);
    }
    if (first_gid || first_free_gid(map) + tile > GID_NUMBER) {
        node_free(wanted);
        return first_gid;
    }
    first_gid = tilesets_append(map, wanted);
    draft_refresh(import->draft);
    return first_gid;
}

TileImport tile_import_begin(Draft *draft, const TiledMap *source) {
    return (TileImport){draft, source,
                        memory_alloc((size_t)source->tilesets.count + 1, sizeof(uint32_t))};
}

uint32_t tile_import(TileImport *import, uint32_t gid) {
    const Tileset *tileset = tiled_tileset_of(import->source, gid);
    if (!tileset) {
        return 0;
    }
    uint32_t tile = (gid & GID_NUMBER) - tileset->first_gid;
    uint32_t *first_gid = &import->first_gids[tileset - import->source->tilesets.items];
    if (!has_room_for(&import->draft->map, *first_gid, tile)) {
        *first_gid = find_or_add(import, tileset, tile);
    }
    return *first_gid ? (*first_gid + tile) | (gid & ~GID_NUMBER) : 0;
}

void tile_import_end(TileImport *import) {
    free(import->first_gids);
}
