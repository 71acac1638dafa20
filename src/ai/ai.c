#include "ai/ai.h"

#include "ai/common/intent.h"
#include "ai/greedy.h"
#include "ai/strategist/strategist.h"
#include "ai/tactician.h"
#include "ai/withdraw.h"
#include "base/hash.h"

const char *const ai_kind_ids[] = {AI_KINDS(KIND_ID)};
const char *const blind_spot_ids[] = {BLIND_SPOTS(KIND_ID)};

enum { BUDGET_ON_HARD = 100 };

struct Ai {
    AiKind kind;
    int budget;
    unsigned blind_spots;
    /* What a blind AI takes the rules and the map to be. They borrow all that they point to. */
    Rules believed_rules;
    Scenario believed;
    Random random;
    CommandList legal;
    /* The battle as the AI knows it: with no seed, and as it will be after its latest command. */
    Battle seen;
    uint64_t seen_key;
    bool thinking;
    Tactician tactician;
    Strategist *strategist; /* null for the other kinds */
    Command queue[PLAN_COMMANDS_MAX];
    int queued;
    int given;
};

int ai_budget(AiSetup setup) {
    int usual = setup.kind == AI_STRATEGIST ? STRATEGIST_BUDGET_DEFAULT : AI_BUDGET_DEFAULT;
    return setup.budget > 0 ? setup.budget : usual;
}

AiSetup ai_opponent(Difficulty difficulty) {
    return difficulty == DIFFICULTY_HARD ? (AiSetup){AI_STRATEGIST, .budget = BUDGET_ON_HARD}
                                         : (AiSetup){.kind = AI_TACTICIAN};
}

Ai *ai_create_from(AiSetup setup, uint64_t seed) {
    Ai *ai = memory_alloc(1, sizeof *ai);
    ai->kind = setup.kind;
    ai->budget = ai_budget(setup);
    ai->blind_spots = setup.blind_spots;
    ai->random.state = seed;
    ai->strategist = setup.kind == AI_STRATEGIST ? strategist_create(ai->budget) : NULL;
    return ai;
}

void ai_destroy(Ai *ai) {
    if (ai) {
        tactician_free(&ai->tactician);
        strategist_destroy(ai->strategist);
        free(ai->legal.items);
        free(ai);
    }
}

ReactionPolicy ai_policy(AiKind kind) {
    static const ReactionPolicy policies[] = {[AI_RANDOM] = POLICY_ASK,
                                              [AI_GREEDY] = POLICY_GREEDY,
                                              [AI_TACTICIAN] = POLICY_BEST,
                                              [AI_HASTY] = POLICY_BEST,
                                              [AI_STRATEGIST] = POLICY_BEST};
    KIND_CHECK(policies, AI_KIND_COUNT);
    return policies[kind];
}

static int appeal_of(CommandKind kind) {
    switch (kind) {
    case COMMAND_WALK:
        return 40;
    case COMMAND_MOVE:
    case COMMAND_GUESS:
    case COMMAND_VOLLEY:
        return 30;
    case COMMAND_TERCET:
    case COMMAND_USE:
    case COMMAND_TALK:
        return 60;
    case COMMAND_BATTER:
    case COMMAND_AIM:
        return 10;
    case COMMAND_SWITCH:
        return 5;
    case COMMAND_GUARD:
    case COMMAND_DEPLOY:
        return 3;
    case COMMAND_WAIT:
        return 2;
    case COMMAND_END_TURN:
    case COMMAND_REACT:
    case COMMAND_REPLACE:
    case COMMAND_BEGIN:
        return 1;
    case COMMAND_POLICY:
    case COMMAND_STANCE:
        break;
    }
    return 0;
}

/* Weighs by kind of command, or the many walks would crowd out the rest. Ending is rare. */
static Command random_command(Ai *ai, const Scenario *scenario, const Battle *battle) {
    battle_list_commands(scenario, battle, &ai->legal);
    int counts[COMMAND_KIND_COUNT] = {0};
    for (int i = 0; i < ai->legal.count; i++) {
        counts[ai->legal.items[i].kind]++;
    }
    int chosen = 0;
    for (int i = 0, total = 0; i < ai->legal.count; i++) {
        CommandKind kind = ai->legal.items[i].kind;
        int weight = 1 + 1000 * appeal_of(kind) / counts[kind];
        total += weight;
        chosen = random_below(&ai->random, total) < weight ? i : chosen;
    }
    return ai->legal.items[chosen];
}

/* Drops the search in progress if the battle has changed since it began. */
static void look(Ai *ai, const Battle *battle) {
    battle_copy(&ai->seen, battle);
    ai->seen.seed = 0;
    battle_stop_asking(&ai->seen);
    uint64_t key = battle_key(&ai->seen);
    if (key != ai->seen_key) {
        ai->seen_key = key;
        ai->thinking = false;
        ai->queued = ai->given = 0;
    }
}

static const Scenario *believed_scenario(Ai *ai, const Scenario *scenario) {
    if (!ai->blind_spots) {
        return scenario;
    }
    Rules *rules = &ai->believed_rules;
    *rules = *scenario->rules;
    bool *const known[] = {[BLIND_TO_ENTRANCES] = &rules->has_entrances,
                           [BLIND_TO_GROUND] = &rules->has_ground,
                           [BLIND_TO_TERCET] = &rules->has_tercets};
    KIND_CHECK(known, BLIND_SPOT_COUNT);
    for (BlindSpot spot = 0; spot < BLIND_SPOT_COUNT; spot++) {
        *known[spot] &= !(ai->blind_spots >> spot & 1);
    }
    ai->believed = *scenario;
    ai->believed.rules = rules;
    return &ai->believed;
}

static int first_active(const Battle *battle) {
    for (int piece = 0; piece < battle->piece_count; piece++) {
        if (intent_is_active(battle, piece)) {
            return piece;
        }
    }
    return NONE;
}

/* Returns false if it needs another step. */
static bool think_of_plan(Ai *ai, const Scenario *scenario, Plan *out) {
    /* A step toward what wins the battle comes before any fighting. */
    if (!ai->thinking && intent_errand(scenario, &ai->seen, out)) {
        return true;
    }
    switch (ai->kind) {
    case AI_TACTICIAN:
        if (!ai->thinking) {
            tactician_begin(&ai->tactician, scenario, &ai->seen, ai->budget);
        }
        return tactician_step(&ai->tactician, scenario, &ai->seen, out);
    case AI_STRATEGIST:
        if (!ai->thinking) {
            strategist_begin(ai->strategist, scenario, &ai->seen);
        }
        return strategist_step(ai->strategist, out);
    case AI_HASTY:
        *out = hasty_plan(scenario, &ai->seen, first_active(&ai->seen));
        return true;
    case AI_GREEDY:
    case AI_RANDOM:
        break;
    }
    *out = greedy_plan(scenario, &ai->seen, first_active(&ai->seen));
    return true;
}

static bool make_plan(Ai *ai, const Scenario *scenario) {
    Plan plan;
    ai->thinking = !think_of_plan(ai, scenario, &plan);
    if (!ai->thinking) {
        ai->queued = plan_commands(&ai->seen, &plan, ai->queue);
        ai->given = 0;
    }
    return !ai->thinking;
}

static Command next_of_plan(Ai *ai, const Scenario *scenario, const Battle *battle) {
    Command command = ai->queue[ai->given++];
    if (command.kind == COMMAND_VOLLEY) {
        command = command_auto_volley(scenario, battle, command.piece, command.volley.target);
    }
    /* A trail can fell the lead on the way, and with it the plan. */
    if (battle_refusal(scenario, battle, &command)) {
        ai->queued = ai->given = 0;
        return (Command){.kind = COMMAND_WAIT, .piece = command.piece};
    }
    if (ai->given < ai->queued) {
        Dice dice = dice_typical();
        battle_apply(believed_scenario(ai, scenario), &ai->seen, &command, &dice, NULL);
        ai->seen_key = battle_key(&ai->seen);
        /* With a second switch still to spend, it thinks again about who is to act. */
        if (ai->given == ai->queued - 1 &&
            piece_has_second_switch(&ai->seen.pieces[command.piece])) {
            ai->queued = ai->given = 0;
        }
    }
    return command;
}

bool ai_think(Ai *ai, const Scenario *scenario, const Battle *battle, Command *out) {
    if (ai->kind == AI_RANDOM) {
        *out = random_command(ai, scenario, battle);
        return true;
    }
    if (battle->request.kind != REQUEST_NONE) {
        *out = battle_answer(believed_scenario(ai, scenario), battle, ai_policy(ai->kind));
        return true;
    }
    if (withdraw_choose(scenario, battle, out)) {
        return true;
    }
    if (battle->stage == STAGE_DEPLOYMENT || first_active(battle) == NONE) {
        *out =
            (Command){.kind = battle->stage == STAGE_DEPLOYMENT ? COMMAND_BEGIN : COMMAND_END_TURN};
        return true;
    }
    look(ai, battle);
    bool planned = ai->given < ai->queued && intent_is_active(battle, ai->queue[ai->given].piece);
    if (!planned && !make_plan(ai, believed_scenario(ai, scenario))) {
        return false;
    }
    *out = next_of_plan(ai, scenario, battle);
    return true;
}
