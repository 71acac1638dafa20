#include "generate/landscape.h"

#include <string.h>

#include "base/text.h"
#include "generate/recipe.h"

enum { EVEN_WIDTH = 15, HOME_WIDTH = 5, LANDMARK_TRIES = 60, TILES_A_LANDMARK = 36 };

static bool toss(Random *random) {
    return random_below(random, 2);
}

static int random_between(Random *random, int least, int most) {
    return least + random_below(random, most - least + 1);
}

static const char *middle_row(const Crossing *crossing) {
    return crossing->part.rows[CROSSING_ROWS - 1];
}

/* `other_half` may be null. */
static bool crossing_suits(const Crossing *crossing, const Recipe *recipe,
                           const Crossing *other_half) {
    const char *middle = middle_row(crossing);
    return (recipe->is_even || strlen(middle) == CROSSING_WIDTH) &&
           (!recipe->has_beacons || strpbrk(middle, BEACON_SYMBOLS)) &&
           (!other_half || text_equal(middle, middle_row(other_half)));
}

static const Crossing *pick_crossing(const MapParts *parts, const Recipe *recipe,
                                     const Crossing *other_half, Random *random) {
    const Crossing *crossing;
    do {
        crossing = &parts->crossings[random_below(random, parts->crossing_count)];
    } while (!crossing_suits(crossing, recipe, other_half));
    return crossing;
}

static void draw_crossing(Sketch *sketch, const MapParts *parts, const Recipe *recipe,
                          Random *random) {
    const Crossing *north = pick_crossing(parts, recipe, NULL, random);
    int width = north->part.width;
    int left = recipe->is_even ? (EVEN_WIDTH - width) / 2 : HOME_WIDTH;
    sketch->crossing = area_between(tile_at(left, 0), tile_at(left + width - 1, SKETCH_HEIGHT - 1));
    sketch->name = sketch->theme->is_fiery ? north->fiery_name : north->name;
    sketch_draw_part(sketch, &north->part, (Fitting){tile_at(left, 0), toss(random), false},
                     random);
    if (!recipe->is_even) {
        const Crossing *south = pick_crossing(parts, recipe, north, random);
        sketch_draw_part(sketch, &south->part,
                         (Fitting){tile_at(left, CROSSING_ROWS - 1), toss(random), true}, random);
    }
}

static void draw_straight_road(Sketch *sketch, Tile from, Tile to) {
    Area line = area_between(from, to);
    for (int i = 0; i < area_tile_count(line); i++) {
        sketch_draw(sketch, area_tile(line, i), SYMBOL_ROAD);
    }
}

/* Along a row, then along column `bend`, and along a row again. */
static void draw_road(Sketch *sketch, Tile from, int bend, Tile to) {
    draw_straight_road(sketch, from, tile_at(bend, from.y));
    draw_straight_road(sketch, tile_at(bend, from.y), tile_at(bend, to.y));
    draw_straight_road(sketch, tile_at(bend, to.y), to);
}

static void draw_entry(Sketch *sketch, Random *random) {
    int left = sketch->crossing.at.x;
    sketch->entry = tile_at(0, SKETCH_HEIGHT / 2 + random_between(random, -2, 2));
    draw_road(sketch, sketch->entry, random_between(random, min_int(2, left - 1), left - 1),
              tile_at(left, SKETCH_HEIGHT / 2));
}

static void draw_site(Sketch *sketch, const MapParts *parts, MapKind kind, Random *random) {
    const Site *site;
    do {
        site = &parts->sites[random_below(random, parts->site_count)];
    } while (!(site->kinds >> kind & 1));
    int left = sketch->area.width - SITE_WIDTH;
    int top = random_between(random, 1, SKETCH_HEIGHT - 1 - site->part.height);
    sketch_draw_part(sketch, &site->part, (Fitting){tile_at(left, top), false, toss(random)},
                     random);
    sketch->name = site->name;
    for (Tile way_in = tile_at(left, 0); way_in.y < SKETCH_HEIGHT; way_in.y++) {
        if (sketch_at(sketch, way_in) == SYMBOL_ROAD || sketch_role(sketch, way_in) == ROLE_GATE) {
            draw_road(sketch, way_in, left - 1, tile_at(left - 1, SKETCH_HEIGHT / 2));
        }
    }
}

/* A wedge of woods, or of peaks or water with a skirt round them. */
static void draw_corner(Sketch *sketch, Tile corner, Random *random) {
    enum { CORE = 60, SKIRT = 100, RAGGED = 12 };
    const char *corners = sketch->theme->corners;
    char core = corners[random_below(random, (int)strlen(corners))];
    char skirt = core == '~' ? 'n' : 'T';
    int width = random_between(random, 3, sketch->area.width / 3);
    int height = random_between(random, 2, 4);
    for (int i = 0; i < area_tile_count(sketch->area); i++) {
        Tile tile = area_tile(sketch->area, i);
        int out = abs(tile.x - corner.x) * SKIRT / width + abs(tile.y - corner.y) * SKIRT / height;
        if (out < CORE) {
            sketch_draw(sketch, tile, core);
        } else if (out + random_between(random, -RAGGED, RAGGED) < SKIRT) {
            sketch_draw(sketch, tile, skirt);
        }
    }
}

static void draw_corners(Sketch *sketch, Random *random) {
    for (int i = 0; i < (sketch->is_even ? 2 : 4); i++) {
        draw_corner(sketch, tile_at(i / 2 * (sketch->area.width - 1), i % 2 * (SKETCH_HEIGHT - 1)),
                    random);
    }
}

/* By the theme's weights, among those not `used`. NONE if none is left. */
static int pick_landmark(const MapParts *parts, const Theme *theme, const bool *used,
                         Random *random) {
    int picked = NONE;
    int total = 0;
    for (int i = 0; i < parts->landmark_count; i++) {
        int weight = used[i] ? 0 : theme->weights[parts->landmarks[i].country];
        total += weight;
        if (weight > 0 && random_below(random, total) < weight) {
            picked = i;
        }
    }
    return picked;
}

static bool landmark_fits(const Sketch *sketch, const Landmark *landmark, Area place) {
    Area around = area_grown(place, 1);
    bool is_beside = !landmark->beside;
    for (int i = 0; i < area_tile_count(around); i++) {
        Tile tile = area_tile(around, i);
        int steps = area_distance(place, area_square(tile, 1));
        if (steps == 0 && sketch_at(sketch, tile) != SYMBOL_FREE) {
            return false;
        }
        is_beside |= steps == 1 && sketch_at(sketch, tile) == landmark->beside;
    }
    return is_beside;
}

/* But for the top and bottom rows, which are the hedges'. */
static void keep_open_round(Sketch *sketch, Area place) {
    Zone around = {place, .far = 1};
    for (int i = 0; i < area_tile_count(zone_bounds(around)); i++) {
        Tile tile = area_tile(zone_bounds(around), i);
        if (zone_contains(around, tile) && in_range(tile.y, 1, sketch->area.height - 2)) {
            sketch_draw(sketch, tile, SYMBOL_OPEN);
        }
    }
}

/* Returns whether it found a place. */
static bool try_landmark(Sketch *sketch, const Landmark *landmark, Random *random) {
    Area place = area_of_size(landmark->part.width, landmark->part.height);
    int width = sketch->is_even ? sketch->area.width / 2 : sketch->area.width;
    for (int i = 0; i < LANDMARK_TRIES; i++) {
        place.at.x = (int16_t)random_between(random, 0, width - place.width);
        place.at.y = (int16_t)random_between(random, 1, sketch->area.height - 1 - place.height);
        if (landmark_fits(sketch, landmark, place)) {
            Fitting fitting = {place.at, toss(random), false};
            fitting.flips_down = toss(random);
            sketch_draw_part(sketch, &landmark->part, fitting, random);
            keep_open_round(sketch, place);
            return true;
        }
    }
    return false;
}

void landscape_dress(Sketch *sketch, const MapParts *parts, Random *random) {
    int wanted = area_tile_count(sketch->area) / TILES_A_LANDMARK / (sketch->is_even ? 2 : 1);
    bool used[MAP_PARTS_MAX] = {false};
    while (wanted > 0) {
        int picked = pick_landmark(parts, sketch->theme, used, random);
        if (picked == NONE) {
            return;
        }
        used[picked] = true;
        wanted -= try_landmark(sketch, &parts->landmarks[picked], random);
    }
}

/* Runs of trees along an edge, with gaps between, frame the map. */
static void draw_hedge(Sketch *sketch, Area edge, Random *random) {
    bool is_wooded = true;
    for (int i = 0, run = 0; i < area_tile_count(edge); i++, run--) {
        if (run == 0) {
            is_wooded = i == 0 || !is_wooded;
            run = is_wooded ? random_between(random, 3, 6) : random_between(random, 1, 2);
        }
        if (is_wooded) {
            sketch_draw(sketch, area_tile(edge, i), 'T');
        }
    }
}

Sketch landscape_sketch(const MapParts *parts, MapKind kind, Random *random) {
    const Recipe *recipe = recipe_of(kind);
    int width = recipe->is_even ? EVEN_WIDTH : SKETCH_WIDTH_MAX;
    const Theme *theme = &parts->themes[random_below(random, parts->theme_count)];
    Sketch sketch = sketch_make(theme, area_of_size(width, SKETCH_HEIGHT), recipe->is_even);
    draw_crossing(&sketch, parts, recipe, random);
    draw_entry(&sketch, random);
    if (!recipe->is_even) {
        draw_site(&sketch, parts, kind, random);
    }
    draw_corners(&sketch, random);
    landscape_dress(&sketch, parts, random);
    draw_hedge(&sketch, area_of_size(width, 1), random);
    if (!recipe->is_even) {
        draw_hedge(&sketch, (Area){{0, SKETCH_HEIGHT - 1}, (int16_t)width, 1}, random);
    }
    if (recipe->is_siege) {
        sketch_flip(&sketch);
    }
    return sketch;
}
