#include "content/rules/schema.h"

#include <string.h>

#include "content/rules/entries.h"

const RuleRecord *rule_schema(Section section) {
    static const RuleRecord *const schemas[] = {
        [SECTION_ELEMENTS] = &element_schema, [SECTION_MOVES] = &move_schema,
        [SECTION_ABILITIES] = &trait_schema,  [SECTION_ITEMS] = &trait_schema,
        [SECTION_TERRAIN] = &terrain_schema,  [SECTION_FIGHTERS] = &fighter_schema,
        [SECTION_BOSSES] = &boss_schema,      [SECTION_ENTRANCES] = &entrance_schema,
        [SECTION_TERCETS] = &tercet_schema,   [SECTION_TALENTS] = &trait_schema,
        [SECTION_RELICS] = &trait_schema,
    };
    KIND_CHECK(schemas, SECTION_COUNT);
    return schemas[section];
}

/* The states' ids are listed first, since a state may name a later one. */
RuleScope rule_scope(const Rules *rules, Section section, const char *id, void *entry,
                     const json_t *json) {
    RuleScope scope = {rules, NULL, section, rule_schema(section), entry, .id = id};
    const char *key;
    json_t *state;
    json_object_foreach(json_object_get(json, "states"), key, state) {
        if (scope.state_count < BOSS_STATES_MAX) {
            scope.state_ids[scope.state_count++] = key;
        }
    }
    return scope;
}

RuleScope rule_scope_inside(const RuleScope *scope, const RuleField *field, int index,
                            const char *id) {
    char *place = (char *)scope->record + field->place.offset;
    if (field->kind == RULE_LIST && !field->is_inline) {
        memcpy((void *)&place, place, sizeof(char *));
    }
    RuleScope inside = *scope;
    inside.schema = field->record;
    inside.record = place + (size_t)index * field->record->size;
    if (field->kind != RULE_PART) {
        inside.owner = scope;
        inside.index = index;
        inside.id = id;
    }
    return inside;
}

static RuleNames names_in(const RuleScope *scope, RuleNames names) {
    static const char *const nouns[] = {SECTIONS(KIND_NAME)};
    switch (names.source) {
    case NAMES_OF_SECTION:
        names.noun = nouns[names.section];
        names.ids = scope->rules->ids[names.section];
        names.count = scope->rules->counts[names.section];
        break;
    case NAMES_OF_STATES:
        names.noun = N_("state");
        names.ids = scope->state_ids;
        names.count = scope->state_count;
        break;
    case NAMES_LISTED:
        break;
    }
    return names;
}

RuleField rule_field_in(const RuleScope *scope, const RuleField *field) {
    RuleField adapted = *field;
    adapted.names = names_in(scope, field->names);
    if (field->kind == RULE_CHOICE && field->names.source == NAMES_OF_SECTION) {
        adapted.usual = NONE;
    }
    if (field->adapt) {
        field->adapt(&adapted, scope);
    }
    return adapted;
}

bool rule_allows(const RuleScope *scope, const RuleField *field, int value, Error *why) {
    if (!field->check) {
        return true;
    }
    JsonNode nowhere = json_root(NULL, why);
    field->check(nowhere, scope, value);
    return json_ok(nowhere);
}

int rule_name_index(const RuleNames *names, const char *name) {
    int found = name ? text_find(name, names->ids, names->count) : NONE;
    return found < names->first ? NONE : found;
}
