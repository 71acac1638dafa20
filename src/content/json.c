#include "content/json.h"

#include <string.h>

enum { NESTING_MAX = 64 };

/* jansson's own limit is far deeper than the one that Tercet promises. */
static bool check_nesting(const char *text, size_t size, const char *name, Error *error) {
    int depth = 0;
    int line = 1;
    bool in_string = false;
    for (size_t i = 0; i < size; i++) {
        line += text[i] == '\n';
        if (in_string) {
            in_string = text[i] != '"';
            i += text[i] == '\\';
        } else if (text[i] == '"') {
            in_string = true;
        } else if ((text[i] == '[' || text[i] == '{') && ++depth > NESTING_MAX) {
            return error_set(error, "{path}: line {line}: nested deeper than the limit of {most}",
                             TEXT_ARG("path", name), INT_ARG("line", line),
                             INT_ARG("most", NESTING_MAX));
        } else {
            depth -= text[i] == ']' || text[i] == '}';
        }
    }
    return true;
}

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* The offset of the comma before a closing bracket or the end of the text, or else `size`. */
static size_t find_trailing_comma(const char *text, size_t size, size_t token) {
    size_t after = token + 1;
    if (text[token] == ',') {
        while (after < size && is_space(text[after])) {
            after++;
        }
        return after == size ? token : size;
    }
    size_t before = token;
    while (before > 0 && is_space(text[before - 1])) {
        before--;
    }
    bool closes = text[token] == ']' || text[token] == '}';
    return closes && before > 0 && text[before - 1] == ',' ? before - 1 : size;
}

const char *json_explain(const char *text, size_t size, json_error_t *fault) {
    if (json_error_code(fault) == json_error_premature_end_of_input || fault->position < 1) {
        return fault->text;
    }
    /* jansson stops just after the token that it cannot use, or after a string's bad escape. */
    size_t last = (size_t)fault->position - 1;
    bool is_escaped = last > 0 && text[last - 1] == '\\';
    bool opens_comment = text[last] == '/' && last + 1 < size && strchr("/*", text[last + 1]);
    if (!is_escaped && (opens_comment || text[last] == '#')) {
        return N_("comments are not allowed");
    }
    size_t comma = find_trailing_comma(text, size, last);
    if (is_escaped || comma == size) {
        return fault->text;
    }
    TextPlace place = text_place(text, comma);
    fault->line = place.line;
    fault->column = place.column;
    return N_("a trailing comma is not allowed");
}

json_t *json_read_text(const char *text, size_t size, const char *name, Error *error) {
    if (!check_nesting(text, size, name, error)) {
        return NULL;
    }
    json_error_t fault;
    json_t *value = json_loadb(text, size, JSON_REJECT_DUPLICATES, &fault);
    if (!value) {
        const char *cause = json_explain(text, size, &fault);
        error_set(error, "{path}: line {line}, column {column}: not valid JSON: {cause}",
                  TEXT_ARG("path", name), INT_ARG("line", fault.line),
                  INT_ARG("column", fault.column), TERM_ARG("cause", cause));
    }
    return value;
}

json_t *json_read_file(const char *path, int mib_max, Error *error) {
    Buffer text;
    if (!file_read_text(path, mib_max, &text, error)) {
        return NULL;
    }
    json_t *value = json_read_text(text.data, text.size, path, error);
    buffer_free(&text);
    return value;
}

static int add_to_buffer(const char *bytes, size_t size, void *buffer) {
    buffer_add(buffer, bytes, size);
    return 0;
}

bool json_print(const json_t *value, size_t flags, Buffer *out) {
    bool done = json_dump_callback(value, add_to_buffer, out, flags) == 0;
    buffer_add_text(out, "\n");
    return done;
}

bool json_write_file(const char *path, const json_t *value, size_t flags,
                     const WriteOptions *options, Error *error) {
    Buffer text = {0};
    bool done = json_print(value, flags, &text) ||
                error_set(error, "{path}: cannot be written as JSON", TEXT_ARG("path", path));

    done = done && file_write(path, text.data, text.size, options, error);
    buffer_free(&text);
    return done;
}

JsonNode json_root(const json_t *value, Error *error) {
    *error = (Error){0};
    return (JsonNode){.value = value, .error = error};
}

bool json_ok(JsonNode node) {
    return node.error->text[0] == '\0';
}

static bool add_place(JsonNode node) {
    return node.place[0] && error_prefix_text(node.error, node.place);
}

bool json_fail_args(JsonNode node, const char *pattern, const Arg *args) {
    if (json_ok(node)) {
        error_fill(node.error, pattern, args);
        add_place(node);
    }
    return false;
}

bool json_fail_with(JsonNode node, const Error *cause) {
    if (!json_ok(node)) {
        return false;
    }
    *node.error = *cause;
    return add_place(node);
}

/* Reports that the node must be `wanted` unless `holds`. False after any error, old or new. */
static bool expect(JsonNode node, bool holds, const char *wanted) {
    static const char *const found[] = {
        [JSON_OBJECT] = N_("an object"), [JSON_ARRAY] = N_("a list"),    [JSON_STRING] = N_("text"),
        [JSON_INTEGER] = N_("a number"), [JSON_REAL] = N_("a fraction"), [JSON_TRUE] = N_("true"),
        [JSON_FALSE] = N_("false"),      [JSON_NULL] = N_("null")};
    if (!node.value) {
        return json_fail(node, "missing; it must be {wanted}", TERM_ARG("wanted", wanted));
    }
    return holds ? json_ok(node)
                 : json_fail(node, "must be {wanted}, not {found}", TERM_ARG("wanted", wanted),
                             TERM_ARG("found", found[json_typeof(node.value)]));
}

bool json_has(JsonNode node) {
    return node.value && !json_is_null(node.value);
}

JsonNode json_key(JsonNode object, const char *key) {
    if (json_has(object)) {
        expect(object, json_is_object(object.value), N_("an object"));
    }
    JsonNode node = {.value = json_object_get(object.value, key), .error = object.error};
    text_format(node.place, sizeof node.place, "%s%s%s", object.place, object.place[0] ? "." : "",
                key);
    return node;
}

JsonNode json_item(JsonNode array, int index) {
    JsonNode node = {.value = json_array_get(array.value, index), .error = array.error};
    text_format(node.place, sizeof node.place, "%s[%d]", array.place, index);
    return node;
}

int json_count(JsonNode array, int least, int most) {
    if ((least == 0 && !json_has(array)) ||
        !expect(array, json_is_array(array.value), N_("a list"))) {
        return 0;
    }
    size_t count = json_array_size(array.value);
    if (count < (size_t)least || count > (size_t)most) {
        json_fail(array, "must have from {least} to {most} entries, not {found}",
                  INT_ARG("least", least), INT_ARG("most", most), INT_ARG("found", (int)count));
        return 0;
    }
    return (int)count;
}

bool json_expect_object(JsonNode node) {
    return expect(node, json_is_object(node.value), N_("an object"));
}

bool json_next_entry(JsonNode object, JsonEntry *entry) {
    if (!json_has(object) || !json_expect_object(object)) {
        return false;
    }
    /* jansson's iterators only read, but are not declared const. */
    json_t *value = (json_t *)object.value;
    entry->at = entry->at ? json_object_iter_next(value, entry->at) : json_object_iter(value);
    if (!entry->at) {
        return false;
    }
    entry->key = json_object_iter_key(entry->at);
    entry->node = json_key(object, entry->key);
    return true;
}

bool json_only_keys(JsonNode object, const char *const *keys) {
    int count = 0;
    while (keys[count]) {
        count++;
    }
    if (!json_expect_object(object)) {
        return false;
    }
    json_t *value = (json_t *)object.value;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        const char *key = json_object_iter_key(at);
        Error unknown;
        int found = text_lookup(key, keys, count, "key", &unknown);
        if (found == NONE) {
            return json_fail_with(object, &unknown);
        }
        if (!text_equal(key, keys[found])) {
            return json_fail(object, "unknown key \"{key}\"; did you mean \"{nearest}\"?",
                             TEXT_ARG("key", key), TEXT_ARG("nearest", keys[found]));
        }
    }
    return true;
}

int json_int(JsonNode node, int least, int most) {
    if (!expect(node, json_is_number(node.value), N_("a whole number"))) {
        return least;
    }
    double number = json_number_value(node.value);
    if (number < least || number > most || number != (int)number) {
        json_fail(node, "must be a whole number from {least} to {most}, not {found}",
                  INT_ARG("least", least), INT_ARG("most", most),
                  TEXT_ARG("found", text_of_real(number).text));
        return least;
    }
    return (int)number;
}

int json_int_or(JsonNode node, int least, int most, int fallback) {
    return json_has(node) ? json_int(node, least, most) : fallback;
}

bool json_bool_or(JsonNode node, bool fallback) {
    bool given = json_has(node) && expect(node, json_is_boolean(node.value), N_("true or false"));
    return given ? json_is_true(node.value) : fallback;
}

const char *json_text(JsonNode node) {
    return expect(node, json_is_string(node.value), N_("text")) ? json_string_value(node.value)
                                                                : "";
}

const char *json_text_or(JsonNode node, const char *fallback) {
    return json_has(node) ? json_text(node) : fallback;
}

int json_name_among(JsonNode node, const char *name, const char *const *names, int count,
                    const char *kind) {
    Error unknown;
    int found = text_lookup(name, names, count, kind, &unknown);
    if (found == NONE) {
        json_fail_with(node, &unknown);
    }
    return max_int(0, found);
}

int json_choice(JsonNode node, const char *const *names, int count, const char *kind) {
    return json_name_among(node, json_text(node), names, count, kind);
}

int json_choice_or(JsonNode node, const char *const *names, int count, const char *kind,
                   int fallback) {
    return json_has(node) ? json_choice(node, names, count, kind) : fallback;
}

Id json_id_named(JsonNode node, const char *name, const Rules *rules, Section section) {
    Error unknown;
    Id id = rules_lookup(rules, section, name, &unknown);
    if (id == NONE) {
        json_fail_with(node, &unknown);
    }
    return id;
}

Id json_id(JsonNode node, const Rules *rules, Section section) {
    return json_id_named(node, json_text(node), rules, section);
}

Id json_id_or_none(JsonNode node, const Rules *rules, Section section) {
    if (!json_text_or(node, "")[0]) {
        return NONE;
    }
    return json_id(node, rules, section);
}
