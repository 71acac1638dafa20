#include "content/saves/campaign_read.h"

#include <string.h>

#include "content/json.h"

enum { FIRST_LEVEL = 10, STORY_LINES_MAX = 500, FILE_NAME_MAX = 200, LIST_MAX = 200 };

typedef struct CampaignReader {
    const Rules *rules;
    Arena *arena;
    Id recruited[ROSTER_MAX];
    int recruited_count;
} CampaignReader;

static const char *keep(CampaignReader *reader, const char *text) {
    return arena_copy_text(reader->arena, text);
}

/* Allows only a bare name, so that a downloaded campaign cannot reach files outside its folders. */
static const char *read_file_name(CampaignReader *reader, JsonNode node, const char *fallback) {
    const char *name = fallback ? json_text_or(node, fallback) : json_text(node);
    if (!*name || strpbrk(name, "/\\") || strlen(name) > FILE_NAME_MAX) {
        json_fail(node, "expected the name of a file, with no folder");
    }
    return keep(reader, name);
}

static Story read_story(CampaignReader *reader, JsonNode node) {
    static const char *const sides[] = {
        [SIDE_EITHER] = "either", [SIDE_LEFT] = "left", [SIDE_RIGHT] = "right"};
    static const char *const poses[] = {
        [POSE_STANDING] = "standing", [POSE_HURT] = "hurt", [POSE_CHEER] = "cheer"};
    int count = json_count(node, 0, STORY_LINES_MAX);
    StoryLine *lines = arena_alloc(reader->arena, count, sizeof *lines);
    for (int i = 0; i < count; i++) {
        JsonNode line = json_item(node, i);
        json_only_keys(line, JSON_KEYS("speaker", "text", "backdrop", "side", "pose"));
        lines[i].speaker = keep(reader, json_text_or(json_key(line, "speaker"), ""));
        lines[i].text = keep(reader, json_text(json_key(line, "text")));
        lines[i].backdrop = read_file_name(reader, json_key(line, "backdrop"),
                                           i > 0 ? lines[i - 1].backdrop : "camp");
        lines[i].side =
            json_choice_or(json_key(line, "side"), sides, SIDE_COUNT, "side", SIDE_EITHER);
        lines[i].pose =
            json_choice_or(json_key(line, "pose"), poses, POSE_COUNT, "pose", POSE_STANDING);
    }
    return (Story){lines, count};
}

static IdList read_ids(CampaignReader *reader, JsonNode node, Section section) {
    int count = json_count(node, 0, LIST_MAX);
    Id *ids = arena_alloc(reader->arena, count, sizeof *ids);
    for (int i = 0; i < count; i++) {
        ids[i] = json_id(json_item(node, i), reader->rules, section);
    }
    return (IdList){ids, count};
}

static IdList read_recruits(CampaignReader *reader, JsonNode node) {
    IdList recruits = read_ids(reader, node, SECTION_FIGHTERS);
    for (int i = 0; i < recruits.count && json_ok(node); i++) {
        for (int j = 0; j < reader->recruited_count; j++) {
            if (reader->recruited[j] == recruits.ids[i]) {
                json_fail(json_item(node, i), "\"{fighter}\" has joined already",
                          TEXT_ARG("fighter",
                                   rules_id(reader->rules, SECTION_FIGHTERS, recruits.ids[i])));
            }
        }
        if (reader->recruited_count == ROSTER_MAX) {
            json_fail(json_item(node, i), "over the limit of {most} recruits",
                      INT_ARG("most", ROSTER_MAX));
        } else {
            reader->recruited[reader->recruited_count++] = recruits.ids[i];
        }
    }
    return recruits;
}

static void read_place(JsonNode node, Chapter *chapter) {
    if (json_has(node) && json_count(node, 2, 2) == 2) {
        chapter->place_x = json_int(json_item(node, 0), 0, PLACE_MAX);
        chapter->place_y = json_int(json_item(node, 1), 0, PLACE_MAX);
    }
}

/* `chapter` already holds the defaults for its place, level and squads. */
static void read_chapter(CampaignReader *reader, JsonNode node, Chapter *chapter) {
    json_only_keys(node, JSON_KEYS("name", "description", "map", "place", "level", "squads",
                                   "recruits", "shop", "gold", "before", "after"));
    chapter->name = keep(reader, json_text(json_key(node, "name")));
    chapter->description = keep(reader, json_text_or(json_key(node, "description"), ""));
    chapter->map = read_file_name(reader, json_key(node, "map"), NULL);
    read_place(json_key(node, "place"), chapter);
    chapter->level = json_int_or(json_key(node, "level"), 1, LEVEL_MAX, chapter->level);
    chapter->squad_count =
        json_int_or(json_key(node, "squads"), 1, CAMP_SQUADS_MAX, chapter->squad_count);
    chapter->gold = json_int_or(json_key(node, "gold"), 0, GOLD_MAX, 0);
    chapter->recruits = read_recruits(reader, json_key(node, "recruits"));
    chapter->shop = read_ids(reader, json_key(node, "shop"), SECTION_ITEMS);
    chapter->before = read_story(reader, json_key(node, "before"));
    chapter->after = read_story(reader, json_key(node, "after"));
    if (reader->recruited_count < chapter->squad_count) {
        json_fail(
            node, "it fields {squads} squads, but only {fighters} fighters have joined by then",
            INT_ARG("squads", chapter->squad_count), INT_ARG("fighters", reader->recruited_count));
    }
}

static void read_chapters(CampaignReader *reader, JsonNode node, Campaign *campaign) {
    int count = json_count(node, 1, CHAPTERS_MAX);
    Chapter *chapters = arena_alloc(reader->arena, count, sizeof *chapters);
    campaign->chapters = chapters;
    for (int i = 0; i < count && json_ok(node); i++) {
        chapters[i] = (Chapter){.place_x = PLACE_MAX * (i + 1) / (count + 1),
                                .place_y = PLACE_MAX / 2,
                                .level = i > 0 ? chapters[i - 1].level : FIRST_LEVEL,
                                .squad_count = i > 0 ? chapters[i - 1].squad_count : 1};
        read_chapter(reader, json_item(node, i), &chapters[i]);
        if (campaign_find_chapter(campaign, chapters[i].map) != NONE) {
            json_fail(json_key(json_item(node, i), "map"), "an earlier chapter has this map");
        }
        campaign->chapter_count++;
    }
}

/* Frees `json`, which is null if it could not be read. */
static bool read_campaign(Campaign *out, json_t *json, const char *path, const Rules *rules,
                          Error *error) {
    *out = (Campaign){0};
    if (!json) {
        return false;
    }
    CampaignReader reader = {.rules = rules, .arena = &out->arena};
    JsonNode root = json_root(json, error);
    json_only_keys(root, JSON_KEYS("name", "description", "journey", "gold", "chapters", "ending"));
    out->id = keep(&reader, path_stem(path).text);
    out->folder = keep(&reader, path_folder(path_folder(path).text).text);
    out->name = keep(&reader, json_text(json_key(root, "name")));
    out->description = keep(&reader, json_text_or(json_key(root, "description"), ""));
    out->journey = read_file_name(&reader, json_key(root, "journey"), "journey");
    out->gold = json_int_or(json_key(root, "gold"), 0, GOLD_MAX, 0);
    read_chapters(&reader, json_key(root, "chapters"), out);
    out->ending = read_story(&reader, json_key(root, "ending"));
    json_decref(json);
    if (!json_ok(root)) {
        campaign_free(out);
        return error_prefix_text(error, path);
    }
    return true;
}

bool campaign_read(Campaign *out, const char *path, const Rules *rules, Error *error) {
    return read_campaign(out, json_read_file(path, FILE_MIB_MAX, error), path, rules, error);
}

bool campaign_parse(Campaign *out, const char *text, size_t size, const char *path,
                    const Rules *rules, Error *error) {
    return read_campaign(out, json_read_text(text, size, path, error), path, rules, error);
}
