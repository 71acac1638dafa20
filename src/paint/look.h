/* How terrain looks in one setting: plain data, read from assets/art/terrain.json.
 *
 * A terrain is made of *materials*, which flow into the same material on neighbouring tiles. The
 * ground is painted in *layers*, each of which follows the edge of one material. Then things are
 * *scattered* over it. Lengths are in *units*, 64 to a tile, whatever the zoom. */
#pragma once

#include "paint/shape.h"

enum {
    TILE_UNITS = 64,
    LOOK_NAME_SIZE = 48,
    LOOKS_MAX = 80,
    MATERIALS_MAX = 48,
    GROUND_LAYERS_MAX = 56,
    BANDS_MAX = 8,
    TONES = 4,
    SCATTERS_MAX = 6,
    SCATTER_ARTS_MAX = 16,
    SCATTER_SPOTS_MAX = 6,
    PROP_ARTS_MAX = 112,
    PROP_SIZE_MAX = 96,
    /* These keep a layer within GROUND_REACH of its material. */
    WARP_MAX = 12,
    DROP_MAX = 28,
};

/* The first two materials are always there: all the land, and what is beyond it. */
enum { MATERIAL_LAND, MATERIAL_VOID };

/* A set, with a bit for each. */
typedef uint64_t Materials;

static inline Materials material_bit(int material) {
    return (Materials)1 << material;
}

typedef enum Pattern {
    PATTERN_NONE,
    PATTERN_TONES,  /* patches of the first three tones */
    PATTERN_STONES, /* slabs of the first three, with the fourth between them */
    PATTERN_CROPS,  /* rows of stalks, from light tips to dark roots */
    PATTERN_CRUST,  /* veins of the first two, between plates of the last two */
    PATTERN_CLIFF,  /* upright streaks of the first three */
    PATTERN_PLATES, /* uneven plates of the first three, with cracks of the fourth */
} Pattern;

/* A band of colour, from a depth inside a material's edge up to the next band. */
typedef struct Band {
    float from;
    Pixel colour;
} Band;

typedef struct GroundLayer {
    int material;
    float threshold; /* 0.5 puts the edge on the tile's; more pulls it in */
    float warp;      /* how far the edge wanders */
    float sharpness; /* 1 for round corners, and more for squarer ones */
    float drop;      /* how far the surface lies below the ground; negative for above it */
    Pattern pattern;
    Pixel tones[TONES];
    Band bands[BANDS_MAX]; /* over the pattern, by rising depth */
    int band_count;
} GroundLayer;

typedef enum ScatterKind {
    SCATTER_PROP,  /* a drawing that stands up, and casts a shadow */
    SCATTER_DECAL, /* a drawing that lies flat */
    SCATTER_TUFT,
    SCATTER_FLOWERS,
    SCATTER_PEBBLES,
    SCATTER_RIPPLE,
    SCATTER_GLOW,
} ScatterKind;
#define SCATTER_KIND_COUNT (SCATTER_GLOW + 1)

typedef struct Scatter {
    ScatterKind kind;
    int arts[SCATTER_ARTS_MAX]; /* indexes into Setting.arts; one is picked at random */
    int art_count;
    Spot spots[SCATTER_SPOTS_MAX]; /* where in the tile their feet stand */
    int spot_count;
    float size;
    float jitter; /* how far one may stray; 0 also fixes its size and tint */
    int chance;   /* in 100, for each spot */
    Pixel colour;
} Scatter;

/* Terrain whose drawing joins up with its neighbours'. */
typedef enum Structure {
    STRUCTURE_NONE,
    STRUCTURE_WALL,
    STRUCTURE_TOWER, /* walls run up to it */
    STRUCTURE_BRIDGE,
} Structure;

/* A tile's idle animation, which the file calls its `life`. */
typedef enum Ambience {
    AMBIENCE_NONE,
    AMBIENCE_GLINT,
    AMBIENCE_BUBBLE,
    AMBIENCE_FLAME, /* one, in a bowl */
    AMBIENCE_BLAZE, /* the whole tile burns */
    AMBIENCE_SMOKE,
    AMBIENCE_TWINKLE,
    AMBIENCE_WELL,
} Ambience;
#define AMBIENCE_COUNT (AMBIENCE_WELL + 1)

typedef struct Look {
    char id[LOOK_NAME_SIZE];
    Materials materials;
    Materials borrows; /* materials that it has only where a neighbour does */
    Pixel colour;      /* on a minimap */
    Structure structure;
    Pixel tones[TONES]; /* of the structure: top, side, shade, outline */
    Ambience ambience;
    bool is_channel; /* a bridge beside it spans it, rather than landing on it */
    Scatter scatters[SCATTERS_MAX];
    int scatter_count;
} Look;

typedef struct Setting {
    char id[LOOK_NAME_SIZE];
    Pixel backdrop; /* beyond the land */
    Pixel grid;
    Pixel shadow;
    GroundLayer layers[GROUND_LAYERS_MAX];
    int layer_count;
    Look looks[LOOKS_MAX];
    int look_count;
    char arts[PROP_ARTS_MAX][LOOK_NAME_SIZE];
    int art_count;
} Setting;

/* A map's tiles, and how each value that they hold looks. */
typedef struct Land {
    const Setting *setting;
    const uint8_t *tiles; /* row by row */
    int width;
    int height;
    const Look *looks[UINT8_MAX + 1]; /* among the setting's; null for the void */
    /* May be null. Beyond the map, the ground runs on as the nearest of these tiles. */
    const uint8_t *surround;
} Land;

static inline bool land_holds(const Land *land, int x, int y) {
    return x >= 0 && y >= 0 && x < land->width && y < land->height;
}

/* Null unless the land has a surround. */
const Look *land_look_beyond(const Land *land, int x, int y);

/* Null for a void tile. */
static inline const Look *land_look(const Land *land, int x, int y) {
    return land_holds(land, x, y) ? land->looks[land->tiles[y * land->width + x]]
                                  : land_look_beyond(land, x, y);
}

/* An unknown id gives the first look. */
const Look *setting_look(const Setting *setting, const char *id);
/* The tile's materials, including those that it takes from neighbours up to two tiles away. */
Materials land_materials(const Land *land, int x, int y);
/* If the bridge at x, y has a channel or the void beside it in the given direction, returns that
 * tile's materials. Otherwise returns 0. */
Materials land_gap_beside(const Land *land, int x, int y, int step_x, int step_y);
