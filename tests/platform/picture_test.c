#include "support/test.h"

#include "platform/picture.h"

static const char svg[] =
    "<svg viewBox='0 0 30 10'><rect width='15' height='10' fill='#123456'/></svg>";

TEST(an_svg_keeps_its_shape_and_comes_back_from_a_png) {
    Image image;
    Image read;
    Error error;
    ck_assert_ok(picture_from_svg(svg, 90, 90, &image, &error), error);
    ck_assert_int_eq(image.width, 90);
    ck_assert_int_eq(image.height, 30);
    ck_assert_uint_eq(image_at(&image, 10, 10), 0xff123456U);
    ck_assert_int_eq(pixel_alpha(image_at(&image, 80, 10)), 0);
    Path path = test_scratch_path("그림 1.png");
    ck_assert_ok(picture_save_png(&image, path.text, &error), error);
    ck_assert_ok(picture_load(path.text, &read, &error), error);
    ck_assert_mem_eq(read.pixels, image.pixels, 90 * 30 * sizeof(Pixel));
    image_free(&image);
    image_free(&read);
}

TEST(what_is_no_picture_is_refused_by_name) {
    Image image;
    Error error;
    Path path = test_write_file("words.png", "no picture");
    ck_assert(!picture_load(path.text, &image, &error));
    ck_assert_contains(error.text, "words.png");
    ck_assert(!picture_from_svg("", 10, 10, &image, &error));
    ck_assert(!picture_from_svg("no picture", 10, 10, &image, &error));
    const char vast[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0";
    ck_assert(!picture_decode(vast, sizeof vast, &image, &error));
    ck_assert_contains(error.text, "limit");
}

TEST(a_picture_in_another_format_has_the_same_limits) {
    Image image;
    Error error;
    const char small[] = "<svg width='20' height='1'/>";
    const char wide[] = "<svg width='20000' height='1'/>";
    ck_assert_ok(picture_decode(small, sizeof small, &image, &error), error);
    image_free(&image);
    ck_assert(!picture_decode(wide, sizeof wide, &image, &error));
    ck_assert_contains(error.text, "limit");
}
