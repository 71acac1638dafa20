/* Does with rules and battles what the game would, briefly, and checks the engine's promises. */
#pragma once

#include "board/history.h"

/* Aborts, which both libFuzzer and Check report. */
void require(bool holds, const char *promise, const char *detail);

/* Words every entry, and plays a duel and a small battle. */
void exercise_rules(const Rules *rules, const WordList *words, uint64_t seed);
/* Starts a battle and plays a little of it. End with history_free. */
void exercise_scenario(History *history, const Scenario *scenario, uint64_t seed);
/* Lists, forecasts, applies and words some commands, and undoes one. */
void exercise_history(History *history, uint64_t seed);
/* Words the events, and plays them on `shown`. */
void exercise_events(const Scenario *scenario, Battle *shown, const EventLog *events);
/* Works out the danger zone, as the screen does for any state that it shows. */
void exercise_view(const Scenario *scenario, const Battle *shown);
