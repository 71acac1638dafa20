#include "shown.h"

#include <stdio.h>

#include "support/test.h"

void run_update_catalogues(const char *options, const char *folder, Buffer *out) {
    setenv("TOOL", test_source_path("tools/update-catalogues").text, 1);
    setenv("FOLDER", folder, 1);
    char command[128];
    text_format(command, sizeof command, "\"$TOOL\" %s \"$FOLDER\"", options);
    FILE *pipe = popen(command, "r");
    ck_assert_ptr_nonnull(pipe);
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, pipe)) > 0;) {
        buffer_add(out, chunk, size);
    }
    ck_assert_int_eq(pclose(pipe), 0);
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
