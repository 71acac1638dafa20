#include "board/forecast.h"

#include <limits.h>

#include "board/odds.h"
#include "board/play.h"

/* What is known before any dice: who stands in front, and what each does. */
static Exchange open_exchange(const Fight *fight, const Choice choices[2], Id first_move) {
    Exchange exchange = {0};
    Squad fronts[2] = {*fight->squads[0], *fight->squads[1]};
    if (choices[1].kind == CHOICE_SWITCH) {
        squad_set_lead(&fronts[1], choices[1].slot);
    }
    for (int side = 0; side < 2; side++) {
        const Member *lead = squad_lead(&fronts[side]);
        SideForecast *out = &exchange.sides[side];
        *out = (SideForecast){.piece = fight->pieces[side],
                              .slot = fronts[side].lead,
                              .choice = choices[side],
                              .move = NONE,
                              .hp = lead->hp,
                              .damage_least = INT_MAX,
                              .hp_least = INT_MAX,
                              .hp_least_ordinary = INT_MAX};
        if (side == 0) {
            out->move = first_move;
        } else if (choices[side].kind == CHOICE_MOVE) {
            out->move = lead->moves[choices[side].slot];
        }
        const Move *move = out->move == NONE ? NULL : &fight->rules->moves[out->move];
        if (move && move->power > 0) {
            out->effectiveness =
                rules_effectiveness(fight->rules, move->element, fronts[!side].stance.elements);
        }
        if (side == 0 && move) {
            exchange.helps = move->target != TARGET_FOE;
            exchange.guarded = !exchange.helps && fronts[1].stance.guarding && !move->pierce;
        }
    }
    return exchange;
}

static void play_command(const Experiment *experiment, Dice *dice, EventLog *events) {
    Battle copy;
    battle_copy(&copy, experiment->battle);
    battle_apply(experiment->scenario, &copy, experiment->command, dice, events);
}

/* Takes an attack as far as its reaction, which needs no dice, so that no branch has to find it
 * again. Leaves the battle and the command alone where there is no reaction to find. */
static void settle_reaction(const Scenario *scenario, Battle *battle, Command *command) {
    Battle opened;
    battle_copy(&opened, battle);
    Team defending = battle->pieces[command->move.target].team;
    opened.policies[defending] = POLICY_ASK;
    Dice dice = dice_typical();
    battle_apply(scenario, &opened, command, &dice, NULL);
    if (opened.request.kind == REQUEST_REACTION) {
        opened.policies[defending] = battle->policies[defending];
        battle_copy(battle, &opened);
        *command = battle_answer(scenario, battle, battle->policies[defending]);
    }
}

static Exchange forecast_target(Experiment *experiment, Battle *battle, int slot, int target) {
    const Command *command = experiment->command;
    Choice choices[2] = {{CHOICE_MOVE, (uint8_t)slot}, {CHOICE_NOTHING, 0}};
    if (command->kind == COMMAND_REACT) {
        choices[1] = command->reaction;
    }
    Fight fight = play_fight(&(Play){experiment->scenario, battle, NULL, NULL},
                             experiment->pieces[0], target);
    Exchange exchange = open_exchange(&fight, choices, experiment->move);
    Round round;
    round_begin(&round, &fight, choices[0], choices[1]);
    exchange.first = round.first;
    if (fight.rules->moves[experiment->move].area > 0) {
        experiment->occasions[0] = battle_occasion(battle, experiment->pieces[0], NONE);
        experiment->occasions[1] = fight.occasion;
    }
    odds_measure(experiment, &exchange, false);
    return exchange;
}

void forecast_command(const Scenario *scenario, const Battle *battle, const Command *command,
                      Forecast *out) {
    bool reacts = command->kind == COMMAND_REACT;
    int user = reacts ? battle->clash.pieces[0] : command->piece;
    int target = reacts ? battle->clash.pieces[1] : command->move.target;
    int slot = reacts ? battle->clash.round.choices[0].slot : command->move.slot;
    Battle before;
    battle_copy(&before, battle);
    battle_stop_asking(&before);
    Command settled = *command;
    if (!reacts) {
        settle_reaction(scenario, &before, &settled);
    }
    Experiment experiment = {.play = play_command,
                             .scenario = scenario,
                             .battle = &before,
                             .command = &settled,
                             .pieces = {user},
                             .move = squad_lead(&battle->pieces[user].squad)->moves[slot]};
    out->exchanges[0] = forecast_target(&experiment, &before, slot, target);
    out->count = 1;
    PieceSet targets = clash_targets(battle, &scenario->rules->moves[experiment.move], target);
    for (int i = 0; i < battle->piece_count && out->count < FORECAST_TARGETS_MAX; i++) {
        if (i != target && targets >> i & 1) {
            out->exchanges[out->count++] = forecast_target(&experiment, &before, slot, i);
        }
    }
}

static void play_boss_blow(const Experiment *experiment, Dice *dice, EventLog *events) {
    Battle copy;
    battle_copy(&copy, experiment->battle);
    Action action = {.move = &experiment->scenario->rules->moves[experiment->move], .slot = NONE};
    clash_spread(&(Play){experiment->scenario, &copy, dice, events}, experiment->pieces[0], &action,
                 (PieceSet)1 << experiment->pieces[1], 0);
}

Exchange forecast_boss_blow(const Scenario *scenario, const Battle *battle, int boss, Id move,
                            int target) {
    Battle copy;
    battle_copy(&copy, battle);
    Fight fight = play_fight(&(Play){scenario, &copy, NULL, NULL}, boss, target);
    Exchange exchange =
        open_exchange(&fight, (Choice[]){{CHOICE_MOVE, 0}, {CHOICE_NOTHING, 0}}, move);
    Experiment experiment = {.play = play_boss_blow,
                             .scenario = scenario,
                             .battle = battle,
                             .pieces = {boss, target},
                             .move = move};
    odds_measure(&experiment, &exchange, true);
    return exchange;
}

static void play_duel_move(const Experiment *experiment, Dice *dice, EventLog *events) {
    Duel copy = *experiment->duel;
    Fight fight = duel_fight(&copy, experiment->rules, dice, events);
    int side = experiment->pieces[0];
    Action action = {.move = &experiment->rules->moves[experiment->move],
                     .slot = experiment->command->slot};
    if (move_begin(&fight, side, &action, false)) {
        move_land(&fight, side, &action, AFFECTS_BOTH, &(Sequel){0});
    }
}

Exchange forecast_duel_move(const Rules *rules, const Duel *duel, int side, int slot) {
    Duel copy = *duel;
    Fight fight = {.rules = rules,
                   .squads = {&copy.squads[side], &copy.squads[!side]},
                   .pieces = {side, !side}};
    Experiment experiment = {.play = play_duel_move,
                             .command = &(Command){.slot = slot},
                             .rules = rules,
                             .duel = duel,
                             .pieces = {side, !side},
                             .move = squad_lead(&duel->squads[side])->moves[slot]};
    Exchange exchange = open_exchange(
        &fight, (Choice[]){{CHOICE_MOVE, (uint8_t)slot}, {CHOICE_NOTHING, 0}}, experiment.move);
    odds_measure(&experiment, &exchange, false);
    return exchange;
}
