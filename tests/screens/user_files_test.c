#include "support/test.h"

#include "base/file.h"
#include "content/user/catalogue.h"
#include "content/user/settings.h"

static bool parse(const char *text, Settings *out, Error *error) {
    return settings_parse(text, strlen(text), out, error);
}

TEST(settings_come_back_as_they_were_saved) {
    Settings saved;
    settings_reset(&saved);
    saved.animation_speed = 200;
    saved.idle_warning = false;
    saved.clash_scenes = SCENES_NEVER;
    settings_bind(&saved, "undo", "U");
    Path path = test_scratch_path("settings.json");
    Settings read;
    Error error;
    ck_assert_ok(settings_save(path.text, &saved, &error), error);
    ck_assert_ok(settings_load(path.text, &read, &error), error);
    ck_assert_int_eq(read.animation_speed, 200);
    ck_assert(!read.idle_warning);
    ck_assert_int_eq(read.clash_scenes, SCENES_NEVER);
    ck_assert_str_eq(settings_binding(&read, "undo"), "U");
}

TEST(settings_with_the_recent_maps_of_an_earlier_version_still_open) {
    Settings settings;
    Error error;
    ck_assert_ok(parse("{\"recent_maps\": [\"a.tmx\"], \"music_volume\": 7}", &settings, &error),
                 error);
    ck_assert_int_eq(settings.music_volume, 7);
}

TEST(settings_are_clamped_and_a_bad_one_is_named) {
    Settings settings;
    Error error;
    ck_assert_ok(parse("{\"music_volume\": 900, \"interface_scale\": 0}", &settings, &error),
                 error);
    ck_assert_int_eq(settings.music_volume, 100);
    ck_assert_int_eq(settings.interface_scale, INTERFACE_SCALE_MIN);
    ck_assert(!parse("{\"edge_pan\": \"yes\"}", &settings, &error));
    ck_assert_contains(error.text, "edge_pan");
}

TEST(settings_of_each_format_are_read) {
    for (int format = 1; format <= SETTINGS_FORMAT; format++) {
        char name[64];
        text_format(name, sizeof name, "tests/saves/samples/settings-%d.json", format);
        Settings settings;
        Error error;
        ck_assert_ok(settings_load(test_source_path(name).text, &settings, &error), error);
        ck_assert(settings.music_volume == 40 && settings.binding_count == 1);
        ck_assert(settings.element_shapes == (format >= 2));
    }
}

TEST(settings_of_a_newer_format_are_never_replaced) {
    Path path = test_write_file("settings.json", "{\"format\": 99}");
    Settings settings;
    Error error;
    ck_assert(!settings_load(path.text, &settings, &error));
    ck_assert(!settings_save(path.text, &settings, &error));
    ck_assert(!settings_load(path.text, &settings, &error));
    ck_assert_contains(error.text, "newer");
}

TEST(a_catalogue_reads_what_gettext_writes) {
    const char *text =
        "msgid \"\"\r\nmsgstr \"Language: ko\\n\"\r\n\r\n"
        "#: a.c:1\r\nmsgid \"\"\r\n\"Two \"\r\n\"\\\"lines\\\"\"\r\nmsgstr \"두\\n줄\"\r\n"
        "#, fuzzy\nmsgid \"Doubt\"\nmsgstr \"의심\"\n"
        "msgid \"Empty\"\nmsgstr \"\"\n\n"
        "msgctxt \"verb\"\nmsgid \"Guard\"\nmsgstr \"막다\"\n\n"
        "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"옛\"\n\n"
        "msgid \"Coin\"\nmsgid_plural \"Coins\"\nmsgstr[0] \"동전\"\nmsgstr[1] \"들\"";
    Catalogue catalogue = {0};
    Error error;
    ck_assert_ok(catalogue_parse(&catalogue, text, &error), error);
    ck_assert_str_eq(catalogue_translate(&catalogue, "Two \"lines\""), "두\n줄");
    ck_assert_str_eq(catalogue_translate(&catalogue, "Coin"), "동전");
    ck_assert_str_eq(catalogue_translate(&catalogue, ""), "");
    ck_assert_int_eq(catalogue.count, 2);
    catalogue_free(&catalogue);
}

TEST(a_faulty_catalogue_names_its_file_and_line) {
    test_write_file("locale/ko.po", "\xef\xbb\xbfmsgid \"A\"\nmsgstr \"가\"\n");
    test_write_file("locale/story.ko.po", "msgid \"B\"\nmsgstr \"나\"\n");
    test_write_file("locale/ko/more.po", "msgid \"C\"\nmsgstr \"다\n");
    Catalogue catalogue = {0};
    Error error;
    ck_assert(!catalogue_add_folder(&catalogue, test_scratch_path("locale").text, "ko", &error));
    ck_assert_contains(error.text, "more.po: line 2: the closing quote is missing");
    ck_assert_str_eq(catalogue_translate(&catalogue, "A"), "가");
    ck_assert_str_eq(catalogue_translate(&catalogue, "B"), "나");
    ck_assert_str_eq(catalogue_translate(&catalogue, "C"), "C");
    catalogue_free(&catalogue);
}
