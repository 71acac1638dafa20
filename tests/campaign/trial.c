#include "campaign/trial.h"

#include "base/hash.h"
#include "content/rules_read.h"
#include "content/saves/campaign_read.h"

enum { DRAWS_FOR_AN_ACTION = 6 };

void buffer_replace(Buffer *text, const char *old, const char *new) {
    const char *at = strstr(text->data, old);
    ck_assert_msg(at, "no \"%s\" to replace", old);
    Buffer changed = {0};
    buffer_add(&changed, text->data, at - text->data);
    buffer_format(&changed, "%s%s", new, at + strlen(old));
    buffer_free(text);
    *text = changed;
}

void trial_changed_rules(Rules *out, const char *old, const char *new) {
    Error error;
    Buffer text;
    Path path = test_source_path("tests/campaign/trial/rules.json");
    ck_assert_ok(file_read_text(path.text, FILE_MIB_MAX, &text, &error), error);
    buffer_replace(&text, old, new);
    ck_assert_ok(rules_parse(out, text.data, path.text, &error), error);
    buffer_free(&text);
}

Trial *trial_open(void) {
    Trial *trial = memory_alloc(1, sizeof *trial);
    Error error;
    trial_changed_rules(&trial->rules, "", "");
    Path campaign = test_source_path("tests/campaign/trial/trial.json");
    ck_assert_ok(campaign_read(&trial->campaign, campaign.text, &trial->rules, &error), error);
    Path map = test_source_path("tests/campaign/trial/keep.tmx");
    ck_assert_ok(playable_load(&trial->map, map.text, &trial->rules, &error), error);
    trial->packed = playable_pack(&trial->map);
    trial->progress = progress_begin(&trial->campaign, DIFFICULTY_NORMAL);
    while (trial->progress.step != STEP_CAMP) {
        progress_advance(&trial->progress, &trial->campaign, &trial->rules);
    }
    return trial;
}

void trial_close(Trial *trial) {
    history_free(&trial->history);
    free(trial->packed);
    playable_free(&trial->map);
    campaign_free(&trial->campaign);
    rules_free(&trial->rules);
    free(trial);
}

Id trial_id(const Trial *trial, Section section, const char *id) {
    Id found = rules_find(&trial->rules, section, id);
    ck_assert_int_ne(found, NONE);
    return found;
}

void trial_start(Trial *trial, uint64_t seed, Difficulty difficulty) {
    Battle battle;
    BattleSetup setup = {seed, difficulty, {HABIT_ASK, HABIT_ASK}};
    battle_start(&battle, &trial->map.scenario, &setup, NULL);
    history_free(&trial->history);
    history_begin(&trial->history, &trial->map.scenario, &battle);
}

static bool is_idle(CommandKind kind) {
    return kind == COMMAND_WALK || kind == COMMAND_WAIT || kind == COMMAND_GUARD ||
           kind == COMMAND_END_TURN;
}

Command trial_random_command(const History *history, uint64_t seed) {
    CommandList list = {0};
    battle_list_commands(history->scenario, &history->now, &list);
    Random random = {hash_mix(seed, battle_hash(&history->now))};
    Command command = list.items[random_below(&random, list.count)];
    for (int i = 0; i < DRAWS_FOR_AN_ACTION && is_idle(command.kind); i++) {
        command = list.items[random_below(&random, list.count)];
    }
    free(list.items);
    return command;
}

void trial_play(Trial *trial, int commands) {
    for (int i = 0; i < commands && trial->history.now.outcome == OUTCOME_NONE; i++) {
        Command command = trial_random_command(&trial->history, 0);
        history_apply(&trial->history, &command, true, NULL);
    }
}

BattleRecord trial_record(const Trial *trial) {
    return (BattleRecord){trial->packed, &trial->history, {PLAYED_BY_PERSON, AI_TACTICIAN}};
}
