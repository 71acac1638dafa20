#include "view/art/look_read.h"

#include <string.h>

#include "base/data.h"
#include "content/json.h"

enum { SETTINGS_MAX = 16 };

static const char *const pattern_ids[] = {
    [PATTERN_NONE] = "none",    [PATTERN_TONES] = "tones", [PATTERN_STONES] = "stones",
    [PATTERN_CROPS] = "crops",  [PATTERN_CRUST] = "crust", [PATTERN_CLIFF] = "cliff",
    [PATTERN_PLATES] = "plates"};
static const char *const scatter_ids[SCATTER_KIND_COUNT] = {
    [SCATTER_PROP] = "prop",       [SCATTER_DECAL] = "decal",     [SCATTER_TUFT] = "tuft",
    [SCATTER_FLOWERS] = "flowers", [SCATTER_PEBBLES] = "pebbles", [SCATTER_RIPPLE] = "ripple",
    [SCATTER_GLOW] = "glow"};
static const char *const structure_ids[] = {[STRUCTURE_NONE] = "none",
                                            [STRUCTURE_WALL] = "wall",
                                            [STRUCTURE_TOWER] = "tower",
                                            [STRUCTURE_BRIDGE] = "bridge"};
static const char *const ambience_ids[AMBIENCE_COUNT] = {
    [AMBIENCE_NONE] = "none",       [AMBIENCE_GLINT] = "glint", [AMBIENCE_BUBBLE] = "bubble",
    [AMBIENCE_FLAME] = "flame",     [AMBIENCE_BLAZE] = "blaze", [AMBIENCE_SMOKE] = "smoke",
    [AMBIENCE_TWINKLE] = "twinkle", [AMBIENCE_WELL] = "well"};

typedef struct LookReader {
    Setting *setting;
    const json_t *palette;
    const json_t *first_palette; /* has every colour that another leaves out */
    const char *materials[MATERIALS_MAX];
    int material_count;
} LookReader;

/* "#rrggbb", "#rrggbbaa", or a name in the palette. */
static Pixel read_colour(const LookReader *reader, JsonNode node) {
    const char *text = json_text(node);
    const json_t *named = json_object_get(reader->palette, text);
    named = named ? named : json_object_get(reader->first_palette, text);
    text = json_is_string(named) ? json_string_value(named) : text;
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[1 + digits]) {
        json_fail(node, "\"{text}\" is not #rrggbb, #rrggbbaa or a colour of the setting",
                  TEXT_ARG("text", text));
        return 0;
    }
    Pixel value = (Pixel)strtoul(text + 1, NULL, 16);
    return digits == 6 ? pixel_with_alpha(value, 255) : value >> 8 | value << 24;
}

static void read_tones(const LookReader *reader, JsonNode node, Pixel tones[TONES]) {
    int count = json_count(node, 1, TONES);
    for (int i = 0; i < TONES && count > 0; i++) {
        tones[i] = read_colour(reader, json_item(node, min_int(i, count - 1)));
    }
}

static void read_name(JsonNode node, const char *name, char out[LOOK_NAME_SIZE]) {
    if (strlen(name) >= LOOK_NAME_SIZE) {
        json_fail(node, "a name may be {most} bytes long at most",
                  INT_ARG("most", LOOK_NAME_SIZE - 1));
    }
    text_copy(out, LOOK_NAME_SIZE, name);
}

/* Returns the material's index. The first layer that names a material defines it. */
static int declare_material(LookReader *reader, JsonNode node) {
    const char *name = json_text(node);
    int found = text_find(name, reader->materials, reader->material_count);
    if (found != NONE) {
        return found;
    }
    if (reader->material_count == MATERIALS_MAX) {
        json_fail(node, "there may be {most} materials at most", INT_ARG("most", MATERIALS_MAX));
        return MATERIAL_LAND;
    }
    reader->materials[reader->material_count] = name;
    return reader->material_count++;
}

static void read_layer(LookReader *reader, JsonNode node, GroundLayer *layer) {
    json_only_keys(node, JSON_KEYS("material", "edge", "sharpness", "warp", "drop", "pattern",
                                   "tones", "bands"));
    layer->material = declare_material(reader, json_key(node, "material"));
    layer->threshold = (float)json_int_or(json_key(node, "edge"), 20, 90, 50) / 100;
    layer->sharpness = (float)json_int_or(json_key(node, "sharpness"), 1, 4, 1);
    layer->warp = (float)json_int_or(json_key(node, "warp"), 0, WARP_MAX, 0);
    layer->drop = (float)json_int_or(json_key(node, "drop"), -DROP_MAX, DROP_MAX, 0);
    JsonNode tones = json_key(node, "tones");
    layer->pattern = json_choice_or(json_key(node, "pattern"), pattern_ids, COUNT_OF(pattern_ids),
                                    "pattern", json_has(tones) ? PATTERN_TONES : PATTERN_NONE);
    if (layer->pattern != PATTERN_NONE) {
        read_tones(reader, tones, layer->tones);
    }
    JsonNode bands = json_key(node, "bands");
    layer->band_count = json_count(bands, 0, BANDS_MAX);
    /* Any further out, a band would cover ground that has none of the material. */
    int least = 2 - (int)(layer->threshold * 50 / layer->sharpness);
    for (int i = 0; i < layer->band_count; i++) {
        JsonNode band = json_item(bands, i);
        json_count(band, 2, 2);
        least = json_int(json_item(band, 0), least, 40);
        layer->bands[i] = (Band){(float)least, read_colour(reader, json_item(band, 1))};
    }
}

static int declare_art(Setting *setting, JsonNode node) {
    const char *name = json_text(node);
    for (int i = 0; i < setting->art_count; i++) {
        if (text_equal(setting->arts[i], name)) {
            return i;
        }
    }
    if (setting->art_count == PROP_ARTS_MAX) {
        json_fail(node, "there may be {most} different drawings at most",
                  INT_ARG("most", PROP_ARTS_MAX));
        return 0;
    }
    read_name(node, name, setting->arts[setting->art_count]);
    return setting->art_count++;
}

static void read_scatter(LookReader *reader, JsonNode node, Scatter *scatter) {
    json_only_keys(node, JSON_KEYS("kind", "art", "at", "size", "jitter", "chance", "color"));
    scatter->kind = json_choice_or(json_key(node, "kind"), scatter_ids, COUNT_OF(scatter_ids),
                                   "kind", SCATTER_PROP);
    scatter->size = (float)json_int(json_key(node, "size"), 2, PROP_SIZE_MAX);
    scatter->jitter = (float)json_int_or(json_key(node, "jitter"), 0, TILE_UNITS / 2, 0);
    scatter->chance = json_int_or(json_key(node, "chance"), 0, 100, 100);
    if (scatter->kind == SCATTER_PROP || scatter->kind == SCATTER_DECAL) {
        scatter->art_count = json_count(json_key(node, "art"), 1, SCATTER_ARTS_MAX);
    } else {
        scatter->colour = read_colour(reader, json_key(node, "color"));
    }
    for (int i = 0; i < scatter->art_count; i++) {
        scatter->arts[i] = declare_art(reader->setting, json_item(json_key(node, "art"), i));
    }
    JsonNode spots = json_key(node, "at");
    int count = json_count(spots, 0, SCATTER_SPOTS_MAX);
    scatter->spots[0] = (Spot){TILE_UNITS / 2.0F, TILE_UNITS / 2.0F};
    scatter->spot_count = max_int(count, 1);
    for (int i = 0; i < count; i++) {
        JsonNode spot = json_item(spots, i);
        json_count(spot, 2, 2);
        scatter->spots[i] = (Spot){(float)json_int(json_item(spot, 0), 0, TILE_UNITS),
                                   (float)json_int(json_item(spot, 1), 0, TILE_UNITS)};
    }
}

static Materials read_materials(const LookReader *reader, JsonNode node) {
    Materials materials = 0;
    int count = json_count(node, 0, MATERIALS_MAX);
    for (int i = 0; i < count; i++) {
        materials |= material_bit(max_int(0, json_choice(json_item(node, i), reader->materials,
                                                         reader->material_count, "material")));
    }
    return materials;
}

static void read_look(LookReader *reader, JsonNode node, Look *look) {
    json_only_keys(node, JSON_KEYS("color", "materials", "borrows", "structure", "tones", "life",
                                   "channel", "scatter", "yields"));
    look->colour = pixel_with_alpha(read_colour(reader, json_key(node, "color")), 255);
    look->materials = read_materials(reader, json_key(node, "materials"));
    look->borrows = read_materials(reader, json_key(node, "borrows"));
    look->structure = json_choice_or(json_key(node, "structure"), structure_ids,
                                     COUNT_OF(structure_ids), "structure", STRUCTURE_NONE);
    if (look->structure == STRUCTURE_WALL || look->structure == STRUCTURE_BRIDGE) {
        read_tones(reader, json_key(node, "tones"), look->tones);
    }
    look->ambience = json_choice_or(json_key(node, "life"), ambience_ids, COUNT_OF(ambience_ids),
                                    "life", AMBIENCE_NONE);
    look->is_channel =
        json_bool_or(json_key(node, "channel"),
                     look->ambience == AMBIENCE_GLINT || look->ambience == AMBIENCE_BUBBLE);
    JsonNode scatters = json_key(node, "scatter");
    look->scatter_count = json_count(scatters, 0, SCATTERS_MAX);
    for (int i = 0; i < look->scatter_count; i++) {
        read_scatter(reader, json_item(scatters, i), &look->scatters[i]);
    }
}

static bool has_entries(JsonNode node, int most) {
    size_t count = json_object_size(node.value);
    return (count >= 1 && count <= (size_t)most) ||
           json_fail(node, "expected an object with 1 to {most} entries", INT_ARG("most", most));
}

static void read_setting(LookReader *reader, JsonNode root) {
    Setting *setting = reader->setting;
    JsonNode board = json_key(root, "board");
    json_only_keys(board, JSON_KEYS("backdrop", "grid", "shadow"));
    setting->backdrop = read_colour(reader, json_key(board, "backdrop"));
    setting->grid = read_colour(reader, json_key(board, "grid"));
    setting->shadow = read_colour(reader, json_key(board, "shadow"));
    JsonNode layers = json_key(root, "coats");
    JsonNode looks = json_key(root, "terrain");
    if (!has_entries(layers, GROUND_LAYERS_MAX) || !has_entries(looks, LOOKS_MAX)) {
        return;
    }
    for (JsonEntry entry = {0}; json_next_entry(layers, &entry);) {
        read_layer(reader, entry.node, &setting->layers[setting->layer_count++]);
    }
    for (JsonEntry entry = {0}; json_next_entry(looks, &entry);) {
        Look *look = &setting->looks[setting->look_count++];
        read_name(entry.node, entry.key, look->id);
        read_look(reader, entry.node, look);
    }
}

static bool read_settings(const json_t *document, SettingList *out, Error *error) {
    JsonNode root = json_root(document, error);
    json_only_keys(root, JSON_KEYS("settings", "board", "coats", "terrain"));
    JsonNode settings = json_key(root, "settings");
    if (!json_ok(root) || !has_entries(settings, SETTINGS_MAX)) {
        return false;
    }
    out->items = memory_alloc(json_object_size(settings.value), sizeof(Setting));
    const json_t *first = NULL;
    for (JsonEntry entry = {0}; json_next_entry(settings, &entry);) {
        const json_t *palette = entry.node.value;
        if (!json_is_object(palette)) {
            return json_fail(entry.node, "expected an object of colours");
        }
        first = first ? first : palette;
        LookReader reader = {&out->items[out->count++], palette, first, {"land", "void"}, 2};
        read_name(entry.node, entry.key, reader.setting->id);
        read_setting(&reader, root);
    }
    out->capacity = out->count;
    return json_ok(root);
}

/* A mod may be older than one of the game's looks, and have a whole look of its own by that name.
 * Blending the two would spoil it, so the looks that say that they yield are emptied first. */
static void yield_looks(json_t *document, const json_t *mod) {
    const char *id;
    json_t *look;
    json_object_foreach(json_object_get(document, "terrain"), id, look) {
        const json_t *theirs = json_object_get(json_object_get(mod, "terrain"), id);
        if (json_is_true(json_object_get(look, "yields")) && json_object_get(theirs, "color")) {
            json_object_clear(look);
        }
    }
}

bool look_read(SettingList *out, Error *error) {
    Path path = data_game_path("art/terrain.json");
    json_t *document = json_read_file(path.text, FILE_MIB_MAX, error);
    bool ok = document != NULL;
    NameList of_mods = data_find_in_mods("art/terrain.json");
    for (int i = 0; ok && i < of_mods.count; i++) {
        path = path_from(of_mods.items[i]);
        json_t *mod = json_read_file(path.text, FILE_MIB_MAX, error);
        yield_looks(document, mod);
        ok = mod && (json_object_update_recursive(document, mod) == 0 ||
                     error_set(error, "{path}: expected an object", TEXT_ARG("path", path.text)));
        json_decref(mod);
    }
    ok = ok && (read_settings(document, out, error) || error_prefix_text(error, path.text));
    name_list_free(&of_mods);
    json_decref(document);
    return ok;
}
