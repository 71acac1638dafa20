#include "content/rules_read.h"
#include "support/test.h"
#include "view/text/describe.h"
#include "view/text/narrate.h"

#define ck_assert_wording(call, expected)                                                          \
    do {                                                                                           \
        Wording worded = (call);                                                                   \
        ck_assert_str_eq(worded.text, (expected));                                                 \
    } while (0)

static const Catalogue english;

static const char small_rules[] =
    "{\"elements\": {\"fire\": {\"name\": \"Fire\"}},"
    " \"moves\": {\"jab\": {\"name\": \"100% {jab}\", \"element\": \"fire\", \"kind\": "
    "\"physical\","
    "   \"power\": 70, \"accuracy\": 90, \"range\": 2, \"priority\": 1, \"effects\": ["
    "   {\"do\": \"status\", \"who\": \"foe\", \"status\": \"burn\", \"chance\": 30},"
    "   {\"do\": \"rank\", \"stat\": \"speed\", \"by\": -2, \"if\": \"hurt\"}]}},"
    " \"items\": {\"coal\": {\"hooks\": ["
    "   {\"on\": \"attacking\", \"do\": \"scale\", \"share\": [6, 5], \"element\": \"fire\"},"
    "   {\"on\": \"switch_out\", \"do\": \"heal\", \"share\": [1, 3]},"
    "   {\"on\": \"switch_out\", \"do\": \"cure\"}]}},"
    " \"terrain\": {\"wall\": {\"cost\": {}}},"
    " \"fighters\": {\"ash\": {\"name\": \"Ash\", \"elements\": [\"fire\"], \"gait\": \"foot\","
    "   \"move_points\": 4, \"moves\": {\"jab\": 1}, \"stats\": {\"hp\": 50, \"attack\": 50,"
    "   \"defense\": 50, \"magic\": 50, \"resist\": 50, \"speed\": 50}}}}";

static Rules read_small_rules(void) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_parse(&rules, small_rules, "small", &error), error);
    return rules;
}

TEST(descriptions_carry_the_numbers_of_the_data) {
    Rules rules = read_small_rules();
    ck_assert_wording(
        describe_move(&english, &rules, &rules.moves[0]),
        "Fire, physical. Power 70. Accuracy 90%. Range 1–2. Inflicts Burn (30% chance)."
        " At half HP or less, own Speed -2. Goes first (priority +1).");
    ck_assert_wording(describe_trait(&english, &rules, &rules.items[0]),
                      "For Fire moves, deals 20% more damage. On switching out, regains 1/3 of full"
                      " HP. Also cures its own status.");
    ck_assert_wording(describe_terrain(&english, &rules.terrain[0]), "Nobody can enter.");
    rules_free(&rules);
}

static const char board_rules[] =
    "{\"elements\": {\"fire\": {\"name\": \"Fire\"}},"
    " \"terrain\": {\"soot\": {\"name\": \"Soot\", \"cost\": {\"foot\": 1}},"
    "   \"tar\": {\"cost\": {\"foot\": 1}, \"lasts\": 4, \"then\": \"soot\", \"slippery\": true,"
    "     \"struck\": {\"fire\": \"soot\"}, \"hazard\": {\"share\": [1, 7], \"hurts\": \"all\"}}},"
    " \"entrances\": {\"bow\": {\"on\": \"switch_out\", \"effects\": ["
    "   {\"do\": \"push\", \"who\": \"foes\", \"within\": 3, \"by\": -2},"
    "   {\"do\": \"root\", \"who\": \"foes\", \"within\": 3},"
    "   {\"do\": \"rank\", \"who\": \"self\", \"stat\": \"speed\", \"by\": 1}]}},"
    " \"tercets\": {\"mow\": {\"shape\": \"sweep\", \"range\": 2, \"size\": 2, \"power\": 33,"
    "   \"effects\": [{\"do\": \"lay\", \"who\": \"tiles\", \"terrain\": \"soot\"}]}}}";

TEST(entrances_tercets_and_the_ground_are_described_from_their_data) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_parse(&rules, board_rules, "board", &error), error);
    ck_assert_wording(describe_entrance(&english, &rules, &rules.entrances[0]),
                      "As a parting gift, each foe within 3 tiles is pulled closer by 2 and cannot "
                      "walk in its next turn, and the next lead gets Speed +1.");
    ck_assert_wording(describe_tercet(&english, &rules, &rules.tercets[0]),
                      "Strikes a row 5 wide, up to 2 ahead. Power 33 from each of the three. Open "
                      "ground in the area becomes Soot.");
    ck_assert_wording(describe_ground(&english, &rules, &rules.terrain[0]), "");
    ck_assert_wording(
        describe_ground(&english, &rules, &rules.terrain[1]),
        "A lead that is pushed in, or ends its turn here, loses 1/7 of full HP. A pushed piece "
        "slides on over it. After 4 rounds it becomes Soot. Fire moves turn it to Soot.");
    rules_free(&rules);
}

static const char relic_rules[] =
    "{\"terrain\": {\"flood\": {\"name\": \"Flood\", \"cost\": {\"foot\": 1}}},"
    " \"relics\": {\"can\": {\"effects\": ["
    "   {\"on\": \"struck\", \"do\": \"lay\", \"who\": \"foe\", \"terrain\": \"flood\"},"
    "   {\"on\": \"struck\", \"do\": \"rank\", \"who\": \"foe\", \"stat\": \"resist\", \"by\": -1},"
    "   {\"on\": \"felled\", \"do\": \"encore\", \"who\": \"self\"},"
    "   {\"on\": \"fell\", \"do\": \"rank\", \"who\": \"self\", \"stat\": \"attack\", \"by\": 2},"
    "   {\"on\": \"fell\", \"do\": \"rank\", \"who\": \"self\", \"stat\": \"magic\", \"by\": "
    "2}]}}}";

TEST(a_trait_says_whose_tile_and_stat_it_changes) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_parse(&rules, relic_rules, "relic", &error), error);
    ck_assert_wording(
        describe_trait(&english, &rules, &rules.relics[0]),
        "When the fighter hits a foe, open ground under that foe becomes Flood, and "
        "that foe gets Resist -1. After felling a foe, the fighter may act again "
        "(once a turn). When the fighter falls, the next lead gets Attack +2, Magic +2.");
    rules_free(&rules);
}

static void check_whole(Wording wording, const char *id) {
    size_t length = strlen(wording.text);
    ck_assert_msg(length > 0 && wording.text[length - 1] == '.' && !strchr(wording.text, '{') &&
                      !strstr(wording.text, "0/"),
                  "%s: %s", id, wording.text);
}

TEST(a_duel_tells_nothing_that_needs_a_board) {
    static const char *const board_words[] = {"Range", "Uses in",  "Pushes",
                                              "Pulls", "friendly", "Also lands"};
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    for (int i = 0; i < rules.counts[SECTION_MOVES]; i++) {
        Move move = move_as_in_duel(&rules.moves[i]);
        Wording words = describe_move(&english, &rules, &move);
        check_whole(words, move.label.id);
        for (int word = 0; word < COUNT_OF(board_words); word++) {
            ck_assert_msg(!strstr(words.text, board_words[word]), "%s", words.text);
        }
    }
    rules_free(&rules);
}

TEST(everything_in_the_games_rules_is_described_in_whole_sentences) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    for (int i = 0; i < rules.counts[SECTION_MOVES]; i++) {
        check_whole(describe_move(&english, &rules, &rules.moves[i]), rules.moves[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_ABILITIES]; i++) {
        check_whole(describe_trait(&english, &rules, &rules.abilities[i]),
                    rules.abilities[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_ITEMS]; i++) {
        check_whole(describe_trait(&english, &rules, &rules.items[i]), rules.items[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_TALENTS]; i++) {
        check_whole(describe_trait(&english, &rules, &rules.talents[i]), rules.talents[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_RELICS]; i++) {
        check_whole(describe_trait(&english, &rules, &rules.relics[i]), rules.relics[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_TERRAIN]; i++) {
        check_whole(describe_terrain(&english, &rules.terrain[i]), rules.terrain[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_ENTRANCES]; i++) {
        check_whole(describe_entrance(&english, &rules, &rules.entrances[i]),
                    rules.entrances[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_TERCETS]; i++) {
        check_whole(describe_tercet(&english, &rules, &rules.tercets[i]),
                    rules.tercets[i].label.id);
    }
    for (int i = 0; i < rules.counts[SECTION_BOSSES]; i++) {
        for (int j = 0; j < rules.bosses[i].state_count; j++) {
            const BossState *state = &rules.bosses[i].states[j];
            check_whole(describe_boss_state(&english, &rules, state), state->label.id);
        }
    }
    rules_free(&rules);
}

TEST(the_log_tells_twins_apart_keeps_names_as_typed_and_is_translated) {
    Rules rules = read_small_rules();
    Loadout loadout = loadout_default(&rules, 0, 10);
    Squad squads[2] = {squad_from_loadouts(&rules, &loadout, 1),
                       squad_from_loadouts(&rules, &loadout, 1)};
    ck_assert_wording(narrate_duel(&english, &rules, squads, &(Event){EVENT_MOVE, .other = 1}),
                      "Blue Ash uses 100% {jab} on Red Ash.");
    ck_assert_wording(narrate_duel(&english, &rules, squads, &(Event){.kind = EVENT_USED}), "");
    Catalogue korean = {0};
    Error error;
    ck_assert_ok(catalogue_parse(&korean,
                                 "msgid \"Ash\"\nmsgstr \"재\"\n\n"
                                 "msgid \"Red {name}\"\nmsgstr \"붉은 {name}\"\n\n"
                                 "msgid \"{name} falls.\"\nmsgstr \"{name:이} 쓰러졌다.\"\n",
                                 &error),
                 error);
    ck_assert_wording(narrate_duel(&korean, &rules, squads, &(Event){EVENT_FELL, .piece = 1}),
                      "붉은 재가 쓰러졌다.");
    catalogue_free(&korean);
    rules_free(&rules);
}
