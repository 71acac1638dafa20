#include "sample.h"

#include "base/file.h"
#include "content/rules_read.h"

Rules sample_rules(void) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    return rules;
}

Path sample_write(const char *name, const char *text) {
    char *quoted = memory_copy_text(text);
    for (char *at = quoted; (at = strchr(at, '\''));) {
        *at = '"';
    }
    Path path = test_write_file(name, quoted);
    free(quoted);
    return path;
}

TiledMap sample_read(const char *text) {
    TiledMap map;
    Error error;
    ck_assert_ok(tiled_read(&map, sample_write("sample.map", text).text, &error), error);
    return map;
}

TiledMap sample_resave(TiledMap *map, const char *name) {
    Path path = test_scratch_path(name);
    Error error;
    ck_assert_ok(folder_make(path_folder(path.text).text, &error), error);
    ck_assert_ok(tiled_save(map, path.text, &error), error);
    tiled_free(map);
    ck_assert_ok(tiled_read(map, path.text, &error), error);
    return *map;
}

Buffer sample_text(const char *name) {
    Buffer text = {0};
    Error error;
    ck_assert_ok(file_read_text(test_scratch_path(name).text, FILE_MIB_MAX, &text, &error), error);
    return text;
}

Error sample_refusal(const char *text) {
    TiledMap map;
    Error error;
    ck_assert_msg(!tiled_read(&map, sample_write("bad.tmx", text).text, &error), "%.200s", text);
    ck_assert_contains(error.text, "bad.tmx");
    return error;
}
