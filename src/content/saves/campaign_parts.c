#include "content/saves/campaign_parts.h"

#include <string.h>

enum { FILE_NAME_MAX = 200 };

void reader_settle(CampaignReader *reader, JsonNode node) {
    if (!json_ok(node)) {
        campaign_faults_add(reader->faults, FAULT_UNREADABLE, reader->place, node.error);
        *node.error = (Error){0};
    }
}

const char *reader_keep(CampaignReader *reader, const char *text) {
    return arena_copy_text(reader->arena, text);
}

/* Allows only a bare name, so that a downloaded campaign cannot reach files outside its folders. */
const char *read_file_name(CampaignReader *reader, JsonNode node, const char *fallback) {
    if (fallback && !json_has(node)) {
        return fallback;
    }
    const char *name = json_text(node);
    if (!*name || strpbrk(name, "/\\") || strlen(name) > FILE_NAME_MAX) {
        json_fail(node, "expected the name of a file, with no folder");
        return fallback ? fallback : "";
    }
    return reader_keep(reader, name);
}

const char *read_flag_name(CampaignReader *reader, JsonNode node) {
    const char *name = json_text(node);
    if (!*name || strlen(name) >= FLAG_NAME_SIZE) {
        json_fail(node, "expected the name of a flag, of at most {most} bytes",
                  INT_ARG("most", FLAG_NAME_SIZE - 1));
    }
    return reader_keep(reader, name);
}

int read_chapter_id(CampaignReader *reader, JsonNode node) {
    const char *id = json_text(node);
    for (int i = 0; i < reader->chapter_count; i++) {
        if (text_equal(reader->chapter_ids[i], id)) {
            return i;
        }
    }
    int found =
        json_name_among(node, id, reader->chapter_ids, reader->chapter_count, N_("chapter"));
    return json_ok(node) ? found : NONE;
}

/* A test has one key that names its kind. */
static CampaignTestKind read_test_kind(JsonNode node) {
    CampaignTestKind kind = TEST_FLAG;
    int found = 0;
    for (int i = 0; i < CAMPAIGN_TEST_COUNT; i++) {
        if (json_has(json_key(node, campaign_test_ids[i]))) {
            kind = i;
            found++;
        }
    }
    if (found != 1) {
        json_fail(node, "expected exactly one of the keys {keys}",
                  TEXT_ARG("keys", text_of_names(campaign_test_ids, CAMPAIGN_TEST_COUNT).text));
    }
    json_only_keys(node, kind == TEST_FLAG ? JSON_KEYS("flag", "at_least", "not")
                                           : JSON_KEYS(campaign_test_ids[kind], "not"));
    return kind;
}

static CampaignTest read_test(CampaignReader *reader, JsonNode node) {
    CampaignTest test = {read_test_kind(node), "", .subject = NONE};
    JsonNode subject = json_key(node, campaign_test_ids[test.kind]);
    test.negated = json_bool_or(json_key(node, "not"), false);
    switch (test.kind) {
    case TEST_FLAG:
        test.least = json_int_or(json_key(node, "at_least"), 1, FLAG_VALUE_MAX, 0);
        test.flag = read_flag_name(reader, subject);
        break;
    case TEST_PLAYED:
        test.subject = read_chapter_id(reader, subject);
        break;
    case TEST_STARS:
        test.least = json_int(subject, 1, CHAPTERS_MAX * STARS_MAX);
        break;
    case TEST_JOINED:
        test.subject = json_id(subject, reader->rules, SECTION_FIGHTERS);
        break;
    }
    reader_settle(reader, node);
    return test;
}

Proviso read_proviso(CampaignReader *reader, JsonNode node) {
    reader_settle(reader, node);
    int count = json_count(node, 0, CAMPAIGN_TESTS_MAX);
    reader_settle(reader, node);
    CampaignTest *tests = arena_alloc(reader->arena, count, sizeof *tests);
    for (int i = 0; i < count; i++) {
        tests[i] = read_test(reader, json_item(node, i));
    }
    return (Proviso){tests, count};
}

static StoryLine read_line(CampaignReader *reader, JsonNode node, const char *last_backdrop) {
    json_only_keys(node,
                   JSON_KEYS("speaker", "portrait", "text", "backdrop", "side", "pose", "if"));
    reader_settle(reader, node);
    StoryLine line;
    line.speaker = reader_keep(reader, json_text_or(json_key(node, "speaker"), ""));
    line.text = reader_keep(reader, json_text(json_key(node, "text")));
    line.portrait = read_file_name(reader, json_key(node, "portrait"), "");
    line.backdrop = read_file_name(reader, json_key(node, "backdrop"), last_backdrop);
    line.side =
        json_choice_or(json_key(node, "side"), stage_side_ids, SIDE_COUNT, "side", SIDE_EITHER);
    line.pose =
        json_choice_or(json_key(node, "pose"), story_pose_ids, POSE_COUNT, "pose", POSE_STANDING);
    line.proviso = read_proviso(reader, json_key(node, "if"));
    return line;
}

Story read_lines(CampaignReader *reader, JsonNode node, int least) {
    int count = json_count(node, least, STORY_LINES_MAX);
    reader_settle(reader, node);
    StoryLine *lines = arena_alloc(reader->arena, count, sizeof *lines);
    for (int i = 0; i < count; i++) {
        reader->place.line = i;
        lines[i] = read_line(reader, json_item(node, i), i > 0 ? lines[i - 1].backdrop : "camp");
    }
    return (Story){lines, count};
}

Story read_story(CampaignReader *reader, JsonNode owner, StoryPart part) {
    reader->place = (CampaignPlace){reader->place.chapter, IN_STORY, part, 0};
    return read_lines(reader, json_key(owner, story_part_ids[part]), 0);
}
