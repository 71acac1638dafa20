/* Seats and deployment. */
#include "skirmish.h"

static const char OTHERS[] = "That is for another team to decide.";

static const char *deploy(Match *match, int piece, int x, int y) {
    return match_give(match, &(Command){COMMAND_DEPLOY, piece, .to = tile_at(x, y)}, 1);
}

static bool is_at(const Match *match, int piece, int x, int y) {
    return tile_equal(match_battle(match)->pieces[piece].at, tile_at(x, y));
}

TEST(a_seat_commands_only_its_own_team) {
    Skirmish *skirmish = skirmish_open(NULL, NULL);
    Match *match = skirmish_begin(skirmish, TEAM_ENEMY, AI_GREEDY, (BattleSetup){0});
    Command end = {.kind = COMMAND_END_TURN};
    Command policy = {COMMAND_POLICY, .policy = {TEAM_ENEMY, POLICY_ASK}};
    uint64_t before = battle_hash(match_battle(match));
    ck_assert_str_eq(match_give(match, &policy, 1), OTHERS);
    ck_assert_str_eq(match_submit(match, TEAM_PLAYER, &policy), OTHERS);
    ck_assert_str_eq(match_submit(match, TEAM_ENEMY, &end), OTHERS);
    ck_assert_uint_eq(battle_hash(match_battle(match)), before);
    ck_assert_ptr_null(match_give(match, &end, 1));
    ck_assert_str_eq(match_give(match, &end, 1), OTHERS);
    skirmish_close(skirmish);
}

TEST(deployment_moves_and_swaps_squads_and_leaves_the_scenario_alone) {
    Skirmish *skirmish = skirmish_open(NULL, NULL);
    Match *match = skirmish_begin(skirmish, TEAM_ENEMY, AI_GREEDY, (BattleSetup){.deploys = true});
    ck_assert_ptr_null(deploy(match, OWN, 0, 4));
    ck_assert_ptr_null(deploy(match, OWN_SECOND, 0, 4));
    ck_assert(is_at(match, OWN, 1, 2) && is_at(match, OWN_SECOND, 0, 4));
    ck_assert(tile_equal(match_scenario(match)->placements[OWN].at, tile_at(1, 1)));

    ck_assert_str_eq(deploy(match, OWN, 0, 3), "The squad's lead cannot stand there.");
    ck_assert_str_eq(deploy(match, OWN, 4, 4), "The squad cannot get there.");
    ck_assert_str_eq(deploy(match, ALLY, 0, 1), "This piece takes no orders now.");
    ck_assert_str_eq(match_give(match, &(Command){.kind = COMMAND_END_TURN}, 1),
                     "Begin the battle first.");

    ck_assert_ptr_null(match_give(match, &(Command){.kind = COMMAND_BEGIN}, 1));
    ck_assert_str_eq(deploy(match, OWN, 0, 1), "The battle has already begun.");
    ck_assert_str_eq(history_undo_refusal(match_history(match)), "There is nothing to undo.");
    match_restart(match, 9);
    ck_assert(match_is_deploying(match) && is_at(match, OWN, 1, 2) &&
              is_at(match, OWN_SECOND, 0, 4));
    skirmish_close(skirmish);
}

TEST(every_ai_gets_through_deployment) {
    for (AiKind kind = 0; kind < AI_KIND_COUNT; kind++) {
        Skirmish *skirmish = skirmish_open(NULL, NULL);
        Match *match = skirmish_begin(skirmish, TEAM_PLAYER, kind, (BattleSetup){.deploys = true});
        Error error;
        ck_assert(match_is_deploying(match));
        ck_assert_ok(match_run(match, &error), error);
        ck_assert_int_ne(match_battle(match)->outcome, OUTCOME_NONE);
        skirmish_close(skirmish);
    }
}

TEST(undoing_a_bare_walk_is_free_after_undoing_what_followed_it) {
    Skirmish *skirmish = skirmish_open(NULL, NULL);
    Match *match = skirmish_begin(skirmish, TEAM_ENEMY, AI_GREEDY,
                                  (BattleSetup){.difficulty = DIFFICULTY_HARD});
    match->board.history.undos_left = 1;
    ck_assert_ptr_null(match_give(match, &(Command){COMMAND_WALK, OWN, .to = tile_at(0, 1)}, 1));
    ck_assert_ptr_null(match_give(match, &(Command){COMMAND_WAIT, .piece = OWN}, 1));
    match_undo(match);
    ck_assert_int_eq(match_history(match)->undos_left, 0);
    ck_assert_ptr_null(history_undo_refusal(match_history(match)));
    match_undo(match);
    ck_assert(is_at(match, OWN, 1, 1) && match_history(match)->undos_left == 0);
    skirmish_close(skirmish);
}
