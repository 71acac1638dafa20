#include "content/tiled/save.h"

#include <string.h>

#include "base/file.h"
#include "content/tiled/formats.h"
#include "content/tiled/paths.h"
#include "content/tiled/tile_layers.h"

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

bool tiled_format_of(const char *path, TiledFormat *out, Error *error) {
    bool is_json = text_ends_with(path, ".tmj") || text_ends_with(path, ".json");
    *out = is_json ? TILED_JSON : TILED_TMX;
    return is_json || text_ends_with(path, ".tmx") || text_ends_with(path, ".xml") ||
           error_set(error, "{path}: a map's name must end with .tmx, .tmj or .json",
                     TEXT_ARG("path", path));
}

void tiled_print(const TiledMap *map, TiledFormat format, const char *folder, Buffer *out) {
    Node *root = node_copy(map->root);
    Path target = path_absolute(folder);
    if (!text_equal(target.text, map->folder.text)) {
        paths_rebase(root, map->folder.text, target.text);
    }
    tile_layers_pack(root);
    if (format == TILED_JSON) {
        tree_write_json(root, out);
    } else {
        buffer_add_text(out, XML_DECLARATION);
        tree_write_xml(root, out);
    }
    node_free(root);
}

/* An infinite map is read back as the box around its tiles, which may be smaller. */
static bool same_tiles(const TiledMap *map, const TiledMap *read, int layer) {
    const Cells *cells = map->layers.items[layer].node->cells;
    const Cells *read_cells = read->layers.items[layer].node->cells;
    if (!cells || !read_cells) {
        return cells == read_cells;
    }
    Cells *placed = cells_new(map->width, map->height);
    cells_paste(placed, read_cells, read->origin_x - map->origin_x, read->origin_y - map->origin_y);
    size_t size = (size_t)map->width * map->height * sizeof(uint32_t);
    bool same = memcmp(placed->gids, cells->gids, size) == 0;
    free(placed);
    return same;
}

static bool reads_back(const char *written_path, void *context, Error *error) {
    const TiledMap *map = context;
    TiledMap read;
    if (!tiled_read(&read, written_path, error)) {
        return false;
    }
    bool same = read.layers.count == map->layers.count && read.objects.count == map->objects.count;
    for (int i = 0; same && i < map->layers.count; i++) {
        same = same_tiles(map, &read, i);
    }
    tiled_free(&read);
    return same || error_set(error, "the new file reads back differently, so the old one is kept");
}

bool tiled_save(const TiledMap *map, const char *path, Error *error) {
    TiledFormat format;
    if (!tiled_format_of(path, &format, error)) {
        return false;
    }
    Buffer text = {0};
    tiled_print(map, format, path_folder(path).text, &text);
    WriteOptions options = {.verify = reads_back, .context = (void *)map};
    bool ok = file_write(path, text.data, text.size, &options, error);
    buffer_free(&text);
    return ok;
}
