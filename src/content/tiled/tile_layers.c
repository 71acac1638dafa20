#include "content/tiled/tile_layers.h"

#include <math.h>
#include <string.h>

#include "content/tiled/cell_codec.h"
#include "content/tiled/json_shape.h"

/* The element that stores an infinite map's box. XML forbids this tag, so no file can have it. */
#define BOX_TAG "#box"

enum {
    CHUNK_SIZE = 16,
    /* Chunks may be mostly empty, so more cells are allowed in them. This still bounds the time. */
    CHUNK_CELLS_MAX = 8 * TILED_CELLS_MAX,
};

typedef struct Unpacking {
    ARRAY(Node *) layers;
    int layer_count; /* of all kinds, not counting groups */
    int64_t decoded;
    TiledBox box;
    Error *error;
} Unpacking;

typedef void BlockVisitor(Unpacking *work, Node *layer, const Cells *block, int x, int y);

static bool is_infinite(const Node *root) {
    return node_int(root, "infinite", 0) != 0;
}

TiledBox tile_layers_box(const Node *root) {
    const Node *box = is_infinite(root) ? node_child(root, BOX_TAG) : NULL;
    const Node *sized = box ? box : root;
    return (TiledBox){node_int(box, "x", 0), node_int(box, "y", 0), node_int(sized, "width", 0),
                      node_int(sized, "height", 0)};
}

static void set_box(Node *node, TiledBox box) {
    node_set_number(node, "x", box.x);
    node_set_number(node, "y", box.y);
    node_set_number(node, "width", box.width);
    node_set_number(node, "height", box.height);
}

void tile_layers_set_box(Node *root, TiledBox box) {
    if (is_infinite(root)) {
        Node *kept = node_child(root, BOX_TAG);
        set_box(kept ? kept : node_append(root, node_new(BOX_TAG)), box);
    } else {
        node_set_number(root, "width", box.width);
        node_set_number(root, "height", box.height);
    }
}

void cells_paste(Cells *to, const Cells *from, int x, int y) {
    int left = max_int(0, x);
    int width = min_int(to->width, x + from->width) - left;
    for (int row = max_int(0, y); width > 0 && row < min_int(to->height, y + from->height); row++) {
        memcpy(&to->gids[row * to->width + left], &from->gids[(row - y) * from->width + left - x],
               (size_t)width * sizeof(uint32_t));
    }
}

static bool gather_layers(Unpacking *work, const Node *parent, int depth) {
    if (depth > TILED_NESTING_MAX) {
        return error_set(work->error, "groups are nested deeper than the limit of {most}",
                         INT_ARG("most", TILED_NESTING_MAX));
    }
    for (int i = 0; i < parent->children.count; i++) {
        Node *child = parent->children.items[i];
        if (node_is(child, "group")) {
            if (!gather_layers(work, child, depth + 1)) {
                return false;
            }
        } else if (layer_type_of_tag(child->tag) && ++work->layer_count > TILED_LAYERS_MAX) {
            return error_set(work->error, "it has more layers than the limit of {most}",
                             INT_ARG("most", TILED_LAYERS_MAX));
        } else if (node_is(child, "layer")) {
            ARRAY_PUSH(&work->layers, child);
        }
    }
    return true;
}

static bool check_size(int width, int height, int least, Error *error) {
    if (width < least || height < least) {
        return error_set(error, "its width and height must be whole numbers from 1 to {most}",
                         INT_ARG("most", TILED_SIZE_MAX));
    }
    return (width <= TILED_SIZE_MAX && height <= TILED_SIZE_MAX) ||
           error_set(error, "{width} by {height} tiles is over the limit of {most} by {most}",
                     INT_ARG("width", width), INT_ARG("height", height),
                     INT_ARG("most", TILED_SIZE_MAX));
}

static bool check_box(const Unpacking *work, int least) {
    return check_size(work->box.width, work->box.height, least, work->error) &&
           (work->box.width * work->box.height * work->layers.count <= TILED_CELLS_MAX ||
            error_set(work->error,
                      "it has more cells than the limit of 4 million over all layers"));
}

static bool visit_block(Unpacking *work, Node *layer, const Node *holder, TiledBox box,
                        BlockVisitor *visit) {
    if (!check_size(box.width, box.height, 0, work->error)) {
        return false;
    }
    work->decoded += box.width * box.height;
    if (work->decoded > CHUNK_CELLS_MAX) {
        return error_set(work->error, "its chunks hold more cells than the limit of 4 million");
    }
    Cells *block = cells_new(box.width, box.height);
    const char *text = holder->text ? holder->text : "";
    bool ok = cells_decode(text, node_child(layer, "data"), block, work->error);
    if (ok) {
        visit(work, layer, block, box.x, box.y);
    }
    free(block);
    return ok;
}

static bool visit_layer(Unpacking *work, const Node *root, Node *layer, BlockVisitor *visit) {
    const Node *data = node_child(layer, "data");
    if (!data || !cells_check_encoding(data, work->error)) {
        return !data;
    }
    if (!node_child(data, "chunk")) {
        TiledBox box = {0, 0, node_int(layer, "width", node_int(root, "width", 0)),
                        node_int(layer, "height", node_int(root, "height", 0))};
        bool is_empty = !data->text || !*data->text;
        return is_empty || visit_block(work, layer, data, box, visit);
    }
    for (int i = 0; i < data->children.count; i++) {
        const Node *chunk = data->children.items[i];
        TiledBox box = {node_int(chunk, "x", 0), node_int(chunk, "y", 0),
                        node_int(chunk, "width", 0), node_int(chunk, "height", 0)};
        if (!is_infinite(root) && (box.x < 0 || box.y < 0)) {
            return error_set(work->error, "a chunk lies outside a map that is not infinite");
        }
        if (node_is(chunk, "chunk") && !visit_block(work, layer, chunk, box, visit)) {
            return error_prefix(work->error, "chunk {x},{y}", INT_ARG("x", box.x),
                                INT_ARG("y", box.y));
        }
    }
    return true;
}

static bool visit_layers(Unpacking *work, const Node *root, BlockVisitor *visit) {
    work->decoded = 0;
    for (int i = 0; i < work->layers.count; i++) {
        Node *layer = work->layers.items[i];
        if (!visit_layer(work, root, layer, visit)) {
            error_prefix(work->error, "layer \"{name}\"",
                         TEXT_ARG("name", node_text(layer, "name", "")));
            return layer->line &&
                   error_prefix(work->error, "line {line}", INT_ARG("line", layer->line));
        }
    }
    return true;
}

static void include_cell(TiledBox *box, int x, int y) {
    if (box->width == 0) {
        *box = (TiledBox){x, y, 1, 1};
    }
    int right = max_int(box->x + box->width, x + 1);
    int bottom = max_int(box->y + box->height, y + 1);
    box->x = min_int(box->x, x);
    box->y = min_int(box->y, y);
    box->width = right - box->x;
    box->height = bottom - box->y;
}

/* A finite map grows too, where a layer has tiles beyond it, so that saving loses none. */
static void measure_block(Unpacking *work, Node *layer, const Cells *block, int x, int y) {
    (void)layer;
    for (int i = 0; i < block->width * block->height; i++) {
        if (block->gids[i]) {
            include_cell(&work->box, x + i % block->width, y + i / block->width);
        }
    }
}

static void paste_block(Unpacking *work, Node *layer, const Cells *block, int x, int y) {
    cells_paste(layer->cells, block, x - work->box.x, y - work->box.y);
}

static void empty_data(Node *layer) {
    Node *data = node_child(layer, "data");
    if (!data) {
        node_set(node_append(layer, node_new("data")), "encoding", "csv");
        return;
    }
    node_set_text(data, NULL);
    while (data->children.count) {
        node_free(data->children.items[--data->children.count]);
    }
}

static bool unpack(Unpacking *work, Node *root) {
    if (!is_infinite(root)) {
        work->box = tile_layers_box(root);
    }
    int least = is_infinite(root) ? 0 : 1;
    if (!gather_layers(work, root, 0) || !check_box(work, least) ||
        !visit_layers(work, root, measure_block) || !check_box(work, least)) {
        return false;
    }
    for (int i = 0; i < work->layers.count; i++) {
        node_set_cells(work->layers.items[i], cells_new(work->box.width, work->box.height));
    }
    bool ok = visit_layers(work, root, paste_block);
    for (int i = 0; i < work->layers.count; i++) {
        empty_data(work->layers.items[i]);
    }
    tile_layers_set_box(root, work->box);
    return ok;
}

bool tile_layers_unpack(Node *root, Error *error) {
    Unpacking work = {.error = error};
    bool ok = unpack(&work, root);
    free(work.layers.items);
    return ok;
}

static int chunk_start(int at) {
    return (int)floor((double)at / CHUNK_SIZE) * CHUNK_SIZE;
}

static void add_chunks(Node *data, const Cells *cells, TiledBox box) {
    static const uint32_t empty[CHUNK_SIZE * CHUNK_SIZE];
    for (int y = chunk_start(box.y); y < box.y + box.height; y += CHUNK_SIZE) {
        for (int x = chunk_start(box.x); x < box.x + box.width; x += CHUNK_SIZE) {
            Cells *block = cells_new(CHUNK_SIZE, CHUNK_SIZE);
            cells_paste(block, cells, box.x - x, box.y - y);
            if (memcmp(block->gids, empty, sizeof empty) == 0) {
                free(block);
                continue;
            }
            Node *chunk = node_append(data, node_new("chunk"));
            set_box(chunk, (TiledBox){x, y, CHUNK_SIZE, CHUNK_SIZE});
            node_set_cells(chunk, block);
        }
    }
}

static void pack_layers(Node *parent, TiledBox box, bool in_chunks) {
    for (int i = 0; i < parent->children.count; i++) {
        Node *layer = parent->children.items[i];
        if (node_is(layer, "group")) {
            pack_layers(layer, box, in_chunks);
        } else if (layer->cells && in_chunks) {
            add_chunks(node_child(layer, "data"), layer->cells, box);
            node_set_cells(layer, NULL);
        } else if (layer->cells) {
            node_set_number(layer, "width", box.width);
            node_set_number(layer, "height", box.height);
            node_set_cells(node_child(layer, "data"), layer->cells);
            layer->cells = NULL;
        }
    }
}

void tile_layers_pack(Node *root) {
    pack_layers(root, tile_layers_box(root), is_infinite(root));
    Node *box = node_child(root, BOX_TAG);
    if (box) {
        node_free(node_detach(root, box));
    }
}
