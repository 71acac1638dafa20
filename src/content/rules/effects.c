/* Effects, and the moves that are made of them. */
#include "content/rules/entries.h"

#include "combat/squad.h"

enum {
    POWER_START = 60,
    PRIORITY_MAX = 9,
    USES_MAX = 99,
    HEALING_USES = 3,
    CHANCES_MAX = 3, /* in one entry: the forecast's branches double with each */
};

static const char *const effect_ids[] = {EFFECT_KINDS(KIND_ID)};
static const char *const effect_labels[] = {EFFECT_LABELS};
KIND_CHECK(effect_labels, EFFECT_KIND_COUNT);

static const char *const hook_ids[] = {HOOKS(KIND_ID)};
static const char *const hook_labels[] = {
    [HOOK_SWITCH_IN] = N_("It comes in"),
    [HOOK_SWITCH_OUT] = N_("It is switched out"),
    [HOOK_MOVE_CHOSEN] = N_("It chooses a move"),
    [HOOK_BEFORE_MOVE] = N_("It is about to use a move"),
    [HOOK_LETHAL_HIT] = N_("A hit would fell it"),
    [HOOK_TOUCHED] = N_("A contact move hits it"),
    [HOOK_ROUND_END] = N_("Its turn ends"),
    [HOOK_STAT] = N_("Always, for a stat"),
    [HOOK_ATTACKING] = N_("It deals damage"),
    [HOOK_DEFENDING] = N_("It takes damage"),
    [HOOK_LANDED] = N_("Its move has done damage"),
};
KIND_CHECK(hook_labels, HOOK_COUNT);

const char *const effect_condition_ids[] = {CONDITIONS(KIND_ID)};
const char *const effect_condition_labels[] = {
    [CONDITION_ALWAYS] = N_("Always"),
    [CONDITION_HURT] = N_("At half HP or less"),
    [CONDITION_UNHURT] = N_("At full HP"),
    [CONDITION_AFFLICTED] = N_("It has a status"),
    [CONDITION_FOE_HURT] = N_("The foe is at half HP or less"),
    [CONDITION_FOE_AFFLICTED] = N_("The foe has a status"),
    [CONDITION_IN_COVER] = N_("It stands in cover"),
    [CONDITION_PHYSICAL] = N_("The move is physical"),
    [CONDITION_MAGIC] = N_("The move is magic"),
    [CONDITION_CONTACT] = N_("The move makes contact"),
    [CONDITION_FOE_UNHURT] = N_("The foe is at full HP"),
    [CONDITION_ALONE] = N_("No reserve stands"),
    [CONDITION_UNMARKED] = N_("Its blow toward the tercet is still to come"),
};
KIND_CHECK(effect_condition_labels, CONDITION_COUNT);

static const char *const target_ids[] = {MOVE_TARGETS(KIND_ID)};
static const char *const target_labels[] = {
    [TARGET_FOE] = N_("The foe"), [TARGET_SELF] = N_("Itself"), [TARGET_ALLY] = N_("An ally")};
KIND_CHECK(target_labels, TARGET_COUNT);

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
        return hook == IN_MOVE || hook == HOOK_LANDED;
    case EFFECT_GUARD:
    case EFFECT_SWITCH:
    case EFFECT_PUSH:
    case EFFECT_STEAL:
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

static bool needs_foe(EffectKind kind) {
    return kind == EFFECT_PUSH || kind == EFFECT_STEAL;
}

static const Effect *effect_of(const RuleScope *scope) {
    return scope->record;
}

static void adapt_share(RuleField *field, const RuleScope *scope) {
    EffectKind kind = effect_of(scope)->kind;
    refuse_unless(field, kind <= EFFECT_RECOIL || kind == EFFECT_SCALE);
    field->start = kind == EFFECT_SCALE ? START_DENOMINATOR + 1 : 1;
}

static void adapt_stat(RuleField *field, const RuleScope *scope) {
    const Effect *effect = effect_of(scope);
    refuse_unless(field, effect->kind == EFFECT_RANK ||
                             (effect->kind == EFFECT_SCALE && effect->hook == HOOK_STAT));
}

static void adapt_status(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, effect_of(scope)->kind == EFFECT_STATUS);
}

static void adapt_by(RuleField *field, const RuleScope *scope) {
    EffectKind kind = effect_of(scope)->kind;
    refuse_unless(field, kind == EFFECT_RANK || kind == EFFECT_PUSH || kind == EFFECT_STRIDE);
    field->most = kind == EFFECT_RANK ? 2 * RANK_MAX : RANGE_MAX;
    field->least = -field->most;
}

static const RuleField parameter_fields[] = {
    {"share", N_("Share"), RULE_SHARE, PLACE(Effect, share),
     .help = N_("Of full HP; of the damage dealt, to drain or recoil; or the factor, to multiply."),
     .need = RULE_REQUIRED, .adapt = adapt_share},
    {"stat", N_("Stat"), RULE_CHOICE, PLACE(Effect, stat), .need = RULE_REQUIRED,
     .names = {N_("stat"), stat_ids, stat_names, .count = RANKED_STATS}, .adapt = adapt_stat},
    {"status", N_("Status"), RULE_CHOICE, PLACE(Effect, status), .need = RULE_REQUIRED,
     .names = {N_("status"), status_ids, status_names, STATUS_COUNT, .first = 1},
     .adapt = adapt_status},
    {"by", N_("By"), RULE_NUMBER, PLACE(Effect, by),
     .help = N_("A negative number lowers, or pulls."), .need = RULE_REQUIRED, .start = 1,
     .adapt = adapt_by},
};

const RuleRecord parameters_schema = {RECORD(Effect, parameter_fields)};

void check_lead_effect(JsonNode record, EffectKind kind) {
    bool needs_move = kind == EFFECT_LOCK_MOVE || kind == EFFECT_TAKE_MOVE_ELEMENT;
    if (needs_move || (kind != EFFECT_GUARD && !belongs(kind, HOOK_ROUND_END))) {
        json_fail(record, "\"{effect}\" cannot be used here", TEXT_ARG("effect", effect_ids[kind]));
    }
}

Effect lead_effect(EffectKind kind) {
    return (Effect){.kind = kind, .hook = HOOK_ROUND_END, .chance = 100, .element = NONE};
}

static void check_terrain_effect(JsonNode record, const RuleScope *scope, int kind) {
    (void)scope;
    check_lead_effect(record, kind);
}

static void keep_terrain_effect(const RuleScope *scope, int name, int kind) {
    (void)name;
    *(Effect *)scope->record = lead_effect(kind);
}

static const RuleField terrain_hook_fields[] = {
    {"on", N_("When"), RULE_CHOICE, .need = RULE_REQUIRED,
     .names = {N_("hook"), hook_ids + HOOK_ROUND_END, hook_labels + HOOK_ROUND_END, .count = 1}},
    {"do", N_("Effect"), RULE_CHOICE, .need = RULE_REQUIRED,
     .names = NAMES(N_("effect"), effect_ids, effect_labels), .check = check_terrain_effect,
     .keep = keep_terrain_effect},
    {.kind = RULE_PART, .record = &parameters_schema},
};

const RuleRecord terrain_hook_schema = {RECORD(Effect, terrain_hook_fields)};

static bool is_in_move(const RuleScope *scope) {
    return scope->section == SECTION_MOVES;
}

static void adapt_hook(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, !is_in_move(scope));
    field->usual = IN_MOVE;
}

static void check_kind(JsonNode record, const RuleScope *scope, int kind) {
    Hook hook = effect_of(scope)->hook;
    if (belongs(kind, hook)) {
        return;
    }
    if (is_in_move(scope)) {
        json_fail(record, "\"{effect}\" cannot be used in a move",
                  TEXT_ARG("effect", effect_ids[kind]));
    } else {
        json_fail(record, "\"{effect}\" cannot be used with on: {hook}",
                  TEXT_ARG("effect", effect_ids[kind]), TEXT_ARG("hook", hook_ids[hook]));
    }
}

static void suggest_who(json_t *record, int kind) {
    bool harms = kind == EFFECT_HURT || kind == EFFECT_STATUS || kind == EFFECT_CONFUSE;
    json_object_set_new(record, "who", harms ? json_string(target_ids[TARGET_FOE]) : json_null());
}

static void adapt_who(RuleField *field, const RuleScope *scope) {
    field->usual = needs_foe(effect_of(scope)->kind) ? TARGET_FOE : TARGET_SELF;
}

/* An effect acts on its owner, or else on the move's target or the foe. */
static void check_who(JsonNode record, const RuleScope *scope, int who) {
    EffectKind kind = effect_of(scope)->kind;
    MoveTarget other =
        is_in_move(scope) ? ((const Move *)scope->owner->record)->target : TARGET_FOE;
    bool owner_only = kind == EFFECT_DRAIN || kind == EFFECT_RECOIL || kind == EFFECT_GUARD ||
                      kind == EFFECT_SCALE || kind == EFFECT_STRIDE || kind == EFFECT_ENDURE ||
                      kind == EFFECT_LOCK_MOVE;
    if (who != TARGET_SELF && (who != (int)other || owner_only)) {
        json_fail(json_key(record, "who"), "cannot be \"{who}\" here",
                  TEXT_ARG("who", target_ids[who]));
    } else if ((needs_foe(kind) && who != TARGET_FOE) ||
               (kind == EFFECT_SWITCH && other == TARGET_ALLY)) {
        json_fail(json_key(record, "who"), "\"{effect}\" needs a move at a foe",
                  TEXT_ARG("effect", effect_ids[kind]));
    }
}

static void keep_who(const RuleScope *scope, int name, int who) {
    (void)name;
    ((Effect *)scope->record)->on_other = who != TARGET_SELF;
}

/* Talents and relics roll no dice: a member has so many that its forecasts would be only guesses.
 */
static void adapt_chance(RuleField *field, const RuleScope *scope) {
    EffectKind kind = effect_of(scope)->kind;
    bool is_sure = scope->section == SECTION_TALENTS || scope->section == SECTION_RELICS;
    field->need =
        is_sure || kind == EFFECT_SCALE || kind == EFFECT_STRIDE ? RULE_REFUSED : RULE_OPTIONAL;
}

static const RuleField effect_fields[] = {
    {"on", N_("When"), RULE_CHOICE, PLACE(Effect, hook), .need = RULE_REQUIRED,
     .start = HOOK_ROUND_END, .names = NAMES(N_("hook"), hook_ids, hook_labels),
     .adapt = adapt_hook},
    {"do", N_("Effect"), RULE_CHOICE, PLACE(Effect, kind), .need = RULE_REQUIRED,
     .names = NAMES(N_("effect"), effect_ids, effect_labels), .check = check_kind,
     .suggest = suggest_who},
    {"who", N_("On whom"), RULE_CHOICE, .names = NAMES(N_("value"), target_ids, target_labels),
     .adapt = adapt_who, .check = check_who, .keep = keep_who},
    {.kind = RULE_PART, .record = &parameters_schema},
    {"chance", N_("Chance, %"), RULE_NUMBER, PLACE(Effect, chance), .most = 100, .usual = 100,
     .adapt = adapt_chance},
    {"if", N_("Condition"), RULE_CHOICE, PLACE(Effect, condition),
     .names = NAMES(N_("condition"), effect_condition_ids, effect_condition_labels)},
    {"element", N_("Only with"), RULE_CHOICE, PLACE(Effect, element),
     .help = N_("If set, it happens only when the move being used has this element."),
     .names = NAMES_IN(SECTION_ELEMENTS)},
};

const RuleRecord effect_schema = {RECORD(Effect, effect_fields)};

void check_chances(JsonNode list, const Effect *effects, int count, int most) {
    int chances = 0;
    for (int i = 0; i < count; i++) {
        chances += effects[i].chance < 100;
    }
    if (chances > most) {
        json_fail(list, "{most} at most may have a chance", INT_ARG("most", most));
    }
}

static const Move *move_of(const RuleScope *scope) {
    return scope->record;
}

static void adapt_power(RuleField *field, const RuleScope *scope) {
    field->need = move_of(scope)->kind == MOVE_SUPPORT ? RULE_IDLE : RULE_OPTIONAL;
}

static void check_power(JsonNode record, const RuleScope *scope, int power) {
    if ((move_of(scope)->kind == MOVE_SUPPORT) != (power == 0)) {
        json_fail(json_key(record, "power"), "physical and magic moves need it; support has none");
    }
}

static void check_target(JsonNode record, const RuleScope *scope, int target) {
    if (move_of(scope)->power > 0 && target != TARGET_FOE) {
        json_fail(json_key(record, "target"), "a move with power aims at a foe");
    }
}

static void adapt_min_range(RuleField *field, const RuleScope *scope) {
    field->most = move_of(scope)->range;
}

static void check_move_effects(JsonNode record, const RuleScope *scope, int count) {
    check_chances(json_key(record, "effects"), move_of(scope)->effects, count, CHANCES_MAX);
}

static void keep_move_effects(const RuleScope *scope, int name, int count) {
    (void)name;
    Move *move = scope->record;
    for (int i = 0; i < count; i++) {
        move->effect_kinds |= 1U << move->effects[i].kind;
    }
}

static void check_area(JsonNode record, const RuleScope *scope, int area) {
    const Move *move = move_of(scope);
    if (area > 0 && (move->target == TARGET_SELF || move->contact || move_pivots(move) ||
                     move_has(move, EFFECT_DRAIN) || move_has(move, EFFECT_RECOIL) ||
                     move_has(move, EFFECT_PUSH) || move_has(move, EFFECT_STEAL))) {
        json_fail(
            json_key(record, "area"),
            "an area move cannot aim at itself, make contact, drain, recoil, push, steal or pivot");
    }
}

static void adapt_uses(RuleField *field, const RuleScope *scope) {
    field->usual = move_has(move_of(scope), EFFECT_HEAL) ? HEALING_USES : 0;
}

static const RuleField move_fields[] = {
    LABEL_PART,
    {"element", N_("Element"), RULE_CHOICE, PLACE(Move, element), .need = RULE_REQUIRED,
     .names = NAMES_IN(SECTION_ELEMENTS)},
    {"kind", N_("Kind"), RULE_CHOICE, PLACE(Move, kind),
     .help = N_("Physical uses Attack against Defense, and magic uses Magic against Resist. "
                "Support deals no damage."),
     .need = RULE_REQUIRED, .names = NAMES(N_("kind"), move_kind_ids, move_kind_names)},
    {"power", N_("Power"), RULE_NUMBER, PLACE(Move, power),
     .help = N_("40 is a light blow, and 100 a heavy one."), .most = POWER_MAX,
     .start = POWER_START, .handy = POWER_HANDY, .adapt = adapt_power, .check = check_power},
    {"target", N_("Target"), RULE_CHOICE, PLACE(Move, target),
     .help = N_("Only a support move can aim at itself or an ally."),
     .names = NAMES(N_("target"), target_ids, target_labels), .check = check_target},
    {"accuracy", N_("Accuracy, %"), RULE_NUMBER, PLACE(Move, accuracy), .least = 1, .most = 100,
     .usual = 100},
    {"priority", N_("Priority"), RULE_NUMBER, PLACE(Move, priority),
     .help = N_("The higher priority strikes first, whatever the speeds."), .least = -PRIORITY_MAX,
     .most = PRIORITY_MAX},
    {"range", N_("Range"), RULE_NUMBER, PLACE(Move, range),
     .help = N_("How many steps away its target may be."), .least = 1, .most = RANGE_MAX,
     .usual = 1},
    {"min_range", N_("Least range"), RULE_NUMBER, PLACE(Move, min_range),
     .help = N_("It cannot hit anything nearer than this."), .least = 1, .usual = 1,
     .adapt = adapt_min_range},
    {"contact", N_("Makes contact"), RULE_FLAG, PLACE(Move, contact),
     .help = N_("It sets off the foe's thorns, spikes and the like.")},
    {"pierce", N_("Pierces a guard"), RULE_FLAG, .place = PLACE(Move, pierce)},
    {"effects", N_("Its effects"), RULE_LIST, PLACE(Move, effects), .most = EFFECTS_MAX,
     .record = &effect_schema, .count = PLACE(Move, effect_count), .check = check_move_effects,
     .keep = keep_move_effects},
    {"area", N_("Splash"), RULE_NUMBER, PLACE(Move, area),
     .help = N_("It also hits the target's teammates within this many steps, and allows no "
                "reaction."),
     .most = MOVE_AREA_MAX, .check = check_area},
    {"uses", N_("Uses"), RULE_NUMBER, PLACE(Move, uses),
     .help = N_("How often it can be used in one battle. 0 is no limit."), .most = USES_MAX,
     .handy = 10, .adapt = adapt_uses},
};

static void begin_move(JsonNode node, const RuleScope *scope) {
    (void)node;
    ((Move *)scope->record)->index = (Id)scope->index;
}

const RuleRecord move_schema = {RECORD(Move, move_fields), .begin = begin_move};
