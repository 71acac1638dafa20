/* Every doubt here goes to the map: gates open, triggers fire, any member leads, and foes come. */
#include "content/scenario/steps.h"

enum { GAIT_SETS = 1 << GAIT_COUNT, EVERY_GAIT = GAIT_SETS - 1 };

/* Each array has an entry for each cell, and in it a bit for each gait or each set of gaits. */
typedef struct Search {
    const Scenario *scenario;
    int cell_count;
    uint8_t *gaits; /* that can enter */
    uint32_t *reached;
    int *queue;
    int queued;
} Search;

static uint8_t gaits_entering(const Rules *rules, int terrain) {
    unsigned gaits = 0;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (unsigned)(rules->step_costs[gait][terrain] != 0) << gait;
    }
    return (uint8_t)gaits;
}

static void open_area(Search *search, Area area, uint8_t gaits) {
    for (int i = 0; i < area_tile_count(area); i++) {
        search->gaits[grid_index(&search->scenario->grid, area_tile(area, i))] |= gaits;
    }
}

static void find_ways(Search *search) {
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

/* The empty set of gaits stands for a shot, which crosses anything. */
static inline void visit(Search *search, int cell, int gaits) {
    if (!(search->reached[cell] >> gaits & 1) && (!gaits || search->gaits[cell] & gaits)) {
        search->reached[cell] |= 1U << gaits;
        search->queue[search->queued++] = cell;
    }
}

static void spread(Search *search, int gaits, int steps) {
    int width = search->scenario->grid.width;
    for (int next = 0; next < search->queued && steps > 0; steps--) {
        for (int end = search->queued; next < end; next++) {
            int cell = search->queue[next];
            int x = cell % width;
            /* At an edge it visits itself, which does nothing. */
            visit(search, cell - (x > 0), gaits);
            visit(search, cell + (x < width - 1), gaits);
            visit(search, cell >= width ? cell - width : cell, gaits);
            visit(search, cell + width < search->cell_count ? cell + width : cell, gaits);
        }
    }
    search->queued = 0;
}

static void walk_from(Search *search, Area area, int gaits) {
    for (int i = 0; i < area_tile_count(area); i++) {
        visit(search, grid_index(&search->scenario->grid, area_tile(area, i)), gaits);
    }
    spread(search, gaits, search->cell_count);
}

static bool is_reached(const Search *search, Area area, uint32_t sets) {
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

static void check_goal(Survey *survey, Search *search) {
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

/* Leaves only the tiles that the player could hit marked, as reached by a shot. */
static void mark_shots(Search *search) {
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
    for (int cell = 0; cell < search->cell_count; cell++) {
        if (search->reached[cell]) {
            search->reached[cell] = 0;
            visit(search, cell, 0);
        }
    }
    spread(search, 0, range);
}

static void check_foes(Survey *survey, Search *search) {
    const Scenario *scenario = search->scenario;
    mark_shots(search);
    bool walked[GAIT_SETS] = {0};
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *foe = &scenario->placements[i];
        bool must_fall = scenario->objective.kind == OBJECTIVE_ROUT || foe->boss != NONE;
        if (foe->team != TEAM_ENEMY || !must_fall || is_reached(search, placement_tiles(foe), 1)) {
            continue;
        }
        int gaits = gaits_of(scenario, foe);
        for (int cell = 0; !walked[gaits] && cell < search->cell_count; cell++) {
            if (search->reached[cell] & 1) {
                visit(search, cell, gaits);
            }
        }
        walked[gaits] = true;
        spread(search, gaits, search->cell_count);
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
    Search search = {scenario, .cell_count = scenario->grid.width * scenario->grid.height};
    search.gaits = memory_alloc((size_t)search.cell_count, sizeof *search.gaits);
    search.reached = memory_alloc((size_t)search.cell_count, sizeof *search.reached);
    search.queue = memory_alloc((size_t)search.cell_count, sizeof *search.queue);
    find_ways(&search);
    if (scenario->objective.goal.width) {
        check_goal(survey, &search);
    } else if (scenario->objective.kind == OBJECTIVE_ROUT ||
               scenario->objective.kind == OBJECTIVE_BOSS) {
        check_foes(survey, &search);
    }
    free(search.gaits);
    free(search.reached);
    free(search.queue);
}
