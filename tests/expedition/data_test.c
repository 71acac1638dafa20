#include "walker.h"

#include "content/expedition/data_read.h"

/* The text has single quotes in place of double ones. */
static bool load_with_mod(ExpeditionData *data, const char *text, Error *error) {
    const Rules *rules = game_rules();
    char *json = memory_copy_text(text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    test_write_file("mod/expedition/mine.json", json);
    free(json);
    test_use_mod(test_scratch_path("mod").text);
    return expedition_data_load(data, rules, (WordList){0}, error);
}

#define EVENT(effects)                                                                             \
    "{'events': {'e': {'text': 't', 'options': [{'name': 'n', 'outcomes': [{'text': 't', "         \
    "'effects': [" effects "]}]}]}}}"

TEST(a_mod_adds_a_group_that_is_met_and_changes_only_the_terms_that_it_names) {
    int level = game_data()->terms[TERM_LEVEL];
    ExpeditionData data;
    Error error;
    ck_assert_ok(load_with_mod(&data,
                               "{'settings': {'terms': {'gold': 7}}, 'groups': {'mice': {'lands': "
                               "['meadow'], 'squads': [{'members': ['gnaw']}]}}}",
                               &error),
                 error);
    Seed seed = seed_of(1);
    Expedition run = expedition_begin(&data, &seed, 0);
    ck_assert_int_eq(run.party.gold, 7);
    ck_assert_int_eq(run.level, level);
    bool is_met = false;
    for (int i = 0; i < run.map.row_count * ROW_STOPS_MAX; i++) {
        is_met |=
            run.map.rows[i / ROW_STOPS_MAX].stops[i % ROW_STOPS_MAX].group == data.group_count - 1;
    }
    ck_assert(is_met);
    expedition_data_free(&data);
}

TEST(faulty_data_is_refused_with_its_file_place_and_cause) {
    static const char *const cases[][2] = {
        {"{'group': {}}", "did you mean \"groups\""},
        {"{'groups': {'g': {'squads': [{'members': ['gnow']}]}}}",
         "groups.g.squads[0].members[0]: unknown fighter \"gnow\"; did you mean \"gnaw\""},
        {"{'groups': {'g': {'squads': [{'members': ['gnaw'], 'station': 'late'}]}}}",
         "neither late"},
        {"{'groups': {'anglers': {'lands': ['medow']}}}", "did you mean \"meadow\""},
        {"{'groups': {'anglers': {'layout': 'toll_road'}}}", "no layout suits"},
        {"{'groups': {'anglers': {'kinds': ['survive']}}}", "unknown kind of map"},
        {"{'lands': {'sea': {'setting': 'frost', 'squads': 2, 'rows': [{'level': 9, 'stops': "
         "['boss']}]}}}",
         "lands.sea: this land has nothing for a stop of the kind \"battle\""},
        {"{'lands': {'frost': {'rows': [{'level': 9, 'stops': ['camp']}]}}}",
         "the last row must be the boss"},
        {"{'lands': {'frost': {'squads': 4}}}",
         "lands.frost.squads: must be a whole number from 1 to 3"},
        {"{'ranks': {'r': {'terms': {'undo': 1}}}}", "did you mean \"undos\""},
        {"{'feats': {'f': {'count': 'wins', 'rank': 11}}}", "feats.f.rank: must be"},
        {"{'feats': {'f': {'count': 'wins', 'heroes': ['tindra', 'brine', 'sorrel', 'pell', "
         "'kiln', 'burr', 'anvor', 'dynam']}}}",
         NULL},
        {"{'items': {'ration': {'rarity': 'rare'}}}", "did you mean \"rations\""},
        {EVENT("{'do': 'heal'}"), "effects[0].amount: missing"},
        {EVENT("{'do': 'gold', 'amount': 1, 'who': 'hero'}"), "unknown key \"who\""},
        {EVENT("{'do': 'fight', 'id': 'pyrrhax'}"), "only at the end of a land"},
        {EVENT("{'do': 'fight'}, {'do': 'offer', 'kind': 'item'}"), "only one offer or fight"},
        {"{'events': {'e': {'text': 't', 'options': [{'name': 'n', 'needs': {'gold': 1}, "
         "'outcomes': [{'text': 't'}]}]}}}",
         "one option must have no needs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ExpeditionData data;
        Error error;
        ck_assert_msg(!load_with_mod(&data, cases[i][0], &error), "%s", cases[i][0]);
        ck_assert_contains(error.text, cases[i][1] ? "mine.json: " : "heroes must need no feat");
        ck_assert_contains(error.text, cases[i][1] ? cases[i][1] : "not 5");
    }
}
