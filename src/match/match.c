/* The loop: whose decision it is, and how each kind of seat gives one. */
#include "match/match.h"

#include "ai/duel_ai.h"

void match_free(Match *match) {
    for (int team = 0; team < TEAMS_MAX; team++) {
        seat_free(&match->seats[team]);
    }
    history_free(&match->board.history);
    event_log_free(&match->board.opening);
    event_log_free(&match->events);
    free(match->duel.record.commands.items);
}

int match_deciding_team(const Match *match) {
    if (!match->is_duel) {
        const Battle *battle = match_battle(match);
        return battle->outcome == OUTCOME_NONE ? (int)battle_deciding_team(battle) : NONE;
    }
    int asked = duel_asked(&match->duel.now);
    return duel_is_over(&match->duel.now) ? NONE : asked == NONE ? match->duel.chosen : asked;
}

bool match_awaits(const Match *match, SeatKind kind) {
    int team = match_deciding_team(match);
    return team != NONE && match->seats[team].kind == kind;
}

int match_lone_person(const Match *match) {
    return lone_person((int[]){seat_player(&match->seats[0]), seat_player(&match->seats[1])});
}

static SeatReply reply_of(const char *refusal, Error *error) {
    if (refusal) {
        error_set(error, "refused: {cause}", TERM_ARG("cause", refusal));
    }
    return refusal ? SEAT_FAILED : SEAT_PLAYED;
}

static SeatReply ask_computer(Match *match, int team, Error *error) {
    const Seat *seat = &match->seats[team];
    DuelMatch *duel = &match->duel;
    if (match->is_duel) {
        match_choose(match, duel_ai_choose(seat->computer.kind, duel->rules, &duel->now, team,
                                           &duel->random));
        return SEAT_PLAYED;
    }
    Command command;
    if (!ai_think(seat->computer.ai, match_scenario(match), match_battle(match), &command)) {
        return SEAT_THINKS;
    }
    return reply_of(match_submit(match, team, &command), error);
}

static SeatReply ask_replay(Match *match, int team, Error *error) {
    const Replay *replay = match->seats[team].replay;
    int step = match->is_duel ? match->duel.record.commands.count : match_history(match)->done;
    if (step == replay->steps.count) {
        return SEAT_WAITS;
    }
    if (!match->is_duel) {
        /* One record holds every seat's commands, and a policy may be set on another's turn. */
        const Command *command = &replay->battle->history.entries.items[step].command;
        return reply_of(match_submit(match, command_team(match_battle(match), command), command),
                        error);
    }
    const DuelCommand *command = &replay->duel.commands.items[step];
    if (!duel_command_is_legal(&match->duel.now, command)) {
        return reply_of(N_("There is no such command."), error);
    }
    match_choose(match, command->answer == NONE
                            ? command->choices[team]
                            : (Choice){CHOICE_SWITCH, (uint8_t)command->answer});
    return SEAT_PLAYED;
}

SeatReply match_step(Match *match, Error *error) {
    int team = match_deciding_team(match);
    switch (team == NONE ? SEAT_PERSON : match->seats[team].kind) {
    case SEAT_COMPUTER:
        return ask_computer(match, team, error);
    case SEAT_REPLAY:
        return ask_replay(match, team, error);
    case SEAT_PROGRAM:
        return program_decide(match->seats[team].program, match, error) ? SEAT_PLAYED : SEAT_FAILED;
    case SEAT_PERSON:
        break;
    }
    return SEAT_WAITS;
}

bool match_run(Match *match, Error *error) {
    SeatReply reply;
    do {
        reply = match_step(match, error);
    } while (reply == SEAT_PLAYED || reply == SEAT_THINKS);
    return reply != SEAT_FAILED;
}
