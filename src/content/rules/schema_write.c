/* Writes JSON that the schema accepts. It finds out what is acceptable by reading as it goes, so
 * that no rule is stated twice. */
#include <string.h>

#include "content/rules/entries.h"

json_t *rule_write_value(const RuleField *field, int value) {
    if (field->kind == RULE_CHOICE) {
        return value == NONE ? NULL : json_string(field->names.ids[value]);
    }
    return field->kind == RULE_FLAG     ? json_boolean(value)
           : field->kind == RULE_COLOUR ? json_sprintf("#%06x", (unsigned)value)
                                        : json_integer(value);
}

static bool can_read(json_t *record, const RuleScope *scope, const RuleField *field) {
    Error error;
    JsonNode node = json_root(record, &error);
    rule_read_field(node, scope, field);
    return json_ok(node);
}

/* Takes `value` over. Null removes the key. */
static bool try_value(json_t *record, const RuleScope *scope, const RuleField *field,
                      json_t *value) {
    if (value) {
        json_object_set_new(record, field->key, value);
    } else {
        json_object_del(record, field->key);
    }
    return can_read(record, scope, field);
}

static bool try_number(json_t *record, const RuleScope *scope, const RuleField *field, int number) {
    return try_value(record, scope, field,
                     json_integer(clamp_int(number, field->least, field->most)));
}

/* What the field holds if it has one name and nothing else. */
static json_t *value_with_name(const RuleField *field, int name) {
    const char *id = field->names.ids[name];
    return field->kind == RULE_CHOICE    ? json_string(id)
           : field->kind == RULE_CHOICES ? json_pack("[s]", id)
                                         : json_pack("{si}", id, field->value->start);
}

static bool try_each_name(json_t *record, const RuleScope *scope, const RuleField *field) {
    int count = field->names.count;
    for (int i = 0; i < count; i++) {
        if (try_value(record, scope, field, value_with_name(field, (field->start + i) % count))) {
            return true;
        }
    }
    return false;
}

/* For a field that cannot be read as it is. */
static bool find_value(json_t *record, const RuleScope *scope, const RuleField *field) {
    const json_t *given = json_object_get(record, field->key);
    if (field->kind == RULE_NUMBER) {
        return (given && try_number(record, scope, field, (int)json_number_value(given))) ||
               try_value(record, scope, field, NULL) ||
               try_number(record, scope, field, field->start);
    }
    if (field->kind == RULE_SHARE) {
        return try_value(record, scope, field, json_pack("[ii]", field->start, START_DENOMINATOR));
    }
    bool takes_a_name = field->kind == RULE_CHOICE || (field->kind == RULE_CHOICES && !given) ||
                        (field->kind == RULE_TABLE && json_object_size(given) == 0);
    return takes_a_name &&
           (try_value(record, scope, field, NULL) || try_each_name(record, scope, field));
}

static void drop_unknown_names(json_t *table, const RuleField *field) {
    const char *name;
    json_t *value;
    void *next;
    json_object_foreach_safe(table, next, name, value) {
        if (rule_name_index(&field->names, name) == NONE) {
            json_object_del(table, name);
        }
    }
}

static void write_record(json_t *record, const RuleScope *scope);

static void write_inside(json_t *record, const RuleScope *scope, const RuleField *field, int index,
                         const char *id) {
    RuleScope inside = rule_scope_inside(scope, field, index, id);
    if (json_is_object(record)) {
        write_record(record, &inside);
    }
}

static void write_list(json_t *list, const RuleScope *scope, const RuleField *field) {
    while (json_is_array(list) && json_array_size(list) < (size_t)field->least) {
        json_array_append_new(list, json_object());
    }
    int count = min_int((int)json_array_size(list), field->most);
    if (!field->is_inline) {
        void *records = arena_alloc(scope->arena, count, field->record->size);
        memcpy((char *)scope->record + field->place.offset, (void *)&records, sizeof records);
    }
    for (int i = 0; i < count; i++) {
        write_inside(json_array_get(list, i), scope, field, i, "");
    }
}

static void write_contents(json_t *record, const RuleScope *scope, const RuleField *field) {
    bool is_object = field->kind == RULE_GROUP || field->kind == RULE_TABLE;
    json_t *value = json_object_get(record, field->key);
    if ((is_object || field->kind == RULE_LIST) && field->need == RULE_REQUIRED && !value) {
        value = is_object ? json_object() : json_array();
        json_object_set_new(record, field->key, value);
    }
    if (field->kind == RULE_TABLE) {
        drop_unknown_names(value, field);
    } else if (field->kind == RULE_GROUP) {
        write_inside(value, scope, field, 0, "");
    } else if (field->kind == RULE_LIST) {
        write_list(value, scope, field);
    }
    for (int i = 0; field->kind == RULE_STATES && i < scope->state_count; i++) {
        write_inside(json_object_get(value, scope->state_ids[i]), scope, field, i,
                     scope->state_ids[i]);
    }
}

/* A field for which nothing can be found is left as it was, for the reader to report. */
static void write_field(json_t *record, const RuleScope *scope, const RuleField *field) {
    if (field->kind == RULE_PART) {
        write_inside(record, scope, field, 0, "");
        return;
    }
    if (!rule_field_applies(field) || json_is_null(json_object_get(record, field->key))) {
        json_object_del(record, field->key);
    }
    write_contents(record, scope, field);
    json_t *given = json_incref(json_object_get(record, field->key));
    if (!can_read(record, scope, field) && !find_value(record, scope, field)) {
        try_value(record, scope, field, json_incref(given));
    }
    json_decref(given);
}

static void write_record(json_t *record, const RuleScope *scope) {
    const RuleRecord *schema = scope->schema;
    if (schema->begin) {
        Error reported_later;
        schema->begin(json_root(record, &reported_later), scope);
    }
    for (int i = 0; i < schema->field_count; i++) {
        RuleField field = rule_field_in(scope, &schema->fields[i]);
        write_field(record, scope, &field);
    }
}

bool rule_write_entry(const Rules *rules, Section section, const char *id, json_t *entry,
                      Error *error) {
    Arena arena = {0};
    size_t size = rule_schema(section)->size;
    RuleScope scope = rule_scope(rules, section, id, arena_alloc(&arena, 1, size), entry);
    scope.arena = &arena;
    write_record(entry, &scope);
    scope.record = arena_alloc(&arena, 1, size);
    JsonNode root = json_root(entry, error);
    rule_read_record(root, &scope);
    arena_free(&arena);
    return json_ok(root);
}
