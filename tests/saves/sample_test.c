/* Files as each format was first written. They are never made again: they must go on opening. */
#include "campaign/sample_campaign.h"
#include "cli/shell.h"
#include "content/saves/replay.h"
#include "content/saves/save.h"
#include "match/replay_verify.h"

#define SAMPLES "\"$SOURCE\"/tests/saves/samples/"
#define SAMPLE_RULES " --rules \"$SOURCE\"/tests/campaign/sample/rules.json"

static Path sample_file(const char *pattern, int format) {
    char name[64];
    text_format(name, sizeof name, pattern, format);
    return test_source_path(path_join("tests/saves/samples", name).text);
}

/* What format 2 added. */
static void check_flags_and_stars(const Save *save) {
    const SavedCampaign *campaign = &save->campaign;
    ck_assert_int_eq(flags_get(&campaign->progress.flags, "saved"), 3);
    ck_assert(campaign->played_count == 1 && campaign->played[0].stars == 5);
    ck_assert(campaign->progress.has_guests && campaign->progress.before_guests.hero_count == 4);
    ck_assert_int_eq(save->battle->history.now.flags[0], 7);
}

/* What format 3 added. */
static void check_talents_bonds_and_wounds(const Save *save, const SampleCampaign *sample) {
    const Progress *progress = &save->campaign.progress;
    const Party *party = &progress->party;
    Id stout = sample_id(sample, SECTION_TALENTS, "stout");
    ck_assert(talents_have(&party->heroes[FOX].loadout.talents, stout));
    ck_assert(talents_have(&save->battle->history.now.pieces[0].squad.members[0].talents, stout));
    ck_assert_int_eq(party->heroes[FOX].untried, 1);
    ck_assert(progress->rapports.items[0].points == 3 && progress->rapports.items[0].heard == 1);
    ck_assert(progress->lasting_wounds && party->heroes[ELK].laid_up);
    ck_assert_int_eq(lineup_slot(&party->usual[0], ELK), 2);
    ck_assert(party->squad_count == 1 && party_post(party, GULL).squad == 1);
}

TEST(a_save_of_each_format_opens_and_plays_on) {
    SampleCampaign *sample = sample_open();
    for (int format = 1; format <= SAVE_FORMAT; format++) {
        Save save;
        Error error;
        ck_assert_ok(
            save_read(&save, sample_file("save-%d.json", format).text, &sample->rules, &error),
            error);
        ck_assert_int_eq(save.campaign.progress.party.heroes[FOX].experience, 40);
        History *history = &save.battle->history;
        ck_assert_int_eq(history->now.round, 2);
        ck_assert_int_eq(history->now.pieces[0].squad.members[0].hp, 32);
        if (format >= 2) {
            check_flags_and_stars(&save);
        }
        if (format >= 3) {
            check_talents_bonds_and_wounds(&save, sample);
        }
        Command command = sample_random_command(history, 0);
        history_apply(history, &command, true, NULL);
        save_free(&save);
    }
    sample_close(sample);
}

TEST(a_replay_of_each_format_opens_and_is_verified_by_the_engines_revision_alone) {
    static const char *const patterns[] = {"replay-%d.json", "replay-%d-duel.json"};
    for (int i = 0; i < REPLAY_FORMAT * COUNT_OF(patterns); i++) {
        Error error;
        Replay *replay = replay_read(sample_file(patterns[i % 2], i / 2 + 1).text, &error);
        ck_assert_ok(replay, error);
        ck_assert_int_gt(replay->events.count, 0);
        ck_assert_ok(replay_verify(replay, &error), error);
        /* The product's version is no part of it. */
        Path revision = path_from(strchr(replay->engine, '/'));
        text_format(replay->engine, sizeof replay->engine, "99.0%s", revision.text);
        ck_assert_ok(replay_verify(replay, &error), error);
        text_copy(replay->engine, sizeof replay->engine, TERCET_VERSION "/0");
        ck_assert(!replay_verify(replay, &error));
        ck_assert_contains(error.text, "can be watched but not verified");
        replay_destroy(replay);
    }
}

TEST(save_check_describes_a_save) {
    Ran ran = shell("tercet-cli save check " SAMPLES "save-1.json" SAMPLE_RULES);
    ck_assert_int_eq(ran.status, 0);
    ck_assert_contains(ran.out, "played: 1:02:05");
    ck_assert_contains(ran.out, "The Keep, round 2");
}

TEST(save_check_names_the_fault_and_the_previous_save) {
    Ran ran = shell("cp " SAMPLES "save-1.json a.json.previous; head -c 99 a.json.previous >a.json;"
                    "tercet-cli save check a.json" SAMPLE_RULES);
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "a.json: line 1");
    ck_assert_contains(ran.err, "a.json.previous, opens");
}

TEST(the_replay_command_passes_a_true_record_and_fails_a_changed_one) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    sample_play(sample, 10);
    BattleRecord record = sample_record(sample);
    Buffer text = {0};
    replay_encode_battle(&record, &text);
    test_write_file("true.json", text.data);
    buffer_replace(&text, "\"seed\":\"0", "\"seed\":\"1");
    test_write_file("changed.json", text.data);
    ck_assert_contains(shell("tercet-cli replay true.json").out, "verified 10 commands");
    Ran ran = shell("tercet-cli replay changed.json");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "changed.json: command 1 ");
    buffer_free(&text);
    sample_close(sample);
}
