/* Reading JSON with errors that name the place.
 *
 * A JsonNode is a value together with the way to it. The getters do nothing once an error is
 * recorded, and return a harmless default, so a reader states its fields in a row and asks
 * json_ok at the end. An absent key is an absent node: the getters with a fallback return that, and
 * the others report it. The first error wins, and reads: moves.ember.power: <cause>. */
#pragma once

#include <jansson.h>

#include "base/file.h"
#include "combat/rules.h"

/* Both return null, with an error that names the file, line and column. */
json_t *json_read_file(const char *path, int mib_max, Error *error);
json_t *json_read_text(const char *text, size_t size, const char *name, Error *error);
/* Appends it and a newline. `flags` are jansson's. */
bool json_print(const json_t *value, size_t flags, Buffer *out);
/* The same, through file_write. */
bool json_write_file(const char *path, const json_t *value, size_t flags,
                     const WriteOptions *options, Error *error);

typedef struct JsonNode {
    const json_t *value; /* null where absent */
    Error *error;        /* its text is empty until something fails */
    char place[120];
} JsonNode;

/* Clears `error`. */
JsonNode json_root(const json_t *value, Error *error);
bool json_ok(JsonNode node);
/* Records an error at the node, unless there is one already. Returns false. */
#define json_fail(node, ...) json_fail_saying((node), MESSAGE(__VA_ARGS__))
bool json_fail_saying(JsonNode node, const char *pattern, const Arg *args);
bool json_fail_with(JsonNode node, const Error *cause);

bool json_has(JsonNode node);
JsonNode json_key(JsonNode object, const char *key);
JsonNode json_item(JsonNode array, int index);
/* Of an array, which may be absent if `least` is 0. */
int json_count(JsonNode array, int least, int most);
bool json_expect_object(JsonNode node);

typedef struct JsonEntry {
    const char *key;
    JsonNode node;
    void *at;
} JsonEntry;

/* Goes through an object, which may be absent, until an error:
 *     for (JsonEntry entry = {0}; json_next_entry(object, &entry);) */
bool json_next_entry(JsonNode object, JsonEntry *entry);
/* Requires an object with no key but these, which end with null; suggests the nearest. */
bool json_only_keys(JsonNode object, const char *const *keys);
#define JSON_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

int json_int(JsonNode node, int least, int most);
int json_int_or(JsonNode node, int least, int most, int fallback);
bool json_bool_or(JsonNode node, bool fallback);
/* Never null; it lives as long as the JSON. */
const char *json_text(JsonNode node);
const char *json_text_or(JsonNode node, const char *fallback);
/* The index of the string among `names`. `kind` says what they are, for the error. */
int json_choice(JsonNode node, const char *const *names, int count, const char *kind);
int json_choice_or(JsonNode node, const char *const *names, int count, const char *kind,
                   int fallback);
/* An id in a section of the rules; NONE on failure. */
Id json_id(JsonNode node, const Rules *rules, Section section);
/* Also NONE where it is absent or "". */
Id json_id_or_none(JsonNode node, const Rules *rules, Section section);
/* As json_choice and json_id, for a name that is a key; errors are reported at `node`. */
int json_name_among(JsonNode node, const char *name, const char *const *names, int count,
                    const char *kind);
Id json_id_named(JsonNode node, const char *name, const Rules *rules, Section section);
