/* An outside program's seat, and `tercet-cli play`. */
#include "skirmish.h"

#include "cli/shell.h"
#include "content/json.h"
#include "content/protocol/protocol.h"

#define MAP "\"$SOURCE\"/tests/match/three-teams.tmx"

/* Plays with these bytes as the program's answers. Returns what it was sent, as a JSON list. */
static json_t *converse(Skirmish *skirmish, const char *input, size_t size, Error *error) {
    Path answers = test_scratch_path("answers");
    Path heard = test_scratch_path("heard");
    ck_assert_ok(file_write(answers.text, input, size, NULL, error), *error);
    Program program = {fopen(answers.text, "rb"), fopen(heard.text, "wb"), TEAM_PLAYER, 0};
    skirmish->match.seats[TEAM_PLAYER] = (Seat){SEAT_PROGRAM, .program = &program};
    Match *match =
        skirmish_begin(skirmish, TEAM_ENEMY, AI_GREEDY, (BattleSetup){.seed = 0xfeedbeef});
    ck_assert(program_start(&program, match, error) && !match_run(match, error));
    fclose(program.from);
    fclose(program.to);
    Buffer sent;
    Error unread;
    ck_assert_ok(file_read(heard.text, FILE_MIB_MAX, &sent, &unread), unread);
    json_t *messages = json_array();
    char *rest = NULL;
    for (char *line = strtok_r(sent.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        ck_assert_int_eq(json_array_append_new(messages, json_loads(line, 0, NULL)), 0);
    }
    buffer_free(&sent);
    return messages;
}

static const char *text_of(const json_t *messages, int index, const char *key) {
    return json_string_value(json_object_get(json_array_get(messages, (size_t)index), key));
}

TEST(a_bad_line_is_refused_with_the_reason_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"not JSON", "not valid JSON"},
        {"", "not valid JSON"},
        {"\"\xff\"", "byte 0xff"},
        {"[1]", "must be an object"},
        {"{\"do\": \"wlak\"}", "did you mean \"walk\""},
        {"{\"do\": \"wait\", \"peice\": 1}", "did you mean \"piece\""},
        {"{\"do\": \"wait\", \"piece\": 0, \"slot\": 1}", "slot"},
        {"{\"do\": \"walk\", \"to\": [9, 5]}", "cannot get there"},
        {"{\"do\": \"wait\", \"piece\": 2}", "takes no orders"},
        {"{\"do\": \"habit\", \"team\": \"enemy\", \"habit\": \"ask\"}", "another team"},
        {NULL, "limit of 4096 bytes"},
    };
    Buffer input = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer_format(&input, "%*s\n", cases[i][0] ? 0 : 3 * PROTOCOL_LINE_MAX,
                      cases[i][0] ? cases[i][0] : "{\"do\": \"end_turn\"}");
    }
    Skirmish *skirmish = skirmish_open(NULL, NULL);
    Error error;
    json_t *messages = converse(skirmish, input.data, input.size, &error);
    ck_assert_str_eq(error.text, "the input was closed before the battle ended");
    ck_assert_uint_eq(json_array_size(messages), 3 + 2 * COUNT_OF(cases));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_contains(text_of(messages, 3 + 2 * i, "reason"), cases[i][1]);
        ck_assert(json_equal(json_array_get(messages, 4 + 2 * i), json_array_get(messages, 2)));
    }
    ck_assert_int_eq(match_history(&skirmish->match)->done, 0);
    json_decref(messages);
    buffer_free(&input);
    skirmish_close(skirmish);
}

TEST(a_program_is_told_neither_the_seed_nor_the_word_of_a_shut_lock) {
    static const char input[] = "{\"do\": \"end_turn\"}\r\n";
    Skirmish *skirmish = skirmish_open(NULL, NULL);
    Error error;
    json_t *messages = converse(skirmish, input, strlen(input), &error);
    char *all = json_dumps(messages, JSON_COMPACT);
    ck_assert_int_gt(match_history(&skirmish->match)->done, 1);
    ck_assert_ptr_nonnull(strstr(skirmish->packed, "quartz"));
    ck_assert_ptr_null(strstr(all, "quartz"));
    ck_assert_ptr_null(strstr(all, "feedbeef"));
    ck_assert_ptr_nonnull(strstr(all, "\"length\":6"));
    ck_assert_ptr_nonnull(strstr(all, "\"foes\":[\"enemy\"]"));
    ck_assert_contains(text_of(messages, 0, "map"), "Three Teams");
    free(all);
    json_decref(messages);
    skirmish_close(skirmish);
}

TEST(the_example_bot_plays_a_battle_to_its_end) {
    Ran ran = shell("python3 \"$SOURCE\"/examples/bot/bot.py tercet-cli play " MAP
                    " --enemy greedy --seed 7");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    ck_assert_contains(ran.out, "player won, with seed 7");
}

TEST(play_ends_with_a_message_when_its_input_or_output_is_closed) {
    Ran ran = shell("tercet-cli play " MAP " </dev/null >/dev/null");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_str_eq(ran.err, "tercet-cli: the input was closed before the battle ended\n");
    ran = shell("yes 2>/dev/null | tercet-cli play " MAP " | head -c 1");
    ck_assert_str_eq(ran.err, "tercet-cli: the output was closed before the battle ended\n");
}
