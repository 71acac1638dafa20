/* tercet-cli map render: a map as the game shows it, or its tile layers as Tiled does. */
#include "commands.h"
#include "content/scenario/survey.h"
#include "platform/picture.h"
#include "view/map/layers.h"
#include "view/map/minimap.h"
#include "view/map/pieces.h"

enum { TILE_MAX = 256, PLAYED_TILE_LEAST = 16, MEGAPIXELS_MAX = 64, DEFAULT_SIDE_MAX = 4096 };

static bool check_size(int64_t width, int64_t height, Error *error) {
    if (width <= 0 || height <= 0) {
        return error_set(error, "the map has no tiles to draw");
    }
    return (width <= PICTURE_SIDE_MAX && height <= PICTURE_SIDE_MAX &&
            width * height <= (int64_t)MEGAPIXELS_MAX << 20) ||
           error_set(error,
                     "the picture would be {width} by {height} pixels, and the limit is {side} a "
                     "side and {most} million in all; choose a smaller --tile",
                     TEXT_ARG("width", text_of_real((double)width).text),
                     TEXT_ARG("height", text_of_real((double)height).text),
                     INT_ARG("side", PICTURE_SIDE_MAX), INT_ARG("most", MEGAPIXELS_MAX));
}

/* Sizes the picture as Tiled does: the map's cells, plus margins for the tile layers' offsets. */
static bool frame_layers(const TiledMap *map, LayerWindow *window, Error *error) {
    double margins[4] = {0};
    for (int i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = &map->layers.items[i];
        double x = layer->offset_x * window->cell_width / map->tile_width;
        double y = layer->offset_y * window->cell_height / map->tile_height;
        const double reach[4] = {-x, -y, x, y};
        for (int side = 0; side < 4 && layer->kind == LAYER_TILES; side++) {
            margins[side] = fmin(fmax(margins[side], ceil(reach[side])), PICTURE_SIDE_MAX);
        }
    }
    int64_t width = (int64_t)map->width * window->cell_width + (int)(margins[0] + margins[2]);
    int64_t height = (int64_t)map->height * window->cell_height + (int)(margins[1] + margins[3]);
    *window = (LayerWindow){-(int)margins[0], -(int)margins[1],   (int)width,
                            (int)height,      window->cell_width, window->cell_height};
    return check_size(width, height, error);
}

static bool paint_layers(const Layers *layers, int tile, Image *out, Error *error) {
    const TiledMap *map = layers->map;
    LayerWindow window = {.cell_width = map->tile_width, .cell_height = map->tile_height};
    if (tile > 0) {
        window.cell_width = tile;
        window.cell_height = max_int(1, (int)((int64_t)tile * map->tile_height / map->tile_width));
    }
    if (!frame_layers(map, &window, error)) {
        return false;
    }
    *out = image_make(window.width, window.height);
    image_fill(out, layers->tiles_only ? 0 : map->background);
    layers_paint(layers, window, out);
    return true;
}

/* On tiles smaller than the game ever shows, pieces are drawn as on a thumbnail. */
static void paint_scenario(const TiledMap *map, const Rules *rules, Art *art, Fonts *fonts,
                           int tile, Image *out) {
    Survey survey;
    Battle battle;
    survey_map(&survey, map, rules, "");
    battle_lay_out(&battle, &survey.scenario, &(BattleSetup){.difficulty = DIFFICULTY_NORMAL});
    MapSource source = map_source_of(&survey.scenario);
    source.tiled = map;
    bool as_in_play = tile >= PLAYED_TILE_LEAST;
    *out = thumbnail_paint(art, &source, as_in_play ? NULL : &battle, map->width * tile,
                           map->height * tile);
    thumbnail_add_fixtures(out, art, &survey.scenario);
    if (as_in_play) {
        pieces_paint(out, art, fonts, &survey.scenario, &battle, tile);
    }
    survey_free(&survey);
}

static bool paint_as_game(const Arguments *arguments, const TiledMap *map, int tile, Image *out,
                          Error *error) {
    if (tile == 0) {
        tile = min_int(TILE_UNITS, DEFAULT_SIDE_MAX / max_int(1, max_int(map->width, map->height)));
    }
    Rules rules;
    if (!check_size((int64_t)map->width * tile, (int64_t)map->height * tile, error) ||
        !option_rules(arguments, &rules, error)) {
        return false;
    }
    Art *art = art_open(error);
    Fonts *fonts = art ? fonts_open(error) : NULL;
    if (fonts) {
        paint_scenario(map, &rules, art, fonts, tile, out);
        fonts_close(fonts);
    }
    art_close(art);
    rules_free(&rules);
    return out->pixels != NULL;
}

static bool paint_map(const Arguments *arguments, const TiledMap *map, int tile, Image *out,
                      Error *error) {
    Sheets sheets = {0};
    Layers layers = layers_scan(map, &sheets, option_text(arguments, OPTION_LAYERS_ONLY) != NULL);
    bool ok = false;
    if (map->faults.count > 0) {
        *error = *map->faults.items[0].cause;
    } else if (!layers.complete) {
        *error = sheets.first_fault;
    } else if (layers.has_own) {
        ok = paint_as_game(arguments, map, tile, out, error);
    } else {
        ok = paint_layers(&layers, tile, out, error);
    }
    sheets_free(&sheets);
    return ok;
}

bool cli_map_render(Arguments *arguments, Error *error) {
    const char *path = arguments->words[0];
    int tile = 0;
    TiledMap map;
    if (!option_int(arguments, OPTION_TILE, 1, TILE_MAX, &tile, error) ||
        !tiled_read(&map, path, error)) {
        return false;
    }
    Image image = {0};
    bool ok = (paint_map(arguments, &map, tile, &image, error) || error_prefix_text(error, path)) &&
              picture_save_png(&image, arguments->words[1], error);
    image_free(&image);
    tiled_free(&map);
    return ok;
}
