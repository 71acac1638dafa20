/* What Tiled is given: Tercet's custom types, and pictures of a mod's terrain. */
#include "cli/shell.h"
#include "content/rules_read.h"
#include "content/scenario/field.h"
#include "content/tiled/formats.h"
#include "editor/setup.h"
#include "mods/maker.h"
#include "platform/picture.h"

static const json_t *named(const json_t *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (text_equal(json_string_value(json_object_get(item, "name")), name)) {
            return item;
        }
    }
    ck_abort_msg("%s is missing", name);
    return NULL;
}

/* The game reads the later conditions and actions too, but the maker adds them by hand. */
static bool is_expected(FieldId field, ObjectClass class) {
    const char *name = schema_fields[field].name;
    int number = field_is_of_clause(field) ? (int)strtol(name + strlen("do"), NULL, 10) : 0;
    return field_belongs_to(field, class) && number <= (name[0] == 'i' ? 1 : 3);
}

static int field_count(ObjectClass class) {
    int count = 0;
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        count += is_expected(field, class);
    }
    return count;
}

/* The type is the one that the editor writes, and the default the one that the game assumes. */
static void check_member(const json_t *types, const json_t *member, FieldId id) {
    const Field *field = &schema_fields[id];
    Node *owner = node_new("object");
    field_write(owner, id, "1");
    ck_assert_str_eq(
        json_string_value(json_object_get(member, "type")),
        node_text(node_child(node_child(owner, "properties"), "property"), "type", "string"));
    node_free(owner);
    const json_t *value = json_object_get(member, "value");
    if (field->kind == KIND_NUMBER) {
        ck_assert_int_eq(json_integer_value(value), field->fallback);
    } else if (id == FIELD_REPEATS) {
        ck_assert(json_is_false(value));
    } else if (field->kind == KIND_CHOICE) {
        const json_t *values = json_object_get(
            named(types, json_string_value(json_object_get(member, "propertyType"))), "values");
        ck_assert_int_eq(json_array_size(values), field->choices.count);
        for (int i = 0; i < field->choices.count; i++) {
            ck_assert_str_eq(json_string_value(json_array_get(values, i)), field->choices.ids[i]);
        }
        ck_assert(json_equal(value, json_array_get(values, field->fallback)));
    }
}

TEST(the_custom_types_agree_with_the_schema) {
    Error error;
    json_t *types = json_read_file(test_build_path("propertytypes.json").text, 1, &error);
    ck_assert_ok(types, error);
    for (ObjectClass class = 0; class <= CLASS_MAP; class ++) {
        const json_t *members = json_object_get(
            named(types, class == CLASS_MAP ? "map" : object_class_ids[class]), "members");
        ck_assert_int_eq(json_array_size(members), field_count(class));
        for (FieldId field = 0; field < FIELD_COUNT; field++) {
            if (is_expected(field, class)) {
                check_member(types, named(members, schema_fields[field].name), field);
            }
        }
    }
    json_decref(types);
    Ran ran = shell("tercet-cli map types t.json --mod \"$SOURCE/examples/mod\" && "
                    "grep -c -e '\"puffcap\"' -e '\"tindra\"' t.json");
    ck_assert_str_eq(ran.out, "2\n");
}

TEST(the_object_types_of_older_tiled_agree_with_the_schema) {
    Buffer text;
    Error error;
    ck_assert_ok(file_read_text(test_build_path("objecttypes.xml").text, 1, &text, &error), error);
    Node *root = tree_read_xml(text.data, &error);
    ck_assert_ok(root, error);
    ck_assert_int_eq(root->children.count, OBJECT_CLASS_COUNT);
    for (ObjectClass class = 0; class < OBJECT_CLASS_COUNT; class ++) {
        const Node *type = root->children.items[class];
        ck_assert_str_eq(node_get(type, "name"), object_class_ids[class]);
        ck_assert_int_eq(type->children.count, field_count(class));
        for (int field = 0, next = 0; field < FIELD_COUNT; field++) {
            if (is_expected(field, class)) {
                ck_assert_str_eq(node_get(type->children.items[next++], "name"),
                                 schema_fields[field].name);
            }
        }
    }
    node_free(root);
    buffer_free(&text);
}

TEST(a_mods_terrain_is_saved_with_a_picture_of_it) {
    test_write_file("user/tercet/mods/dunes/rules/a.json",
                    "{\"terrain\": {\"sand\": {\"cost\": {\"foot\": 2}, \"art\": \"lava\"}}}");
    test_write_file("user/tercet/mods.json",
                    "{\"format\": 1, \"mods\": [{\"name\": \"dunes\", \"on\": true}]}");
    Path path = test_scratch_path("a.tmx");
    Driver driver;
    editor_open(&driver, path.text);
    driver_skip_painting(&driver);
    driver_click(&driver, "editor.terrain.sand");
    editor_click(&driver, 2, 2);
    driver_click(&driver, "editor.save");
    driver_close(&driver);

    TiledMap map;
    Error error;
    ck_assert_ok(tiled_read(&map, path.text, &error), error);
    ck_assert_str_eq(node_property(map.root, "mods"), "dunes");
    const TiledTile *tile = tiled_tile_of(&map, map.layers.items[0].gids[2 * map.width + 2]);
    ck_assert_str_eq(tile->terrain, "sand");
    ck_assert_str_eq(tile->image.path, test_scratch_path("tercet-terrain-sand.png").text);
    Image image;
    ck_assert_ok(picture_load(tile->image.path, &image, &error), error);
    ck_assert_int_eq(image.width, map.tile_width);
    Pixel middle = image.pixels[image.height / 2 * image.width + image.width / 2];
    ck_assert_int_gt(middle >> 16 & 0xff, (middle & 0xff) + 60); /* as red as lava */
    image_free(&image);
    tiled_free(&map);
}
