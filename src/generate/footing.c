#include "generate/footing.h"

#include <limits.h>

static bool blocks_its_tile(Role role) {
    return role == ROLE_GATE || role == ROLE_CHEST || role == ROLE_VILLAGE;
}

static bool is_walkable(const Sketch *sketch, const Scenario *scenario, Tile tile) {
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        if (!scenario->rules->step_costs[gait][grid_terrain(&scenario->grid, tile)]) {
            return false;
        }
    }
    Role role = sketch_role(sketch, tile);
    return role != ROLE_PASSING && !blocks_its_tile(role);
}

Footing footing_survey(const Sketch *sketch, const Scenario *scenario) {
    Footing footing = {.sketch = sketch};
    Tile pending[DIRECTION_COUNT * SKETCH_TILES_MAX] = {sketch->entry};
    for (int count = 1; count > 0;) {
        Tile tile = pending[--count];
        if (is_walkable(sketch, scenario, tile) && !footing.is_reached[tile.y][tile.x]) {
            footing.is_reached[tile.y][tile.x] = true;
            for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
                pending[count++] = tile_step(tile, direction, 1);
            }
        }
    }
    return footing;
}

/* How many of the tile's neighbours are set. */
static int count_beside(const Footing *footing, const bool set[][SKETCH_WIDTH_MAX], Tile tile) {
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Tile next = tile_step(tile, direction, 1);
        count += area_contains(footing->sketch->area, next) && set[next.y][next.x];
    }
    return count;
}

bool footing_reaches_all(const Footing *footing) {
    const Sketch *sketch = footing->sketch;
    for (int i = 0; i < area_tile_count(sketch->area); i++) {
        Tile tile = area_tile(sketch->area, i);
        Role role = sketch_role(sketch, tile);
        bool is_reached = blocks_its_tile(role)
                              ? count_beside(footing, footing->is_reached, tile) > 0
                              : footing->is_reached[tile.y][tile.x];
        if (role != ROLE_NONE && role != ROLE_PASSING && !is_reached) {
            return false;
        }
    }
    Tile far_entry = sketch_turned(sketch, sketch->entry);
    return !sketch->is_even || footing->is_reached[far_entry.y][far_entry.x];
}

static bool is_vacant(const Footing *footing, Tile tile) {
    Role role = sketch_role(footing->sketch, tile);
    return footing->is_reached[tile.y][tile.x] && !footing->is_taken[tile.y][tile.x] &&
           role != ROLE_BOSS && role != ROLE_HEART;
}

static int unfitness(const Footing *footing, Tile tile, Tile wanted) {
    enum { STEP = 4, CROWDED = 7, CLUTTERED = 7 };
    char symbol = sketch_at(footing->sketch, tile);
    bool is_open = symbol == SYMBOL_FREE || symbol == SYMBOL_OPEN || symbol == SYMBOL_ROAD ||
                   symbol == '_' || sketch_role(footing->sketch, tile) != ROLE_NONE;
    return STEP * area_distance(area_square(tile, 1), area_square(wanted, 1)) +
           CROWDED * count_beside(footing, footing->is_taken, tile) + CLUTTERED * !is_open;
}

bool footing_take(Footing *footing, Area bounds, Tile wanted, Random *random, Tile *out) {
    enum { WHIM = 4 };
    int least = INT_MAX;
    for (int i = 0; i < area_tile_count(bounds); i++) {
        Tile tile = area_tile(bounds, i);
        int score = unfitness(footing, tile, wanted) + random_below(random, WHIM);
        if (score < least && is_vacant(footing, tile)) {
            least = score;
            *out = tile;
        }
    }
    if (least == INT_MAX) {
        return false;
    }
    footing->is_taken[out->y][out->x] = true;
    return true;
}
