#include "support/test.h"

#include <process.h>
#include <stdio.h>
#include <windows.h>

#include "base/file.h"
#include "base/process.h"

enum { STATUS_LEFT_OUT = 77, POLL_MS = 10 };

int setenv(const char *name, const char *value, int replaces) {
    process_set_variable(name, replaces || !getenv(name) ? value : getenv(name));
    return 0;
}

int unsetenv(const char *name) {
    process_set_variable(name, NULL);
    return 0;
}

int symlink(const char *target, const char *path) {
    (void)target, (void)path;
    exit(STATUS_LEFT_OUT);
}

int mkfifo(const char *path, int mode) {
    (void)path, (void)mode;
    exit(STATUS_LEFT_OUT);
}

static bool is_in_wine(void) {
    return GetProcAddress(GetModuleHandleA("ntdll.dll"), "wine_get_version");
}

void stand_in_begin(void) {
    if (is_in_wine()) {
        setenv("TMP", "Z:\\tmp", true);
    }
}

/* Wine can start a program of the system under it but cannot wait for one, so sh leaves a file. */
int stand_in_system(const char *script) {
    if (!is_in_wine()) {
        exit(STATUS_LEFT_OUT);
    }
    Path ended = test_scratch_path("../ended");
    Path path = path_absolute(test_scratch_path("../script").text);
    Buffer text = {0};
    buffer_format(&text, "(%s\n)\necho $? >\"$0.status\"; mv \"$0.status\" \"${0%%/*}/ended\"\n",
                  script);
    Error error;
    ck_assert_ok(file_write(path.text, text.data, text.size, NULL, &error), error);
    buffer_free(&text);
    _spawnl(_P_NOWAIT, "/bin/sh", "sh", path.text + strlen("Z:"), NULL);
    while (!file_exists(ended.text)) {
        Sleep(POLL_MS);
    }
    ck_assert_ok(file_read(ended.text, 1, &text, &error), error);
    int status = atoi(text.data);
    buffer_free(&text);
    file_remove(ended.text);
    return status;
}

bool stand_in_run_each(const char *const *names, int count) {
    Path program;
    GetModuleFileNameA(NULL, program.text, sizeof program.text);
    int passed = 0;
    int left_out = 0;
    for (int i = 0; i < count; i++) {
        setenv("CK_RUN_CASE", names[i], true);
        intptr_t status = _spawnl(_P_WAIT, program.text, "test", NULL);
        passed += status == EXIT_SUCCESS;
        left_out += status == STATUS_LEFT_OUT;
        if (status != EXIT_SUCCESS) {
            printf("%s: %s\n", status == STATUS_LEFT_OUT ? "Left out" : "FAILED", names[i]);
        }
    }
    printf("Total: %d passed, %d failed, %d left out\n", passed, count - passed - left_out,
           left_out);
    return passed + left_out == count;
}
