/* `range`: one flood fill, drawn or as JSON. */
#include "commands.h"

#include <string.h>

#include "board/reach.h"
#include "content/scenario/playable.h"
#include "output.h"

typedef ARRAY(Tile) Tiles;

typedef struct RangeQuery {
    Walker walker;
    Tiles from;
    Tiles to;
    Tiles foes;
    Tiles friends;
} RangeQuery;

static bool read_tile(const char *text, int *x, int *y) {
    char copy[64];
    text_copy(copy, sizeof copy, text);
    char *comma = strchr(copy, ',');
    if (comma) {
        *comma = '\0';
    }
    return comma && text_to_int(copy, x) && text_to_int(comma + 1, y);
}

/* `size` is that of the piece there, which must fit on the map; 0 allows any tile. */
static bool option_tiles(Arguments *arguments, Option option, const Grid *grid, int size,
                         Tiles *out, Error *error) {
    for (int i = 0; i < arguments->option_count; i++) {
        const GivenOption *given = &arguments->options[i];
        int x;
        int y;
        if (given->option != option) {
            continue;
        }
        if (!read_tile(given->value, &x, &y)) {
            arguments->misused = true;
            return error_set(error, "{option} takes a tile such as 3,4, not \"{value}\"",
                             TEXT_ARG("option", option_name(option)),
                             TEXT_ARG("value", given->value));
        }
        if (size > 0 &&
            (!in_range(x, 0, grid->width - size) || !in_range(y, 0, grid->height - size))) {
            return error_set(error,
                             "{path}: {option} {x},{y} does not fit on the map, which is {width} "
                             "by {height} tiles",
                             TEXT_ARG("path", arguments->words[0]),
                             TEXT_ARG("option", option_name(option)), INT_ARG("x", x),
                             INT_ARG("y", y), INT_ARG("width", grid->width),
                             INT_ARG("height", grid->height));
        }
        ARRAY_PUSH(out, tile_at(clamp_int(x, -1, GRID_SIZE_MAX), clamp_int(y, -1, GRID_SIZE_MAX)));
    }
    return true;
}

static bool read_question(Arguments *arguments, const Rules *rules, const Grid *grid,
                          RangeQuery *out, Error *error) {
    Walker *walker = &out->walker;
    int gait = GAIT_FOOT;
    walker->size = 1;
    if (!option_int(arguments, OPTION_POINTS, 0, REACH_POINTS_MAX, &walker->points, error) ||
        !option_int(arguments, OPTION_SIZE, 1, BOSS_SIZE, &walker->size, error) ||
        !option_choice(arguments, OPTION_GAIT, gait_ids, GAIT_COUNT, &gait, error) ||
        !option_tiles(arguments, OPTION_FROM, grid, walker->size, &out->from, error) ||
        !option_tiles(arguments, OPTION_TO, grid, 0, &out->to, error) ||
        !option_tiles(arguments, OPTION_FOE, grid, 1, &out->foes, error) ||
        !option_tiles(arguments, OPTION_FRIEND, grid, 1, &out->friends, error)) {
        return false;
    }
    walker->from = out->from.items[out->from.count - 1];
    walker->costs = rules->step_costs[gait];
    return true;
}

/* Empty where the piece cannot stop on the goal. */
static Tiles path_to_goal(const RangeQuery *question, const Reach *reach) {
    Tiles path = {0};
    if (question->to.count > 0 &&
        reach_can_stop(reach, question->to.items[question->to.count - 1])) {
        Tile goal = question->to.items[question->to.count - 1];
        path.count = path.capacity = reach_path(reach, goal, NULL, 0);
        path.items = memory_alloc(path.count, sizeof *path.items);
        reach_path(reach, goal, path.items, path.count);
    }
    return path;
}

static void print_as_json(const RangeQuery *question, const Reach *reach, const Tiles *path) {
    json_t *tiles = json_array();
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        json_array_append_new(tiles, json_pack("[iii]", tile.x, tile.y,
                                               reach->walker.points - reach_spent(reach, tile)));
    }
    json_t *result = json_pack("{so}", "tiles", tiles);
    if (question->to.count > 0) {
        json_t *steps = path->count > 0 ? json_array() : json_null();
        for (int i = 0; i < path->count; i++) {
            json_array_append_new(steps, json_pack("[ii]", path->items[i].x, path->items[i].y));
        }
        json_object_set_new(result, "path", steps);
    }
    print_json(result);
}

static bool is_among(const Tiles *tiles, Tile tile) {
    for (int i = 0; i < tiles->count; i++) {
        if (tile_equal(tiles->items[i], tile)) {
            return true;
        }
    }
    return false;
}

static void draw(const RangeQuery *question, const Grid *grid, const Reach *reach,
                 const Tiles *path) {
    int width = snprintf(NULL, 0, "%d", reach->walker.points) + 1;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Tile tile = tile_at(i % grid->width, i / grid->width);
        if (reach_can_stop(reach, tile)) {
            printf("%*d", width, reach->walker.points - reach_spent(reach, tile));
        } else {
            printf("%*s", width,
                   is_among(&question->foes, tile)       ? "X"
                   : is_among(&question->friends, tile)  ? "F"
                   : reach->walker.costs[grid->cells[i]] ? "."
                                                         : "#");
        }
        fputs(tile.x == grid->width - 1 ? "\n" : "", stdout);
    }
    puts("digits: points left   X: foe   F: friend   #: cannot enter");
    if (question->to.count > 0) {
        fputs(path->count > 0 ? "path:" : "path: none, the piece cannot stop there", stdout);
        for (int i = 0; i < path->count; i++) {
            printf(" %d,%d", path->items[i].x, path->items[i].y);
        }
        putchar('\n');
    }
}

static void answer(const RangeQuery *question, const Grid *grid, bool as_json) {
    Reach reach;
    reach_begin(&reach, grid, question->walker);
    for (int i = 0; i < question->foes.count; i++) {
        reach_block(&reach, area_square(question->foes.items[i], 1));
    }
    for (int i = 0; i < question->friends.count; i++) {
        reach_occupy(&reach, area_square(question->friends.items[i], 1));
    }
    reach_flood(&reach);
    Tiles path = path_to_goal(question, &reach);
    if (as_json) {
        print_as_json(question, &reach, &path);
    } else {
        draw(question, grid, &reach, &path);
    }
    free(path.items);
    reach_free(&reach);
}

bool cli_range(Arguments *arguments, Error *error) {
    Rules rules = {0};
    Grid grid = {0};
    RangeQuery question = {0};
    bool done = option_rules(arguments, &rules, error) &&
                playable_load_grid(&grid, arguments->words[0], &rules, error) &&
                read_question(arguments, &rules, &grid, &question, error);
    if (done) {
        answer(&question, &grid, option_text(arguments, OPTION_JSON));
    }
    free(question.from.items);
    free(question.to.items);
    free(question.foes.items);
    free(question.friends.items);
    free(grid.cells);
    rules_free(&rules);
    return done;
}
