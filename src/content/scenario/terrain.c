#include "content/scenario/survey.h"

enum { MEMO_SIZE = 256, NO_TERRAIN_PROPERTY = -2 };

#define DEFAULT_TERRAIN "plain"

typedef struct TerrainReader {
    const TiledMap *map;
    const Rules *rules;
    Problems *problems;
    Id plain;
    /* The terrain of recent gids: an index, NONE if it is unknown, or NO_TERRAIN_PROPERTY. */
    uint32_t gids[MEMO_SIZE];
    int terrain[MEMO_SIZE];
} TerrainReader;

static void report_unknown(TerrainReader *reader, const char *name, Tile at) {
    static const char *const patterns[] = {
        [false] = N_("The rules have no terrain \"{value}\". The known ones are: {names}"),
        [true] = N_("The rules have no terrain \"{value}\". Did you mean \"{nearest}\"?"),
    };
    if (!reader->problems || reader->problems->list.count == PROBLEMS_MAX) {
        return;
    }
    for (int i = 0; i < reader->problems->list.count; i++) {
        const Problem *known = &reader->problems->list.items[i];
        bool is_same_kind = known->pattern == patterns[0] || known->pattern == patterns[1];
        if (is_same_kind && text_equal(known->args[0].text, name)) {
            return;
        }
    }
    const char *const *ids = reader->rules->ids[SECTION_TERRAIN];
    int count = reader->rules->counts[SECTION_TERRAIN];
    const char *nearest = text_nearest(name, ids, count);
    problems_add(reader->problems,
                 (Problem){SEVERITY_BROKEN, patterns[nearest != NULL], .has_tile = true, .at = at},
                 ARGS(TEXT_ARG("value", name), TEXT_ARG("nearest", nearest),
                      TEXT_ARG("names", text_of_names(ids, count).text)));
}

static int terrain_of_gid(TerrainReader *reader, uint32_t gid, Tile at) {
    int slot = (int)(gid % MEMO_SIZE);
    if (reader->gids[slot] != gid) {
        const TiledTile *tile = tiled_tile_of(reader->map, gid);
        reader->gids[slot] = gid;
        reader->terrain[slot] = NO_TERRAIN_PROPERTY;
        if (tile && tile->terrain) {
            reader->terrain[slot] = rules_find(reader->rules, SECTION_TERRAIN, tile->terrain);
            if (reader->terrain[slot] == NONE) {
                report_unknown(reader, tile->terrain, at);
            }
        }
    }
    return reader->terrain[slot];
}

/* NONE for an empty cell. */
static int terrain_of_cell(TerrainReader *reader, Tile at) {
    bool has_tile = false;
    for (int i = reader->map->layers.count - 1; i >= 0; i--) {
        const TiledLayer *layer = &reader->map->layers.items[i];
        uint32_t gid = layer->gids && layer->visible
                           ? layer->gids[at.y * reader->map->width + at.x] & GID_NUMBER
                           : 0;
        int terrain = gid ? terrain_of_gid(reader, gid, at) : NO_TERRAIN_PROPERTY;
        if (terrain != NO_TERRAIN_PROPERTY) {
            return terrain;
        }
        has_tile |= gid != 0;
    }
    if (has_tile && reader->plain == NONE) {
        report_unknown(reader, DEFAULT_TERRAIN, at);
    }
    return has_tile ? reader->plain : NONE;
}

void terrain_read(Grid *grid, Area area, const TiledMap *map, const Rules *rules,
                  Problems *problems) {
    TerrainReader reader = {map, rules, problems,
                            .plain = rules_find(rules, SECTION_TERRAIN, DEFAULT_TERRAIN)};
    for (Tile at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            int terrain = terrain_of_cell(&reader, at);
            grid->cells[grid_index(grid, at)] = (uint8_t)(terrain == NONE ? TERRAIN_VOID : terrain);
        }
    }
}
