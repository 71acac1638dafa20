#include "content/saves/campaign_read.h"

#include "campaign/roads.h"
#include "content/saves/campaign_parts.h"

enum { FIRST_LEVEL = 10 };

static IdList read_ids(CampaignReader *reader, JsonNode node, Section section) {
    int count = json_count(node, 0, CAMPAIGN_LIST_MAX);
    reader_settle(reader, node);
    Id *ids = arena_alloc(reader->arena, count, sizeof *ids);
    for (int i = 0; i < count; i++) {
        ids[i] = json_id(json_item(node, i), reader->rules, section);
        reader_settle(reader, node);
    }
    return (IdList){ids, count};
}

/* Two chapters may have the same recruit, since they may lie on different branches. */
static IdList read_recruits(CampaignReader *reader, JsonNode node) {
    IdList recruits = read_ids(reader, node, SECTION_FIGHTERS);
    for (int i = 0; i < recruits.count; i++) {
        for (int j = 0; j < i && recruits.ids[i] != NONE; j++) {
            if (recruits.ids[j] == recruits.ids[i]) {
                json_fail(json_item(node, i), "\"{fighter}\" has joined already",
                          TEXT_ARG("fighter", json_text(json_item(node, i))));
            }
        }
    }
    reader_settle(reader, node);
    return recruits;
}

static void read_prizes(CampaignReader *reader, JsonNode node, Prize prizes[STARS_MAX]) {
    int count = json_count(node, 0, STARS_MAX);
    for (int i = 0; i < STARS_MAX; i++) {
        JsonNode prize = json_item(node, i);
        prizes[i] = (Prize){0, NONE, NONE};
        if (i < count && json_only_keys(prize, JSON_KEYS("gold", "item", "recruit"))) {
            prizes[i].gold = json_int_or(json_key(prize, "gold"), 0, GOLD_MAX, 0);
            prizes[i].item = json_id_or_none(json_key(prize, "item"), reader->rules, SECTION_ITEMS);
            prizes[i].recruit =
                json_id_or_none(json_key(prize, "recruit"), reader->rules, SECTION_FIGHTERS);
        }
        reader_settle(reader, node);
    }
}

static void read_sets(CampaignReader *reader, JsonNode node, Chapter *chapter) {
    chapter->set_count = json_count(node, 0, FLAGS_MAX);
    const char **sets = arena_alloc(reader->arena, chapter->set_count, sizeof *sets);
    for (int i = 0; i < chapter->set_count; i++) {
        sets[i] = read_flag_name(reader, json_item(node, i));
    }
    chapter->sets = sets;
    reader_settle(reader, node);
}

static void read_rewards(CampaignReader *reader, JsonNode node, Chapter *chapter) {
    reader->place.section = IN_REWARDS;
    chapter->gold = json_int_or(json_key(node, "gold"), 0, GOLD_MAX, 0);
    reader_settle(reader, node);
    chapter->recruits = read_recruits(reader, json_key(node, "recruits"));
    chapter->shop = read_ids(reader, json_key(node, "shop"), SECTION_ITEMS);
    read_prizes(reader, json_key(node, "stars"), chapter->prizes);
    read_sets(reader, json_key(node, "sets"), chapter);
}

static Arrow read_arrow(CampaignReader *reader, JsonNode node) {
    if (!json_is_object(node.value)) {
        return (Arrow){.to = read_chapter_id(reader, node)};
    }
    json_only_keys(node, JSON_KEYS("to", "if"));
    reader_settle(reader, node);
    Arrow arrow = {.to = read_chapter_id(reader, json_key(node, "to"))};
    arrow.proviso = read_proviso(reader, json_key(node, "if"));
    return arrow;
}

/* The road goes on down the list, and opens the side missions that it passes. */
static void add_usual_arrows(CampaignReader *reader, Chapter *chapters, int from) {
    Chapter *chapter = &chapters[from];
    Arrow *arrows = arena_alloc(reader->arena, reader->chapter_count, sizeof *arrows);
    chapter->arrows = arrows;
    bool goes_on = !chapter->is_side;
    for (int to = from + 1; goes_on && to < reader->chapter_count; to++) {
        arrows[chapter->arrow_count++].to = to;
        goes_on = chapters[to].is_side;
    }
}

static void read_arrows(CampaignReader *reader, JsonNode node, Chapter *chapters, int from) {
    Chapter *chapter = &chapters[from];
    reader->place.section = IN_ARROWS;
    if (!json_has(node)) {
        add_usual_arrows(reader, chapters, from);
        return;
    }
    chapter->arrow_count = json_count(node, 0, CHAPTERS_MAX);
    reader_settle(reader, node);
    Arrow *arrows = arena_alloc(reader->arena, chapter->arrow_count, sizeof *arrows);
    chapter->arrows = arrows;
    for (int i = 0; i < chapter->arrow_count; i++) {
        arrows[i] = read_arrow(reader, json_item(node, i));
        if (chapter->is_side && arrows[i].to != NONE && !chapters[arrows[i].to].is_side) {
            json_fail(json_item(node, i), "a side mission can lead only to other side missions");
        }
        reader_settle(reader, node);
    }
}

static int read_squad_count(JsonNode node, int fallback) {
    if (json_is_string(node.value)) {
        json_choice(node, JSON_KEYS("map"), 1, N_("number of squads"));
        return SQUADS_OF_MAP;
    }
    return json_int_or(node, 1, CAMP_SQUADS_MAX, fallback);
}

static void read_place(JsonNode node, Chapter *chapter) {
    if (json_has(node) && json_count(node, 2, 2) == 2) {
        chapter->place_x = json_int(json_item(node, 0), 0, PLACE_MAX);
        chapter->place_y = json_int(json_item(node, 1), 0, PLACE_MAX);
    }
}

/* A chapter with no id is known by its map. */
static void read_identity(CampaignReader *reader, JsonNode node, Chapter *chapter, int index) {
    JsonNode id = json_key(node, "id");
    JsonNode map = json_key(node, "map");
    chapter->map = read_file_name(reader, map, json_has(id) ? "" : NULL);
    chapter->id = read_file_name(reader, id, chapter->map);
    for (int i = 0; i < index; i++) {
        if (text_equal(reader->chapter_ids[i], chapter->id) && json_has(id)) {
            json_fail(id, "an earlier chapter has this id");
        } else if (text_equal(reader->chapter_ids[i], chapter->id)) {
            json_fail(map, "an earlier chapter has this map");
        }
    }
    reader->chapter_ids[index] = chapter->id;
    reader_settle(reader, node);
}

/* What other chapters may refer to. `chapter` holds the defaults for its place, level and squads.
 */
static void read_outline(CampaignReader *reader, JsonNode node, Chapter *chapter, int index) {
    json_only_keys(node, JSON_KEYS("id", "name", "description", "map", "side", "place", "level",
                                   "squads", "recruits", "shop", "gold", "stars", "sets", "next",
                                   "before", "after"));
    reader_settle(reader, node);
    chapter->name = reader_keep(reader, json_text(json_key(node, "name")));
    chapter->description = reader_keep(reader, json_text_or(json_key(node, "description"), ""));
    reader_settle(reader, node);
    read_identity(reader, node, chapter, index);
    chapter->is_side = json_bool_or(json_key(node, "side"), false);
    if (chapter->is_side && index == 0) {
        json_fail(json_key(node, "side"), "the first chapter cannot be a side mission");
    }
    read_place(json_key(node, "place"), chapter);
    chapter->level = json_int_or(json_key(node, "level"), 1, LEVEL_MAX, chapter->level);
    chapter->squad_count = read_squad_count(json_key(node, "squads"), chapter->squad_count);
    reader_settle(reader, node);
}

static void number_chapters(const Campaign *campaign, Chapter *chapters) {
    int numbers[CHAPTERS_MAX];
    roads_number(campaign, numbers);
    for (int i = 0; i < campaign->chapter_count; i++) {
        chapters[i].number = clamp_int(numbers[i], 1, CHAPTERS_MAX);
    }
}

static void read_chapters(CampaignReader *reader, JsonNode node, Campaign *campaign) {
    int count = json_count(node, 1, CHAPTERS_MAX);
    reader_settle(reader, node);
    Chapter *chapters = arena_alloc(reader->arena, count, sizeof *chapters);
    campaign->chapters = chapters;
    campaign->chapter_count = reader->chapter_count = count;
    for (int i = 0; i < count; i++) {
        reader->place = (CampaignPlace){.chapter = i};
        chapters[i] = (Chapter){.place_x = PLACE_MAX * (i + 1) / (count + 1),
                                .place_y = PLACE_MAX / 2,
                                .level = i > 0 ? chapters[i - 1].level : FIRST_LEVEL,
                                .squad_count = i > 0 ? chapters[i - 1].squad_count : 1};
        read_outline(reader, json_item(node, i), &chapters[i], i);
    }
    for (int i = 0; i < count; i++) {
        JsonNode chapter = json_item(node, i);
        reader->place = (CampaignPlace){.chapter = i};
        read_rewards(reader, chapter, &chapters[i]);
        read_arrows(reader, json_key(chapter, "next"), chapters, i);
        chapters[i].before = read_story(reader, chapter, STORY_BEFORE);
        chapters[i].after = read_story(reader, chapter, STORY_AFTER);
    }
    number_chapters(campaign, chapters);
}

void campaign_survey(Campaign *out, const json_t *json, const char *path, const Rules *rules,
                     CampaignFaults *faults) {
    *out = (Campaign){0};
    CampaignReader reader = {rules, &out->arena, faults, .place.chapter = NONE};
    Error error;
    JsonNode root = json_root(json, &error);
    json_only_keys(
        root, JSON_KEYS("name", "description", "journey", "gold", "bonds", "chapters", "ending"));
    reader_settle(&reader, root);
    out->id = reader_keep(&reader, path_stem(path).text);
    out->folder = reader_keep(&reader, path_folder(path_folder(path).text).text);
    out->name = reader_keep(&reader, json_text(json_key(root, "name")));
    out->description = reader_keep(&reader, json_text_or(json_key(root, "description"), ""));
    out->journey = read_file_name(&reader, json_key(root, "journey"), "journey");
    out->gold = json_int_or(json_key(root, "gold"), 0, GOLD_MAX, 0);
    reader_settle(&reader, root);
    read_chapters(&reader, json_key(root, "chapters"), out);
    reader.place.chapter = NONE;
    out->ending = read_story(&reader, root, STORY_ENDING);
    read_bonds(&reader, json_key(root, "bonds"), out);
}

/* Frees `json`, which is null if it could not be read. */
static bool read_campaign(Campaign *out, json_t *json, const char *path, const Rules *rules,
                          Error *error) {
    *out = (Campaign){0};
    if (!json) {
        return false;
    }
    CampaignFaults faults = {0};
    campaign_survey(out, json, path, rules, &faults);
    json_decref(json);
    if (faults.count > 0) {
        *error = faults.items[0].error;
        error_prefix_text(error, path);
        campaign_free(out);
    }
    free(faults.items);
    return faults.count == 0;
}

bool campaign_read(Campaign *out, const char *path, const Rules *rules, Error *error) {
    return read_campaign(out, json_read_file(path, FILE_MIB_MAX, error), path, rules, error);
}

bool campaign_parse(Campaign *out, const char *text, size_t size, const char *path,
                    const Rules *rules, Error *error) {
    return read_campaign(out, json_read_text(text, size, path, error), path, rules, error);
}
