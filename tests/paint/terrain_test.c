/* The painters, with the game's own looks and props. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "paint/marking.h"
#include "paint/structure.h"
#include "support/test.h"
#include "view/art/art.h"

enum { SIDE = 7, MIDDLE = SIDE / 2, VOID = 255 };

static const char *const settings[] = {"meadow", "frost", "ember"};

typedef struct Plot {
    Art *art;
    uint8_t tiles[SIDE * SIDE];
    Land land; /* a tile's value is the index of its look */
} Plot;

static void plot_open(Plot *plot, const char *setting) {
    Error error;
    ck_assert_ok(plot->art = art_open(&error), error);
    plot->land = (Land){art_setting(plot->art, setting), plot->tiles, SIDE, SIDE, .looks = {0}};
    ck_assert_str_eq(plot->land.setting->id, setting);
    for (int i = 0; i < plot->land.setting->look_count; i++) {
        plot->land.looks[i] = &plot->land.setting->looks[i];
    }
}

static uint8_t look_named(const Plot *plot, const char *id) {
    return (uint8_t)(setting_look(plot->land.setting, id) - plot->land.setting->looks);
}

static uint8_t random_tile(const Plot *plot, Random *random) {
    int look = random_below(random, plot->land.setting->look_count + 1);
    return look == plot->land.setting->look_count ? VOID : (uint8_t)look;
}

static void scramble(Plot *plot, Random *random) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        plot->tiles[i] = random_tile(plot, random);
    }
}

static Patch paint(Plot *plot, int x, int y, int size, int tile, uint8_t *cover) {
    Patch patch = {image_make(size, size), x, y, tile};
    terrain_paint(&patch, &plot->land, art_props(plot->art, plot->land.setting), cover);
    return patch;
}

static int greatest_difference(const Image *a, const Image *b) {
    int greatest = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        for (int shift = 0; shift < 32; shift += 8) {
            greatest = max_int(greatest, abs((int)(a->pixels[i] >> shift & 0xff) -
                                             (int)(b->pixels[i] >> shift & 0xff)));
        }
    }
    return greatest;
}

static void check_no_seams(const Land *land, PropSource props, int tile) {
    enum { PATCH = 53, PATCHES = 6, ROUNDING = 2 };
    Patch whole = {image_make(PATCH * PATCHES, PATCH * PATCHES), -tile, -tile, tile};
    terrain_paint(&whole, land, props, NULL);
    Image pieced = image_make(PATCH * PATCHES, PATCH * PATCHES);
    for (int i = 0; i < PATCHES * PATCHES; i++) {
        int x = i % PATCHES * PATCH;
        int y = i / PATCHES * PATCH;
        Patch part = {image_make(PATCH, PATCH), x - tile, y - tile, tile};
        terrain_paint(&part, land, props, NULL);
        image_paste(&pieced, &part.image, x, y);
        image_free(&part.image);
    }
    ck_assert_int_le(greatest_difference(&whole.image, &pieced), ROUNDING);
    image_free(&pieced);
    image_free(&whole.image);
}

TEST(a_map_painted_in_patches_has_no_seams) {
    Plot plot;
    Random random = {1};
    plot_open(&plot, "meadow");
    for (int tile = 24; tile <= 56; tile += 16) {
        scramble(&plot, &random);
        check_no_seams(&plot.land, art_props(plot.art, plot.land.setting), tile);
    }
    art_close(plot.art);
}

TEST(the_largest_things_that_a_mod_may_scatter_leave_no_seams) {
    Plot plot;
    plot_open(&plot, "meadow");
    Setting *setting = memory_alloc(1, sizeof *setting);
    *setting = *plot.land.setting;
    memset(plot.tiles, 0, sizeof plot.tiles);
    Land land = {setting, plot.tiles, SIDE, SIDE, .looks = {setting->looks}};
    PropSource props = art_props(plot.art, plot.land.setting);
    for (ScatterKind kind = 0; kind < SCATTER_KIND_COUNT; kind++) {
        setting->looks[0].scatter_count = 1;
        setting->looks[0].scatters[0] = (Scatter){.kind = kind,
                                                  .art_count = kind <= SCATTER_DECAL,
                                                  .spots = {{0, 0}, {TILE_UNITS, TILE_UNITS}},
                                                  .spot_count = 2,
                                                  .size = PROP_SIZE_MAX,
                                                  .jitter = TILE_UNITS / 2.0F,
                                                  .chance = 30,
                                                  .colour = 0xc0ff2020};
        check_no_seams(&land, props, 26);
    }
    free(setting);
    art_close(plot.art);
}

TEST(a_patch_changes_only_when_its_fingerprint_does) {
    enum { TILE = 24 };
    Plot plot;
    Random random = {2};
    plot_open(&plot, "meadow");
    int unchanged = 0;
    for (int i = 0; i < 300; i++) {
        scramble(&plot, &random);
        int x = random_below(&random, SIDE * TILE);
        int y = random_below(&random, SIDE * TILE);
        Patch before = paint(&plot, x, y, TILE, TILE, NULL);
        uint64_t fingerprint = terrain_fingerprint(&before, &plot.land);
        plot.tiles[random_below(&random, SIDE * SIDE)] = random_tile(&plot, &random);
        if (terrain_fingerprint(&before, &plot.land) == fingerprint) {
            Patch after = paint(&plot, x, y, TILE, TILE, NULL);
            ck_assert_int_eq(greatest_difference(&before.image, &after.image), 0);
            image_free(&after.image);
            unchanged++;
        }
        image_free(&before.image);
    }
    ck_assert_int_gt(unchanged, 100);
    art_close(plot.art);
}

/* The share of the pixels, in 100, whose brightness differs by a step that is plain to see. */
static int share_apart_in_grey(const Image *a, const Image *b) {
    enum { PLAIN_STEP = 32 };
    int apart = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        apart += abs(pixel_brightness(a->pixels[i]) - pixel_brightness(b->pixels[i])) >= PLAIN_STEP;
    }
    return apart * 100 / (a->width * a->height);
}

static void check_overlays_in_grey(Plot *plot, Marker *marker, const char *terrain) {
    enum { TILE = 64, BORDER = 4, SIZE = TILE + 2 * BORDER, LEAST_SHARE = 10 };
    uint8_t cover[SIZE * SIZE];
    Image shown[OVERLAY_KIND_COUNT + 1];
    Patch bare = paint(plot, MIDDLE * TILE - BORDER, MIDDLE * TILE - BORDER, SIZE, TILE, cover);
    shown[OVERLAY_KIND_COUNT] = bare.image;
    for (int kind = OVERLAY_KIND_COUNT - 1; kind >= 0; kind--) {
        TileMarks marks[SIDE * SIDE] = {[MIDDLE * SIDE + MIDDLE] = 1U << kind};
        Patch marked = {image_crop(&bare.image, 0, 0, SIZE, SIZE), bare.x, bare.y, TILE};
        marker_paint(marker, &marked, cover, &(MarkGrid){marks, SIDE, SIDE});
        shown[kind] = marked.image;
        int share = share_apart_in_grey(&marked.image, &bare.image);
        ck_assert_msg(share >= LEAST_SHARE, "overlay %d shows in %d%% of %s in %s", kind, share,
                      terrain, plot->land.setting->id);
    }
    static const OverlayKind weighty[] = {OVERLAY_MOVE,   OVERLAY_RANGE,
                                          OVERLAY_BLOW,   OVERLAY_HARMLESS_BLOW,
                                          OVERLAY_DANGER, OVERLAY_DEADLY_DANGER};
    for (int i = 0; i < COUNT_OF(weighty); i++) {
        for (int j = 0; j < i; j++) {
            int share = share_apart_in_grey(&shown[weighty[i]], &shown[weighty[j]]);
            ck_assert_msg(share >= LEAST_SHARE, "overlays %d and %d differ in %d%% of %s",
                          weighty[i], weighty[j], share, terrain);
        }
    }
    for (int i = 0; i < COUNT_OF(shown); i++) {
        image_free(&shown[i]);
    }
}

TEST(overlays_are_readable_in_greyscale_on_every_terrain) {
    Marker *marker = marker_create();
    for (int setting = 0; setting < COUNT_OF(settings); setting++) {
        Plot plot;
        plot_open(&plot, settings[setting]);
        for (int look = 0; look < plot.land.setting->look_count; look++) {
            memset(plot.tiles, look, sizeof plot.tiles);
            check_overlays_in_grey(&plot, marker, plot.land.setting->looks[look].id);
        }
        art_close(plot.art);
    }
    marker_destroy(marker);
}

TEST(every_terrain_looks_unlike_every_other_in_each_setting) {
    enum { TILE = 32 };
    for (int setting = 0; setting < COUNT_OF(settings); setting++) {
        Plot plot;
        plot_open(&plot, settings[setting]);
        Patch patches[LOOKS_MAX];
        int count = plot.land.setting->look_count;
        for (int i = 0; i < count; i++) {
            memset(plot.tiles, look_named(&plot, "plain"), sizeof plot.tiles);
            plot.tiles[MIDDLE * SIDE + MIDDLE] = (uint8_t)i;
            patches[i] = paint(&plot, MIDDLE * TILE, MIDDLE * TILE, TILE, TILE, NULL);
            for (int j = 0; j < i; j++) {
                ck_assert_msg(greatest_difference(&patches[i].image, &patches[j].image) > 48,
                              "%s and %s in %s", plot.land.looks[i]->id, plot.land.looks[j]->id,
                              settings[setting]);
            }
        }
        for (int i = 0; i < count; i++) {
            image_free(&patches[i].image);
        }
        art_close(plot.art);
    }
}

TEST(a_bridge_crosses_the_stream_that_it_stands_in) {
    Plot plot;
    plot_open(&plot, "meadow");
    const char *const streams[] = {"water", "lava", "ice", "crust"};
    for (int i = 0; i < 2 * COUNT_OF(streams); i++) {
        bool flows_south = i % 2;
        uint8_t stream = look_named(&plot, streams[i / 2]);
        for (int tile = 0; tile < SIDE * SIDE; tile++) {
            int aside = flows_south ? tile % SIDE : tile / SIDE;
            int along = flows_south ? tile / SIDE : tile % SIDE;
            plot.tiles[tile] = abs(aside - MIDDLE) > 1   ? look_named(&plot, "plain")
                               : abs(along - MIDDLE) > 1 ? stream
                                                         : look_named(&plot, "bridge");
        }
        for (int tile = 0; tile < 9; tile++) {
            int x = MIDDLE - 1 + tile % 3;
            int y = MIDDLE - 1 + tile / 3;
            ck_assert_int_eq(structure_bridge_runs_across(&plot.land, x, y), flows_south);
            /* Water does not freeze under a bridge. */
            uint8_t under = i / 2 == 2 ? look_named(&plot, "water") : stream;
            ck_assert_uint_eq(land_materials(&plot.land, x, y), plot.land.looks[under]->materials);
        }
    }
    art_close(plot.art);
}

TEST(a_tile_away_from_the_land_there_is_only_the_backdrop) {
    enum { TILE = 32 };
    Plot plot;
    Random random = {3};
    plot_open(&plot, "ember");
    scramble(&plot, &random);
    Patch patch = paint(&plot, -TILE - 1, -TILE - 1, (SIDE + 2) * TILE + 2, TILE, NULL);
    int last = patch.image.width - 1;
    for (int i = 0; i <= last; i++) {
        const Pixel rim[] = {image_at(&patch.image, i, 0), image_at(&patch.image, i, last),
                             image_at(&patch.image, 0, i), image_at(&patch.image, last, i)};
        for (int side = 0; side < COUNT_OF(rim); side++) {
            ck_assert_uint_eq(rim[side], plot.land.setting->backdrop);
        }
    }
    image_free(&patch.image);
    art_close(plot.art);
}
