#include "match/orders/adviser.h"

const char *adviser_refusal(const Match *match) {
    return match_battle(match)->difficulty == DIFFICULTY_HARD
               ? N_("There is no advice on Hard: the plan has to be your own.")
               : NULL;
}

void adviser_dismiss(Adviser *adviser) {
    advice_free(adviser->advice);
    adviser->advice = NULL;
    adviser->state = ADVISER_SILENT;
    adviser->count = adviser->taken = adviser->taken_before = 0;
}

void adviser_ask(Adviser *adviser, const Match *match) {
    adviser_dismiss(adviser);
    adviser->state = ADVISER_THINKING;
    adviser->advice = advice_begin(match_scenario(match), match_battle(match), 0);
    battle_copy(&adviser->asked, match_battle(match));
    adviser->asked_done = match_history(match)->done;
    adviser->revision = match->revision;
}

static void think_again(Adviser *adviser, const Match *match) {
    int taken = adviser->taken_before + adviser->taken;
    adviser_ask(adviser, match);
    adviser->taken_before = taken;
}

/* A plan outlasts a few HP more or less, but not a change in who leads or stands where. */
static uint64_t lineup_key(const Battle *battle) {
    uint64_t key = hash_mix(battle->outcome, battle->fired);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (piece_is_present(piece)) {
            key = HASH_FIELDS(key, i, piece->at.x, piece->at.y, piece->squad.lead);
        }
    }
    return key;
}

static void note_target(AdvisedStep *step, const Scenario *scenario, const Battle *battle,
                        const Command *action) {
    int piece = action->kind == COMMAND_MOVE     ? action->move.target
                : action->kind == COMMAND_VOLLEY ? action->volley.target
                : action->kind == COMMAND_TALK   ? action->listener
                                                 : NONE;
    if (piece != NONE && piece != action->piece) {
        const Piece *victim = &battle->pieces[piece];
        step->target = piece_area(victim);
        step->has_victim = true;
        step->victim = victim->squad.members[victim->squad.lead];
        step->helps = !piece_opposes(battle, victim, battle->turn);
    } else if (action->kind == COMMAND_AIM || action->kind == COMMAND_TERCET) {
        step->target = area_square(action->kind == COMMAND_AIM ? action->aim.at : action->to, 1);
    } else if (action->kind == COMMAND_BATTER || action->kind == COMMAND_GUESS ||
               action->kind == COMMAND_USE) {
        int fixture = action->kind == COMMAND_GUESS ? action->guess.fixture
                      : action->kind == COMMAND_USE ? action->fixture
                                                    : action->batter.fixture;
        step->target = area_square(scenario->fixtures[fixture].at, 1);
    }
}

/* Plays one of the step's commands with typical dice. False if it is not legal. */
static bool rehearse_command(AdvisedStep *step, const Scenario *scenario, Battle *battle,
                             Command command) {
    const Piece *piece = &battle->pieces[command.piece];
    if (command.kind == COMMAND_VOLLEY) {
        command = command_auto_volley(scenario, battle, command.piece, command.volley.target);
    }
    if (battle_refusal(scenario, battle, &command)) {
        return false;
    }
    if (command.kind == COMMAND_WALK) {
        Reach reach;
        piece_reach(scenario, battle, command.piece, piece->squad.lead, &reach);
        step->path_length = reach_path(&reach, command.to, step->path, PATH_TILES_MAX);
    } else if (step->path_length == 1) {
        step->path[0] = piece->at; /* its entrance may have moved it */
    }
    note_target(step, scenario, battle, &command);
    uint64_t before = lineup_key(battle);
    Dice dice = dice_typical();
    battle_apply(scenario, battle, &command, &dice, NULL);
    step->lineup_key = lineup_key(battle);
    if (command.kind != COMMAND_WAIT || step->lineup_key != before) {
        step->commands[step->command_count++] = command;
    }
    return true;
}

static bool rehearse_plan(AdvisedStep *step, const Scenario *scenario, Battle *battle,
                          const Plan *plan) {
    const Piece *piece = &battle->pieces[plan->piece];
    *step = (AdvisedStep){*plan, .squad = piece->squad, .path = {piece->at}, .path_length = 1};
    Command commands[PLAN_COMMANDS_MAX];
    int count = plan_commands(battle, plan, commands);
    /* A walk can end the squad's turn by itself, as onto the goal. */
    for (int i = 0; i < count && piece_is_ready(battle, piece) && !battle->outcome; i++) {
        if (!rehearse_command(step, scenario, battle, commands[i])) {
            return false;
        }
    }
    return true;
}

void adviser_think(Adviser *adviser, const Match *match) {
    if (adviser->state != ADVISER_THINKING || !advice_think(adviser->advice)) {
        return;
    }
    Plan plans[PIECES_MAX];
    int count = advice_plans(adviser->advice, plans);
    adviser->is_cut_short = advice_is_cut_short(adviser->advice);
    advice_free(adviser->advice);
    adviser->advice = NULL;
    adviser->state = ADVISER_READY;
    Battle battle;
    battle_copy(&battle, &adviser->asked);
    battle.seed = 0;
    battle_stop_asking(&battle);
    for (int i = 0; i < count; i++) {
        AdvisedStep *step = &adviser->steps[adviser->count];
        if (!rehearse_plan(step, match_scenario(match), &battle, &plans[i])) {
            adviser->is_cut_short = true;
            return;
        }
        adviser->count += step->command_count > 0;
    }
}

/* The word guessed, the shots fired and who comes in after a pivot are left to the person. */
static bool is_as_advised(const Command *given, const Command *advised) {
    if (given->kind != advised->kind || given->piece != advised->piece) {
        return false;
    }
    if (given->kind == COMMAND_WALK || given->kind == COMMAND_TERCET) {
        return tile_equal(given->to, advised->to);
    }
    if (given->kind == COMMAND_MOVE) {
        return given->move.slot == advised->move.slot && given->move.target == advised->move.target;
    }
    if (given->kind == COMMAND_AIM) {
        return given->aim.slot == advised->aim.slot && tile_equal(given->aim.at, advised->aim.at);
    }
    if (given->kind == COMMAND_BATTER) {
        return given->batter.fixture == advised->batter.fixture;
    }
    if (given->kind == COMMAND_VOLLEY) {
        return given->volley.target == advised->volley.target;
    }
    return given->kind != COMMAND_SWITCH || given->slot == advised->slot;
}

/* Whether it can be given without departing from the advice, though it is no part of it. */
static bool is_aside(const Adviser *adviser, const Battle *battle, const Command *command) {
    bool has_step = false;
    for (int i = adviser->taken; i < adviser->count; i++) {
        has_step |= adviser->steps[i].plan.piece == command->piece;
    }
    return !command_is_for_squad(command) || (command->kind == COMMAND_WAIT && !has_step) ||
           (command->kind == COMMAND_GUESS && battle->picking.piece == command->piece);
}

/* Counts the steps taken since it was asked, and the `parts` done of the next. False if the battle
 * has come to where it is by any other way. */
static bool count_taken(Adviser *adviser, const History *history, int *parts) {
    Battle battle;
    battle_copy(&battle, &adviser->asked);
    adviser->taken = *parts = 0;
    for (int i = adviser->asked_done; i < history->done; i++) {
        const Command *given = &history->entries.items[i].command;
        const AdvisedStep *step =
            adviser->taken < adviser->count ? &adviser->steps[adviser->taken] : NULL;
        bool advised = step && is_as_advised(given, &step->commands[*parts]);
        if (!(advised || is_aside(adviser, &battle, given)) ||
            battle_refusal(history->scenario, &battle, given)) {
            return false;
        }
        battle_apply(history->scenario, &battle, given, NULL, NULL);
        if (advised && ++*parts == step->command_count) {
            adviser->taken++;
            *parts = 0;
        }
    }
    return battle_hash(&battle) == battle_hash(&history->now);
}

static bool is_spoilt(const Adviser *adviser, const Match *match, int parts) {
    const Battle *battle = match_battle(match);
    bool has_next = adviser->taken < adviser->count;
    if (has_next && battle_refusal(match_scenario(match), battle,
                                   &adviser->steps[adviser->taken].commands[parts])) {
        return true;
    }
    return adviser->taken > 0 && parts == 0 &&
           (adviser->steps[adviser->taken - 1].lineup_key != lineup_key(battle) ||
            (!has_next && adviser->is_cut_short));
}

void adviser_refresh(Adviser *adviser, const Match *match) {
    if (adviser->state == ADVISER_SILENT || adviser->revision == match->revision) {
        return;
    }
    adviser->revision = match->revision;
    const Battle *battle = match_battle(match);
    if (battle->outcome != OUTCOME_NONE || battle->turn != adviser->asked.turn ||
        battle->round != adviser->asked.round) {
        adviser_dismiss(adviser);
        return;
    }
    if (battle->request.kind != REQUEST_NONE) {
        return;
    }
    int parts = 0;
    if (adviser->state != ADVISER_THINKING) {
        bool follows = count_taken(adviser, match_history(match), &parts);
        adviser->state = follows ? ADVISER_READY : ADVISER_STALE;
    }
    if (adviser->state == ADVISER_THINKING ||
        (adviser->state == ADVISER_READY && is_spoilt(adviser, match, parts))) {
        think_again(adviser, match);
    }
}
