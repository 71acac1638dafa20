#include "match/orders/answers.h"

static bool is_same_answer(const Command *a, const Command *b) {
    if (a->kind == COMMAND_REPLACE) {
        return a->slot == b->slot;
    }
    return a->reaction.kind == b->reaction.kind && a->reaction.slot == b->reaction.slot;
}

/* The member who takes the blow; null for an answer that has no forecast. */
static const SideForecast *struck(const Answer *answer) {
    return answer->forecast.count > 0 ? &answer->forecast.exchanges[0].sides[1] : NULL;
}

/* The switch that leaves the most HP, or NONE if none is safe. */
static int safest_switch(const Answers *answers) {
    int safest = NONE;
    int most = 0;
    for (int i = 0; i < answers->count; i++) {
        const SideForecast *own = struck(&answers->items[i]);
        if (own && own->choice.kind == CHOICE_SWITCH && own->hp_least_ordinary > most) {
            safest = i;
            most = own->hp_least_ordinary;
        }
    }
    return safest;
}

/* A squad left to itself gives up a spent lead to spare a reserve. A person would rather not lose
 * one by pressing Accept. */
static void spare_the_lead(Answers *answers) {
    const SideForecast *own = struck(&answers->items[answers->suggested]);
    int safest = safest_switch(answers);
    if (own && own->hp_least_ordinary == 0 && own->acts == 0 && safest != NONE) {
        answers->suggested = safest;
    }
}

bool answers_refresh(Answers *answers, const Match *match) {
    if (answers->revision == match->revision) {
        return false;
    }
    const Scenario *scenario = match_scenario(match);
    const Battle *battle = match_battle(match);
    Command suggestion = battle_answer(scenario, battle, POLICY_BEST);
    CommandList commands = {0};
    battle_list_commands(scenario, battle, &commands);
    answers->count = min_int(commands.count, COUNT_OF(answers->items));
    answers->suggested = 0;
    for (int i = 0; i < answers->count; i++) {
        Answer *answer = &answers->items[i];
        *answer = (Answer){.command = commands.items[i]};
        if (answer->command.kind == COMMAND_REACT) {
            forecast_command(scenario, battle, &answer->command, &answer->forecast);
        }
        if (is_same_answer(&answer->command, &suggestion)) {
            answers->suggested = i;
        }
    }
    free(commands.items);
    spare_the_lead(answers);
    answers->shown = answers->suggested;
    answers->revision = match->revision;
    return true;
}

void answer_if_obvious(Match *match) {
    const Battle *battle = match_battle(match);
    if (battle->request.kind != REQUEST_REACTION || !match_awaits(match, SEAT_PERSON)) {
        return;
    }
    CommandList commands = {0};
    battle_list_commands(match_scenario(match), battle, &commands);
    int moves = 0;
    bool can_switch = false;
    for (int i = 0; i < commands.count; i++) {
        moves += commands.items[i].reaction.kind == CHOICE_MOVE;
        can_switch |= commands.items[i].reaction.kind == CHOICE_SWITCH;
    }
    free(commands.items);
    if (!can_switch && moves <= 1) {
        Command answer = battle_answer(match_scenario(match), battle, POLICY_BEST);
        match_submit(match, battle_deciding_team(battle), &answer);
    }
}
