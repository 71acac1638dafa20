/* `bench duel`, `range` and `turn`: the routines that the game uses, timed on one thread. */
#include <math.h>

#include "ai/duel_ai.h"
#include "base/clock.h"
#include "board/forecast.h"
#include "output.h"
#include "pairings.h"

enum {
    DUELS_PER_READING = 64, /* of the clock */
    RANGES_PER_READING = 1024,
    RANGE_POINTS = 6,
    WALL_ONE_IN = 5,
    ARMY_DEFAULT = 12,
    FIELD_SIDE = 24,
    TURN_ROUNDS = 4,
};

static const double DUEL_SECONDS = 2;
static const double RANGE_SECONDS = 0.5;

static void print_rate(const Arguments *arguments, const char *unit, long long count,
                       double seconds) {
    if (option_text(arguments, OPTION_JSON)) {
        print_json(json_pack("{sI sf}", unit, (json_int_t)count, "seconds", seconds));
    } else {
        printf("%lld %s in %.2f s: %.0f a second\n", count, unit, seconds, (double)count / seconds);
    }
}

bool bench_duel(Arguments *arguments, Error *error) {
    Pairings pairings;
    bool done = pairings_open(&pairings, arguments, error);
    long long rounds = 0;
    double start = clock_seconds();
    for (int i = 0; done && (i % DUELS_PER_READING || clock_seconds() - start < DUEL_SECONDS);
         i++) {
        Squad squads[2];
        pairings_get(&pairings, i, squads);
        uint64_t seed = random_next(&pairings.random);
        AiSetup random = {.kind = AI_RANDOM};
        rounds += pairings_play(&pairings, squads, seed, random, random)->rounds_played;
    }
    if (done) {
        print_rate(arguments, "rounds", rounds, clock_seconds() - start);
    }
    pairings_free(&pairings);
    return done;
}

bool bench_range(Arguments *arguments, Error *error) {
    static const uint8_t costs[UINT8_MAX + 1] = {1};
    int size = 32;
    if (!option_int(arguments, OPTION_SIZE, 1, GRID_SIZE_MAX, &size, error)) {
        return false;
    }
    Random random = {1};
    Grid grid = {size, size, memory_alloc(size, size)};
    for (int i = 1; i < size * size; i++) {
        grid.cells[i] = random_below(&random, WALL_ONE_IN) == 0;
    }
    long long ranges = 0;
    double start = clock_seconds();
    while (ranges % RANGES_PER_READING || clock_seconds() - start < RANGE_SECONDS) {
        Tile from = area_tile(area_square(tile_at(0, 0), size), random_below(&random, size * size));
        if (grid_terrain(&grid, from) == 0) {
            Reach reach;
            reach_begin(&reach, &grid, (Walker){from, 1, RANGE_POINTS, .costs = costs});
            reach_flood(&reach);
            /* Counted from the result, so that the compiler cannot drop the work. */
            ranges += reach_can_stop(&reach, from);
        }
    }
    print_rate(arguments, "ranges", ranges, clock_seconds() - start);
    free(grid.cells);
    return true;
}

/* A map of one terrain, with two armies of full squads in double lines, one walk apart. */
static Scenario make_field(Pairings *pairings, int army) {
    Scenario field = {.rules = &pairings->rules,
                      .objective = {OBJECTIVE_ROUT, ROUND_LIMIT_DEFAULT, .ward = NONE},
                      .placement_count = TEAMS_MIN * army};
    field.grid = (Grid){FIELD_SIDE, FIELD_SIDE, arena_alloc(&field.arena, FIELD_SIDE, FIELD_SIDE)};
    field.placements = arena_alloc(&field.arena, field.placement_count, sizeof *field.placements);
    for (int i = 0; i < field.placement_count; i++) {
        Placement *placement = &field.placements[i];
        int place = i / TEAMS_MIN;
        int depth = 2 + place % 2;
        *placement = (Placement){.name = "", .team = i % TEAMS_MIN, .boss = NONE, .trigger = NONE};
        placement->at = tile_at(FIELD_SIDE / 2 + (placement->team ? depth : -depth), 4 + place / 2);
        placement->member_count =
            loadouts_draw(field.rules, DUEL_LEVEL, &pairings->random, placement->members);
    }
    return field;
}

typedef struct TurnTimes {
    double turn; /* the longest of each, in seconds */
    double step;
    double forecast;
} TurnTimes;

static void time_turn(const Scenario *field, Battle *battle, Ai *ai, TurnTimes *times) {
    double thought = 0;
    for (Team team = battle->turn; battle->turn == team && battle->outcome == OUTCOME_NONE;) {
        Command command;
        double start = clock_seconds();
        bool decided = ai_think(ai, field, battle, &command);
        double end = clock_seconds();
        thought += end - start;
        times->step = fmax(times->step, end - start);
        if (decided && command.kind == COMMAND_MOVE) {
            forecast_command(field, battle, &command, &(Forecast){0});
            times->forecast = fmax(times->forecast, clock_seconds() - end);
        }
        if (decided) {
            battle_apply(field, battle, &command, NULL, NULL);
        }
    }
    times->turn = fmax(times->turn, thought);
}

static void time_turns(const Arguments *arguments, const Scenario *field, AiSetup player) {
    Battle battle;
    battle_start(&battle, field, &(BattleSetup){.seed = 1, .difficulty = DIFFICULTY_NORMAL}, NULL);
    Ai *ai = ai_create_from(player, 0);
    TurnTimes times = {0};
    while (battle.round <= TURN_ROUNDS && battle.outcome == OUTCOME_NONE) {
        time_turn(field, &battle, ai, &times);
    }
    ai_destroy(ai);
    if (option_text(arguments, OPTION_JSON)) {
        print_json(json_pack("{sf sf sf}", "turn_seconds", times.turn, "step_seconds", times.step,
                             "forecast_seconds", times.forecast));
    } else {
        printf("longest turn %.0f ms, longest step %.1f ms, longest forecast %.1f ms\n",
               1e3 * times.turn, 1e3 * times.step, 1e3 * times.forecast);
    }
}

bool bench_turn(Arguments *arguments, Error *error) {
    int army = ARMY_DEFAULT;
    AiSetup player = {.kind = AI_TACTICIAN};
    Pairings pairings = {0};
    bool done = option_int(arguments, OPTION_SQUADS, 1, PIECES_MAX / TEAMS_MIN, &army, error) &&
                option_ai(arguments, OPTION_PLAYER, &player, error) &&
                pairings_open(&pairings, arguments, error) &&
                (pairings.rules.counts[SECTION_TERRAIN] > 0 ||
                 error_set(error, "the rules have no terrain"));
    if (done) {
        Scenario field = make_field(&pairings, army);
        time_turns(arguments, &field, player);
        scenario_free(&field);
    }
    pairings_free(&pairings);
    return done;
}
