#include "support/test.h"

#include "content/rules_read.h"
#include "match/tournament.h"

static Rules game_rules(void) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    return rules;
}

static TournamentResult play(const Rules *rules, TournamentSetup setup) {
    TournamentResult result;
    Error error;
    setup.maps.kind = MAP_KIND_MIRROR;
    setup.maps.level = GENERATED_LEVEL_DEFAULT;
    ck_assert_ok(tournament_play(rules, &setup, &result, &error), error);
    return result;
}

TEST(the_result_is_the_same_on_any_number_of_threads) {
    Rules rules = game_rules();
    TournamentSetup setup = {{{.kind = AI_HASTY}, {.kind = AI_GREEDY}}, 5, .threads = 1};
    setup.maps.sides_differ = true;
    TournamentResult alone = play(&rules, setup);
    setup.threads = 3;
    TournamentResult shared = play(&rules, setup);
    ck_assert_int_eq(alone.wins[0] + alone.wins[1] + alone.draws, 10);
    ck_assert_int_eq(alone.wins[0], shared.wins[0]);
    ck_assert_int_eq(alone.rounds, shared.rounds);
    int samples = 0;
    for (int id = 0; id < rules.counts[SECTION_FIGHTERS]; id++) {
        ck_assert_int_eq(alone.fighters[id].sum, shared.fighters[id].sum);
        samples += alone.fighters[id].pairs;
    }
    ck_assert_int_gt(samples, 0);
    tournament_free(&alone);
    tournament_free(&shared);
    rules_free(&rules);
}

TEST(a_blind_side_plays_other_games_to_their_end) {
    Rules rules = game_rules();
    AiSetup quick = {AI_TACTICIAN, .budget = 20};
    TournamentSetup setup = {{quick, quick}, 3, .threads = 1};
    TournamentResult sighted = play(&rules, setup);
    ck_assert_double_eq(score_mean(&sighted.score), 0.5);
    ck_assert_int_eq(sighted.turns[0], sighted.turns[1]);
    setup.players[1].blind_spots = (1U << BLIND_SPOT_COUNT) - 1;
    TournamentResult blind = play(&rules, setup);
    ck_assert_int_eq(blind.wins[0] + blind.wins[1] + blind.draws, 6);
    ck_assert_int_ne(blind.rounds, sighted.rounds);
    tournament_free(&sighted);
    tournament_free(&blind);
    rules_free(&rules);
}

TEST(a_scores_error_is_taken_over_its_pairs) {
    /* Pairs that scored 1, 1, 0.5 and 0.5 */
    Score score = {4, 4 + 4 + 2 + 2, 16 + 16 + 4 + 4};
    ck_assert_double_eq(score_mean(&score), 0.75);
    ck_assert_double_eq_tol(score_error(&score), 0.1443, 0.0001);
    ck_assert_double_eq(score_error(&(Score){1, 4, 16}), 0);
}
