#include "sample.h"

TEST(a_broken_map_is_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {" \n", "empty"},
        {"hello", "neither XML nor JSON"},
        {"<html/>", "not a Tiled map"},
        {"[]", "not a Tiled map"},
        {"<tileset/>", "is a tileset"},
        {MAP_SIZED(1, 1) "\n<layer>", "line 2"},
        {JSON_MAP "\n'layers':[", "line 2"},
        {JSON_MAP "'layers':[{'type':'fog'}]}", "layers[0]: the layer type \"fog\""},
        {"<map orientation='hexagonal'/>", "hexagonal"},
        {"<map width='1' height='1'/>", "tilewidth"},
        {MAP_SIZED(0, 1) "</map>", "from 1 to 512"},
        {MAP_SIZED(513, 1) "</map>", "limit of 512"},
        {MAP_SIZED(2, 1) CSV_LAYER("1") "</map>", "layer \"ground\": it has 1 cells"},
        {MAP_SIZED(2, 1) CSV_LAYER("1,1,1") "</map>", "more than the 2 cells"},
        {MAP_SIZED(2, 1) CSV_LAYER("1,-1") "</map>", "cell 1,0 holds \"-1\""},
        {MAP_SIZED(1, 1) CSV_LAYER("4294967296") "</map>", "4294967296"},
        {MAP_SIZED(1, 1) "<layer><data encoding='hex'>1</data></layer></map>", "hex"},
        {MAP_SIZED(1, 1) "<layer><data encoding='base64' compression='lzma'/></layer></map>",
         "lzma"},
        {MAP_SIZED(1,
                   1) "<layer><data encoding='base64' compression='zstd'>AAAA</data></layer></map>",
         "damaged"},
        {MAP_SIZED(1, 1) "<layer><data encoding='base64'>!</data></layer></map>", "base64"},
        {INFINITE_MAP "<layer><data encoding='csv'><chunk x='-300' width='1' height='1'>1</chunk>"
                      "<chunk x='300' width='1' height='1'>1</chunk></data></layer></map>",
         "601 by 1"},
        {"<!DOCTYPE map [<!ENTITY name 'value'>]>" MAP_SIZED(1, 1) "</map>", "entity"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = sample_refusal(cases[i][0]);
        ck_assert_contains(error.text, cases[i][1]);
    }
}

static Buffer repeated(const char *head, const char *open, const char *close, int count) {
    Buffer text = {0};
    buffer_add_text(&text, head);
    for (int i = 0; i < 2 * count; i++) {
        buffer_add_text(&text, i < count ? open : close);
    }
    buffer_add_text(&text, "</map>");
    return text;
}

static void check_limit(const char *head, const char *open, const char *close, int most,
                        const char *named) {
    Buffer text = repeated(head, open, close, most);
    TiledMap map = sample_read(text.data);
    tiled_free(&map);
    buffer_free(&text);
    text = repeated(head, open, close, most + 1);
    Error error = sample_refusal(text.data);
    ck_assert_contains(error.text, named);
    buffer_free(&text);
}

TEST(each_limit_is_reached_and_one_more_is_refused_by_name) {
    check_limit(MAP_SIZED(1, 1), "<objectgroup/>", "", 64, "layers than the limit of 64");
    check_limit(MAP_SIZED(1, 1), "<group>", "</group>", 64, "deeper than the limit of 64");
    check_limit(MAP_SIZED(500, 500), "<layer/>", "", 16, "4 million");
}

TEST(a_doctype_is_not_loaded) {
    sample_write("broken.dtd", "<!ENTITY this is no DTD");
    char text[8192];
    text_format(text, sizeof text, "<!DOCTYPE map SYSTEM '%s'>" MAP_SIZED(1, 1) "</map>",
                test_scratch_path("broken.dtd").text);
    TiledMap map = sample_read(text);
    ck_assert_int_eq(map.width, 1);
    tiled_free(&map);
}

TEST(a_template_counts_against_the_limit_for_each_use) {
    Buffer template = {0};
    buffer_format(&template, "<template><object/>%*s</template>", 1 << 20, "");
    sample_write("big.tx", template.data);
    Buffer text = repeated(MAP_SIZED(1, 1) "<objectgroup>", "<object template='big.tx'/>", "", 70);
    text.size -= strlen("</map>");
    buffer_add_text(&text, "</objectgroup></map>");
    TiledMap map = sample_read(text.data);
    ck_assert_int_eq(map.faults.count, 1);
    ck_assert_contains(map.faults.items[0].cause->text, "64 MiB");
    tiled_free(&map);
    buffer_free(&text);
    buffer_free(&template);
}
