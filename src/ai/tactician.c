#include "ai/tactician.h"

#include <limits.h>

#include "ai/common/intent.h"

enum {
    NODES_PER_SAMPLE = 250, /* of budget, for each set of dice that a good plan is tried on */
    SAMPLES_MAX = 8,
    FINALISTS_PER_SQUAD = 2,
    FOLLOW_UP_PERCENT = 85, /* a gain in hand is worth more than one that the dice may spoil */
    NODES_PER_SURVEY = 20,  /* what its floods cost, counted as commands */
};

static int distance_to_foe(const Battle *battle, int piece) {
    int foe = piece_nearest_foe(battle, piece);
    return foe == NONE ? 0 : piece_distance(&battle->pieces[piece], &battle->pieces[foe]);
}

void tactician_begin(Tactician *tactician, const Scenario *scenario, const Battle *battle,
                     int budget) {
    tactician->budget = budget;
    tactician->nodes = tactician->squad_count = tactician->cursor = tactician->finalist_count = 0;
    tactician->judged = NONE;
    tactician->quiet_remaining = INT_MAX;
    for (int piece = 0; piece < battle->piece_count; piece++) {
        if (!intent_is_active(battle, piece)) {
            continue;
        }
        int at = tactician->squad_count++;
        int distance = distance_to_foe(battle, piece);
        for (; at > 0 && distance_to_foe(battle, tactician->order[at - 1]) > distance; at--) {
            tactician->order[at] = tactician->order[at - 1];
        }
        tactician->order[at] = piece;
    }
    threats_find(&tactician->threats, scenario, battle);
}

void tactician_free(Tactician *tactician) {
    free(tactician->threats.items);
    tactician->threats = (Threats){0};
}

static void add_finalist(Tactician *tactician, Finalist finalist) {
    Finalist *finalists = tactician->finalists;
    int at = min_int(tactician->finalist_count, FINALISTS_MAX - 1);
    if (tactician->finalist_count == FINALISTS_MAX &&
        finalists[at].advantage >= finalist.advantage) {
        return;
    }
    tactician->finalist_count = at + 1;
    for (; at > 0 && finalists[at - 1].advantage < finalist.advantage; at--) {
        finalists[at] = finalists[at - 1];
    }
    finalists[at] = finalist;
}

static void survey_next(Tactician *tactician, const Scenario *scenario, const Battle *battle) {
    int samples = clamp_int(tactician->budget / NODES_PER_SAMPLE, 1, SAMPLES_MAX);
    SquadPlans survey;
    survey_piece(&survey, scenario, battle, &tactician->threats,
                 tactician->order[tactician->cursor], samples);
    tactician->nodes += survey.nodes + NODES_PER_SURVEY;
    tactician->bold[tactician->cursor++] = survey.bold_count > 0;
    for (int i = 0; i < min_int(survey.bold_count, FINALISTS_PER_SQUAD); i++) {
        int advantage = survey.bold[i].score - survey.quiet.score;
        if (advantage > 0) {
            add_finalist(tactician, (Finalist){survey.bold[i].plan, advantage, 0});
        }
    }
    if (survey.remaining < tactician->quiet_remaining) {
        tactician->quiet = survey.quiet.plan;
        tactician->quiet_remaining = survey.remaining;
    }
}

static void play_finalist(Tactician *tactician, const Scenario *scenario, const Battle *battle) {
    const Plan *plan = &tactician->finalists[tactician->judged].plan;
    /* A volley has no inputs yet, and is refused: the walk to the ballista stands for it. */
    if (!plan_prepare(scenario, battle, plan, &tactician->after)) {
        Dice dice = dice_typical();
        battle_apply(scenario, &tactician->after, &plan->action, &dice, NULL);
    }
    tactician->cursor = 0;
}

static void follow_up_next(Tactician *tactician, const Scenario *scenario) {
    Finalist *finalist = &tactician->finalists[tactician->judged];
    const Battle *after = &tactician->after;
    int piece = tactician->order[tactician->cursor];
    if (tactician->bold[tactician->cursor++] && piece != finalist->plan.piece &&
        after->outcome == OUTCOME_NONE && intent_is_active(after, piece)) {
        SquadPlans survey;
        survey_piece(&survey, scenario, after, &tactician->threats, piece, 1);
        tactician->nodes += survey.nodes + NODES_PER_SURVEY;
        finalist->follow_up = max_int(finalist->follow_up, survey_advantage(&survey));
    }
}

static int finalist_value(const Finalist *finalist) {
    return finalist->advantage + finalist->follow_up * FOLLOW_UP_PERCENT / 100;
}

static Plan best_plan(const Tactician *tactician) {
    const Finalist *best = tactician->finalists;
    for (int i = 1; i < tactician->judged; i++) {
        best = finalist_value(&tactician->finalists[i]) > finalist_value(best)
                   ? &tactician->finalists[i]
                   : best;
    }
    return tactician->finalist_count > 0 ? best->plan : tactician->quiet;
}

bool tactician_step(Tactician *tactician, const Scenario *scenario, const Battle *battle,
                    Plan *out) {
    if (tactician->judged == NONE) {
        survey_next(tactician, scenario, battle);
    } else {
        follow_up_next(tactician, scenario);
    }
    bool spent = tactician->nodes >= tactician->budget;
    if (tactician->cursor == tactician->squad_count) {
        tactician->judged++;
        spent = spent || tactician->finalist_count < 2 ||
                tactician->judged == tactician->finalist_count;
        if (!spent) {
            play_finalist(tactician, scenario, battle);
        }
    }
    if (spent) {
        *out = best_plan(tactician);
    }
    return spent;
}
