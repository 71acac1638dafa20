#include "content/rules_read.h"
#include "setup.h"

static Area one(int x, int y) {
    return area_square(tile_at(x, y), 1);
}

static int stamp(Draft *draft, Stamp stamp, Area area) {
    int id;
    DRAFT_EDIT(draft, id = stamp_add(draft, stamp, area));
    return id;
}

TEST(a_slanting_line_holds_back_a_fill) {
    EditorModel model;
    Draft *draft = model_open(&model, 8, 8);
    DRAFT_EDIT(draft,
               brush_line(draft, (Brush){0, WALL, 1, MIRROR_NONE}, tile_at(7, 7), tile_at(0, 0)));
    ck_assert_int_eq(draft_count(draft, WALL), 15);
    DRAFT_EDIT(draft, brush_fill(draft, (Brush){0, WATER, 1, MIRROR_NONE}, tile_at(7, 0)));
    ck_assert_uint_eq(draft_cell(draft, 0, tile_at(6, 1)), WATER);
    ck_assert_uint_eq(draft_cell(draft, 0, tile_at(0, 7)), PLAIN);
    model_close(&model);
}

TEST(each_mirror_paints_its_images) {
    static const int wanted[MIRROR_COUNT][3] = {
        {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}};
    EditorModel model;
    Draft *draft = model_open(&model, 7, 6);
    for (Mirror mirror = 0; mirror < MIRROR_COUNT; mirror++) {
        DRAFT_EDIT(draft, brush_rectangle(draft, (Brush){0, HILL, 1, mirror}, one(1, 2)));
        const Tile images[] = {{5, 2}, {1, 3}, {5, 3}};
        for (int i = 0; i < COUNT_OF(images); i++) {
            ck_assert_int_eq(draft_cell(draft, 0, images[i]) == HILL, wanted[mirror][i]);
        }
        draft_undo(draft);
    }
    model_close(&model);
}

TEST(the_grid_follows_a_shape_while_it_is_dragged) {
    EditorModel model;
    Draft *draft = model_open(&model, 4, 4);
    Brush brush = {0, WATER, 1, MIRROR_NONE};
    Id water = rules_find(&model.rules, SECTION_TERRAIN, "water");
    draft_begin(draft);
    brush_rectangle(draft, brush, area_square(tile_at(0, 0), 9));
    ck_assert_int_eq(grid_terrain(&draft->survey.scenario.grid, tile_at(3, 3)), water);
    draft_rewind_cells(draft);
    brush_rectangle(draft, brush, one(0, 0));
    ck_assert_int_ne(grid_terrain(&draft->survey.scenario.grid, tile_at(3, 3)), water);
    draft_cancel(draft);
    ck_assert(draft_count(draft, WATER) == 0 && draft->steps.count == 0);
    model_close(&model);
}

TEST(two_pieces_never_share_a_tile) {
    EditorModel model;
    Draft *draft = model_open(&model, 6, 6);
    int squad = stamp(draft, STAMP_PLAYER, one(1, 1));
    ck_assert_int_eq(stamp(draft, STAMP_ENEMY, one(1, 1)), 0);
    ck_assert_int_eq(stamp(draft, STAMP_CHEST, one(1, 1)), 0);
    ck_assert_int_eq(stamp(draft, STAMP_BOSS, area_square(tile_at(0, 0), 2)), 0);
    ck_assert_int_eq(stamp(draft, STAMP_BOSS, area_square(tile_at(5, 5), 2)), 0);
    ck_assert_int_ne(stamp(draft, STAMP_BALLISTA, one(1, 1)), 0);
    ck_assert_int_eq(objects_at(draft, tile_at(1, 1)), squad);
    int foe = stamp(draft, STAMP_ENEMY, one(2, 1));
    DRAFT_EDIT(draft, objects_move(draft, foe, one(1, 1)));
    ck_assert_int_eq(draft_object_area(draft, foe).at.x, 2);
    ck_assert_int_eq(draft->steps.count, 3);
    ck_assert_int_eq(draft->survey.problems.list.count, 0);
    model_close(&model);
}

TEST(resizing_moves_objects_with_their_tiles) {
    EditorModel model;
    Draft *draft = model_open(&model, 6, 6);
    int kept = stamp(draft, STAMP_PLAYER, one(1, 4));
    int cut = stamp(draft, STAMP_ENEMY, one(1, 0));
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(1, 4), ROAD));
    DRAFT_EDIT(draft, layers_resize(draft, (Area){{-2, 1}, 9, 5}));
    ck_assert(tile_equal(draft_object_area(draft, kept).at, tile_at(3, 3)));
    ck_assert_uint_eq(draft_cell(draft, 0, tile_at(3, 3)), ROAD);
    ck_assert_int_eq(draft_count(draft, PLAIN), 44);
    ck_assert_ptr_null(object_with_id(&draft->map, cut));
    draft_undo(draft);
    ck_assert(tile_equal(draft_object_area(draft, cut).at, tile_at(1, 0)));
    model_close(&model);
}

TEST(a_flipped_copy_carries_its_objects_and_their_links) {
    EditorModel model;
    Draft *draft = model_open(&model, 8, 4);
    int squad = stamp(draft, STAMP_ENEMY, one(0, 0));
    int trigger = stamp(draft, STAMP_TRIGGER, one(1, 1));
    DRAFT_EDIT(draft, objects_set_number(draft, squad, FIELD_ARRIVES, trigger));
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 1), FOREST));
    Clip clip = {0};
    clip_copy(&clip, draft, 0, (Area){{0, 0}, 3, 2});
    clip_flip(&clip, FLIP_X);
    DRAFT_EDIT(draft, clip_paste(&clip, draft, 0, tile_at(5, 2)));
    ck_assert_uint_eq(draft_cell(draft, 0, tile_at(7, 3)), FOREST);
    const Placement *copy = &draft->survey.scenario.placements[1];
    ck_assert(tile_equal(copy->at, tile_at(7, 2)) && copy->trigger == 1);
    DRAFT_EDIT(draft, selection_flip(draft, 0, draft_area(draft), FLIP_Y));
    ck_assert(tile_equal(draft_object_area(draft, squad).at, tile_at(0, 3)));
    ck_assert_uint_eq(draft_cell(draft, 0, tile_at(7, 0)), FOREST);
    clip_free(&clip);
    model_close(&model);
}

TEST(a_new_choice_removes_the_properties_that_it_leaves_with_no_effect) {
    EditorModel model;
    Draft *draft = model_open(&model, 6, 6);
    stamp(draft, STAMP_PLAYER, one(0, 0));
    stamp(draft, STAMP_ENEMY, one(5, 5));
    int lock = stamp(draft, STAMP_CHEST, one(2, 2));
    DRAFT_EDIT(draft, objects_set_number(draft, lock, FIELD_LENGTH, 6));
    DRAFT_EDIT(draft, objects_set_number(draft, lock, FIELD_LOCK_KIND, FIXTURE_GATE));
    ck_assert_int_eq(draft->survey.problems.list.count, 0);
    ck_assert(!field_is_set(draft_subject(draft, lock), FIELD_GOLD));
    ck_assert_int_eq(field_number(draft_subject(draft, lock), FIELD_LENGTH), 6);
    draft_undo(draft);
    ck_assert_int_gt(field_number(draft_subject(draft, lock), FIELD_GOLD), 0);
    model_close(&model);
}

TEST(references_outlast_a_new_name_and_go_with_their_object) {
    EditorModel model;
    Draft *draft = model_open(&model, 6, 6);
    DRAFT_EDIT(draft, objects_set_number(draft, 0, FIELD_OBJECTIVE, OBJECTIVE_SEIZE));
    int goal = stamp(draft, STAMP_AREA, (Area){{2, 2}, 2, 3});
    ck_assert_int_eq(area_tile_count(draft->survey.scenario.objective.goal), 6);
    DRAFT_EDIT(draft, objects_rename(draft, goal, "성문"));
    ck_assert_int_eq(area_tile_count(draft->survey.scenario.objective.goal), 6);
    DRAFT_EDIT(draft, objects_remove(draft, goal));
    ck_assert(!field_is_set(draft_subject(draft, 0), FIELD_GOAL));
    model_close(&model);
}

TEST(terrain_can_be_painted_on_a_map_whose_own_tileset_is_missing) {
    EditorModel model;
    Draft *draft = model_open(&model, 1, 1);
    Path path =
        test_write_file("foreign.tmx", "<map width='2' height='1' tilewidth='16' "
                                       "tileheight='16'><tileset firstgid='1' source='gone.tsx'/>"
                                       "<layer><data encoding='csv'>70,0</data></layer></map>");
    Error error;
    ck_assert_ok(workspace_load(&model.workspace, path.text, &error), error);
    Id hill = rules_find(&model.rules, SECTION_TERRAIN, "hill");
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(1, 0), own_tileset_provide(draft, hill)));
    ck_assert_int_eq(draft->survey.scenario.grid.cells[1], hill);
    ck_assert(tiled_tileset_of(&draft->map, draft_cell(draft, 0, tile_at(0, 0)))->is_missing);
    model_close(&model);
}

TEST(objects_that_share_an_id_in_the_file_are_told_apart) {
    EditorModel model;
    Draft *draft = model_open(&model, 1, 1);
    Path path = test_write_file(
        "twins.tmx",
        "<map width='2' height='1' tilewidth='8' tileheight='8'><objectgroup>"
        "<object id='4' type='lock'/><object id='4' type='lock' x='8'/></objectgroup></map>");
    Error error;
    ck_assert_ok(workspace_load(&model.workspace, path.text, &error), error);
    ck_assert(objects_at(draft, tile_at(0, 0)) == 4 && objects_at(draft, tile_at(1, 0)) == 5);
    model_close(&model);
}

TEST(a_mods_terrain_gets_a_tile_of_its_own) {
    EditorModel model;
    Draft *draft = model_open(&model, 2, 1);
    test_write_file("mod/rules/sand.json", "{\"terrain\": {\"sand\": {\"cost\": {\"foot\": 2}}}}");
    Error error;
    rules_free(&model.rules);
    test_use_mod(test_scratch_path("mod").text);
    ck_assert_ok(rules_read_game(&model.rules, &error), error);
    Id sand = rules_find(&model.rules, SECTION_TERRAIN, "sand");
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(1, 0), own_tileset_provide(draft, sand)));
    Path path = test_scratch_path("dunes.tmj");
    ck_assert_ok(workspace_save(&model.workspace, path.text, &error) &&
                     workspace_load(&model.workspace, path.text, &error),
                 error);
    ck_assert_int_eq(draft->survey.scenario.grid.cells[1], sand);
    model_close(&model);
}
