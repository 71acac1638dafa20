#include "support/test.h"

#include <sys/stat.h>

#include "base/file.h"

static void assert_holds(const char *path, const char *text) {
    Buffer read;
    Error error;
    ck_assert_ok(file_read_text(path, FILE_MIB_MAX, &read, &error), error);
    ck_assert_str_eq(read.data, text);
    buffer_free(&read);
}

static bool reject(const char *path, void *context, Error *error) {
    (void)path, (void)context;
    return error_set(error, "garbled");
}

TEST(a_write_keeps_the_previous_file) {
    Path path = test_write_file("save.json", "old");
    Error error;
    ck_assert_ok(file_write(path.text, "new", 3, &(WriteOptions){.keep_previous = true}, &error),
                 error);
    assert_holds(path.text, "new");
    assert_holds(file_previous_path(path.text).text, "old");
}

TEST(a_file_that_does_not_read_back_replaces_nothing) {
    Path path = test_write_file("map.tmx", "old");
    Error error;
    ck_assert(!file_write(path.text, "new", 3, &(WriteOptions){.verify = reject}, &error));
    ck_assert_contains(error.text, "garbled");
    assert_holds(path.text, "old");
}

TEST(a_pipe_is_refused_without_waiting) {
    Path path = test_scratch_path("pipe");
    ck_assert_int_eq(mkfifo(path.text, 0600), 0);
    Buffer read;
    Error error;
    ck_assert(!file_read(path.text, FILE_MIB_MAX, &read, &error));
    ck_assert_contains(error.text, "not a file");
}

TEST(a_folder_is_listed_in_order_by_ending) {
    test_write_file("maps/b.TMX", "");
    test_write_file("maps/a.tmx", "");
    test_write_file("maps/.a.tmx", "");
    test_write_file("maps/c.png", "");
    NameList names;
    Error error;
    ck_assert_ok(folder_list(test_scratch_path("maps").text, ".tmx", &names, &error), error);
    ck_assert_int_eq(names.count, 2);
    ck_assert_str_eq(names.items[0], "a.tmx");
    ck_assert_str_eq(names.items[1], "b.TMX");
    name_list_free(&names);
}

TEST(relative_paths_climb_and_descend) {
    const char *cases[][3] = {{"/a/b", "/a/b/c.png", "c.png"},
                              {"/a/bc", "/a/b/c.png", "../b/c.png"},
                              {"/a/b/../x", "/y", "../../y"},
                              {"/a", "/a", "."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path way = path_relative(cases[i][0], cases[i][1]);
        ck_assert_str_eq(way.text, cases[i][2]);
    }
}
