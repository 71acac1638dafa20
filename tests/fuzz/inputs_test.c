/* The fuzzers' own seeds, and each input that once broke a reader. */
#include "base/file.h"
#include "fuzz/samples.h"

enum { CUTS = 24 };

static bool run_file(const Library *library, const FuzzTarget *target, const char *relative,
                     Error *error) {
    Buffer bytes = sample_read(relative);
    for (size_t cut = 0; cut < CUTS; cut++) {
        target_run(target, library, buffer_text(&bytes), bytes.size * cut / CUTS, error);
    }
    bool is_accepted = target_run(target, library, buffer_text(&bytes), bytes.size, error);
    buffer_free(&bytes);
    return is_accepted;
}

TEST(each_input_is_accepted_or_refused_as_its_name_says_and_is_safe_when_cut_short) {
    Library library;
    samples_open_library(&library);
    for (const FuzzTarget *target = targets; target < targets + TARGET_KINDS; target++) {
        Path folder = path_join("tests/fuzz/inputs", target->name);
        NameList names;
        Error error;
        ck_assert_ok(folder_list(test_source_path(folder.text).text, NULL, &names, &error), error);
        ck_assert_int_gt(names.count, 0);
        for (int i = 0; i < names.count; i++) {
            Path path = path_join(folder.text, names.items[i]);
            bool is_accepted = run_file(&library, target, path.text, &error);
            ck_assert_msg(is_accepted == !strstr(names.items[i], "refused"), "%s: %s", path.text,
                          is_accepted ? "accepted" : error.text);
        }
        name_list_free(&names);
    }
    library_close(&library);
}

TEST(the_seeds_from_other_folders_get_through_their_targets) {
    static const char *const seeds[][2] = {
        {"map", "assets/maps/skirmish/toll-gate.tmx"},
        {"rules", "tests/combat/rules.json"},
        {"save", "tests/saves/samples/save-1.json"},
        {"campaign", "assets/campaigns/hearths.json"},
        {"scores", "tests/puzzle_screens/high_scores_format_1.json"},
        {"terrain", "assets/art/terrain.json"},
    };
    Library library;
    samples_open_library(&library);
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        Error error;
        ck_assert_ok(run_file(&library, target_named(seeds[i][0]), seeds[i][1], &error), error);
    }
    library_close(&library);
}
