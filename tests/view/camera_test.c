#include "base/hash.h"
#include "support/test.h"
#include "view/map/camera.h"

static const Rect screen = {0, 0, 1280, 720};
static const Rect above_panels = {0, 60, 1280, 500};

static Camera camera_on(int width, int height) {
    Camera camera = {0};
    camera_frame(&camera, screen, above_panels, width, height, 1);
    return camera;
}

TEST(the_tile_picked_is_the_tile_drawn_at_any_zoom_and_after_a_resize) {
    Random random = {1};
    Camera camera = camera_on(90, 70);
    for (int i = 0; i < 3000; i++) {
        Rect window = {random_below(&random, 300), random_below(&random, 90),
                       700 + random_below(&random, 3000), 500 + random_below(&random, 1600)};
        Point pixel = {window.x + random_below(&random, window.width),
                       window.y + random_below(&random, window.height)};
        camera_frame(&camera, window, window, 90, 70, window.height / 720.0);
        camera_zoom(&camera, random_below(&random, 5) - 2, pixel);
        camera_drag(&camera,
                    (Point){random_below(&random, 601) - 300, random_below(&random, 601) - 300});
        Tile tile = camera_tile_at(&camera, pixel);
        Rect drawn = camera_tile_rect(&camera, tile);
        ck_assert(rect_contains(drawn, pixel));
        ck_assert(tile_equal(camera_tile_at(&camera, (Point){drawn.x, drawn.y}), tile));
        ck_assert_int_eq(camera_tile_at(&camera, (Point){drawn.x - 1, drawn.y}).x, tile.x - 1);
    }
}

TEST(zooming_keeps_the_tile_under_the_pointer) {
    Camera camera = camera_on(200, 200);
    Point pointer = rect_centre(camera_tile_rect(&camera, tile_at(106, 102)));
    for (int i = 0; i < 10; i++) {
        camera_zoom(&camera, i < 3 ? 1 : -1, pointer);
        ck_assert(tile_equal(camera_tile_at(&camera, pointer), tile_at(106, 102)));
    }
    ck_assert_int_eq(camera.tile, 32);
}

TEST(every_corner_can_be_brought_clear_of_the_panels) {
    Camera camera = camera_on(40, 30);
    for (int corner = 0; corner < 4; corner++) {
        Tile tile = tile_at(corner % 2 * 39, corner / 2 * 29);
        camera_reveal(&camera, area_square(tile, 1), false);
        for (int frames = 0; camera_advance(&camera, 1 / 60.0); frames++) {
            ck_assert_int_lt(frames, 60);
        }
        Rect drawn = camera_tile_rect(&camera, tile);
        ck_assert(rect_equal(rect_intersection(drawn, above_panels), drawn));
    }
}

TEST(revealing_what_is_in_view_does_not_move_the_camera) {
    Camera camera = camera_on(40, 30);
    camera_reveal(&camera, area_square(tile_at(22, 16), 1), false);
    ck_assert(!camera.gliding);
}

TEST(a_map_cannot_be_dragged_out_of_sight) {
    Camera camera = camera_on(40, 30);
    camera_drag(&camera, (Point){100000, -100000});
    ck_assert_int_gt(area_tile_count(camera_visible(&camera)), 100);
}

TEST(fitting_shows_the_whole_map) {
    Camera camera = camera_on(30, 20);
    camera_fit(&camera);
    ck_assert_int_eq(camera.tile, 24);
    ck_assert_int_eq(area_tile_count(camera_visible(&camera)), 600);
}

TEST(centring_near_an_edge_keeps_the_screen_full_of_map) {
    Camera camera = camera_on(40, 30);
    camera_centre_on(&camera, area_square(tile_at(37, 15), 1), true);
    ck_assert_int_eq(rect_right(camera_tile_rect(&camera, tile_at(39, 0))), screen.width);
}
