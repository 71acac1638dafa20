#include <unistd.h>

#include "base/data.h"
#include "campaign/sample_campaign.h"
#include "content/saves/campaign_read.h"

static void assert_refused(const SampleCampaign *sample, const char *old, const char *new,
                           const char *says) {
    Error error;
    Buffer text;
    Path path = test_source_path("tests/campaign/sample/trial.json");
    ck_assert_ok(file_read_text(path.text, FILE_MIB_MAX, &text, &error), error);
    buffer_replace(&text, old, new);
    Campaign campaign;
    ck_assert(
        !campaign_parse(&campaign, text.data, text.size, "mine.json", &sample->rules, &error));
    ck_assert_contains(error.text, "mine.json");
    ck_assert_contains(error.text, says);
    buffer_free(&text);
}

TEST(a_campaign_is_read_with_its_defaults_and_its_text_as_typed) {
    SampleCampaign *sample = sample_open();
    const Chapter *chapters = sample->campaign.chapters;
    ck_assert_str_eq(sample->campaign.id, "trial");
    ck_assert_int_eq(chapters[0].level, 10);
    ck_assert_int_eq(chapters[1].squad_count, 2);
    ck_assert_int_eq(chapters[1].place_y, 95);
    ck_assert_str_eq(chapters[0].before.lines[1].backdrop, "yard");
    ck_assert_str_eq(chapters[0].before.lines[1].text, "100% <sure>, \"%s\"!");
    sample_close(sample);
}

TEST(a_faulty_campaign_is_refused_with_the_place_and_the_cause) {
    SampleCampaign *sample = sample_open();
    assert_refused(sample, "\"crab\"", "\"crob\"", "chapters[0].recruits[1]");
    assert_refused(sample, "\"crab\"", "\"crob\"", "did you mean \"crab\"");
    assert_refused(sample, "\"crab\"", "\"fox\"", "has joined already");
    assert_refused(sample, "\"squads\"", "\"sqauds\"", "did you mean \"squads\"");
    assert_refused(sample, "\"squads\": 2", "\"squads\": \"all\"", "chapters[0].squads");
    assert_refused(sample, "\"gold\": 400", "\"next\": [\"tow.tmx\"]", "did you mean \"two.tmx\"");
    assert_refused(sample, "\"gold\": 400", "\"side\": true", "cannot be a side mission");
    assert_refused(sample, "\"gold\": 400", "\"stars\": [{}, {}, {}, {}]", "from 0 to 3 entries");
    assert_refused(sample, "\"level\": 12", "\"id\": \"keep.tmx\"", "has this id");
    assert_refused(sample, "\"level\": 12", "\"side\": true, \"next\": [\"keep.tmx\"]",
                   "only to other side missions");
    assert_refused(sample, "\"map\": \"two.tmx\", ", "", "chapters[1].map: missing");
    assert_refused(sample, "\"Dawn.\"", "\"\", \"if\": [{\"flag\": \"a\", \"stars\": 1}]",
                   "before[0].if[0]: expected exactly one");
    assert_refused(sample, "two.tmx", "keep.tmx", "an earlier chapter has this map");
    assert_refused(sample, "two.tmx", "../two.tmx", "with no folder");
    assert_refused(sample, "\"yard\"", "\"/yard\"", "with no folder");
    assert_refused(sample, "[5, 95]", "[5, 101]", "chapters[1].place[1]");
    assert_refused(sample, "\"gold\": 100,", "\"gold\": 100", "line 4");
    sample_close(sample);
}

TEST(a_later_folder_adds_campaigns_and_replaces_those_of_the_same_name) {
    test_write_file("game/campaigns/a.json", "");
    Path kept = test_write_file("game/campaigns/b.json", "");
    Path replacing = test_write_file("user/campaigns/a.json", "");
    Path added = test_write_file("user/campaigns/c.json", "");
    Path game = test_scratch_path("game");
    Path user = test_scratch_path("user");
    Path of_mod = test_write_file("mod/campaigns/d.json", "");
    test_write_file("mod/campaigns/c.json", "");
    test_use_assets(game.text);
    test_use_mod(test_scratch_path("mod").text);
    NameList paths = campaign_list(user.text);
    ck_assert_int_eq(paths.count, 4);
    ck_assert_str_eq(paths.items[0], replacing.text);
    ck_assert_str_eq(paths.items[1], kept.text);
    ck_assert_str_eq(paths.items[2], added.text);
    ck_assert_str_eq(paths.items[3], of_mod.text);
    name_list_free(&paths);
}

TEST(a_campaigns_own_file_comes_before_the_games) {
    Path game = test_scratch_path("game");
    Path user = test_scratch_path("user");
    Campaign campaign = {.folder = user.text};
    test_write_file("game/a.tmx", "");
    Path own = test_write_file("user/a.tmx", "");
    Path games = test_write_file("game/b.tmx", "");
    test_use_assets(game.text);
    Path first = campaign_file(&campaign, "a.tmx");
    Path second = campaign_file(&campaign, "b.tmx");
    ck_assert_str_eq(first.text, own.text);
    ck_assert_str_eq(second.text, games.text);
}

TEST(a_backdrop_is_found_in_a_mod_that_is_named_by_a_relative_path) {
    test_write_file("mod/art/scenes/own.svg", "");
    ck_assert_int_eq(chdir(test_scratch_path("").text), 0);
    test_use_mod("mod");
    Path scene = campaign_file(&(Campaign){.folder = "mod"}, "art/scenes/own.svg");
    ck_assert(file_exists(data_find(scene.text).text));
}
