#include "board/forecast.h"

#include <limits.h>

#include "board/play.h"

/* One thing to forecast: plays a fresh copy with the dice, and tells its events. */
typedef struct Trial {
    void (*play)(const struct Trial *trial, Dice *dice, EventLog *events);
    const Scenario *scenario;
    const Battle *battle;
    const Command *command;
    const Rules *rules;
    const Duel *duel;
    int pieces[2];
    Id move;
    /* If set, only the rolls of these two occasions branch: those of one target among several. */
    uint64_t occasions[2];
} Trial;

typedef struct FocusedDice {
    Dice dice;
    const Trial *trial;
    EnumeratedDice all;
} FocusedDice;

static int roll_focused(Dice *dice, const Roll *roll) {
    FocusedDice *focused = (FocusedDice *)dice;
    const uint64_t *occasions = focused->trial->occasions;
    if (occasions[0] && roll->occasion != occasions[0] && roll->occasion != occasions[1]) {
        return roll->faces / 2;
    }
    return focused->all.dice.roll(&focused->all.dice, roll);
}

/* What one branch came to, for one side. */
typedef struct Fate {
    bool acted;
    bool failed;
    bool critical;
    bool fell;
    int damage; /* of its blow; NONE if there was none */
    int hp;
} Fate;

static void note_event(const Exchange *exchange, const Event *event, int side, Fate fates[2]) {
    const SideForecast *own = &exchange->sides[side];
    int other = exchange->sides[!side].piece;
    bool stopped = event->kind == EVENT_FAILED
                       ? event->cause == CAUSE_PARALYSED
                       : event->kind == EVENT_HP && event->cause == CAUSE_CONFUSION;
    fates[side].acted |= event->kind == EVENT_MOVE || stopped;
    fates[side].failed |= stopped || (event->kind == EVENT_FAILED && event->other == other);
    fates[side].fell |= event->kind == EVENT_FELL;
    if (event->kind != EVENT_HP) {
        return;
    }
    if (event->slot == own->slot) {
        fates[side].hp = event->after;
    }
    bool helped = side == 1 && event->cause == CAUSE_EFFECT && event->after > event->before &&
                  own->choice.kind == CHOICE_NOTHING && fates[0].damage == NONE;
    if (event->other == other && (event->cause == CAUSE_BLOW || helped)) {
        fates[!side].acted = true;
        fates[!side].damage = abs(event->before - event->after);
        fates[!side].critical = event->critical;
    }
}

static void add_branch(Exchange *exchange, const EventLog *events, double odds, bool surely_acts) {
    Fate fates[2] = {{.acted = surely_acts, .damage = NONE, .hp = exchange->sides[0].hp},
                     {.damage = NONE, .hp = exchange->sides[1].hp}};
    for (int i = 0; i < 2 * events->count; i++) {
        if (events->items[i / 2].piece == exchange->sides[i % 2].piece) {
            note_event(exchange, &events->items[i / 2], i % 2, fates);
        }
    }
    for (int side = 0; side < 2; side++) {
        SideForecast *out = &exchange->sides[side];
        const Fate *fate = &fates[side];
        out->acts += fate->acted ? odds : 0;
        out->hits += fate->acted && !fate->failed ? odds : 0;
        out->knocks_out +=
            fates[!side].fell && out->piece != exchange->sides[!side].piece ? odds : 0;
        out->hp_least = min_int(out->hp_least, fate->hp);
        if (!fates[0].critical && !fates[1].critical) {
            out->hp_least_ordinary = min_int(out->hp_least_ordinary, fate->hp);
        }
        out->hp_most = max_int(out->hp_most, fate->hp);
        out->hp_mean += odds * fate->hp;
        out->critical_most = max_int(out->critical_most, fate->damage);
        if (fate->damage != NONE && !fate->critical) {
            out->damage_least = min_int(out->damage_least, fate->damage);
            out->damage_most = max_int(out->damage_most, fate->damage);
        }
    }
}

/* False if there are too many. */
static bool add_all_branches(const Trial *trial, Exchange *exchange, bool surely_acts) {
    FocusedDice dice = {{roll_focused}, trial, dice_enumerated()};
    EventLog events = {0};
    bool more = true;
    for (int i = 0; more && i < FORECAST_BRANCHES_MAX; i++) {
        events.count = 0;
        trial->play(trial, &dice.dice, &events);
        add_branch(exchange, &events, dice.all.odds, surely_acts);
        more = dice_next(&dice.all);
    }
    event_log_free(&events);
    return !more;
}

static void add_samples(const Trial *trial, Exchange *exchange, bool surely_acts) {
    EventLog events = {0};
    for (int i = 0; i < FORECAST_SAMPLES; i++) {
        SeededDice dice = dice_seeded(i);
        events.count = 0;
        trial->play(trial, &dice.dice, &events);
        add_branch(exchange, &events, 1.0 / FORECAST_SAMPLES, surely_acts);
    }
    event_log_free(&events);
    exchange->estimated = true;
}

static void run_trial(const Trial *trial, Exchange *exchange, bool surely_acts) {
    Exchange opening = *exchange;
    if (!add_all_branches(trial, exchange, surely_acts)) {
        *exchange = opening;
        add_samples(trial, exchange, surely_acts);
    }
    for (int side = 0; side < 2; side++) {
        SideForecast *out = &exchange->sides[side];
        out->hits = out->acts > 0 ? out->hits / out->acts : 0;
        out->damage_least = min_int(out->damage_least, out->damage_most);
        out->hp_least_ordinary = min_int(out->hp_least_ordinary, out->hp_most);
    }
}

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
        if (side == 0 && move && move->target == TARGET_FOE) {
            exchange.guarded = fronts[1].stance.guarding && !move->pierce;
        }
    }
    return exchange;
}

static void play_command(const Trial *trial, Dice *dice, EventLog *events) {
    Battle copy;
    battle_copy(&copy, trial->battle);
    battle_apply(trial->scenario, &copy, trial->command, dice, events);
}

/* Takes an attack as far as its reaction, which needs no dice, so that no branch has to find it
 * again. Leaves the battle and the command alone where there is no reaction to find. */
static void settle_reaction(const Scenario *scenario, Battle *battle, Command *command) {
    Battle opened;
    battle_copy(&opened, battle);
    Team defending = !battle->turn;
    opened.habits[defending] = HABIT_ASK;
    Dice dice = dice_typical();
    battle_apply(scenario, &opened, command, &dice, NULL);
    if (opened.request.kind == REQUEST_REACTION) {
        opened.habits[defending] = battle->habits[defending];
        battle_copy(battle, &opened);
        *command = battle_answer(scenario, battle, battle->habits[defending]);
    }
}

static Exchange forecast_target(Trial *trial, Battle *battle, int slot, int target) {
    const Command *command = trial->command;
    Choice choices[2] = {{CHOICE_MOVE, (uint8_t)slot}, {CHOICE_NOTHING, 0}};
    if (command->kind == COMMAND_REACT) {
        choices[1] = command->reaction;
    }
    Fight fight =
        play_fight(&(Play){trial->scenario, battle, NULL, NULL}, trial->pieces[0], target);
    Exchange exchange = open_exchange(&fight, choices, trial->move);
    exchange.first = round_begin(&fight, choices[0], choices[1]).first;
    if (fight.rules->moves[trial->move].area > 0) {
        trial->occasions[0] = battle_occasion(battle, trial->pieces[0], NONE);
        trial->occasions[1] = fight.occasion;
    }
    run_trial(trial, &exchange, false);
    return exchange;
}

void forecast_command(const Scenario *scenario, const Battle *battle, const Command *command,
                      Forecast *out) {
    bool reacts = command->kind == COMMAND_REACT;
    int user = reacts ? battle->clash.pieces[0] : command->piece;
    int target = reacts ? battle->clash.pieces[1] : command->target;
    int slot = reacts ? battle->clash.round.choices[0].slot : command->slot;
    Battle before;
    battle_copy(&before, battle);
    battle_stop_asking(&before);
    Command settled = *command;
    if (!reacts) {
        settle_reaction(scenario, &before, &settled);
    }
    Trial trial = {.play = play_command,
                   .scenario = scenario,
                   .battle = &before,
                   .command = &settled,
                   .pieces = {user},
                   .move = squad_lead(&battle->pieces[user].squad)->moves[slot]};
    out->exchanges[0] = forecast_target(&trial, &before, slot, target);
    out->count = 1;
    PieceSet targets = clash_targets(battle, &scenario->rules->moves[trial.move], target);
    for (int i = 0; i < battle->piece_count && out->count < FORECAST_TARGETS_MAX; i++) {
        if (i != target && targets >> i & 1) {
            out->exchanges[out->count++] = forecast_target(&trial, &before, slot, i);
        }
    }
}

static void play_boss_blow(const Trial *trial, Dice *dice, EventLog *events) {
    Battle copy;
    battle_copy(&copy, trial->battle);
    Action action = {.move = &trial->scenario->rules->moves[trial->move], .slot = NONE};
    clash_spread(&(Play){trial->scenario, &copy, dice, events}, trial->pieces[0], &action,
                 (PieceSet)1 << trial->pieces[1], 0);
}

Exchange forecast_boss_blow(const Scenario *scenario, const Battle *battle, int boss, Id move,
                            int target) {
    Battle copy;
    battle_copy(&copy, battle);
    Fight fight = play_fight(&(Play){scenario, &copy, NULL, NULL}, boss, target);
    Exchange exchange =
        open_exchange(&fight, (Choice[]){{CHOICE_MOVE, 0}, {CHOICE_NOTHING, 0}}, move);
    Trial trial = {.play = play_boss_blow,
                   .scenario = scenario,
                   .battle = battle,
                   .pieces = {boss, target},
                   .move = move};
    run_trial(&trial, &exchange, true);
    return exchange;
}

static void play_duel_move(const Trial *trial, Dice *dice, EventLog *events) {
    Duel copy = *trial->duel;
    Fight fight = duel_fight(&copy, trial->rules, dice, events);
    int side = trial->pieces[0];
    Action action = {.move = &trial->rules->moves[trial->move], .slot = trial->command->slot};
    if (move_begin(&fight, side, &action, false)) {
        move_land(&fight, side, &action, AFFECTS_BOTH, &(Sequel){0});
    }
}

Exchange forecast_duel_move(const Rules *rules, const Duel *duel, int side, int slot) {
    Duel copy = *duel;
    Fight fight = {.rules = rules,
                   .squads = {&copy.squads[side], &copy.squads[!side]},
                   .pieces = {side, !side}};
    Trial trial = {.play = play_duel_move,
                   .command = &(Command){.slot = slot},
                   .rules = rules,
                   .duel = duel,
                   .pieces = {side, !side},
                   .move = squad_lead(&duel->squads[side])->moves[slot]};
    Exchange exchange = open_exchange(
        &fight, (Choice[]){{CHOICE_MOVE, (uint8_t)slot}, {CHOICE_NOTHING, 0}}, trial.move);
    run_trial(&trial, &exchange, false);
    return exchange;
}
