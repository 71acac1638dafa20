#include "paint/ground.h"

#include <stdlib.h>

#include "base/memory.h"
#include "paint/pattern.h"

enum {
    STEP = 4,             /* pixels between the lattice's points */
    DEPTH_PER_SHARE = 52, /* depth, in units, between none of a material and all of it */
    RAMP_STEPS_PER_UNIT = 4,
    RAMP_MIDDLE = DEPTH_PER_SHARE * RAMP_STEPS_PER_UNIT,
    RAMP_SIZE = 2 * RAMP_MIDDLE + 1,
};

typedef struct GroundSample {
    Spot at; /* in units */
    Spot warp;
    float tone;
    float grain;
    float depth; /* for the layer being painted */
} GroundSample;

typedef struct Ground {
    Patch *patch;
    float scale;
    TileRange tiles;
    Materials *materials; /* of `tiles`, row by row */
    Materials anywhere;   /* the materials that any of them has */
    GroundSample *nodes;
    int columns;
    int rows;
    int left; /* of the first node, in the patch's pixels */
    int top;
    Pixel ramp[RAMP_SIZE]; /* the band colours of the layer being painted, by depth */
} Ground;

/* Even with no surround, a river or road runs on, so that it meets the map's edge squarely. */
static Materials materials_of_tile(const Land *land, int x, int y) {
    if (land_look(land, x, y)) {
        return material_bit(MATERIAL_LAND) | land_materials(land, x, y);
    }
    Materials nearest =
        land_materials(land, clamp_int(x, 0, land->width - 1), clamp_int(y, 0, land->height - 1));
    return material_bit(MATERIAL_LAND) | nearest | material_bit(MATERIAL_VOID);
}

static void gather_materials(Ground *ground, const Land *land) {
    TileRange tiles = ground->tiles;
    Materials *next = ground->materials = memory_alloc(
        (size_t)(tiles.right - tiles.left + 1) * (tiles.bottom - tiles.top + 1), sizeof *next);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            *next = materials_of_tile(land, x, y);
            ground->anywhere |= *next++;
        }
    }
}

static GroundSample node_at(float x, float y) {
    float grain = noise_smooth(x / 21, y / 17, 1);
    return (GroundSample){
        .at = {x, y},
        .warp = {noise_smooth(x / 58, y / 58, 2) * 0.8F + grain * 0.2F,
                 noise_smooth(x / 58, y / 58, 3) * 0.8F - grain * 0.2F},
        .tone = noise_smooth((x + y * 0.4F) / 150, (y - x * 0.3F) / 110, 4) * 0.72F +
                noise_smooth((x - y * 0.5F) / 52, (y + x * 0.3F) / 40, 5) * 0.24F + grain * 0.06F,
        .grain = grain,
    };
}

static void lay_lattice(Ground *ground) {
    const Patch *patch = ground->patch;
    ground->left = floor_divide(patch->x, STEP) * STEP - patch->x;
    ground->top = floor_divide(patch->y, STEP) * STEP - patch->y;
    ground->columns = (patch->image.width - ground->left + STEP - 1) / STEP + 1;
    ground->rows = (patch->image.height - ground->top + STEP - 1) / STEP + 1;
    GroundSample *next = ground->nodes =
        memory_alloc((size_t)ground->columns * ground->rows, sizeof *next);
    for (int row = 0; row < ground->rows; row++) {
        for (int column = 0; column < ground->columns; column++) {
            *next++ = node_at((float)(patch->x + ground->left + column * STEP) / ground->scale,
                              (float)(patch->y + ground->top + row * STEP) / ground->scale);
        }
    }
}

/* Halfway between linear and smoothstep, which rounds corners. Linear alone would give diamonds. */
static inline float ease(float share, float sharpness) {
    share = clamp_float((share - 0.5F) * sharpness + 0.5F, 0, 1);
    return (share + smooth_step(share)) / 2;
}

static inline float share_at(const Ground *ground, float x, float y, const GroundLayer *layer) {
    TileRange tiles = ground->tiles;
    int width = tiles.right - tiles.left + 1;
    float u = x / TILE_UNITS - 0.5F;
    float v = y / TILE_UNITS - 0.5F;
    int left = clamp_int(floor_to_int(u), tiles.left, tiles.right - 1);
    int top = clamp_int(floor_to_int(v), tiles.top, tiles.bottom - 1);
    const Materials *upper = &ground->materials[(top - tiles.top) * width + left - tiles.left];
    const Materials *lower = upper + width;
    int bit = layer->material;
    if (!(((upper[0] ^ upper[1]) | (upper[0] ^ lower[0]) | (upper[0] ^ lower[1])) >> bit & 1)) {
        return (float)(upper[0] >> bit & 1);
    }
    float across = ease(u - (float)left, layer->sharpness);
    return mix_float(mix_float((float)(upper[0] >> bit & 1), (float)(upper[1] >> bit & 1), across),
                     mix_float((float)(lower[0] >> bit & 1), (float)(lower[1] >> bit & 1), across),
                     ease(v - (float)top, layer->sharpness));
}

static inline float depth_of_share(const GroundLayer *layer, float share) {
    return (share - layer->threshold) * DEPTH_PER_SHARE / layer->sharpness;
}

/* Sets every node's depth for the layer, and returns the greatest. */
static float measure_depths(Ground *ground, const GroundLayer *layer) {
    float greatest = -DEPTH_PER_SHARE;
    for (int i = 0; i < ground->columns * ground->rows; i++) {
        GroundSample *node = &ground->nodes[i];
        float x = node->at.x + node->warp.x * layer->warp;
        float y = node->at.y + node->warp.y * layer->warp;
        float share = share_at(ground, x, y, layer);
        if (layer->drop != 0 && share > 0) {
            /* A sunken surface starts lower on screen, which uncovers the bank behind it. */
            share = fminf(share, share_at(ground, x, y - layer->drop, layer));
        }
        node->depth = depth_of_share(layer, share);
        greatest = node->depth > greatest ? node->depth : greatest;
    }
    return greatest;
}

/* Interpolates colour and alpha. Colours are weighted by alpha, so a transparent one adds none. */
static Pixel fade_between(Pixel from, Pixel to, float share) {
    float from_weight = (float)pixel_alpha(from) * (1 - share);
    float to_weight = (float)pixel_alpha(to) * share;
    float alpha = from_weight + to_weight;
    return alpha > 0 ? pixel_with_alpha(pixel_mix(from, to, (int)(to_weight / alpha * 256)),
                                        (int)(alpha + 0.5F))
                     : 0;
}

static void build_ramp(Ground *ground, const GroundLayer *layer) {
    for (int i = 0; i < RAMP_SIZE; i++) {
        float depth = (float)(i - RAMP_MIDDLE) / RAMP_STEPS_PER_UNIT;
        Pixel colour = 0;
        for (int band = 0; band < layer->band_count; band++) {
            float share = shape_coverage((depth - layer->bands[band].from) * ground->scale);
            if (share >= 1) {
                colour = layer->bands[band].colour;
            } else if (share > 0) {
                colour = fade_between(colour, layer->bands[band].colour, share);
            }
        }
        ground->ramp[i] = colour;
    }
}

static inline Pixel layer_pixel(const Ground *ground, const GroundLayer *layer, Pixel below,
                                float depth, const Sample *sample) {
    Pixel band = ground->ramp[RAMP_MIDDLE + (int)(depth * RAMP_STEPS_PER_UNIT)];
    float coverage = shape_coverage(depth * ground->scale);
    if (layer->pattern != PATTERN_NONE && coverage > 0 && pixel_alpha(band) < 255) {
        below = pixel_mix(below, pattern_colour(layer, sample), (int)(coverage * 256));
    }
    return pixel_mix(below, band, pixel_alpha(band) + (pixel_alpha(band) >> 7));
}

/* Paints the pixels between four nodes, of which `node` is the top left. */
static void paint_cell(const Ground *ground, const GroundLayer *layer, const GroundSample *node,
                       int left, int top) {
    const Image *image = &ground->patch->image;
    const GroundSample *under = node + ground->columns;
    float unit = 1 / ground->scale;
    for (int y = max_int(top, 0); y < min_int(top + STEP, image->height); y++) {
        float down = ((float)(y - top) + 0.5F) / STEP;
        GroundSample sides[2];
        for (int i = 0; i < 2; i++) {
            sides[i].depth = mix_float(node[i].depth, under[i].depth, down);
            sides[i].tone = mix_float(node[i].tone, under[i].tone, down);
            sides[i].grain = mix_float(node[i].grain, under[i].grain, down);
        }
        Pixel *row = image_row(image, y);
        for (int x = max_int(left, 0); x < min_int(left + STEP, image->width); x++) {
            float across = ((float)(x - left) + 0.5F) / STEP;
            Sample sample = {{node->at.x + across * STEP * unit, node->at.y + down * STEP * unit},
                             mix_float(sides[0].tone, sides[1].tone, across),
                             mix_float(sides[0].grain, sides[1].grain, across),
                             ground->scale};
            float depth = mix_float(sides[0].depth, sides[1].depth, across);
            row[x] = layer_pixel(ground, layer, row[x], depth, &sample);
        }
    }
}

/* Which of the three plain tones a node has; NONE where it is near the blend between two. */
static int plain_tone(const Ground *ground, const GroundSample *node) {
    float depth = pattern_tone_depth(node->tone) * ground->scale;
    return depth <= -0.5F ? 1 : depth < 0.5F ? NONE : node->tone > 0 ? 0 : 2;
}

/* Most cells lie deep inside a layer and are all of one colour. Returns that, or else 0. */
static Pixel plain_colour(const Ground *ground, const GroundLayer *layer,
                          const GroundSample *node) {
    const GroundSample *corners[] = {node, node + 1, node + ground->columns,
                                     node + ground->columns + 1};
    Band last = layer->band_count ? layer->bands[layer->band_count - 1] : (Band){0, 0};
    float innermost = (last.from > 0 ? last.from : 0) + 1 / ground->scale;
    bool toned = layer->pattern == PATTERN_TONES && pixel_alpha(last.colour) == 0;
    int tone = plain_tone(ground, node);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        if (corners[i]->depth < innermost ||
            (toned && (tone == NONE || plain_tone(ground, corners[i]) != tone))) {
            return 0;
        }
    }
    return toned                             ? pixel_with_alpha(layer->tones[tone], 255)
           : pixel_alpha(last.colour) == 255 ? last.colour
                                             : 0;
}

static void fill_cell(const Image *image, int left, int top, Pixel colour) {
    for (int y = max_int(top, 0); y < min_int(top + STEP, image->height); y++) {
        for (int x = max_int(left, 0); x < min_int(left + STEP, image->width); x++) {
            image_row(image, y)[x] = colour;
        }
    }
}

static void paint_layer(Ground *ground, const GroundLayer *layer) {
    float outermost = fminf(layer->band_count ? layer->bands[0].from : 0, 0) - 1 / ground->scale;
    /* When zoomed far out, anti-aliasing must not spill onto ground without the material. */
    outermost = fmaxf(outermost, depth_of_share(layer, 0));
    if (!(ground->anywhere >> layer->material & 1) || measure_depths(ground, layer) <= outermost) {
        return;
    }
    build_ramp(ground, layer);
    for (int row = 0; row + 1 < ground->rows; row++) {
        for (int column = 0; column + 1 < ground->columns; column++) {
            const GroundSample *node = &ground->nodes[row * ground->columns + column];
            const GroundSample *under = node + ground->columns;
            if (node[0].depth > outermost || node[1].depth > outermost ||
                under[0].depth > outermost || under[1].depth > outermost) {
                int left = ground->left + column * STEP;
                int top = ground->top + row * STEP;
                Pixel plain = plain_colour(ground, layer, node);
                if (plain) {
                    fill_cell(&ground->patch->image, left, top, plain);
                } else {
                    paint_cell(ground, layer, node, left, top);
                }
            }
        }
    }
}

static void paint_grid(Patch *patch, Pixel colour) {
    Image *image = &patch->image;
    int first = patch_tiles(patch, 0).left * patch->tile - patch->x;
    for (int y = 0; y < image->height; y++) {
        bool on_line = (patch->y + y) % patch->tile == 0;
        int step = on_line ? 1 : patch->tile;
        Pixel *row = image_row(image, y);
        for (int x = on_line ? 0 : first + (first < 0 ? step : 0); x < image->width; x += step) {
            row[x] = shape_blend(row[x], colour, 1);
        }
    }
}

static void paint_layers(Ground *ground, const Setting *setting, bool of_void) {
    for (int i = 0; i < setting->layer_count; i++) {
        if ((setting->layers[i].material == MATERIAL_VOID) == of_void) {
            paint_layer(ground, &setting->layers[i]);
        }
    }
}

void ground_paint(Patch *patch, const Land *land) {
    Ground ground = {
        .patch = patch, .scale = patch_scale(patch), .tiles = patch_tiles(patch, GROUND_REACH)};
    gather_materials(&ground, land);
    lay_lattice(&ground);
    image_fill(&patch->image, pixel_with_alpha(land->setting->backdrop, 255));
    paint_layers(&ground, land->setting, false);
    paint_grid(patch, land->setting->grid);
    paint_layers(&ground, land->setting, true);
    free(ground.nodes);
    free(ground.materials);
}
