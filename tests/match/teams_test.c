/* More than two teams, and their alliances. */
#include "skirmish.h"

#include "content/saves/save_slots.h"
#include "match/replay_verify.h"

static void play_until_round(Match *match, int round) {
    Error error;
    while (match_battle(match)->round < round || match_battle(match)->turn != TEAM_ALLY) {
        SeatReply reply = match_step(match, &error);
        ck_assert(reply == SEAT_PLAYED || reply == SEAT_THINKS);
    }
}

/* A bit for each team that `team` has attacked. */
static unsigned attacked_by(const Match *match, Team team) {
    const Piece *pieces = match_battle(match)->pieces;
    unsigned teams = 0;
    for (int i = 0; i < match->events.count; i++) {
        const Event *event = &match->events.items[i];
        if (event->kind == EVENT_CLASH && pieces[event->piece].team == team &&
            match_scenario(match)->rules->moves[event->move].target == TARGET_FOE) {
            teams |= 1U << pieces[event->other].team;
        }
    }
    return teams;
}

static uint64_t hash_after_loading_and_playing_on(const Skirmish *skirmish) {
    Save save;
    Error error;
    Path path = save_slots_autosave(skirmish->user_folder.text, RUN_SKIRMISH);
    ck_assert_ok(save_read(&save, path.text, &skirmish->rules, &error), error);
    ck_assert_int_eq(save.battle->history.now.turn, TEAM_ALLY);
    ck_assert_int_gt(save.battle->history.done, 0);
    Match *loaded = memory_alloc(1, sizeof *loaded);
    for (Team team = 0; team <= TEAM_ALLY; team++) {
        loaded->seats[team] = seat_computer(save.battle->players[team], 200, 0);
    }
    match_resume_battle(loaded, &save.battle->history, false);
    ck_assert_ok(match_run(loaded, &error), error);
    uint64_t hash = battle_hash(match_battle(loaded));
    match_free(loaded);
    free(loaded);
    save_free(&save);
    return hash;
}

TEST(three_teams_of_which_two_are_allied_play_a_battle_with_a_save_and_a_replay) {
    Skirmish *skirmish = skirmish_open(NULL, NULL);
    Match *match = skirmish_begin(skirmish, TEAM_PLAYER, AI_TACTICIAN, (BattleSetup){.seed = 3});
    Error error;
    play_until_round(match, 1);
    ck_assert_ok(match_autosave(match, 0, &error), error);
    ck_assert_ok(match_run(match, &error), error);
    ck_assert(battle_is_won_by(match_battle(match), TEAM_PLAYER));
    ck_assert(battle_is_won_by(match_battle(match), TEAM_ALLY));
    ck_assert(!battle_is_won_by(match_battle(match), TEAM_ENEMY));
    ck_assert_uint_eq(attacked_by(match, TEAM_PLAYER), 1U << TEAM_ENEMY);
    ck_assert_uint_eq(attacked_by(match, TEAM_ALLY), 1U << TEAM_ENEMY);
    ck_assert_uint_eq(hash_after_loading_and_playing_on(skirmish),
                      battle_hash(match_battle(match)));

    ck_assert_ok(match_keep_replay(match, &error), error);
    Replay *replay = replay_read(test_scratch_path("user/replays/replay-0001.json").text, &error);
    ck_assert_ok(replay && replay_verify(replay, &error), error);
    ck_assert_int_eq(replay->steps.count, match_history(match)->done);
    ck_assert_int_eq(replay->label.winner, TEAM_PLAYER);
    replay_destroy(replay);
    skirmish_close(skirmish);
}

static void end_turn(Match *match) {
    ck_assert_ptr_null(match_give(match, &(Command){.kind = COMMAND_END_TURN}, 1));
}

TEST(teams_take_turns_in_order_and_one_with_no_pieces_is_passed_over) {
    Skirmish *skirmish = skirmish_open("value=\"ally\"", "value=\"rival\"");
    Match *match = skirmish_begin(skirmish, TEAMS_MAX, AI_GREEDY, (BattleSetup){0});
    static const Team order[] = {TEAM_ENEMY, TEAM_RIVAL, TEAM_PLAYER, TEAM_ENEMY};
    for (int i = 0; i < COUNT_OF(order); i++) {
        end_turn(match);
        ck_assert_int_eq(match_battle(match)->turn, order[i]);
        ck_assert_int_eq(match_battle(match)->round, i < 2 ? 1 : 2);
    }
    skirmish_close(skirmish);
}

TEST(an_ally_can_be_passed_but_neither_attacked_nor_commanded) {
    Skirmish *skirmish = skirmish_open(NULL, NULL);
    Match *match = skirmish_begin(skirmish, TEAM_ENEMY, AI_GREEDY, (BattleSetup){0});
    Reach reach;
    piece_reach(match_scenario(match), match_battle(match), OWN, 0, &reach);
    ck_assert_int_eq(reach_spent(&reach, tile_at(2, 1)), 1);
    ck_assert(!reach_can_stop(&reach, tile_at(2, 1)));
    Command attack = command_move(OWN, 0, ALLY);
    Command walk = command_walk(ALLY, tile_at(2, 0));
    ck_assert_str_eq(match_give(match, &attack, 1), "This move needs a foe to aim at.");
    ck_assert_str_eq(match_give(match, &walk, 1), "This piece takes no orders now.");
    skirmish_close(skirmish);
}

TEST(a_team_on_its_own_side_fights_everyone_and_must_be_routed_too) {
    Skirmish *skirmish =
        skirmish_open("\"ally_side\" value=\"player\"", "\"ally_side\" value=\"own\"");
    Match *match = skirmish_begin(skirmish, TEAM_PLAYER, AI_GREEDY,
                                  (BattleSetup){.difficulty = DIFFICULTY_HARD});
    const Battle *battle = match_battle(match);
    ck_assert(pieces_are_foes(battle, &battle->pieces[ALLY], &battle->pieces[FOE]));
    ck_assert_int_eq(battle->pieces[ALLY].squad.members[0].level, 12);
    Error error;
    ck_assert_ok(match_run(match, &error), error);
    ck_assert(attacked_by(match, TEAM_ALLY) >> TEAM_PLAYER & 1);
    ck_assert(!battle_is_won_by(battle, TEAM_PLAYER) || !piece_is_present(&battle->pieces[ALLY]));
    skirmish_close(skirmish);
}

TEST(the_friends_of_a_friend_are_friends) {
    Alliances alliances = {0};
    alliances_join(&alliances, TEAM_ALLY, TEAM_ENEMY);
    alliances_join(&alliances, TEAM_RIVAL, TEAM_ENEMY);
    for (Team a = 0; a < TEAMS_MAX; a++) {
        for (Team b = 0; b < TEAMS_MAX; b++) {
            ck_assert(teams_are_hostile(&alliances, a, b) ==
                      ((a == TEAM_PLAYER) != (b == TEAM_PLAYER)));
        }
    }
}
