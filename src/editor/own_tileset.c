#include "editor/own_tileset.h"

#include <string.h>

#include "base/data.h"
#include "content/tiled/linked.h"
#include "editor/tilesets.h"

#define OWN_PICTURE_FILE "tilesets/tercet.png"

static Path installed_file(void) {
    return path_absolute(data_game_path(OWN_TILESET_FILE).text);
}

uint32_t own_tileset_find(const Draft *draft, int terrain) {
    const char *id = rules_id(draft->rules, SECTION_TERRAIN, (Id)terrain);
    for (int i = 0; i < draft->map.tilesets.count; i++) {
        const Tileset *tileset = &draft->map.tilesets.items[i];
        for (int tile = 0; tileset->is_own && tile < tileset->described_count; tile++) {
            const TiledTile *described = &tileset->tiles[tile];
            uint32_t gid = tileset->first_gid + (uint32_t)described->id;
            /* In a map from when the tileset was shorter, the next one may own the gid. */
            if (described->terrain && text_find(described->terrain, &id, 1) == 0 &&
                tiled_tileset_of(&draft->map, gid) == tileset) {
                return gid;
            }
        }
    }
    return 0;
}

static Node *add_tileset(TiledMap *map) {
    Node *tileset = node_new("tileset");
    tilesets_append(map, tileset);
    return tileset;
}

static void add_single_terrain(TiledMap *map, const char *id) {
    Node *tileset = add_tileset(map);
    node_set(tileset, "name", OWN_TILESET_NAME);
    node_set_number(tileset, "tilewidth", map->tile_width);
    node_set_number(tileset, "tileheight", map->tile_height);
    node_set_number(tileset, "tilecount", 1);
    node_set_number(tileset, "columns", 0);
    Node *tile = node_append(tileset, node_new("tile"));
    node_set_number(tile, "id", 0);
    node_set_property(tile, "terrain", NULL, id);
}

uint32_t own_tileset_provide(Draft *draft, int terrain) {
    TiledMap *map = &draft->map;
    const char *id = rules_id(draft->rules, SECTION_TERRAIN, (Id)terrain);
    bool has_own = false;
    for (int i = 0; i < map->tilesets.count; i++) {
        has_own |= map->tilesets.items[i].is_own;
    }
    if (!has_own || (linked_own_tile(id) != NONE && !own_tileset_find(draft, terrain))) {
        Path file = installed_file();
        node_set(add_tileset(map), "source", path_relative(map->folder.text, file.text).text);
        draft_refresh(draft);
    }
    if (!own_tileset_find(draft, terrain)) {
        add_single_terrain(map, id);
        draft_refresh(draft);
    }
    return own_tileset_find(draft, terrain);
}

void own_tileset_relink(TiledMap *map) {
    Path installed = installed_file();
    for (int i = 0; i < map->root->children.count; i++) {
        Node *child = map->root->children.items[i];
        const LinkedFile *file = linked_tileset_of(map, child);
        if (file && file->is_stand_in && file_exists(installed.text)) {
            node_set(child, "source", path_relative(map->folder.text, installed.text).text);
        }
    }
}

/* Copies a data file unless its name is taken. Returns whether `folder` now has an exact copy. */
static bool provide_copy(const char *name, const char *folder) {
    Path target = path_join(folder, path_name(name));
    Buffer wanted = {0};
    Buffer found = {0};
    Error ignored; /* the map keeps its link to the installed tileset */
    bool ok = file_read(data_game_path(name).text, FILE_MIB_MAX, &wanted, &ignored);
    if (ok && file_exists(target.text)) {
        ok = file_read(target.text, FILE_MIB_MAX, &found, &ignored) && found.size == wanted.size &&
             memcmp(buffer_text(&found), buffer_text(&wanted), wanted.size) == 0;
    } else if (ok) {
        /* The user did not name this file, so a dangling link there is not followed. */
        ok = !file_is_link(target.text) &&
             file_write(target.text, wanted.data, wanted.size, NULL, &ignored);
    }
    buffer_free(&wanted);
    buffer_free(&found);
    return ok;
}

/* The picture goes first, so that an earlier version's is never given today's tileset. */
static bool provide_copies(const char *folder) {
    Path tileset = path_join(folder, path_name(OWN_TILESET_FILE));
    return (!file_exists(tileset.text) || provide_copy(OWN_TILESET_FILE, folder)) &&
           provide_copy(OWN_PICTURE_FILE, folder) && provide_copy(OWN_TILESET_FILE, folder);
}

void own_tileset_copy_to(TiledMap *map, const char *folder) {
    if (strncmp(path_relative(data_game_path("").text, folder).text, "..", 2) != 0) {
        return;
    }
    Path installed = installed_file();
    Path copy = path_join(folder, path_name(OWN_TILESET_FILE));
    for (int i = 0; i < map->root->children.count; i++) {
        Node *child = map->root->children.items[i];
        const LinkedFile *file = linked_tileset_of(map, child);
        if (file && text_equal(file->path, installed.text) && provide_copies(folder)) {
            node_set(child, "source", path_relative(map->folder.text, copy.text).text);
        }
    }
}

/* A maker who gave the tile a picture in Tiled keeps it. */
const char *own_tileset_single_terrain(const Tileset *tileset) {
    if (!tileset->is_own || tileset->path || tileset->image.path || tileset->described_count != 1) {
        return NULL;
    }
    const TiledTile *tile = &tileset->tiles[0];
    Path usual = own_tileset_picture_path("", tile->terrain);
    bool is_usual = !tile->image.path || text_equal(path_name(tile->image.path), usual.text);
    return is_usual ? tile->terrain : NULL;
}

Path own_tileset_picture_path(const char *folder, const char *terrain) {
    Path name;
    text_format(name.text, sizeof name.text, "tercet-terrain-%s.png", path_stem_for(terrain).text);
    return path_join(folder, name.text);
}

void own_tileset_name_pictures(TiledMap *map, const char *folder) {
    for (int i = 0; i < map->root->children.count; i++) {
        Node *child = map->root->children.items[i];
        Node *tile = node_is(child, "tileset") ? node_child(child, "tile") : NULL;
        const Tileset *tileset = tiled_tileset_of(map, (uint32_t)node_int(child, "firstgid", 1));
        const char *terrain = tile && tileset ? own_tileset_single_terrain(tileset) : NULL;
        if (!terrain) {
            continue;
        }
        Node *image = node_child(tile, "image");
        image = image ? image : node_append(tile, node_new("image"));
        Path picture = own_tileset_picture_path(folder, terrain);
        node_set_number(image, "width", map->tile_width);
        node_set_number(image, "height", map->tile_height);
        node_set(image, "source", path_relative(map->folder.text, picture.text).text);
    }
}
