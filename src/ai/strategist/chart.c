#include "ai/strategist/chart.h"

#include <string.h>

#include "board/ground.h"
#include "combat/damage.h"
#include "combat/effect.h"

/* Puts the terrain's bits on the tile, or takes them off. */
static void toggle_terrain(Chart *chart, Tile tile, int terrain) {
    const Rules *rules = chart->scenario->rules;
    for (int gait = 0; gait <= GAIT_WADE; gait++) {
        Going *going = &chart->going[gait];
        int cost = rules->step_costs[gait][terrain];
        going->any[tile.y] ^= cost > 0 ? tile_bit(tile) : 0;
        if (in_range(cost, 1, MOVE_POINTS_MAX)) {
            going->by_cost[cost - 1][tile.y] ^= tile_bit(tile);
            going->dearest = max_int(going->dearest, cost);
        }
    }
    if (rules->has_ground && terrain_or_void(rules, terrain)->hazard.hurts_all) {
        chart->hazards[tile.y] ^= tile_bit(tile);
    }
}

static void set_terrain(Chart *chart, Tile tile, int terrain) {
    uint8_t *cell = &chart->terrain[tile.y][tile.x];
    if (*cell != terrain) {
        toggle_terrain(chart, tile, *cell);
        toggle_terrain(chart, tile, terrain);
        *cell = (uint8_t)terrain;
    }
}

static void reset_terrain(Chart *chart, Tile tile) {
    set_terrain(chart, tile, grid_terrain(&chart->scenario->grid, chart_map_tile(chart, tile)));
}

void chart_draw(Chart *chart, const Scenario *scenario, const Battle *battle, Tile centre) {
    const Grid *grid = &scenario->grid;
    memset(chart, 0, sizeof *chart);
    memset(chart->terrain, TERRAIN_VOID, sizeof chart->terrain);
    chart->scenario = scenario;
    chart->objective = battle_objective(scenario, battle);
    chart->window =
        area_of_size(min_int(grid->width, CHART_SIDE), min_int(grid->height, CHART_SIDE));
    chart->window.at =
        tile_at(clamp_int(centre.x - CHART_SIDE / 2, 0, grid->width - chart->window.width),
                clamp_int(centre.y - CHART_SIDE / 2, 0, grid->height - chart->window.height));
    for (int i = 0; i < area_tile_count(chart->window); i++) {
        reset_terrain(chart, chart_tile(chart, area_tile(chart->window, i)));
    }
}

void chart_update(Chart *chart, const Battle *battle) {
    if (chart->key == battle->changes.key) {
        return;
    }
    chart->key = battle->changes.key;
    uint64_t changed[CHART_BITS] = {0};
    TileChange change;
    for (TileScan scan = tile_scan(&battle->changes, chart->window);
         tile_scan_next(&scan, &change);) {
        if (area_contains(chart->window, change.at)) {
            Tile tile = chart_tile(chart, change.at);
            changed[tile.y] |= tile_bit(tile);
            set_terrain(chart, tile, change.terrain);
        }
    }
    for (int y = CHART_MARGIN; y < CHART_MARGIN + chart->window.height; y++) {
        for (uint64_t gone = chart->changed[y] & ~changed[y]; gone; gone &= gone - 1) {
            reset_terrain(chart, tile_at(lowest_wide_bit(gone), y));
        }
        chart->changed[y] = changed[y];
    }
}

static void add_area(const Chart *chart, uint64_t *rows, Area on_map) {
    Area area = chart_area(chart, on_map);
    for (int y = area.at.y; area.width > 0 && y < area.at.y + area.height; y++) {
        rows[y] |= ring_row(area, 0, y);
    }
}

void chart_find_obstacles(const Chart *chart, const Battle *battle, Team team, Obstacles *out) {
    size_t used = (size_t)(chart->window.height + 2 * CHART_MARGIN) * sizeof(uint64_t);
    memset(out->fixtures, 0, used);
    memset(out->foes, 0, used);
    memset(out->friends, 0, used);
    for (int i = 0; i < battle->fixture_count; i++) {
        if (battle_fixture_blocks(chart->scenario, battle, i)) {
            add_area(chart, out->fixtures, area_square(chart->scenario->fixtures[i].at, 1));
        }
    }
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        uint64_t *rows = piece_opposes(battle, piece, team) ? out->foes : out->friends;
        if (piece->size == 1 && chart_holds(chart, piece)) {
            Tile tile = chart_tile(chart, piece->at);
            rows[tile.y] |= tile_bit(tile);
        } else if (piece_is_present(piece)) {
            add_area(chart, rows, piece_area(piece));
        }
    }
}

Mover chart_mover(const Chart *chart, const Piece *piece, int slot) {
    const Rules *rules = chart->scenario->rules;
    const Member *member = &piece->squad.members[slot];
    const Fighter *fighter = member_fighter(rules, member);
    bool leaps = piece->flags & PIECE_LEAPS;
    Mover mover = {chart_tile(chart, piece->at), (int)fighter->gait, fighter->move_points,
                   leaps || member_bends(member, BEND_SURE_FOOTED),
                   leaps || member_bends(member, BEND_SLIPS)};
    if (!(chart->going[mover.gait].any[mover.from.y] & tile_bit(mover.from))) {
        mover.gait = GAIT_WADE;
        mover.points = 1;
        mover.passes_foes = leaps;
    } else if (member_has_hook(member, HOOK_STAT)) {
        Squad led = squad_led_by(&piece->squad, slot);
        mover.points = squad_move_points(rules, &led);
    }
    if (piece->flags & (PIECE_ROOTED | PIECE_MOVED) || piece_keeps_post(chart->scenario, piece)) {
        mover.points = 0;
    }
    return mover;
}

/* beside[n] holds the free tiles next to those that n points reach. A tile that costs c is then
 * reached with n + c. */
void chart_flood(const Chart *chart, const Obstacles *obstacles, Mover mover, TileSet *out) {
    const Going *going = &chart->going[mover.gait];
    int start = mover.from.y;
    int top = out->top = max_int(CHART_MARGIN, start - mover.points);
    int bottom = out->bottom =
        min_int(CHART_MARGIN + chart->window.height - 1, start + mover.points);
    uint64_t *rows = out->rows;
    uint64_t open[CHART_BITS];
    uint64_t beside[MOVE_POINTS_MAX][CHART_BITS];
    for (int y = top - 1; y <= bottom + 1; y++) {
        rows[y] = 0;
        open[y] = ~(obstacles->fixtures[y] | (mover.passes_foes ? 0 : obstacles->foes[y]));
    }
    rows[start] = tile_bit(mover.from);
    for (int spent = 1; spent <= mover.points; spent++) {
        for (int y = max_int(top, start - spent); y <= min_int(bottom, start + spent); y++) {
            beside[spent - 1][y] =
                (rows[y] << 1 | rows[y] >> 1 | rows[y - 1] | rows[y + 1]) & open[y];
        }
        for (int cost = 1; cost <= min_int(spent, mover.is_nimble ? 1 : going->dearest); cost++) {
            const uint64_t *tiles = mover.is_nimble ? going->any : going->by_cost[cost - 1];
            int radius = spent - cost + 1;
            for (int y = max_int(top, start - radius); y <= min_int(bottom, start + radius); y++) {
                rows[y] |= beside[spent - cost][y] & tiles[y];
            }
        }
    }
    for (int y = top; mover.passes_foes && y <= bottom; y++) {
        rows[y] &= ~obstacles->foes[y];
    }
}

void tile_set_band(const TileSet *set, Area area, int near, int far, TileSet *out) {
    out->top = max_int(set->top, area.at.y - far);
    out->bottom = min_int(set->bottom, area.at.y + area.height - 1 + far);
    for (int y = out->top; y <= out->bottom; y++) {
        uint64_t band = 0;
        for (int steps = near; steps <= far; steps++) {
            band |= ring_row(area, steps, y);
        }
        out->rows[y] = set->rows[y] & band;
    }
}

unsigned tile_set_distances(const TileSet *set, Area area, int far) {
    unsigned distances = 0;
    for (int steps = 1; steps <= far; steps++) {
        uint64_t found = 0;
        int last = min_int(set->bottom, area.at.y + area.height - 1 + steps);
        for (int y = max_int(set->top, area.at.y - steps); y <= last; y++) {
            found |= set->rows[y] & ring_row(area, steps, y);
        }
        distances |= (unsigned)(found != 0) << steps;
    }
    return distances;
}

int tile_set_count(const TileSet *set) {
    int count = 0;
    for (int y = set->top; y <= set->bottom; y++) {
        count += count_bits(set->rows[y]);
    }
    return count;
}

Tile tile_set_at(const TileSet *set, int index) {
    int y = set->top;
    for (; index >= count_bits(set->rows[y]); y++) {
        index -= count_bits(set->rows[y]);
    }
    uint64_t row = set->rows[y];
    for (; index > 0; index--) {
        row &= row - 1;
    }
    return tile_at(lowest_wide_bit(row), y);
}
