#include "support/test.h"

#include "content/rules/duel_script.h"
#include "content/rules_read.h"

#define MEMBER                                                                                     \
    "{\"level\": 50, \"elements\": [\"plain\"], \"moves\": [\"hit\", \"drag\"], \"stats\": "       \
    "{\"hp\": 99, \"attack\": 100, \"defense\": 100, \"magic\": 1, \"resist\": 1, \"speed\": 1}}"
#define SCRIPT(rounds)                                                                             \
    "{\"squads\": [[" MEMBER "], [" MEMBER "," MEMBER "," MEMBER "]], \"rounds\": [" rounds "]}"

static Rules rules;
static DuelScripts scripts;
static Duel duel;
static Error error;

static bool play(const char *text) {
    ck_assert_ok(rules_read(&rules, test_source_path("tests/combat/rules.json").text, &error),
                 error);
    if (!duel_scripts_read(&scripts, test_write_file("duels.jsonl", text).text, &rules, &error)) {
        return false;
    }
    duel_script_start(&scripts.items[0], &rules, &duel);
    return duel_script_play(&scripts.items[0], 0, &rules, &duel, NULL, &error);
}

TEST(luck_scripts_each_sides_dice) {
    ck_assert_ok(play("\r\n" SCRIPT("[{\"move\": \"hit\", \"luck\": {\"crit\": true}}, {\"move\": "
                                    "\"hit\", \"luck\": {\"roll\": 85, \"miss\": true}}]") "\r\n"),
                 error);
    ck_assert_int_eq(duel.squads[1].members[0].hp, 99 - 36);
    ck_assert_int_eq(duel.squads[0].members[0].hp, 99 - 20);
}

TEST(a_drag_follows_next) {
    ck_assert_ok(play(SCRIPT("[{\"move\": \"drag\"}, {\"move\": \"hit\", \"next\": [0, 2, 1]}]")),
                 error);
    ck_assert_int_eq(duel.squads[1].lead, 2);
}

TEST(a_choice_that_is_not_legal_is_refused_with_its_place) {
    ck_assert(!play(SCRIPT("[{\"switch\": 1}, {\"move\": \"hit\"}]")));
    ck_assert_str_eq(error.text, "line 1: rounds[0][0]: slot 1 is not a standing reserve");
}

TEST(a_broken_line_is_refused_with_its_number) {
    ck_assert(!play(SCRIPT("") "\n\n" SCRIPT("[{\"move\": \"hti\"}, {}]")));
    ck_assert_contains(error.text, "duels.jsonl: line 3: rounds[0][0].move: unknown move \"hti\"");
}
