/* A match on the board: its start, the commands that it accepts, take-back and undo. */
#include "match/match.h"

#include <assert.h>

static void note_change(Match *match) {
    match->board.free_steps = 0;
    match->revision++;
}

/* Deployment cannot be undone, so the history starts afresh after each of its commands. */
static void restart_history(Match *match, const Scenario *scenario, const Battle *start,
                            int first_event) {
    BoardMatch *board = &match->board;
    Battle copy = *start;
    history_free(&board->history);
    history_begin(&board->history, scenario, &copy);
    for (int i = first_event; i < match->events.count; i++) {
        event_log_add(&board->opening, match->events.items[i]);
    }
}

void match_begin_battle(Match *match, const Scenario *scenario, BattleSetup setup) {
    BoardMatch *board = &match->board;
    for (int team = 0; team < TEAMS_MAX; team++) {
        setup.policies[team] = seat_policy(&match->seats[team], match->asks);
    }
    board->setup = setup;
    board->opening.count = match->events.count = 0;
    match->files.has_replay = false;
    Battle start;
    battle_lay_out(&board->laid_out, scenario, &setup);
    battle_start(&start, scenario, &setup, &match->events);
    restart_history(match, scenario, &start, 0);
    note_change(match);
}

void match_resume_battle(Match *match, History *history, bool deploys) {
    match->board.history = *history;
    match->board.setup = (BattleSetup){.difficulty = history->now.difficulty, .deploys = deploys};
    *history = (History){0};
    note_change(match);
}

void match_restart(Match *match, uint64_t seed) {
    Battle before = match_history(match)->start;
    match->board.setup.seed = seed;
    match_begin_battle(match, match_scenario(match), match->board.setup);
    for (int i = 0; match_is_deploying(match) && i < before.piece_count; i++) {
        match_give(match, &(Command){COMMAND_DEPLOY, i, .to = before.pieces[i].at}, 1);
    }
}

const Battle *match_past(const Match *match, EventLog *events) {
    const BoardMatch *board = &match->board;
    event_log_add_all(events, &board->opening);
    history_events(&board->history, events);
    return board->opening.count > 0 ? &board->laid_out : &board->history.start;
}

static void apply(Match *match, const Command *command, bool starts_step) {
    bool deploys = match_is_deploying(match);
    int first_event = match->events.count;
    history_apply(&match->board.history, command, starts_step,
                  match->is_silent ? NULL : &match->events);
    if (deploys) {
        restart_history(match, match_scenario(match), match_battle(match), first_event);
    }
    note_change(match);
}

/* `asks` reaches the battle only with the next command, so that changing it keeps the redo list.
 * Returns whether it gave a command. */
static bool update_policies(Match *match, bool starts_step) {
    const Battle *battle = match_battle(match);
    bool given = false;
    for (Team team = 0; team < battle->team_count; team++) {
        const Seat *seat = &match->seats[team];
        Command command = {COMMAND_POLICY, .policy = {team, seat_policy(seat, match->asks)}};
        if (seat->kind == SEAT_PERSON && battle->policies[team] != command.policy.value &&
            !battle_refusal(match_scenario(match), battle, &command)) {
            apply(match, &command, starts_step && !given);
            given = true;
        }
    }
    return given;
}

static const char *refusal_of(const Match *match, const Command *command, bool is_its_seat) {
    const char *refusal = battle_refusal(match_scenario(match), match_battle(match), command);
    return refusal || is_its_seat ? refusal : N_("That is for another team to decide.");
}

const char *match_submit(Match *match, Team team, const Command *command) {
    const char *refusal =
        refusal_of(match, command, command_team(match_battle(match), command) == team);
    if (!refusal) {
        update_policies(match, false);
        apply(match, command, false);
    }
    return refusal;
}

static const char *refusal_to_person(const Match *match, const Command *command) {
    Team team = command_team(match_battle(match), command);
    return refusal_of(match, command, team < TEAMS_MAX && match->seats[team].kind == SEAT_PERSON);
}

static bool shows_nothing_new(const Match *match, const Command *command, int first_event) {
    if ((command->kind != COMMAND_WALK && command->kind != COMMAND_SWITCH) ||
        !piece_is_ready(match_battle(match), &match_battle(match)->pieces[command->piece])) {
        return false;
    }
    for (int i = first_event; i < match->events.count; i++) {
        const Event *event = &match->events.items[i];
        if (event->kind == EVENT_TRIGGER || event->kind == EVENT_OUTCOME ||
            event->cause == CAUSE_TRAIL || event->kind == EVENT_FELL) {
            return false;
        }
    }
    return true;
}

const char *match_give(Match *match, const Command *commands, int count) {
    assert(count > 0);
    const char *refusal = refusal_to_person(match, commands);
    if (refusal) {
        return refusal;
    }
    int earlier = match_free_step(match, commands->piece) ? match->board.free_steps : 0;
    int first_event = match->events.count;
    apply(match, commands, !update_policies(match, true));
    match->board.free_steps = shows_nothing_new(match, commands, first_event) ? earlier + 1 : 0;
    History *history = &match->board.history;
    if (match->board.free_steps > 0 && history->done > 0) {
        history->entries.items[history->done - 1].is_free = true;
    }
    for (int i = 1; i < count && !(refusal = refusal_to_person(match, &commands[i])); i++) {
        apply(match, &commands[i], false);
    }
    return match_battle(match)->outcome == OUTCOME_NONE ? refusal : NULL;
}

const Command *match_free_step(const Match *match, int piece) {
    const History *history = match_history(match);
    if (match->board.free_steps == 0) {
        return NULL;
    }
    const Command *last = &history->entries.items[history->done - 1].command;
    return last->piece == piece ? last : NULL;
}

void match_take_back(Match *match) {
    assert(match->board.free_steps > 0);
    history_retract(&match->board.history);
    match->board.free_steps--;
    match->events.count = 0;
    match->revision++;
}

/* What is played from here on makes a replay of its own. */
static void note_rewind(Match *match) {
    match->events.count = 0;
    match->files.has_replay = false;
    note_change(match);
}

void match_undo(Match *match) {
    history_undo(&match->board.history);
    note_rewind(match);
}

void match_go_back(Match *match, int done, int undos) {
    history_go_back(&match->board.history, done, undos);
    note_rewind(match);
}

void match_redo(Match *match) {
    history_redo(&match->board.history, &match->events);
    note_change(match);
}
