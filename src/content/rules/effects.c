/* Moves, abilities and items: the entries that are made of effects. */
#include "content/rules/entries.h"

#include "combat/squad.h"

enum {
    POWER_MAX = 999,
    PRIORITY_MAX = 9,
    USES_MAX = 99,
    HEALING_USES = 3,
    PRICE_MAX = 999999,
    CHANCES_MAX = 3, /* in one entry: the forecast's branches double with each */
};

static const char *const effect_ids[] = {EFFECT_KINDS(KIND_ID)};
static const char *const hook_ids[] = {HOOKS(KIND_ID)};
static const char *const condition_ids[] = {CONDITIONS(KIND_ID)};
static const char *const target_ids[] = {MOVE_TARGETS(KIND_ID)};

/* The hook of an effect that belongs to a move. */
#define IN_MOVE HOOK_COUNT

static bool belongs(EffectKind kind, Hook hook) {
    bool looked_up = hook == HOOK_STAT || hook == HOOK_ATTACKING || hook == HOOK_DEFENDING;
    switch (kind) {
    case EFFECT_SCALE:
        return looked_up;
    case EFFECT_STRIDE:
        return hook == HOOK_STAT;
    case EFFECT_ENDURE:
        return hook == HOOK_LETHAL_HIT;
    case EFFECT_DRAIN:
    case EFFECT_RECOIL:
    case EFFECT_GUARD:
    case EFFECT_SWITCH:
    case EFFECT_PUSH:
        return hook == IN_MOVE;
    case EFFECT_HEAL:
    case EFFECT_HURT:
    case EFFECT_RANK:
    case EFFECT_STATUS:
    case EFFECT_CURE:
    case EFFECT_CONFUSE:
    case EFFECT_LOCK_MOVE:
    case EFFECT_TAKE_MOVE_ELEMENT:
        return !looked_up && hook != HOOK_LETHAL_HIT;
    }
    return false;
}

bool effect_takes(JsonNode node, const char *key, bool wanted, JsonNode *out) {
    *out = json_key(node, key);
    if (!wanted && json_has(*out)) {
        json_fail(*out, "means nothing to this effect");
    }
    return wanted;
}

static void read_parameters(JsonNode node, Effect *effect) {
    EffectKind kind = effect->kind;
    JsonNode value;
    if (effect_takes(node, "share", kind <= EFFECT_RECOIL || kind == EFFECT_SCALE, &value)) {
        effect->share = read_share(value);
    }
    if (effect_takes(node, "stat",
                     kind == EFFECT_RANK || (kind == EFFECT_SCALE && effect->hook == HOOK_STAT),
                     &value)) {
        effect->stat = json_choice(value, stat_ids, RANKED_STATS, "stat");
    }
    if (effect_takes(node, "status", kind == EFFECT_STATUS, &value)) {
        effect->status = 1 + json_choice(value, status_ids + 1, STATUS_COUNT - 1, "status");
    }
    if (effect_takes(node, "by",
                     kind == EFFECT_RANK || kind == EFFECT_PUSH || kind == EFFECT_STRIDE, &value)) {
        int most = kind == EFFECT_RANK ? 2 * RANK_MAX : RANGE_MAX;
        effect->by = json_int(value, -most, most);
    }
    if (effect_takes(node, "chance", kind != EFFECT_SCALE && kind != EFFECT_STRIDE, &value)) {
        effect->chance = json_int_or(value, 0, 100, 100);
    }
}

Effect read_lead_effect(JsonNode node) {
    Effect effect = {.hook = HOOK_ROUND_END, .chance = 100, .element = NONE};
    effect.kind = json_choice(json_key(node, "do"), effect_ids, EFFECT_KIND_COUNT, "effect");
    bool needs_move = effect.kind == EFFECT_LOCK_MOVE || effect.kind == EFFECT_TAKE_MOVE_ELEMENT;
    if (needs_move || (effect.kind != EFFECT_GUARD && !belongs(effect.kind, HOOK_ROUND_END))) {
        json_fail(node, "\"{effect}\" cannot be used here",
                  TEXT_ARG("effect", effect_ids[effect.kind]));
    }
    read_parameters(node, &effect);
    return effect;
}

/* Whether the effect acts on `other`, the move's target or the foe, rather than on its owner. */
static bool read_who(JsonNode node, EffectKind kind, MoveTarget other) {
    MoveTarget usual = kind == EFFECT_PUSH ? TARGET_FOE : TARGET_SELF;
    MoveTarget who = json_choice_or(node, target_ids, TARGET_COUNT, "value", (int)usual);
    bool owner_only = kind == EFFECT_DRAIN || kind == EFFECT_RECOIL || kind == EFFECT_GUARD ||
                      kind == EFFECT_SCALE || kind == EFFECT_STRIDE || kind == EFFECT_ENDURE ||
                      kind == EFFECT_LOCK_MOVE;
    if (who != TARGET_SELF && (who != other || owner_only)) {
        json_fail(node, "cannot be \"{who}\" here", TEXT_ARG("who", target_ids[who]));
    } else if ((kind == EFFECT_PUSH && who != TARGET_FOE) ||
               (kind == EFFECT_SWITCH && other == TARGET_ALLY)) {
        json_fail(node, "\"{effect}\" needs a move at a foe", TEXT_ARG("effect", effect_ids[kind]));
    }
    return who != TARGET_SELF;
}

static Effect read_effect(JsonNode node, const Rules *rules, bool is_hook, MoveTarget other) {
    json_only_keys(node, JSON_KEYS("on", "do", "who", "chance", "if", "element", "share", "stat",
                                   "status", "by"));
    Effect effect = {.hook = IN_MOVE, .chance = 100};
    effect.kind = json_choice(json_key(node, "do"), effect_ids, EFFECT_KIND_COUNT, "effect");
    JsonNode on;
    if (effect_takes(node, "on", is_hook, &on)) {
        effect.hook = json_choice(on, hook_ids, HOOK_COUNT, "hook");
    }
    if (!belongs(effect.kind, effect.hook)) {
        const char *id = effect_ids[effect.kind];
        if (is_hook) {
            json_fail(node, "\"{effect}\" cannot be used with on: {hook}", TEXT_ARG("effect", id),
                      TEXT_ARG("hook", json_text(on)));
        } else {
            json_fail(node, "\"{effect}\" cannot be used in a move", TEXT_ARG("effect", id));
        }
    }
    effect.on_other = read_who(json_key(node, "who"), effect.kind, other);
    effect.condition = json_choice_or(json_key(node, "if"), condition_ids, CONDITION_COUNT,
                                      "condition", CONDITION_ALWAYS);
    effect.element = json_id_or_none(json_key(node, "element"), rules, SECTION_ELEMENTS);
    read_parameters(node, &effect);
    return effect;
}

static const Effect *read_effects(JsonNode list, Rules *rules, bool are_hooks, MoveTarget other,
                                  int *count) {
    *count = json_count(list, 0, EFFECTS_MAX);
    Effect *effects = arena_alloc(&rules->arena, *count, sizeof *effects);
    int chances = 0;
    for (int i = 0; i < *count; i++) {
        effects[i] = read_effect(json_item(list, i), rules, are_hooks, other);
        chances += effects[i].chance < 100;
    }
    if (chances > (are_hooks ? 1 : CHANCES_MAX)) {
        json_fail(list, "{most} at most may have a chance",
                  INT_ARG("most", are_hooks ? 1 : CHANCES_MAX));
    }
    return effects;
}

static void check_move(JsonNode node, const Move *move) {
    if ((move->kind == MOVE_SUPPORT) != (move->power == 0)) {
        json_fail(json_key(node, "power"), "physical and magic moves need it; support has none");
    } else if (move->power > 0 && move->target != TARGET_FOE) {
        json_fail(json_key(node, "target"), "a move with power aims at a foe");
    } else if (move->area > 0 && (move->target == TARGET_SELF || move->contact ||
                                  move_pivots(move) || move_has(move, EFFECT_DRAIN) ||
                                  move_has(move, EFFECT_RECOIL) || move_has(move, EFFECT_PUSH))) {
        json_fail(json_key(node, "area"),
                  "an area move cannot aim at itself, make contact, drain, recoil, push or pivot");
    }
}

Move read_move(JsonNode node, const char *id, Rules *rules) {
    json_only_keys(node, JSON_KEYS(LABEL_KEYS, "element", "kind", "target", "power", "accuracy",
                                   "priority", "contact", "pierce", "range", "min_range", "area",
                                   "uses", "effects"));
    Move move = {.label = read_label(node, id, rules)};
    move.element = json_id(json_key(node, "element"), rules, SECTION_ELEMENTS);
    move.kind = json_choice(json_key(node, "kind"), move_kind_ids, MOVE_KIND_COUNT, "kind");
    move.target =
        json_choice_or(json_key(node, "target"), target_ids, TARGET_COUNT, "target", TARGET_FOE);
    move.power = json_int_or(json_key(node, "power"), 0, POWER_MAX, 0);
    move.accuracy = json_int_or(json_key(node, "accuracy"), 1, 100, 100);
    move.priority = json_int_or(json_key(node, "priority"), -PRIORITY_MAX, PRIORITY_MAX, 0);
    move.contact = json_bool_or(json_key(node, "contact"), false);
    move.pierce = json_bool_or(json_key(node, "pierce"), false);
    move.range = json_int_or(json_key(node, "range"), 1, RANGE_MAX, 1);
    move.min_range = json_int_or(json_key(node, "min_range"), 1, move.range, 1);
    move.area = json_int_or(json_key(node, "area"), 0, MOVE_AREA_MAX, 0);
    move.effects =
        read_effects(json_key(node, "effects"), rules, false, move.target, &move.effect_count);
    for (int i = 0; i < move.effect_count; i++) {
        move.effect_kinds |= 1U << move.effects[i].kind;
    }
    move.uses = json_int_or(json_key(node, "uses"), 0, USES_MAX,
                            move_has(&move, EFFECT_HEAL) ? HEALING_USES : 0);
    check_move(node, &move);
    return move;
}

Trait read_trait(JsonNode node, const char *id, Rules *rules) {
    json_only_keys(node, JSON_KEYS(LABEL_KEYS, "price", "hooks"));
    Trait trait = {.label = read_label(node, id, rules)};
    trait.price = json_int_or(json_key(node, "price"), 0, PRICE_MAX, 0);
    trait.effects =
        read_effects(json_key(node, "hooks"), rules, true, TARGET_FOE, &trait.effect_count);
    for (int i = 0; i < trait.effect_count; i++) {
        const Effect *effect = &trait.effects[i];
        trait.hooks |= 1U << effect->hook;
        trait.effects_on[effect->hook] |= (uint8_t)(1U << i);
        if (effect->hook == HOOK_STAT && effect->kind == EFFECT_SCALE) {
            trait.scaled_stats |= 1U << effect->stat;
        }
    }
    return trait;
}
