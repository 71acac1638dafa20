#include "support/test.h"

#include <jansson.h>

#include "base/file.h"
#include "cli/shell.h"

#define CASES "\"$SOURCE/tests/cli/duels\""
#define DECASYS "\"$SOURCE/assets/maps/skirmish/decasys.tmx\""

static json_t *ask(const char *command) {
    Ran ran = shell(command);
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    json_t *answer = json_loads(ran.out, JSON_DISABLE_EOF_CHECK, NULL);
    ck_assert_ptr_nonnull(answer);
    return answer;
}

static int number(const json_t *object, const char *key) {
    ck_assert(json_is_integer(json_object_get(object, key)));
    return (int)json_integer_value(json_object_get(object, key));
}

static json_t *next_line(const char **text) {
    json_t *line = json_loadb(*text, strcspn(*text, "\n"), 0, NULL);
    *text += strcspn(*text, "\n") + 1;
    return line;
}

TEST(duels_go_as_an_outside_simulator_played_them) {
    Buffer expected;
    Error error;
    ck_assert_ok(file_read_text(test_source_path("tests/cli/duels/expected.jsonl").text, 1,
                                &expected, &error),
                 error);
    const char *got =
        shell("tercet-cli duel --rules " CASES "/rules.json --script " CASES "/duels.jsonl").out;
    for (const char *want = expected.data; *want;) {
        ck_assert(*got);
        json_t *a = next_line(&want);
        json_t *b = next_line(&got);
        ck_assert_msg(json_equal(a, b), "%s", json_string_value(json_object_get(a, "id")));
        json_decref(a);
        json_decref(b);
    }
    buffer_free(&expected);
}

TEST(a_forecasts_odds_add_up_to_one) {
    json_t *answer =
        ask("tercet-cli forecast --rules " CASES "/rules.json --script " CASES "/duels.jsonl");
    const json_t *outcomes = json_object_get(answer, "outcomes");
    double sum = 0;
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        sum += json_number_value(json_object_get(json_array_get(outcomes, i), "p"));
    }
    ck_assert_double_eq_tol(sum, 1, 1e-9);
    json_decref(answer);
}

static void write_strip(void) {
    test_write_file(
        "strip.tmx",
        "<map orientation=\"orthogonal\" width=\"5\" height=\"1\" tilewidth=\"1\" tileheight=\"1\">"
        "<tileset firstgid=\"1\" name=\"t\" tilewidth=\"1\" tileheight=\"1\" tilecount=\"1\"/>"
        "<layer width=\"5\" height=\"1\"><data encoding=\"csv\">1,1,1,1,0</data></layer></map>");
}

TEST(range_gives_the_points_left_and_a_path) {
    write_strip();
    ck_assert_str_eq(shell("tercet-cli range strip.tmx --from 0,0 --points 2 --gait foot --friend "
                           "1,0 --to 2,0 --json")
                         .out,
                     "{\"tiles\": [[0, 0, 2], [2, 0, 0]], \"path\": [[0, 0], [1, 0], [2, 0]]}\n");
    Ran drawn =
        shell("tercet-cli range strip.tmx --from 0,0 --points=3 --gait foot --foe 2,0 --to 3,0");
    ck_assert_contains(drawn.out, " 3 2 X . #\n");
    ck_assert_contains(drawn.out, "path: none");
}

TEST(sim_counts_its_games_and_repeats_them_for_a_seed) {
    const char *command =
        "tercet-cli sim " DECASYS " --games 3 --player greedy --enemy random --seed 9 --json";
    json_t *first = ask(command);
    json_t *second = ask(command);
    ck_assert_int_eq(number(first, "player_wins") + number(first, "enemy_wins"), 3);
    ck_assert(json_equal(first, second));
    json_decref(first);
    json_decref(second);
}

TEST(an_idle_player_loses_and_a_game_can_be_kept_as_a_replay) {
    json_t *tally = ask("tercet-cli sim " DECASYS " --games 1 --player idle --enemy greedy --json "
                        "--replays kept && tercet-cli replay kept/game-0.json >&2");
    ck_assert_int_eq(number(tally, "enemy_wins"), 1);
    json_decref(tally);
}

TEST(the_log_gives_a_bosss_draw_with_its_odds) {
    json_t *draw = ask("tercet-cli sim " DECASYS
                       " --games 1 --player greedy --enemy greedy --log | grep boss_state");
    const char *state = json_string_value(json_object_get(draw, "state"));
    ck_assert_double_gt(json_number_value(json_object_get(json_object_get(draw, "odds"), state)),
                        0);
    ck_assert_int_eq(number(draw, "game"), 0);
    ck_assert(json_is_false(json_object_get(draw, "forced")));
    json_decref(draw);
}

TEST(a_match_plays_each_pair_of_squads_both_ways) {
    json_t *even = ask("tercet-cli match --a greedy --b greedy --duels 20 --json");
    ck_assert_int_eq(number(even, "a_wins"), number(even, "b_wins"));
    ck_assert_int_eq(2 * number(even, "a_wins") + number(even, "unfinished"), 40);
    json_t *uneven = ask("tercet-cli match --a tactician --b random --duels 2 --json");
    ck_assert_int_gt(number(uneven, "a_wins"), number(uneven, "b_wins"));
    json_decref(even);
    json_decref(uneven);
}

TEST(the_arena_plays_each_map_from_both_sides) {
    json_t *even = ask("tercet-cli arena --a hasty --b hasty:7 --pairs 3 --json");
    ck_assert_int_eq(number(even, "games"), 6);
    ck_assert_int_eq(number(even, "a_wins"), number(even, "b_wins"));
    ck_assert_int_eq(2 * number(even, "a_wins") + number(even, "draws"), 6);
    ck_assert_int_eq(number(even, "first_mover_wins") % 2, 0);
    json_t *uneven =
        ask("tercet-cli arena --a greedy:7 --b random --pairs 2 --kind beacons --json");
    ck_assert_int_eq(number(uneven, "a_wins"), 4);
    ck_assert_int_eq(number(uneven, "a_nodes"), 7);
    json_decref(even);
    json_decref(uneven);
}

TEST(expeditions_are_played_to_their_end) {
    json_t *answer = ask("tercet-cli expedition --runs 2 --player random --rank 10 --json");
    ck_assert_int_eq(number(answer, "runs"), 2);
    ck_assert_int_eq(number(answer, "wins"), 0);
    ck_assert(json_real_value(json_object_get(answer, "mean_battles")) >= 1);
    ck_assert_int_ge(json_object_size(json_object_get(answer, "heroes")), 6);
    json_decref(answer);
}

TEST(an_ais_own_nodes_count_as_the_budget_would) {
    Ran ran = shell("sim() { tercet-cli sim " DECASYS " --games 1 --log \"$@\"; }; set -e;"
                    " sim --budget 20 > a; sim --budget 900 > b;"
                    " sim --budget 900 --player tactician:20 --enemy tactician:20 > c;"
                    " cmp a c; ! cmp -s a b");
    ck_assert_msg(ran.status == 0, "%s%s", ran.out, ran.err);
}

TEST(bad_usage_is_status_2_and_bad_input_status_1_each_with_its_cause) {
    static const struct {
        const char *command;
        int status;
        const char *message;
    } cases[] = {
        {"tercet-cli", 2, "usage"},
        {"tercet-cli duell", 2, "did you mean \"duel\""},
        {"tercet-cli duel", 2, "--script is missing"},
        {"tercet-cli sim", 2, "an argument is missing"},
        {"tercet-cli sim a b", 2, "one argument too many"},
        {"tercet-cli sim a --game 2", 2, "unknown option --game"},
        {"tercet-cli sim a --games", 2, "needs a value"},
        {"tercet-cli sim a --games 0", 2, "--games takes a whole number"},
        {"tercet-cli sim a --player gredy", 2, "did you mean \"greedy\""},
        {"tercet-cli play a --enemy gredy:5", 2, "did you mean \"greedy\""},
        {"tercet-cli match --a greedy: --b greedy", 2, "--a: the nodes after the colon"},
        {"tercet-cli arena --a greedy --b greedy:0", 2, "--b: the nodes after the colon"},
        {"tercet-cli arena --a greedy --b greedy --kind seize", 2, "--kind: unknown value"},
        {"tercet-cli arena --a greedy --b greedy --b-blind tercets", 2, "did you mean \"tercet\""},
        {"tercet-cli arena --a greedy --b greedy --rules " CASES "/rules.json", 1, "no heroes"},
        {"tercet-cli expedition --rank 11", 2, "--rank"},
        {"tercet-cli range strip.tmx --from 0 --points 1 --gait foot", 2, "--from takes a tile"},
        {"tercet-cli range strip.tmx --from 5,0 --points 1 --gait foot", 1,
         "strip.tmx: --from 5,0 does not fit"},
        {"tercet-cli sim nowhere.tmx", 1, "nowhere.tmx: cannot open"},
        {"tercet-cli duel --script strip.tmx", 1, "strip.tmx: line 1"},
        {"TERCET_DATA=gone tercet-cli match --a greedy --b greedy", 1,
         "gone: the game's data is missing"},
    };
    write_strip();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = shell(cases[i].command);
        ck_assert_msg(ran.status == cases[i].status, "%s: status %d", cases[i].command, ran.status);
        ck_assert_contains(ran.err, cases[i].message);
    }
}

TEST(options_are_spelt_in_full_and_may_stand_anywhere) {
    static const struct {
        const char *command;
        int status;
        const char *message;
    } cases[] = {
        {"POSIXLY_CORRECT=1 tercet-cli sim a --games 0", 2, "--games takes a whole number"},
        {"tercet-cli sim --seed -5 --json=yes --games=2 a", 1, "a: cannot open"},
        {"tercet-cli sim a --gam 2", 2, "did you mean \"--games\""},
        {"tercet-cli sim a --JSON", 2, "unknown option --JSON"},
        {"tercet-cli sim -- a", 2, "unknown option --"},
        {"tercet-cli lock -x y", 1, "word \"-x\""},
        {"tercet --SEED -5", 2, "--seed takes a whole number from 0 up"},
        {"tercet-edit -x", 2, "unknown option -x"},
        {"tercet-edit a --mod", 2, "--mod needs a value"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = shell(cases[i].command);
        ck_assert_msg(ran.status == cases[i].status, "%s: status %d", cases[i].command, ran.status);
        ck_assert_contains(ran.err, cases[i].message);
    }
}

TEST(a_generated_map_is_saved_in_either_form_and_is_the_same_for_a_seed) {
    Ran ran = shell("set -e; for out in a.tmx b.tmj; do"
                    " tercet-cli map generate $out --kind seize --seed -5 --level 20;"
                    " tercet-cli map dump $out > $out.dump; done; cmp a.tmx.dump b.tmj.dump;"
                    " tercet-cli map check a.tmx b.tmj; grep level a.tmx");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    ck_assert_contains(ran.out, "value=\"20\"");
    ran = shell("tercet-cli map generate a.tmx --kind sieze");
    ck_assert_int_eq(ran.status, 2);
    ck_assert_contains(ran.err, "seize");
}

TEST(the_usage_marks_what_is_required_and_what_repeats) {
    ck_assert_contains(shell("tercet-cli range --help").out,
                       "range MAP --from X,Y --points N --gait G [--size N] [--foe X,Y]... "
                       "[--friend X,Y]... [--to X,Y] [--json] [--rules R]");
}

TEST(every_program_has_help_and_a_version) {
    Ran ran =
        shell("set -e; for p in tercet tercet-edit tercet-cli; do $p --help; $p --version; done");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_contains(ran.out, "tercet " TERCET_VERSION);
    ck_assert_contains(ran.out, "tercet-edit " TERCET_VERSION);
    ck_assert_contains(ran.out, "tercet-cli " TERCET_VERSION);
}

TEST(campaign_check_passes_the_games_own_and_lists_every_fault_of_another) {
    Ran ran = shell("tercet-cli campaign check \"$SOURCE\"/assets/campaigns/hearths.json");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_contains(ran.out, "ready to play");
    test_write_file("campaigns/bad.json",
                    "{\"name\": \"Bad\", \"chapters\": [{\"name\": \"One\", \"map\": \"lost.tmx\","
                    " \"before\": [{\"speaker\": \"tindar\", \"text\": \"Hm.\"}]}]}");
    ran = shell("tercet-cli campaign check campaigns/bad.json");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.out, "Did you mean \"tindra\"?");
    ck_assert_contains(ran.err, "campaigns/bad.json: One: ");
    ck_assert_contains(ran.err, "lost.tmx");
}

TEST(campaign_check_knows_the_rules_of_the_project_that_the_campaign_is_in) {
    test_write_file("mod/rules/items.json", "{\"items\": {\"salt\": {}}}");
    test_write_file("mod/campaigns/own.json",
                    "{\"name\": \"Own\", \"chapters\": [{\"name\": \"One\", \"shop\": [\"salt\"],"
                    " \"map\": \"01-cold-kettle.tmx\"}]}");
    ck_assert_int_eq(shell("tercet-cli campaign check mod/campaigns/own.json").status, 1);
    test_write_file("mod/mod.json", "{\"name\": \"Own\"}");
    ck_assert_int_eq(shell("tercet-cli campaign check mod/campaigns/own.json").status, 0);
}
