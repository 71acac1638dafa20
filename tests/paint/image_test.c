#include "paint/finish.h"
#include "paint/particle.h"
#include "paint/quad.h"
#include "paint/shape.h"
#include "support/test.h"

#define RED 0xffff0000U
#define BLUE 0xff0000ffU

static double covered_area(const Image *image) {
    double area = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        area += pixel_alpha(image->pixels[i]) / 255.0;
    }
    return area;
}

TEST(drawing_is_clipped_on_every_side) {
    Image target = image_make(4, 4);
    Image source = image_make(3, 3);
    image_fill(&source, RED);
    image_draw(&target, &source, -2, -2, 255);
    image_paste(&target, &source, 3, 3);
    image_draw(&target, &source, 9, -9, 255);
    image_paste(&target, &source, -9, 1);
    ck_assert_double_eq(covered_area(&target), 2);
    ck_assert_uint_eq(image_at(&target, 0, 0), RED);
    ck_assert_uint_eq(image_at(&target, 3, 3), RED);
    image_free(&source);
    image_free(&target);
}

TEST(a_see_through_colour_keeps_its_hue_over_nothing_and_mixes_over_something) {
    ck_assert_uint_eq(pixel_over(0, RED, 128), 0x80ff0000U);
    ck_assert_uint_eq(pixel_over(BLUE, RED, 255), RED);
    ck_assert_uint_eq(pixel_over(BLUE, RED, 0), BLUE);
    ck_assert_uint_eq(pixel_over(BLUE, RED, 128), 0xff80007eU);
}

TEST(shrinking_does_not_darken_an_edge) {
    Image image = {(Pixel[]){RED, 0, RED, 0}, 2, 2};
    Image small = image_resize(&image, 1, 1);
    ck_assert_uint_eq(small.pixels[0], 0x80ff0000U);
    image_free(&small);
}

TEST(shapes_cover_their_true_areas) {
    Image image = image_make(60, 60);
    shape_circle(&image, (Spot){30.3F, 29.6F}, 20, RED);
    ck_assert_double_eq_tol(covered_area(&image), M_PI * 400, 3);
    image_fill(&image, 0);
    shape_ellipse(&image, (Spot){30, 30}, 25, 10, RED);
    ck_assert_double_eq_tol(covered_area(&image), M_PI * 250, 4);
    image_fill(&image, 0);
    shape_box(&image, (Spot){5.5F, 5}, 40, 30, 10, RED);
    ck_assert_double_eq_tol(covered_area(&image), 1200 - (4 - M_PI) * 100, 3);
    image_fill(&image, 0);
    shape_polygon(&image, (Spot[]){{5, 5}, {55, 5}, {5, 45}}, 3, 0, RED);
    ck_assert_double_eq_tol(covered_area(&image), 1000, 4);
    image_free(&image);
}

TEST(an_outline_widens_a_shape_by_its_width_and_leaves_the_inside) {
    Image image = image_make(60, 60);
    shape_circle(&image, (Spot){30, 30}, 20, RED);
    finish_outline(&image, 3, INK);
    ck_assert_double_eq_tol(sqrt(covered_area(&image) / M_PI), 23, 0.5);
    ck_assert_uint_eq(image_at(&image, 30, 30), RED);
    ck_assert_uint_eq(image_at(&image, 51, 30), INK);
    image_free(&image);
}

TEST(the_shade_falls_on_the_side_away_from_the_light) {
    Image image = image_make(40, 40);
    shape_box(&image, (Spot){5, 5}, 30, 30, 0, RED);
    finish_shade(&image, 3);
    ck_assert_uint_eq(image_at(&image, 6, 6), RED);
    ck_assert_int_lt(image_at(&image, 33, 33) >> 16 & 0xff, 220);
    image_free(&image);
}

TEST(a_transfer_swaps_the_axes_before_it_flips) {
    enum { A = 0x7f000001, B, C, D };
    Image source = {(Pixel[]){A | RED, B | RED, C | RED, D | RED}, 2, 2};
    Image target = image_make(2, 2);
    quad_paint(&target, &(Quad){&source, 0, 0, 2, 2, .swap_axes = true, .flip_x = true, .right = 2,
                                .bottom = 2, .tint = UINT32_MAX});
    const Pixel turned_clockwise[] = {C | RED, A | RED, D | RED, B | RED};
    ck_assert_mem_eq(target.pixels, turned_clockwise, sizeof turned_clockwise);
    image_free(&target);
}

TEST(every_mote_shows_at_the_smallest_and_at_a_large_size) {
    for (int shape = PARTICLE_NONE + 1; shape < PARTICLE_SHAPE_COUNT; shape++) {
        for (int size = 3; size < 100; size *= 5) {
            Image image = particle_paint((Particle){shape, RED, BLUE}, size, 45);
            ck_assert_msg(covered_area(&image) > size * size / 25.0, "shape %d at %d", shape, size);
            image_free(&image);
        }
    }
}
