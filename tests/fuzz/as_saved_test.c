/* A file gives the same result in whichever way a person's editor saved it. */
#include "base/file.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "content/rules_read.h"
#include "content/saves/campaign_read.h"
#include "content/saves/save.h"
#include "content/tiled/save.h"
#include "content/user/catalogue.h"
#include "content/user/settings.h"
#include "fuzz/samples.h"

#define MAP "tests/fuzz/inputs/map/everything.tmx"

typedef enum Form { FORM_PLAIN, FORM_MARKED, FORM_CRLF, FORM_UTF16_LE, FORM_UTF16_BE } Form;

/* Sums up what a file holds. */
typedef uint64_t Digest(const Library *library, const char *path);

static void add_character(Buffer *out, uint32_t character, Form form) {
    if (form >= FORM_UTF16_LE) {
        ck_assert_uint_le(character, UINT16_MAX);
        uint8_t low = character & 0xff;
        uint8_t high = character >> 8;
        buffer_add(out, form == FORM_UTF16_LE ? (uint8_t[]){low, high} : (uint8_t[]){high, low}, 2);
    } else {
        char bytes[UTF8_BYTES_MAX];
        buffer_add(out, bytes, utf8_encode(character, bytes));
    }
}

static Path save_in_form(const char *name, const char *text, Form form) {
    Buffer out = {0};
    if (form != FORM_PLAIN && form != FORM_CRLF) {
        add_character(&out, 0xfeff, form);
    }
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character == '\n' && form >= FORM_CRLF) {
            add_character(&out, '\r', form);
        }
        add_character(&out, character, form);
    }
    Path path = test_scratch_path(name);
    Error error;
    ck_assert_ok(file_write(path.text, out.data, out.size, NULL, &error), error);
    buffer_free(&out);
    return path;
}

/* Frees `text`. */
static void check_every_form(const char *name, Buffer text, Digest *digest) {
    Library library;
    samples_open_library(&library);
    uint64_t plain = digest(&library, save_in_form(name, text.data, FORM_PLAIN).text);
    for (Form form = FORM_MARKED; form <= FORM_UTF16_BE; form++) {
        ck_assert_msg(digest(&library, save_in_form(name, text.data, form).text) == plain,
                      "%s differs in form %d", name, form);
    }
    buffer_free(&text);
    library_close(&library);
}

static uint64_t digest_map(const Library *library, const char *path) {
    PlayableMap map;
    Error error;
    ck_assert_ok(playable_load(&map, path, &library->game, &error), error);
    const Scenario *scenario = &map.scenario;
    Battle battle;
    battle_start(&battle, scenario, &(BattleSetup){0}, NULL);
    uint64_t hash = hash_text(battle_hash(&battle), scenario->placements[0].name);
    for (int i = 0; i < scenario->grid.width * scenario->grid.height; i++) {
        hash = hash_mix(hash, scenario->grid.cells[i]);
    }
    ck_assert_int_eq(scenario->triggers[0].line_count, 2);
    ck_assert_str_eq(scenario->triggers[0].lines[0].text, "100% of %s <b>");
    hash = HASH_FIELDS(hash, scenario->objective.kind, scenario->triggers[0].actions[0].subject);
    playable_free(&map);
    return hash;
}

static Buffer map_in_korean(void) {
    Buffer text = sample_read(MAP);
    sample_replace_all(&text, "\"Us\"", "\"우리 Отряд\"");
    return text;
}

TEST(a_tmx_map_is_read_with_a_mark_with_crlf_and_as_utf16) {
    check_every_form("fuzz/지도 1.TMX", map_in_korean(), digest_map);
}

TEST(so_is_a_json_map) {
    Buffer text = map_in_korean();
    TiledMap map;
    Error error;
    ck_assert_ok(tiled_parse(&map, text.data, ".", &error), error);
    Buffer json = {0};
    tiled_print(&map, TILED_JSON, map.folder.text, &json);
    check_every_form("fuzz/지도 1.JSON", json, digest_map);
    tiled_free(&map);
    buffer_free(&text);
}

TEST(a_maps_names_and_numbers_are_read_in_other_case_and_with_stray_spaces) {
    static const char *const slips[][2] = {
        {"\"member1\"", "\" Member1\""},  {"\"whisk\"", "\"WHISK \""},
        {"\"squad\"", "\"Squad \""},      {"\"protect\"", "\" Protect \""},
        {"\"water\"", "\"Water\""},       {"\"enemy\"", "\"Enemy \""},
        {"value=\"7\"", "value=\" 7 \""}, {",1,", ", 1 ,"},
    };
    Library library;
    samples_open_library(&library);
    Buffer text = sample_read(MAP);
    uint64_t tidy = digest_map(&library, test_write_file("fuzz/map.tmx", text.data).text);
    for (int i = 0; i < COUNT_OF(slips); i++) {
        sample_replace_all(&text, slips[i][0], slips[i][1]);
        ck_assert_msg(digest_map(&library, test_write_file("fuzz/map.tmx", text.data).text) == tidy,
                      "%s", slips[i][1]);
    }
    buffer_free(&text);
    library_close(&library);
}

static uint64_t digest_rules(const Library *library, const char *path) {
    (void)library;
    Rules rules;
    Error error;
    ck_assert_ok(rules_read(&rules, path, &error), error);
    ck_assert_int_ne(rules_find(&rules, SECTION_MOVES, "불꽃"), NONE);
    uint64_t hash = hash_text(0, rules.source);
    rules_free(&rules);
    return hash;
}

TEST(rules_are_read_with_a_mark_with_crlf_and_as_utf16) {
    Buffer text = sample_read("tests/campaign/sample/rules.json");
    sample_replace_all(&text, "\"flame\"", "\"불꽃\"");
    check_every_form("규칙.json", text, digest_rules);
}

static uint64_t digest_save(const Library *library, const char *path) {
    Save save;
    Error error;
    ck_assert_ok(save_read(&save, path, &library->sample, &error), error);
    uint64_t hash = battle_hash(&save.battle->history.now);
    save_free(&save);
    return hash;
}

static uint64_t digest_campaign(const Library *library, const char *path) {
    Campaign campaign;
    Error error;
    ck_assert_ok(campaign_read(&campaign, path, &library->sample, &error), error);
    uint64_t hash = hash_text(campaign.chapter_count, campaign.chapters[0].before.lines[1].text);
    campaign_free(&campaign);
    return hash;
}

static uint64_t digest_settings(const Library *library, const char *path) {
    (void)library;
    Settings settings;
    Error error;
    ck_assert_ok(settings_load(path, &settings, &error), error);
    return hash_text(settings.music_volume, settings_binding(&settings, "undo"));
}

static uint64_t digest_catalogue(const Library *library, const char *path) {
    (void)library;
    Catalogue catalogue = {0};
    Error error;
    ck_assert_ok(catalogue_add_folder(&catalogue, path_folder(path).text, "ko", &error), error);
    const char *translated = catalogue_translate(&catalogue, "{name} takes {amount} damage.");
    ck_assert_contains(translated, "받았다");
    uint64_t hash = hash_text(0, translated);
    catalogue_free(&catalogue);
    return hash;
}

TEST(so_are_saves_campaigns_settings_and_catalogues) {
    check_every_form("a.json", sample_read("tests/saves/samples/save-1.json"), digest_save);
    check_every_form("b.json", sample_read("tests/campaign/sample/trial.json"), digest_campaign);
    check_every_form("c.json", sample_read("tests/fuzz/inputs/settings/everything.json"),
                     digest_settings);
    check_every_form("ko.po", sample_read("tests/fuzz/inputs/catalogue/everything.po"),
                     digest_catalogue);
}
