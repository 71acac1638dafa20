/* Reading JSON with errors that name the place.
 *
 * A JsonNode is a value together with its path in the document. After the first error the getters
 * only return harmless defaults, so a reader can get all its fields and check json_ok once at the
 * end. For an absent key, the getters named "_or" return their fallback and the others report an
 * error. An error reads: moves.ember.power: <cause>. */
#pragma once

#include <jansson.h>

#include "base/file.h"
#include "combat/rules.h"

/* On failure both return null, with an error that names the file, line and column. */
json_t *json_read_file(const char *path, int mib_max, Error *error);
json_t *json_read_text(const char *text, size_t size, const char *name, Error *error);
/* Why jansson refused `text`, as a term. It names a comment or a trailing comma, which jansson's
 * own message does not, and then moves the fault's line and column there. */
const char *json_explain(const char *text, size_t size, json_error_t *fault);
/* Appends the JSON text and a newline. `flags` are jansson's. */
bool json_print(const json_t *value, size_t flags, Buffer *out);
/* Writes the same text with file_write. */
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
#define json_fail(node, ...) json_fail_args((node), MESSAGE(__VA_ARGS__))
bool json_fail_args(JsonNode node, const char *pattern, const Arg *args);
bool json_fail_with(JsonNode node, const Error *cause);

bool json_has(JsonNode node);
JsonNode json_key(JsonNode object, const char *key);
JsonNode json_item(JsonNode array, int index);
/* The length of an array. The array may be absent if `least` is 0. */
int json_count(JsonNode array, int least, int most);
bool json_expect_object(JsonNode node);

typedef struct JsonEntry {
    const char *key;
    JsonNode node;
    void *at;
} JsonEntry;

/* Iterates over an object, which may be absent, and stops at an error:
 *     for (JsonEntry entry = {0}; json_next_entry(object, &entry);) */
bool json_next_entry(JsonNode object, JsonEntry *entry);
/* Requires an object whose keys are all among `keys`, a null-terminated list. */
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
/* As json_id, but an absent value or "" gives NONE with no error. */
Id json_id_or_none(JsonNode node, const Rules *rules, Section section);
/* As json_choice and json_id, for a name that is an object's key; errors are reported at `node`. */
int json_name_among(JsonNode node, const char *name, const char *const *names, int count,
                    const char *kind);
Id json_id_named(JsonNode node, const char *name, const Rules *rules, Section section);
