#include "fuzz/samples.h"

#include "base/file.h"

void samples_open_library(Library *library) {
    library_open(library, test_source_path(".").text, test_scratch_path("fuzz").text);
}

Buffer sample_read(const char *relative) {
    Buffer text = {0};
    Error error;
    ck_assert_ok(file_read(test_source_path(relative).text, FILE_MIB_MAX, &text, &error), error);
    return text;
}

void sample_replace_all(Buffer *text, const char *from, const char *to) {
    ck_assert_contains(text->data, from);
    Buffer changed = {0};
    const char *rest = text->data;
    for (const char *at; (at = strstr(rest, from)); rest = at + strlen(from)) {
        buffer_add(&changed, rest, at - rest);
        buffer_add_text(&changed, to);
    }
    buffer_add_text(&changed, rest);
    buffer_free(text);
    *text = changed;
}
