/* Saves on the disk, and what can go wrong there. */
#include <signal.h>
#include <time.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#include "base/clock.h"
#include "base/hash.h"
#include "campaign/sample_campaign.h"
#include "content/saves/save.h"
#include "content/saves/save_slots.h"

enum { KILLS = 500 };

/* A save is told from another by its seconds. */
static bool write_numbered(const SampleCampaign *sample, const char *path, int number,
                           Error *error) {
    SavedCampaign saved = saved_campaign_from(&sample->campaign, &sample->progress, 1);
    SaveRecord record = {
        &sample->rules, {.name = "내 저장 \"%s\" <1>", .seconds = number}, &saved, NULL};
    return save_write(path, &record, error);
}

static int number_in(const SampleCampaign *sample, const char *path) {
    Save save;
    Error error;
    ck_assert_ok(save_read(&save, path, &sample->rules, &error), error);
    ck_assert_str_eq(save.label.name, "내 저장 \"%s\" <1>");
    return save.label.seconds;
}

TEST(a_save_is_written_into_a_new_folder_and_keeps_the_previous_one) {
    SampleCampaign *sample = sample_open();
    Path path = test_scratch_path("new/saves/a.json");
    Error error;
    ck_assert_ok(write_numbered(sample, path.text, 1, &error), error);
    ck_assert_ok(write_numbered(sample, path.text, 2, &error), error);
    ck_assert_int_eq(number_in(sample, path.text), 2);
    ck_assert_int_eq(number_in(sample, file_previous_path(path.text).text), 1);
    sample_close(sample);
}

TEST(a_damaged_save_never_displaces_the_sound_one_before_it) {
    SampleCampaign *sample = sample_open();
    Path path = test_scratch_path("a.json");
    Error error;
    ck_assert_ok(write_numbered(sample, path.text, 1, &error), error);
    ck_assert_ok(write_numbered(sample, path.text, 2, &error), error);
    ck_assert_int_eq(truncate(path.text, 100), 0);
    SaveLabel label;
    ck_assert_int_eq(save_peek(path.text, &label, &error), SAVE_DAMAGED);
    ck_assert_contains(error.text, "a.json: line 1");
    ck_assert_ok(write_numbered(sample, path.text, 3, &error), error);
    ck_assert_int_eq(number_in(sample, file_previous_path(path.text).text), 1);
    sample_close(sample);
}

static void replace_in_file(const char *relative, const char *old, const char *new) {
    Buffer text;
    Error error;
    ck_assert_ok(file_read(test_scratch_path(relative).text, 1, &text, &error), error);
    buffer_replace(&text, old, new);
    test_write_file(relative, text.data);
    buffer_free(&text);
}

TEST(nor_does_one_that_is_damaged_past_its_label) {
    SampleCampaign *sample = sample_open();
    Path path = test_scratch_path("a.json");
    Error error;
    ck_assert_ok(write_numbered(sample, path.text, 1, &error), error);
    ck_assert_ok(write_numbered(sample, path.text, 2, &error), error);
    replace_in_file("a.json", "heroes\":[", "heroes\":[7,");
    ck_assert_ok(write_numbered(sample, path.text, 3, &error), error);
    ck_assert_int_eq(number_in(sample, file_previous_path(path.text).text), 1);
    sample_close(sample);
}

TEST(a_save_that_needs_other_rules_is_kept_when_there_is_no_better_previous_one) {
    SampleCampaign *sample = sample_open();
    Path path = test_scratch_path("a.json");
    Error error;
    ck_assert_ok(write_numbered(sample, path.text, 1, &error), error);
    replace_in_file("a.json", "\"fox\"", "\"modded\"");
    ck_assert_ok(write_numbered(sample, path.text, 2, &error), error);
    SaveLabel label;
    ck_assert_int_eq(save_peek(file_previous_path(path.text).text, &label, &error), SAVE_SOUND);
    ck_assert_int_eq(label.seconds, 1);
    sample_close(sample);
}

TEST(a_party_that_could_not_be_read_back_is_an_error_and_not_a_crash) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party->heroes[1] = party->heroes[0];
    Error error;
    ck_assert(!write_numbered(sample, test_scratch_path("a.json").text, 1, &error));
    ck_assert_contains(error.text, "in the party twice");
    sample_close(sample);
}

TEST(a_save_of_a_newer_format_is_refused_and_left_untouched) {
    static const char newer[] = "{\"kind\": \"save\", \"format\": 99, \"label\": 7}";
    SampleCampaign *sample = sample_open();
    Path path = test_write_file("a.json", newer);
    Save save;
    Error error;
    ck_assert(!save_read(&save, path.text, &sample->rules, &error));
    ck_assert_contains(error.text, "newer Tercet");
    ck_assert(!write_numbered(sample, path.text, 1, &error));
    ck_assert_contains(error.text, "newer Tercet");
    Buffer text;
    ck_assert_ok(file_read(path.text, 1, &text, &error), error);
    ck_assert_str_eq(text.data, newer);
    buffer_free(&text);
    sample_close(sample);
}

#ifndef _WIN32 /* which has no setrlimit or fork */
TEST(a_full_disk_gives_an_error_and_keeps_the_last_save) {
    SampleCampaign *sample = sample_open();
    Path path = test_scratch_path("a.json");
    Error error;
    ck_assert_ok(write_numbered(sample, path.text, 1, &error), error);
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, roomy.rlim_max});
    bool written = write_numbered(sample, path.text, 2, &error);
    setrlimit(RLIMIT_FSIZE, &roomy);
    ck_assert(!written);
    ck_assert_contains(error.text, path.text);
    ck_assert_int_eq(number_in(sample, path.text), 1);
    sample_close(sample);
}

/* Writes ever higher numbers, and tells of each before it begins, until it is killed. */
static void write_for_ever(const SampleCampaign *sample, const char *path, int number, int report) {
    Error error;
    while (write(report, &number, sizeof number) > 0 &&
           write_numbered(sample, path, number, &error)) {
        number++;
    }
    _exit(1);
}

/* Returns the number that was being written. */
static int kill_a_writer(const SampleCampaign *sample, const char *path, int first,
                         double after_seconds) {
    int reports[2];
    ck_assert_int_eq(pipe(reports), 0);
    pid_t writer = fork();
    ck_assert_int_ge(writer, 0);
    if (writer == 0) {
        write_for_ever(sample, path, first, reports[1]);
    }
    close(reports[1]);
    int number = 0;
    ck_assert_int_eq(read(reports[0], &number, sizeof number), sizeof number);
    nanosleep(&(struct timespec){.tv_nsec = (long)(after_seconds * 1e9)}, NULL);
    kill(writer, SIGKILL);
    int status = 0;
    waitpid(writer, &status, 0);
    ck_assert(WIFSIGNALED(status));
    while (read(reports[0], &number, sizeof number) > 0) {
    }
    close(reports[0]);
    return number;
}

TEST(five_hundred_writes_killed_at_random_moments_lose_no_save) {
    SampleCampaign *sample = sample_open();
    Path path = test_scratch_path("a.json");
    Error error;
    double began = clock_seconds();
    ck_assert_ok(write_numbered(sample, path.text, 0, &error), error);
    double spread = clock_seconds() - began; /* only so that the kills fall all over a write */
    spread = spread < 0.004 ? 3 * spread : 0.012;
    Random random = {1};
    int held = 0;
    for (int i = 0; i < KILLS; i++) {
        int interrupted =
            kill_a_writer(sample, path.text, held + 1, spread * random_below(&random, 1000) / 1000);
        held = number_in(sample, path.text);
        ck_assert(held == interrupted || held == interrupted - 1);
    }
    sample_close(sample);
}
#endif

TEST(slots_and_runs_take_names_that_no_file_has) {
    Path user = test_scratch_path("user");
    test_write_file("user/saves/slot-0001.json", "");
    test_write_file("user/saves/auto-0001.json", "");
    Path slot = save_slots_new(user.text);
    ck_assert_str_eq(path_name(slot.text), "slot-0002.json");
    ck_assert(!save_slots_is_autosave(slot.text));
    ck_assert_int_eq(save_slots_new_run(user.text), 2);
    ck_assert(file_exists(save_slots_autosave(user.text, 1).text));
}

/* Or loading that save would write over the new campaign's autosave. */
TEST(a_new_run_is_not_one_that_a_named_save_still_belongs_to) {
    SampleCampaign *sample = sample_open();
    Path user = test_scratch_path("user");
    Error error;
    ck_assert_ok(write_numbered(sample, save_slots_new(user.text).text, 1, &error), error);
    ck_assert_int_eq(save_slots_new_run(user.text), 2);
    sample_close(sample);
}

TEST(removing_a_save_takes_its_previous_version_too) {
    Path path = test_write_file("user/saves/a.json", "");
    Path previous = test_write_file("user/saves/a.json.previous", "");
    NameList paths = save_slots_list(test_scratch_path("user").text, SLOTS_OF_SAVES);
    ck_assert_int_eq(paths.count, 1);
    name_list_free(&paths);
    ck_assert(save_slots_remove(path.text));
    ck_assert(!file_exists(path.text) && !file_exists(previous.text));
}
