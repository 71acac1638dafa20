/* Reading the schema's properties from a map or one of its objects. */
#pragma once

#include "combat/squad.h"
#include "content/scenario/problem.h"
#include "content/scenario/schema.h"
#include "content/tiled/map.h"

/* The map or object whose properties are read. A bad value is reported, and reads as absent. */
typedef struct Subject {
    const TiledMap *map;
    const TiledObject *object; /* null for the map itself */
    const Rules *rules;
    Problems *problems; /* may be null */
} Subject;

/* The same subject, but reporting no problems. */
static inline Subject subject_quiet(Subject subject) {
    return (Subject){subject.map, subject.object, subject.rules, NULL};
}

/* NONE for a class that is not Tercet's. */
int object_class_of(const TiledObject *object);
/* The tiles that an object of Tercet's stands on or covers, which may lie outside the map. */
Area object_area(const TiledMap *map, const TiledObject *object);
/* Null where there is none. */
const TiledObject *object_with_id(const TiledMap *map, int id);

/* Adds a problem at the subject's tile. */
void subject_report(Subject subject, Severity severity, const char *pattern, const Arg *args);

/* "" where it is absent. */
const char *field_text(Subject subject, FieldId field);
/* False where it is absent or blank, or is Tiled's unset object, 0. */
bool field_is_set(Subject subject, FieldId field);
/* The other field whose value leaves this one with no effect, or NONE. */
int field_disabled_by(Subject subject, FieldId field);
bool field_matters(Subject subject, FieldId field);
/* A number, or the index of a choice. */
int field_number(Subject subject, FieldId field);
/* An id in the rules: `fallback` if the property is absent or unknown, and NONE if it is "none". */
Id field_rule(Subject subject, FieldId field, Id fallback);

typedef struct RuleList {
    Id ids[RELICS_MAX]; /* no field allows more */
    int count;
} RuleList;

/* The known ids of a field of KIND_RULES. */
RuleList field_rules(Subject subject, FieldId field);
Relics field_relics(Subject subject, FieldId field);
/* One member of a squad, with the defaults filled in. Its `fighter` is NONE in an empty slot. */
Loadout field_member(Subject subject, int slot);
/* The object referred to, or null. An absent `goal` or `start` means the area of that name. */
const TiledObject *field_object(Subject subject, FieldId field);

/* Tiled's type for the property; null for text. */
const char *field_tiled_type(FieldId field);
/* Sets a field on any node, without a refresh. */
void field_write(Node *owner, FieldId field, const char *value);
