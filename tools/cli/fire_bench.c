/* `bench fire`: a forest burns down from its middle, to show what a round costs for each burning
 * tile, however much has burnt before. */
#include <math.h>
#include <string.h>

#include "ai/duel_ai.h"
#include "base/clock.h"
#include "output.h"
#include "pairings.h"

/* The two squads watch from the top row, which is plain. */
static Scenario make_forest(Pairings *pairings, int size) {
    const Rules *rules = &pairings->rules;
    Scenario forest = {.rules = rules,
                       .objective = {OBJECTIVE_ROUT, ROUND_LIMIT_MAX, .ward = NONE},
                       .placement_count = TEAMS_MIN};
    forest.grid = (Grid){size, size, arena_alloc(&forest.arena, size, size)};
    memset(forest.grid.cells, rules_find(rules, SECTION_TERRAIN, "forest"), (size_t)size * size);
    memset(forest.grid.cells, rules_find(rules, SECTION_TERRAIN, "plain"), size);
    forest.grid.cells[grid_index(&forest.grid, tile_at(size / 2, size / 2))] =
        (uint8_t)rules_find(rules, SECTION_TERRAIN, "fire");
    forest.placements = arena_alloc(&forest.arena, TEAMS_MIN, sizeof *forest.placements);
    for (int team = 0; team < TEAMS_MIN; team++) {
        Placement *placement = &forest.placements[team];
        *placement = (Placement){"", tile_at(team, 0), team, .boss = NONE, .trigger = NONE};
        placement->member_count =
            loadouts_draw(rules, DUEL_LEVEL, &pairings->random, placement->members);
    }
    return forest;
}

static void time_fire(const Arguments *arguments, const Scenario *forest, Battle *battle) {
    battle_start(battle, forest, &(BattleSetup){.difficulty = DIFFICULTY_NORMAL}, NULL);
    double seconds = 0;
    double longest = 0;
    long long tile_rounds = 0;
    while (battle->changes.timed_count > 0) {
        tile_rounds += battle->changes.timed_count;
        double start = clock_seconds();
        for (int team = 0; team < TEAMS_MIN; team++) {
            battle_apply(forest, battle, &(Command){.kind = COMMAND_END_TURN}, NULL, NULL);
        }
        double took = clock_seconds() - start;
        seconds += took;
        longest = fmax(longest, took);
    }
    if (option_text(arguments, OPTION_JSON)) {
        print_json(json_pack("{sI sf sf}", "tile_rounds", (json_int_t)tile_rounds, "seconds",
                             seconds, "longest_round_seconds", longest));
    } else {
        printf("%d rounds, the longest %.2f ms; %.0f ns a round for each burning tile\n",
               battle->round - 1, 1e3 * longest, 1e9 * seconds / (double)tile_rounds);
    }
}

bool bench_fire(Arguments *arguments, Error *error) {
    enum { SIZE_MIN = 4 };
    int size = GRID_SIZE_MAX;
    Pairings pairings = {0};
    bool done = option_int(arguments, OPTION_SIZE, SIZE_MIN, GRID_SIZE_MAX, &size, error) &&
                pairings_open(&pairings, arguments, error);
    if (done) {
        Scenario forest = make_forest(&pairings, size);
        Battle *battle = memory_alloc(1, sizeof *battle);
        time_fire(arguments, &forest, battle);
        free(battle);
        scenario_free(&forest);
    }
    pairings_free(&pairings);
    return done;
}
