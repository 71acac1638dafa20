#include "content/event_json.h"
#include "content/saves/parts.h"

bool replay_is_from_this_engine(const Replay *replay) {
    return text_equal(replay->engine, ENGINE_VERSION);
}

/* As a file has them, which is field by field. */
static bool events_equal(const Event *a, const Event *b) {
    json_t *first = event_to_json(a);
    json_t *second = event_to_json(b);
    bool equal = json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return equal;
}

/* Checks what a command did against its step, and empties the log. */
static bool check_step(const Replay *replay, ReplayStep step, uint64_t hash, EventLog *events,
                       Error *error) {
    bool same_events = events->count == step.event_count;
    for (int i = 0; same_events && i < step.event_count; i++) {
        same_events = events_equal(&events->items[i], &replay->events.items[step.first_event + i]);
    }
    event_log_free(events);
    if (hash != step.hash) {
        return error_set(error, "the state differs from the record");
    }
    return same_events || error_set(error, "the events differ from the record");
}

static bool verify_battle(const Replay *replay, Error *error) {
    const History *history = &replay->battle->history;
    Battle state = history->start;
    for (int i = 0; i < replay->steps.count; i++) {
        const Command *command = &history->entries.items[i].command;
        const char *refusal = battle_refusal(history->scenario, &state, command);
        EventLog events = {0};
        if (!refusal) {
            battle_apply(history->scenario, &state, command, NULL, &events);
        }
        bool agrees = refusal ? error_set(error, "refused: {cause}", TERM_ARG("cause", refusal))
                              : check_step(replay, replay->steps.items[i], battle_hash(&state),
                                           &events, error);
        if (!agrees) {
            return error_prefix(error, "command {number} ({command})", INT_ARG("number", i + 1),
                                TEXT_ARG("command", command_kind_ids[command->kind]));
        }
    }
    return true;
}

static bool verify_duel(const Replay *replay, Error *error) {
    Duel state;
    EventLog events = {0};
    duel_record_start(&replay->duel, &replay->rules, &state, &events);
    ReplayStep opening = {.event_count = replay->steps.count ? replay->steps.items[0].first_event
                                                             : replay->events.count};
    if (!check_step(replay, opening, opening.hash, &events, error)) {
        return error_prefix(error, "the start");
    }
    for (int i = 0; i < replay->steps.count; i++) {
        bool agrees =
            duel_record_apply(&state, &replay->rules, &replay->duel.commands.items[i], &events)
                ? check_step(replay, replay->steps.items[i], duel_hash(&state), &events, error)
                : error_set(error, "refused");
        if (!agrees) {
            return error_prefix(error, "command {number}", INT_ARG("number", i + 1));
        }
    }
    return true;
}

bool replay_verify(const Replay *replay, Error *error) {
    if (!replay_is_from_this_engine(replay)) {
        return error_set(
            error,
            "it is from engine {theirs} and this is {ours}, so it can be watched but not verified",
            TEXT_ARG("theirs", replay->engine), TEXT_ARG("ours", ENGINE_VERSION));
    }
    return replay->battle ? verify_battle(replay, error) : verify_duel(replay, error);
}
