/* A damaged file is refused with a reason, or else is safe to go on with. */
#include "base/hash.h"
#include "campaign/muster.h"
#include "campaign/sample_campaign.h"
#include "content/json.h"
#include "content/saves/replay.h"
#include "content/saves/save.h"
#include "match/replay_verify.h"

enum { DAMAGED_COPIES = 250 };

static json_t *random_value(Random *random) {
    static const char *const values[] = {"-1",      "0",         "1",    "2",    "3",    "7",
                                         "64",      "300",       "1e30", "true", "null", "\"\"",
                                         "\"fox\"", "\"clash\"", "[]",   "{}"};
    return json_loads(values[random_below(random, COUNT_OF(values))], JSON_DECODE_ANY, NULL);
}

typedef struct Damage {
    Random random;
    int countdown; /* values to pass before the one to replace */
} Damage;

static void damage_within(json_t *parent, Damage *damage) {
    const char *key;
    size_t index;
    json_t *child;
    json_object_foreach(parent, key, child) {
        if (damage->countdown-- == 0) {
            json_object_set_new(parent, key, random_value(&damage->random));
        } else {
            damage_within(child, damage);
        }
    }
    json_array_foreach(parent, index, child) {
        if (damage->countdown-- == 0) {
            json_array_set_new(parent, index, random_value(&damage->random));
        } else {
            damage_within(child, damage);
        }
    }
}

/* The text with one value, anywhere in it, replaced; free it. */
static char *damaged_copy(const Buffer *text, uint64_t seed) {
    json_t *json = json_loads(text->data, 0, NULL);
    Damage damage = {{seed}, -1};
    damage_within(json, &damage);
    damage.countdown = random_below(&damage.random, -1 - damage.countdown);
    damage_within(json, &damage);
    char *copy = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return copy;
}

static void play_on(History *history) {
    for (int i = 0; i < 10 && history->now.outcome == OUTCOME_NONE; i++) {
        Command command = sample_random_command(history, 0);
        history_apply(history, &command, true, NULL);
    }
}

TEST(a_save_with_any_value_replaced_is_refused_or_plays_on) {
    SampleCampaign *sample = sample_open();
    muster_suggest(&sample->progress.party, &sample->map.scenario);
    progress_advance(&sample->progress, &sample->campaign, &sample->rules);
    sample_start(sample, 3, DIFFICULTY_NORMAL);
    while (sample->history.now.request.kind == REQUEST_NONE) {
        sample_play(sample, 1);
    }
    SavedCampaign campaign = saved_campaign_from(&sample->campaign, &sample->progress, 1);
    BattleRecord battle = sample_record(sample);
    Buffer text = {0};
    save_encode(&(SaveRecord){.rules = &sample->rules, .campaign = &campaign, .battle = &battle},
                &text);
    int refused = 0;
    for (int seed = 0; seed < DAMAGED_COPIES; seed++) {
        char *copy = damaged_copy(&text, seed);
        Save save;
        Error error;
        if (!save_parse(&save, copy, strlen(copy), "hurt.json", &sample->rules, &error)) {
            ck_assert_contains(error.text, "hurt.json: ");
            refused++;
        } else if (save.battle) {
            play_on(&save.battle->history);
        }
        save_free(&save);
        free(copy);
    }
    ck_assert_int_gt(refused, DAMAGED_COPIES / 4);
    buffer_free(&text);
    sample_close(sample);
}

TEST(a_replay_with_any_value_replaced_is_refused_or_can_be_checked) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 3, DIFFICULTY_NORMAL);
    sample_play(sample, 20);
    BattleRecord battle = sample_record(sample);
    Buffer text = {0};
    replay_encode_battle(&battle, &text);
    int verified = 0;
    for (int seed = 0; seed < DAMAGED_COPIES; seed++) {
        char *copy = damaged_copy(&text, seed);
        Error error;
        Replay *replay = replay_parse(copy, strlen(copy), "hurt.json", &error);
        verified += replay && replay_verify(replay, &error);
        replay_destroy(replay);
        free(copy);
    }
    ck_assert_int_lt(verified, DAMAGED_COPIES / 4);
    buffer_free(&text);
    sample_close(sample);
}
