#include "content/scenario/field.h"

#include <string.h>

#include "board/scenario.h"

int object_class_of(const TiledObject *object) {
    return text_find(object->class_name, object_class_ids, OBJECT_CLASS_COUNT);
}

Area object_area(const TiledMap *map, const TiledObject *object) {
    int class = object_class_of(object);
    TiledBox box = class == CLASS_AREA || class == CLASS_TRIGGER
                       ? tiled_object_box(map, object)
                       : tiled_object_place(map, object, class == CLASS_BOSS ? BOSS_SIZE : 1);
    return (Area){tile_at(box.x, box.y), (int16_t)box.width, (int16_t)box.height};
}

const TiledObject *object_with_id(const TiledMap *map, int id) {
    for (int i = 0; i < map->objects.count; i++) {
        if (map->objects.items[i].id == id) {
            return &map->objects.items[i];
        }
    }
    return NULL;
}

void subject_report(Subject subject, Severity severity, const char *pattern, const Arg *args) {
    Problem problem = {.severity = severity, .pattern = pattern};
    if (subject.object) {
        problem.has_tile = true;
        problem.at = object_area(subject.map, subject.object).at;
        problem.object = subject.object->id;
    }
    if (subject.problems) {
        problems_add(subject.problems, problem, args);
    }
}

const char *field_text(Subject subject, FieldId field) {
    const char *name = schema_fields[field].name;
    const char *text = subject.object ? tiled_object_property(subject.object, name)
                                      : node_property(subject.map->root, name);
    return text ? text : "";
}

/* `text` is an id, as Tiled's type `object` writes it, or a name. If it could be both, the id
 * wins. */
static const TiledObject *find_object(Subject subject, FieldId field, const char *text) {
    int id = NONE;
    text_to_int(text, &id);
    const TiledObject *named = NULL;
    int namesakes = 0;
    for (int i = 0; i < subject.map->objects.count; i++) {
        const TiledObject *object = &subject.map->objects.items[i];
        bool has_name = *object->name && text_find(object->name, &text, 1) == 0;
        int class = has_name || object->id == id ? object_class_of(object) : NONE;
        if (class != NONE && schema_fields[field].targets >> class & 1) {
            if (object->id == id) {
                return object;
            }
            named = namesakes++ ? named : object;
        }
    }
    if (namesakes > 1) {
        subject_report(subject, SEVERITY_NOTE,
                       N_("Several objects are named \"{value}\", and the first is used."),
                       ARGS(TEXT_ARG("value", text)));
    }
    return named;
}

bool field_is_set(Subject subject, FieldId field) {
    const char *text = field_text(subject, field);
    int id;
    if (schema_fields[field].kind == KIND_OBJECT && text_to_int(text, &id) && id == 0) {
        return find_object(subject_quiet(subject), field, text) != NULL; /* it may be a name */
    }
    return text[strspn(text, " \t\r\n")] != 0;
}

static bool says_none(Subject subject, FieldId field) {
    return text_find(field_text(subject, field), &(const char *){VALUE_NONE}, 1) == 0;
}

int field_disabled_by(Subject subject, FieldId field) {
    const Field *about = &schema_fields[field];
    FieldId other = about->depends_on;
    if (!about->needs) {
        return NONE;
    }
    FieldKind kind = schema_fields[other].kind;
    int value = kind == KIND_CHOICE ? field_number(subject_quiet(subject), other)
                                    : field_is_set(subject, other) &&
                                          !(kind == KIND_RULE && says_none(subject, other));
    if (!(about->needs >> value & 1)) {
        return (int)other;
    }
    if (field == FIELD_EVERY && !field_number(subject_quiet(subject), FIELD_REPEATS)) {
        return FIELD_REPEATS;
    }
    bool yields = about->yields_to && field_matters(subject, about->yields_to) &&
                  field_object(subject_quiet(subject), about->yields_to);
    return yields ? (int)about->yields_to : NONE;
}

bool field_matters(Subject subject, FieldId field) {
    return field_disabled_by(subject, field) == NONE;
}

static int find_name(Subject subject, FieldId field, const char *value, const char *const *names,
                     int count) {
    int index = text_find(value, names, count);
    if (index == NONE) {
        const char *nearest = text_nearest(value, names, count);
        subject_report(subject, SEVERITY_BROKEN,
                       nearest ? N_("The property {property} has the unknown value \"{value}\". "
                                    "Did you mean \"{nearest}\"?")
                               : N_("The property {property} has the unknown value \"{value}\". "
                                    "The known ones are: {names}"),
                       ARGS(TEXT_ARG("property", schema_fields[field].name),
                            TEXT_ARG("value", value), TEXT_ARG("nearest", nearest),
                            TEXT_ARG("names", text_of_names(names, count).text)));
    }
    return index;
}

int field_number(Subject subject, FieldId field) {
    const Field *about = &schema_fields[field];
    const char *text = field_text(subject, field);
    if (!field_is_set(subject, field)) {
        return about->fallback;
    }
    if (about->kind == KIND_CHOICE) {
        int index = find_name(subject, field, text, about->choices.ids, about->choices.count);
        return index == NONE ? about->fallback : index;
    }
    int number;
    if (text_to_int(text, &number) && number >= about->least && number <= about->most) {
        return number;
    }
    subject_report(subject, SEVERITY_BROKEN,
                   N_("The property {property} must be a whole number from {least} to {most}, "
                      "not \"{value}\"."),
                   ARGS(TEXT_ARG("property", about->name), INT_ARG("least", about->least),
                        INT_ARG("most", about->most), TEXT_ARG("value", text)));
    return about->fallback;
}

static Id find_rule(Subject subject, FieldId field, const char *value) {
    Section section = schema_fields[field].section;
    return (Id)find_name(subject, field, value, subject.rules->ids[section],
                         subject.rules->counts[section]);
}

Id field_rule(Subject subject, FieldId field, Id fallback) {
    const char *text = field_text(subject, field);
    if (!field_is_set(subject, field)) {
        return fallback;
    }
    if (says_none(subject, field)) {
        return NONE;
    }
    Id id = find_rule(subject, field, text);
    return id == NONE ? fallback : id;
}

static void report_too_many(Subject subject, FieldId field) {
    const Field *about = &schema_fields[field];
    subject_report(subject, SEVERITY_BROKEN,
                   about->section == SECTION_MOVES
                       ? N_("The property {property} lists more than four moves.")
                       : N_("The property {property} lists more than {most}."),
                   ARGS(TEXT_ARG("property", about->name), INT_ARG("most", about->most)));
}

RuleList field_rules(Subject subject, FieldId field) {
    RuleList list = {0};
    char *text = memory_copy_text(field_text(subject, field));
    char *rest = NULL;
    for (char *id = strtok_r(text, ",\n", &rest); id; id = strtok_r(NULL, ",\n", &rest)) {
        id = text_trim(id);
        Id found = *id ? find_rule(subject, field, id) : NONE;
        if (found != NONE && list.count == schema_fields[field].most) {
            report_too_many(subject, field);
            break;
        }
        if (found != NONE) {
            list.ids[list.count++] = found;
        }
    }
    free(text);
    return list;
}

static void note_repeat(Subject subject, FieldId field, Id id) {
    subject_report(
        subject, SEVERITY_NOTE,
        N_("The property {property} names \"{value}\" twice, and it counts once."),
        ARGS(TEXT_ARG("property", schema_fields[field].name),
             TEXT_ARG("value", rules_id(subject.rules, schema_fields[field].section, id))));
}

Relics field_relics(Subject subject, FieldId field) {
    RuleList list = field_rules(subject, field);
    Relics relics = {0};
    for (int i = 0; i < list.count; i++) {
        if (relics_have(&relics, list.ids[i])) {
            note_repeat(subject, field, list.ids[i]);
        }
        relics_add(&relics, list.ids[i]);
    }
    return relics;
}

static Talents read_talents(Subject subject, FieldId field) {
    RuleList list = field_rules(subject, field);
    Talents talents = {0};
    for (int i = 0; i < list.count; i++) {
        if (talents_have(&talents, list.ids[i])) {
            note_repeat(subject, field, list.ids[i]);
        }
        talents_add(&talents, list.ids[i]);
    }
    return talents;
}

static void read_moves(Subject subject, FieldId field, Id moves[MOVE_SLOTS]) {
    RuleList list = field_rules(subject, field);
    for (int slot = 0; list.count > 0 && slot < MOVE_SLOTS; slot++) {
        moves[slot] = slot < list.count ? list.ids[slot] : NONE;
    }
}

Loadout field_member(Subject subject, int slot) {
    Id fighter = field_rule(subject, FIELD_MEMBER + slot, NONE);
    if (fighter == NONE) {
        return (Loadout){.fighter = NONE};
    }
    int level = field_is_set(subject, FIELD_MEMBER_LEVEL + slot)
                    ? field_number(subject, FIELD_MEMBER_LEVEL + slot)
                    : field_number(subject_quiet(subject), FIELD_LEVEL);
    Loadout member = loadout_default(subject.rules, fighter, level);
    read_moves(subject, FIELD_MOVES + slot, member.moves);
    member.item = field_rule(subject, FIELD_ITEM + slot, member.item);
    member.ability = field_rule(subject, FIELD_ABILITY + slot, member.ability);
    member.talents = read_talents(subject, FIELD_TALENTS + slot);
    return member;
}

const TiledObject *field_object(Subject subject, FieldId field) {
    const char *name = schema_fields[field].name;
    if (!field_is_set(subject, field)) {
        return field == FIELD_GOAL || field == FIELD_START ? find_object(subject, field, name)
                                                           : NULL;
    }
    char *copy = memory_copy_text(field_text(subject, field));
    const char *text = text_trim(copy);
    const TiledObject *object = find_object(subject, field, text);
    if (!object) {
        subject_report(subject, SEVERITY_BROKEN,
                       N_("The property {property} refers to \"{value}\", but the map has no such "
                          "object of the right class."),
                       ARGS(TEXT_ARG("property", name), TEXT_ARG("value", text)));
    }
    free(copy);
    return object;
}

const char *field_tiled_type(FieldId field) {
    FieldKind kind = schema_fields[field].kind;
    return kind == KIND_NUMBER      ? "int"
           : kind == KIND_OBJECT    ? "object"
           : field == FIELD_REPEATS ? "bool"
                                    : NULL;
}

void field_write(Node *owner, FieldId field, const char *value) {
    node_set_property(owner, schema_fields[field].name, field_tiled_type(field),
                      value && *value ? value : NULL);
}
