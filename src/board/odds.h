/* The counting behind a forecast: plays one thing over every branch of the dice, and reads the
 * odds off its events. */
#pragma once

#include "board/forecast.h"

/* One thing to forecast: plays a fresh copy with the dice, and tells its events. */
typedef struct Experiment {
    void (*play)(const struct Experiment *experiment, Dice *dice, EventLog *events);
    const Scenario *scenario;
    const Battle *battle;
    const Command *command;
    const Rules *rules;
    const Duel *duel;
    int pieces[2];
    Id move;
    /* If set, only the rolls of these two occasions branch: those of one target among several. */
    uint64_t occasions[2];
} Experiment;

/* Adds the odds to an Exchange that says who stands in front and what each does. `surely_acts`
 * is for a first side whose move no event announces. */
void odds_measure(const Experiment *experiment, Exchange *exchange, bool surely_acts);
