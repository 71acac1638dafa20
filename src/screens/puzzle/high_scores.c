#include "screens/puzzle/high_scores.h"

#include <limits.h>

#include "content/json.h"

static const char *const DRILL_KEYS[DRILL_COUNT] = {
    [DRILL_LOCKS] = "locks", [DRILL_BALLISTA] = "ballista"};

static Path scores_path(const char *user_folder) {
    return path_join(user_folder, "high_scores.json");
}

static void read_scores(JsonNode root, HighScores *out) {
    JsonNode format = json_key(root, "format");
    if (json_int(format, 1, INT_MAX) > HIGH_SCORES_FORMAT) {
        json_fail(format, "written by a newer version of Tercet");
    }
    for (int drill = 0; drill < DRILL_COUNT; drill++) {
        JsonNode runs = json_key(root, DRILL_KEYS[drill]);
        int count = json_count(runs, 0, INT_MAX);
        for (int i = 0; i < count; i++) {
            JsonNode item = json_item(runs, i);
            Run run = {.round = json_int(json_key(item, "round"), 1, INT_MAX)};
            run.score = json_int(json_key(item, "score"), 0, INT_MAX);
            score_table_add(&out->tables[drill], run);
        }
    }
}

bool high_scores_load(const char *user_folder, HighScores *out, Error *error) {
    *out = (HighScores){0};
    Path path = scores_path(user_folder);
    if (!file_exists(path.text)) {
        return true;
    }
    json_t *json = json_read_file(path.text, FILE_MIB_MAX, error);
    if (!json) {
        return false;
    }
    JsonNode root = json_root(json, error);
    read_scores(root, out);
    json_decref(json);
    if (!json_ok(root)) {
        *out = (HighScores){0};
    }
    return json_ok(root) || error_prefix_text(error, path.text);
}

static bool save_scores(const char *user_folder, const HighScores *scores, Error *error) {
    json_t *json = json_pack("{si}", "format", HIGH_SCORES_FORMAT);
    for (int drill = 0; drill < DRILL_COUNT; drill++) {
        const ScoreTable *table = &scores->tables[drill];
        json_t *runs = json_array();
        for (int i = 0; i < table->count; i++) {
            json_array_append_new(runs, json_pack("{sisi}", "score", table->runs[i].score, "round",
                                                  table->runs[i].round));
        }
        json_object_set_new(json, DRILL_KEYS[drill], runs);
    }
    Path path = scores_path(user_folder);
    bool saved = folder_make(user_folder, error) &&
                 json_write_file(path.text, json, JSON_INDENT(2),
                                 &(WriteOptions){.keep_previous = true}, error);
    json_decref(json);
    return saved;
}

bool high_scores_record(const char *user_folder, HighScores *scores, Drill drill, Run run,
                        int *place, Error *error) {
    HighScores on_disk;
    bool readable = high_scores_load(user_folder, &on_disk, error);
    if (readable) {
        *scores = on_disk;
    }
    *place = score_table_add(&scores->tables[drill], run);
    return *place == NONE || (readable && save_scores(user_folder, scores, error));
}
