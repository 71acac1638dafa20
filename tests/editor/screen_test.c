#include "setup.h"

static void play_and_come_back(Driver *driver) {
    driver_click(driver, "editor.play");
    ck_assert_screen(driver, "battle");
    driver_settle(driver);
    driver_click(driver, "battle.end_turn");
    driver_click(driver, "battle.idle.0");
    driver_settle(driver);
    driver_click(driver, "battle.menu");
    driver_click(driver, "pause.leave");
    if (driver_has(driver, "battle.sure.0")) {
        driver_click(driver, "battle.sure.0");
    }
    ck_assert_screen(driver, "editor");
}

TEST(a_map_is_made_saved_reopened_and_played_by_mouse) {
    Driver driver;
    editor_open(&driver, NULL);
    driver_click(&driver, "editor.new");
    driver_click(&driver, "editor.frame.width.less");
    driver_click(&driver, "editor.frame.setting.1");
    driver_click(&driver, "editor.frame.ok");
    driver_click(&driver, "editor.terrain.water");
    editor_drag(&driver, tile_at(6, 0), tile_at(6, 11));
    driver_click(&driver, "editor.terrain.bridge");
    editor_click(&driver, 6, 5);
    ck_assert(!driver_is_enabled(&driver, "editor.play"));
    editor_place(&driver, "player", 2, 5);
    editor_pick(&driver, "editor.field.member1",
                rules_find(driver.app.rules, SECTION_FIGHTERS, "ursel") + 1);
    driver_click(&driver, "editor.field.level1.more");
    editor_place(&driver, "enemy", 10, 5);
    driver_click(&driver, "editor.save");
    driver_click(&driver, "editor.browser.ok");
    Path saved = map_screen(&driver)->workspace.path;
    ck_assert_str_eq(path_folder(saved.text).text,
                     path_absolute(path_join(driver.app.user_folder.text, "maps").text).text);
    driver_close(&driver);

    Editor *editor = editor_open(&driver, NULL);
    driver_click(&driver, "editor.open");
    driver_click(&driver, "editor.browser.recent");
    driver_click(&driver, "editor.browser.row.0");
    driver_click(&driver, "editor.browser.ok");
    const Scenario *scenario = &editor->draft->survey.scenario;
    ck_assert(scenario->grid.width == 13 && text_equal(scenario->setting, "frost"));
    ck_assert_int_eq(draft_count(editor->draft, WATER), 11);
    ck_assert_str_eq(
        rules_id(driver.app.rules, SECTION_FIGHTERS, scenario->placements[0].members[0].fighter),
        "ursel");
    ck_assert_int_eq(scenario->placements[0].members[0].level, 11);
    play_and_come_back(&driver);
    driver_close(&driver);
}

TEST(playing_an_unsaved_map_leaves_the_editor_as_it_was) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_place(&driver, "player", 2, 5);
    editor_place(&driver, "enemy", 3, 5);
    driver_wheel(&driver, editor_point(&driver, 2, 5), 1);
    Camera camera = editor->board.camera;
    Buffer before = draft_text(editor->draft);
    play_and_come_back(&driver);
    Buffer after = draft_text(editor->draft);
    ck_assert_str_eq(before.data, after.data);
    ck_assert(camera.tile == editor->board.camera.tile && camera.x == editor->board.camera.x &&
              editor->inspected.object == 2);
    ck_assert(editor->draft->done == 2 && workspace_is_unsaved(&map_screen(&driver)->workspace));
    buffer_free(&before);
    buffer_free(&after);
    driver_close(&driver);
}

TEST(a_stroke_is_one_step_and_the_reach_follows_it) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_place(&driver, "player", 0, 5);
    driver_click(&driver, "editor.terrain.wall");
    driver_press(&driver, editor_point(&driver, 1, 0), MOUSE_LEFT);
    ck_assert(overlay_has(&editor->board.overlay, OVERLAY_MOVE, tile_at(2, 5)));
    driver_move(&driver, editor_point(&driver, 1, 11));
    ck_assert(!overlay_has(&editor->board.overlay, OVERLAY_MOVE, tile_at(2, 5)));
    driver_release(&driver, editor_point(&driver, 1, 11), MOUSE_LEFT);
    ck_assert_int_eq(draft_count(editor->draft, WALL), 12);
    driver_click(&driver, "editor.undo");
    ck_assert(draft_count(editor->draft, WALL) == 0 && editor->draft->map.objects.count == 1);
    driver_close(&driver);
}

TEST(a_shortcut_in_mid_stroke_ends_the_stroke_first) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    const Key keys[] = {'l', KEY_DELETE, WITH_CTRL | 'z'};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_click(&driver, "editor.tool.brush");
        driver_press(&driver, editor_point(&driver, i, 0), MOUSE_LEFT);
        driver_key(&driver, keys[i]);
        driver_move(&driver, editor_point(&driver, i, 5));
        driver_release(&driver, editor_point(&driver, i, 5), MOUSE_LEFT);
    }
    ck_assert(draft_count(editor->draft, FOREST) == 2 && editor->draft->done == 2);
    driver_close(&driver);
}

TEST(each_tool_does_its_job) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    const Draft *draft = editor->draft;
    driver_click(&driver, "editor.tool.rectangle");
    editor_drag(&driver, tile_at(2, 1), tile_at(0, 0));
    driver_click(&driver, "editor.tool.line");
    editor_drag(&driver, tile_at(0, 2), tile_at(0, 4));
    ck_assert_int_eq(draft_count(draft, FOREST), 9);
    driver_click(&driver, "editor.tool.fill");
    driver_click(&driver, "editor.terrain.hill");
    editor_click(&driver, 0, 4);
    driver_click(&driver, "editor.tool.eraser");
    editor_click(&driver, 0, 0);
    ck_assert(draft_count(draft, HILL) == 8 && draft_count(draft, 0) == 1);
    driver_click(&driver, "editor.tool.picker");
    editor_click(&driver, 9, 9);
    editor_click(&driver, 0, 0);
    ck_assert_uint_eq(draft_cell(draft, 0, tile_at(0, 0)), PLAIN);
    driver_click(&driver, "editor.tool.select");
    editor_drag(&driver, tile_at(0, 0), tile_at(2, 4));
    driver_click(&driver, "editor.copy");
    driver_click(&driver, "editor.flip_x");
    editor_click(&driver, 8, 0);
    ck_assert(draft_count(draft, HILL) == 16 && draft_cell(draft, 0, tile_at(10, 4)) == HILL);
    driver_close(&driver);
}

TEST(a_locked_layer_is_not_painted) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    driver_click(&driver, "editor.tab.2");
    driver_click(&driver, "editor.layer.0.locked");
    editor_click(&driver, 1, 1);
    ck_assert_int_eq(draft_count(editor->draft, FOREST), 0);
    driver_click(&driver, "editor.layers.add_tiles");
    editor_click(&driver, 1, 1);
    ck_assert_uint_eq(draft_cell(editor->draft, 2, tile_at(1, 1)), FOREST);
    driver_close(&driver);
}

TEST(a_mirrored_squad_gets_a_twin_on_the_other_side) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_pick(&driver, "editor.mirror", MIRROR_TURN);
    editor_place(&driver, "player", 1, 2);
    const Placement *placements = editor->draft->survey.scenario.placements;
    ck_assert(placements[1].team == TEAM_ENEMY && tile_equal(placements[1].at, tile_at(12, 9)));
    ck_assert_mem_eq(placements[0].members, placements[1].members, sizeof placements[0].members);
    driver_close(&driver);
}

TEST(pieces_are_dragged_and_regions_stretched) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_place(&driver, "boss", 1, 1);
    editor_place(&driver, "area", 6, 6);
    driver_drag_at(&driver, rect_centre(board_handle_rect(&editor->board)),
                   editor_point(&driver, 8, 7), MOUSE_LEFT);
    ck_assert_int_eq(area_tile_count(draft_object_area(editor->draft, 2)), 6);
    editor_drag(&driver, tile_at(2, 2), tile_at(5, 3));
    ck_assert(tile_equal(draft_object_area(editor->draft, 1).at, tile_at(4, 2)));
    ck_assert_int_eq(editor->draft->done, 4);
    driver_key(&driver, KEY_DELETE);
    ck_assert_int_eq(editor->draft->map.objects.count, 1);
    driver_close(&driver);
}

TEST(dialogue_comes_out_as_typed_and_is_one_step) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_place(&driver, "trigger", 0, 0);
    driver_click(&driver, "editor.add_line");
    driver_click(&driver, "editor.line1.text");
    const char *const pieces[] = {"Note:", " ", "100%s ", "<조심> ", "\"b\""};
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        driver_type(&driver, pieces[i]);
    }
    ck_assert_int_eq(editor->draft->done, 3);
    ck_assert_str_eq(editor->draft->survey.scenario.triggers[0].lines[0].speaker, "");
    editor_pick(&driver, "editor.line1.speaker", 1);
    const Line *line = editor->draft->survey.scenario.triggers[0].lines;
    ck_assert_str_eq(line->speaker, rules_id(driver.app.rules, SECTION_FIGHTERS, 0));
    ck_assert_str_eq(line->text, "Note: 100%s <조심> \"b\"");
    driver_close(&driver);
}

TEST(a_trigger_places_and_lists_its_own_reinforcements) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_place(&driver, "trigger", 0, 0);
    driver_click(&driver, "editor.add_reinforcements");
    editor_click(&driver, 5, 5);
    editor_place(&driver, "enemy", 6, 6);
    const Placement *placements = editor->draft->survey.scenario.placements;
    ck_assert(placements[0].trigger == 0 && placements[1].trigger == NONE);
    driver_click(&driver, "editor.tool.pointer");
    editor_click(&driver, 0, 0);
    ck_assert(!driver_has(&driver, "editor.list.2"));
    driver_click(&driver, "editor.list.1");
    ck_assert_int_eq(editor->inspected.object, 2);
    driver_close(&driver);
}

TEST(a_gate_put_on_a_wall_opens_it_in_the_same_step) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    driver_click(&driver, "editor.terrain.wall");
    editor_drag(&driver, tile_at(4, 0), tile_at(4, 2));
    editor_place(&driver, "gate", 4, 1);
    editor_click(&driver, 8, 1);
    ck_assert(draft_count(editor->draft, WALL) == 2 && draft_count(editor->draft, PAVING) == 1);
    driver_click(&driver, "editor.undo");
    driver_click(&driver, "editor.undo");
    ck_assert(draft_count(editor->draft, WALL) == 3 && editor->draft->map.objects.count == 0);
    driver_close(&driver);
}

TEST(an_objective_without_a_goal_offers_to_mark_one) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_pick(&driver, "editor.field.objective", OBJECTIVE_SEIZE);
    editor_pick(&driver, "editor.field.goal", 0);
    driver_click(&driver, "editor.mark_goal");
    editor_drag(&driver, tile_at(3, 3), tile_at(4, 3));
    ck_assert_int_eq(area_tile_count(editor->draft->survey.scenario.objective.goal), 2);
    driver_close(&driver);
}

TEST(a_number_can_be_typed_and_stays_within_its_limits) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_place(&driver, "chest", 1, 1);
    driver_click(&driver, "editor.field.gold.number");
    driver_type(&driver, "7");
    driver_type(&driver, "53");
    editor_click(&driver, 3, 3);
    const Fixture *chests = editor->draft->survey.scenario.fixtures;
    ck_assert(chests[0].gold == 753 && chests[1].gold == 100 && editor->draft->done == 3);
    driver_click(&driver, "editor.tab.0");
    driver_click(&driver, "editor.resize");
    driver_click(&driver, "editor.frame.width.number");
    driver_type(&driver, "9000");
    driver_click(&driver, "editor.frame.height.number");
    driver_type(&driver, "many");
    driver_key(&driver, KEY_ENTER);
    ck_assert(map_screen(&driver)->dialogs.frame.width == TILED_SIZE_MAX &&
              map_screen(&driver)->dialogs.frame.height == MAP_HEIGHT_DEFAULT);
    ck_assert(driver_has(&driver, "editor.frame.height.more"));
    driver_close(&driver);
}

TEST(a_click_on_a_problem_jumps_to_its_tile) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    workspace_new(&map_screen(&driver)->workspace, 80, 80);
    DRAFT_EDIT(editor->draft,
               stamp_add(editor->draft, STAMP_PLAYER, area_square(tile_at(75, 70), 1)));
    DRAFT_EDIT(editor->draft, draft_set_cell(editor->draft, 0, tile_at(75, 70), WALL));
    driver_click(&driver, "editor.problem.0");
    driver_settle(&driver);
    ck_assert(area_contains(camera_visible(&editor->board.camera), tile_at(75, 70)) &&
              editor->inspected.object == 1);
    driver_close(&driver);
}

TEST(the_map_can_be_painted_by_keys) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    const Key keys[] = {KEY_RIGHT, KEY_ENTER, KEY_DOWN, KEY_DOWN,
                        KEY_ENTER, KEY_RIGHT, '1',      KEY_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_key(&driver, keys[i]);
    }
    ck_assert_int_eq(draft_count(editor->draft, FOREST), 3);
    ck_assert(tile_equal(draft_object_area(editor->draft, 1).at, tile_at(2, 2)));
    driver_close(&driver);
}

TEST(the_balance_test_counts_games_and_falls_and_can_be_cancelled) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    editor_place(&driver, "player", 2, 5);
    editor_place(&driver, "enemy", 4, 5);
    driver_click(&driver, "editor.tab.3");
    editor_pick(&driver, "editor.balance.player", AI_GREEDY);
    editor_pick(&driver, "editor.balance.enemy", AI_GREEDY);
    driver_click(&driver, "editor.balance.start");
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "20 / 20") && driver_sees(&driver, "The player wins"));
    ck_assert_int_gt(balance_worst_tile(&editor->inspector.balance.test), 0);
    driver_audit(&driver);
    editor->inspector.balance.setup.games = INT16_MAX;
    driver_click(&driver, "editor.balance.start");
    driver_click(&driver, "editor.balance.cancel");
    ck_assert(!editor->inspector.balance.test.running &&
              editor->inspector.balance.test.sim.tally.games < INT16_MAX);
    driver_close(&driver);
}

TEST(no_text_is_clipped_in_any_panel_or_dialog) {
    Driver driver;
    editor_open(&driver, NULL);
    const char *const stamps[] = {"player", "boss", "chest", "ballista", "area", "trigger"};
    driver_click(&driver, "editor.rulers");
    driver_audit(&driver);
    for (int i = 0; i < COUNT_OF(stamps); i++) {
        editor_place(&driver, stamps[i], 2 * i + 1, 3);
        driver_audit(&driver);
    }
    const char *const steps[] = {"editor.add_line", "editor.tab.2", "editor.tab.0",
                                 "editor.resize"};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        driver_click(&driver, steps[i]);
        driver_audit(&driver);
    }
    driver_key(&driver, KEY_ESCAPE);
    driver_click(&driver, "editor.new");
    driver_click(&driver, "editor.unsaved.1");
    driver_audit(&driver);
    driver_close(&driver);
}

/* The browser is left out, since it could save anywhere. */
TEST(random_input_breaks_nothing) {
    static const char *const avoid[] = {
        "editor.save",      "editor.open", "editor.quit", "editor.browser",
        "editor.unsaved.0", "editor.play", NULL};
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Driver driver;
        editor_open(&driver, NULL);
        driver_click_randomly(&driver, (Clicker){seed, 250, avoid});
        Error error;
        ck_assert_ok(!driver.running ||
                         workspace_save(&map_screen(&driver)->workspace,
                                        test_scratch_path("random.tmx").text, &error),
                     error);
        driver_close(&driver);
    }
}

TEST(generating_a_map_is_one_edit_that_can_be_undone) {
    Driver driver;
    Draft *draft = editor_open(&driver, NULL)->draft;
    editor_place(&driver, "player", 2, 2);
    Buffer before = draft_text(draft);
    driver_click(&driver, "editor.generate");
    driver_audit(&driver);
    driver_click(&driver, "editor.generate.cancel");
    ck_assert_int_eq(draft->done, 1);
    driver_click(&driver, "editor.generate");
    driver_click(&driver, "random_map.another");
    driver_click(&driver, "editor.generate.ok");
    ck_assert(draft->survey.problems.list.count == 0 && driver_is_enabled(&driver, "editor.play"));
    ck_assert_ptr_null(object_with_id(&draft->map, 1));
    Buffer generated = draft_text(draft);
    driver_click(&driver, "editor.undo");
    Buffer undone = draft_text(draft);
    ck_assert(text_equal(undone.data, before.data));
    driver_click(&driver, "editor.redo");
    Buffer redone = draft_text(draft);
    ck_assert(text_equal(redone.data, generated.data));
    buffer_free(&redone);
    buffer_free(&undone);
    buffer_free(&generated);
    buffer_free(&before);
    driver_close(&driver);
}

TEST(a_beacon_sets_the_objective_and_can_be_mirrored_stood_on_and_moved) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    const Objective *objective = &editor->draft->survey.scenario.objective;
    editor->tools.mirror = MIRROR_TURN;
    editor_place(&driver, "beacon", 3, 3);
    ck_assert(objective->kind == OBJECTIVE_BEACONS && objective->beacon_count == 2);
    driver_audit(&driver);
    editor_drag(&driver, tile_at(3, 3), tile_at(4, 3));
    ck_assert(tile_equal(objective->beacons[0], tile_at(4, 3)));
    editor_place(&driver, "player", 4, 3);
    ck_assert_int_eq(editor->draft->survey.scenario.placement_count, 2);
    ck_assert_int_eq(editor->draft->survey.problems.list.count, 0);
    while (draft_undo(editor->draft)) {
    }
    ck_assert(objective->kind == OBJECTIVE_ROUT);
    driver_close(&driver);
}
