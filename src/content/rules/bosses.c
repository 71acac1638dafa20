/* Bosses: their states and phases. */
#include "content/rules/entries.h"

enum {
    WEIGHT_MAX = 1000,
    WEIGHT_HANDY = 100,
    DELAY_MAX = 5,
    BOSS_REACH_MAX = 16,
    SPREAD_MAX = 3,
    RAISE_MAX = 20,
    SUMMONS_MAX = 16
};

static const char *const action_ids[] = {BOSS_ACTIONS(KIND_ID)};
static const char *const action_labels[] = {
    [BOSS_REST] = N_("Rest"),       [BOSS_WALK] = N_("Walk toward a squad"),
    [BOSS_RETREAT] = N_("Retreat"), [BOSS_STRIKE] = N_("Strike"),
    [BOSS_SUMMON] = N_("Summon"),
};
KIND_CHECK(action_labels, BOSS_ACTION_COUNT);

static const char *const shape_ids[] = {BOSS_SHAPES(KIND_ID)};
static const char *const shape_labels[] = {
    [SHAPE_AROUND] = N_("All around it"),     [SHAPE_TRACK] = N_("Following one squad"),
    [SHAPE_LINE] = N_("A straight line"),     [SHAPE_CROSS] = N_("A cross"),
    [SHAPE_SCATTER] = N_("Under each squad"),
};
KIND_CHECK(shape_labels, SHAPE_COUNT);

static const char *const condition_ids[] = {BOSS_CONDITIONS(KIND_ID)};
static const char *const condition_labels[] = {
    [BOSS_IF_NEVER] = N_("Never"),
    [BOSS_IF_SQUAD_CLOSE] = N_("When a squad is beside it"),
    [BOSS_IF_NONE_IN_REACH] = N_("When no squad is in reach"),
    [BOSS_IF_PINNING] = N_("When it pins a squad to a wall"),
    [BOSS_IF_UNHURT] = N_("When it is at full HP"),
};
KIND_CHECK(condition_labels, BOSS_CONDITION_COUNT);

static const char *const victim_ids[] = {"foes", "all"};
static const char *const victim_labels[] = {N_("Its foes"), N_("Its own squads too")};

static const BossState *state_of(const RuleScope *scope) {
    return scope->record;
}

static void idle_unless(RuleField *field, bool matters) {
    field->need = matters ? field->need : RULE_IDLE;
}

static bool strikes(const RuleScope *scope) {
    return state_of(scope)->action == BOSS_STRIKE;
}

static bool strikes_in(const RuleScope *scope, BossShape shape) {
    return strikes(scope) && state_of(scope)->shape == shape;
}

static void adapt_to_strike(RuleField *field, const RuleScope *scope) {
    idle_unless(field, strikes(scope));
}

static void adapt_to_summons(RuleField *field, const RuleScope *scope) {
    refuse_unless(field, state_of(scope)->action == BOSS_SUMMON);
}

static void keep_weight(const RuleScope *scope, int name, int weight) {
    (void)name;
    ((Boss *)scope->owner->record)->phases[0].weights[scope->index] = weight;
}

static void adapt_move(RuleField *field, const RuleScope *scope) {
    field->need = strikes(scope) ? RULE_REQUIRED : RULE_OPTIONAL;
    field->help = strikes(scope) ? N_("What it does to each squad on its marks.")
                                 : N_("A move that it then uses on itself.");
}

static void check_aim(JsonNode node, const Rules *rules, int move, MoveTarget target) {
    if (move != NONE && rules->moves[move].target != target) {
        json_fail(node, "must be a move aimed at {whom}",
                  TERM_ARG("whom", target == TARGET_FOE ? N_("a foe") : N_("itself")));
    }
}

static void check_move(JsonNode record, const RuleScope *scope, int move) {
    check_aim(json_key(record, "move"), scope->rules, move,
              strikes(scope) ? TARGET_FOE : TARGET_SELF);
}

static void check_shockwave(JsonNode record, const RuleScope *scope, int move) {
    check_aim(json_key(record, "shockwave"), scope->rules, move, TARGET_FOE);
}

static void adapt_reach(RuleField *field, const RuleScope *scope) {
    const BossState *state = state_of(scope);
    idle_unless(field, strikes(scope) || state->forbid == BOSS_IF_NONE_IN_REACH ||
                           state->force == BOSS_IF_NONE_IN_REACH);
}

static void adapt_spread(RuleField *field, const RuleScope *scope) {
    idle_unless(field, strikes_in(scope, SHAPE_SCATTER));
}

static void adapt_charges(RuleField *field, const RuleScope *scope) {
    idle_unless(field, strikes_in(scope, SHAPE_LINE));
}

static void keep_charges(const RuleScope *scope, int name, int charges) {
    (void)name;
    BossState *state = scope->record;
    state->charges = charges && state->shape == SHAPE_LINE;
}

static void adapt_steps(RuleField *field, const RuleScope *scope) {
    BossAction action = state_of(scope)->action;
    const Boss *boss = scope->owner->record;
    field->usual = action == BOSS_WALK ? boss->body.move_points : action == BOSS_RETREAT;
    idle_unless(field, action != BOSS_REST && action != BOSS_SUMMON);
}

static void adapt_trail(RuleField *field, const RuleScope *scope) {
    idle_unless(field, state_of(scope)->action == BOSS_RETREAT);
}

static void adapt_riposte(RuleField *field, const RuleScope *scope) {
    idle_unless(field, strikes(scope) && state_of(scope)->parry);
}

static void adapt_recovers(RuleField *field, const RuleScope *scope) {
    idle_unless(field, state_of(scope)->delay > 0);
}

static void adapt_most(RuleField *field, const RuleScope *scope) {
    field->usual = state_of(scope)->summon_count;
    adapt_to_summons(field, scope);
}

static const RuleField raise = {.label = N_("Times"),
                                .kind = RULE_NUMBER,
                                .place.size = sizeof(uint8_t),
                                .need = RULE_REQUIRED,
                                .most = RAISE_MAX,
                                .usual = 1,
                                .start = 2};

static const RuleField state_fields[] = {
    LABEL_PART,
    {"do", N_("Action"), RULE_CHOICE, PLACE(BossState, action), .need = RULE_REQUIRED,
     .start = BOSS_STRIKE, .names = NAMES(N_("action"), action_ids, action_labels)},
    {"weight", N_("Weight"), RULE_NUMBER, .most = WEIGHT_MAX, .usual = NONE, .handy = WEIGHT_HANDY,
     .keep = keep_weight},
    {"forbid", N_("Barred"), RULE_CHOICE, PLACE(BossState, forbid),
     .help = N_("When this state cannot be drawn."),
     .names = NAMES(N_("condition"), condition_ids, condition_labels)},
    {"force", N_("Forced"), RULE_CHOICE, PLACE(BossState, force),
     .help = N_("When this state is sure to be drawn, at most twice in a row."),
     .names = NAMES(N_("condition"), condition_ids, condition_labels)},
    {"move", N_("Move"), RULE_CHOICE, PLACE(BossState, move), .names = NAMES_IN(SECTION_MOVES),
     .adapt = adapt_move, .check = check_move},
    {"shape", N_("Shape"), RULE_CHOICE, PLACE(BossState, shape),
     .help = N_("Which tiles it marks, a turn before the blow lands."),
     .names = NAMES(N_("shape"), shape_ids, shape_labels), .adapt = adapt_to_strike},
    {"reach", N_("Distance"), RULE_NUMBER, PLACE(BossState, reach),
     .help = N_("How far from the boss its marks go."), .least = 1, .most = BOSS_REACH_MAX,
     .usual = 1, .adapt = adapt_reach},
    {"spread", N_("Spread"), RULE_NUMBER, PLACE(BossState, spread),
     .help = N_("How many steps each mark spreads around its squad."), .most = SPREAD_MAX,
     .adapt = adapt_spread},
    {"hits", N_("Hits"), RULE_CHOICE, PLACE(BossState, hits_all),
     .names = NAMES(N_("value"), victim_ids, victim_labels), .adapt = adapt_to_strike},
    {"shockwave", N_("Shockwave"), RULE_CHOICE, PLACE(BossState, shockwave),
     .help = N_("A move that hits the next ring out, a turn later."),
     .names = NAMES_IN(SECTION_MOVES), .adapt = adapt_to_strike, .check = check_shockwave},
    {"charges", N_("Then charges down the line"), RULE_FLAG, .adapt = adapt_charges,
     .keep = keep_charges},
    {"parry", N_("A guard parries it"), RULE_FLAG, PLACE(BossState, parry),
     .help = N_("A squad that guards takes no harm, and staggers the boss."),
     .adapt = adapt_to_strike},
    {"riposte", N_("Riposte"), RULE_SHARE, PLACE(BossState, riposte),
     .help = N_("The share of its HP that a parry costs the boss, times the parries in a row."),
     .adapt = adapt_riposte},
    {"summons", N_("Each squad has"), RULE_CHOICES, PLACE(BossState, summons),
     .need = RULE_REQUIRED, .least = 1, .most = SQUAD_SIZE, .names = NAMES_IN(SECTION_FIGHTERS),
     .adapt = adapt_to_summons},
    {"count", N_("Squads at a time"), RULE_NUMBER, PLACE(BossState, summon_count), .least = 1,
     .most = SUMMONS_MAX, .usual = 1, .adapt = adapt_to_summons},
    {"most", N_("Squads at most"), RULE_NUMBER, PLACE(BossState, summon_most),
     .help = N_("With this many summoned squads on the board, the state is not drawn."), .least = 1,
     .most = SUMMONS_MAX, .adapt = adapt_most},
    {"steps", N_("Steps"), RULE_NUMBER, PLACE(BossState, steps),
     .help = N_("How far it walks or retreats. A strike walks this far after the blow."),
     .most = MOVE_POINTS_MAX, .adapt = adapt_steps},
    {"trail", N_("Trail"), RULE_SHARE, PLACE(BossState, trail),
     .help = N_("For a turn, entering a tile that it left costs this share of full HP."),
     .adapt = adapt_trail},
    {"delay", N_("Wind-up"), RULE_NUMBER, PLACE(BossState, delay),
     .help = N_("Extra turns that pass before it acts."), .most = DELAY_MAX},
    {"recovers", N_("Those turns come after it acts"), RULE_FLAG, PLACE(BossState, recovers),
     .adapt = adapt_recovers},
    {BOARD_EFFECTS(BossState)},
    {"raises", N_("Makes these likelier next"), RULE_TABLE, PLACE(BossState, raises),
     .help = N_("Multiplies their weights in the draw after this one. 0 rules a state out."),
     .names.source = NAMES_OF_STATES, .value = &raise},
};

static const RuleRecord state_schema = {RECORD(BossState, state_fields)};

/* The first of the boss's phases is not in the list, so the one before has the same index. */
static void adapt_below(RuleField *field, const RuleScope *scope) {
    field->most = ((const Boss *)scope->owner->record)->phases[scope->index].below - 1;
    field->start = (field->most + 1) / 2;
}

static const RuleField phase_weight = {.kind = RULE_NUMBER,
                                       .place.size = sizeof(int),
                                       .need = RULE_REQUIRED,
                                       .most = WEIGHT_MAX,
                                       .usual = NONE,
                                       .handy = WEIGHT_HANDY};

static const RuleField phase_fields[] = {
    {"name", N_("Name"), RULE_TEXT, PLACE(BossPhase, name),
     .help = N_("Announced when the phase begins.")},
    {"below", N_("Begins at HP, %"), RULE_NUMBER, PLACE(BossPhase, below),
     .help = N_("From then on, this phase's weights are used."), .need = RULE_REQUIRED, .least = 1,
     .adapt = adapt_below},
    {"weights", N_("Weights"), RULE_TABLE, PLACE(BossPhase, weights), .need = RULE_REQUIRED,
     .names.source = NAMES_OF_STATES, .value = &phase_weight},
};

static const RuleRecord phase_schema = {RECORD(BossPhase, phase_fields)};

/* A mod that misspells the state it means to change adds a new one, which has no action. */
static void check_not_misspelt(JsonNode states, const RuleScope *scope, int index) {
    const char *id = scope->state_ids[index];
    const char *nearest = text_nearest(id, scope->state_ids, index);
    if (nearest && !json_has(json_key(json_key(states, id), "do"))) {
        json_fail(states, "\"{name}\" has no \"do\"; did you mean the state \"{nearest}\"?",
                  TEXT_ARG("name", id), TEXT_ARG("nearest", nearest));
    }
}

static void begin_boss(JsonNode node, const RuleScope *scope) {
    ((Boss *)scope->record)->phases[0] = (BossPhase){.name = "", .below = 100};
    JsonNode states = json_key(node, "states");
    if (json_object_size(states.value) > BOSS_STATES_MAX) {
        json_fail(states, "a boss has {most} states at most", INT_ARG("most", BOSS_STATES_MAX));
    }
    for (int i = 0; i < scope->state_count; i++) {
        check_not_misspelt(states, scope, i);
    }
}

static int find_rest(const RuleScope *scope) {
    return text_find("rest", scope->state_ids, scope->state_count);
}

static void check_states(JsonNode record, const RuleScope *scope, int count) {
    (void)count;
    if (find_rest(scope) == NONE) {
        json_fail(json_key(record, "states"),
                  "needs a state called \"rest\", for when no other can be drawn");
    }
}

static void keep_states(const RuleScope *scope, int name, int count) {
    (void)name;
    (void)count;
    ((Boss *)scope->record)->rest = find_rest(scope);
}

static void keep_phases(const RuleScope *scope, int name, int count) {
    (void)name;
    ((Boss *)scope->record)->phase_count = 1 + count;
}

static const RuleField boss_fields[] = {
    {.kind = RULE_PART, .place = PLACE(Boss, body), .record = &body_schema},
    {"states", N_("States"), RULE_STATES, PLACE(Boss, states), .most = BOSS_STATES_MAX,
     .record = &state_schema, .count = PLACE(Boss, state_count), .check = check_states,
     .keep = keep_states},
    {"phases", N_("Phases"), RULE_LIST, PLACE(Boss, phases[1]), .most = BOSS_PHASES_MAX - 1,
     .record = &phase_schema, .is_inline = true, .keep = keep_phases},
};

const RuleRecord boss_schema = {RECORD(Boss, boss_fields), .begin = begin_boss};
