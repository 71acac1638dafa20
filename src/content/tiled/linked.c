#include "content/tiled/linked.h"

#include "base/file.h"
#include "content/tiled/formats.h"
#include "content/tiled/legacy.h"
#include "content/tiled/paths.h"

enum { LINKED_FILES_MAX = 1024, LINKED_SIZE_MAX = 64 << 20, OWN_TILE_SIZE = 64, OWN_COLUMNS = 4 };

/* As in assets/tilesets/tercet.tsx. Maps depend on the order, so it may only be added to. */
static const char *const own_terrain[] = {
    "plain", "road",  "forest",  "hill",   "mountain", "water", "ford",      "bridge", "paving",
    "wall",  "tower", "house",   "field",  "marsh",    "lava",  "brazier",   "fire",   "ash",
    "ice",   "crust", "thicket", "spring", "rubble",   "flood", "barricade",
};

int linked_own_tile(const char *terrain) {
    return text_find(terrain, own_terrain, COUNT_OF(own_terrain));
}

static Node *own_tileset(void) {
    Node *tileset = node_new("tileset");
    node_set(tileset, "name", OWN_TILESET_NAME);
    node_set_number(tileset, "tilewidth", OWN_TILE_SIZE);
    node_set_number(tileset, "tileheight", OWN_TILE_SIZE);
    node_set_number(tileset, "tilecount", COUNT_OF(own_terrain));
    node_set_number(tileset, "columns", OWN_COLUMNS);
    for (int id = 0; id < COUNT_OF(own_terrain); id++) {
        Node *tile = node_append(tileset, node_new("tile"));
        node_set_number(tile, "id", id);
        node_set_property(tile, "terrain", NULL, own_terrain[id]);
    }
    return tileset;
}

static bool read_file(LinkedFile *file, Error *error) {
    Buffer text = {0};
    if (legacy_read_text(file->path, &text, error)) {
        file->size = text.size;
        file->root = tree_read(buffer_text(&text), error);
        if (!file->root) {
            error_prefix_text(error, file->path);
        }
    }
    buffer_free(&text);
    return file->root != NULL;
}

static LinkedFile *new_file(TiledMap *map, const char *path) {
    LinkedFile *file = memory_alloc(1, sizeof *file);
    file->path = memory_copy_text(path);
    file->folder = memory_copy_text(path_folder(path).text);
    ARRAY_PUSH(&map->files, file);
    return file;
}

static LinkedFile *add_file(TiledMap *map, const char *path, const char *tag) {
    LinkedFile *file = new_file(map, path);
    if (text_equal(tag, "tileset") && !file_exists(path) &&
        text_equal_any_case(path_stem(path).text, OWN_TILESET_NAME)) {
        file->root = own_tileset();
        file->is_stand_in = true;
    } else if (read_file(file, &file->cause) && !node_is(file->root, tag)) {
        error_set(&file->cause, "{path}: this is not a {kind}", TEXT_ARG("path", path),
                  TERM_ARG("kind", tag));
        node_free(file->root);
        file->root = NULL;
    }

    return file;
}

static const LinkedFile *find_path(const TiledMap *map, const char *path) {
    for (int i = 0; i < map->files.count; i++) {
        if (text_equal(map->files.items[i]->path, path)) {
            return map->files.items[i];
        }
    }
    return NULL;
}

const LinkedFile *linked_find(const TiledMap *map, const char *folder, const char *source) {
    return find_path(map, paths_resolve(folder, source).text);
}

const LinkedFile *linked_tileset_of(const TiledMap *map, const Node *child) {
    const char *source = node_is(child, "tileset") ? node_get(child, "source") : NULL;
    return source ? linked_find(map, map->folder.text, source) : NULL;
}

static void add_fault(TiledMap *map, const LinkedFile *file) {
    for (int i = 0; i < map->faults.count; i++) {
        if (map->faults.items[i].path == file->path) {
            return;
        }
    }
    ARRAY_PUSH(&map->faults, (TiledFault){file->path, &file->cause});
}

/* One shared entry for all files past the limits. Its path is empty, unlike any real file's. */
static const LinkedFile *one_too_many(TiledMap *map) {
    const LinkedFile *known = find_path(map, "");
    if (known) {
        return known;
    }
    LinkedFile *file = new_file(map, "");
    error_set(&file->cause,
              "the map's tilesets and templates are over the limit of {files} files, or of {size} "
              "MiB over all their uses",
              INT_ARG("files", LINKED_FILES_MAX), INT_ARG("size", LINKED_SIZE_MAX >> 20));
    return file;
}

const LinkedFile *linked_open(TiledMap *map, const char *folder, const char *source,
                              const char *tag) {

    const LinkedFile *file = linked_find(map, folder, source);
    if (!file && map->files.count < LINKED_FILES_MAX && map->linked_size <= LINKED_SIZE_MAX) {
        file = add_file(map, paths_resolve(folder, source).text, tag);
    }
    if (!file || (map->linked_size += file->size) > LINKED_SIZE_MAX) {
        file = one_too_many(map);
    }
    if (!file->root) {
        add_fault(map, file);
    }
    return file;
}

void linked_free(LinkedFile *file) {
    node_free(file->root);
    free(file->path);
    free(file->folder);

    free(file);
}
