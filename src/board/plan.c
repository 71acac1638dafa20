#include "board/plan.h"

int plan_commands(const Battle *battle, const Plan *plan, Command out[PLAN_COMMANDS_MAX]) {
    const Piece *piece = &battle->pieces[plan->piece];
    int count = 0;
    if (plan->lead != piece->squad.lead) {
        out[count++] = command_switch(plan->piece, plan->lead);
    }
    if (!tile_equal(plan->to, piece->at)) {
        out[count++] = command_walk(plan->piece, plan->to);
    }
    out[count++] = plan->action;
    return count;
}

const char *plan_prepare(const Scenario *scenario, const Battle *battle, const Plan *plan,
                         Battle *out) {
    Command commands[PLAN_COMMANDS_MAX];
    int count = plan_commands(battle, plan, commands);
    Dice dice = dice_typical();
    battle_copy(out, battle);
    for (int i = 0; i < count; i++) {
        const char *refusal = battle_refusal(scenario, out, &commands[i]);
        if (refusal) {
            return refusal;
        }
        if (i < count - 1) {
            battle_apply(scenario, out, &commands[i], &dice, NULL);
        }
    }
    return NULL;
}

bool move_reaches(const Move *move, Area from, Area to) {
    return in_range(area_distance(from, to), move->min_range, move->range);
}
