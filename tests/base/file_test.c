#include "base/file_lock.h"
#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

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

static Path make_link(const char *name, const char *target) {
    Path path = test_scratch_path(name);
    ck_assert_int_eq(symlink(target, path.text), 0);
    return path;
}

static mode_t mode_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(lstat(path, &status), 0);
    return status.st_mode;
}

static void save(const char *path, const char *text) {
    Error error;
    ck_assert_ok(
        file_write(path, text, strlen(text), &(WriteOptions){.keep_previous = true}, &error),
        error);
}

static void assert_not_saved(const char *path, const char *cause) {
    mode_t before = mode_of(path);
    Error error;
    ck_assert(!file_write(path, "new", 3, NULL, &error));
    ck_assert_contains(error.text, path);
    ck_assert_contains(error.text, cause);
    ck_assert_uint_eq(mode_of(path), before);
}

TEST(a_write_goes_through_a_chain_of_links_and_keeps_the_permissions) {
    Path real = test_write_file("cloud/real.json", "old");
    ck_assert_int_eq(chmod(real.text, 0640), 0);
    Path middle = make_link("cloud/middle.json", "../cloud/real.json");
    Path first = make_link("save.json", middle.text);
    save(first.text, "new");
    ck_assert(S_ISLNK(mode_of(first.text)) && S_ISLNK(mode_of(middle.text)));
    assert_holds(real.text, "new");
    ck_assert_uint_eq(mode_of(real.text), S_IFREG | 0640);
    assert_holds(file_previous_path(first.text).text, "old");
    ck_assert(!file_exists(file_previous_path(real.text).text));
}

TEST(a_write_through_a_dangling_link_makes_its_file) {
    Path path = make_link("save.json", "real.json");
    save(path.text, "one");
    save(path.text, "two");
    ck_assert(S_ISLNK(mode_of(path.text)));
    assert_holds(test_scratch_path("real.json").text, "two");
    assert_holds(file_previous_path(path.text).text, "one");
}

TEST(a_read_only_file_is_not_replaced) {
    Path path = test_write_file("map.tmx", "old");
    ck_assert_int_eq(chmod(path.text, 0444), 0);
    assert_not_saved(path.text, "read-only");
    assert_holds(path.text, "old");
}

TEST(nor_is_one_behind_a_link) {
    Path path = test_write_file("map.tmx", "old");
    ck_assert_int_eq(chmod(path.text, 0444), 0);
    assert_not_saved(make_link("link.tmx", "map.tmx").text, "read-only");
    assert_holds(path.text, "old");
}

TEST(only_a_file_is_replaced) {
    Path pipe = test_scratch_path("pipe");
    ck_assert_int_eq(mkfifo(pipe.text, 0600), 0);
    assert_not_saved(pipe.text, "a device or a pipe, not a file");
    assert_not_saved(make_link("link", "pipe").text, "a device or a pipe, not a file");
    assert_not_saved(path_folder(pipe.text).text, "a folder, not a file");
    assert_not_saved(make_link("loop", "loop").text, "Too many levels of symbolic links");
    assert_not_saved(make_link("lost", "gone/file").text, "No such file or directory");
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

TEST(a_lock_is_held_once_until_it_is_let_go) {
    Path path = test_scratch_path("잠금");
    int lock = file_lock(path.text);
    ck_assert(lock != NONE && file_is_locked(path.text));
    ck_assert_int_eq(file_lock(path.text), NONE);
    file_unlock(lock);
    ck_assert(!file_is_locked(path.text));
}

#ifdef _WIN32
TEST(paths_may_have_drives_shares_and_backslashes) {
    const struct {
        Path made;
        const char *expected;
    } cases[] = {
        {path_join("D:/maps", "C:\\지도\\a.tmx"), "C:/지도/a.tmx"},
        {path_folder("C:\\a.tmx"), "C:/"},
        {path_stem("C:\\maps\\a.tmx"), "a"},
        {path_absolute("c:\\a\\..\\..\\b"), "C:/b"},
        {path_absolute("\\\\server\\share\\a\\..\\..\\b"), "//server/share/b"},
        {path_relative("C:/a", "c:\\b\\c.png"), "../b/c.png"},
        {path_relative("C:/a", "D:/b/c.png"), "D:/b/c.png"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(cases[i].made.text, cases[i].expected);
    }
}
#endif
