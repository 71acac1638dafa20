/* tercet-cli map dump, convert, generate, types and check. */
#include <jansson.h>
#include <stdio.h>

#include "base/file.h"
#include "commands.h"
#include "content/scenario/generated.h"
#include "content/scenario/parts_read.h"
#include "content/scenario/survey.h"
#include "content/scenario/tiled_types.h"
#include "content/tiled/save.h"
#include "generate/trial.h"

static bool read_and_warn(TiledMap *map, const char *path, Error *error) {
    if (!tiled_read(map, path, error)) {
        return false;
    }
    for (int i = 0; i < map->faults.count; i++) {
        fprintf(stderr, "tercet-cli: warning: %s: %s\n", path, map->faults.items[i].cause->text);
    }
    return true;
}

static void print_string(const char *text) {
    json_t *string = json_string(text);
    json_dumpf(string, stdout, JSON_ENCODE_ANY);
    json_decref(string);
}

static void print_layers(const TiledMap *map) {
    const char *separator = "";
    for (int i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = &map->layers.items[i];
        if (layer->kind == LAYER_TILES) {
            printf("%s{\"name\":", separator);
            print_string(layer->name);
            printf(",\"gids\":[");
            for (int cell = 0; cell < map->width * map->height; cell++) {
                printf("%s%u", cell ? "," : "", layer->gids[cell]);
            }
            printf("]}");
            separator = ",";
        }
    }
}

static void print_objects(const TiledMap *map) {
    for (int i = 0; i < map->objects.count; i++) {
        const TiledObject *object = &map->objects.items[i];
        printf("%s{\"id\":%d,\"name\":", i ? "," : "", object->id);
        print_string(object->name);
        printf(",\"class\":");
        print_string(object->class_name);
        printf(",\"x\":%s,\"y\":%s}", number_text(object->x).text, number_text(object->y).text);
    }
}

bool cli_map_dump(Arguments *arguments, Error *error) {
    TiledMap map;
    if (!read_and_warn(&map, arguments->words[0], error)) {
        return false;
    }
    printf("{\"width\":%d,\"height\":%d,\"origin\":[%d,%d],\"layers\":[", map.width, map.height,
           map.origin_x, map.origin_y);
    print_layers(&map);
    printf("],\"objects\":[");
    print_objects(&map);
    printf("]}\n");
    tiled_free(&map);
    return true;
}

bool cli_map_convert(Arguments *arguments, Error *error) {
    TiledMap map;
    bool ok = read_and_warn(&map, arguments->words[0], error) &&
              tiled_save(&map, arguments->words[1], error);
    tiled_free(&map);
    return ok;
}

static bool generate_small_document(TiledMap *out, const Rules *rules, const char *id,
                                    MapRequest request, Error *error) {
    *out = (TiledMap){0};
    MapParts parts;
    Scenario scenario;
    int layout = map_parts_load(&parts, error) ? map_parts_find_layout(&parts, id, error) : NONE;
    bool ok =
        layout != NONE && generate_on_layout(&scenario, rules, &parts, layout, request, error);
    if (ok) {
        generated_write(out, &scenario, 1);
        scenario_free(&scenario);
    }
    map_parts_free(&parts);
    return ok;
}

bool cli_map_generate(Arguments *arguments, Error *error) {
    MapRequest request = {.level = GENERATED_LEVEL_DEFAULT};
    int kind = 0;
    Rules rules;
    if (!option_choice(arguments, OPTION_KIND, map_kind_ids, MAP_KIND_COUNT, &kind, error) ||
        !option_int(arguments, OPTION_LEVEL, 1, LEVEL_MAX, &request.level, error) ||
        !option_seed(arguments, &request.seed, error) || !option_rules(arguments, &rules, error)) {
        return false;
    }
    request.kind = kind;
    TiledMap map;
    const char *layout = option_text(arguments, OPTION_LAYOUT);
    bool ok = (layout ? generate_small_document(&map, &rules, layout, request, error)
                      : generated_document(&map, &rules, request, 1, error)) &&
              tiled_save(&map, arguments->words[0], error);
    tiled_free(&map);
    rules_free(&rules);
    return ok;
}

bool cli_map_types(Arguments *arguments, Error *error) {
    const char *path = arguments->words[0];
    bool is_xml = text_ends_with(path, ".xml");
    if (!is_xml && !text_ends_with(path, ".json")) {
        return error_set(error, "{path}: the name must end with .json, or with .xml for Tiled 1.8",
                         TEXT_ARG("path", path));
    }
    Rules rules;
    if (!option_rules(arguments, &rules, error)) {
        return false;
    }
    Buffer text = {0};
    if (is_xml) {
        tiled_types_print_xml(&text);
    } else {
        tiled_types_print_json(&rules, &text);
    }
    bool ok = file_write(path, text.data, text.size, NULL, error);
    buffer_free(&text);
    rules_free(&rules);
    return ok;
}

/* Prints a map's problems and returns whether it can be played. If not, `first` is the worst. */
static bool check_one(const char *path, const Rules *rules, Error *first) {
    TiledMap map;
    if (!tiled_read(&map, path, first)) {
        printf("%s\n", first->text);
        return false;
    }
    Survey survey;
    survey_map(&survey, &map, rules, "");
    survey_check_winnable(&survey);
    for (int i = 0; i < survey.problems.list.count; i++) {
        const Problem *problem = &survey.problems.list.items[i];
        Error line = problem_describe(problem);
        error_prefix(&line, "{path}{note}", TEXT_ARG("path", path),
                     TEXT_ARG("note", problem->severity == SEVERITY_NOTE ? ": note" : ""));
        printf("%s\n", line.text);
        *first = i == 0 ? line : *first;
    }
    bool plays = problems_count(&survey.problems, SEVERITY_UNWINNABLE) == 0;
    if (plays) {
        printf("%s: ready to play\n", path);
    }
    survey_free(&survey);
    tiled_free(&map);
    return plays;
}

bool cli_map_check(Arguments *arguments, Error *error) {
    Rules rules;
    if (!option_rules(arguments, &rules, error)) {
        return false;
    }
    int failed = 0;
    for (int i = 0; i < arguments->word_count; i++) {
        Error problem;
        if (!check_one(arguments->words[i], &rules, &problem) && failed++ == 0) {
            *error = problem;
        }
    }
    rules_free(&rules);
    fflush(stdout);
    return failed == 0 ||
           error_prefix(error, "{failed} of {count} maps cannot be played, first",
                        INT_ARG("failed", failed), INT_ARG("count", arguments->word_count));
}
