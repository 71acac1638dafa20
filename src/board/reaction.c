/* The choices in mid-action: what a defender may do, and what each ReactionPolicy picks. */
#include "board/play.h"

#include "board/plan.h"
#include "combat/worth.h"

static const char *strike_back_refusal(const Scenario *scenario, const Piece *defender,
                                       const Piece *attacker, Choice reaction) {
    const char *refusal = piece_move_refusal(scenario->rules, defender, reaction.slot);
    if (refusal) {
        return refusal;
    }
    const Move *move = squad_move(scenario->rules, &defender->squad, reaction.slot);
    if (move->target != TARGET_FOE) {
        return N_("A reaction must aim at the attacker.");
    }
    return move_reaches(move, piece_area(defender), piece_area(attacker))
               ? NULL
               : N_("This move does not reach the attacker.");
}

const char *reaction_refusal(const Scenario *scenario, const Battle *battle, Choice reaction) {
    const Piece *defender = &battle->pieces[battle->clash.pieces[1]];
    if (reaction.kind != CHOICE_NOTHING &&
        (piece_is_boss(defender) || defender->flags & PIECE_REACTED)) {
        return N_("This squad has no reaction left until its next turn.");
    }
    switch ((ChoiceKind)reaction.kind) {
    case CHOICE_NOTHING:
        return NULL;
    case CHOICE_MOVE:
        return strike_back_refusal(scenario, defender, &battle->pieces[battle->clash.pieces[0]],
                                   reaction);
    case CHOICE_SWITCH:
        return piece_switch_refusal(scenario, battle, defender, reaction.slot);
    }
    return N_("There is no such command.");
}

int reaction_options(const Scenario *scenario, const Battle *battle,
                     Choice out[MOVE_SLOTS + SQUAD_SIZE]) {
    int count = 0;
    for (int i = 0; i < MOVE_SLOTS + SQUAD_SIZE; i++) {
        out[count] = i < MOVE_SLOTS ? (Choice){CHOICE_MOVE, (uint8_t)i}
                                    : (Choice){CHOICE_SWITCH, (uint8_t)(i - MOVE_SLOTS)};
        count += !reaction_refusal(scenario, battle, out[count]);
    }
    return count;
}

/* As dice_typical, but every move hits: misses are weighed in afterwards. */
static int roll_hitting(Dice *dice, const Roll *roll) {
    (void)dice;
    return roll->purpose == ROLL_HIT ? 0 : roll->faces / 2;
}

/* How far ahead in worth the defender is after the round, played on copies. */
static int try_reaction(const Fight *real, const Round *opening, Choice reaction) {
    Squad squads[2] = {*real->squads[0], *real->squads[1]};
    Dice dice = {roll_hitting};
    Fight fight = *real;
    fight.squads[0] = &squads[0];
    fight.squads[1] = &squads[1];
    fight.dice = &dice;
    fight.events = NULL;
    Round round;
    round_begin(&round, &fight, opening->choices[0], reaction);
    round.incoming[0] = opening->incoming[0];
    while (!round_play(&fight, &round)) {
        int side = round_asked(&round);
        round_answer(&round, side, slots_first(round_candidates(&fight, &round, side)));
    }
    return squad_worth(&squads[1]) - squad_worth(&squads[0]);
}

static Choice best_reaction(const Fight *fight, const Round *opening, const Choice *options,
                            int count) {
    Choice best = {CHOICE_NOTHING, 0};
    int idle = try_reaction(fight, opening, best);
    int highest = 0;
    for (int i = 0; i < count; i++) {
        int gain = try_reaction(fight, opening, options[i]) - idle;
        gain *= options[i].kind == CHOICE_MOVE
                    ? squad_move(fight->rules, fight->squads[1], options[i].slot)->accuracy
                    : 100;
        if (gain > highest) {
            best = options[i];
            highest = gain;
        }
    }
    return best;
}

Choice reaction_by_policy(const Play *play, ReactionPolicy policy) {
    const Clash *clash = &play->battle->clash;
    Choice options[MOVE_SLOTS + SQUAD_SIZE];
    int count = reaction_options(play->scenario, play->battle, options);
    Fight fight = play_fight(play, clash->pieces[0], clash->pieces[1]);
    unsigned moves = 0;
    for (int i = 0; i < count; i++) {
        moves |= (unsigned)(options[i].kind == CHOICE_MOVE) << options[i].slot;
    }
    Choice choice = {CHOICE_NOTHING, 0};
    if (policy != POLICY_GREEDY) {
        choice = best_reaction(&fight, &clash->round, options, count);
    }
    /* Even a lead that expects to fall first strikes back: the blow may miss, or roll low. */
    int slot = choice.kind == CHOICE_NOTHING ? strongest_move(&fight, 1, moves) : NONE;
    return slot == NONE ? choice : (Choice){CHOICE_MOVE, (uint8_t)slot};
}

int replacement_by_policy(const Play *play, const Fight *fight, int side, Cause cause,
                          unsigned candidates) {
    Battle *battle = play->battle;
    int piece = fight->pieces[side];
    ReactionPolicy policy = slots_are_several(candidates)
                                ? piece_policy(battle, &battle->pieces[piece])
                                : POLICY_GREEDY;
    switch (policy) {
    case POLICY_GREEDY:
        return slots_first(candidates);
    case POLICY_BEST: {
        int foe = fight_lead_stands(fight, !side) ? fight->pieces[!side]
                                                  : piece_nearest_foe(battle, piece);
        Fight facing = play_fight(play, piece, foe);
        return best_replacement(&facing, 0, candidates);
    }
    case POLICY_ASK:
        battle->request =
            (Request){REQUEST_REPLACEMENT, (int8_t)piece, (uint8_t)cause, (uint8_t)candidates};
        break;
    }
    return NONE;
}

Command battle_answer(const Scenario *scenario, const Battle *battle, ReactionPolicy policy) {
    Battle copy;
    battle_fork(&copy, battle);
    Dice dice = dice_typical();
    Play play = {scenario, &copy, &dice, NULL};
    const Request *request = &battle->request;
    if (request->kind == REQUEST_REACTION) {
        return (Command){.kind = COMMAND_REACT, .reaction = reaction_by_policy(&play, policy)};
    }
    copy.policies[battle_deciding_team(battle)] = (uint8_t)policy;
    Fight fight = play_fight_alone(&play, request->piece);
    return (Command){
        .kind = COMMAND_REPLACE,
        .slot = replacement_by_policy(&play, &fight, 0, request->cause, request->candidates)};
}
