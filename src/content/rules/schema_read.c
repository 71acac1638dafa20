/* Reads JSON into the structs of the rules, as the schema says. */
#include <string.h>

#include "content/rules/entries.h"

enum { RECORD_KEYS_MAX = 32 };

static char *place_in(const RuleScope *scope, RulePlace place) {
    return (char *)scope->record + place.offset;
}

/* Into a bool, an enum or an integer of any width. */
static void store(void *place, size_t size, int64_t value) {
    union {
        uint8_t byte;
        int16_t half;
        int32_t word;
        int64_t whole;
    } sized = {.whole = value};
    if (size == sizeof sized.byte) {
        sized.byte = (uint8_t)value;
    } else if (size == sizeof sized.half) {
        sized.half = (int16_t)value;
    } else if (size == sizeof sized.word) {
        sized.word = (int32_t)value;
    }
    memcpy(place, &sized, size);
}

static void store_pointer(const RuleScope *scope, const RuleField *field, const void *pointer) {
    memcpy(place_in(scope, field->place), (const void *)&pointer, sizeof pointer);
}

static bool is_wanted(JsonNode node, const RuleField *field) {
    return field->need == RULE_REQUIRED || json_has(node);
}

static void read_text(JsonNode node, const RuleScope *scope, const RuleField *field) {
    const char *text = json_text_or(node, field->usually_id ? scope->id : "");
    /* The name becomes part of a path, which must stay inside the art folder. */
    if (field->kind == RULE_ART && strpbrk(text, "/\\")) {
        json_fail(node, "must be a bare name, with no folder");
    }
    store_pointer(scope, field, arena_copy_text(scope->arena, text));
}

static int read_colour(JsonNode node) {
    const char *text = json_text(node);
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        json_fail(node, "must be a colour such as \"#ff8636\"");
        return 0;
    }
    return (int)strtol(text + 1, NULL, 16);
}

static int read_name(JsonNode node, const char *name, const RuleNames *names) {
    return names->first + json_name_among(node, name, names->ids + names->first,
                                          names->count - names->first, names->noun);
}

static int read_integer(JsonNode node, const RuleField *field) {
    if (!is_wanted(node, field)) {
        return field->usual;
    }
    if (field->kind != RULE_CHOICE) {
        return field->kind == RULE_FLAG     ? json_bool_or(node, false)
               : field->kind == RULE_COLOUR ? read_colour(node)
                                            : json_int(node, field->least, field->most);
    }
    const char *name = json_text(node);
    bool names_none = !name[0] && field->usual == NONE && field->need != RULE_REQUIRED;
    return names_none ? NONE : read_name(node, name, &field->names);
}

static void read_share(JsonNode node, const RuleScope *scope, const RuleField *field) {
    Share share = {0, 1};
    if (is_wanted(node, field)) {
        json_count(node, 2, 2);
        share.numerator = (int16_t)json_int(json_item(node, 0), 0, SHARE_MAX);
        share.denominator = (int16_t)json_int(json_item(node, 1), 1, SHARE_MAX);
    }
    memcpy(place_in(scope, field->place), &share, sizeof share);
}

static int read_length(JsonNode node, const RuleField *field) {
    return is_wanted(node, field) ? json_count(node, field->least, field->most) : 0;
}

static int read_item_name(JsonNode list, int index, const RuleField *field) {
    JsonNode item = json_item(list, index);
    return read_name(item, json_text(item), &field->names);
}

static int read_choices(JsonNode node, const RuleScope *scope, const RuleField *field) {
    int count = read_length(node, field);
    for (int i = 0; i < field->most; i++) {
        store(place_in(scope, field->place) + (size_t)i * sizeof(Id), sizeof(Id),
              i < count ? read_item_name(node, i, field) : NONE);
    }
    return count;
}

static int read_set(JsonNode node, const RuleScope *scope, const RuleField *field) {
    int count = json_count(node, 0, ELEMENTS_MAX);
    uint64_t set = 0;
    for (int i = 0; i < count; i++) {
        set |= UINT64_C(1) << read_item_name(node, i, field);
    }
    store(place_in(scope, field->place), field->place.size, (int64_t)set);
    return count;
}

static int read_table(JsonNode node, const RuleScope *scope, const RuleField *field) {
    RuleField value = rule_field_in(scope, field->value);
    char *cells = place_in(scope, field->place);
    size_t size = value.place.size;
    for (size_t at = 0; at < field->place.size; at += size) {
        store(cells + at, size, value.usual);
    }
    if (is_wanted(node, field)) {
        json_expect_object(node);
    }
    for (JsonEntry entry = {0}; json_next_entry(node, &entry);) {
        int name = read_name(node, entry.key, &field->names);
        int number = read_integer(entry.node, &value);
        if (json_ok(node) && field->keep) {
            field->keep(scope, name, number);
        } else if (json_ok(node)) {
            store(cells + (size_t)name * size, size, number);
        }
    }
    return (int)json_object_size(node.value);
}

static void read_fields(JsonNode node, const RuleScope *scope) {
    const RuleRecord *schema = scope->schema;
    if (schema->begin) {
        schema->begin(node, scope);
    }
    for (int i = 0; i < schema->field_count && json_ok(node); i++) {
        RuleField field = rule_field_in(scope, &schema->fields[i]);
        rule_read_field(node, scope, &field);
    }
    if (schema->finish && json_ok(node)) {
        schema->finish(node, scope);
    }
}

static void read_inside(JsonNode node, const RuleScope *scope, const RuleField *field, int index,
                        const char *id) {
    RuleScope inside = rule_scope_inside(scope, field, index, id);
    (field->kind == RULE_PART ? read_fields : rule_read_record)(node, &inside);
}

static int read_list(JsonNode node, const RuleScope *scope, const RuleField *field) {
    int count = read_length(node, field);
    if (!field->is_inline) {
        store_pointer(scope, field, arena_alloc(scope->arena, count, field->record->size));
    }
    for (int i = 0; i < count; i++) {
        read_inside(json_item(node, i), scope, field, i, "");
    }
    store(place_in(scope, field->count), field->count.size, count);
    return count;
}

static int read_states(JsonNode node, const RuleScope *scope, const RuleField *field) {
    int count = 0;
    for (JsonEntry entry = {0}; count < field->most && json_next_entry(node, &entry); count++) {
        read_inside(entry.node, scope, field, count, entry.key);
    }
    store(place_in(scope, field->count), field->count.size, count);
    return count;
}

/* Returns what the field's hooks take as its value. */
static int read_value(JsonNode node, const RuleScope *scope, const RuleField *field) {
    switch (field->kind) {
    case RULE_TEXT:
    case RULE_PARAGRAPH:
    case RULE_ART:
        read_text(node, scope, field);
        break;
    case RULE_COLOUR:
    case RULE_FLAG:
    case RULE_NUMBER:
    case RULE_CHOICE: {
        int value = read_integer(node, field);
        store(place_in(scope, field->place), field->place.size, value);
        return value;
    }
    case RULE_SHARE:
        read_share(node, scope, field);
        break;
    case RULE_CHOICES:
        return read_choices(node, scope, field);
    case RULE_SET:
        return read_set(node, scope, field);
    case RULE_TABLE:
        return read_table(node, scope, field);
    case RULE_PART:
    case RULE_GROUP:
        if (is_wanted(node, field)) {
            read_inside(node, scope, field, 0, "");
        }
        break;
    case RULE_LIST:
        return read_list(node, scope, field);
    case RULE_STATES:
        return read_states(node, scope, field);
    }
    return 0;
}

void rule_read_field(JsonNode record, const RuleScope *scope, const RuleField *field) {
    JsonNode node = field->kind == RULE_PART ? record : json_key(record, field->key);
    if (field->need == RULE_REFUSED && json_has(node)) {
        json_fail(node, "means nothing to this effect");
        return;
    }
    int value = read_value(node, scope, field);
    if (field->check && json_ok(record)) {
        field->check(record, scope, value);
    }
    if (field->keep && field->kind != RULE_TABLE && json_ok(record)) {
        field->keep(scope, NONE, value);
    }
}

/* Appends them to the `count` that `keys` has, and returns the new count. */
static int list_keys(const RuleRecord *schema, const char **keys, int count) {
    for (int i = 0; i < schema->field_count && count < RECORD_KEYS_MAX; i++) {
        const RuleField *field = &schema->fields[i];
        if (field->kind == RULE_PART) {
            count = list_keys(field->record, keys, count);
        } else {
            keys[count++] = field->key;
        }
    }
    return count;
}

void rule_read_record(JsonNode node, const RuleScope *scope) {
    const char *keys[RECORD_KEYS_MAX + 1] = {0};
    list_keys(scope->schema, keys, 0);
    if (json_only_keys(node, keys)) {
        read_fields(node, scope);
    }
}
