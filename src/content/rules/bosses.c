/* Bosses: their states and phases. */
#include "content/rules/entries.h"

#include <string.h>

enum {
    WEIGHT_MAX = 1000,
    DELAY_MAX = 5,
    BOSS_REACH_MAX = 16,
    SPREAD_MAX = 3,
    RAISE_MAX = 20,
    SUMMONS_MAX = 16
};

static const char *const action_ids[] = {BOSS_ACTIONS(KIND_ID)};
static const char *const shape_ids[] = {BOSS_SHAPES(KIND_ID)};
static const char *const condition_ids[] = {BOSS_CONDITIONS(KIND_ID)};

static BossCondition read_condition(JsonNode node) {
    return json_choice_or(node, condition_ids, BOSS_CONDITION_COUNT, "condition", BOSS_IF_NEVER);
}

static Id read_state_move(JsonNode node, const Rules *rules, bool required, MoveTarget target) {
    Id move = NONE;
    if (required || json_has(node)) {
        move = json_id(node, rules, SECTION_MOVES);
    }
    if (move != NONE && rules->moves[move].target != target) {
        json_fail(node, "must be a move aimed at {whom}",
                  TERM_ARG("whom", target == TARGET_FOE ? N_("a foe") : N_("itself")));
    }
    return move;
}

static void read_summons(JsonNode node, const Rules *rules, BossState *state) {
    bool summons = state->action == BOSS_SUMMON;
    JsonNode value;
    int count =
        effect_takes(node, "summons", summons, &value) ? json_count(value, 1, SQUAD_SIZE) : 0;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        state->summons[slot] =
            (Id)(slot < count ? json_id(json_item(value, slot), rules, SECTION_FIGHTERS) : NONE);
    }
    if (effect_takes(node, "count", summons, &value)) {
        state->summon_count = json_int_or(value, 1, SUMMONS_MAX, 1);
    }
    if (effect_takes(node, "most", summons, &value)) {
        state->summon_most = json_int_or(value, 1, SUMMONS_MAX, state->summon_count);
    }
}

/* What a blow does besides its move. */
static void read_blow(JsonNode node, BossState *state) {
    static const char *const victims[] = {"foes", "all"};
    state->hits_all =
        json_choice_or(json_key(node, "hits"), victims, COUNT_OF(victims), "value", 0);
    state->charges = json_bool_or(json_key(node, "charges"), false) && state->shape == SHAPE_LINE;
    if (json_has(json_key(node, "riposte"))) {
        state->riposte = read_share(json_key(node, "riposte"));
    }
}

/* After all the states, since it may name a later one. */
static void read_raises(JsonNode node, const char *const *ids, int count, BossState *state) {
    memset(state->raises, 1, sizeof state->raises);
    if (json_has(node)) {
        json_expect_object(node);
    }
    for (JsonEntry entry = {0}; json_next_entry(node, &entry);) {
        state->raises[json_name_among(node, entry.key, ids, count, "state")] =
            (uint8_t)json_int(entry.node, 0, RAISE_MAX);
    }
}

static BossState read_state(JsonNode node, const char *id, Rules *rules, const Fighter *body) {
    json_only_keys(node, JSON_KEYS(LABEL_KEYS, "do", "weight", "delay", "recovers", "forbid",
                                   "force", "steps", "trail", "shape", "reach", "spread", "move",
                                   "shockwave", "parry", "hits", "charges", "riposte", "effects",
                                   "raises", "summons", "count", "most"));
    BossState state = {.label = read_label(node, id, rules), .trail = {0, 1}};
    state.action = json_choice(json_key(node, "do"), action_ids, BOSS_ACTION_COUNT, "action");
    bool strikes = state.action == BOSS_STRIKE;
    state.delay = json_int_or(json_key(node, "delay"), 0, DELAY_MAX, 0);
    state.recovers = json_bool_or(json_key(node, "recovers"), false);
    state.forbid = read_condition(json_key(node, "forbid"));
    state.force = read_condition(json_key(node, "force"));
    state.steps =
        json_int_or(json_key(node, "steps"), 0, MOVE_POINTS_MAX,
                    state.action == BOSS_WALK ? body->move_points : state.action == BOSS_RETREAT);
    state.shape =
        json_choice_or(json_key(node, "shape"), shape_ids, SHAPE_COUNT, "shape", SHAPE_AROUND);
    state.reach = json_int_or(json_key(node, "reach"), 1, BOSS_REACH_MAX, 1);
    state.spread = json_int_or(json_key(node, "spread"), 0, SPREAD_MAX, 0);
    state.move =
        read_state_move(json_key(node, "move"), rules, strikes, strikes ? TARGET_FOE : TARGET_SELF);
    state.shockwave = read_state_move(json_key(node, "shockwave"), rules, false, TARGET_FOE);
    state.parry = json_bool_or(json_key(node, "parry"), false);
    if (json_has(json_key(node, "trail"))) {
        state.trail = read_share(json_key(node, "trail"));
    }
    read_blow(node, &state);
    read_summons(node, rules, &state);
    state.effects = read_board_effects(json_key(node, "effects"), rules, true);
    return state;
}

static BossPhase read_phase(JsonNode node, Rules *rules, const Boss *boss, const char *const *ids) {
    json_only_keys(node, JSON_KEYS("name", "below", "weights"));
    int above = boss->phases[boss->phase_count - 1].below;
    BossPhase phase = {.name =
                           arena_copy_text(&rules->arena, json_text_or(json_key(node, "name"), "")),
                       .below = json_int(json_key(node, "below"), 1, above - 1)};
    for (int i = 0; i < BOSS_STATES_MAX; i++) {
        phase.weights[i] = NONE;
    }
    JsonNode weights = json_key(node, "weights");
    json_expect_object(weights);
    for (JsonEntry entry = {0}; json_next_entry(weights, &entry);) {
        int state = json_name_among(weights, entry.key, ids, boss->state_count, "state");
        phase.weights[state] = json_int(entry.node, 0, WEIGHT_MAX);
    }
    return phase;
}

/* A mod that misspells the state it means to change adds a new one, which has no action. */
static void check_not_misspelt(JsonNode states, const JsonEntry *state, const char *const *earlier,
                               int count) {
    const char *nearest = text_nearest(state->key, earlier, count);
    if (nearest && !json_has(json_key(state->node, "do"))) {
        json_fail(states, "\"{name}\" has no \"do\"; did you mean the state \"{nearest}\"?",
                  TEXT_ARG("name", state->key), TEXT_ARG("nearest", nearest));
    }
}

Boss read_boss(JsonNode node, const char *id, Rules *rules) {
    json_only_keys(node, JSON_KEYS(BODY_KEYS, "states", "phases"));
    Boss boss = {.body = read_body(node, id, rules), .phases = {{"", 100, {0}}}, .phase_count = 1};
    const char *ids[BOSS_STATES_MAX];
    JsonNode states = json_key(node, "states");
    if (json_object_size(states.value) > BOSS_STATES_MAX) {
        json_fail(states, "a boss has {most} states at most", INT_ARG("most", BOSS_STATES_MAX));
    }
    for (JsonEntry entry = {0}; json_next_entry(states, &entry); boss.state_count++) {
        check_not_misspelt(states, &entry, ids, boss.state_count);
        ids[boss.state_count] = entry.key;
        boss.states[boss.state_count] = read_state(entry.node, entry.key, rules, &boss.body);
        boss.phases[0].weights[boss.state_count] =
            json_int_or(json_key(entry.node, "weight"), 0, WEIGHT_MAX, NONE);
    }
    for (int i = 0; i < boss.state_count; i++) {
        read_raises(json_key(json_key(states, ids[i]), "raises"), ids, boss.state_count,
                    &boss.states[i]);
    }
    boss.rest = text_find("rest", ids, boss.state_count);
    if (boss.rest == NONE) {
        json_fail(states, "needs a state called \"rest\", for when no other can be drawn");
    }
    JsonNode phases = json_key(node, "phases");
    for (int i = 0, count = json_count(phases, 0, BOSS_PHASES_MAX - 1); i < count; i++) {
        boss.phases[boss.phase_count] = read_phase(json_item(phases, i), rules, &boss, ids);
        boss.phase_count++;
    }
    return boss;
}
