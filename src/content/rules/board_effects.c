/* Entrances and tercets, and the board effects that they and bosses' states are made of. */
#include "content/rules/entries.h"

enum { TERCET_POWER_MAX = 999, TERCET_SIZE_MAX = 3 };

static const char *const recipient_ids[] = {RECIPIENTS(KIND_ID)};
static const char *const shape_ids[] = {TERCET_SHAPES(KIND_ID)};

/* Both tables are offered, so that a misspelling of either gets its suggestion. */
static BoardEffectKind read_kind(JsonNode node) {
    static const char *const ids[] = {BOARD_EFFECT_KINDS(KIND_ID) EFFECT_KINDS(KIND_ID)};
    int index = 1 + json_choice(node, ids + 1, COUNT_OF(ids) - 1, "effect");
    return index < KIND_COUNT(BOARD_EFFECT_KINDS) ? (BoardEffectKind)index : BOARD_LEAD;
}

static bool can_act_on(BoardEffectKind kind, Recipient who) {
    if (kind == BOARD_SWAP) {
        return who == WHO_FOE || who == WHO_FRIEND;
    }
    if (who == WHO_TILES) {
        return kind == BOARD_GROUND || kind == BOARD_LAY;
    }
    return kind != BOARD_PUSH || who != WHO_SELF;
}

static void read_board_parameters(JsonNode node, const Rules *rules, BoardEffect *effect) {
    JsonNode value;
    if (effect_takes(node, "element", effect->kind == BOARD_GROUND, &value)) {
        effect->element = json_id(value, rules, SECTION_ELEMENTS);
    }
    if (effect_takes(node, "terrain", effect->kind == BOARD_LAY, &value)) {
        effect->terrain = json_id(value, rules, SECTION_TERRAIN);
    }
    if (effect->kind == BOARD_LEAD) {
        effect->on_lead = read_lead_effect(node);
        return;
    }
    if (effect_takes(node, "by", effect->kind == BOARD_PUSH, &value)) {
        effect->by = json_int(value, -RANGE_MAX, RANGE_MAX);
    }
    effect_takes(node, "share", false, &value);
    effect_takes(node, "stat", false, &value);
    effect_takes(node, "status", false, &value);
}

static BoardEffect read_board_effect(JsonNode node, const Rules *rules, bool has_shape) {
    json_only_keys(node, JSON_KEYS("do", "who", "within", "element", "terrain", "share", "stat",
                                   "status", "by"));
    BoardEffect effect = {
        .kind = read_kind(json_key(node, "do")), .element = NONE, .terrain = NONE};
    effect.who =
        json_choice(json_key(node, "who"), recipient_ids, COUNT_OF(recipient_ids), "value");
    if (!can_act_on(effect.kind, effect.who)) {
        json_fail(json_key(node, "who"), "cannot be \"{who}\" here",
                  TEXT_ARG("who", recipient_ids[effect.who]));
    }
    JsonNode within;
    if (effect_takes(node, "within", effect.who != WHO_SELF, &within) &&
        (json_has(within) || !has_shape)) {
        effect.within = json_int(within, 1, RANGE_MAX);
    }
    read_board_parameters(node, rules, &effect);
    return effect;
}

BoardEffects read_board_effects(JsonNode list, Rules *rules, bool has_shape) {
    int count = json_count(list, 0, EFFECTS_MAX);
    BoardEffect *effects = arena_alloc(&rules->arena, count, sizeof *effects);
    for (int i = 0; i < count; i++) {
        effects[i] = read_board_effect(json_item(list, i), rules, has_shape);
    }
    return (BoardEffects){effects, count};
}

Entrance read_entrance(JsonNode node, const char *id, Rules *rules) {
    static const char *const hooks[] = {"switch_in", "switch_out"};
    json_only_keys(node, JSON_KEYS(LABEL_KEYS, "on", "effects"));
    Entrance entrance = {.label = read_label(node, id, rules)};
    entrance.parting = json_choice_or(json_key(node, "on"), hooks, COUNT_OF(hooks), "hook", 0);
    json_count(json_key(node, "effects"), 1, EFFECTS_MAX);
    entrance.effects = read_board_effects(json_key(node, "effects"), rules, false);
    return entrance;
}

Tercet read_tercet(JsonNode node, const char *id, Rules *rules) {
    json_only_keys(node, JSON_KEYS(LABEL_KEYS, "shape", "range", "size", "power", "effects"));
    Tercet tercet = {.label = read_label(node, id, rules)};
    tercet.shape = json_choice(json_key(node, "shape"), shape_ids, COUNT_OF(shape_ids), "shape");
    JsonNode value;
    if (effect_takes(node, "range", tercet.shape != TERCET_AROUND, &value)) {
        tercet.range = json_int_or(value, 1, RANGE_MAX, 1);
    }
    if (effect_takes(node, "size", tercet.shape != TERCET_LINE, &value)) {
        tercet.size = json_int_or(value, tercet.shape == TERCET_AROUND, TERCET_SIZE_MAX, 1);
    }
    tercet.power = json_int(json_key(node, "power"), 1, TERCET_POWER_MAX);
    tercet.effects = read_board_effects(json_key(node, "effects"), rules, true);
    return tercet;
}
