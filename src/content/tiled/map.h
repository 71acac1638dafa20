/* An orthogonal Tiled map, from TMX or JSON.
 *
 * `root` is the file's tree, and the only thing that is saved. The other fields are derived from
 * it, with external tilesets, templates and groups resolved. After changing the tree, call
 * tiled_refresh, which invalidates pointers into those fields. Gids may be changed in place. */
#pragma once

#include "base/arena.h"
#include "base/path.h"
#include "base/text.h"
#include "content/tiled/node.h"

enum {
    TILED_SIZE_MAX = 512,
    TILED_LAYERS_MAX = 64, /* not counting groups */
    TILED_CELLS_MAX = 4000000,
    TILED_NESTING_MAX = 64,
    TILED_PIXELS_MAX = 1 << 15, /* sizes in a tileset are clamped to this */
};

/* The diagonal flip swaps x and y, and is applied first. */
#define GID_FLIP_HORIZONTAL 0x80000000U
#define GID_FLIP_VERTICAL 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_NUMBER 0x0fffffffU

typedef struct TiledImage {
    const char *path; /* absolute; null where there is no image */
    int width;        /* as the file states them; 0 where it does not */
    int height;
    bool has_key; /* pixels of the colour `key` are transparent */
    uint32_t key; /* 0xRRGGBB */
} TiledImage;

/* A tile that has a <tile> element in its tileset. */
typedef struct TiledTile {
    int id;
    const char *terrain; /* its `terrain` property, or null */
    TiledImage image;    /* in a collection of images */
    const Node *node;
} TiledTile;

typedef struct Tileset {
    uint32_t first_gid;
    const char *name;
    const char *path; /* absolute; null if it is embedded */
    bool is_own;      /* Tercet's: the game draws its terrain and never needs its picture */
    bool is_missing;  /* its file cannot be read; see TiledMap.faults */
    int tile_width;
    int tile_height;
    int margin;
    int spacing;
    int columns; /* 0 in a collection, or if the file gives no way to tell */
    int tile_count;
    int offset_x;
    int offset_y;
    TiledImage image;
    TiledTile *tiles; /* by rising id */
    int described_count;
    const Node *node;
} Tileset;

typedef enum LayerKind { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } LayerKind;

/* Visibility, lock, opacity, tint and offset include those of the groups around it. */
typedef struct TiledLayer {
    LayerKind kind;
    const char *name;
    bool visible;
    bool locked;
    double opacity;
    uint32_t tint; /* 0xAARRGGBB, multiplied in; all ones for none */
    double offset_x;
    double offset_y;
    uint32_t *gids;   /* of a tile layer: the map's width times its height */
    TiledImage image; /* of an image layer */
    bool sorts_by_y;  /* an object layer does, unless its `draworder` is "index" */
    bool repeat_x;
    bool repeat_y;
    Node *node;
    Node *parent;
} TiledLayer;

typedef struct TiledObject {
    int id;
    int layer;
    const char *name;
    const char *class_name; /* its own, its template's or its tile's; may be "" */
    uint32_t gid;           /* 0 unless it shows a tile of the map's tilesets */
    bool visible;
    double x; /* as the file has them */
    double y;
    double width;
    double height;
    double rotation; /* degrees clockwise about x, y */
    double left;     /* of its box before rotation, in the same space as x and y */
    double top;
    Node *node;
    const Node *template_node; /* may be null */
    const Node *tile_node;     /* may be null */
} TiledObject;

/* A tileset or template that could not be read. */
typedef struct TiledFault {
    const char *path;
    const Error *cause;
} TiledFault;

typedef struct TiledMap {
    Node *root;
    Path folder; /* absolute; the tree's paths start here */
    int width;   /* in tiles; of an infinite map, the box around its tiles, which may be empty */
    int height;
    int origin_x; /* the file's coordinates of the top left cell; 0 unless the map is infinite */
    int origin_y;
    int tile_width; /* in pixels */
    int tile_height;
    bool draws_leftward; /* the render order */
    bool draws_upward;
    uint32_t background;      /* 0xAARRGGBB; 0 for none */
    ARRAY(Tileset) tilesets;  /* by rising first gid */
    ARRAY(TiledLayer) layers; /* bottom first, groups flattened */
    ARRAY(TiledObject) objects;
    ARRAY(const TiledObject *) tile_objects; /* those with a gid, in the order they are drawn */
    ARRAY(TiledFault) faults;
    ARRAY(struct LinkedFile *) files; /* external tilesets and templates, each read once */
    size_t linked_size;               /* their total size, counting each use, as tiled_pack does */
    Arena arena;
} TiledMap;

/* Succeeds even if a tileset or template is missing: see `faults`. A failure leaves nothing to
 * free. */
bool tiled_read(TiledMap *map, const char *path, Error *error);
/* From UTF-8 text in either form, whose relative paths start at `folder`. */
bool tiled_parse(TiledMap *map, const char *text, const char *folder, Error *error);
void tiled_refresh(TiledMap *map);
void tiled_free(TiledMap *map);

/* Both ignore the gid's flag bits and return null for an empty cell. The second also returns null
 * for a tile that has no <tile> element. */
const Tileset *tiled_tileset_of(const TiledMap *map, uint32_t gid);
const TiledTile *tiled_tile_of(const TiledMap *map, uint32_t gid);

/* How to draw a tile: cut the source box from the image, flip it as the gid says, scale it to the
 * drawn size (swapped by a diagonal flip), stand it on the cell's bottom left, add the offset. */
typedef struct TiledSprite {
    const TiledImage *image;
    int x;
    int y;
    int width; /* 0 for the whole image, whose size the file does not state */
    int height;
    int drawn_width; /* 0 in the same case */
    int drawn_height;
    int offset_x;
    int offset_y;
} TiledSprite;

/* An animated tile gives its first frame. `image_width` is the true width of the tileset's picture,
 * or 0 to trust the file. False where there is nothing to draw. */
bool tiled_sprite(const TiledMap *map, uint32_t gid, int image_width, TiledSprite *out);

/* The object's own property, or else its template's, or else its tile's; null if none has it. */
const char *tiled_object_property(const TiledObject *object, const char *name);

/* A block of cells, counted from the map's top left. It may lie outside the map. */
typedef struct TiledBox {
    int x;
    int y;
    int width;
    int height;
} TiledBox;

/* The `size` by `size` cells under the object's centre. A point marks the top left cell. */
TiledBox tiled_object_place(const TiledMap *map, const TiledObject *object, int size);
/* The cells whose centres the object's box covers; at least the one under its own centre. */
TiledBox tiled_object_box(const TiledMap *map, const TiledObject *object);
