#include <stdio.h>

#include "base/file.h"
#include "sample.h"

static void check_box(TiledBox box, int x, int y, int width, int height) {
    ck_assert_msg(box.x == x && box.y == y && box.width == width && box.height == height,
                  "%d,%d %dx%d", box.x, box.y, box.width, box.height);
}

TEST(a_gid_belongs_to_the_tileset_with_the_greatest_first_gid_not_above_it) {
    TiledMap map = sample_read(MAP_SIZED(
        1, 1) "<tileset firstgid='100' name='late'/><tileset firstgid='3' name='early'/></map>");
    ck_assert_ptr_null(tiled_tileset_of(&map, 2));
    ck_assert_str_eq(tiled_tileset_of(&map, 99)->name, "early");
    ck_assert_str_eq(tiled_tileset_of(&map, 0xf0000000U | 100)->name, "late");
    tiled_free(&map);
}

TEST(a_sprite_minds_margin_spacing_offset_and_animation) {
    TiledMap map = sample_read(MAP_SIZED(
        1,
        1) "<tileset firstgid='1' tilewidth='8' tileheight='16' margin='2' spacing='1'>"
           "<tileoffset x='-3' y='4'/><image source='t.png' width='30' height='37' trans='ff00ff'/>"
           "<tile id='0'><animation><frame tileid='4' duration='1'/></animation></tile></tileset>"
           "<tileset firstgid='50'><tile id='7' x='5' width='6'><image source='u.png' width='20' "
           "height='9'/></tile>"
           "</tileset></map>");
    TiledSprite sprite;
    ck_assert_int_eq(map.tilesets.items[0].tile_count, 6);
    ck_assert(tiled_sprite(&map, 1, 0, &sprite));
    check_box((TiledBox){sprite.x, sprite.y, sprite.width, sprite.height}, 11, 19, 8, 16);
    ck_assert(sprite.offset_x == -3 && sprite.offset_y == 4 && sprite.image->key == 0xff00ff);
    ck_assert(tiled_sprite(&map, 57, 0, &sprite));
    check_box((TiledBox){sprite.x, sprite.y, sprite.width, sprite.height}, 5, 0, 6, 9);
    ck_assert(!tiled_sprite(&map, 56, 0, &sprite));
    tiled_free(&map);
}

TEST(groups_pass_down_offset_opacity_and_visibility) {
    TiledMap map =
        sample_read(MAP_SIZED(1, 1) "<group offsetx='3' opacity='0.5' visible='0'>"
                                    "<group offsetx='4' opacity='0.5' locked='1'>" CSV_LAYER(
                                        "1") "</group></group></map>");
    const TiledLayer *layer = &map.layers.items[0];
    ck_assert(layer->offset_x == 7 && layer->opacity == 0.25 && !layer->visible && layer->locked);
    tiled_free(&map);
}

TEST(old_json_has_properties_and_tiles_as_objects_and_no_ids) {
    TiledMap map = sample_read(
        JSON_MAP
        "'properties':{'rounds':9},'propertytypes':{'rounds':'int'},'tilesets':[{'firstgid':1,"
        "'tiles':{'2':{'image':'a.png'}},'tileproperties':{'2':{'terrain':'hill'},'0':{'terrain':'"
        "road'}}}],"
        "'layers':[{'type':'objectgroup','objects':[{'x':1},{'x':2}]}]}");
    for (int pass = 0; pass < 2; pass++) {
        ck_assert_str_eq(node_property(map.root, "rounds"), "9");
        ck_assert_str_eq(tiled_tile_of(&map, 1)->terrain, "road");
        ck_assert_str_eq(tiled_tile_of(&map, 3)->terrain, "hill");
        ck_assert_str_eq(path_name(tiled_tile_of(&map, 3)->image.path), "a.png");
        ck_assert(map.objects.items[0].id == 1 && map.objects.items[1].id == 2);
        map = sample_resave(&map, "new.tmj");
    }
    tiled_free(&map);
}

TEST(an_object_stands_on_the_cell_under_its_centre) {
    TiledMap map = sample_read(MAP_SIZED(
        9,
        9) "<tileset firstgid='1'/><tileset firstgid='9' objectalignment='center'/><objectgroup>"
           "<object x='16' y='14.9' width='10' height='10'/><object gid='1' x='20' y='30' "
           "width='10' height='10'/>"
           "<object gid='9' x='25' y='35' width='10' height='10'/><object x='19' y='21' width='20' "
           "height='20'/>"
           "<object x='40' y='10' width='30' height='10' rotation='90'/>"
           "<object x='30' y='30'><polygon points='0,0 -20,0 0,10'/></object></objectgroup></map>");
    const TiledObject *objects = map.objects.items;
    check_box(tiled_object_place(&map, &objects[0], 1), 2, 1, 1, 1);
    check_box(tiled_object_place(&map, &objects[1], 1), 2, 2, 1, 1);
    check_box(tiled_object_place(&map, &objects[2], 1), 2, 3, 1, 1);
    check_box(tiled_object_place(&map, &objects[3], 2), 2, 2, 2, 2);
    check_box(tiled_object_box(&map, &objects[4]), 3, 1, 1, 3);
    check_box(tiled_object_box(&map, &objects[5]), 1, 3, 2, 1);
    tiled_free(&map);
}

static void check_instance(const TiledMap *map) {
    const TiledObject *object = &map->objects.items[0];
    ck_assert_str_eq(object->name, "Guard");
    ck_assert_str_eq(object->class_name, "squad");
    ck_assert_uint_eq(object->gid, 32);
    ck_assert_str_eq(tiled_object_property(object, "level"), "12");
    ck_assert_str_eq(tiled_object_property(object, "team"), "enemy");
    ck_assert_str_eq(tiled_object_property(object, "member1"), "husk");
    check_box(tiled_object_place(map, object, 1), 1, 0, 1, 1);
}

TEST(an_instance_inherits_from_its_template_and_tile_in_either_format_even_once_packed) {
    Path tileset = sample_write(
        "parts/set.tsx", "{'tilewidth':10,'tiles':[{'id':2,'type':'squad','properties':"
                         "[{'name':'member1','value':'husk'},{'name':'team','value':'player'}]}]}");
    Path template = sample_write(
        "parts/guard.json", "<template><tileset firstgid='5' source='set.tsx'/>"
                            "<object name='Guard' gid='7' width='10' "
                            "height='10'><properties><property name='team' value='enemy'/>"
                            "<property name='level' value='1'/></properties></object></template>");
    TiledMap map = sample_read(MAP_SIZED(
        2, 2) "<tileset firstgid='30' source='parts\\set.tsx'/><objectgroup>"
              "<object id='1' template='parts/guard.json' x='10' y='10'><properties>"
              "<property name=' Level' value='12'/></properties></object></objectgroup></map>");
    check_instance(&map);
    map = sample_resave(&map, "other/map.tmj");
    check_instance(&map);
    Buffer packed = {0};
    tiled_pack(&map, &packed);
    tiled_free(&map);
    ck_assert(remove(tileset.text) == 0 && remove(template.text) == 0);
    Error error;
    ck_assert_ok(tiled_parse(&map, packed.data, ".", &error), error);
    ck_assert_int_eq(map.faults.count, 0);
    check_instance(&map);
    buffer_free(&packed);
    tiled_free(&map);
}

TEST(class_is_written_as_type) {
    TiledMap map = sample_read(
        MAP_SIZED(1, 1) "<objectgroup><object id='1' class='boss'/></objectgroup></map>");
    map = sample_resave(&map, "out.tmx");
    ck_assert_str_eq(node_get(map.objects.items[0].node, "type"), "boss");
    tiled_free(&map);
}

TEST(the_stand_in_for_tercets_tileset_equals_the_file) {
    char text[8192];
    text_format(text, sizeof text,
                MAP_SIZED(1, 1) "<tileset firstgid='1' source='%s'/>"
                                "<tileset firstgid='101' source='C:/elsewhere/Tercet.tsx'/></map>",
                test_asset_path("tilesets/tercet.tsx").text);
    TiledMap map = sample_read(text);
    const Tileset *sets = map.tilesets.items;
    ck_assert(sets[0].is_own && sets[1].is_own && map.faults.count == 0);
    ck_assert_int_eq(sets[0].tile_count, sets[1].tile_count);
    for (int i = 0; i < sets[0].tile_count; i++) {
        ck_assert_str_eq(sets[0].tiles[i].terrain, sets[1].tiles[i].terrain);
    }
    ck_assert(file_exists(sets[0].image.path));
    tiled_free(&map);
}
