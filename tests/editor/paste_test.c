#include "setup.h"

/* The objects of cut-and-paste.tmx. */
enum { CART = 1, AMBUSH = 3, REINFORCEMENT = 4, HOME = 5 };

static const Area ambush_and_squad = {{2, 3}, 2, 2};

static Path links_map(void) {
    return test_source_path("tests/editor/cut-and-paste.tmx");
}

static void load(EditorModel *model, Path path) {
    Error error;
    ck_assert_ok(workspace_load(&model->workspace, path.text, &error), error);
}

static Draft *open_map(EditorModel *model, Path path) {
    Draft *draft = model_open(model, 1, 1);
    load(model, path);
    return draft;
}

static int link_of(const Draft *draft, int id, FieldId field) {
    Subject subject = draft_subject(draft, id);
    ck_assert(!id || subject.object);
    const TiledObject *target = field_object(subject, field);
    return target ? target->id : 0;
}

static bool has_all_links(const Draft *draft) {
    return link_of(draft, 0, FIELD_WARD) == CART && link_of(draft, 0, FIELD_GOAL) == HOME &&
           link_of(draft, REINFORCEMENT, FIELD_ARRIVES) == AMBUSH;
}

static void cut(Clip *clip, Draft *draft, Area area) {
    clip_copy(clip, draft, NONE, area);
    DRAFT_EDIT(draft, selection_erase(draft, NONE, area));
}

static PasteResult paste(const Clip *clip, Draft *draft, int x, int y) {
    PasteResult result;
    DRAFT_EDIT(draft, result = clip_paste(clip, draft, 0, tile_at(x, y)));
    return result;
}

static void finish(EditorModel *model, Clip *clip) {
    clip_free(clip);
    model_close(model);
}

TEST(every_link_survives_cut_and_paste_and_their_undo_and_redo) {
    const Area cuts[] = {
        ambush_and_squad, {{2, 3}, 2, 1}, {{2, 4}, 1, 1}, {{11, 0}, 1, 1}, {{0, 0}, 1, 1}};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        EditorModel model;
        Clip clip = {0};
        Draft *draft = open_map(&model, links_map());
        cut(&clip, draft, cuts[i]);
        ck_assert_int_lt(draft->map.objects.count, 5);
        ck_assert_int_eq(paste(&clip, draft, 6, 2).links_dropped, 0);
        ck_assert(has_all_links(draft) && objects_at(draft, tile_at(6, 2)));
        ck_assert(draft_undo(draft) && draft_undo(draft) && has_all_links(draft));
        ck_assert(draft_redo(draft) && draft_redo(draft) && has_all_links(draft));
        draft_undo(draft);
        paste(&clip, draft, 7, 5);
        ck_assert(has_all_links(draft) && draft->map.objects.count == 5);
        finish(&model, &clip);
    }
}

TEST(a_second_paste_makes_new_objects_that_are_linked_to_each_other) {
    EditorModel model;
    Clip clip = {0};
    Draft *draft = open_map(&model, links_map());
    cut(&clip, draft, ambush_and_squad);
    paste(&clip, draft, 5, 1);
    paste(&clip, draft, 8, 1);
    int trigger = objects_at(draft, tile_at(8, 1));
    ck_assert(has_all_links(draft) && trigger > HOME);
    ck_assert_int_eq(link_of(draft, objects_at(draft, tile_at(8, 2)), FIELD_ARRIVES), trigger);
    finish(&model, &clip);
}

TEST(a_link_that_was_set_between_cut_and_paste_is_kept) {
    EditorModel model;
    Clip clip = {0};
    Draft *draft = open_map(&model, links_map());
    cut(&clip, draft, draft_object_area(draft, HOME));
    int other;
    DRAFT_EDIT(draft, other = stamp_add(draft, STAMP_AREA, area_square(tile_at(5, 5), 1)));
    DRAFT_EDIT(draft, objects_set_number(draft, 0, FIELD_GOAL, other));
    paste(&clip, draft, 7, 7);
    ck_assert(other != HOME && link_of(draft, 0, FIELD_GOAL) == other);
    finish(&model, &clip);
}

TEST(a_copy_does_not_link_to_an_object_made_after_its_target_was_undone) {
    EditorModel model;
    Clip clip = {0};
    Draft *draft = open_map(&model, links_map());
    Area corner = area_square(tile_at(0, 7), 1);
    DRAFT_EDIT(draft,
               objects_set_number(draft, CART, FIELD_POST, stamp_add(draft, STAMP_AREA, corner)));
    clip_copy_object(&clip, draft, object_with_id(&draft->map, CART));
    draft_undo(draft);
    DRAFT_EDIT(draft, stamp_add(draft, STAMP_AREA, corner));
    ck_assert_int_eq(paste(&clip, draft, 5, 5).links_dropped, 1);
    ck_assert_int_eq(link_of(draft, objects_at(draft, tile_at(5, 5)), FIELD_POST), 0);
    finish(&model, &clip);
}

/* The second map has the same ids, which must not count as the same objects. */
TEST(in_another_map_links_stay_within_what_was_pasted) {
    EditorModel model;
    Clip both = {0};
    Clip squad = {0};
    Draft *draft = open_map(&model, links_map());
    clip_copy(&squad, draft, NONE, draft_object_area(draft, REINFORCEMENT));
    cut(&both, draft, ambush_and_squad);
    load(&model, links_map());
    ck_assert_int_eq(paste(&both, draft, 8, 1).links_dropped, 0);
    ck_assert_int_eq(link_of(draft, objects_at(draft, tile_at(8, 2)), FIELD_ARRIVES),
                     objects_at(draft, tile_at(8, 1)));
    ck_assert_int_eq(paste(&squad, draft, 5, 5).links_dropped, 1);
    ck_assert(!field_is_set(draft_subject(draft, objects_at(draft, tile_at(5, 5))), FIELD_ARRIVES));
    ck_assert(has_all_links(draft));
    clip_free(&squad);
    finish(&model, &both);
}

/* 1 is a squad that links to 2 by name, to 3 through its template, and to 3 by a property that
 * Tercet does not know. 2 and 3 are on a locked layer if `locked` is "1". */
static Path write_named_links(const char *locked) {
    char text[1024];
    test_write_file("a/guard.tx",
                    "<template><object type='squad' width='16' height='16'><properties>"
                    "<property name='post' value='Yard'/></properties></object></template>");
    text_format(text, sizeof text,
                "<map width='9' height='3' tilewidth='16' tileheight='16' nextobjectid='4'>"
                "<layer/><objectgroup><object id='1' template='guard.tx'><properties>"
                "<property name='arrives' value='Alarm'/>"
                "<property name='likes' type='object' value='3'/></properties></object>"
                "</objectgroup><objectgroup locked='%s'>"
                "<object id='2' name='Alarm' type='trigger' x='16' width='16' height='16'/>"
                "<object id='3' name='Yard' type='area' x='32' width='32' height='16'/>"
                "</objectgroup></map>",
                locked);
    return test_write_file("a/named.tmx", text);
}

TEST(links_by_name_by_template_and_of_unknown_meaning_follow_too) {
    EditorModel model;
    Clip clip = {0};
    Draft *draft = open_map(&model, write_named_links("0"));
    cut(&clip, draft, (Area){{1, 0}, 3, 1});
    paste(&clip, draft, 1, 0);
    ck_assert(link_of(draft, 1, FIELD_ARRIVES) == 2 && link_of(draft, 1, FIELD_POST) == 3);
    clip_copy(&clip, draft, NONE, (Area){{0, 0}, 4, 1});
    load(&model, links_map());
    paste(&clip, draft, 5, 6);
    int squad = objects_at(draft, tile_at(5, 6));
    int yard = objects_at(draft, tile_at(8, 6));
    ck_assert_int_eq(link_of(draft, squad, FIELD_ARRIVES), objects_at(draft, tile_at(6, 6)));
    ck_assert_int_eq(link_of(draft, squad, FIELD_POST), yard);
    const TiledObject *object = object_with_id(&draft->map, squad);
    ck_assert_str_eq(tiled_object_property(object, "likes"), number_text(yard).text);
    ck_assert(object->width == 64 && area_tile_count(draft_object_area(draft, yard)) == 2);
    finish(&model, &clip);
}

TEST(a_pasted_namesake_takes_over_no_link) {
    EditorModel model;
    Clip clip = {0};
    Draft *draft = open_map(&model, write_named_links("1"));
    clip_copy_object(&clip, draft, object_with_id(&draft->map, 2));
    paste(&clip, draft, 5, 2);
    ck_assert(draft->map.objects.count == 4 && link_of(draft, 1, FIELD_ARRIVES) == 2);
    finish(&model, &clip);
}

/* Linked, embedded, missing and Tercet's own, with a flipped tile and a tile object. */
static Path write_four_tilesets(void) {
    test_write_file(
        "a/sets/rocks.tsx",
        "<tileset name='Rocks' tilewidth='16' tileheight='16' tilecount='4' columns='2'>"
        "<image source='rocks.png' width='32' height='32'/><tile id='3' type='lock'/></tileset>");
    return test_write_file(
        "a/four.tmx",
        "<map width='6' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='sets/rocks.tsx'/>"
        "<tileset firstgid='5' name='Trees' tilewidth='16' tileheight='16' tilecount='2' "
        "columns='2'><image source='./trees.png' width='32' height='16'/></tileset>"
        "<tileset firstgid='7' source='tercet.tsx'/><tileset firstgid='100' source='gone.tsx'/>"
        "<layer><data encoding='csv'>100,2147483650,6,9,170,0</data></layer><objectgroup>"
        "<object id='1' gid='4' x='80' y='16' width='16' height='16'/></objectgroup></map>");
}

static void expect_tile(const Draft *draft, uint32_t gid, const char *file, uint32_t tile) {
    const Tileset *tileset = tiled_tileset_of(&draft->map, gid);
    ck_assert_ptr_nonnull(tileset);
    ck_assert_str_eq(tileset->path ? tileset->path : tileset->image.path,
                     path_absolute(test_scratch_path(file).text).text);
    ck_assert_uint_eq(gid - tileset->first_gid, tile);
}

TEST(tiles_bring_their_tilesets_to_another_map_once) {
    EditorModel model;
    Clip clip = {0};
    Draft *draft = open_map(&model, write_four_tilesets());
    clip_copy(&clip, draft, 0, draft_area(draft));
    paste(&clip, draft, 0, 0);
    ck_assert_int_eq(draft->done, 0);
    workspace_new(&model.workspace, 8, 2);
    paste(&clip, draft, 0, 0);
    int tilesets = draft->map.tilesets.count;
    paste(&clip, draft, 0, 1);
    ck_assert_int_eq(draft->map.tilesets.count, tilesets);
    Path saved = test_scratch_path("b/deep/out.tmj");
    Error error;
    ck_assert_ok(workspace_save(&model.workspace, saved.text, &error), error);
    ck_assert(draft_undo(draft) && draft_undo(draft) && draft->map.tilesets.count == 1);
    load(&model, saved);
    expect_tile(draft, draft_cell(draft, 0, tile_at(0, 1)), "a/gone.tsx", 0);
    expect_tile(draft, draft_cell(draft, 0, tile_at(1, 1)), "a/sets/rocks.tsx",
                1 | GID_FLIP_HORIZONTAL);
    expect_tile(draft, draft_cell(draft, 0, tile_at(2, 1)), "a/trees.png", 1);
    ck_assert_uint_eq(draft_cell(draft, 0, tile_at(3, 1)), FOREST);
    expect_tile(draft, draft_cell(draft, 0, tile_at(4, 1)), "a/gone.tsx", 70);
    int chest = objects_at(draft, tile_at(5, 1));
    expect_tile(draft, object_with_id(&draft->map, chest)->gid, "a/sets/rocks.tsx", 3);
    ck_assert_int_eq(tilesets, 4);
    finish(&model, &clip);
}

TEST(the_clipboard_outlasts_its_map_in_the_window) {
    Driver driver;
    Editor *editor = editor_open(&driver, links_map().text);
    editor_click(&driver, 3, 3);
    driver_key(&driver, WITH_CTRL | 'x');
    editor_click(&driver, 6, 1);
    ck_assert(has_all_links(editor->draft) && objects_at(editor->draft, tile_at(6, 1)) == AMBUSH);
    driver_click(&driver, "editor.terrain.water");
    editor_click(&driver, 3, 4);
    driver_click(&driver, "editor.tool.select");
    editor_drag(&driver, tile_at(2, 4), tile_at(3, 4));
    driver_click(&driver, "editor.copy");
    driver_click(&driver, "editor.new");
    driver_click(&driver, "editor.unsaved.1");
    driver_click(&driver, "editor.frame.ok");
    driver_key(&driver, WITH_CTRL | 'v');
    editor_click(&driver, 1, 1);
    ck_assert(objects_at(editor->draft, tile_at(1, 1)) && draft_count(editor->draft, WATER) == 1);
    ck_assert(driver_sees(&driver, "Links to objects that are not on this map were removed."));
    driver_close(&driver);
}
