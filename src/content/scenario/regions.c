#include "content/scenario/regions.h"

#include "base/memory.h"

/* A forest's cell holds its parent, or at a root minus the region's size, or this. */
#define BLOCKED INT32_MIN

/* A bit for each element that some piece has, or has a move of. */
static uint64_t elements_in_play(const Scenario *scenario) {
    const Rules *rules = scenario->rules;
    uint64_t elements = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *piece = &scenario->placements[i];
        for (int slot = 0; slot < piece->member_count; slot++) {
            const Id *own = placement_fighter(rules, piece, slot)->elements;
            for (int j = 0; j < ELEMENT_SLOTS; j++) {
                elements |= own[j] == NONE ? 0 : UINT64_C(1) << own[j];
            }
            for (int j = 0; j < MOVE_SLOTS; j++) {
                Id move = piece->members[slot].moves[j];
                elements |= move == NONE ? 0 : UINT64_C(1) << rules->moves[move].element;
            }
        }
    }
    return elements;
}

/* Adds to a terrain's gaits those of whatever it can become in one step. Returns whether that added
 * any. */
static bool admit_successors(Regions *regions, int index, uint64_t elements) {
    const Rules *rules = regions->scenario->rules;
    const Terrain *terrain = &rules->terrain[index];
    uint8_t *gaits = regions->gaits_by_terrain;
    uint8_t before = gaits[index];
    if (terrain->then != NONE && (terrain->hp > 0 || terrain->lasts > 0)) {
        gaits[index] |= gaits[terrain->then];
    }
    for (int element = 0; element < rules->counts[SECTION_ELEMENTS]; element++) {
        if (elements >> element & 1 && terrain->struck[element] != NONE) {
            gaits[index] |= gaits[terrain->struck[element]];
        }
    }
    return gaits[index] != before;
}

static void tabulate_gaits(Regions *regions) {
    const Rules *rules = regions->scenario->rules;
    for (int terrain = 0; terrain < rules->counts[SECTION_TERRAIN]; terrain++) {
        for (int gait = 0; gait < GAIT_COUNT; gait++) {
            regions->gaits_by_terrain[terrain] |=
                (uint8_t)((rules->step_costs[gait][terrain] != 0) << gait);
        }
    }
    uint64_t elements = elements_in_play(regions->scenario);
    for (bool grew = true; grew;) {
        grew = false;
        for (int terrain = 0; terrain < rules->counts[SECTION_TERRAIN]; terrain++) {
            grew |= admit_successors(regions, terrain, elements);
        }
    }
}

static void block_fixtures(Regions *regions) {
    const Scenario *scenario = regions->scenario;
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (fixture_is_solid(&scenario->fixtures[i])) {
            regions->gaits[grid_index(&scenario->grid, scenario->fixtures[i].at)] = 0;
        }
    }
}

Regions regions_make(const Scenario *scenario) {
    const Grid *grid = &scenario->grid;
    Regions regions = {scenario, .gaits = memory_alloc((size_t)grid->width * grid->height, 1)};
    tabulate_gaits(&regions);
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        regions.gaits[cell] = regions.gaits_by_terrain[grid->cells[cell]];
    }
    block_fixtures(&regions);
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

void regions_join(Regions *regions, Mover mover, Tile from, Tile to) {
    int a = regions_find(regions, mover, from);
    int b = regions_find(regions, mover, to);
    if (a != NONE && b != NONE) {
        unite(forest_of(regions, mover), a, b);
    }
}

void regions_close(Regions *regions, const TriggerAction *change) {
    const Scenario *scenario = regions->scenario;
    for (int i = 0; i < area_tile_count(change->area); i++) {
        regions->gaits[grid_index(&scenario->grid, area_tile(change->area, i))] &=
            regions->gaits_by_terrain[change->subject];
    }
}

void regions_open(Regions *regions, const TriggerAction *change) {
    const Scenario *scenario = regions->scenario;
    for (int i = 0; i < area_tile_count(change->area); i++) {
        regions->gaits[grid_index(&scenario->grid, area_tile(change->area, i))] |=
            regions->gaits_by_terrain[change->subject];
    }
    block_fixtures(regions);
    for (int i = 0; i < BOSS_SIZE * GAIT_SETS; i++) {
        Mover mover = {i % GAIT_SETS, i / GAIT_SETS + 1};
        if (regions->forests[mover.size - 1][mover.gaits]) {
            join_places(regions, mover, area_grown(change->area, 1));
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
