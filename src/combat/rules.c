#include "combat/rules.h"

#include <assert.h>

#include "base/text.h"

const char *const stat_ids[] = {STATS(KIND_ID)};
const char *const stat_names[] = {STATS(KIND_NAME)};
const char *const stat_captions[] = {STATS(KIND_COLUMN_4)};
const char *const status_ids[] = {STATUSES(KIND_ID)};
const char *const status_names[] = {STATUSES(KIND_NAME)};
const char *const gait_ids[] = {GAITS(KIND_ID)};
const char *const gait_names[] = {GAITS(KIND_NAME)};
const char *const move_kind_ids[] = {MOVE_KINDS(KIND_ID)};
const char *const move_kind_names[] = {MOVE_KINDS(KIND_NAME)};
const char *const section_ids[] = {SECTIONS(KIND_ID)};

Id rules_find(const Rules *rules, Section section, const char *id) {
    return (Id)text_find(id, rules->ids[section], rules->counts[section]);
}

const Fighter *rules_find_body(const Rules *rules, const char *id) {
    Id fighter = rules_find(rules, SECTION_FIGHTERS, id);
    Id boss = rules_find(rules, SECTION_BOSSES, id);
    return fighter != NONE ? &rules->fighters[fighter]
           : boss != NONE  ? &rules->bosses[boss].body
                           : NULL;
}

Id rules_lookup(const Rules *rules, Section section, const char *id, Error *error) {
    static const char *const kinds[] = {SECTIONS(KIND_NAME)};
    return (Id)text_lookup(id, rules->ids[section], rules->counts[section], kinds[section], error);
}

const char *rules_id(const Rules *rules, Section section, Id id) {
    return id == NONE ? "" : rules->ids[section][id];
}

const Label *rules_label(const Rules *rules, Section section, Id id) {
    assert(id >= 0 && id < rules->counts[section]);
    switch (section) {
    case SECTION_ELEMENTS:
        return &rules->elements[id].label;
    case SECTION_MOVES:
        return &rules->moves[id].label;
    case SECTION_ABILITIES:
        return &rules->abilities[id].label;
    case SECTION_ITEMS:
        return &rules->items[id].label;
    case SECTION_TERRAIN:
        return &rules->terrain[id].label;
    case SECTION_FIGHTERS:
        return &rules->fighters[id].label;
    case SECTION_BOSSES:
        return &rules->bosses[id].body.label;
    case SECTION_ENTRANCES:
        return &rules->entrances[id].label;
    case SECTION_TERCETS:
        return &rules->tercets[id].label;
    }
    return NULL;
}

void rules_free(Rules *rules) {
    arena_free(&rules->arena);
    *rules = (Rules){0};
}

bool move_pivots(const Move *move) {
    for (int i = 0; i < move->effect_count; i++) {
        if (move->effects[i].kind == EFFECT_SWITCH && !move->effects[i].on_other) {
            return true;
        }
    }
    return false;
}
