#include "support/test.h"

#include "base/hash.h"
#include "platform/window.h"

enum { SPRITES = 40, SPRITE_SIDE = 48 };

static Window *open_window(void) {
    Error error;
    Window *window = window_open((WindowOptions){"test", .width = 1024, .height = 600}, &error);
    ck_assert_ok(window, error);
    return window;
}

static const Texture *noise_texture(Canvas *canvas, uint64_t key, int side) {
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        Image image = image_make(side, side);
        for (int i = 0; i < side * side; i++) {
            image.pixels[i] = (Pixel)hash_mix(key, i) | (key % 2 ? 0xff000000U : 0);
        }
        texture = canvas_store(canvas, key, &image);
        image_free(&image);
    }
    return texture;
}

static void draw_sprite(Canvas *canvas, uint64_t seed) {
    Random random = {seed};
    Rect rect = {random_below(&random, 1100) - 50, random_below(&random, 700) - 50, SPRITE_SIDE,
                 SPRITE_SIDE};
    const Texture *texture = noise_texture(canvas, seed % 4, SPRITE_SIDE);
    const Blit ways[] = {
        {.fade = 0}, {.fade = 90}, {.mirror = true}, {.add = true}, {.degrees = 30}};
    int way = random_below(&random, COUNT_OF(ways) + 2);
    if (way < COUNT_OF(ways)) {
        canvas_blit(canvas, texture, rect, ways[way]);
    } else if (way == COUNT_OF(ways)) {
        canvas_blit(canvas, texture, rect_inset(rect, -37, -21), (Blit){0});
    } else {
        canvas_fill(canvas, rect_inset(rect, -90, -60), (Pixel)random_next(&random));
    }
}

TEST(repainting_only_what_changed_gives_the_same_picture) {
    Window *window = open_window();
    Canvas *canvas = window_canvas(window);
    Random random = {1};
    uint64_t sprites[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        sprites[i] = random_next(&random);
    }
    for (int frame = 0; frame < 120; frame++) {
        sprites[random_below(&random, SPRITES)] = random_next(&random);
        canvas_begin(canvas);
        for (int i = 0; i < SPRITES; i++) {
            draw_sprite(canvas, sprites[i]);
        }
        canvas_end(canvas);
        Image patched = canvas_read(canvas);
        Input input;
        window_inject(window, (Input){.kind = INPUT_REDRAW});
        while (window_poll(window, &input)) {
        }
        Image whole = canvas_read(canvas);
        ck_assert_msg(memcmp(patched.pixels, whole.pixels, 1024 * 600 * sizeof(Pixel)) == 0,
                      "frame %d", frame);
        image_free(&patched);
        image_free(&whole);
    }
    window_close(window);
}

TEST(fills_blend_and_clips_nest) {
    Window *window = open_window();
    Canvas *canvas = window_canvas(window);
    canvas_begin(canvas);
    canvas_push_clip(canvas, (Rect){10, 10, 20, 20});
    canvas_fill(canvas, canvas_bounds(canvas), 0xff0000ffU);
    canvas_push_clip(canvas, (Rect){20, 0, 100, 100});
    canvas_fill(canvas, canvas_bounds(canvas), 0x33ff0000U);
    canvas_pop_clip(canvas);
    canvas_pop_clip(canvas);
    canvas_end(canvas);
    Image image = canvas_read(canvas);
    ck_assert_uint_eq(image_at(&image, 19, 10), 0xff0000ffU);
    ck_assert_uint_eq(image_at(&image, 29, 29), 0xff3300ccU);
    ck_assert_uint_eq(image_at(&image, 30, 29), 0xff000000U);
    image_free(&image);
    window_close(window);
}

TEST(the_cache_drops_the_oldest_textures_and_keeps_those_in_use) {
    enum { COUNT = 60, SIDE = 512 };
    Window *window = open_window();
    Canvas *canvas = window_canvas(window);
    for (uint64_t key = 0; key < COUNT; key++) {
        canvas_begin(canvas);
        ck_assert(key == 0 || canvas_find(canvas, 0));
        canvas_draw(canvas, noise_texture(canvas, key, SIDE), 0, 0);
        canvas_end(canvas);
    }
    ck_assert(!canvas_find(canvas, 1));
    ck_assert(canvas_find(canvas, COUNT - 2));
    window_close(window);
}
