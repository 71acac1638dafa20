/* What every test file needs: TEST, which also registers the test, and places for files.
 *
 * Each test runs in its own process with no display or sound, an empty scratch folder, and the
 * user's data folder inside it. CK_RUN_CASE=name runs one test. */
#pragma once

#include <check.h>
#include <string.h>

#include "base/path.h"

#ifdef _WIN32
#include "support/windows/stand_ins.h"
#endif

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    static void name##_run(int iteration) {                                                        \
        (void)iteration;                                                                           \
        name();                                                                                    \
    }                                                                                              \
    __attribute__((constructor)) static void name##_register(void) {                               \
        static const TTest test = {#name, name##_run, __FILE__, __LINE__};                         \
        test_register(&test);                                                                      \
    }                                                                                              \
    static void name(void)

/* For a call that returns false and fills `error` when it fails. */
#define ck_assert_ok(call, error) ck_assert_msg((call), "%s", (error).text)

#define ck_assert_contains(text, part)                                                             \
    ck_assert_msg(strstr((text), (part)), "\"%.600s\" lacks \"%s\"", (text), (part))

void test_register(const TTest *test);

Path test_source_path(const char *relative);
Path test_build_path(const char *relative);
/* Inside the assets as the built programs see them, generated ones included. */
Path test_asset_path(const char *relative);
/* Inside this test's scratch folder, whose name has a space and Korean letters. */
Path test_scratch_path(const char *relative);
/* Writes a file in the scratch folder, making folders as needed, and returns its path. */
Path test_write_file(const char *relative, const char *text);
/* A test starts with the built assets alone on the search path. These lay a mod over them (null
 * for none), or put another folder in their place. */
void test_use_mod(const char *folder);
void test_use_assets(const char *folder);
