#include "platform/picture.h"
#include "support/test.h"
#include "view/map/layers.h"

#define RED 0xffff0000U
#define GREEN 0xff00ff00U

/* Paints a map of 4 by 4 cells, each 2 pixels square. Its tile 1 is red, and its tile 2 green. */
static Image paint(const char *tileset, const char *layers) {
    Error error;
    Image picture = {(Pixel[]){RED, GREEN}, 2, 1};
    ck_assert_ok(picture_save_png(&picture, test_scratch_path("t.png").text, &error), error);
    char text[1024];
    text_format(text, sizeof text,
                "<map width='4' height='4' tilewidth='2' tileheight='2'>"
                "<tileset firstgid='1' tilewidth='1' tileheight='1' %s"
                "<image source='t.png' width='2' height='1'/></tileset>%s</map>",
                tileset, layers);
    TiledMap map;
    ck_assert_ok(tiled_read(&map, test_write_file("map.tmx", text).text, &error), error);
    Sheets sheets = {0};
    Layers found = layers_scan(&map, &sheets, false);
    Image image = image_make(8, 8);
    layers_paint(&found, (LayerWindow){0, 0, 8, 8, 2, 2}, &image);
    sheets_free(&sheets);
    tiled_free(&map);
    return image;
}

#define RED_AT(y) "<object gid='1' x='0' y='" #y "' width='4' height='4'/>"
#define GREEN_AT(y) "<object gid='2' x='0' y='" #y "' width='4' height='4'/>"

TEST(tile_objects_are_drawn_from_the_top_down_unless_their_layer_says_otherwise) {
    static const struct {
        const char *layers;
        Pixel in_front;
    } cases[] = {
        {"<objectgroup>" RED_AT(6) GREEN_AT(4) "</objectgroup>", RED},
        {"<objectgroup>" GREEN_AT(4) RED_AT(6) "</objectgroup>", RED},
        {"<objectgroup>" RED_AT(4) GREEN_AT(4) "</objectgroup>", GREEN},
        {"<objectgroup draworder='index'>" RED_AT(6) GREEN_AT(4) "</objectgroup>", GREEN},
        {"<objectgroup>" RED_AT(6) "</objectgroup><objectgroup>" GREEN_AT(4) "</objectgroup>",
         GREEN},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Image image = paint(">", cases[i].layers);
        ck_assert_msg(image_at(&image, 1, 3) == cases[i].in_front, "%s", cases[i].layers);
        image_free(&image);
    }
}

TEST(a_tilesets_offset_stretches_with_a_resized_object) {
    Image image = paint("><tileoffset x='1' y='1'/>", "<objectgroup>" RED_AT(4) "</objectgroup>");
    ck_assert(image_at(&image, 4, 4) == RED && image_at(&image, 7, 7) == RED);
    ck_assert(image_at(&image, 3, 4) == 0 && image_at(&image, 4, 3) == 0);
    image_free(&image);
}

TEST(a_tilesets_offset_stretches_with_a_tile_that_is_fitted_to_the_grid) {
    Image image = paint("tilerendersize='grid'><tileoffset x='1' y='0'/>",
                        "<layer width='1' height='1'><data encoding='csv'>2</data></layer>");
    ck_assert(image_at(&image, 1, 0) == 0 && image_at(&image, 3, 0) == GREEN);
    image_free(&image);
}
