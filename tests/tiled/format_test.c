#include "base/file.h"
#include "sample.h"

static const uint32_t four_gids[] = {1, 0, 0xf0000002U, 300};

/* Made with Python's base64, zlib and gzip modules, and with libzstd. */
static const struct {
    const char *compression;
    const char *text;
} packings[] = {
    {"", "AQAAAAAAAAACAADwLAEAAA=="},
    {"zlib", "eJxjZIAAJgaGDzqMDAwABZMBIQ=="},
    {"gzip", "H4sIAAAAAAACA2NkgAAmBoYPOowMDABV9+SjEAAAAA=="},
    {"zstd", "KLUv/SAQgQAAAQAAAAAAAAACAADwLAEAAA=="},
};

static void check_four_gids_survive(const char *text, const char *kept) {
    TiledMap map = sample_read(text);
    ck_assert_mem_eq(map.layers.items[0].gids, four_gids, sizeof four_gids);
    const char *const names[] = {"a.tmx", "b.tmj", "c.tmx"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        map = sample_resave(&map, names[i]);
        ck_assert_mem_eq(map.layers.items[0].gids, four_gids, sizeof four_gids);
    }
    Buffer saved = sample_text("a.tmx");
    ck_assert_contains(saved.data, kept);
    buffer_free(&saved);
    tiled_free(&map);
}

TEST(cells_are_read_and_written_as_csv_elements_and_lists) {
    check_four_gids_survive(MAP_SIZED(2, 2) CSV_LAYER("\r\n1, 0,\r\n4026531842,300\r\n") "</map>",
                            "csv");
    check_four_gids_survive(
        MAP_SIZED(2, 2) "<layer><data>\n <tile gid='1'/>\n <tile/><tile gid='4026531842'/>"
                        "<tile gid='300'></tile></data></layer></map>",
        "<tile gid=\"300\"/>");
    check_four_gids_survive(JSON_MAP "'layers':[{'type':'tilelayer','data':[1,0,4026531842,300]}]}",
                            "csv");
}

TEST(cells_are_read_and_written_in_every_compression) {
    for (int i = 0; i < COUNT_OF(packings); i++) {
        char text[512];
        text_format(
            text, sizeof text,
            MAP_SIZED(
                2,
                2) "<layer><data encoding='base64' compression='%s'>\n  %s\n</data></layer></map>",
            packings[i].compression, packings[i].text);
        check_four_gids_survive(text, packings[i].compression);
        text_format(
            text, sizeof text,
            JSON_MAP
            "'layers':[{'type':'tilelayer','encoding':'base64','compression':'%s','data':'%s'}]}",
            packings[i].compression, packings[i].text);
        check_four_gids_survive(text, "base64");
    }
}

TEST(an_infinite_map_is_the_box_around_its_tiles) {
    TiledMap map = sample_read(
        INFINITE_MAP
        "<layer><data encoding='csv'><chunk x='-4' y='-2' width='2' height='2'>0,0,0,7</chunk>"
        "</data></layer><layer><data><chunk x='20' y='0' width='2' height='1'><tile "
        "gid='8'/><tile/></chunk>"
        "</data></layer><objectgroup><object id='1' x='-25' y='-5'/></objectgroup></map>");
    const char *const names[] = {"a.tmj", "b.tmx", "c.tmj"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        ck_assert(map.origin_x == -3 && map.origin_y == -1 && map.width == 24 && map.height == 2);
        ck_assert_uint_eq(map.layers.items[0].gids[0], 7);
        ck_assert_uint_eq(map.layers.items[1].gids[47], 8);
        TiledBox place = tiled_object_place(&map, &map.objects.items[0], 1);
        ck_assert(place.x == 0 && place.y == 0);
        map = sample_resave(&map, names[i]);
    }
    tiled_free(&map);
}

TEST(a_layer_larger_than_its_map_loses_no_tile) {
    TiledMap map = sample_read(MAP_SIZED(
        1, 1) "<layer width='3' height='1'><data encoding='csv'>1,2,0</data></layer></map>");
    ck_assert_int_eq(map.width, 2);
    ck_assert_uint_eq(map.layers.items[0].gids[1], 2);
    tiled_free(&map);
}

TEST(saving_keeps_what_tercet_does_not_understand) {
    static const char *const kept[] = {
        "mood=\"grim\"",
        "<weather kind=\"rain\">heavy</weather>",
        "wangid=\"0,1,0,2,0,1,0,1\"",
        "terrain=\"0,,1,1\"",
        "duration=\"150\"",
        "points=\"0,0 4.5,-2\"",
        "<capsule/>",
        ">a &lt;b&gt;\n &amp; %s</text>",
        "propertytype=\"Loot\"",
        "<item type=\"bool\" value=\"true\"/>",
        ">one\ntwo</property>",
        "value=\"0.1\"",
        "trans=\"ff00ff\"",
        "parallaxx=\"0.5\"",
        "<chunksize",
    };
    TiledMap map = sample_read(
        "<map orientation='orthogonal' width='1' height='1' tilewidth='10' tileheight='10' "
        "mood='grim'>"
        "<editorsettings><chunksize width='8' height='8'/></editorsettings><!-- a remark -->"
        "<properties><property name='story'>one\ntwo</property><property name='odds' type='float' "
        "value='0.1'/>"
        "<property name='loot' type='class' propertytype='Loot'><properties><property name='l' "
        "type='list'>"
        "<item type='bool' value='true'/></property></properties></property></properties>"
        "<weather kind='rain'>heavy</weather><tileset firstgid='1' name='t' tilewidth='10' "
        "tileheight='10'>"
        "<image source='t.png' trans='ff00ff'/><tile id='0' terrain='0,,1,1'><animation>"
        "<frame tileid='1' duration='150'/></animation></tile><wangsets><wangset name='w'>"
        "<wangtile tileid='0' wangid='0,1,0,2,0,1,0,1'/></wangset></wangsets></tileset>"
        "<objectgroup parallaxx='0.5'><object id='1'><polygon points='0,0 4.5,-2'/></object>"
        "<object id='2'><capsule/></object><object id='3'><text>a &lt;b&gt;\n &amp; "
        "%s</text></object>"
        "</objectgroup></map>");
    map = sample_resave(&map, "direct.tmx");
    map = sample_resave(&map, "again.tmx");
    map = sample_resave(&map, "between.tmj");
    map = sample_resave(&map, "back.tmx");
    Buffer texts[] = {sample_text("direct.tmx"), sample_text("again.tmx"), sample_text("back.tmx")};
    ck_assert_str_eq(texts[0].data, texts[1].data);
    ck_assert_contains(texts[0].data, "<!-- a remark -->");
    for (int text = 0; text < COUNT_OF(texts); text++) {
        for (int i = 0; i < COUNT_OF(kept); i++) {
            ck_assert_contains(texts[text].data, kept[i]);
        }
        buffer_free(&texts[text]);
    }
    tiled_free(&map);
}

TEST(unknown_json_keeps_its_types) {
    TiledMap map =
        sample_read(JSON_MAP "'layers':[],'extra':{'list':[1,true,null]},'odd key':2.5}");
    map = sample_resave(&map, "out.json");
    Buffer text = sample_text("out.json");
    ck_assert_contains(text.data, "\"list\": [1, true, null]");
    ck_assert_contains(text.data, "\"odd key\": 2.5");
    buffer_free(&text);
    map = sample_resave(&map, "out.tmx");
    tiled_free(&map);
}

TEST(saving_elsewhere_rebases_paths_and_keeps_a_missing_tilesets_gids) {
    TiledMap map = sample_read(MAP_SIZED(
        1, 1) "<properties><property name='music' type='file' value='song.ogg'/>"
              "<property name='text' value='song.ogg'/></properties><tileset firstgid='40' "
              "source='sets/gone.tsx'/>" CSV_LAYER(
                  "41") "<imagelayer><image source='/fixed/sky.png'/></imagelayer></map>");
    map = sample_resave(&map, "deep/er/out.tmj");
    ck_assert_str_eq(node_property(map.root, "music"), "../../song.ogg");
    ck_assert_str_eq(node_property(map.root, "text"), "song.ogg");
    ck_assert_str_eq(map.layers.items[1].image.path, path_absolute("/fixed/sky.png").text);
    ck_assert_str_eq(map.faults.items[0].path, test_scratch_path("sets/gone.tsx").text);
    ck_assert_uint_eq(map.layers.items[0].gids[0], 41);
    tiled_free(&map);
}

TEST(a_file_that_does_not_read_back_never_replaces_the_old_one) {
    TiledMap map = sample_read(MAP_SIZED(1, 1) CSV_LAYER("1") "</map>");
    Path path = test_write_file("old.tmx", "the old map");
    node_set(map.root, "orientation", "isometric");
    Error error;
    ck_assert(!tiled_save(&map, path.text, &error));
    Buffer text = sample_text("old.tmx");
    ck_assert_str_eq(text.data, "the old map");
    buffer_free(&text);
    tiled_free(&map);
}

TEST(utf16_with_a_declaration_that_says_so_is_read) {
    const char *text =
        "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\r\n" MAP_SIZED(1, 1) CSV_LAYER("5") "</map>";
    Buffer wide = {0};
    buffer_add(&wide, "\xff\xfe", 2);
    for (; *text; text++) {
        buffer_add(&wide, (char[]){*text, 0}, 2);
    }
    Path path = test_scratch_path("wide.tmx");
    TiledMap map;
    Error error;
    ck_assert_ok(file_write(path.text, wide.data, wide.size, NULL, &error), error);
    ck_assert_ok(tiled_read(&map, path.text, &error), error);
    ck_assert_uint_eq(map.layers.items[0].gids[0], 5);
    buffer_free(&wide);
    tiled_free(&map);
}

TEST(gids_from_other_programs_are_read_as_tiled_reads_them) {
    check_four_gids_survive(
        JSON_MAP "'layers':[{'type':'tilelayer','encoding':'','data':[1,-1,-268435454,300]}]}",
        "csv");
    check_four_gids_survive(
        MAP_SIZED(2, 2) "<layer><data encoding=''><tile gid='1'/><tile gid='-1'/>"
                        "<tile gid='4026531842'/><tile gid='300'/></data></layer></map>",
        "<tile/>");
    TiledMap map =
        sample_read(MAP_SIZED(2, 1) CSV_LAYER("") "<layer><data><tile gid=''/>"
                                                  "<tile gid='7'/></data></layer></map>");
    ck_assert(map.layers.items[0].gids[1] == 0 && map.layers.items[1].gids[1] == 7);
    tiled_free(&map);
}

TEST(null_in_json_is_as_good_as_absent) {
    TiledMap map =
        sample_read(JSON_MAP "'layers':[{'type':'objectgroup','data':null,'objects':["
                             "{'name':null,'type':null,'template':null,'gid':-2147483647}]}]}");
    const TiledObject *object = map.objects.items;
    ck_assert(!*object->name && !*object->class_name && map.faults.count == 0);
    ck_assert_uint_eq(object->gid, GID_FLIP_HORIZONTAL | 1);
    tiled_free(&map);
}

TEST(an_infinite_layer_without_chunks_begins_at_its_start) {
    TiledMap map = sample_read(JSON_MAP "'infinite':true,'layers':[{'type':'tilelayer','width':2,"
                                        "'height':1,'startx':-16,'starty':16,'data':[0,5]}]}");
    ck_assert(map.origin_x == -15 && map.origin_y == 16 && map.layers.items[0].gids[0] == 5);
    tiled_free(&map);
}

TEST(xml_is_read_in_the_encoding_that_it_declares) {
    static const char *const cases[][3] = {
        {"ISO-8859-1", "caf\xe9", "café"}, {"EUC-KR", "\xbd\xa3", "숲"}, {"EUC-KR", "숲", "숲"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        text_format(
            text, sizeof text,
            "<?xml version='1.0' encoding='%s'?>" MAP_SIZED(1, 1) "<objectgroup name='%s'/></map>",
            cases[i][0], cases[i][1]);
        TiledMap map = sample_read(text);
        map = sample_resave(&map, "out.tmx");
        ck_assert_str_eq(map.layers.items[0].name, cases[i][2]);
        tiled_free(&map);
    }
    ck_assert_contains(sample_refusal("<?xml version='1.0' encoding='none'?><map a='\xe9'/>").text,
                       "UTF-8");
}

TEST(an_old_layers_place_becomes_its_offset_in_both_formats) {
    TiledMap map =
        sample_read(MAP_SIZED(1, 1) "<imagelayer x='3' y='4'/><layer x='1' y='2'/></map>");
    map = sample_resave(&map, "out.tmj");
    const TiledLayer *layers = map.layers.items;
    ck_assert_str_eq(node_get(layers[0].node, "offsetx"), "3");
    ck_assert(layers[0].offset_y == 4 && layers[1].offset_x == 10 && layers[1].offset_y == 20);
    tiled_free(&map);
}

TEST(objects_without_ids_get_tileds_numbers_unless_those_are_taken) {
    static const struct {
        const char *text;
        int id;
    } cases[] = {
        {MAP_SIZED(1, 1) "<objectgroup><object/><object id='5'/></objectgroup></map>", 1},
        {MAP_SIZED(1, 1) "<objectgroup><object/><object id='1'/></objectgroup></map>", 2},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TiledMap map = sample_read(cases[i].text);
        ck_assert_int_eq(map.objects.items[0].id, cases[i].id);
        tiled_free(&map);
    }
}

TEST(a_packed_map_names_no_folder_but_those_of_pictures_that_are_drawn) {
    sample_write("set/tercet.tsx",
                 "<tileset name='Tercet'><image source='tercet.png'/><tile id='0'><properties>"
                 "<property name='terrain' value='plain'/></properties></tile></tileset>");
    TiledMap map = sample_read(
        MAP_SIZED(1, 1) "<properties><property name='notes' type='file' value='notes.txt'/>"
                        "</properties><tileset firstgid='1' source='set/tercet.tsx'/>"
                        "<tileset firstgid='20'><image source='other.png'/></tileset></map>");
    Buffer packed = {0};
    tiled_pack(&map, &packed);
    ck_assert_contains(packed.data, "\"tercet.png\"");
    ck_assert_contains(packed.data, "\"notes.txt\"");
    ck_assert_contains(packed.data, path_join(map.folder.text, "other.png").text);
    buffer_free(&packed);
    tiled_free(&map);
}

TEST(an_old_tileset_is_measured_by_its_picture_and_gives_tile_objects_their_size) {
    char text[sizeof(Path) + 256];
    text_format(
        text, sizeof text,
        MAP_SIZED(1, 1) "<tileset firstgid='1' tilewidth='32' tileheight='64'><image source='%s'/>"
                        "</tileset><objectgroup><object gid='2'/></objectgroup></map>",
        test_asset_path("tilesets/tercet.png").text);
    TiledMap map = sample_read(text);
    ck_assert(map.tilesets.items[0].columns == 8 && map.tilesets.items[0].tile_count == 56);
    map = sample_resave(&map, "out.tmj");
    ck_assert_str_eq(node_get(map.objects.items[0].node, "height"), "64");
    tiled_free(&map);
}
