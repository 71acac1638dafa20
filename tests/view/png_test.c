#include "platform/picture.h"
#include "theatre.h"
#include "ui/draw.h"
#include "view/art/figure.h"

#define GREEN 0xff30a040U
#define PINK 0xfff080c0U
#define MARK 0xff0000f2U

static void fill(Image *image, Rect rect, Pixel colour) {
    Image patch = image_make(rect.width, rect.height);
    image_fill(&patch, colour);
    image_paste(image, &patch, rect.x, rect.y);
    image_free(&patch);
}

/* A box of one colour on a canvas of another. */
static void write_png(const char *name, Point size, Pixel background, Rect box, Pixel colour) {
    Image image = image_make(size.x, size.y);
    image_fill(&image, background);
    fill(&image, box, colour);
    Error error;
    ck_assert_ok(picture_save_png(&image, test_write_file(name, "").text, &error), error);
    image_free(&image);
}

static Art *open_mod(void) {
    test_use_mod(test_scratch_path("mod").text);
    Error error;
    Art *art = art_open(&error);
    ck_assert_ok(art, error);
    return art;
}

/* The box around the pixels of that colour. */
static InkBox find_colour(Art *art, Figure figure, Pixel colour) {
    Image image = figure_paint(art, figure, 128);
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = image.pixels[i] == colour ? colour : 0;
    }
    InkBox box = sprite_ink(&image);
    Rect bounds = figure_bounds(art, figure, (Rect){0, 0, 128, 128});
    image_free(&image);
    return (InkBox){box.x + bounds.x, box.y + bounds.y, box.width, box.height};
}

TEST(a_png_of_any_size_margin_and_background_stands_as_the_games_figures_do) {
    write_png("mod/art/fighters/tiny.png", (Point){16, 16}, 0, (Rect){2, 2, 4, 8}, GREEN);
    write_png("mod/art/fighters/Huge.PNG", (Point){1600, 900}, 0, (Rect){900, 50, 300, 600}, GREEN);
    write_png("mod/art/fighters/paint.png", (Point){300, 300}, 0xffffffff, (Rect){9, 9, 100, 200},
              GREEN);
    Art *art = open_mod();
    const char *const names[] = {"tiny", "huge", "paint"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        InkBox box = find_colour(art, (Figure){.art = names[i]}, GREEN);
        ck_assert_msg(abs(box.x - 36) <= 2 && abs(box.y - 8) <= 2, "%s at %d, %d", names[i], box.x,
                      box.y);
        ck_assert_int_gt(box.height, 100);
        ck_assert_int_le(box.y + box.height, 120);
    }
    ck_assert_ptr_null(art_next_fault(art));
    art_close(art);
}

TEST(a_png_shows_its_team_by_its_marks_or_else_by_a_rim) {
    write_png("mod/art/fighters/marked.png", (Point){200, 200}, 0, (Rect){50, 0, 99, 200}, MARK);
    write_png("mod/art/fighters/plain.png", (Point){200, 200}, 0, (Rect){50, 0, 99, 200}, GREEN);
    Art *art = open_mod();
    for (int team = 0; team < TEAMS_MAX; team++) {
        Pixel colour = team_colour(team, SHADE_MIDDLE);
        ck_assert_int_gt(find_colour(art, (Figure){"marked", .team = team}, colour).width, 40);
        ck_assert_int_eq(find_colour(art, (Figure){"marked", .team = team}, MARK).width, 0);
        ck_assert_int_gt(find_colour(art, (Figure){"plain", .team = team}, colour).width,
                         find_colour(art, (Figure){"plain", .team = team}, GREEN).width);
    }
    art_close(art);
}

TEST(a_pose_keeps_the_scale_and_place_of_the_standing_png_and_never_the_games_figure) {
    write_png("mod/art/fighters/tindra.png", (Point){256, 256}, 0, (Rect){90, 32, 56, 224}, GREEN);
    write_png("mod/art/fighters/strike/tindra.png", (Point){256, 256}, 0, (Rect){90, 144, 160, 112},
              PINK);
    Art *art = open_mod();
    InkBox standing = find_colour(art, (Figure){.art = "tindra"}, GREEN);
    InkBox strike = find_colour(art, (Figure){"tindra", .attitude = ATTITUDE_STRIKE}, PINK);
    ck_assert_int_le(abs(strike.x - standing.x), 2);
    ck_assert_int_le(abs(strike.y + strike.height - standing.y - standing.height), 2);
    ck_assert_int_gt(strike.width, 70);
    InkBox hurt = find_colour(art, (Figure){"tindra", .attitude = ATTITUDE_HURT}, GREEN);
    ck_assert_int_eq(hurt.height, standing.height);
    art_close(art);
}

TEST(a_picture_that_cannot_be_drawn_is_reported_once_with_its_file_and_cause) {
    static const char *const cases[][3] = {
        {"a", "a.png", "not a picture that can be read"}, {"b", "b.svg", "not an SVG picture"},
        {"c", "c.svg", "its <image> cannot be drawn"},    {"d", "d.png", "the picture is blank"},
        {"e", "e.psd", "not a picture that can be read"},
    };
    test_write_file("mod/art/fighters/a.png", "cut short");
    test_write_file("mod/art/fighters/b.svg", "words");
    test_write_file("mod/art/fighters/c.svg", "<svg width='9' height='9'><image href='x'/></svg>");
    write_png("mod/art/fighters/d.png", (Point){9, 9}, 0, (Rect){0}, 0);
    test_write_file("mod/art/fighters/e.psd", "8BPS");
    Art *art = open_mod();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_ptr_null(art_drawing(art, "fighters", cases[i][0]));
        const Error *fault = art_next_fault(art);
        ck_assert_ptr_nonnull(fault);
        ck_assert_contains(fault->text, cases[i][1]);
        ck_assert_contains(fault->text, cases[i][2]);
        ck_assert_ptr_eq(art_fault(art, "fighters", cases[i][0]), fault);
        ck_assert_ptr_null(art_next_fault(art));
    }
    art_close(art);
}

TEST(a_png_portrait_and_a_png_backdrop_take_the_place_of_the_games) {
    write_png("mod/art/portraits/tindra.png", (Point){60, 90}, PINK, (Rect){0}, 0);
    write_png("mod/art/scenes/title.png", (Point){64, 36}, GREEN, (Rect){0}, 0);
    test_use_mod(test_scratch_path("mod").text);
    Theatre *theatre = theatre_open();
    theatre_begin(theatre, 0.1);
    ui_picture_cover(theatre->ui, ui_screen(theatre->ui), "art/scenes/title.svg");
    figure_draw_portrait(theatre->ui, theatre->art, (Rect){0, 0, 100, 80},
                         (Figure){.art = "tindra"});
    ui_end(theatre->ui);
    Image screen = theatre_capture(theatre);
    ck_assert_uint_eq(image_at(&screen, 10, 40), PINK);
    ck_assert_uint_eq(image_at(&screen, 300, 300), GREEN);
    image_free(&screen);
    theatre_close(theatre);
}
