#include "content/scenario/parts_read.h"

#include <string.h>

#include "content/merged.h"
#include "content/scenario/schema.h"
#include "generate/recipe.h"
#include "generate/sketch.h"
#include "generate/small.h"

enum { LANDMARK_SIDE_MAX = 4, LAYOUT_SIDE_MIN = 6, CROSSING_WIDTH_MAX = 11, WEIGHT_MAX = 100 };

enum { EVEN_KINDS = 1 << MAP_KIND_MIRROR | 1 << MAP_KIND_BEACONS };
enum { SITE_KINDS = ((1 << MAP_KIND_COUNT) - 1) & ~EVEN_KINDS };

#define SITE_SYMBOLS POST_SYMBOLS HEART_SYMBOLS BOSS_SYMBOLS
#define LAYOUT_SYMBOLS SITE_SYMBOLS BEACON_SYMBOLS OWN_MARKS FOE_MARKS "YV"

/* The least and the most that a drawing may measure, and its symbols besides plain terrain. */
typedef struct Frame {
    int widths[2];
    int heights[2];
    const char *symbols;
} Frame;

static void check_symbols(JsonNode node, const char *text, const char *others) {
    for (int i = 0; text[i]; i++) {
        if (!legend_is_ground(text[i]) && !strchr(others, text[i])) {
            json_fail(node, "the symbol in column {column} cannot be used here",
                      INT_ARG("column", i + 1));
            return;
        }
    }
}

static Part read_part(Arena *arena, JsonNode entry, Frame frame) {
    JsonNode rows = json_key(entry, "rows");
    Part part = {.height = json_count(rows, frame.heights[0], frame.heights[1])};
    for (int y = 0; y < part.height; y++) {
        JsonNode row = json_item(rows, y);
        part.rows[y] = arena_copy_text(arena, json_text(row));
        check_symbols(row, part.rows[y], frame.symbols);
        int width = (int)strlen(part.rows[y]);
        if (y > 0 && width != part.width) {
            json_fail(row, "must be as long as the first row, {width}, not {found}",
                      INT_ARG("width", part.width), INT_ARG("found", width));
        } else if (!in_range(width, frame.widths[0], frame.widths[1])) {
            json_fail(row, "must have from {least} to {most} symbols, not {found}",
                      INT_ARG("least", frame.widths[0]), INT_ARG("most", frame.widths[1]),
                      INT_ARG("found", width));
        }
        part.width = width;
    }
    return json_ok(entry) ? part : (Part){0};
}

static void need(JsonNode entry, const Part *part, const char *symbols, int least, int most) {
    int count = part_count(part, symbols);
    if (!in_range(count, least, most)) {
        json_fail(json_key(entry, "rows"),
                  "must have from {least} to {most} of \"{symbols}\", not {found}",
                  INT_ARG("least", least), INT_ARG("most", most), TEXT_ARG("symbols", symbols),
                  INT_ARG("found", count));
    }
}

static void need_boss_square(JsonNode entry, const Part *part) {
    Area found = {0};
    for (int i = 0; i < part->width * part->height; i++) {
        Tile tile = tile_at(i % part->width, i / part->width);
        if (strchr(BOSS_SYMBOLS, part->rows[tile.y][tile.x])) {
            found = area_union(found, area_square(tile, 1));
        }
    }
    need(entry, part, BOSS_SYMBOLS, BOSS_SIZE * BOSS_SIZE, BOSS_SIZE * BOSS_SIZE);
    if (found.width != BOSS_SIZE || found.height != BOSS_SIZE) {
        json_fail(json_key(entry, "rows"), "the boss's tiles must make a square");
    }
}

unsigned map_kinds_read(JsonNode list, unsigned allowed) {
    const char *ids[MAP_KIND_COUNT];
    MapKind kinds[MAP_KIND_COUNT] = {0};
    int count = 0;
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        if (allowed >> kind & 1) {
            ids[count] = map_kind_ids[kind];
            kinds[count++] = kind;
        }
    }
    unsigned read = 0;
    for (int i = json_count(list, 1, MAP_KIND_COUNT) - 1; i >= 0; i--) {
        read |= 1U << kinds[json_choice(json_item(list, i), ids, count, "kind of map")];
    }
    return read;
}

/* It must have the marks that each of its kinds of map needs. */
static Site read_site_in(Arena *arena, const char *id, JsonNode node, unsigned kinds, Frame frame) {
    json_only_keys(node, JSON_KEYS("name", "kinds", "rows"));
    Site site = {arena_copy_text(arena, id),
                 .name = arena_copy_text(arena, json_text(json_key(node, "name")))};
    site.kinds = map_kinds_read(json_key(node, "kinds"), kinds);
    site.part = read_part(arena, node, frame);
    need(node, &site.part, FIXTURE_SYMBOLS, 0, FIXTURES_MAX);
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        const Recipe *recipe = site.kinds >> kind & 1 ? recipe_of(kind) : &(Recipe){0};
        if (recipe->has_goal || recipe->is_siege) {
            need(node, &site.part, HEART_SYMBOLS, 1, SKETCH_HEIGHT);
        }
        if (recipe->has_beacons) {
            need(node, &site.part, BEACON_SYMBOLS, 1, BEACONS_MAX);
        }
        if (recipe->has_boss) {
            need_boss_square(node, &site.part);
        }
    }
    return site;
}

static void read_site(void *arena, void *entry, const char *id, JsonNode node) {
    Frame frame = {
        {SITE_WIDTH, SITE_WIDTH}, {1, SKETCH_HEIGHT - 2}, OPEN_SYMBOLS SITE_SYMBOLS "$%DY"};
    *(Site *)entry = read_site_in(arena, id, node, SITE_KINDS, frame);
}

static void read_layout(void *arena, void *entry, const char *id, JsonNode node) {
    Frame frame = {{LAYOUT_SIDE_MIN, SKETCH_WIDTH_MAX},
                   {LAYOUT_SIDE_MIN, SKETCH_HEIGHT},
                   OPEN_SYMBOLS LAYOUT_SYMBOLS};
    Site *layout = entry;
    *layout = read_site_in(arena, id, node, SMALL_KINDS, frame);
    for (const char *mark = OWN_MARKS "V"; *mark; mark++) {
        need(node, &layout->part, (char[]){*mark, 0}, 1, 1);
    }
    for (Station station = 0; station < STATION_COUNT; station++) {
        need(node, &layout->part, station_marks[station], 1, SMALL_FOES_MAX);
    }
}

static void read_crossing(void *arena, void *entry, const char *id, JsonNode node) {
    json_only_keys(node, JSON_KEYS("name", "fiery_name", "rows"));
    Crossing *crossing = entry;
    crossing->id = arena_copy_text(arena, id);
    crossing->name = arena_copy_text(arena, json_text(json_key(node, "name")));
    crossing->fiery_name =
        arena_copy_text(arena, json_text_or(json_key(node, "fiery_name"), crossing->name));
    crossing->part = read_part(arena, node,
                               (Frame){{CROSSING_WIDTH, CROSSING_WIDTH_MAX},
                                       {CROSSING_ROWS, CROSSING_ROWS},
                                       OPEN_SYMBOLS BEACON_SYMBOLS});
    need(node, &crossing->part, BEACON_SYMBOLS, 0, BEACONS_MAX / 2);
    if (crossing->part.width % 2 == 0) {
        json_fail(json_key(node, "rows"), "the rows must have an odd number of symbols");
    }
}

static const char *const country_ids[] = {"farm", "wood", "hill", "wet", "ruin", "burnt", NULL};
KIND_CHECK(country_ids, COUNTRY_COUNT + 1);

/* From `least` to `most` symbols of terrain. */
static const char *read_symbols(Arena *arena, JsonNode node, int least, int most) {
    const char *text = least > 0 ? json_text(node) : json_text_or(node, "");
    check_symbols(node, text, "");
    if (!in_range((int)strlen(text), least, most)) {
        json_fail(node, "must have from {least} to {most} symbols, not {found}",
                  INT_ARG("least", least), INT_ARG("most", most),
                  INT_ARG("found", (int)strlen(text)));
    }
    return arena_copy_text(arena, text);
}

static void read_landmark(void *arena, void *entry, const char *id, JsonNode node) {
    (void)id;
    json_only_keys(node, JSON_KEYS("country", "beside", "rows"));
    Landmark *landmark = entry;
    landmark->country =
        json_choice(json_key(node, "country"), country_ids, COUNTRY_COUNT, "country");
    landmark->beside = read_symbols(arena, json_key(node, "beside"), 0, 1)[0];
    landmark->part = read_part(
        arena, node, (Frame){{1, LANDMARK_SIDE_MAX}, {1, LANDMARK_SIDE_MAX}, OPEN_SYMBOLS});
}

const char *setting_read(JsonNode node) {
    const FieldChoices *settings = &schema_fields[FIELD_SETTING].choices;
    return settings->ids[json_choice(node, settings->ids, settings->count, "setting")];
}

static void read_theme(void *arena, void *entry, const char *id, JsonNode node) {
    enum { SYMBOLS_MAX = 64 };
    (void)id;
    json_only_keys(
        node, JSON_KEYS("setting", "element", "swaps", "fuels", "corners", "weights", "fiery"));
    Theme *theme = entry;
    theme->setting = setting_read(json_key(node, "setting"));
    theme->element = arena_copy_text(arena, json_text_or(json_key(node, "element"), ""));
    theme->swaps = read_symbols(arena, json_key(node, "swaps"), 0, SYMBOLS_MAX);
    if (strlen(theme->swaps) % 2) {
        json_fail(json_key(node, "swaps"), "the symbols must come in pairs");
    }
    theme->fuels = read_symbols(arena, json_key(node, "fuels"), 1, SYMBOLS_MAX);
    theme->corners = read_symbols(arena, json_key(node, "corners"), 1, SYMBOLS_MAX);
    theme->is_fiery = json_bool_or(json_key(node, "fiery"), false);
    JsonNode weights = json_key(node, "weights");
    json_only_keys(weights, country_ids);
    for (int country = 0; country < COUNTRY_COUNT; country++) {
        theme->weights[country] =
            json_int_or(json_key(weights, country_ids[country]), 0, WEIGHT_MAX, 0);
    }
}

/* The generator draws parts until one suits, so one must. */
static bool check_every_kind_has_parts(const MapParts *parts, const char *folder, Error *error) {
    unsigned kinds = 0;
    bool has_narrow = false;
    for (int i = 0; i < parts->site_count; i++) {
        kinds |= parts->sites[i].kinds;
    }
    for (int i = 0; i < parts->crossing_count; i++) {
        const Part *part = &parts->crossings[i].part;
        has_narrow |= part->width == CROSSING_WIDTH;
        kinds |= strpbrk(part->rows[CROSSING_ROWS - 1], BEACON_SYMBOLS) ? EVEN_KINDS : 0;
    }
    unsigned lacking = has_narrow ? (SITE_KINDS | EVEN_KINDS) & ~kinds : SITE_KINDS;
    return !lacking ||
           error_set(error, "{path}: no crossing or no site suits a map of the kind \"{kind}\"",
                     TEXT_ARG("path", folder), TEXT_ARG("kind", map_kind_ids[lowest_bit(lacking)]));
}

#define READ_PARTS(name, Type, reader, count)                                                      \
    (out->name =                                                                                   \
         merged_array(files, (MergedSection){#name, 1, MAP_PARTS_MAX, sizeof(Type), (reader)},     \
                      &out->arena, &out->arena, &out->count, error))

static bool read_sections(MapParts *out, const MergedFiles *files, Error *error) {
    return READ_PARTS(themes, Theme, read_theme, theme_count) &&
           READ_PARTS(crossings, Crossing, read_crossing, crossing_count) &&
           READ_PARTS(sites, Site, read_site, site_count) &&
           READ_PARTS(landmarks, Landmark, read_landmark, landmark_count) &&
           READ_PARTS(layouts, Site, read_layout, layout_count) &&
           check_every_kind_has_parts(out, files->folder.text, error);
}

bool map_parts_load(MapParts *out, Error *error) {
    *out = (MapParts){0};
    MergedFiles files;
    bool done =
        merged_read(&files, "parts",
                    JSON_KEYS("themes", "crossings", "sites", "landmarks", "layouts"), error) &&
        read_sections(out, &files, error);
    merged_free(&files);
    if (!done) {
        map_parts_free(out);
    }
    return done;
}

int map_parts_find_layout(const MapParts *parts, const char *id, Error *error) {
    const char *ids[MAP_PARTS_MAX];
    for (int i = 0; i < parts->layout_count; i++) {
        ids[i] = parts->layouts[i].id;
    }
    return text_lookup(id, ids, parts->layout_count, "layout", error);
}
