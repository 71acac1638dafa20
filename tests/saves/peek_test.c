/* Lists read only a file's label. Spoiling the rest of the file shows that it is not read. */
#include "base/file.h"
#include "campaign/sample_campaign.h"
#include "content/saves/replay.h"
#include "content/saves/save.h"

static Buffer read_sample(const char *name) {
    Buffer text;
    Error error;
    Path path = test_source_path(path_join("tests/saves/samples", name).text);
    ck_assert_ok(file_read(path.text, FILE_MIB_MAX, &text, &error), error);
    return text;
}

/* Frees the text. */
static Path write_out(Buffer text) {
    Path path = test_write_file("file.json", text.data);
    buffer_free(&text);
    return path;
}

static ReplayLabel peek(Path path) {
    ReplayLabel label;
    Error error;
    ck_assert_ok(replay_peek(path.text, &label, &error), error);
    return label;
}

TEST(a_released_replay_is_listed_without_its_steps_and_opening_it_finds_the_damage) {
    const char *const names[] = {"replay-1.json", "replay-1-duel.json"};
    for (int is_duel = 0; is_duel < COUNT_OF(names); is_duel++) {
        Buffer text = read_sample(names[is_duel]);
        buffer_replace(&text, "\"steps\":[", "\"steps\":[?");
        Path path = write_out(text);
        ck_assert_int_eq(peek(path).is_duel, is_duel);
        ck_assert_str_eq(peek(path).place, is_duel ? "" : "The Keep");
        Error error;
        ck_assert_ptr_null(replay_read(path.text, &error));
        ck_assert_contains(error.text, "file.json: line 1, column");
    }
}

TEST(the_label_is_found_after_rules_of_any_length_that_quote_its_key) {
    Buffer sample = read_sample("replay-1.json");
    int label_at = (int)(strstr(sample.data, ",\"label\":") - sample.data);
    for (int shift = -40; shift <= 0; shift++) {
        Buffer rules = {0};
        buffer_format(&rules, "\"rules\":\",\\\"label\\\":{}%*s", (128 << 10) - label_at + shift,
                      "");
        Buffer text = read_sample("replay-1.json");
        buffer_replace(&text, "\"rules\":\"", rules.data);
        buffer_replace(&text, "\"steps\":[", "\"steps\":[?");
        ck_assert_str_eq(peek(write_out(text)).place, "The Keep");
        buffer_free(&rules);
    }
    buffer_free(&sample);
}

TEST(a_reformatted_replay_is_listed_and_one_that_is_cut_short_or_newer_is_not) {
    Buffer text = read_sample("replay-1.json");
    buffer_replace(&text, ",\"label\":", ",\n  \"label\" : ");
    ck_assert_str_eq(peek(write_out(text)).place, "The Keep");

    ReplayLabel label;
    Error error;
    text = read_sample("replay-1.json");
    text.data[text.size - 100] = '\0';
    ck_assert(!replay_peek(write_out(text).text, &label, &error));
    ck_assert_contains(error.text, "not valid JSON");
    text = read_sample("replay-1.json");
    buffer_replace(&text, "\"format\":1", "\"format\":99");
    ck_assert(!replay_peek(write_out(text).text, &label, &error));
    ck_assert_contains(error.text, "newer Tercet");
}

TEST(a_released_save_is_listed_and_pictured_without_its_history) {
    Buffer text = read_sample("save-1.json");
    buffer_replace(&text, "\"commands\":[", "\"commands\":[?");
    Path path = write_out(text);
    SaveLabel label;
    Error error;
    ck_assert_int_eq(save_peek(path.text, &label, &error), SAVE_SOUND);
    ck_assert_str_eq(label.name, "Sample");
    ck_assert_int_eq(save_peek_run(path.text), 1);
    SampleCampaign *sample = sample_open();
    Save save;
    ck_assert_ok(save_read_without_undo(&save, path.text, &sample->rules, &error), error);
    ck_assert_int_eq(save.battle->history.now.round, label.round);
    save_free(&save);
    ck_assert(!save_opens(path.text, &sample->rules, &error));
    sample_close(sample);
}
