/* tercet-cli map dump, convert and check. */
#include <jansson.h>
#include <stdio.h>

#include "commands.h"
#include "content/scenario/survey.h"
#include "content/tiled/save.h"

static bool read_and_warn(TiledMap *map, const char *path, Error *error) {
    if (!tiled_read(map, path, error)) {
        return false;
    }
    for (int i = 0; i < map->faults.count; i++) {
        fprintf(stderr, "tercet-cli: warning: %s: %s\n", path, map->faults.items[i].cause);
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
