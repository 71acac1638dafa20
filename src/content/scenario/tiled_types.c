#include "content/scenario/tiled_types.h"

#include "content/json.h"
#include "content/scenario/field.h"
#include "content/tiled/formats.h"

enum { OFFERED_CONDITIONS = 1, OFFERED_ACTIONS = 3 };

static const char *class_name(ObjectClass class) {
    return class == CLASS_MAP ? "map" : object_class_ids[class];
}

static const char *class_colour(ObjectClass class) {
    static const char *const colours[] = {"#3b82f0", "#e23a3e", "#ffd05a", "#c99a4a", "#6cd45c",
                                          "#b070f0", "#ffa23a", "#40d0d0", "#f080b0", "#a0a0a4"};
    return colours[class % COUNT_OF(colours)];
}

/* Tiled lists every property of a class at once, and all the clauses would be some hundreds. */
bool tiled_types_offer(FieldId field, ObjectClass class) {
    bool is_late_condition =
        in_range(field, FIELD_IF + OFFERED_CONDITIONS * IF_PARTS, FIELD_DO - 1);
    bool is_late_action = in_range(field, FIELD_DO + OFFERED_ACTIONS * DO_PARTS, FIELD_STAR - 1);
    return field_belongs_to(field, class) && !is_late_condition && !is_late_action;
}

static const char *property_type(FieldId field) {
    return field_tiled_type(field) ? field_tiled_type(field) : "string";
}

/* Tiled leaves a property out of the map until it is changed, so this is what its absence means. */
static json_t *default_value(FieldId id) {
    const Field *field = &schema_fields[id];
    if (text_equal(property_type(id), "bool")) {
        return json_boolean(field->fallback);
    }
    if (field_tiled_type(id)) {
        return json_integer(field->fallback);
    }
    return json_string(field->kind == KIND_CHOICE ? field->choices.ids[field->fallback] : "");
}

static json_t *choices_of(const Field *field, const Rules *rules) {
    json_t *values = json_array();
    if (field->kind == KIND_CHOICE) {
        for (int i = 0; i < field->choices.count; i++) {
            json_array_append_new(values, json_string(field->choices.ids[i]));
        }
        return values;
    }
    json_array_append_new(values, json_string(""));
    if (field->section == SECTION_ITEMS || field->section == SECTION_ABILITIES) {
        json_array_append_new(values, json_string(VALUE_NONE));
    }
    for (int i = 0; i < rules->counts[field->section]; i++) {
        json_array_append_new(values, json_string(rules->ids[field->section][i]));
    }
    return values;
}

/* Takes `type` over, and numbers it. `types` holds them by name. */
static void add_type(json_t *types, const char *name, json_t *type) {
    if (json_object_get(types, name)) {
        json_decref(type);
        return;
    }
    json_object_set_new(type, "id", json_integer((json_int_t)json_object_size(types) + 1));
    json_object_set_new(type, "name", json_string(name));
    json_object_set_new(types, name, type);
}

static json_t *make_member(json_t *types, ObjectClass class, FieldId id, const Rules *rules) {
    const Field *field = &schema_fields[id];
    json_t *member = json_pack("{ssssso}", "name", field->name, "type", property_type(id), "value",
                               default_value(id));
    if (field_tiled_type(id) || (field->kind != KIND_CHOICE && field->kind != KIND_RULE)) {
        return member;
    }
    char name[96];
    text_format(name, sizeof name, "%s.%s", field->kind == KIND_RULE ? "rules" : class_name(class),
                field->kind == KIND_RULE ? section_ids[field->section] : field->name);
    add_type(types, name,
             json_pack("{sssssosb}", "type", "enum", "storageType", "string", "values",
                       choices_of(field, rules), "valuesAsFlags", false));
    json_object_set_new(member, "propertyType", json_string(name));
    return member;
}

void tiled_types_print_json(const Rules *rules, Buffer *out) {
    json_t *types = json_object();
    for (ObjectClass class = 0; class <= CLASS_MAP; class ++) {
        json_t *members = json_array();
        for (FieldId field = 0; field < FIELD_COUNT; field++) {
            if (tiled_types_offer(field, class)) {
                json_array_append_new(members, make_member(types, class, field, rules));
            }
        }
        add_type(types, class_name(class),
                 json_pack("{sssss[s]so}", "type", "class", "color", class_colour(class), "useAs",
                           class == CLASS_MAP ? "map" : "object", "members", members));
    }
    json_t *list = json_array();
    const char *name;
    json_t *type;
    json_object_foreach(types, name, type) {
        json_array_append(list, type);
    }
    json_print(list, JSON_INDENT(1) | JSON_SORT_KEYS, out);
    json_decref(list);
    json_decref(types);
}

static void add_xml_property(Node *type, FieldId field) {
    Node *property = node_append(type, node_new("property"));
    node_set(property, "name", schema_fields[field].name);
    node_set(property, "type", property_type(field));
    json_t *value = default_value(field);
    if (json_is_string(value)) {
        node_set(property, "default", json_string_value(value));
    } else if (json_is_boolean(value)) {
        node_set(property, "default", json_is_true(value) ? "true" : "false");
    } else {
        node_set_number(property, "default", json_number_value(value));
    }
    json_decref(value);
}

void tiled_types_print_xml(Buffer *out) {
    Node *root = node_new("objecttypes");
    for (ObjectClass class = 0; class < OBJECT_CLASS_COUNT; class ++) {
        Node *type = node_append(root, node_new("objecttype"));
        node_set(type, "name", class_name(class));
        node_set(type, "color", class_colour(class));
        for (FieldId field = 0; field < FIELD_COUNT; field++) {
            if (tiled_types_offer(field, class)) {
                add_xml_property(type, field);
            }
        }
    }
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    tree_write_xml(root, out);
    node_free(root);
}
