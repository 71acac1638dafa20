#include "shown.h"

#include "base/file.h"
#include "cli/shell.h"
#include "support/test.h"

void run_update_catalogues(const char *options, const char *folder, Buffer *out) {
    shell_set_path("FOLDER", folder);
    char command[128];
    text_format(command, sizeof command,
                "\"$SOURCE/tools/update-catalogues\" %s \"$FOLDER\" >listed", options);
    Ran ran = shell(command);
    ck_assert_msg(ran.status == 0, "%.600s", ran.err);
    /* What it lists has zeros in it. */
    Buffer listed;
    Error error;
    ck_assert_ok(file_read(test_scratch_path("listed").text, FILE_MIB_MAX, &listed, &error), error);
    buffer_add(out, listed.data, listed.size);
    buffer_free(&listed);
}

NameList shown_strings(const char *folder) {
    Buffer out = {0};
    run_update_catalogues("--list", folder, &out);
    NameList strings = {0};
    for (size_t at = 0; at < out.size; at += strlen(out.data + at) + 1) {
        ARRAY_PUSH(&strings, memory_copy_text(out.data + at));
    }
    buffer_free(&out);
    return strings;
}

bool is_listed(const NameList *strings, const char *english) {
    for (int i = 0; i < strings->count; i++) {
        if (text_equal(strings->items[i], english)) {
            return true;
        }
    }
    return false;
}
