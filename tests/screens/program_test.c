/* The built game, as a shell sees it. */
#include "support/test.h"

#include <stdlib.h>

#include "cli/shell.h"

static void expect(const char *arguments, int status, const char *part) {
    char command[256];
    text_format(command, sizeof command, "timeout 60 tercet %s 2>&1", arguments);
    Ran ran = shell(command);
    ck_assert_msg(ran.status == status, "%s: %d: %.600s", arguments, ran.status, ran.out);
    ck_assert_contains(ran.out, part);
}

TEST(help_and_version_need_no_window) {
    expect("--help", 0, "--replay FILE");
    expect("--version", 0, "tercet " TERCET_VERSION);
}

TEST(bad_usage_has_status_2) {
    expect("--mpa x", 2, "did you mean \"--map\"");
    expect("--seed", 2, "--seed needs a value");
    expect("--seed=-4", 2, "whole number");
    expect("--lang fr", 2, "en or ko");
}

TEST(bad_input_has_status_1_and_names_the_file) {
    test_write_file("broken.tmx", "<map");
    expect("--map broken.tmx", 1, "broken.tmx");
    expect("--replay broken.tmx", 1, "broken.tmx");
    expect("--mod nowhere", 1, "nowhere");
    test_write_file("mod/rules/a.json", "{\"moves\": {\"flick\": {\"powre\": 1}}}");
    expect("--mod mod", 1, "powre");
    expect("--mod mod --lang ko", 1, "알 수 없는 키입니다: \"powre\"");
    setenv("TERCET_DATA", "missing-data", 1);
    expect("", 1, "missing-data");
}

#ifndef _WIN32 /* which always has one */
TEST(no_display_is_an_error_and_not_an_unseen_game) {
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", test_scratch_path(".").text, 1);
    expect("", 1, "no display");
}
#endif
