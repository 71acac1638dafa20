#include "content/scenario/playable.h"

#include "content/scenario/map_mods.h"
#include "content/scenario/survey.h"
#include "content/tiled/pack.h"

static bool refuse_first(const Problems *problems, Severity severity, const char *name,
                         Error *error) {
    int count = problems_count(problems, severity);
    if (count == 0) {
        return true;
    }
    *error = problem_describe(&problems->list.items[0]);
    if (count > 1) {
        error_suffix(error, "(and {count} more, which tercet-cli map check lists)",
                     INT_ARG("count", count - 1));
    }
    return error_prefix_text(error, name);
}

static bool build(PlayableMap *out, const char *name, const Rules *rules, Severity refused,
                  Error *error) {
    Survey survey;
    survey_map(&survey, &out->document, rules, path_stem(name).text);
    bool ok = refuse_first(&survey.problems, refused, name, error);
    out->scenario = survey.scenario;
    problems_free(&survey.problems);
    if (!ok) {
        Needs needs = map_needs(&out->document);
        needs_explain(&needs, error);
        playable_free(out);
    }
    return ok;
}

bool playable_load(PlayableMap *out, const char *path, const Rules *rules, Error *error) {
    *out = (PlayableMap){0};
    if (!tiled_read(&out->document, path, error) ||
        !build(out, path, rules, SEVERITY_UNPLAYABLE, error)) {
        return false;
    }
    /* A title that came from the file's name has to survive packing. */
    if (!node_property(out->document.root, "name")) {
        node_set_property(out->document.root, "name", NULL, out->scenario.name);
    }
    return true;
}

bool playable_survey(PlayableMap *map, const char *name, const Rules *rules, Error *error) {
    return build(map, name, rules, SEVERITY_UNPLAYABLE, error);
}

char *playable_pack(const PlayableMap *map) {
    Buffer text = {0};
    tiled_pack(&map->document, &text);
    return text.data;
}

bool playable_unpack(PlayableMap *out, const char *text, const char *name, const Rules *rules,
                     Error *error) {
    *out = (PlayableMap){0};
    if (!tiled_parse(&out->document, text, ".", error)) {
        return error_prefix_text(error, name);
    }
    return build(out, name, rules, SEVERITY_BROKEN, error);
}

void playable_free(PlayableMap *map) {
    tiled_free(&map->document);
    scenario_free(&map->scenario);
    *map = (PlayableMap){0};
}

bool playable_load_grid(Grid *out, const char *path, const Rules *rules, Error *error) {
    *out = (Grid){0};
    TiledMap map;
    if (!tiled_read(&map, path, error)) {
        return false;
    }
    Problems problems = {0};
    Grid grid = {map.width, map.height, memory_alloc((size_t)map.width * map.height, 1)};
    faults_report(&map, &problems);
    terrain_read(&grid, area_of_size(map.width, map.height), &map, rules, &problems);
    bool ok = refuse_first(&problems, SEVERITY_BROKEN, path, error);
    if (ok) {
        *out = grid;
    } else {
        free(grid.cells);
    }
    problems_free(&problems);
    tiled_free(&map);
    return ok;
}
