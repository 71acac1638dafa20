#include "theatre.h"
#include "view/animation/show.h"

static const char square_svg[] = "<svg width='128' height='128' viewBox='0 0 128 128'>"
                                 "<path fill='#0000f2' d='M32 56H96V120H32Z'/></svg>";

/* Around all that is drawn. */
static Rect inked_part(const Image *image) {
    Rect part = {0};
    for (int i = 0; i < image->width * image->height; i++) {
        Rect pixel = {i % image->width, i / image->width, 1, 1};
        if (image->pixels[i] >> 24) {
            part = rect_is_empty(part) ? pixel : rect_union(part, pixel);
        }
    }
    return part;
}

static Rect inked_on_screen(Art *art, Figure figure) {
    Rect body = {100, 100, 128, 128};
    Rect bounds = figure_bounds(art, figure, body);
    Image image = figure_paint(art, figure, body.width);
    ck_assert_int_eq(image.width, bounds.width);
    Rect part = rect_moved(inked_part(&image), bounds.x, bounds.y);
    image_free(&image);
    return part;
}

static void check_attitude_is_drawn(Art *art, const char *folder, const char *name,
                                    const char *attitude) {
    enum { SIDE = 160 };
    char place[64];
    text_format(place, sizeof place, "%s/%s", folder, attitude);
    const Drawing *drawing = art_drawing(art, place, name);
    ck_assert_msg(drawing, "%s/%s is missing", place, name);
    const Drawing *standing = art_drawing(art, folder, name);
    ck_assert_float_eq(drawing->side, 1.25F * standing->side);
    ck_assert_msg(!strstr(drawing->svg, "#0000f2") == !strstr(standing->svg, "#0000f2"),
                  "%s/%s differs in team colour", place, name);
    Image image = drawing_paint(drawing, SIDE, TEAM_PLAYER);
    Rect part = inked_part(&image);
    ck_assert_int_gt(part.height, SIDE / 3);
    ck_assert_msg(part.x > 0 && part.y > 0 && rect_right(part) < SIDE && rect_bottom(part) < SIDE,
                  "%s/%s is cut off", place, name);
    image_free(&image);
}

TEST(every_fighter_and_boss_has_its_three_attitudes_whole) {
    Theatre *theatre = theatre_open();
    const Rules *rules = &theatre->rules;
    static const char *const of_fighters[] = {"strike", "hurt", "cheer"};
    static const char *const of_bosses[] = {"strike", "hurt", "windup"};
    for (int attitude = 0; attitude < COUNT_OF(of_fighters); attitude++) {
        for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
            check_attitude_is_drawn(theatre->art, "fighters", rules->fighters[i].art,
                                    of_fighters[attitude]);
        }
        for (int i = 0; i < rules->counts[SECTION_BOSSES]; i++) {
            check_attitude_is_drawn(theatre->art, "bosses", rules->bosses[i].body.art,
                                    of_bosses[attitude]);
        }
    }
    theatre_close(theatre);
}

static Art *open_with_mod(void) {
    Error error;
    test_use_mod(test_scratch_path("mod").text);
    Art *art = art_open(&error);
    ck_assert_ok(art, error);
    return art;
}

TEST(an_attitude_on_a_larger_sheet_keeps_the_figures_size_and_place) {
    test_write_file("mod/art/fighters/block.svg", square_svg);
    test_write_file("mod/art/fighters/strike/block.svg",
                    "<svg width='160' height='160' viewBox='-16 -30 160 160'>"
                    "<path fill='#0000f2' d='M32 56H140V120H32Z'/></svg>");
    Art *art = open_with_mod();
    Rect expected = inked_on_screen(art, (Figure){.art = "block"});
    expected.width += 140 - 96;
    Rect striking = inked_on_screen(art, (Figure){.art = "block", .attitude = ATTITUDE_STRIKE});
    ck_assert(rect_equal(striking, expected));
    art_close(art);
}

TEST(a_figure_that_a_mod_redraws_never_takes_the_games_attitudes) {
    test_write_file("mod/art/fighters/tindra.svg", square_svg);
    Art *art = open_with_mod();
    Image standing = figure_paint(art, (Figure){.art = "tindra"}, 64);
    for (Attitude attitude = 0; attitude < ATTITUDE_COUNT; attitude++) {
        Image image = figure_paint(art, (Figure){.art = "tindra", .attitude = attitude}, 64);
        ck_assert(images_equal(&image, &standing));
        image_free(&image);
    }
    image_free(&standing);
    art_close(art);
}

TEST(the_motion_that_started_last_chooses_the_attitude) {
    Show *show = memory_alloc(1, sizeof *show);
    show->motions[0][MOTION_CHEER].span = (TimeSpan){0, 1};
    show->motions[0][MOTION_LUNGE].span = (TimeSpan){0.5, 1};
    show->motions[0][MOTION_FLINCH].span = (TimeSpan){1.2, 0.5};
    static const struct {
        double time;
        Attitude attitude;
    } moments[] = {{0.2, ATTITUDE_CHEER},
                   {0.6, ATTITUDE_WINDUP},
                   {0.9, ATTITUDE_STRIKE},
                   {1.3, ATTITUDE_HURT},
                   {1.8, ATTITUDE_STANDING}};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        show->now = moments[i].time;
        ck_assert_int_eq(show_pose(show, 0).attitude, moments[i].attitude);
    }
    free(show);
}
