#include "board/reach.h"

#include <string.h>

#include "base/memory.h"

/* A cell's marks; the two low bits are the direction of the step into it. */
enum { DIRECTION_BITS = 3, REACHED = 4, OCCUPIED = 8, SOURCE = 16, HURTS = 32 };

/* A power of two above any step's cost, so that the buckets can be reused in a ring. */
enum { BUCKETS = 128 };
_Static_assert((int)BUCKETS > (int)STEP_COST_MAX, "a step must not lap the ring");

static ReachCell *cells_of(Reach *reach) {
    return reach->far ? reach->far : reach->near;
}

static const ReachCell *read_cells(const Reach *reach) {
    return reach->far ? reach->far : reach->near;
}

/* NONE outside the window, and on its rim of closed cells, which spares the flood any bounds
 * check. */
static int index_of(const Reach *reach, Tile tile) {
    int x = tile.x - reach->window.at.x;
    int y = tile.y - reach->window.at.y;
    bool inside = x > 0 && y > 0 && x < reach->window.width - 1 && y < reach->window.height - 1;
    return inside ? y * reach->window.width + x : NONE;
}

void reach_begin_within(Reach *reach, const Grid *grid, Walker walker, Area area) {
    int left = max_int(0, area.at.x);
    int top = max_int(0, area.at.y);
    int width = max_int(0, min_int(grid->width, area.at.x + area.width) - left);
    int height = max_int(0, min_int(grid->height, area.at.y + area.height) - top);
    reach->walker = walker;
    reach->window = area_grown((Area){tile_at(left, top), (int16_t)width, (int16_t)height}, 1);
    int count = area_tile_count(reach->window);
    reach->far = count > COUNT_OF(reach->near) ? memory_alloc(count, sizeof(ReachCell)) : NULL;
    if (!reach->far) {
        memset(reach->near, 0, count * sizeof(ReachCell));
    }
    for (int y = 0; y < height; y++) {
        ReachCell *row = cells_of(reach) + (y + 1) * reach->window.width + 1;
        const uint8_t *terrain = grid->cells + (top + y) * grid->width + left;
        for (int x = 0; x < width; x++) {
            row[x].cost = walker.costs[terrain[x]];
        }
    }
}

void reach_begin(Reach *reach, const Grid *grid, Walker walker) {
    Area area =
        area_grown(area_square(walker.from, walker.size), min_int(walker.points, GRID_SIZE_MAX));
    reach_begin_within(reach, grid, walker, area);
}

void reach_set_cost(Reach *reach, Tile tile, int cost) {
    int index = index_of(reach, tile);
    if (index != NONE) {
        cells_of(reach)[index].cost = (uint8_t)cost;
    }
}

void reach_apply_changes(Reach *reach, const TileChanges *changes) {
    TileChange change;
    for (TileScan scan = tile_scan(changes, reach->window); tile_scan_next(&scan, &change);) {
        reach_set_cost(reach, change.at, reach->walker.costs[change.terrain]);
    }
}

void reach_block(Reach *reach, Area obstacle) {
    for (int i = 0; i < area_tile_count(obstacle); i++) {
        reach_set_cost(reach, area_tile(obstacle, i), 0);
    }
}

void reach_occupy(Reach *reach, Area friend) {
    /* Every place from which the walker's own footprint would cover it. */
    int overhang = reach->walker.size - 1;
    Area places = {tile_at(friend.at.x - overhang, friend.at.y - overhang),
                   (int16_t)(friend.width + overhang), (int16_t)(friend.height + overhang)};
    for (int i = 0; i < area_tile_count(places); i++) {
        int index = index_of(reach, area_tile(places, i));
        if (index != NONE) {
            cells_of(reach)[index].marks |= OCCUPIED;
        }
    }
}

/* The dearest tile under a 2×2 footprint, or 0 if any is closed. */
static int footprint_cost(const ReachCell *cell, int width) {
    if (!cell->cost || !cell[1].cost || !cell[width].cost || !cell[width + 1].cost) {
        return 0;
    }
    return max_int(max_int(cell->cost, cell[1].cost),
                   max_int(cell[width].cost, cell[width + 1].cost));
}

/* Cells wait in buckets by what they cost, each a list through `next`; 0 ends a list, since cell 0
 * is on the rim. A tile costs the same from every side, so the first way to it is a cheapest. */
void reach_flood_from(Reach *reach, const Tile *sources, int count) {
    ReachCell *cells = cells_of(reach);
    const int width = reach->window.width;
    const int points = reach->walker.points;
    const bool large = reach->walker.size > 1;
    const int offsets[DIRECTION_COUNT] = {1, width, -1, -width};
    int32_t buckets[BUCKETS] = {0};
    int waiting = 0;
    for (int i = 0; i < count; i++) {
        int index = index_of(reach, sources[i]);
        if (index != NONE && !(cells[index].marks & REACHED)) {
            cells[index].marks |= REACHED | SOURCE;
            cells[index].next = buckets[0];
            buckets[0] = index;
            waiting++;
        }
    }
    for (int spent = 0; waiting > 0 && spent < points; spent++) {
        int at = buckets[spent % BUCKETS];
        buckets[spent % BUCKETS] = 0;
        for (; at; at = cells[at].next, waiting--) {
            for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
                ReachCell *cell = &cells[at + offsets[direction]];
                int total = spent + (large ? footprint_cost(cell, width) : cell->cost);
                if (total > spent && total <= points && !(cell->marks & REACHED)) {
                    cell->marks |= (uint8_t)(REACHED | direction);
                    cell->spent = total;
                    cell->next = buckets[total % BUCKETS];
                    buckets[total % BUCKETS] = at + offsets[direction];
                    waiting++;
                }
            }
        }
    }
}

void reach_flood(Reach *reach) {
    reach_flood_from(reach, &reach->walker.from, 1);
}

void reach_free(Reach *reach) {
    free(reach->far);
    reach->far = NULL;
    reach->window = (Area){0};
}

static bool is_stop(const ReachCell *cell) {
    return cell->marks & SOURCE || (cell->marks & (REACHED | OCCUPIED)) == REACHED;
}

int reach_spent(const Reach *reach, Tile tile) {
    int index = index_of(reach, tile);
    return index != NONE && read_cells(reach)[index].marks & REACHED
               ? read_cells(reach)[index].spent
               : NONE;
}

bool reach_can_stop(const Reach *reach, Tile tile) {
    int index = index_of(reach, tile);
    return index != NONE && is_stop(&read_cells(reach)[index]);
}

bool reach_next_stop(const Reach *reach, int *cursor, Tile *tile) {
    for (int count = area_tile_count(reach->window); *cursor < count;) {
        if (is_stop(&read_cells(reach)[(*cursor)++])) {
            *tile = area_tile(reach->window, *cursor - 1);
            return true;
        }
    }
    return false;
}

bool reach_step_back(const Reach *reach, Tile *tile) {
    int marks = read_cells(reach)[index_of(reach, *tile)].marks;
    *tile = tile_step(*tile, marks & DIRECTION_BITS, -1);
    return !(marks & SOURCE);
}

int reach_path(const Reach *reach, Tile goal, Tile *out, int capacity) {
    if (reach_spent(reach, goal) == NONE) {
        return 0;
    }
    int length = 1;
    for (Tile at = goal; reach_step_back(reach, &at);) {
        length++;
    }
    for (int i = length - 1; length <= capacity && i >= 0; i--) {
        out[i] = goal;
        reach_step_back(reach, &goal);
    }
    return length;
}

bool reach_path_crosses(const Reach *reach, Tile goal, Zone zone) {
    for (Tile at = goal; reach_spent(reach, at) > 0; reach_step_back(reach, &at)) {
        if (zone_contains(zone, at)) {
            return true;
        }
    }
    return false;
}

/* Of the neighbours that are as cheap as the one that the cell was reached from, takes one whose
 * path is harmless. */
static void enter_harmlessly(ReachCell *cell, int width) {
    const int offsets[DIRECTION_COUNT] = {1, width, -1, -width};
    const ReachCell *before = cell - offsets[cell->marks & DIRECTION_BITS];
    for (int direction = 0; before->marks & HURTS && direction < DIRECTION_COUNT; direction++) {
        const ReachCell *other = cell - offsets[direction];
        if ((other->marks & (REACHED | HURTS)) == REACHED && other->spent == before->spent) {
            cell->marks = (uint8_t)((cell->marks & ~DIRECTION_BITS) | direction);
            before = other;
        }
    }
    cell->marks |= before->marks & HURTS;
}

void reach_avoid(Reach *reach, Zone zone) {
    ReachCell *cells = cells_of(reach);
    /* Cheapest first, so that a cell's neighbours are settled before it chooses among them. */
    for (int spent = 1; spent <= reach->walker.points; spent++) {
        for (int i = 0; i < area_tile_count(reach->window); i++) {
            if (cells[i].marks & REACHED && cells[i].spent == spent) {
                enter_harmlessly(&cells[i], reach->window.width);
                cells[i].marks |= zone_contains(zone, area_tile(reach->window, i)) ? HURTS : 0;
            }
        }
    }
}

bool reach_path_hurts(const Reach *reach, Tile goal) {
    int index = index_of(reach, goal);
    return index != NONE && read_cells(reach)[index].marks & HURTS;
}
