#include "content/expedition/data_read.h"

#include "content/expedition/reading.h"
#include "content/scenario/parts_read.h"
#include "expedition/expedition.h"

enum { ENTRIES_MAX = 1024, NUMBER_MAX = 9999 };

_Static_assert((int)RANKS_MAX <= (int)EXPEDITION_RELICS_MAX, "each rank may add a curse");

/* With no `fallback`, the text is required. */
const char *reading_text(const Reading *reading, JsonNode node, const char *fallback) {
    return arena_copy_text(&reading->data->arena,
                           fallback ? json_text_or(node, fallback) : json_text(node));
}

Label reading_label(const Reading *reading, const char *id, JsonNode entry) {
    Label label = {.id = arena_copy_text(&reading->data->arena, id)};
    label.name = reading_text(reading, json_key(entry, "name"), id);
    label.description = reading_text(reading, json_key(entry, "description"), "");
    return label;
}

LandSet reading_lands(const Reading *reading, JsonNode list) {
    if (!json_has(list)) {
        return (1U << reading->data->land_count) - 1;
    }
    LandSet lands = 0;
    for (int i = 0, count = json_count(list, 0, LANDS_MAX); i < count; i++) {
        lands |= 1U << merged_find(reading->files, "lands", json_item(list, i), "land");
    }
    return lands;
}

int reading_ids(const Reading *reading, JsonNode list, Section section, Id *out, int least,
                int most) {
    int count = json_count(list, least, most);
    for (int i = 0; i < count; i++) {
        out[i] = json_id(json_item(list, i), reading->data->rules, section);
    }
    return count;
}

/* An object of numbers, by `ids`. Those that it lacks stay as they are. */
static void read_numbers(JsonNode object, const char *const *ids, int count, int least, int *out) {
    for (JsonEntry entry = {0}; json_next_entry(object, &entry);) {
        int index = json_name_among(object, entry.key, ids, count, "key");
        out[index] = json_int(entry.node, least, NUMBER_MAX);
    }
}

static void read_setting(void *context, void *unused, const char *id, JsonNode node) {
    static const char *const ids[] = {"terms", "prices"};
    ExpeditionData *data = ((Reading *)context)->data;
    (void)unused;
    if (json_name_among(node, id, ids, COUNT_OF(ids), "key") == 0) {
        read_numbers(node, term_ids, TERM_COUNT, -NUMBER_MAX, data->terms);
    } else {
        read_numbers(node, offer_kind_ids, OFFER_KIND_COUNT, 0, data->prices);
    }
}

static void read_battle(void *context, void *unused, const char *id, JsonNode node) {
    enum { WEIGHT_MAX = 100 };
    ExpeditionData *data = ((Reading *)context)->data;
    (void)unused;
    json_only_keys(node, JSON_KEYS("weight", "levels"));
    int kind = json_name_among(node, id, map_kind_ids, MAP_KIND_COUNT, "kind of map");
    if (!(SMALL_KINDS >> kind & 1)) {
        json_fail(node, "an expedition has no battle of this kind");
    }
    data->battles[kind].weight = json_int_or(json_key(node, "weight"), 1, WEIGHT_MAX, 1);
    data->battles[kind].levels = json_int_or(json_key(node, "levels"), -LEVEL_MAX, LEVEL_MAX, 0);
}

static void read_item(void *context, void *unused, const char *id, JsonNode node) {
    ExpeditionData *data = ((Reading *)context)->data;
    (void)unused;
    json_only_keys(node, JSON_KEYS("rarity"));
    Id item = json_id_named(node, id, data->rules, SECTION_ITEMS);
    Rarity rarity = json_choice(json_key(node, "rarity"), rarity_ids, RARITY_COUNT, "rarity");
    if (item != NONE) {
        data->item_rarities[item] = rarity;
    }
}

static LandRow read_row(JsonNode node, bool is_last) {
    json_only_keys(node, JSON_KEYS("level", "stops"));
    JsonNode stops = json_key(node, "stops");
    LandRow row = {.kind_count = json_count(stops, 1, is_last ? 1 : ROW_KINDS_MAX)};
    row.level = json_int(json_key(node, "level"), 1, LEVEL_MAX);
    for (int i = 0; i < row.kind_count; i++) {
        row.kinds[i] =
            json_choice(json_item(stops, i), stop_kind_ids, STOP_KIND_COUNT, "kind of stop");
        if ((row.kinds[i] == STOP_BOSS) != is_last) {
            json_fail(json_item(stops, i), "the last row must be the boss, and no other may be");
        }
    }
    return row;
}

static void read_land(void *context, void *entry, const char *id, JsonNode node) {
    const Reading *reading = context;
    json_only_keys(node, JSON_KEYS("name", "description", "setting", "backdrop", "squads", "rows"));
    ExpeditionLand *land = entry;
    land->label = reading_label(reading, id, node);
    land->setting = setting_read(json_key(node, "setting"));
    land->backdrop = reading_text(reading, json_key(node, "backdrop"), "");
    land->squad_count = json_int(json_key(node, "squads"), 1, SMALL_OWN_MAX);
    JsonNode rows = json_key(node, "rows");
    land->row_count = json_count(rows, 1, LAND_ROWS_MAX);
    for (int i = 0; i < land->row_count; i++) {
        land->rows[i] = read_row(json_item(rows, i), i == land->row_count - 1);
    }
}

static void read_rank(void *context, void *entry, const char *id, JsonNode node) {
    const Reading *reading = context;
    const Rules *rules = reading->data->rules;
    json_only_keys(node, JSON_KEYS("name", "description", "terms", "enemy_relic", "curse"));
    ExpeditionRank *rank = entry;
    rank->label = reading_label(reading, id, node);
    read_numbers(json_key(node, "terms"), term_ids, TERM_COUNT, -NUMBER_MAX, rank->terms);
    rank->enemy_relic = json_id_or_none(json_key(node, "enemy_relic"), rules, SECTION_RELICS);
    rank->curse = json_id_or_none(json_key(node, "curse"), rules, SECTION_RELICS);
}

static void read_feat(void *context, void *entry, const char *id, JsonNode node) {
    const Reading *reading = context;
    json_only_keys(node,
                   JSON_KEYS("name", "description", "count", "least", "rank", "heroes", "relics"));
    Feat *feat = entry;
    feat->label = reading_label(reading, id, node);
    feat->tally = json_choice(json_key(node, "count"), tally_ids, TALLY_COUNT, "count");
    feat->least = json_int_or(json_key(node, "least"), 1, NUMBER_MAX, 1);
    feat->rank = json_int_or(json_key(node, "rank"), 0, reading->data->rank_count, 0);
    feat->hero_count = reading_ids(reading, json_key(node, "heroes"), SECTION_FIGHTERS,
                                   feat->heroes, 0, FEAT_UNLOCKS_MAX);
    feat->relic_count = reading_ids(reading, json_key(node, "relics"), SECTION_RELICS, feat->relics,
                                    0, FEAT_UNLOCKS_MAX);
}

static bool has_stop(const ExpeditionData *data, int land, StopKind kind) {
    bool any = false;
    for (int i = 0; kind == STOP_ENCOUNTER && i < data->encounter_count; i++) {
        any |= data->encounters[i].lands >> land & 1;
    }
    for (int i = 0; i < data->group_count; i++) {
        any |= data->groups[i].tier == kind && data->groups[i].lands >> land & 1;
    }
    return any;
}

static bool has_theme(const MapParts *parts, const char *setting) {
    bool any = false;
    for (int i = 0; i < parts->theme_count; i++) {
        any |= text_equal(parts->themes[i].setting, setting);
    }
    return any;
}

/* A second pass over the lands. An event may bring a battle or an elite anywhere. */
static void check_land(void *context, void *unused, const char *id, JsonNode node) {
    static const StopKind needed[] = {STOP_BATTLE, STOP_ELITE, STOP_BOSS, STOP_ENCOUNTER};
    const ExpeditionData *data = ((Reading *)context)->data;
    (void)unused;
    int land = 0;
    while (!text_equal(data->lands[land].label.id, id)) {
        land++;
    }
    for (int i = 0; i < COUNT_OF(needed); i++) {
        if (!has_stop(data, land, needed[i])) {
            json_fail(node, "this land has nothing for a stop of the kind \"{kind}\"",
                      TEXT_ARG("kind", stop_kind_ids[needed[i]]));
        }
    }
    if (!has_theme(&data->parts, data->lands[land].setting)) {
        json_fail(json_key(node, "setting"), "no theme has this setting");
    }
}

static bool check_draft(const ExpeditionData *data, const char *folder, Error *error) {
    int count = 0;
    for (Id id = 0; id < data->rules->counts[SECTION_FIGHTERS]; id++) {
        count +=
            !data->rules->fighters[id].minion && feat_unlocking(data, OFFER_RECRUIT, id) == NONE;
    }
    return count >= DRAFT_SQUADS * SQUAD_SIZE ||
           error_set(error, "{path}: at least {least} heroes must need no feat, not {found}",
                     TEXT_ARG("path", folder), INT_ARG("least", DRAFT_SQUADS * SQUAD_SIZE),
                     INT_ARG("found", count));
}

/* For a section that fills no array of its own. */
static bool visit(Reading *reading, const char *name, EntryReader *reader, Error *error) {
    int count = 0;
    return merged_array(reading->files, (MergedSection){name, 0, ENTRIES_MAX, 1, reader}, reading,
                        &reading->data->arena, &count, error);
}

#define READ(name, array, count, least, most, reader)                                              \
    (data->array =                                                                                 \
         merged_array(files, (MergedSection){name, least, most, sizeof *data->array, reader},      \
                      &reading, &data->arena, &data->count, error))

static bool read_sections(ExpeditionData *data, const MergedFiles *files, Error *error) {
    Reading reading = {data, files};
    data->item_rarities =
        arena_alloc(&data->arena, (size_t)data->rules->counts[SECTION_ITEMS] + 1, sizeof(Rarity));
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        data->battles[kind].weight = 1;
    }
    return visit(&reading, "settings", read_setting, error) &&
           visit(&reading, "battles", read_battle, error) &&
           visit(&reading, "items", read_item, error) &&
           READ("lands", lands, land_count, 1, LANDS_MAX, read_land) &&
           READ("groups", groups, group_count, 1, ENTRIES_MAX, group_read) &&
           READ("ranks", ranks, rank_count, 0, RANKS_MAX, read_rank) &&
           READ("feats", feats, feat_count, 0, FEATS_MAX, read_feat) &&
           READ("events", encounters, encounter_count, 1, ENTRIES_MAX, encounter_read) &&
           visit(&reading, "lands", check_land, error) &&
           check_draft(data, files->folder.text, error);
}

bool expedition_data_load(ExpeditionData *out, const Rules *rules, WordList words, Error *error) {
    *out = (ExpeditionData){rules, .words = words};
    MergedFiles files = {0};
    bool done = map_parts_load(&out->parts, error) &&
                merged_read(&files, "expedition",
                            JSON_KEYS("settings", "battles", "items", "lands", "groups", "ranks",
                                      "feats", "events"),
                            error) &&
                read_sections(out, &files, error);
    merged_free(&files);
    if (!done) {
        expedition_data_free(out);
    }
    return done;
}
