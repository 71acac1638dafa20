#include "match/replay_verify.h"

#include <stdlib.h>
#include <string.h>

#include "content/event_json.h"
#include "match/match.h"

enum { FIRST_WITH_TILE_KEY = 3 };

/* 0 if the name has none. */
static long revision_of(const char *engine) {
    const char *slash = strrchr(engine, '/');
    return slash ? strtol(slash + 1, NULL, 10) : 0;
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

static bool verify_step(const Replay *replay, int index, Match *match, Error *error) {
    /* A duel's round takes a choice from each side. */
    for (unsigned before = match->revision; match->revision == before;) {
        SeatReply reply = match_step(match, error);
        if (reply != SEAT_PLAYED) {
            return reply == SEAT_WAITS && error_set(error, "refused: {cause}",
                                                    TERM_ARG("cause", N_("The battle is over.")));
        }
    }
    uint64_t hash = match->is_duel ? duel_hash(&match->duel.now) : battle_hash(match_battle(match));
    /* Earlier engines hashed changed tiles in another way. The events still cover them. */
    if (!match->is_duel && match_battle(match)->changes.count > 0 &&
        revision_of(replay->engine) < FIRST_WITH_TILE_KEY) {
        hash = replay->steps.items[index].hash;
    }
    return check_step(replay, replay->steps.items[index], hash, &match->events, error);
}

static bool verify_steps(const Replay *replay, Match *match, Error *error) {
    if (replay->battle) {
        History history;
        history_begin(&history, &replay->battle->scenario, &replay->battle->history.start);
        match_resume_battle(match, &history, false);
    } else {
        match_begin_recorded_duel(match, &replay->rules, &replay->duel);
    }
    for (int team = 0; team < TEAMS_MAX; team++) {
        match->seats[team] = (Seat){SEAT_REPLAY, .replay = replay};
    }
    ReplayStep opening = {.event_count = replay_events_before(replay, 0)};
    if (!check_step(replay, opening, opening.hash, &match->events, error)) {
        return error_prefix(error, "the start");
    }
    for (int i = 0; i < replay->steps.count; i++) {
        if (verify_step(replay, i, match, error)) {
            continue;
        }
        if (!replay->battle) {
            return error_prefix(error, "command {number}", INT_ARG("number", i + 1));
        }
        CommandKind kind = replay->battle->history.entries.items[i].command.kind;
        return error_prefix(error, "command {number} ({command})", INT_ARG("number", i + 1),
                            TEXT_ARG("command", command_kind_ids[kind]));
    }
    return true;
}

bool replay_verify(const Replay *replay, Error *error) {
    long theirs = revision_of(replay->engine);
    long ours = revision_of(ENGINE_NAME);
    /* Most battles of an earlier engine never meet the rules that have changed since. */
    Match match = {0};
    bool verified = theirs > 0 && theirs <= ours && verify_steps(replay, &match, error);
    match_free(&match);
    if (!verified && theirs != ours) {
        return error_set(
            error,
            "it is from engine {theirs} and this is {ours}, so it can be watched but not verified",
            TEXT_ARG("theirs", replay->engine), TEXT_ARG("ours", ENGINE_NAME));
    }
    return verified;
}
