/* Merges the rules files into one JSON document, then reads the result section by section. */
#include "content/rules_read.h"

#include <string.h>

#include "base/data.h"
#include "content/rules/entries.h"
#include "content/rules/merge.h"

enum { ENTRIES_MAX = 4096 };

typedef struct MergedRules {
    json_t *merged;  /* the entries, by section and id */
    json_t *origins; /* the last file that changed each entry, in the order of the changes */
} MergedRules;

static MergedRules merge_begin(void) {
    MergedRules layers = {json_object(), json_object()};
    for (Section section = 0; section < SECTION_COUNT; section++) {
        json_object_set_new(layers.merged, section_ids[section], json_object());
        json_object_set_new(layers.origins, section_ids[section], json_object());
    }
    return layers;
}

static void merge_section(MergedRules *layers, Section section, JsonNode node, const char *file) {
    int most = section == SECTION_ELEMENTS  ? ELEMENTS_MAX
               : section == SECTION_TERRAIN ? TERRAINS_MAX
               : section == SECTION_RELICS  ? RELIC_KINDS_MAX
                                            : ENTRIES_MAX;
    json_t *entries = json_object_get(layers->merged, section_ids[section]);
    json_t *origins = json_object_get(layers->origins, section_ids[section]);
    for (JsonEntry entry = {0}; json_next_entry(node, &entry) && json_expect_object(entry.node);) {
        if (!entry.key[0]) {
            json_fail(node, "an id cannot be empty");
        }
        if (!json_object_get(entries, entry.key) ||
            (section == SECTION_TERRAIN && merge_replaces_terrain(entry.key, entry.node.value))) {
            json_object_set_new(entries, entry.key, json_object());
        }
        merge_entry(json_object_get(entries, entry.key), (json_t *)entry.node.value);
        json_object_del(origins, entry.key);
        json_object_set_new(origins, entry.key, json_string_nocheck(file));
        if (json_object_size(entries) > (size_t)most) {
            json_fail(node, "more entries than the limit of {most}", INT_ARG("most", most));
        }
    }
}

/* Frees `value`, which is null if it could not be parsed. */
static bool merge_json(MergedRules *layers, json_t *value, const char *file, Error *error) {
    if (!value) {
        return false;
    }
    JsonNode root = json_root(value, error);
    json_only_keys(root, JSON_KEYS("elements", "moves", "abilities", "items", "terrain", "fighters",
                                   "bosses", "entrances", "tercets", "talents", "relics"));
    for (Section section = 0; section < SECTION_COUNT; section++) {
        merge_section(layers, section, json_key(root, section_ids[section]), file);
    }
    json_decref(value);
    return json_ok(root) || error_prefix_text(error, file);
}

static bool merge_file(MergedRules *layers, const char *path, Error *error) {
    return merge_json(layers, json_read_file(path, FILE_MIB_MAX, error), path, error);
}

static bool merge_path(MergedRules *layers, const char *path, Error *error) {
    if (!folder_exists(path)) {
        return merge_file(layers, path, error);
    }
    NameList names;
    bool done = folder_list(path, ".json", &names, error) &&
                (names.count > 0 ||
                 error_set(error, "{path}: the folder has no .json file", TEXT_ARG("path", path)));
    for (int i = 0; done && i < names.count; i++) {
        done = merge_file(layers, path_join(path, names.items[i]).text, error);
    }
    name_list_free(&names);
    return done;
}

static void list_ids(Rules *rules, Section section, JsonNode node) {
    const char **ids = arena_alloc(&rules->arena, json_object_size(node.value), sizeof *ids);
    for (JsonEntry entry = {0}; json_next_entry(node, &entry);) {
        ids[rules->counts[section]++] = arena_copy_text(&rules->arena, entry.key);
    }
    rules->ids[section] = ids;
}

/* Fills `tables` too, since the Rules see them as const. */
static void make_tables(Rules *rules, void *tables[SECTION_COUNT]) {
    for (Section section = 0; section < SECTION_COUNT; section++) {
        tables[section] =
            arena_alloc(&rules->arena, rules->counts[section], rule_schema(section)->size);
    }
    rules->elements = tables[SECTION_ELEMENTS];
    rules->moves = tables[SECTION_MOVES];
    rules->abilities = tables[SECTION_ABILITIES];
    rules->items = tables[SECTION_ITEMS];
    rules->terrain = tables[SECTION_TERRAIN];
    rules->fighters = tables[SECTION_FIGHTERS];
    rules->bosses = tables[SECTION_BOSSES];
    rules->entrances = tables[SECTION_ENTRANCES];
    rules->tercets = tables[SECTION_TERCETS];
    rules->talents = tables[SECTION_TALENTS];
    rules->relics = tables[SECTION_RELICS];
    rules->has_entrances = rules->counts[SECTION_ENTRANCES] > 0;
    rules->has_tercets = rules->counts[SECTION_TERCETS] > 0;
}

static void read_entry(Rules *rules, Section section, char *table, int index, JsonNode node) {
    void *entry = table + (size_t)index * rule_schema(section)->size;
    RuleScope scope = rule_scope(rules, section, rules->ids[section][index], entry, node.value);
    scope.arena = &rules->arena;
    scope.index = index;
    rule_read_record(node, &scope);
}

static bool blame_file(const MergedRules *layers, Section section, const char *id, Error *error) {
    const json_t *origins = json_object_get(layers->origins, section_ids[section]);
    return error_prefix_text(error, json_string_value(json_object_get(origins, id)));
}

/* Of the terrains in a loop, names the one that was changed last, as the likeliest culprit. */
static bool check_terrain(const Rules *rules, const MergedRules *layers, JsonNode root) {
    JsonNode entries = json_key(root, section_ids[SECTION_TERRAIN]);
    const char *id;
    json_t *file;
    Error latest = {0};
    json_object_foreach(json_object_get(layers->origins, section_ids[SECTION_TERRAIN]), id, file) {
        check_terrain_ends(json_key(entries, id), rules, rules_find(rules, SECTION_TERRAIN, id));
        if (!json_ok(root)) {
            error_prefix_text(root.error, json_string_value(file));
            latest = *root.error;
            *root.error = (Error){0};
        }
    }
    *root.error = latest;
    return json_ok(root);
}

static bool read_merged(Rules *rules, const MergedRules *layers, Error *error) {
    JsonNode root = json_root(layers->merged, error);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        list_ids(rules, section, json_key(root, section_ids[section]));
    }
    void *tables[SECTION_COUNT];
    make_tables(rules, tables);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        JsonNode entries = json_key(root, section_ids[section]);
        int index = 0;
        for (JsonEntry entry = {0}; json_next_entry(entries, &entry); index++) {
            read_entry(rules, section, tables[section], index, entry.node);
            if (!json_ok(root)) {
                return blame_file(layers, section, entry.key, error);
            }
        }
    }
    if (!check_terrain(rules, layers, root)) {
        return false;
    }
    tabulate_terrain(rules, tables[SECTION_ELEMENTS]);
    rules_bend_moves(rules);
    size_t size = json_dumpb(layers->merged, NULL, 0, JSON_COMPACT);
    char *source = arena_alloc(&rules->arena, size + 1, 1);
    json_dumpb(layers->merged, source, size, JSON_COMPACT);
    rules->source = source;
    return true;
}

static bool merge_finish(MergedRules *layers, bool is_merged, Rules *out, Error *error) {
    *out = (Rules){0};
    bool done = is_merged && read_merged(out, layers, error);
    json_decref(layers->merged);
    json_decref(layers->origins);
    if (!done) {
        rules_free(out);
    }
    return done;
}

/* The editor leaves a mod's folder of rules empty when their making is undone. */
static bool has_files(const char *folder) {
    NameList names = {0};
    Error reported_when_read;
    bool has = folder_exists(folder) &&
               (!folder_list(folder, NULL, &names, &reported_when_read) || names.count > 0);
    name_list_free(&names);
    return has;
}

bool rules_read(Rules *out, const char *path, Error *error) {
    MergedRules layers = merge_begin();
    bool is_merged = merge_path(&layers, path, error);
    NameList of_mods = data_find_in_mods("rules");
    for (int i = 0; is_merged && i < of_mods.count; i++) {
        is_merged = !has_files(of_mods.items[i]) || merge_path(&layers, of_mods.items[i], error);
    }
    name_list_free(&of_mods);
    return merge_finish(&layers, is_merged, out, error);
}

bool rules_read_game(Rules *out, Error *error) {
    Path folder = data_game_path("rules");
    if (folder_exists(folder.text)) {
        return rules_read(out, folder.text, error);
    }
    *out = (Rules){0};
    return error_set(error,
                     "{path}: the game's data is missing; install Tercet again, or set TERCET_DATA "
                     "to its assets folder",
                     TEXT_ARG("path", data_game_path("").text));
}

bool rules_parse(Rules *out, const char *text, const char *name, Error *error) {
    MergedRules layers = merge_begin();
    bool is_merged =
        merge_json(&layers, json_read_text(text, strlen(text), name, error), name, error);
    return merge_finish(&layers, is_merged, out, error);
}

bool rules_extend(Rules *out, const Rules *base, json_t *documents, Error *error) {
    MergedRules layers = merge_begin();
    bool is_merged = merge_json(&layers, json_loads(base->source, 0, NULL), "rules", error);
    const char *name;
    json_t *document;
    json_object_foreach(documents, name, document) {
        is_merged = is_merged && merge_json(&layers, json_deep_copy(document), name, error);
    }
    return merge_finish(&layers, is_merged, out, error);
}
