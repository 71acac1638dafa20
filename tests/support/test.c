#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/data.h"
#include "base/disk.h"
#include "base/folder.h"
#include "base/process.h"

enum { TESTS_MAX = 1024, TIMEOUT_SECONDS = 400 };

static const TTest *tests[TESTS_MAX];
static int test_count;
static Path scratch_root;
static Path scratch;

void test_register(const TTest *test) {
    if (test_count == TESTS_MAX) {
        abort();
    }
    tests[test_count++] = test;
}

Path test_source_path(const char *relative) {
    return path_join(path_absolute(TEST_SOURCE_DIR).text, relative);
}

Path test_build_path(const char *relative) {
    return path_join(path_absolute(TEST_BUILD_DIR).text, relative);
}

Path test_asset_path(const char *relative) {
    return path_join(test_build_path("assets").text, relative);
}

Path test_scratch_path(const char *relative) {
    return path_join(scratch.text, relative);
}

Path test_write_file(const char *relative, const char *text) {
    Path path = test_scratch_path(relative);
    Error error;
    ck_assert_ok(folder_make(path_folder(path.text).text, &error), error);
    ck_assert_ok(file_write(path.text, text, strlen(text), NULL, &error), error);
    return path;
}

void test_use_mod(const char *folder) {
    Error error;
    ck_assert_ok(data_open(folder, &error), error);
}

void test_use_assets(const char *folder) {
    setenv("TERCET_DATA", folder, 1);
    test_use_mod(NULL);
}

static void enter_scratch(void) {
    scratch = path_join(scratch_root.text, "시험 XXXXXX");
    ck_assert(disk_make_unique_folder(scratch.text));
    setenv("XDG_DATA_HOME", test_scratch_path("user").text, 1);
    test_use_mod(NULL);
}

static void isolate_from_desktop(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("TERCET_DATA", test_build_path("assets").text, 1);
    setenv("LC_ALL", "C", 1);
    setenv("LANG", "C", 1);
    unsetenv("LANGUAGE");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
}

int main(int argc, char **argv) {
    (void)argc;
    process_begin();
#ifdef _WIN32
    stand_in_begin();
    if (!getenv("CK_RUN_CASE")) {
        const char *names[TESTS_MAX];
        for (int i = 0; i < test_count; i++) {
            names[i] = tests[i]->name;
        }
        return stand_in_run_each(names, test_count) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
#endif
    Error error;
    if (!folder_make_temporary(NULL, &scratch_root, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    isolate_from_desktop();

    Suite *suite = suite_create(path_name(argv[0]));
    for (int i = 0; i < test_count; i++) {
        TCase *test_case = tcase_create(tests[i]->name);
        tcase_add_checked_fixture(test_case, enter_scratch, NULL);
        tcase_set_timeout(test_case, TIMEOUT_SECONDS);
        tcase_add_test(test_case, tests[i]);
        suite_add_tcase(suite, test_case);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    /* A mistyped CK_RUN_CASE runs nothing, which must not pass. */
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    folder_discard(scratch_root.text);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
