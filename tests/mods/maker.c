#include "mods/maker.h"

#include <zip.h>

#include "base/archive.h"
#include "cli/shell.h"
#include "screens/title/title_screen.h"

Path zip_make(const char *name, const ZipItem *items) {
    Path path = test_scratch_path(name);
    zip_t *zip = zip_open(path.text, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    ck_assert_ptr_nonnull(zip);
    for (const ZipItem *item = items; item->name; item++) {
        bool is_link = strncmp(item->text, ZIP_LINK, strlen(ZIP_LINK)) == 0;
        const char *text = item->text + (is_link ? strlen(ZIP_LINK) : 0);
        zip_int64_t index =
            zip_file_add(zip, item->name, zip_source_buffer(zip, text, strlen(text), false), 0);
        ck_assert_msg(index >= 0, "%s", item->name);
        zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
        if (is_link) {
            zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
        }
    }
    ck_assert_int_eq(zip_close(zip), 0);
    return path;
}

Path pack_with_hp(const char *name, const char *version, int hp) {
    char manifest[200];
    char rules[200];
    char file[200];
    text_format(manifest, sizeof manifest, "{\"name\": \"%s\", \"version\": \"%s\"}", name,
                version);
    text_format(rules, sizeof rules, "{\"fighters\": {\"tindra\": {\"stats\": {\"hp\": %d}}}}", hp);
    text_format(file, sizeof file, "%s-%s.zip", name, version);
    return ZIP(file, {"mod.json", manifest}, {"rules/hp.json", rules});
}

int tindra_hp(const Driver *driver) {
    return rules_find_body(driver->app.rules, "tindra")->base_stats[STAT_HP];
}

Path example_pack(void) {
    Path path = test_scratch_path("harvest.zip");
    Error error;
    ck_assert_ok(archive_pack(test_source_path("examples/mod").text, path.text, &error), error);
    return path;
}

const char *tree_of(const char *folder) {
    char command[200];
    text_format(command, sizeof command, "cd '%s' && find . -mindepth 1 | cut -c3- | sort", folder);
    Ran ran = shell(command);
    ck_assert_str_eq(ran.err, "");
    return ran.out;
}

void title_open(Driver *driver) {
    driver_open(driver);
    driver_skip_painting(driver);
    title_screen_open(&driver->app);
    driver_step(driver);
}

void install(Driver *driver, Path pack) {
    driver_drop_file(driver, pack.text);
    ck_assert_screen(driver, "mods");
    driver_click(driver, "mods.back");
}
