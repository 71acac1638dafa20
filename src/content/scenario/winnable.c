/* Every doubt here goes to the map: gates open, triggers fire, any member leads, and foes come. */
#include "content/scenario/steps.h"

enum { GAIT_SETS = 1 << GAIT_COUNT, EVERY_GAIT = GAIT_SETS - 1 };

/* In `reached`, the bit of the empty set of gaits stands for a shot, which crosses anything. */
enum { BY_SHOT = 1 };

/* Each array has an entry for each cell, and in it a bit for each gait or each set of gaits. */
typedef struct MapSearch {
    const Scenario *scenario;
    int cell_count;
    uint8_t *gaits; /* that can enter */
    uint32_t *reached;
    ARRAY(int) queue; /* of cells to walk on from */
} MapSearch;

static uint8_t gaits_entering(const Rules *rules, int terrain) {
    unsigned gaits = 0;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (unsigned)(rules->step_costs[gait][terrain] != 0) << gait;
    }
    return (uint8_t)gaits;
}

static void open_area(MapSearch *search, Area area, uint8_t gaits) {
    for (int i = 0; i < area_tile_count(area); i++) {
        search->gaits[grid_index(&search->scenario->grid, area_tile(area, i))] |= gaits;
    }
}

static void find_ways(MapSearch *search) {
    const Scenario *scenario = search->scenario;
    uint8_t by_terrain[TERRAIN_VOID + 1];
    for (int terrain = 0; terrain <= TERRAIN_VOID; terrain++) {
        by_terrain[terrain] = gaits_entering(scenario->rules, terrain);
    }
    for (int i = 0; i < search->cell_count; i++) {
        search->gaits[i] = by_terrain[scenario->grid.cells[i]];
    }
    for (int i = 0; i < scenario->trigger_count; i++) {
        open_area(search, scenario->triggers[i].changed, by_terrain[scenario->triggers[i].terrain]);
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].trigger != NONE) { /* it comes in nearby if it has to */
            open_area(search, placement_tiles(&scenario->placements[i]), EVERY_GAIT);
        }
    }
}

static int gaits_of(const Scenario *scenario, const Placement *placement) {
    int gaits = 0;
    for (int slot = 0; slot < placement->member_count; slot++) {
        gaits |= 1 << placement_fighter(scenario->rules, placement, slot)->gait;
    }
    return gaits;
}

static inline bool is_new_ground(const MapSearch *search, int cell, int gaits) {
    return search->gaits[cell] & gaits && !(search->reached[cell] >> gaits & 1);
}

/* Queues the first cell of each stretch of new ground in part of a row. */
static void seed_row(MapSearch *search, int first, int end, int gaits) {
    bool in_stretch = false;
    for (int cell = first; cell < end; cell++) {
        bool is_new = is_new_ground(search, cell, gaits);
        if (is_new && !in_stretch) {
            ARRAY_PUSH(&search->queue, cell);
        }
        in_stretch = is_new;
    }
}

/* It fills whole stretches of a row, since the editor runs it in the frame that ends a stroke. */
static void walk(MapSearch *search, int gaits) {
    int width = search->scenario->grid.width;
    while (search->queue.count) {
        int first = search->queue.items[--search->queue.count];
        int row = first - first % width;
        int end = first;
        while (end < row + width && is_new_ground(search, end, gaits)) {
            search->reached[end++] |= 1U << gaits;
        }
        while (end > first && first > row && is_new_ground(search, first - 1, gaits)) {
            search->reached[--first] |= 1U << gaits;
        }
        if (row > 0) {
            seed_row(search, first - width, end - width, gaits);
        }
        if (row + width < search->cell_count) {
            seed_row(search, first + width, end + width, gaits);
        }
    }
}

static void walk_from(MapSearch *search, Area area, int gaits) {
    for (int i = 0; i < area_tile_count(area); i++) {
        ARRAY_PUSH(&search->queue, grid_index(&search->scenario->grid, area_tile(area, i)));
    }
    walk(search, gaits);
}

static bool is_reached(const MapSearch *search, Area area, uint32_t sets) {
    for (int i = 0; i < area_tile_count(area); i++) {
        if (search->reached[grid_index(&search->scenario->grid, area_tile(area, i))] & sets) {
            return true;
        }
    }
    return false;
}

static void report(Survey *survey, const char *pattern, Tile at, int object) {
    Problem problem = {SEVERITY_UNWINNABLE, pattern, .has_tile = true, .at = at, .object = object};
    problems_add(&survey->problems, problem, NULL);
}

static void check_goal(Survey *survey, MapSearch *search) {
    const Scenario *scenario = search->scenario;
    const Objective *objective = &scenario->objective;
    bool anyone_arrives = false;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        if (squad->team != TEAM_PLAYER) {
            continue;
        }
        int gaits = gaits_of(scenario, squad);
        walk_from(search, objective->goal, gaits);
        bool arrives = is_reached(search, placement_tiles(squad), 1U << gaits);
        anyone_arrives |= arrives;
        if (!arrives && (objective->kind == OBJECTIVE_ESCAPE || i == objective->ward)) {
            report(survey, N_("This squad cannot reach the goal."), squad->at,
                   survey->placement_objects[i]);
        }
    }
    if (!anyone_arrives && objective->kind == OBJECTIVE_SEIZE) {
        report(survey, N_("No player squad can reach the goal."), objective->goal.at, 0);
    }
}

static int longest_shot(const Scenario *scenario, const Placement *squad) {
    int range = squad->boss == NONE ? 1 : RANGE_MAX;
    for (int slot = 0; slot < squad->member_count; slot++) {
        for (int i = 0; i < MOVE_SLOTS; i++) {
            Id move = squad->members[slot].moves[i];
            range = move == NONE ? range : max_int(range, scenario->rules->moves[move].range);
        }
    }
    return range;
}

/* Two sweeps give each cell its distance from the nearest one that is reached. */
static void spread_shots(MapSearch *search, int range) {
    const Grid *grid = &search->scenario->grid;
    uint8_t *distances = memory_alloc((size_t)search->cell_count, 1);
    for (int y = 0, cell = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, cell++) {
            int nearest =
                min_int(x ? distances[cell - 1] : range, y ? distances[cell - grid->width] : range);
            distances[cell] = (uint8_t)(search->reached[cell] ? 0 : min_int(nearest, range) + 1);
        }
    }
    for (int y = 0, cell = search->cell_count - 1; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, cell--) {
            int nearest =
                min_int(x ? distances[cell + 1] : range, y ? distances[cell + grid->width] : range);
            distances[cell] = (uint8_t)min_int(distances[cell], nearest + 1);
            search->reached[cell] = distances[cell] <= range ? BY_SHOT : 0;
        }
    }
    free(distances);
}

/* Leaves only the tiles that the player could hit marked, as reached by a shot. */
static void mark_shots(MapSearch *search) {
    const Scenario *scenario = search->scenario;
    int range = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        if (squad->team == TEAM_PLAYER) {
            walk_from(search, placement_tiles(squad), gaits_of(scenario, squad));
            range = max_int(range, longest_shot(scenario, squad));
        }
    }
    for (int i = 0; i < scenario->fixture_count; i++) {
        range = max_int(range, scenario->fixtures[i].range);
    }
    spread_shots(search, range);
}

static void check_foes(Survey *survey, MapSearch *search) {
    const Scenario *scenario = search->scenario;
    mark_shots(search);
    bool walked[GAIT_SETS] = {0};
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *foe = &scenario->placements[i];
        bool must_fall = scenario->objective.kind == OBJECTIVE_ROUT || foe->boss != NONE;
        if (!placement_opposes_player(scenario, foe) || !must_fall ||
            is_reached(search, placement_tiles(foe), BY_SHOT)) {
            continue;
        }
        int gaits = gaits_of(scenario, foe);
        for (int cell = 0; !walked[gaits] && cell < search->cell_count; cell++) {
            if (search->reached[cell] & BY_SHOT) {
                ARRAY_PUSH(&search->queue, cell);
            }
        }
        walked[gaits] = true;
        walk(search, gaits);
        if (!is_reached(search, placement_tiles(foe), 1U << gaits)) {
            report(survey, N_("No player squad can ever get within range of this enemy."), foe->at,
                   survey->placement_objects[i]);
        }
    }
}

void survey_check_winnable(Survey *survey) {
    const Scenario *scenario = &survey->scenario;
    bool has_player = false;
    for (int i = 0; i < scenario->placement_count; i++) {
        has_player |= scenario->placements[i].team == TEAM_PLAYER;
    }
    if (!has_player) {
        return;
    }
    MapSearch search = {scenario, .cell_count = scenario->grid.width * scenario->grid.height};
    search.gaits = memory_alloc((size_t)search.cell_count, sizeof *search.gaits);
    search.reached = memory_alloc((size_t)search.cell_count, sizeof *search.reached);
    find_ways(&search);
    if (scenario->objective.goal.width) {
        check_goal(survey, &search);
    } else if (scenario->objective.kind == OBJECTIVE_ROUT ||
               scenario->objective.kind == OBJECTIVE_BOSS) {
        check_foes(survey, &search);
    }
    free(search.gaits);
    free(search.reached);
    free(search.queue.items);
}
