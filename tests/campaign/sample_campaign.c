#include "campaign/sample_campaign.h"

#include "base/hash.h"
#include "content/rules_read.h"
#include "content/saves/campaign_read.h"
#include "content/saves/save.h"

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

void sample_changed_rules(Rules *out, const char *old, const char *new) {
    Error error;
    Buffer text;
    Path path = test_source_path("tests/campaign/sample/rules.json");
    ck_assert_ok(file_read_text(path.text, FILE_MIB_MAX, &text, &error), error);
    buffer_replace(&text, old, new);
    ck_assert_ok(rules_parse(out, text.data, path.text, &error), error);
    buffer_free(&text);
}

SampleCampaign *sample_open(void) {
    SampleCampaign *sample = memory_alloc(1, sizeof *sample);
    Error error;
    sample_changed_rules(&sample->rules, "", "");
    Path campaign = test_source_path("tests/campaign/sample/trial.json");
    ck_assert_ok(campaign_read(&sample->campaign, campaign.text, &sample->rules, &error), error);
    Path map = test_source_path("tests/campaign/sample/keep.tmx");
    ck_assert_ok(playable_load(&sample->map, map.text, &sample->rules, &error), error);
    sample->packed = playable_pack(&sample->map);
    sample->progress = progress_begin(&sample->campaign, DIFFICULTY_NORMAL);
    while (sample->progress.step != STEP_CAMP) {
        progress_advance(&sample->progress, &sample->campaign, &sample->rules);
    }
    return sample;
}

void sample_close(SampleCampaign *sample) {
    history_free(&sample->history);
    free(sample->packed);
    playable_free(&sample->map);
    campaign_free(&sample->campaign);
    rules_free(&sample->rules);
    free(sample);
}

Id sample_id(const SampleCampaign *sample, Section section, const char *id) {
    Id found = rules_find(&sample->rules, section, id);
    ck_assert_int_ne(found, NONE);
    return found;
}

void sample_add_perks(SampleCampaign *sample) {
    static const char sections[] =
        "\"relics\": {\"door\": {\"bends\": [{\"rule\": \"second_switch\"}]},"
        "\"glove\": {\"bends\": [{\"rule\": \"second_reaction\"}, {\"rule\": \"full_reaction\"}]}},"
        "\"talents\": {\"dart\": {\"bends\": [{\"rule\": \"withdraw\", \"by\": 2}]}, \"spite\":"
        "{\"effects\": [{\"on\": \"hurt\", \"do\": \"push\", \"who\": \"foe\", \"by\": 1}]},"
        "\"nimble\": {}";
    rules_free(&sample->rules);
    sample_changed_rules(&sample->rules, "\"talents\": {\"nimble\": {}", sections);
    Scenario *scenario = &sample->map.scenario;
    for (int i = 0; i < scenario->placement_count; i++) {
        Loadout *first = &scenario->placements[i].members[0];
        talents_add(&first->talents, sample_id(sample, SECTION_TALENTS, i % 2 ? "spite" : "dart"));
        first->wound = (int16_t)(10 * i);
    }
    relics_add(&scenario->relics[TEAM_PLAYER], sample_id(sample, SECTION_RELICS, "door"));
    relics_add(&scenario->relics[TEAM_ENEMY], sample_id(sample, SECTION_RELICS, "glove"));
}

void sample_start(SampleCampaign *sample, uint64_t seed, Difficulty difficulty) {
    Battle battle;
    BattleSetup setup = {seed, difficulty, .policies = {POLICY_ASK, POLICY_ASK}};
    battle_start(&battle, &sample->map.scenario, &setup, NULL);
    history_free(&sample->history);
    history_begin(&sample->history, &sample->map.scenario, &battle);
}

static bool is_idle(CommandKind kind) {
    return kind == COMMAND_WALK || kind == COMMAND_WAIT || kind == COMMAND_GUARD ||
           kind == COMMAND_END_TURN;
}

Command sample_random_command(const History *history, uint64_t seed) {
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

void sample_play(SampleCampaign *sample, int commands) {
    for (int i = 0; i < commands && sample->history.now.outcome == OUTCOME_NONE; i++) {
        Command command = sample_random_command(&sample->history, 0);
        history_apply(&sample->history, &command, true, NULL);
    }
}

BattleRecord sample_record(const SampleCampaign *sample) {
    return (BattleRecord){sample->packed, &sample->history,
                          .players = {PLAYED_BY_PERSON, AI_TACTICIAN}};
}

void sample_save_and_load(SampleCampaign *sample) {
    Progress *progress = &sample->progress;
    SavedCampaign saved = saved_campaign_from(&sample->campaign, progress, 1);
    Buffer text = {0};
    save_encode(&(SaveRecord){.rules = &sample->rules, .campaign = &saved}, &text);
    Save save;
    Error error;
    Progress loaded;
    ck_assert_ok(save_parse(&save, text.data, text.size, "save", &sample->rules, &error), error);
    ck_assert_ok(save_resume(&save.campaign, &sample->campaign, &sample->rules, &loaded, &error),
                 error);
    ck_assert(loaded.done == progress->done && loaded.station == progress->station);
    ck_assert(loaded.chapter == progress->chapter && loaded.step == progress->step);
    *progress = loaded;
    save_free(&save);
    buffer_free(&text);
}

void sample_give(SampleCampaign *sample, Command command) {
    ck_assert_pstr_eq(battle_refusal(&sample->map.scenario, &sample->history.now, &command), NULL);
    history_apply(&sample->history, &command, true, NULL);
}
