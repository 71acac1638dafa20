#include "base/data.h"
#include "theatre.h"
#include "view/animation/flourish.h"
#include "view/art/swatch.h"

static Art *open_with_mod(Error *error) {
    Path mod = test_scratch_path("mod");
    return folder_make(mod.text, error) && data_open(mod.text, error) ? art_open(error) : NULL;
}

static int count_pixels(const Image *image, Pixel colour) {
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        count += image->pixels[i] == colour;
    }
    return count;
}

TEST(every_terrain_of_the_rules_has_a_look_and_every_prop_a_drawing) {
    Theatre *theatre = theatre_open();
    const Setting *setting = art_setting(theatre->art, NULL);
    for (int i = 0; i < theatre->rules.counts[SECTION_TERRAIN]; i++) {
        const char *id = theatre->rules.terrain[i].art;
        ck_assert_str_eq(setting_look(setting, id)->id, id);
    }
    for (int i = 0; i < setting->art_count; i++) {
        ck_assert_msg(art_drawing(theatre->art, "props", setting->arts[i]), "%s", setting->arts[i]);
    }
    ck_assert_str_eq(setting_look(setting, "quicksand")->id, "unknown");
    ck_assert_str_eq(art_setting(theatre->art, "moon")->id, "meadow");
    theatre_close(theatre);
}

TEST(a_mod_adds_a_setting_and_a_look_and_keeps_the_rest) {
    test_write_file("mod/art/terrain.json",
                    "{\"settings\": {\"desert\": {\"grass\": \"#e0c080\"}},"
                    " \"coats\": {\"tar\": {\"material\": \"tar\", \"bands\": [[0, \"#102030\"]]}},"
                    " \"terrain\": {\"tar\": {\"color\": \"#102030\", \"materials\": [\"tar\"]}}}");
    Error error;
    Art *art = open_with_mod(&error);
    ck_assert_ok(art, error);
    ck_assert_uint_eq(setting_look(art_setting(art, "desert"), "plain")->colour, 0xffe0c080);
    ck_assert_str_eq(setting_look(art_setting(art, "desert"), "lava")->id, "lava");
    Image swatch = swatch_paint(art, "tar", "frost", 32);
    ck_assert_int_eq(count_pixels(&swatch, 0xff102030), 32 * 32);
    image_free(&swatch);
    art_close(art);
}

TEST(a_mods_own_look_for_living_ground_takes_nothing_from_the_games) {
    test_write_file(
        "mod/art/terrain.json",
        "{\"coats\": {\"ice\": {\"material\": \"ice\", \"bands\": [[-20, \"#102030\"]]}},"
        " \"terrain\": {\"ice\": {\"color\": \"#102030\", \"materials\": [\"ice\"]},"
        " \"water\": {\"color\": \"#102030\"}}}");
    Error error;
    Art *art = open_with_mod(&error);
    ck_assert_ok(art, error);
    const Look *ice = setting_look(art_setting(art, "frost"), "ice");
    ck_assert(ice->scatter_count == 0 && ice->ambience == AMBIENCE_NONE);
    ck_assert_int_eq(setting_look(art_setting(art, "frost"), "water")->ambience, AMBIENCE_GLINT);
    art_close(art);
}

TEST(a_faulty_look_is_refused_with_its_file_place_and_cause) {
    static const char *const cases[][2] = {
        {"{\"terrain\": {\"plain\": {\"color\": \"#12\"}}}", "terrain.plain.color"},
        {"{\"terrain\": {\"plain\": {\"materials\": [\"watr\"]}}}", "did you mean \"water\""},
        {"{\"coats\": {\"road\": {\"warp\": 500}}}", "coats.road.warp"},
        {"{\"coats\": {\"road\": {\"bands\": [[4, \"road\"], [1, \"road\"]]}}}",
         "coats.road.bands"},
        {"{\"terrain\": 3}", "terrain"},
        {"{\"settings\": {\"moon\": 3}}", "settings.moon"},
        {"[]", "expected an object"},
        {"{", "terrain.json"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path path = test_write_file("mod/art/terrain.json", cases[i][0]);
        Error error;
        ck_assert_msg(!open_with_mod(&error), "%s", cases[i][0]);
        ck_assert_contains(error.text, path.text);
        ck_assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_mods_drawing_comes_first_and_takes_the_teams_colour) {
    test_write_file("mod/art/fighters/tindra.svg",
                    "<svg width='128' height='128' viewBox='0 0 128 128' data-face='32 64 16'>"
                    "<path fill='#0000F2' d='M0 0H128V128H0Z'/></svg>");
    Error error;
    Art *art = open_with_mod(&error);
    ck_assert_float_eq(art_drawing(art, "fighters", "tindra")->face.x, 0.25F);
    for (int team = 0; team < TEAMS_MAX; team++) {
        Image image = figure_paint(art, (Figure){.art = "tindra", .team = team}, 40);
        ck_assert_int_gt(count_pixels(&image, team_colour(team, SHADE_MIDDLE)), 1200);
        image_free(&image);
    }
    art_close(art);
}

TEST(a_missing_or_broken_drawing_gets_the_stand_in) {
    test_write_file("mod/art/fighters/broken.svg", "not a drawing");
    Error error;
    Art *art = open_with_mod(&error);
    const char *const names[] = {"nobody", "broken", "../fighters/tindra"};
    Image first = figure_paint(art, (Figure){.art = ""}, 64);
    ck_assert_int_gt(count_pixels(&first, team_colour(TEAM_PLAYER, SHADE_MIDDLE)), 100);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Image image = figure_paint(art, (Figure){.art = names[i]}, 64);
        ck_assert_msg(images_equal(&image, &first), "%s", names[i]);
        image_free(&image);
    }
    image_free(&first);
    art_close(art);
}

TEST(each_element_has_an_effect_of_its_own_which_ends) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 1, 1, "plain");
    unsigned kinds = 0;
    for (int i = 0; i < theatre->rules.counts[SECTION_ELEMENTS]; i++) {
        FlourishKind kind = flourish_of_element(theatre->rules.elements[i].label.id);
        ck_assert(!(kinds >> kind & 1));
        kinds |= 1U << kind;
        for (int over = 0; over < 2; over++) {
            theatre_begin(theatre, 0.1);
            flourish_burst(ui_canvas(theatre->ui), kind, (Point){99, 99}, 80, over ? 1 : 0.3);
            ui_end(theatre->ui);
            Image image = theatre_capture(theatre);
            Image part = image_crop(&image, 0, 0, 200, 200);
            int lit = 200 * 200 - count_pixels(&part, part.pixels[0]);
            ck_assert_msg(over ? lit == 0 : lit > 500, "element %d lit %d pixels", i, lit);
            image_free(&part);
            image_free(&image);
        }
    }
    theatre_close(theatre);
}
