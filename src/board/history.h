/* A battle with its past: undo, redo, and the record that a replay is made from.
 *
 * It keeps the start and the commands, and gets any earlier state by playing them again. */
#pragma once

#include "board/command.h"

enum { UNDOS_ON_HARD = 5 };

typedef struct HistoryEntry {
    Command command;
    bool starts_step; /* undo stops before it */
    bool binding;     /* a guess or a volley: undoing it would be a second try */
    bool is_free;     /* it showed nothing new, so undoing a step that ends with it costs no undo */
} HistoryEntry;

typedef struct History {
    const Scenario *scenario;
    Battle start;
    Battle now;
    ARRAY(HistoryEntry) entries;
    int done;       /* entries that led to `now`; the rest can be redone */
    Team stepping;  /* whose command started the latest step */
    int undos_left; /* NONE for no limit */
} History;

/* From a started or a loaded battle. */
void history_begin(History *history, const Scenario *scenario, const Battle *start);
void history_free(History *history);
/* Applies a legal command and forgets what could be redone. `starts_step` is true for a person's
 * command, and false for the computer's and for the later parts of one gesture. */
void history_apply(History *history, const Command *command, bool starts_step, EventLog *events);
/* Why the last step cannot be undone, as a sentence to translate and show; or null. */
const char *history_undo_refusal(const History *history);
void history_undo(History *history);
/* The same two for going back at one stroke to an earlier `done`, at which a step starts. Where
 * undo is rationed it costs `undos`. All of it can be redone. */
const char *history_go_back_refusal(const History *history, int done, int undos);
void history_go_back(History *history, int done, int undos);
/* Drops the last step as if it had never been given: it costs no undo and cannot be redone. For a
 * step that showed the player nothing new. */
void history_retract(History *history);
bool history_can_redo(const History *history);
void history_redo(History *history, EventLog *events);
/* Appends the events of all the commands done, as for writing the log anew after an undo. */
void history_events(const History *history, EventLog *events);
