#include "board/forecast.h"

#include <limits.h>

#include "board/ground.h"
#include "board/odds.h"
#include "board/play.h"
#include "board/tercet.h"

/* What is known before any dice: who stands in front, and what each does. */
static Exchange open_exchange(const Fight *fight, const Choice choices[2], Id first_move) {
    Exchange exchange = {.stand_in = NONE};
    Squad fronts[2] = {*fight->squads[0], *fight->squads[1]};
    for (int side = 0; side < 2; side++) {
        if (choices[side].kind == CHOICE_SWITCH) {
            squad_set_lead(&fronts[side], choices[side].slot);
        }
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
            exchange.guarded = !exchange.helps && fronts[1].stance.guarding && !move->pierce &&
                               !lead_bends(&fronts[0], BEND_PIERCE);
        }
    }
    return exchange;
}

static void play_command(const Experiment *experiment, Dice *dice, EventLog *events) {
    Battle copy;
    battle_fork(&copy, experiment->battle);
    battle_apply(experiment->scenario, &copy, experiment->command, dice, events);
}

/* A command that is being forecast. */
typedef struct Forecasting {
    Experiment experiment;
    Battle before;
    Command command;
    int slot;         /* of the move, or NONE */
    int first;        /* the chosen target, or NONE */
    PieceSet targets; /* with `first` */
    Battle after;     /* if every move lands with the middle roll */
    EventLog events;  /* that lead there */
} Forecasting;

/* Takes an attack as far as its reaction, which needs no dice, so that no branch has to find it
 * again. Leaves the battle and the command alone where there is no reaction to find. */
static void settle_reaction(const Scenario *scenario, Battle *battle, Command *command,
                            int defender) {
    Battle opened;
    battle_copy(&opened, battle);
    Team defending = battle->pieces[defender].team;
    opened.policies[defending] = POLICY_ASK;
    opened.pieces[defender].flags &= (uint16_t)~PIECE_AUTOMATIC;
    Dice dice = dice_typical();
    battle_apply(scenario, &opened, command, &dice, NULL);
    if (opened.request.kind == REQUEST_REACTION) {
        opened.policies[defending] = battle->policies[defending];
        battle_copy(battle, &opened);
        *command = battle_answer(scenario, battle, battle->policies[defending]);
    }
}

static void aim_move(Forecasting *f, int slot, int target) {
    const Rules *rules = f->experiment.scenario->rules;
    int user = f->experiment.pieces[0];
    f->slot = slot;
    f->experiment.move = squad_lead(&f->before.pieces[user].squad)->moves[slot];
    const Move *move = &rules->moves[f->experiment.move];
    if (target == NONE) {
        Zone zone = zone_of_area(area_square(f->command.aim.at, 1), move->area);
        f->targets = scope_pieces(&f->before, scope_of(&zone)) & piece_foes(&f->before, user);
        return;
    }
    f->first =
        f->command.kind == COMMAND_REACT ? target : piece_taking_blow(&f->before, move, target);
    f->targets = clash_targets(&f->before, move, f->first);
}

static void find_targets(Forecasting *f) {
    const Scenario *scenario = f->experiment.scenario;
    const Command *command = &f->command;
    const Clash *clash = &f->before.clash;
    if (command->kind == COMMAND_REACT) {
        aim_move(f, clash->round.choices[0].slot, clash->pieces[1]);
    } else if (command->kind == COMMAND_MOVE) {
        aim_move(f, command->move.slot, command->move.target);
        settle_reaction(scenario, &f->before, &f->command, f->first);
    } else if (command->kind == COMMAND_AIM) {
        aim_move(f, command->aim.slot, NONE);
    } else if (command->kind == COMMAND_TERCET) {
        const Piece *user = &f->before.pieces[command->piece];
        const Tercet *tercet = piece_tercet(scenario->rules, user, user->squad.lead);
        f->targets =
            tercet_targets(&f->before, command->piece, tercet_zone(tercet, user->at, command->to));
    }
}

static void note_where_they_end(const Forecasting *f, Exchange *exchange) {
    for (int side = 0; side < 2; side++) {
        const Piece *piece = &f->after.pieces[exchange->sides[side].piece];
        exchange->sides[side].at = piece->at;
        exchange->sides[side].hazard =
            ground_worst_hazard(f->experiment.scenario, &f->after, piece);
        exchange->sides[side].harm =
            piece_is_present(piece) ? ground_harm(f->experiment.scenario, &f->after, piece) : 0;
    }
}

/* A pivot that strikes first leaves the reaction to whoever comes in. */
static void note_stand_in(const Forecasting *f, Exchange *exchange) {
    const Rules *rules = f->experiment.scenario->rules;
    SideForecast *defender = &exchange->sides[1];
    int user = exchange->sides[0].piece;
    for (int i = 0; exchange->first == 0 && defender->move != NONE && i < f->events.count; i++) {
        const Event *event = &f->events.items[i];
        if (event->kind == EVENT_SWITCH && event->cause == CAUSE_PIVOT && event->piece == user) {
            const Member *newcomer = &f->before.pieces[user].squad.members[event->lead.after];
            exchange->stand_in = event->lead.after;
            defender->effectiveness = rules_effectiveness(
                rules, rules->moves[defender->move].element, newcomer->elements);
        }
    }
}

/* Whether each target of an area move fares the same whatever becomes of the others. A trait's
 * answer to a blow or a fall may reach any of them. */
static bool targets_are_independent(const Forecasting *f) {
    PieceSet involved = f->targets | piece_bit(f->experiment.pieces[0]);
    for (int i = 0; i < f->before.piece_count; i++) {
        const Member *lead = squad_lead(&f->before.pieces[i].squad);
        if (involved & piece_bit(i) &&
            (lead->moments % (1U << NOTES_PER_MEMBER) || member_has_hook(lead, HOOK_LANDED))) {
            return false;
        }
    }
    return true;
}

static Exchange forecast_target(Forecasting *f, int target) {
    Experiment *experiment = &f->experiment;
    Choice choices[2] = {{CHOICE_NOTHING, 0}, {CHOICE_NOTHING, 0}};
    if (f->slot != NONE) {
        choices[0] = (Choice){CHOICE_MOVE, (uint8_t)f->slot};
    } else if (f->command.kind == COMMAND_SWITCH) {
        choices[0] = (Choice){CHOICE_SWITCH, (uint8_t)f->command.slot};
    }
    if (f->command.kind == COMMAND_REACT && target == f->first) {
        choices[1] = f->command.reaction;
    }
    Fight fight = play_fight(&(Play){experiment->scenario, &f->before, NULL, NULL},
                             experiment->pieces[0], target);
    Exchange exchange = open_exchange(&fight, choices, experiment->move);
    exchange.bystander = !(f->targets & piece_bit(target));
    exchange.guarded &= !exchange.bystander;
    Round round;
    round_begin(&round, &fight, choices[0], choices[1]);
    exchange.first = f->slot != NONE && round.first;
    if (f->slot != NONE && fight.rules->moves[experiment->move].area > 0 &&
        targets_are_independent(f)) {
        experiment->occasions[0] = battle_occasion(&f->before, experiment->pieces[0], NONE);
        experiment->occasions[1] = fight.occasion;
    }
    odds_measure(experiment, &exchange, f->slot == NONE);
    note_where_they_end(f, &exchange);
    note_stand_in(f, &exchange);
    return exchange;
}

static void note_tile(const Forecasting *f, Tile at, Forecast *out) {
    const Scenario *scenario = f->experiment.scenario;
    for (int i = 0; i < out->tile_count; i++) {
        if (tile_equal(out->tiles[i].at, at)) {
            return;
        }
    }
    if (out->tile_count < FORECAST_TILES_MAX) {
        out->tiles[out->tile_count++] =
            (TileForecast){at, (uint8_t)battle_terrain(scenario, &f->after, at),
                           (uint8_t)ground_hp(scenario, &f->after, at)};
    }
}

/* Every move lands. A low roll leaves a target standing to be pushed, and a high one may fell a
 * defender before it can stop the attacker, so between them they meet every bystander. */
typedef struct LandingDice {
    Dice dice;
    int damage_face;
} LandingDice;

static int roll_landing(Dice *dice, const Roll *roll) {
    if (roll->purpose == ROLL_DAMAGE) {
        int face = ((const LandingDice *)dice)->damage_face;
        return roll->side == 0 ? face : 0;
    }
    return roll->purpose == ROLL_HIT || roll->purpose == ROLL_EFFECT ? 0 : roll->faces / 2;
}

static bool touches_piece(const Event *event) {
    return event->kind == EVENT_HP || event->kind == EVENT_STEP || event->kind == EVENT_RANK ||
           event->kind == EVENT_STATUS || event->kind == EVENT_CONFUSION ||
           event->kind == EVENT_GUARD || event->kind == EVENT_FLAGS || event->kind == EVENT_METER;
}

/* Plays the command once into `after`, notes its tiles, and returns the pieces that it touches. */
static PieceSet play_landing(Forecasting *f, int damage_face, Forecast *out) {
    LandingDice dice = {{roll_landing}, damage_face};
    f->events.count = out->tile_count = 0;
    battle_fork(&f->after, &f->before);
    battle_apply(f->experiment.scenario, &f->after, &f->command, &dice.dice, &f->events);
    PieceSet touched = 0;
    for (int i = 0; i < f->events.count; i++) {
        const Event *event = &f->events.items[i];
        /* A trigger's changes are a surprise, and stay one. */
        if (event->kind == EVENT_TILE_HP ||
            (event->kind == EVENT_TERRAIN && event->cause != CAUSE_NONE)) {
            note_tile(f, event->terrain.at, out);
            int piece = battle_piece_at(&f->after, event->terrain.at);
            touched |= piece == NONE ? 0 : piece_bit(piece);
        }
        touched |=
            touches_piece(event) && event->cause != CAUSE_TRIGGER ? piece_bit(event->piece) : 0;
    }
    return touched;
}

static void add_exchanges(Forecasting *f, PieceSet pieces, Forecast *out) {
    for (int i = 0; i < f->before.piece_count; i++) {
        if (pieces & piece_bit(i) && piece_is_present(&f->before.pieces[i])) {
            out->exchanges[out->count++] = forecast_target(f, i);
        }
    }
}

void forecast_command(const Scenario *scenario, const Battle *battle, const Command *command,
                      Forecast *out) {
    int user = command->kind == COMMAND_REACT ? battle->clash.pieces[0] : command->piece;
    /* Not an initializer, which would clear both battles' room for changed tiles. */
    Forecasting f;
    f.experiment = (Experiment){.play = play_command,
                                .scenario = scenario,
                                .battle = &f.before,
                                .command = &f.command,
                                .pieces = {user},
                                .move = NONE};
    f.command = *command;
    f.slot = f.first = NONE;
    f.targets = 0;
    f.events = (EventLog){0};
    battle_fork(&f.before, battle);
    battle_stop_asking(&f.before);
    find_targets(&f);
    PieceSet touched = play_landing(&f, 0, out);
    touched |= play_landing(&f, DAMAGE_ROLL_FACES - 1, out);
    touched |= play_landing(&f, DAMAGE_ROLL_FACES / 2, out);
    PieceSet first = f.first == NONE ? 0 : piece_bit(f.first);
    out->count = 0;
    add_exchanges(&f, first, out);
    add_exchanges(&f, f.targets & ~first, out);
    add_exchanges(&f, touched & ~f.targets & ~piece_bit(user), out);
    event_log_free(&f.events);
}

static void play_boss_blow(const Experiment *experiment, Dice *dice, EventLog *events) {
    Battle copy;
    battle_fork(&copy, experiment->battle);
    Action action = {.move = &experiment->scenario->rules->moves[experiment->move], .slot = NONE};
    clash_spread(&(Play){experiment->scenario, &copy, dice, events}, experiment->pieces[0], &action,
                 piece_bit(experiment->pieces[1]), 0);
}

Exchange forecast_boss_blow(const Scenario *scenario, const Battle *battle, int boss, Id move,
                            int target) {
    Battle copy;
    battle_fork(&copy, battle);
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
