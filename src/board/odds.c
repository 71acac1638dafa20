#include "board/odds.h"

enum {
    PROBES = 64,
    BRANCHES_BEFORE_PROBING = 256, /* most forecasts end sooner, and need no probes */
    PREDICTION_MARGIN = 2,         /* so that a high prediction costs no exact forecast */
};

/* Passes on the rolls that the experiment is about, and gives the others a middle face. */
typedef struct FocusedDice {
    Dice dice;
    const Experiment *experiment;
    Dice *inner;
} FocusedDice;

static int roll_focused(Dice *dice, const Roll *roll) {
    FocusedDice *focused = (FocusedDice *)dice;
    const uint64_t *occasions = focused->experiment->occasions;
    if (occasions[0] && roll->occasion != occasions[0] && roll->occasion != occasions[1]) {
        return roll->faces / 2;
    }
    return focused->inner->roll(focused->inner, roll);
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
    if (event->kind != EVENT_HP || event->cause == CAUSE_TRIGGER) {
        return;
    }
    if (event->slot == own->slot) {
        fates[side].hp = event->hp.after;
    }
    bool helped = exchange->helps && side == 1 && event->cause == CAUSE_EFFECT &&
                  event->hp.after > event->hp.before && own->choice.kind == CHOICE_NOTHING &&
                  fates[0].damage == NONE;
    if (event->other == other &&
        (event->cause == CAUSE_BLOW || event->cause == CAUSE_TERCET || helped)) {
        fates[!side].acted = true;
        fates[!side].damage = abs(event->hp.before - event->hp.after);
        fates[!side].critical = event->hp.critical;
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

static double predict_branches(const Experiment *experiment) {
    double sum = 0;
    for (int i = 0; i < PROBES; i++) {
        ProbingDice probe = dice_probing(i);
        FocusedDice dice = {{roll_focused}, experiment, &probe.dice};
        experiment->play(experiment, &dice.dice, NULL);
        sum += probe.branches;
    }
    return sum / PROBES;
}

/* False if there are too many, or if probes predict far too many. */
static bool add_all_branches(const Experiment *experiment, Exchange *exchange, bool surely_acts) {
    EnumeratedDice all = dice_enumerated();
    FocusedDice dice = {{roll_focused}, experiment, &all.dice};
    EventLog events = {0};
    bool more = true;
    for (int i = 0; more && i < FORECAST_BRANCHES_MAX; i++) {
        if (i == BRANCHES_BEFORE_PROBING &&
            predict_branches(experiment) > PREDICTION_MARGIN * FORECAST_BRANCHES_MAX) {
            break;
        }
        events.count = 0;
        experiment->play(experiment, &dice.dice, &events);
        add_branch(exchange, &events, all.odds, surely_acts);
        more = dice_next(&all);
    }
    event_log_free(&events);
    return !more;
}

static void add_samples(const Experiment *experiment, Exchange *exchange, bool surely_acts) {
    EventLog events = {0};
    for (int i = 0; i < FORECAST_SAMPLES; i++) {
        SeededDice dice = dice_seeded(i);
        events.count = 0;
        experiment->play(experiment, &dice.dice, &events);
        add_branch(exchange, &events, 1.0 / FORECAST_SAMPLES, surely_acts);
    }
    event_log_free(&events);
    exchange->estimated = true;
}

void odds_measure(const Experiment *experiment, Exchange *exchange, bool surely_acts) {
    Exchange opening = *exchange;
    if (!add_all_branches(experiment, exchange, surely_acts)) {
        *exchange = opening;
        add_samples(experiment, exchange, surely_acts);
    }
    for (int side = 0; side < 2; side++) {
        SideForecast *out = &exchange->sides[side];
        out->hits = out->acts > 0 ? out->hits / out->acts : 0;
        out->damage_least = min_int(out->damage_least, out->damage_most);
        out->hp_least_ordinary = min_int(out->hp_least_ordinary, out->hp_most);
    }
}
