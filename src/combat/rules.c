#include "combat/rules.h"

#include <assert.h>

#include "base/text.h"

const char *const section_ids[] = {"elements",    "moves",    "abilities", "items",
                                   N_("terrain"), "fighters", "bosses"};
const char *const stat_ids[] = {"attack", "defense", "magic", "resist", "speed", "hp"};
const char *const status_ids[] = {"", "burn", "poison", "toxic", "paralysis"};
const char *const gait_ids[] = {"foot", "swift", "heavy", "wing", "fin"};
const char *const move_kind_ids[] = {"physical", "magic", "support"};

Id rules_find(const Rules *rules, Section section, const char *id) {
    return (Id)text_find(id, rules->ids[section], rules->counts[section]);
}

Id rules_lookup(const Rules *rules, Section section, const char *id, Error *error) {
    static const char *const kinds[] = {N_("element"), N_("move"),    N_("ability"), N_("item"),
                                        N_("terrain"), N_("fighter"), N_("boss")};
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
    default:
        return &rules->bosses[id].body.label;
    }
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
