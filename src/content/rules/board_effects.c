/* Entrances and tercets, and the board effects that they, traits and bosses' states are made of. */
#include "content/rules/entries.h"

enum { TERCET_SIZE_MAX = 3, TERCET_POWER_START = 45, SUMMONED_MAX = 8 };

/* `do` is of either table, so that a misspelling of either gets its suggestion. */
enum { FIRST_LEAD_EFFECT = KIND_COUNT(BOARD_EFFECT_KINDS) };
static const char *const kind_ids[] = {BOARD_EFFECT_KINDS(KIND_ID) EFFECT_KINDS(KIND_ID)};
static const char *const kind_labels[] = {
    [BOARD_PUSH] = N_("Push"),
    [BOARD_SWAP] = N_("Trade places"),
    [BOARD_GROUND] = N_("Strike the ground"),
    [BOARD_LAY] = N_("Lay terrain"),
    [BOARD_LEAP] = N_("Let it leap"),
    [BOARD_LURE] = N_("Draw the next blow"),
    [BOARD_ROOT] = N_("Stop it walking"),
    [BOARD_DAZE] = N_("Stop it reacting"),
    [BOARD_COW] = N_("Take its free switch"),
    [BOARD_PRIME] = N_("Count toward its tercet"),
    [BOARD_SPOIL] = N_("Spoil its tercet"),
    [BOARD_SUMMON] = N_("Summon"),
    [BOARD_ENCORE] = N_("Let it act again"),
    EFFECT_LABELS,
};
KIND_CHECK(kind_labels, COUNT_OF(kind_ids));

static const char *const recipient_ids[] = {RECIPIENTS(KIND_ID)};
static const char *const recipient_labels[] = {
    [WHO_SELF] = N_("Itself"),         [WHO_FOE] = N_("The nearest foe"),
    [WHO_FOES] = N_("All foes"),       [WHO_FRIEND] = N_("The nearest friend"),
    [WHO_FRIENDS] = N_("All friends"), [WHO_TILES] = N_("Every tile"),
};
KIND_CHECK(recipient_labels, COUNT_OF(recipient_ids));

static const char *const shape_ids[] = {TERCET_SHAPES(KIND_ID)};
static const char *const shape_labels[] = {
    [TERCET_BLAST] = N_("A blast on one spot"),
    [TERCET_LINE] = N_("A straight line"),
    [TERCET_AROUND] = N_("All around it"),
    [TERCET_SWEEP] = N_("A sweep across"),
};
KIND_CHECK(shape_labels, COUNT_OF(shape_ids));

static const BoardEffect *effect_of(const RuleScope *scope) {
    return scope->record;
}

static void check_kind(JsonNode record, const RuleScope *scope, int kind) {
    if (kind >= FIRST_LEAD_EFFECT) {
        check_lead_effect(record, kind - FIRST_LEAD_EFFECT);
    } else if (kind == BOARD_SUMMON && scope->section == SECTION_BOSSES) {
        json_fail(record, "\"{effect}\" cannot be used here", TEXT_ARG("effect", kind_ids[kind]));
    }
}

static void keep_kind(const RuleScope *scope, int name, int kind) {
    (void)name;
    BoardEffect *effect = scope->record;
    effect->kind = kind < FIRST_LEAD_EFFECT ? (BoardEffectKind)kind : BOARD_LEAD;
    if (effect->kind == BOARD_LEAD) {
        effect->on_lead = lead_effect(kind - FIRST_LEAD_EFFECT);
    }
}

static bool can_act_on(BoardEffectKind kind, Recipient who) {
    if (kind == BOARD_SWAP) {
        return who == WHO_FOE || who == WHO_FRIEND;
    }
    if (kind == BOARD_SUMMON) {
        return who == WHO_SELF;
    }
    if (who == WHO_TILES) {
        return kind == BOARD_GROUND || kind == BOARD_LAY;
    }
    return kind != BOARD_PUSH || who != WHO_SELF;
}

static void suggest_who(json_t *record, int kind) {
    int on_lead = kind - FIRST_LEAD_EFFECT;
    bool helps = kind == BOARD_LEAP || kind == BOARD_LURE || kind == BOARD_PRIME ||
                 kind == BOARD_SUMMON || kind == BOARD_ENCORE || on_lead == EFFECT_HEAL ||
                 on_lead == EFFECT_CURE || on_lead == EFFECT_GUARD || on_lead == EFFECT_RANK;
    Recipient who = kind == BOARD_GROUND || kind == BOARD_LAY ? WHO_TILES
                    : helps                                   ? WHO_SELF
                                                              : WHO_FOES;
    json_object_set_new(record, "who", json_string(recipient_ids[who]));
}

static void check_who(JsonNode record, const RuleScope *scope, int who) {
    if (!can_act_on(effect_of(scope)->kind, who)) {
        json_fail(json_key(record, "who"), "cannot be \"{who}\" here",
                  TEXT_ARG("who", recipient_ids[who]));
    }
}

/* Instead, a tercet has its shape to act on, a boss's state its marks, and some moments their other
 * party. */
static void adapt_within(RuleField *field, const RuleScope *scope) {
    TraitMoment moment = effect_of(scope)->moment;
    bool has_shape = section_has_traits(scope->section)
                         ? moment < MOMENT_FELL || moment == MOMENT_TERCET
                         : scope->section != SECTION_ENTRANCES;
    field->need = has_shape ? RULE_OPTIONAL : RULE_REQUIRED;
    refuse_unless(field, effect_of(scope)->who != WHO_SELF);
}

static void adapt_element(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, effect_of(scope)->kind == BOARD_GROUND);
}

static void adapt_terrain(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, effect_of(scope)->kind == BOARD_LAY);
}

static void adapt_summons(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, effect_of(scope)->kind == BOARD_SUMMON);
}

static void adapt_by(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, effect_of(scope)->kind == BOARD_PUSH);
}

/* What the keys of parameters_schema mean to an effect that is not on the lead. */
static const RuleField own_parameter_fields[] = {
    {"share", .kind = RULE_NUMBER, .need = RULE_REFUSED},
    {"stat", .kind = RULE_NUMBER, .need = RULE_REFUSED},
    {"status", .kind = RULE_NUMBER, .need = RULE_REFUSED},
    {"by", N_("By"), RULE_NUMBER, PLACE(BoardEffect, by),
     .help = N_("A negative number lowers, or pulls."), .need = RULE_REQUIRED, .least = -RANGE_MAX,
     .most = RANGE_MAX, .start = 1, .adapt = adapt_by},
};

static void adapt_parameters(RuleField *field, const RuleScope *scope) {
    static const RuleRecord own_parameters = {RECORD(BoardEffect, own_parameter_fields)};
    if (effect_of(scope)->kind != BOARD_LEAD) {
        *field = (RuleField){.kind = RULE_PART, .record = &own_parameters};
    }
}

static const RuleField board_effect_fields[] = {
    {"do", N_("Effect"), RULE_CHOICE, .need = RULE_REQUIRED,
     .names = {N_("effect"), kind_ids, kind_labels, COUNT_OF(kind_ids), .first = 1},
     .check = check_kind, .keep = keep_kind, .suggest = suggest_who},
    {"who", N_("On whom"), RULE_CHOICE, PLACE(BoardEffect, who), .need = RULE_REQUIRED,
     .start = WHO_FOES, .names = NAMES(N_("value"), recipient_ids, recipient_labels),
     .check = check_who},
    {"within", N_("Within"), RULE_NUMBER, PLACE(BoardEffect, within),
     .help = N_("Steps from its user. With none, it acts on the tiles that are struck, or on the "
                "other party to the moment."),
     .least = 1, .most = RANGE_MAX, .start = 1, .adapt = adapt_within},
    {"element", N_("Element"), RULE_CHOICE, PLACE(BoardEffect, element), .need = RULE_REQUIRED,
     .names = NAMES_IN(SECTION_ELEMENTS), .adapt = adapt_element},
    {"terrain", N_("Terrain"), RULE_CHOICE, PLACE(BoardEffect, terrain), .need = RULE_REQUIRED,
     .names = NAMES_IN(SECTION_TERRAIN), .adapt = adapt_terrain},
    {"fighter", N_("Fighter"), RULE_CHOICE, PLACE(BoardEffect, fighter), .need = RULE_REQUIRED,
     .names = NAMES_IN(SECTION_FIGHTERS), .adapt = adapt_summons},
    {"most", N_("At most"), RULE_NUMBER, PLACE(BoardEffect, most),
     .help = N_("Nobody comes while its team has this many summoned squads."), .least = 1,
     .most = SUMMONED_MAX, .usual = 1, .adapt = adapt_summons},
    {.kind = RULE_PART,
     .place = PLACE(BoardEffect, on_lead),
     .record = &parameters_schema,
     .adapt = adapt_parameters},
};

const RuleRecord board_effect_schema = {RECORD(BoardEffect, board_effect_fields)};

static const char *const moment_ids[] = {MOMENTS(KIND_ID)};
static const char *const moment_labels[] = {
    [MOMENT_STRUCK] = N_("It has struck a foe"),
    [MOMENT_FELLED] = N_("It has felled a foe"),
    [MOMENT_HURT] = N_("A foe has struck it"),
    [MOMENT_BLOCKED] = N_("Its guard stops a blow"),
    [MOMENT_PUSHED] = N_("It is pushed"),
    [MOMENT_FELL] = N_("It falls"),
    [MOMENT_FIRST_TURN] = N_("Its first turn begins"),
    [MOMENT_TURN_START] = N_("Its turn begins"),
    [MOMENT_TURN_END] = N_("Its turn ends"),
    [MOMENT_ENTERED] = N_("It comes in"),
    [MOMENT_LEFT] = N_("It is switched out"),
    [MOMENT_GUARDED] = N_("It guards"),
    [MOMENT_TERCET] = N_("It leads a tercet"),
};
KIND_CHECK(moment_labels, MOMENT_COUNT);

/* No move is being used at a moment, and only some moments have a foe. */
static void check_condition(JsonNode record, const RuleScope *scope, int condition) {
    bool needs_move = condition == CONDITION_PHYSICAL || condition == CONDITION_MAGIC ||
                      condition == CONDITION_CONTACT;
    bool needs_foe = condition == CONDITION_FOE_HURT || condition == CONDITION_FOE_UNHURT ||
                     condition == CONDITION_FOE_AFFLICTED;
    if (needs_move || (needs_foe && effect_of(scope)->moment >= MOMENT_FELL)) {
        json_fail(json_key(record, "if"), "\"{effect}\" cannot be used with on: {hook}",
                  TEXT_ARG("effect", effect_condition_ids[condition]),
                  TEXT_ARG("hook", moment_ids[effect_of(scope)->moment]));
    }
}

static const RuleField moment_fields[] = {
    {"on", N_("When"), RULE_CHOICE, PLACE(BoardEffect, moment), .need = RULE_REQUIRED,
     .start = MOMENT_ENTERED, .names = NAMES(N_("moment"), moment_ids, moment_labels)},
    {.kind = RULE_PART, .record = &board_effect_schema},
    {"if", N_("Condition"), RULE_CHOICE, PLACE(BoardEffect, condition),
     .names = NAMES(N_("condition"), effect_condition_ids, effect_condition_labels),
     .check = check_condition},
};

const RuleRecord moment_schema = {RECORD(BoardEffect, moment_fields)};

static const char *const entrance_hook_ids[] = {"switch_in", "switch_out"};
static const char *const entrance_hook_labels[] = {N_("It comes in"), N_("It is switched out")};

static const RuleField entrance_fields[] = {
    LABEL_PART,
    {"on", N_("When"), RULE_CHOICE, PLACE(Entrance, parting),
     .help = N_("On going out it is a parting gift, and \"Itself\" is the member who follows."),
     .names = NAMES(N_("hook"), entrance_hook_ids, entrance_hook_labels)},
    {BOARD_EFFECTS(Entrance), .need = RULE_REQUIRED, .least = 1},
};

const RuleRecord entrance_schema = {RECORD(Entrance, entrance_fields)};

static void adapt_range(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, ((const Tercet *)scope->record)->shape != TERCET_AROUND);
}

static void adapt_size(RuleField *field, const RuleScope *scope) {
    TercetShape shape = ((const Tercet *)scope->record)->shape;
    refuse_unless(field, shape != TERCET_LINE);
    field->least = shape == TERCET_AROUND;
}

static const RuleField tercet_fields[] = {
    LABEL_PART,
    {"shape", N_("Shape"), RULE_CHOICE, PLACE(Tercet, shape), .need = RULE_REQUIRED,
     .names = NAMES(N_("shape"), shape_ids, shape_labels)},
    {"range", N_("Range"), RULE_NUMBER, PLACE(Tercet, range), .least = 1, .most = RANGE_MAX,
     .usual = 1, .adapt = adapt_range},
    {"size", N_("Size"), RULE_NUMBER, PLACE(Tercet, size), .most = TERCET_SIZE_MAX, .usual = 1,
     .adapt = adapt_size},
    {"power", N_("Power"), RULE_NUMBER, PLACE(Tercet, power),
     .help = N_("Each of the three members strikes with this power."), .need = RULE_REQUIRED,
     .least = 1, .most = POWER_MAX, .start = TERCET_POWER_START, .handy = POWER_HANDY},
    {BOARD_EFFECTS(Tercet)},
};

const RuleRecord tercet_schema = {RECORD(Tercet, tercet_fields)};
