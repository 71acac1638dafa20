#include "proofread.h"
#include "shown.h"

#include "base/template.h"
#include "content/user/catalogue.h"
#include "support/test.h"

/* `korean` is `english` itself where there is no translation. Returns null, or the fault. */
static const char *fault_of(Fonts *fonts, const char *english, const char *korean) {
    if (missing_glyph(fonts, english)) {
        return "no glyph for the English";
    }
    if (korean == english) {
        return "missing or fuzzy";
    }
    if (!placeholders_match(english, korean)) {
        return "placeholders differ";
    }
    if (has_bare_particle(korean)) {
        return "bare particle";
    }
    return missing_glyph(fonts, korean) ? "no glyph for the Korean" : NULL;
}

static void proofread_folder(const char *relative, const char *sample) {
    Path folder = test_source_path(relative);
    Error error;
    Catalogue catalogue = {0};
    ck_assert_ok(
        catalogue_add_folder(&catalogue, path_join(folder.text, "locale").text, "ko", &error),
        error);
    Fonts *fonts = fonts_open(&error);
    ck_assert_ok(fonts, error);
    NameList strings = shown_strings(folder.text);
    ck_assert(is_listed(&strings, sample));

    Buffer faults = {0};
    for (int i = 0; i < strings.count; i++) {
        const char *english = strings.items[i];
        const char *fault = fault_of(fonts, english, catalogue_translate(&catalogue, english));
        if (fault) {
            buffer_format(&faults, "\n%s: %s", fault, english);
        }
    }
    ck_assert_msg(faults.size == 0, "run tools/update-catalogues, and mend %s/locale/ko.po:%.2000s",
                  relative, buffer_text(&faults));
    name_list_free(&strings);
    fonts_close(fonts);
    catalogue_free(&catalogue);
}

TEST(every_string_of_the_game_and_the_editor_has_sound_korean) {
    proofread_folder("assets", "End turn");
}

TEST(every_string_of_the_example_mod_has_sound_korean) {
    proofread_folder("examples/mod", "Puffcap");
}

TEST(a_switch_is_told_with_the_particles_that_suit_the_names) {
    Error error;
    Catalogue catalogue = {0};
    ck_assert_ok(catalogue_add_folder(&catalogue, test_asset_path("locale").text, "ko", &error),
                 error);
    static const char *const cases[][3] = {
        {"Tindra", "Brine", "틴드라를 브라인으로 교체했다!"},
        {"Brine", "Sorrel", "브라인을 소렐로 교체했다!"},
        {"Sorrel", "Tindra", "소렐을 틴드라로 교체했다!"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char told[128];
        template_fill(told, sizeof told,
                      catalogue_translate(&catalogue, "{name} switches with {other}!"),
                      ARGS(TEXT_ARG("name", catalogue_translate(&catalogue, cases[i][0])),
                           TEXT_ARG("other", catalogue_translate(&catalogue, cases[i][1]))));
        ck_assert_str_eq(told, cases[i][2]);
    }
    catalogue_free(&catalogue);
}
