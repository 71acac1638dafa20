/* Abilities, items, talents and relics, and the bends that they may have. */
#include "content/rules/entries.h"

enum { PRICE_MAX = 999999, PRICE_HANDY = 1000, TERCET_POWER_START = 15 };

static const char *const knack_ids[] = {KNACKS(KIND_ID)};
static const char *const knack_labels[] = {KNACKS(KIND_NAME)};

static const char *const bend_ids[] = {BENDS(KIND_ID)};
static const char *const bend_labels[] = {
    [BEND_LONG_RANGE] = N_("Ranged moves reach farther"),
    [BEND_LONG_ARM] = N_("Close moves reach farther"),
    [BEND_POINT_BLANK] = N_("No least range"),
    [BEND_PIERCE] = N_("Moves pierce a guard"),
    [BEND_SECOND_SWITCH] = N_("A second free switch"),
    [BEND_DUET] = N_("Tercets of two"),
    [BEND_ECHO] = N_("Its entrance happens twice"),
    [BEND_WITHDRAW] = N_("A walk after a move"),
    [BEND_SECOND_REACTION] = N_("A second reaction"),
    [BEND_FIRST_STRIKE] = N_("Reactions go first"),
    [BEND_FULL_REACTION] = N_("Reactions move the board"),
    [BEND_PUSH] = N_("Longer pushes"),
    [BEND_COLLISION] = N_("Harder collisions"),
    [BEND_ANCHORED] = N_("Cannot be pushed"),
    [BEND_THRIVES] = N_("A terrain heals it"),
    [BEND_LASTING] = N_("A terrain lasts"),
    [BEND_SAFE_ARCS] = N_("Arcs spare friends"),
    [BEND_ARC] = N_("Stronger arcs"),
    [BEND_SURE_FOOTED] = N_("Every step costs 1"),
    [BEND_SLIPS] = N_("Walks through foes"),
    [BEND_LONG_GUARD] = N_("A guard stops every blow"),
    [BEND_MEND] = N_("Mends in reserve"),
    [BEND_BATON] = N_("Passes its ranks on"),
    [BEND_KEEPS_RANKS] = N_("Ranks do not fade"),
    [BEND_IGNORES_COVER] = N_("Ignores cover"),
    [BEND_TERCET_POWER] = N_("A stronger tercet"),
    [BEND_UNSHAKEN] = N_("Cannot be hindered"),
    [BEND_HALE] = N_("Gets no status"),
};
KIND_CHECK(bend_labels, BEND_COUNT);

static BendKind kind_of(const RuleScope *scope) {
    return ((const Bend *)scope->record)->kind;
}

static void adapt_by(RuleField *field, const RuleScope *scope) {
    BendKind kind = kind_of(scope);
    refuse_unless(field, kind == BEND_WITHDRAW || kind == BEND_PUSH || kind == BEND_TERCET_POWER);
    field->most = kind == BEND_TERCET_POWER ? POWER_HANDY : RANGE_MAX;
    field->least = kind == BEND_WITHDRAW ? 1 : -field->most;
    field->start = kind == BEND_TERCET_POWER ? TERCET_POWER_START : 1;
}

static void adapt_share(RuleField *field, const RuleScope *scope) {
    BendKind kind = kind_of(scope);
    refuse_unless(field, kind == BEND_COLLISION || kind == BEND_THRIVES || kind == BEND_ARC ||
                             kind == BEND_MEND);
}

static void adapt_terrain(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, kind_of(scope) == BEND_THRIVES || kind_of(scope) == BEND_LASTING);
}

static const RuleField bend_fields[] = {
    {"rule", N_("Rule"), RULE_CHOICE, PLACE(Bend, kind), .need = RULE_REQUIRED,
     .names = NAMES(N_("bend"), bend_ids, bend_labels)},
    {"terrain", N_("Terrain"), RULE_CHOICE, PLACE(Bend, terrain), .need = RULE_REQUIRED,
     .names = NAMES_IN(SECTION_TERRAIN), .adapt = adapt_terrain},
    {"by", N_("By"), RULE_NUMBER, PLACE(Bend, by), .need = RULE_REQUIRED, .adapt = adapt_by},
    {"share", N_("Share"), RULE_SHARE, PLACE(Bend, share), .help = N_("Of full HP."),
     .need = RULE_REQUIRED, .start = 1, .adapt = adapt_share},
};

static const RuleRecord bend_schema = {RECORD(Bend, bend_fields)};

static void check_hooks(JsonNode record, const RuleScope *scope, int count) {
    check_chances(json_key(record, "hooks"), ((const Trait *)scope->record)->effects, count, 1);
}

static void keep_hooks(const RuleScope *scope, int name, int count) {
    (void)name;
    Trait *trait = scope->record;
    for (int i = 0; i < count; i++) {
        const Effect *effect = &trait->effects[i];
        trait->hooks |= 1U << effect->hook;
        trait->effects_on[effect->hook] |= (uint8_t)(1U << i);
        if (effect->hook == HOOK_STAT && effect->kind == EFFECT_SCALE) {
            trait->scaled_stats |= 1U << effect->stat;
        }
    }
}

static void adapt_price(RuleField *field, const RuleScope *scope) {
    field->need = scope->section == SECTION_ITEMS ? RULE_OPTIONAL : RULE_IDLE;
}

static void adapt_to_relic(RuleField *field, const RuleScope *scope) {
    field->need = scope->section == SECTION_RELICS ? RULE_OPTIONAL : RULE_IDLE;
}

static void keep_moments(const RuleScope *scope, int name, int count) {
    (void)name;
    Trait *trait = scope->record;
    for (int i = 0; i < count; i++) {
        trait->moments |= 1U << trait->board_effects.items[i].moment;
    }
}

static void keep_bends(const RuleScope *scope, int name, int count) {
    (void)name;
    Trait *trait = scope->record;
    for (int i = 0; i < count; i++) {
        trait->bend_kinds |= UINT32_C(1) << trait->bends[i].kind;
    }
}

static const RuleField trait_fields[] = {
    LABEL_PART,
    {"price", N_("Price"), RULE_NUMBER, PLACE(Trait, price),
     .help = N_("In gold, at the camp's shop."), .most = PRICE_MAX, .handy = PRICE_HANDY,
     .adapt = adapt_price},
    {"rarity", N_("Rarity"), RULE_CHOICE, PLACE(Trait, rarity),
     .help = N_("How often an expedition offers it."),
     .names = NAMES(N_("rarity"), rarity_ids, rarity_names), .adapt = adapt_to_relic},
    {"suits", N_("Suits"), RULE_CHOICE, PLACE(Trait, knack),
     .help = N_("It is offered more often to a party that has such fighters."),
     .names = NAMES(N_("value"), knack_ids, knack_labels), .adapt = adapt_to_relic},
    {"element", N_("Element"), RULE_CHOICE, PLACE(Trait, element),
     .help = N_("It is offered more often to a party that strikes with this element."),
     .names = NAMES_IN(SECTION_ELEMENTS), .adapt = adapt_to_relic},
    {"hooks", N_("Its effects"), RULE_LIST, PLACE(Trait, effects), .most = EFFECTS_MAX,
     .record = &effect_schema, .count = PLACE(Trait, effect_count), .check = check_hooks,
     .keep = keep_hooks},
    {"effects", N_("Its effects on the board"), RULE_LIST, PLACE(Trait, board_effects.items),
     .most = EFFECTS_MAX, .record = &moment_schema, .count = PLACE(Trait, board_effects.count),
     .keep = keep_moments},
    {"bends", N_("The rules that it bends"), RULE_LIST, PLACE(Trait, bends), .most = EFFECTS_MAX,
     .record = &bend_schema, .count = PLACE(Trait, bend_count), .keep = keep_bends},
};

const RuleRecord trait_schema = {RECORD(Trait, trait_fields)};
