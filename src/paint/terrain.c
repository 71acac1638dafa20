#include "paint/terrain.h"

#include <string.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "paint/ground.h"
#include "paint/noise.h"
#include "paint/structure.h"

/* One thing to be drawn: a scattered one, or a wall if `scatter` is null. */
typedef struct Placed {
    const Scatter *scatter;
    int x; /* its tile */
    int y;
    Spot foot; /* in the tile's units */
    uint32_t hash;
    int order; /* breaks ties, since qsort is not stable */
} Placed;

typedef ARRAY(Placed) PlacedList;

enum { VARIANTS = 3, WALL_FOOT = 40 };

static void place_scatters(PlacedList *list, const Look *look, int x, int y) {
    for (int i = 0; i < look->scatter_count; i++) {
        const Scatter *scatter = &look->scatters[i];
        for (int spot = 0; spot < scatter->spot_count; spot++) {
            uint32_t seed = 4 * (uint32_t)(i * SCATTER_SPOTS_MAX + spot);
            if ((int)(noise_hash(x, y, seed) % 100) < scatter->chance) {
                Spot foot = scatter->spots[spot];
                foot.x += noise_signed(x, y, seed + 1) * scatter->jitter;
                foot.y += noise_signed(x, y, seed + 2) * scatter->jitter;
                ARRAY_PUSH(list,
                           (Placed){scatter, x, y, foot, noise_hash(x, y, seed + 3), list->count});
            }
        }
    }
}

static int compare_back_to_front(const void *first, const void *second) {
    const Placed *a = first;
    const Placed *b = second;
    int gap = (a->y - b->y) * TILE_UNITS + (int)a->foot.y - (int)b->foot.y;
    return gap ? gap : a->order - b->order;
}

/* How many tiles beyond its own a scatter can draw on. */
static int scatter_reach(const Scatter *scatter) {
    const float widest_shape = 1.3F; /* pebbles, in sizes from their foot */
    float extent = scatter->size * (scatter->art_count > 0 ? 1 : widest_shape);
    return 1 + (int)((scatter->jitter + extent) / TILE_UNITS);
}

/* The largest reach of the setting's scatters. Walls and bridges reach one tile. */
static int setting_reach(const Setting *setting) {
    int reach = 1;
    for (const Look *look = setting->looks; look < setting->looks + setting->look_count; look++) {
        for (int i = 0; i < look->scatter_count; i++) {
            reach = max_int(reach, scatter_reach(&look->scatters[i]));
        }
    }
    return reach;
}

static PlacedList place_all(const Patch *patch, const Land *land) {
    PlacedList list = {0};
    TileRange tiles = patch_tiles(patch, setting_reach(land->setting));
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            const Look *look = land_look(land, x, y);
            if (look && look->structure == STRUCTURE_WALL) {
                ARRAY_PUSH(&list, (Placed){NULL, x, y, {0, WALL_FOOT}, 0, list.count});
            }
            if (look) {
                place_scatters(&list, look, x, y);
            }
        }
    }
    if (list.count > 0) {
        qsort(list.items, (size_t)list.count, sizeof *list.items, compare_back_to_front);
    }
    return list;
}

/* A few sizes and tints give variety, and keep the drawings to be rasterised few. */
static int variant_of(const Placed *placed) {
    return placed->scatter->jitter > 0 ? (int)((placed->hash >> 8) % VARIANTS) : 0;
}

static float size_of(const Patch *patch, const Placed *placed) {
    static const float shares[VARIANTS] = {1, 0.92F, 0.84F};
    return placed->scatter->size * shares[variant_of(placed)] * patch_scale(patch);
}

/* The image of a drawing and where its top left goes; null if it misses the patch. */
static const Image *find_drawing(const Patch *patch, const Placed *placed, PropSource props,
                                 int *left, int *top) {
    static const Pixel tints[VARIANTS] = {0, 0x20183058, 0x14fff0a0};
    const Scatter *scatter = placed->scatter;
    int size = max_int(1, (int)size_of(patch, placed));
    Spot foot = patch_spot(patch, placed->x, placed->y, placed->foot);
    *left = floor_to_int(foot.x) - size / 2;
    *top = floor_to_int(foot.y) - size * 15 / 16;
    if (scatter->art_count == 0 || *left >= patch->image.width || *top >= patch->image.height ||
        *left + size <= 0 || *top + size <= 0) {
        return NULL;
    }
    int art = scatter->arts[(placed->hash >> 16) % (uint32_t)scatter->art_count];
    return props.find(props.context, art, size, tints[variant_of(placed)]);
}

static void paint_drawing(Patch *patch, const Placed *placed, PropSource props) {
    int left, top;
    const Image *image = find_drawing(patch, placed, props, &left, &top);
    if (image) {
        image_draw(&patch->image, image, left, top, 255);
    }
}

bool terrain_fetch_props(const Patch *patch, const Land *land, PropSource props, double deadline) {
    PlacedList list = place_all(patch, land);
    int fetched = 0;
    for (; fetched < list.count && clock_seconds() <= deadline; fetched++) {
        int left, top;
        if (list.items[fetched].scatter) {
            find_drawing(patch, &list.items[fetched], props, &left, &top);
        }
    }
    free(list.items);
    return fetched == list.count;
}

static void paint_tuft(Image *image, Spot foot, float size, Pixel colour) {
    for (int blade = -1; blade <= 1; blade++) {
        float lean = (float)blade * size;
        Spot root = {foot.x + lean * 0.25F, foot.y};
        Spot tip = {foot.x + lean * 0.55F, foot.y - size * (blade ? 0.65F : 1)};
        shape_line(image, root, tip, size * 0.2F, colour);
    }
}

static void paint_specks(Image *image, Spot foot, float size, const Placed *placed) {
    bool flowers = placed->scatter->kind == SCATTER_FLOWERS;
    Pixel colour = placed->scatter->colour;
    for (int i = 0; i < (flowers ? 5 : 2); i++) {
        Spot at = {foot.x + noise_signed(i, 0, placed->hash) * size,
                   foot.y + noise_signed(i, 1, placed->hash) * size * 0.7F};
        if (flowers) {
            shape_circle(image, at, size * 0.19F, colour);
            shape_circle(image, at, size * 0.07F, 0xffe8a030);
        } else {
            shape_ellipse(image, at, size * 0.26F, size * 0.17F, colour);
        }
    }
}

static void paint_ripple(Image *image, Spot at, float size, Pixel colour) {
    enum { POINTS = 7 };
    static const float heights[POINTS] = {0, -1, -0.8F, 0.2F, -0.8F, -1, 0};
    Spot points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i] = (Spot){at.x + size * ((float)i / (POINTS - 1) - 0.5F),
                           at.y + heights[i] * size * 0.09F};
    }
    shape_stroke(image, points, POINTS, size * 0.09F, colour);
}

/* Paints what lies on the ground: the whole of a flat thing, or the shadow of a standing one. */
static void paint_flat(Patch *patch, const Land *land, const Placed *placed, PropSource props) {
    if (!placed->scatter) {
        structure_paint_wall_shadow(patch, land, placed->x, placed->y);
        return;
    }
    Spot foot = patch_spot(patch, placed->x, placed->y, placed->foot);
    float size = size_of(patch, placed);
    switch (placed->scatter->kind) {
    case SCATTER_PROP:
        shape_ellipse(&patch->image, (Spot){foot.x + size * 0.1F, foot.y - size * 0.04F},
                      size * 0.4F, size * 0.14F, land->setting->shadow);
        break;
    case SCATTER_DECAL:
        paint_drawing(patch, placed, props);
        break;
    case SCATTER_TUFT:
        paint_tuft(&patch->image, foot, size, placed->scatter->colour);
        break;
    case SCATTER_RIPPLE:
        paint_ripple(&patch->image, foot, size, placed->scatter->colour);
        break;
    case SCATTER_GLOW:
        shape_glow(&patch->image, foot, size, size * 0.8F, placed->scatter->colour);
        break;
    case SCATTER_FLOWERS:
    case SCATTER_PEBBLES:
        paint_specks(&patch->image, foot, size, placed);
        break;
    }
}

/* Returns whether there were any. */
static bool paint_bridges(Patch *patch, const Land *land) {
    bool any = false;
    TileRange tiles = patch_tiles(patch, 1);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            const Look *look = land_look(land, x, y);
            if (look && look->structure == STRUCTURE_BRIDGE) {
                structure_paint_bridge(patch, land, x, y);
                any = true;
            }
        }
    }
    return any;
}

/* Draws `layer` on the patch and clears it. Its pixels hide `share`/256 of an overlay's fill. */
static void flatten(Patch *patch, Image *layer, uint8_t *cover, int share) {
    image_draw(&patch->image, layer, 0, 0, 255);
    for (int i = 0; cover && i < layer->width * layer->height; i++) {
        cover[i] = (uint8_t)max_int(cover[i], pixel_alpha(layer->pixels[i]) * share >> 8);
    }
    image_fill(layer, 0);
}

void terrain_paint(Patch *patch, const Land *land, PropSource props, uint8_t *cover) {
    enum { BRIDGE_HIDES = 110, PROP_HIDES = 256 };
    ground_paint(patch, land);
    PlacedList list = place_all(patch, land);
    for (int i = 0; i < list.count; i++) {
        paint_flat(patch, land, &list.items[i], props);
    }
    if (cover) {
        memset(cover, 0, (size_t)patch->image.width * (size_t)patch->image.height);
    }
    Patch layer = *patch;
    layer.image = image_make(patch->image.width, patch->image.height);
    if (paint_bridges(&layer, land)) {
        flatten(patch, &layer.image, cover, BRIDGE_HIDES);
    }
    for (int i = 0; i < list.count; i++) {
        const Placed *placed = &list.items[i];
        if (!placed->scatter) {
            structure_paint_wall(&layer, land, placed->x, placed->y);
        } else if (placed->scatter->kind == SCATTER_PROP) {
            paint_drawing(&layer, placed, props);
        }
    }
    flatten(patch, &layer.image, cover, PROP_HIDES);
    image_free(&layer.image);
    free(list.items);
}

uint64_t terrain_fingerprint(const Patch *patch, const Land *land) {
    uint64_t hash = 1;
    TileRange tiles = patch_tiles(patch, max_int(GROUND_REACH, setting_reach(land->setting)));
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            const Look *look = land_look(land, x, y);
            int value = look ? (int)(look - land->setting->looks) + 1 : 0;
            if (look && look->structure == STRUCTURE_BRIDGE) {
                value += LOOKS_MAX * structure_bridge_runs_across(land, x, y);
            }
            hash = hash_mix(hash, land_materials(land, x, y) << 8 | (uint64_t)value);
        }
    }
    return hash;
}
