#include "match/match.h"

#include <assert.h>

ReactionPolicy player_policy(int player, bool asks) {
    if (player != PLAYED_BY_PERSON) {
        return ai_policy(player);
    }
    return asks ? POLICY_ASK : POLICY_BEST;
}

int lone_person(const int players[TEAMS_MAX]) {
    bool blue = players[TEAM_PLAYER] == PLAYED_BY_PERSON;
    bool red = players[TEAM_ENEMY] == PLAYED_BY_PERSON;
    if (blue == red) {
        return NONE;
    }
    return blue ? TEAM_PLAYER : TEAM_ENEMY;
}

void match_begin(Match *match, History *history, const int players[TEAMS_MAX]) {
    *match = (Match){.history = history, .revision = 1};
    for (int team = 0; team < TEAMS_MAX; team++) {
        if (players[team] != PLAYED_BY_PERSON) {
            match->computers[team] =
                ai_create(players[team], AI_BUDGET_DEFAULT, history->start.seed + team);
        }
    }
}

void match_free(Match *match) {
    for (int team = 0; team < TEAMS_MAX; team++) {
        if (match->computers[team]) {
            ai_destroy(match->computers[team]);
        }
    }
    event_log_free(&match->fresh);
}

bool match_awaits_person(const Match *match) {
    const Battle *battle = match_battle(match);
    return battle->outcome == OUTCOME_NONE && !match->computers[battle_deciding_team(battle)];
}

bool match_awaits_computer(const Match *match) {
    return match_battle(match)->outcome == OUTCOME_NONE && !match_awaits_person(match);
}

static void apply(Match *match, const Command *command, bool starts_step) {
    history_apply(match->history, command, starts_step, &match->fresh);
    match->revision++;
}

/* The setting reaches the battle with the next command, so that changing it keeps the redo list.
 * Returns whether it gave a command. */
static bool update_policies(Match *match, bool starts_step) {
    const Battle *battle = match_battle(match);
    ReactionPolicy policy = player_policy(PLAYED_BY_PERSON, match->asks);
    bool given = false;
    for (int team = 0; team < TEAMS_MAX; team++) {
        Command command = {.kind = COMMAND_POLICY, .policy = {team, policy}};
        if (!match->computers[team] && battle->policies[team] != policy &&
            !battle_refusal(match_scenario(match), battle, &command)) {
            apply(match, &command, starts_step && !given);
            given = true;
        }
    }
    return given;
}

bool match_think(Match *match) {
    const Battle *battle = match_battle(match);
    Command command;
    if (!ai_think(match->computers[battle_deciding_team(battle)], match_scenario(match), battle,
                  &command)) {
        return false;
    }
    match->free_steps = 0;
    update_policies(match, false);
    apply(match, &command, false);
    return true;
}

static bool shows_nothing_new(const Match *match, const Command *command, int first_event) {
    if ((command->kind != COMMAND_WALK && command->kind != COMMAND_SWITCH) ||
        !piece_is_ready(match_battle(match), &match_battle(match)->pieces[command->piece])) {
        return false;
    }
    for (int i = first_event; i < match->fresh.count; i++) {
        const Event *event = &match->fresh.items[i];
        if (event->kind == EVENT_TRIGGER || event->kind == EVENT_OUTCOME ||
            event->cause == CAUSE_TRAIL) {
            return false;
        }
    }
    return true;
}

const char *match_continue(Match *match, const Command *command) {
    const char *refusal = battle_refusal(match_scenario(match), match_battle(match), command);
    if (!refusal) {
        match->free_steps = 0;
        apply(match, command, false);
    }
    return refusal;
}

const char *match_give(Match *match, const Command *commands, int count) {
    assert(count > 0);
    const char *refusal = battle_refusal(match_scenario(match), match_battle(match), commands);
    if (refusal) {
        return refusal;
    }
    int earlier = match_free_step(match, commands->piece) ? match->free_steps : 0;
    int first_event = match->fresh.count;
    apply(match, commands, !update_policies(match, true));
    match->free_steps = shows_nothing_new(match, commands, first_event) ? earlier + 1 : 0;
    for (int i = 1; i < count && !refusal; i++) {
        refusal = match_continue(match, &commands[i]);
    }
    return match_battle(match)->outcome == OUTCOME_NONE ? refusal : NULL;
}

const Command *match_free_step(const Match *match, int piece) {
    if (match->free_steps == 0) {
        return NULL;
    }
    const Command *last = &match->history->entries.items[match->history->done - 1].command;
    return last->piece == piece ? last : NULL;
}

void match_take_back(Match *match) {
    assert(match->free_steps > 0);
    history_retract(match->history);
    match->free_steps--;
    match->fresh.count = 0;
    match->revision++;
}

void match_undo(Match *match) {
    history_undo(match->history);
    match->free_steps = 0;
    match->fresh.count = 0;
    match->revision++;
}

void match_redo(Match *match) {
    history_redo(match->history, &match->fresh);
    match->free_steps = 0;
    match->revision++;
}
