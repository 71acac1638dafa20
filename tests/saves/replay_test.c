#include "content/saves/replay.h"
#include "match/replay_verify.h"

#include "ai/duel_ai.h"
#include "board/playback.h"
#include "campaign/sample_campaign.h"
#include "content/rules_read.h"
#include "content/saves/save_slots.h"
#include "content/scenario/playable.h"
#include "support/look_alike.h"

static Buffer record_battle(SampleCampaign *sample, uint64_t seed) {
    sample_start(sample, seed, DIFFICULTY_NORMAL);
    sample_play(sample, 1000);
    BattleRecord record = sample_record(sample);
    Buffer text = {0};
    replay_encode_battle(&record, &text);
    return text;
}

/* Frees the text. */
static Replay *parse(Buffer text) {
    Error error;
    Replay *replay = replay_parse(text.data, text.size, "replay", &error);
    ck_assert_ok(replay, error);
    buffer_free(&text);
    return replay;
}

static void assert_events_show_the_end(const Replay *replay, const Battle *end) {
    Battle shown = replay->battle->history.start;
    for (int i = 0; i < replay->events.count; i++) {
        playback_apply(&replay->battle->scenario, &shown, &replay->events.items[i]);
    }
    ck_assert(battles_look_alike(&shown, end));
}

TEST(a_replay_gives_the_same_state) {
    SampleCampaign *sample = sample_open();
    for (int seed = 0; seed < 10; seed++) {
        if (seed == 6) {
            sample_add_perks(sample);
        }
        Replay *replay = parse(record_battle(sample, seed));
        Error error;
        ck_assert_ok(replay_verify(replay, &error), error);
        ck_assert_int_eq(replay->steps.count, sample->history.done);
        ck_assert_uint_eq(replay->steps.items[replay->steps.count - 1].hash,
                          battle_hash(&sample->history.now));
        ck_assert_str_eq(replay->label.place, "The Keep");
        assert_events_show_the_end(replay, &sample->history.now);
        replay_destroy(replay);
    }
    sample_close(sample);
}

TEST(a_replay_holds_the_triggers_and_the_flags_that_were_carried_in) {
    static History history;
    Rules rules;
    PlayableMap map;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    Path path = test_source_path("tests/fuzz/inputs/map/triggers.tmx");
    ck_assert_ok(playable_load(&map, path.text, &rules, &error), error);
    int deeds = scenario_find_flag(&map.scenario, "deeds");
    map.scenario.flags[deeds].initial = -7;
    Battle start;
    battle_start(&start, &map.scenario, &(BattleSetup){.seed = 1}, NULL);
    history_begin(&history, &map.scenario, &start);
    const Command commands[] = {command_walk(0, tile_at(4, 3)), command_use(0, 1),
                                command_walk(1, tile_at(4, 2)), command_talk(1, 2),
                                command_walk(2, tile_at(5, 1)), command_use(2, 0)};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        ck_assert_ptr_null(battle_refusal(&map.scenario, &history.now, &commands[i]));
        history_apply(&history, &commands[i], true, NULL);
    }
    ck_assert_int_eq(history.now.flags[deeds], -5);
    char *packed = playable_pack(&map);
    Buffer text = {0};
    replay_encode_battle(&(BattleRecord){packed, &history, .players = {0}}, &text);
    Replay *replay = parse(text);
    ck_assert_ok(replay_verify(replay, &error), error);
    assert_events_show_the_end(replay, &history.now);
    replay_destroy(replay);
    free(packed);
    history_free(&history);
    playable_free(&map);
    rules_free(&rules);
}

TEST(verifying_fails_at_the_first_command_that_differs) {
    SampleCampaign *sample = sample_open();
    Replay *replay = parse(record_battle(sample, 1));
    Error error;
    replay->steps.items[9].hash++;
    ck_assert(!replay_verify(replay, &error));
    ck_assert_contains(error.text, "command 10 ");
    ck_assert_contains(error.text, "state differs");
    replay->battle->history.entries.items[4].command = command_walk(0, tile_at(99, 99));
    ck_assert(!replay_verify(replay, &error));
    ck_assert_contains(error.text, "command 5 (walk): refused");
    replay->events.items[0].slot++;
    ck_assert(!replay_verify(replay, &error));
    ck_assert_contains(error.text, "command 1 ");
    ck_assert_contains(error.text, "events differ");
    replay_destroy(replay);
    sample_close(sample);
}

TEST(a_replay_from_an_older_engine_is_shown_but_not_verified) {
    SampleCampaign *sample = sample_open();
    Buffer text = record_battle(sample, 1);
    buffer_replace(&text, ENGINE_NAME, "0.0.1/0");
    Replay *replay = parse(text);
    assert_events_show_the_end(replay, &sample->history.now);
    Error error;
    ck_assert(!replay_verify(replay, &error));
    ck_assert_contains(error.text, "engine 0.0.1/0");
    replay_destroy(replay);
    sample_close(sample);
}

TEST(a_replay_of_a_newer_format_is_refused) {
    SampleCampaign *sample = sample_open();
    Buffer text = record_battle(sample, 1);
    buffer_replace(&text, "\"format\":", "\"format\":9");
    Error error;
    ck_assert_ptr_null(replay_parse(text.data, text.size, "new.json", &error));
    ck_assert_contains(error.text, "new.json: this replay is from a newer Tercet");
    buffer_free(&text);
    sample_close(sample);
}

static Duel play_random_duel(const Rules *rules, DuelRecord *record) {
    Random random = {record->seed};
    for (int side = 0; side < 2; side++) {
        record->member_counts[side] =
            loadouts_draw(rules, DUEL_LEVEL, &random, record->members[side]);
    }
    Squad squads[2];
    duel_record_squads(record, rules, squads);
    Duel duel;
    duel_start(&duel, rules, squads, record->seed, NULL, NULL);
    while (!duel_is_over(&duel)) {
        DuelCommand command = {.answer = NONE};
        if (duel_asked(&duel) != NONE) {
            command.answer =
                duel_ai_choose(AI_RANDOM, rules, &duel, duel_asked(&duel), &random).slot;
            duel_answer(&duel, rules, command.answer, NULL, NULL);
        } else {
            command.choices[0] = duel_ai_choose(AI_RANDOM, rules, &duel, 0, &random);
            command.choices[1] = duel_ai_choose(AI_RANDOM, rules, &duel, 1, &random);
            duel_play_round(&duel, rules, command.choices, NULL, NULL);
        }
        ARRAY_PUSH(&record->commands, command);
    }
    return duel;
}

TEST(a_duels_replay_gives_the_same_state) {
    SampleCampaign *sample = sample_open();
    for (int seed = 0; seed < 10; seed++) {
        DuelRecord record = {.seed = seed};
        Duel duel = play_random_duel(&sample->rules, &record);
        Buffer text = {0};
        replay_encode_duel(&sample->rules, &record, &text);
        Replay *replay = parse(text);
        Error error;
        ck_assert_ok(replay_verify(replay, &error), error);
        ck_assert_int_eq(replay->label.winner, duel_winner(&duel));
        ck_assert_uint_eq(replay->steps.items[replay->steps.count - 1].hash, duel_hash(&duel));
        replay->duel.commands.items[0].answer = 1;
        ck_assert(!replay_verify(replay, &error));
        ck_assert_contains(error.text, "command 1: refused");
        replay_destroy(replay);
        free(record.commands.items);
    }
    sample_close(sample);
}

TEST(old_replays_are_pruned_but_not_one_that_the_player_renamed) {
    Path user = test_scratch_path("user");
    Path renamed = test_write_file("user/replays/my best.json", "");
    Path shortened = test_write_file("user/replays/replay-1.json", "");
    Buffer text = {0};
    buffer_add_text(&text, "{}");
    Error error;
    for (int i = 0; i < REPLAYS_KEPT + 2; i++) {
        ck_assert_ok(save_slots_add_replay(user.text, &text, &error), error);
    }
    NameList paths = save_slots_list(user.text, SLOTS_OF_REPLAYS);
    ck_assert_int_eq(paths.count, REPLAYS_KEPT + 2);
    ck_assert_str_eq(path_name(paths.items[0]), "replay-0032.json");
    ck_assert(file_exists(renamed.text) && file_exists(shortened.text));
    ck_assert(!file_exists(test_scratch_path("user/replays/replay-0002.json").text));
    name_list_free(&paths);
    buffer_free(&text);
}
