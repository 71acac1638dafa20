#include "platform/picture.h"
#include "theatre.h"
#include "view/map/minimap.h"

#define RED 0xffff0000U
#define GREEN 0xff00ff00U

static void draw_until_baked(Theatre *theatre, MapView *view, const TiledMap *tiled) {
    MapSource source = map_source_of(theatre->scenario);
    source.tiled = tiled;
    theatre->settings.reduced_motion = true;
    do {
        theatre_begin(theatre, 0.02);
        map_view_draw(view, theatre->ui, &source, &theatre->camera, &theatre->overlay);
        ui_end(theatre->ui);
    } while (map_view_counts(view).waiting > 0);
}

static void check_same_as_afresh(Theatre *theatre, MapView *view) {
    draw_until_baked(theatre, view, NULL);
    Image kept = theatre_capture(theatre);
    window_inject_reset(theatre->window);
    for (Input input; window_poll(theatre->window, &input);) {
    }
    MapView *fresh = map_view_create(theatre->art);
    draw_until_baked(theatre, fresh, NULL);
    Image anew = theatre_capture(theatre);
    ck_assert(images_equal(&kept, &anew));
    map_view_destroy(fresh);
    image_free(&anew);
    image_free(&kept);
}

TEST(an_edit_rebakes_only_its_neighbours_and_leaves_nothing_stale) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 16, 8, "plain");
    MapView *view = map_view_create(theatre->art);
    /* Often enough to bake what lies just off the screen as well. */
    for (int i = 0; i < 60; i++) {
        draw_until_baked(theatre, view, NULL);
    }
    int baked = map_view_counts(view).baked;
    Grid *grid = &theatre->scenario->grid;
    grid->cells[grid_index(grid, tile_at(8, 4))] =
        (uint8_t)rules_find(&theatre->rules, SECTION_TERRAIN, "mountain");
    draw_until_baked(theatre, view, NULL);
    ck_assert_int_gt(map_view_counts(view).baked, baked);
    ck_assert_int_le(map_view_counts(view).baked, baked + 9);
    check_same_as_afresh(theatre, view);
    map_view_destroy(view);
    theatre_close(theatre);
}

TEST(changing_overlays_and_zooms_leaves_nothing_stale) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 9, 7, "plain");
    MapView *view = map_view_create(theatre->art);
    for (int i = 0; i < OVERLAY_KIND_COUNT; i++) {
        overlay_reset(&theatre->overlay, &theatre->scenario->grid);
        overlay_add_area(&theatre->overlay, i, (Area){tile_at(i % 7 - 1, i % 5), 3, 2});
        overlay_add_path(&theatre->overlay, (Tile[]){{1, 1}, {2, 1}, {2, 2}}, 1 + i % 3);
        draw_until_baked(theatre, view, NULL);
        camera_zoom(&theatre->camera, i % 4 == 1 ? -1 : i % 4 == 3, (Point){0, 0});
    }
    check_same_as_afresh(theatre, view);
    map_view_destroy(view);
    theatre_close(theatre);
}

TEST(the_ground_runs_on_dimmed_around_a_small_map) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 2, 2, "water");
    MapView *view = map_view_create(theatre->art);
    draw_until_baked(theatre, view, NULL);
    Image image = theatre_capture(theatre);
    Point middle = rect_centre(theatre->camera.viewport);
    Pixel beyond = image_at(&image, 5, 5);
    ck_assert_int_lt(pixel_brightness(beyond),
                     pixel_brightness(image_at(&image, middle.x + 5, middle.y + 5)) * 2 / 3);
    ck_assert_int_gt((int)(beyond & 0xff), 2 * (int)(beyond >> 16 & 0xff)); /* it is still blue */
    image_free(&image);
    map_view_destroy(view);
    theatre_close(theatre);
}

TEST(the_chunks_kept_do_not_grow_with_the_ground_covered) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, GRID_SIZE_MAX, GRID_SIZE_MAX, "plain");
    MapView *view = map_view_create(theatre->art);
    for (int i = 0; i < 5; i++) {
        draw_until_baked(theatre, view, NULL);
        camera_centre_on(&theatre->camera, area_square(tile_at(i * 97 + 20, i * 61 + 20), 1), true);
    }
    ck_assert_int_gt(map_view_counts(view).baked, 300);
    ck_assert_int_le(map_view_counts(view).kept, 14 * 9);
    map_view_destroy(view);
    theatre_close(theatre);
}

TEST(the_frame_after_a_renderer_reset_equals_the_frame_before) {
    Theatre *theatre = theatre_open();
    theatre_load(theatre, "decasys");
    theatre_start(theatre, 1);
    theatre_settle(theatre);
    Image before = theatre_capture(theatre);
    window_inject_reset(theatre->window);
    for (Input input; window_poll(theatre->window, &input);) {
    }
    theatre_frame(theatre, 0);
    Image after = theatre_capture(theatre);
    ck_assert(images_equal(&before, &after));
    image_free(&after);
    image_free(&before);
    theatre_close(theatre);
}

/* Two cells wide. Its one tile is red on the left and green on the right; the second is flipped. */
static void read_foreign_map(TiledMap *map, bool with_picture) {
    Error error;
    Path path = test_write_file(
        "foreign.tmx",
        "<map orientation='orthogonal' width='2' height='1' tilewidth='2' tileheight='2'>"
        "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2' tilecount='1' columns='1'>"
        "<image source='t.png' width='2' height='2'/></tileset>"
        "<layer width='2' height='1'><data encoding='csv'>1,2147483649</data></layer></map>");
    if (with_picture) {
        Path picture = test_scratch_path("t.png");
        Image image = {(Pixel[]){RED, GREEN, RED, GREEN}, 2, 2};
        ck_assert_ok(picture_save_png(&image, picture.text, &error), error);
    }
    ck_assert_ok(tiled_read(map, path.text, &error), error);
}

static Pixel shown_at(Theatre *theatre, float x, float y) {
    Point at = camera_point(&theatre->camera, (Spot){x, y});
    Image image = theatre_capture(theatre);
    Pixel pixel = pixel_with_alpha(image_at(&image, at.x, at.y), 255);
    image_free(&image);
    return pixel;
}

TEST(a_foreign_tileset_is_drawn_from_its_picture_and_follows_edits) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 2, 1, "plain");
    TiledMap map;
    read_foreign_map(&map, true);
    MapView *view = map_view_create(theatre->art);
    draw_until_baked(theatre, view, &map);
    ck_assert_uint_eq(shown_at(theatre, 0.25F, 0.5F), RED);
    ck_assert_uint_eq(shown_at(theatre, 0.75F, 0.5F), GREEN);
    ck_assert_uint_eq(shown_at(theatre, 1.25F, 0.5F), GREEN);
    map.layers.items[0].gids[1] = 1;
    draw_until_baked(theatre, view, &map);
    ck_assert_uint_eq(shown_at(theatre, 1.25F, 0.5F), RED);
    MapSource source = {&theatre->rules, &theatre->scenario->grid, NULL, &map, NULL};
    theatre_begin(theatre, 0.1);
    minimap(theatre->ui, theatre->art, "map", (Rect){0, 0, 80, 40}, &source, NULL,
            &theatre->camera);
    ui_end(theatre->ui);
    Image small = theatre_capture(theatre);
    ck_assert_uint_eq(image_at(&small, 50, 20), RED);
    image_free(&small);
    map_view_destroy(view);
    tiled_free(&map);
    theatre_close(theatre);
}

TEST(terrain_that_changes_in_a_battle_shows_through_foreign_tiles) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 2, 1, "plain");
    TiledMap map;
    read_foreign_map(&map, true);
    MapSource source = map_source_of(theatre->scenario);
    uint8_t *cells = theatre->scenario->grid.cells;
    source.tiled = &map;
    source.original = &(Grid){2, 1, (uint8_t[]){cells[0], cells[1]}};
    cells[1] = (uint8_t)rules_find(&theatre->rules, SECTION_TERRAIN, "ash");
    Image shown = thumbnail_paint(theatre->art, &source, NULL, 128, 64);
    source.tiled = NULL;
    Image terrain = thumbnail_paint(theatre->art, &source, NULL, 128, 64);
    ck_assert_uint_eq(image_at(&shown, 16, 32), RED);
    ck_assert_uint_eq(image_at(&shown, 96, 32), image_at(&terrain, 96, 32));
    image_free(&terrain);
    image_free(&shown);
    tiled_free(&map);
    theatre_close(theatre);
}

TEST(a_foreign_map_whose_picture_is_gone_shows_its_terrain) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 2, 1, "water");
    TiledMap map;
    read_foreign_map(&map, false);
    MapSource source = map_source_of(theatre->scenario);
    Image plain = thumbnail_paint(theatre->art, &source, NULL, 64, 64);
    source.tiled = &map;
    Image shown = thumbnail_paint(theatre->art, &source, NULL, 64, 64);
    ck_assert_int_eq(shown.height, 32);
    ck_assert(images_equal(&plain, &shown));
    image_free(&shown);
    image_free(&plain);
    tiled_free(&map);
    theatre_close(theatre);
}

TEST(a_map_of_nothing_or_of_one_long_row_still_has_a_thumbnail) {
    Theatre *theatre = theatre_open();
    static const int sizes[][2] = {{1, 1}, {GRID_SIZE_MAX, 1}, {1, GRID_SIZE_MAX}, {3, 3}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        theatre_make_map(theatre, sizes[i][0], sizes[i][1], i == 3 ? "" : "road");
        MapSource source = map_source_of(theatre->scenario);
        Image image = thumbnail_paint(theatre->art, &source, NULL, 90, 60);
        ck_assert(image.width >= 1 && image.width <= 90 && image.height >= 1 && image.height <= 60);
        ck_assert_int_eq(pixel_alpha(image.pixels[0]), 255);
        image_free(&image);
    }
    theatre_close(theatre);
}

TEST(a_minimap_keeps_the_maps_shape_and_follows_an_edit) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 200, 100, "plain");
    MapSource source = map_source_of(theatre->scenario);
    const Setting *setting = art_setting(theatre->art, NULL);
    for (int edited = 0; edited < 2; edited++) {
        theatre_begin(theatre, 0.1);
        minimap(theatre->ui, theatre->art, "map", (Rect){0, 0, 200, 200}, &source, NULL,
                &theatre->camera);
        ui_end(theatre->ui);
        Image image = theatre_capture(theatre);
        ck_assert_uint_eq(image_at(&image, 0, 50), setting_look(setting, "plain")->colour);
        ck_assert_uint_eq(image_at(&image, 199, 149),
                          setting_look(setting, edited ? "lava" : "plain")->colour);
        source.grid->cells[200 * 100 - 1] =
            (uint8_t)rules_find(&theatre->rules, SECTION_TERRAIN, "lava");
        image_free(&image);
    }
    theatre_close(theatre);
}
