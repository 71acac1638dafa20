/* The includes flow one way, and each outside library stays in its layer. */
#include "support/test.h"

#include "base/file.h"

static const char *const layers[] = {"base",    "combat", "puzzle", "board",  "campaign", "ai",
                                     "content", "match",  "editor", "paint",  "platform", "ui",
                                     "view",    "app",    "panels", "screens"};

static const struct {
    const char *header; /* its start */
    const char *layer;
} libraries[] = {
    {"<SDL", "platform"},   {"<fontconfig", "platform"}, {"<jansson", "content"},
    {"<libxml", "content"}, {"<zlib", "content"},        {"<zstd", "content"},
};

/* What would have to be written again for another operating system. */
static const char *const system_headers[] = {"<unistd", "<sys/",    "<dirent", "<fcntl",
                                             "<spawn",  "<pthread", "<signal", "<strings"};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* `layer` is null for a program under tools/, which may use any of them. */
static void check_include(const char *file, const char *layer, const char *header) {
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        bool allowed = layer ? text_equal(layer, libraries[i].layer)
                             : text_equal(libraries[i].layer, "content");
        if (starts_with(header, libraries[i].header) && !allowed) {
            ck_abort_msg("%s includes %s", file, header);
        }
    }
    for (int i = 0; i < COUNT_OF(system_headers); i++) {
        bool allowed = layer && (text_equal(layer, "base") || text_equal(layer, "platform"));
        if (starts_with(header, system_headers[i]) && !allowed) {
            ck_abort_msg("%s includes %s", file, header);
        }
    }
    char folder[32];
    text_format(folder, sizeof folder, "%.*s", (int)strcspn(header + 1, "/"), header + 1);
    int included = text_find(folder, layers, COUNT_OF(layers));
    if (layer && header[0] == '"' &&
        (included == NONE || included > text_find(layer, layers, COUNT_OF(layers)))) {
        ck_abort_msg("%s includes %s, which is not of its layer or one below", file, header);
    }
}

static void check_file(const char *path, const char *layer) {
    Buffer text;
    Error error;
    ck_assert_ok(file_read_text(path, 1, &text, &error), error);
    char *rest = NULL;
    for (char *line = strtok_r(text.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (starts_with(line, "#include ")) {
            check_include(path, layer, line + strlen("#include "));
        }
    }
    buffer_free(&text);
}

/* Returns how many files it read. */
static int check_folder(const char *folder, const char *layer) {
    NameList names;
    Error error;
    int count = 0;
    ck_assert_ok(folder_list(folder, NULL, &names, &error), error);
    for (int i = 0; i < names.count; i++) {
        Path path = path_join(folder, names.items[i]);
        if (folder_exists(path.text)) {
            count += check_folder(path.text, layer);
        } else if (text_ends_with(path.text, ".c") || text_ends_with(path.text, ".h")) {
            check_file(path.text, layer);
            count++;
        }
    }
    name_list_free(&names);
    return count;
}

TEST(each_layer_includes_only_those_below_it) {
    for (int i = 0; i < COUNT_OF(layers); i++) {
        ck_assert_int_gt(
            check_folder(path_join(test_source_path("src").text, layers[i]).text, layers[i]), 0);
    }
}

TEST(the_programs_leave_sdl_and_the_system_to_the_layers) {
    ck_assert_int_gt(check_folder(test_source_path("tools").text, NULL), 0);
}
