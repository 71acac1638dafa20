/* Whether a command is legal. A refusal is what the player reads in a tooltip. */
#include "board/plan.h"
#include "board/play.h"

const char *piece_move_refusal(const Rules *rules, const Piece *piece, int slot) {
    const Move *move =
        in_range(slot, 0, MOVE_SLOTS - 1) ? squad_move(rules, &piece->squad, slot) : NULL;
    if (!move) {
        return N_("There is no such move.");
    }
    if (squad_move_is_locked_out(&piece->squad, slot)) {
        return N_("The lead is locked into another move until it switches out.");
    }
    if (move->uses > 0 && squad_lead(&piece->squad)->used[slot] >= move->uses) {
        return N_("This move has no uses left.");
    }
    return move_has(move, EFFECT_GUARD) ? N_("This move is for duels. Any squad can guard here.")
                                        : NULL;
}

const char *piece_switch_refusal(const Scenario *scenario, const Battle *battle, const Piece *piece,
                                 int slot) {
    if (!in_range(slot, 0, piece->squad.count - 1)) {
        return N_("There is no such member.");
    }
    if (slot == piece->squad.lead) {
        return N_("This member already leads.");
    }
    if (piece->squad.members[slot].hp == 0) {
        return N_("This member has fallen.");
    }
    return piece_can_stand(scenario, battle, piece, slot)
               ? NULL
               : N_("This member cannot stand on this terrain.");
}

static const char *walk_refusal(const Scenario *scenario, const Battle *battle,
                                const Command *command) {
    const Piece *piece = &battle->pieces[command->piece];
    if (piece->flags & PIECE_MOVED) {
        return N_("This squad has already moved.");
    }
    Reach reach;
    piece_reach(scenario, battle, command->piece, piece->squad.lead, &reach);
    return reach_can_stop(&reach, command->to) ? NULL : N_("The squad cannot get there.");
}

static const char *move_refusal(const Scenario *scenario, const Battle *battle,
                                const Command *command) {
    const Piece *piece = &battle->pieces[command->piece];
    const char *refusal = piece_move_refusal(scenario->rules, piece, command->slot);
    if (!refusal && command->next != NONE) {
        refusal = piece_switch_refusal(scenario, battle, piece, command->next);
    }
    if (refusal) {
        return refusal;
    }
    const Move *move = squad_move(scenario->rules, &piece->squad, command->slot);
    if (move->target == TARGET_SELF) {
        return command->target == command->piece ? NULL : N_("This move works on its user alone.");
    }
    const Piece *target = battle_present_piece(battle, command->target);
    if (move->target == TARGET_FOE && (!target || target->team == piece->team)) {
        return N_("This move needs a foe to aim at.");
    }
    if (move->target == TARGET_ALLY &&
        (!target || target->team != piece->team || target == piece)) {
        return N_("This move needs a friend to help.");
    }
    return move_reaches(move, piece_area(piece), piece_area(target))
               ? NULL
               : N_("The target is out of range.");
}

static const char *order_refusal(const Scenario *scenario, const Battle *battle,
                                 const Command *command) {
    const Piece *piece = battle_present_piece(battle, command->piece);
    if (!piece || piece->team != battle->turn || piece_is_boss(piece)) {
        return N_("This piece takes no orders now.");
    }
    if (piece->flags & PIECE_ACTED && !battle_is_picking(battle, command)) {
        return N_("This squad has already acted.");
    }
    switch (command->kind) {
    case COMMAND_WALK:
        return walk_refusal(scenario, battle, command);
    case COMMAND_SWITCH:
        return piece_switch_refusal(scenario, battle, piece, command->slot);
    case COMMAND_MOVE:
        return move_refusal(scenario, battle, command);
    case COMMAND_GUARD:
    case COMMAND_WAIT:
        return NULL;
    default:
        return fixture_refusal(scenario, battle, command);
    }
}

static const char *answer_refusal(const Scenario *scenario, const Battle *battle,
                                  const Command *command) {
    const Request *request = &battle->request;
    if (request->kind == REQUEST_REACTION) {
        return command->kind == COMMAND_REACT
                   ? reaction_refusal(scenario, battle, command->reaction)
                   : N_("Choose a reaction first.");
    }
    if (command->kind != COMMAND_REPLACE) {
        return N_("Choose who comes in first.");
    }
    if (in_range(command->slot, 0, SQUAD_SIZE - 1) && request->candidates >> command->slot & 1) {
        return NULL;
    }
    const char *refusal =
        piece_switch_refusal(scenario, battle, &battle->pieces[request->piece], command->slot);
    return refusal ? refusal : N_("There is no such member.");
}

const char *battle_refusal(const Scenario *scenario, const Battle *battle, const Command *command) {
    if (battle->outcome != OUTCOME_NONE) {
        return N_("The battle is over.");
    }
    if (battle->request.kind != REQUEST_NONE) {
        return answer_refusal(scenario, battle, command);
    }
    if ((unsigned)command->kind < COMMAND_END_TURN) {
        return order_refusal(scenario, battle, command);
    }
    bool legal = command->kind == COMMAND_END_TURN ||
                 (command->kind == COMMAND_POLICY && (unsigned)command->team < TEAM_COUNT &&
                  (unsigned)command->policy < POLICY_COUNT);
    return legal ? NULL : N_("There is nothing to answer.");
}
