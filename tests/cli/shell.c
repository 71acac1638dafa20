#include "cli/shell.h"

#include "base/file.h"
#include "support/test.h"

#ifdef _WIN32

/* Wine's name for a path of the system under it starts with a drive. */
static const char *for_sh(const char *path) {
    return strncmp(path, "Z:", 2) == 0 ? path + 2 : path;
}

/* The scripts in wine/ run the Windows programs. */
#define PROGRAMS "$SOURCE/tests/ports/wine"
#define run_in_sh stand_in_system

#else

#include <sys/wait.h>

#define PROGRAMS "$BUILD"

static const char *for_sh(const char *path) {
    return path;
}

static int run_in_sh(const char *script) {
    int status = system(script);
    ck_assert(WIFEXITED(status));
    return WEXITSTATUS(status);
}

#endif

void shell_set_path(const char *name, const char *path) {
    setenv(name, for_sh(path), 1);
}

static const char *read_back(const char *name, Buffer *buffer) {
    Error error;
    buffer_free(buffer);
    ck_assert_ok(file_read(test_scratch_path(name).text, FILE_MIB_MAX, buffer, &error), error);
    return buffer_text(buffer);
}

Ran shell(const char *command) {
    static Buffer out;
    static Buffer err;
    shell_set_path("SOURCE", test_source_path("").text);
    shell_set_path("BUILD", test_build_path("").text);
    shell_set_path("SCRATCH", test_scratch_path("").text);
    Buffer line = {0};
    buffer_format(&line,
                  "cd \"$SCRATCH\" && PATH=\"" PROGRAMS ":$PATH\" && { %s\n} >stdout 2>stderr",
                  command);
    int status = run_in_sh(line.data);
    buffer_free(&line);
    return (Ran){status, read_back("stdout", &out), read_back("stderr", &err)};
}
