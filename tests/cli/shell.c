#include "cli/shell.h"

#include <sys/wait.h>

#include "base/file.h"
#include "support/test.h"

static const char *read_back(const char *name, Buffer *buffer) {
    Error error;
    buffer_free(buffer);
    ck_assert_ok(file_read(test_scratch_path(name).text, FILE_MIB_MAX, buffer, &error), error);
    return buffer_text(buffer);
}

Ran shell(const char *command) {
    static Buffer out;
    static Buffer err;
    setenv("SOURCE", test_source_path("").text, 1);
    setenv("BUILD", test_build_path("").text, 1);
    setenv("SCRATCH", test_scratch_path("").text, 1);
    Buffer line = {0};
    buffer_format(&line, "cd \"$SCRATCH\" && PATH=\"$BUILD:$PATH\" && { %s\n} >stdout 2>stderr",
                  command);
    int status = system(line.data);
    buffer_free(&line);
    ck_assert(WIFEXITED(status));
    return (Ran){WEXITSTATUS(status), read_back("stdout", &out), read_back("stderr", &err)};
}
