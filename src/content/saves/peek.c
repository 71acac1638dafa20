#include "content/saves/peek.h"

#include <string.h>

enum { LABEL_BYTES_MAX = 4096, CHUNK_BYTES = 64 * 1024 };

/* None of these can occur inside a JSON string, where every quote is escaped. */
static const char KIND_KEY[] = "{\"kind\":";
static const char FORMAT_KEY[] = ",\"format\":";
static const char MODS_KEY[] = ",\"mods\":";
static const char LABEL_KEY[] = ",\"label\":";
static const char HISTORY_KEY[] = ",\"history\":";

static bool part_equals(const char *path, long offset, const char *text) {
    Buffer part = file_read_part(path, offset, strlen(text));
    bool equal = text_equal(part.data, text);
    buffer_free(&part);
    return equal;
}

static bool is_as_written(const char *path) {
    return part_equals(path, 0, KIND_KEY) && part_equals(path, -2, "}\n");
}

/* Where `key` first occurs in the file, or NONE. The chunks overlap, so none can split the key. */
static long find_key(const char *path, const char *key) {
    long found = NONE;
    bool has_more = true;
    for (long at = 0; found == NONE && has_more && at >> 20 < SAVE_MIB_MAX; at += CHUNK_BYTES) {
        Buffer chunk = file_read_part(path, at, CHUNK_BYTES + strlen(key));
        const char *place = strstr(chunk.data, key);
        found = place ? at + (long)(place - chunk.data) : NONE;
        has_more = chunk.size > CHUNK_BYTES;
        buffer_free(&chunk);
    }
    return found;
}

/* The value of `key`, if all of it lies within LABEL_BYTES_MAX of `offset`; otherwise null. */
static json_t *value_near(const char *path, long offset, const char *key) {
    Buffer part = file_read_part(path, offset, LABEL_BYTES_MAX);
    const char *place = strstr(part.data, key);
    json_t *value =
        place ? json_loads(place + strlen(key), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL)
              : NULL;
    buffer_free(&part);
    return value;
}

/* The label is last in a duel's replay, follows the rules in a battle's, and leads a save. */
static json_t *find_label(const char *path) {
    json_t *label = value_near(path, -LABEL_BYTES_MAX, LABEL_KEY);
    return label ? label : value_near(path, find_key(path, LABEL_KEY), LABEL_KEY);
}

json_t *peek_label(const char *path, Error *error) {
    json_t *json = json_object();
    if (is_as_written(path) &&
        json_object_set_new(json, "kind", value_near(path, 0, KIND_KEY)) == 0 &&
        json_object_set_new(json, "format", value_near(path, 0, FORMAT_KEY)) == 0 &&
        json_object_set_new(json, "label", find_label(path)) == 0) {
        return json;
    }
    json_decref(json);
    return json_read_file(path, SAVE_MIB_MAX, error);
}

/* The history is the last key of the battle, which is the last key of the save. */
json_t *peek_without_history(const char *path, Error *error) {
    long end = is_as_written(path) ? find_key(path, HISTORY_KEY) : NONE;
    json_t *json = NULL;
    if (end != NONE) {
        Buffer text = file_read_part(path, 0, (size_t)end);
        buffer_add_text(&text, "}}");
        json = json_read_text(text.data, text.size, path, error);
        buffer_free(&text);
    }
    return json ? json : json_read_file(path, SAVE_MIB_MAX, error);
}

/* The mods come right after the format, if there are any. */
Needs peek_needs(const char *path) {
    Buffer head = file_read_part(path, 0, LABEL_BYTES_MAX);
    bool may_have_some = !is_as_written(path) || strstr(head.data, MODS_KEY);
    buffer_free(&head);
    Error ignored;
    json_t *json = may_have_some ? json_read_file(path, SAVE_MIB_MAX, &ignored) : NULL;
    Needs needs = needs_read(json);
    json_decref(json);
    return needs;
}
