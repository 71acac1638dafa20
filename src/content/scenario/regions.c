#include "content/scenario/regions.h"

#include "base/memory.h"

/* A forest's cell holds its parent, or at a root minus the region's size, or this. */
#define BLOCKED INT32_MIN

static uint8_t gaits_entering(const Rules *rules, int terrain) {
    unsigned gaits = 0;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (unsigned)(rules->step_costs[gait][terrain] != 0) << gait;
    }
    return (uint8_t)gaits;
}

static void block_chests(Regions *regions) {
    const Scenario *scenario = regions->scenario;
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (scenario->fixtures[i].kind == FIXTURE_CHEST) {
            regions->gaits[grid_index(&scenario->grid, scenario->fixtures[i].at)] = 0;
        }
    }
}

Regions regions_make(const Scenario *scenario) {
    const Grid *grid = &scenario->grid;
    Regions regions = {scenario, .gaits = memory_alloc((size_t)grid->width * grid->height, 1)};
    uint8_t by_terrain[TERRAIN_VOID + 1];
    for (int terrain = 0; terrain <= TERRAIN_VOID; terrain++) {
        by_terrain[terrain] = gaits_entering(scenario->rules, terrain);
    }
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        regions.gaits[cell] = by_terrain[grid->cells[cell]];
    }
    block_chests(&regions);
    return regions;
}

void regions_free(Regions *regions) {
    for (int i = 0; i < BOSS_SIZE * GAIT_SETS; i++) {
        free(regions->forests[i / GAIT_SETS][i % GAIT_SETS]);
    }
    free(regions->gaits);
}

static int root_of(int32_t *forest, int cell) {
    int root = cell;
    while (forest[root] >= 0) {
        root = forest[root];
    }
    if (root != cell) {
        forest[cell] = root;
    }
    return root;
}

static bool is_in_region(int32_t *forest, int cell, int region) {
    return forest[cell] != BLOCKED && root_of(forest, cell) == region;
}

/* The smaller tree goes under the larger, which keeps the trees shallow. */
static void unite(int32_t *forest, int cell, int neighbour) {
    if (forest[neighbour] == BLOCKED) {
        return;
    }
    int a = root_of(forest, cell);
    int b = root_of(forest, neighbour);
    if (a != b) {
        int larger = forest[a] < forest[b] ? a : b;
        forest[larger] = forest[a] + forest[b];
        forest[a + b - larger] = larger;
    }
}

static bool fits(const uint8_t *gaits, int width, Mover mover) {
    return gaits[0] & mover.gaits &&
           (mover.size == 1 || gaits[1] & gaits[width] & gaits[width + 1] & mover.gaits);
}

/* Adds the places in `area` to the forest, and joins each to those left of it and above it. */
static void join_places(const Regions *regions, Mover mover, Area area) {
    const Grid *grid = &regions->scenario->grid;
    int32_t *forest = regions->forests[mover.size - 1][mover.gaits];
    area = area_within(area,
                       area_of_size(grid->width - mover.size + 1, grid->height - mover.size + 1));
    for (int y = area.at.y; y < area.at.y + area.height; y++) {
        for (int x = area.at.x; x < area.at.x + area.width; x++) {
            int cell = y * grid->width + x;
            if (fits(regions->gaits + cell, grid->width, mover)) {
                forest[cell] = forest[cell] == BLOCKED ? -1 : forest[cell];
                unite(forest, cell, x > 0 ? cell - 1 : cell);
                unite(forest, cell, y > 0 ? cell - grid->width : cell);
            }
        }
    }
}

static int32_t *forest_of(Regions *regions, Mover mover) {
    const Grid *grid = &regions->scenario->grid;
    int32_t **forest = &regions->forests[mover.size - 1][mover.gaits];
    if (!*forest) {
        *forest = memory_alloc((size_t)grid->width * grid->height, sizeof **forest);
        for (int cell = 0; cell < grid->width * grid->height; cell++) {
            (*forest)[cell] = BLOCKED;
        }
        join_places(regions, mover, area_of_size(grid->width, grid->height));
    }
    return *forest;
}

void regions_close(Regions *regions, const Trigger *trigger) {
    const Scenario *scenario = regions->scenario;
    for (int i = 0; i < area_tile_count(trigger->changed); i++) {
        regions->gaits[grid_index(&scenario->grid, area_tile(trigger->changed, i))] &=
            gaits_entering(scenario->rules, trigger->terrain);
    }
}

void regions_open(Regions *regions, const Trigger *trigger) {
    const Scenario *scenario = regions->scenario;
    for (int i = 0; i < area_tile_count(trigger->changed); i++) {
        regions->gaits[grid_index(&scenario->grid, area_tile(trigger->changed, i))] |=
            gaits_entering(scenario->rules, trigger->terrain);
    }
    block_chests(regions);
    for (int i = 0; trigger->changed.width && i < BOSS_SIZE * GAIT_SETS; i++) {
        Mover mover = {i % GAIT_SETS, i / GAIT_SETS + 1};
        if (regions->forests[mover.size - 1][mover.gaits]) {
            join_places(regions, mover, area_grown(trigger->changed, 1));
        }
    }
}

bool regions_can_stand(const Regions *regions, Mover mover, Tile place) {
    const Grid *grid = &regions->scenario->grid;
    return area_is_inside(area_square(place, mover.size),
                          area_of_size(grid->width, grid->height)) &&
           fits(regions->gaits + grid_index(grid, place), grid->width, mover);
}

int regions_find(Regions *regions, Mover mover, Tile place) {
    const Grid *grid = &regions->scenario->grid;
    int32_t *forest = forest_of(regions, mover);
    return grid_contains(grid, place) && forest[grid_index(grid, place)] != BLOCKED
               ? root_of(forest, grid_index(grid, place))
               : NONE;
}

int regions_size(Regions *regions, Mover mover, int region) {
    return -forest_of(regions, mover)[region];
}

bool regions_connect(Regions *regions, Mover mover, Tile from, Zone zone) {
    const Grid *grid = &regions->scenario->grid;
    int32_t *forest = forest_of(regions, mover);
    int region = regions_find(regions, mover, from);
    Area places = area_within(area_grown(zone_bounds(zone), mover.size - 1),
                              area_of_size(grid->width, grid->height));
    for (int y = places.at.y; region != NONE && y < places.at.y + places.height; y++) {
        for (int x = places.at.x; x < places.at.x + places.width; x++) {
            if (is_in_region(forest, y * grid->width + x, region) &&
                zone_touches(zone, area_square(tile_at(x, y), mover.size))) {
                return true;
            }
        }
    }
    return zone_touches(zone, area_square(from, mover.size));
}

int regions_cover(Regions *regions, Mover mover, Tile from, uint8_t *cells, int value) {
    const Grid *grid = &regions->scenario->grid;
    int32_t *forest = forest_of(regions, mover);
    int region = regions_find(regions, mover, from);
    int start = grid_index(grid, from); /* it covers this even if it cannot move */
    int highest = 0;
    for (int place = 0; place < grid->width * grid->height; place++) {
        int size = place == start || is_in_region(forest, place, region) ? mover.size : 0;
        for (int y = 0; y < size; y++) {
            uint8_t *row = cells + place + y * grid->width;
            for (int x = 0; x < size; x++) {
                highest = max_int(highest, row[x]);
                row[x] = (uint8_t)max_int(row[x], value);
            }
        }
    }
    return highest;
}
