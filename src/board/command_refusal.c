/* Whether a command is legal. A refusal is what the player reads in a tooltip. */
#include "board/ground.h"
#include "board/plan.h"
#include "board/play.h"
#include "board/tercet.h"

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
    if (!piece_may_walk(piece)) {
        return N_("This squad has already moved.");
    }
    Reach reach;
    piece_reach(scenario, battle, command->piece, piece->squad.lead, &reach);
    return reach_can_stop(&reach, command->to) ? NULL : N_("The squad cannot get there.");
}

static const char *move_refusal(const Scenario *scenario, const Battle *battle,
                                const Command *command) {
    const Piece *piece = &battle->pieces[command->piece];
    const char *refusal = piece_move_refusal(scenario->rules, piece, command->move.slot);
    if (!refusal && command->move.next != NONE) {
        refusal = piece_switch_refusal(scenario, battle, piece, command->move.next);
    }
    if (refusal) {
        return refusal;
    }
    const Move *move = squad_move(scenario->rules, &piece->squad, command->move.slot);
    const Piece *target = battle_present_piece(battle, command->move.target);
    switch (move->target) {
    case TARGET_SELF:
        return target == piece ? NULL : N_("This move works on its user alone.");
    case TARGET_FOE:
        if (!target || !pieces_are_foes(battle, piece, target)) {
            return N_("This move needs a foe to aim at.");
        }
        break;
    case TARGET_ALLY:
        if (!target || pieces_are_foes(battle, piece, target) || target == piece) {
            return N_("This move needs a friend to help.");
        }
        break;
    }
    return move_reaches(move, piece_area(piece), piece_area(target))
               ? NULL
               : N_("The target is out of range.");
}

static const char *aim_refusal(const Scenario *scenario, const Battle *battle,
                               const Command *command) {
    const Piece *piece = &battle->pieces[command->piece];
    const char *refusal = piece_move_refusal(scenario->rules, piece, command->aim.slot);
    if (refusal) {
        return refusal;
    }
    const Move *move = squad_move(scenario->rules, &piece->squad, command->aim.slot);
    Tile at = command->aim.at;
    if (!ground_responds(scenario, battle, at, move) || battle_piece_at(battle, at) != NONE) {
        return N_("This move would do nothing to that tile.");
    }
    return move_reaches(move, piece_area(piece), area_square(at, 1))
               ? NULL
               : N_("The target is out of range.");
}

static const char *replace_refusal(const Scenario *scenario, const Battle *battle, int slot) {
    const Request *request = &battle->request;
    if (in_range(slot, 0, SQUAD_SIZE - 1) && request->candidates >> slot & 1) {
        return NULL;
    }
    const char *refusal =
        piece_switch_refusal(scenario, battle, &battle->pieces[request->piece], slot);
    return refusal ? refusal : N_("There is no such member.");
}

static bool can_be_deployed(const Piece *piece) {
    return piece && piece->team == TEAM_PLAYER && !piece_is_boss(piece);
}

static bool can_start_on(const Scenario *scenario, const Battle *battle, const Piece *piece,
                         Tile tile) {
    Gait gait = member_fighter(scenario->rules, squad_lead(&piece->squad))->gait;
    return battle_has_room(scenario, battle, area_square(tile, 1), gait,
                           battle_piece_at(battle, tile));
}

static const char *deploy_refusal(const Scenario *scenario, const Battle *battle,
                                  const Command *command) {
    const Piece *piece = battle_present_piece(battle, command->piece);
    const Piece *other = battle_present_piece(battle, battle_piece_at(battle, command->to));
    if (!can_be_deployed(piece)) {
        return N_("This piece takes no orders now.");
    }
    if (!area_contains(scenario->start, command->to) || other == piece ||
        (other && !can_be_deployed(other))) {
        return N_("The squad cannot get there.");
    }
    bool fits = can_start_on(scenario, battle, piece, command->to) &&
                (!other || can_start_on(scenario, battle, other, piece->at));
    return fits ? NULL : N_("The squad's lead cannot stand there.");
}

/* Whether this is the moment for a command of that kind. */
static const char *timing_refusal(const Battle *battle, CommandKind kind) {
    if (battle->outcome != OUTCOME_NONE) {
        return N_("The battle is over.");
    }
    switch ((RequestKind)battle->request.kind) {
    case REQUEST_REACTION:
        return kind == COMMAND_REACT ? NULL : N_("Choose a reaction first.");
    case REQUEST_REPLACEMENT:
        return kind == COMMAND_REPLACE ? NULL : N_("Choose who comes in first.");
    case REQUEST_NONE:
        break;
    }
    bool is_for_deployment = kind == COMMAND_DEPLOY || kind == COMMAND_BEGIN;
    if (!command_is_preference(kind) && is_for_deployment != (battle->stage == STAGE_DEPLOYMENT)) {
        return is_for_deployment ? N_("The battle has already begun.")
                                 : N_("Begin the battle first.");
    }
    return kind == COMMAND_REACT || kind == COMMAND_REPLACE ? N_("There is nothing to answer.")
                                                            : NULL;
}

static const char *readiness_refusal(const Battle *battle, const Command *command) {
    const Piece *piece = battle_present_piece(battle, command->piece);
    if (!piece || piece->team != battle->turn || piece_is_boss(piece)) {
        return N_("This piece takes no orders now.");
    }
    bool withdraws = piece->flags & PIECE_WITHDRAWS &&
                     (command->kind == COMMAND_WALK || command->kind == COMMAND_WAIT);
    bool is_spent = piece->flags & PIECE_ACTED && !withdraws && !battle_is_picking(battle, command);
    return is_spent ? N_("This squad has already acted.") : NULL;
}

const char *battle_refusal(const Scenario *scenario, const Battle *battle, const Command *command) {
    const char *refusal = timing_refusal(battle, command->kind);
    if (!refusal && command_is_for_squad(command)) {
        refusal = readiness_refusal(battle, command);
    }
    if (refusal) {
        return refusal;
    }
    switch (command->kind) {
    case COMMAND_WALK:
        return walk_refusal(scenario, battle, command);
    case COMMAND_SWITCH:
        return piece_switch_refusal(scenario, battle, &battle->pieces[command->piece],
                                    command->slot);
    case COMMAND_MOVE:
        return move_refusal(scenario, battle, command);
    case COMMAND_GUESS:
        return guess_refusal(scenario, battle, command);
    case COMMAND_BATTER:
        return batter_refusal(scenario, battle, command);
    case COMMAND_VOLLEY:
        return volley_refusal(scenario, battle, command);
    case COMMAND_AIM:
        return aim_refusal(scenario, battle, command);
    case COMMAND_TERCET:
        return tercet_aim_refusal(scenario->rules, battle, command->piece, command->to);
    case COMMAND_USE:
        return use_refusal(scenario, battle, command);
    case COMMAND_TALK:
        return talk_refusal(scenario, battle, command);
    case COMMAND_STANCE:
        return battle_present_piece(battle, command->piece) ? NULL
                                                            : N_("This piece takes no orders now.");
    case COMMAND_REACT:
        return reaction_refusal(scenario, battle, command->reaction);
    case COMMAND_REPLACE:
        return replace_refusal(scenario, battle, command->slot);
    case COMMAND_DEPLOY:
        return deploy_refusal(scenario, battle, command);
    case COMMAND_POLICY:
        if (command->policy.team < battle->team_count && command->policy.value < POLICY_COUNT) {
            return NULL;
        }
        break;
    case COMMAND_GUARD:
    case COMMAND_WAIT:
    case COMMAND_END_TURN:
    case COMMAND_BEGIN:
        return NULL;
    }
    return N_("There is no such command.");
}
