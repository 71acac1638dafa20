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
const char *const rarity_ids[] = {RARITIES(KIND_ID)};
const char *const rarity_names[] = {
    [RARITY_COMMON] = N_("Common"),
    [RARITY_UNCOMMON] = N_("Uncommon"),
    [RARITY_RARE] = N_("Rare"),
    [RARITY_NEVER] = N_("Never offered"),
};
KIND_CHECK(rarity_names, RARITY_COUNT);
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
    case SECTION_ITEMS:
    case SECTION_TALENTS:
    case SECTION_RELICS:
        return &rules_trait(rules, section, id)->label;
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

const Trait *rules_trait(const Rules *rules, Section section, Id id) {
    assert(section_has_traits(section));
    const Trait *const tables[SECTION_COUNT] = {[SECTION_ABILITIES] = rules->abilities,
                                                [SECTION_ITEMS] = rules->items,
                                                [SECTION_TALENTS] = rules->talents,
                                                [SECTION_RELICS] = rules->relics};
    return trait_or_none(tables[section], id);
}

static void bend_move(Move *move, unsigned bends) {
    BendKind lengthens = move->range > 1 ? BEND_LONG_RANGE : BEND_LONG_ARM;
    if (bends >> lengthens & 1 && move->target != TARGET_SELF) {
        move->range = min_int(move->range + 1, RANGE_MAX);
    }
    move->min_range = bends >> BEND_POINT_BLANK & 1 ? 1 : move->min_range;
    move->pierce |= bends >> BEND_PIERCE & 1 && move->target == TARGET_FOE;
}

void rules_bend_moves(Rules *rules) {
    int count = rules->counts[SECTION_MOVES];
    rules->bent_moves[0] = rules->moves;
    for (unsigned bends = 1; bends < MOVE_TABLES; bends++) {
        Move *moves = arena_copy(&rules->arena, rules->moves, count, sizeof *moves);
        for (int i = 0; i < count; i++) {
            bend_move(&moves[i], bends);
        }
        rules->bent_moves[bends] = moves;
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

int fighter_talent_level(const Fighter *fighter, Id talent) {
    for (int i = 0; i < fighter->talent_choice_count; i++) {
        const TalentChoice *choice = &fighter->talent_choices[i];
        if (choice->options[0] == talent || choice->options[1] == talent) {
            return choice->level;
        }
    }
    return NONE;
}
