#include "board/history.h"

#include <assert.h>

void history_begin(History *history, const Scenario *scenario, const Battle *start) {
    *history = (History){.scenario = scenario,
                         .undos_left = start->difficulty == DIFFICULTY_HARD ? UNDOS_ON_HARD : NONE};
    battle_copy(&history->start, start);
    battle_copy(&history->now, start);
}

void history_free(History *history) {
    free(history->entries.items);
    history->entries.items = NULL;
    history->entries.count = history->entries.capacity = history->done = 0;
}

static void play_next(History *history, EventLog *events) {
    const HistoryEntry *entry = &history->entries.items[history->done++];
    if (entry->starts_step) {
        history->stepping = battle_deciding_team(&history->now);
    }
    battle_apply(history->scenario, &history->now, &entry->command, NULL, events);
}

void history_apply(History *history, const Command *command, bool starts_step, EventLog *events) {
    assert(!battle_refusal(history->scenario, &history->now, command));
    /* The computer's volley comes out the same every time, so undo may pass over it. */
    bool by_person = starts_step || battle_deciding_team(&history->now) == history->stepping;
    bool binding = by_person && (command->kind == COMMAND_GUESS || command->kind == COMMAND_VOLLEY);
    history->entries.count = history->done;
    ARRAY_PUSH(&history->entries, (HistoryEntry){*command, starts_step, .binding = binding});
    play_next(history, events);
}

/* Where the latest step began, or NONE. */
static int step_start(const History *history) {
    int at = history->done - 1;
    while (at >= 0 && !history->entries.items[at].starts_step) {
        at--;
    }
    return at;
}

const char *history_go_back_refusal(const History *history, int done, int undos) {
    if (done == NONE) {
        return N_("There is nothing to undo.");
    }
    for (int i = done; i < history->done; i++) {
        if (history->entries.items[i].binding) {
            return N_("A guess at a lock or a volley cannot be undone.");
        }
    }
    if (history->undos_left == NONE || history->undos_left >= undos) {
        return NULL;
    }
    return history->undos_left == 0 ? N_("No undos are left.")
                                    : N_("Too few undos are left to go back so far.");
}

static int undo_cost(const History *history) {
    return history->done > 0 && history->entries.items[history->done - 1].is_free ? 0 : 1;
}

const char *history_undo_refusal(const History *history) {
    return history_go_back_refusal(history, step_start(history), undo_cost(history));
}

static void play_again_until(History *history, int done) {
    assert(done != NONE);
    battle_copy(&history->now, &history->start);
    for (history->done = 0; history->done < done;) {
        play_next(history, NULL);
    }
}

void history_go_back(History *history, int done, int undos) {
    assert(!history_go_back_refusal(history, done, undos));
    history->undos_left -= history->undos_left == NONE ? 0 : undos;
    play_again_until(history, done);
}

void history_undo(History *history) {
    history_go_back(history, step_start(history), undo_cost(history));
}

void history_retract(History *history) {
    play_again_until(history, step_start(history));
    history->entries.count = history->done;
}

bool history_can_redo(const History *history) {
    return history->done < history->entries.count;
}

void history_redo(History *history, EventLog *events) {
    assert(history_can_redo(history));
    do {
        play_next(history, events);
    } while (history_can_redo(history) && !history->entries.items[history->done].starts_step);
}

void history_events(const History *history, EventLog *events) {
    Battle battle;
    battle_copy(&battle, &history->start);
    for (int i = 0; i < history->done; i++) {
        battle_apply(history->scenario, &battle, &history->entries.items[i].command, NULL, events);
    }
}
