#include "generate/sketch.h"

#include <string.h>

Sketch sketch_make(const Theme *theme, Area area, bool is_even) {
    Sketch sketch = {area, is_even, .theme = theme};
    memset(sketch.symbols, SYMBOL_FREE, sizeof sketch.symbols);
    return sketch;
}

char sketch_at(const Sketch *sketch, Tile tile) {
    if (!area_contains(sketch->area, tile)) {
        return 0;
    }
    return sketch->symbols[tile.y][tile.x];
}

Tile sketch_turned(const Sketch *sketch, Tile tile) {
    return tile_at(sketch->area.width - 1 - tile.x, sketch->area.height - 1 - tile.y);
}

void sketch_draw(Sketch *sketch, Tile tile, char symbol) {
    if (sketch_at(sketch, tile) == SYMBOL_FREE) {
        Tile twin = sketch->is_even ? sketch_turned(sketch, tile) : tile;
        sketch->symbols[tile.y][tile.x] = sketch->symbols[twin.y][twin.x] = symbol;
    }
}

void sketch_draw_part(Sketch *sketch, const Part *part, Fitting fitting, Random *random) {
    int width = part->width;
    int height = part->height;
    /* One fuel for each side, so that it grows in patches. */
    const char *fuels = sketch->theme->fuels;
    char fuel_of_side[2];
    for (int side = 0; side < COUNT_OF(fuel_of_side); side++) {
        fuel_of_side[side] = fuels[random_below(random, (int)strlen(fuels))];
    }
    for (int y = 0; y < height; y++) {
        const char *row = part->rows[fitting.flips_down ? height - 1 - y : y];
        for (int x = 0; x < width; x++) {
            char symbol = row[fitting.flips_across ? width - 1 - x : x];
            if (symbol == '*') {
                symbol = fuel_of_side[x > width / 2];
            } else if (symbol == 't') {
                symbol = random_below(random, 2) ? 'T' : SYMBOL_FREE;
            } else if (symbol == '?') {
                static const char features[] = " Thkmw";
                symbol = features[random_below(random, COUNT_OF(features) - 1)];
            }
            sketch_draw(sketch, tile_at(fitting.at.x + x, fitting.at.y + y), symbol);
        }
    }
}

void sketch_flip(Sketch *sketch) {
    Sketch old = *sketch;
    int last = sketch->area.width - 1;
    for (int i = 0; i < area_tile_count(sketch->area); i++) {
        Tile tile = area_tile(sketch->area, i);
        sketch->symbols[tile.y][tile.x] = old.symbols[tile.y][last - tile.x];
    }
    sketch->entry = tile_at(last - old.entry.x, old.entry.y);
    sketch->crossing.at = tile_at(last + 1 - old.crossing.at.x - old.crossing.width, 0);
}

void sketch_lay_ground(const Sketch *sketch, Scenario *scenario) {
    Area area = sketch->area;
    Grid *grid = &scenario->grid;
    *grid = (Grid){area.width, area.height,
                   arena_alloc(&scenario->arena, (size_t)area_tile_count(area), 1)};
    for (int i = 0; i < area_tile_count(area); i++) {
        char symbol = sketch_at(sketch, area_tile(area, i));
        grid->cells[i] = (uint8_t)legend_terrain(sketch->theme, symbol, scenario->rules);
    }
}

void sketch_add_beacons(const Sketch *sketch, Objective *objective) {
    for (int i = 0; i < area_tile_count(sketch->area); i++) {
        if (sketch_role(sketch, area_tile(sketch->area, i)) == ROLE_BEACON) {
            objective->beacons[objective->beacon_count++] = area_tile(sketch->area, i);
        }
    }
}

Role sketch_role(const Sketch *sketch, Tile tile) {
    return legend_role(sketch->theme, sketch_at(sketch, tile));
}

Area sketch_find(const Sketch *sketch, Role role) {
    Area found = {0};
    for (int i = 0; i < area_tile_count(sketch->area); i++) {
        Tile tile = area_tile(sketch->area, i);
        if (sketch_role(sketch, tile) == role) {
            found = area_union(found, area_square(tile, 1));
        }
    }
    return found;
}
