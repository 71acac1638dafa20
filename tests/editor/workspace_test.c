#include "studio.h"

TEST(undoing_to_the_saved_map_makes_it_saved_again) {
    Workbench bench;
    Draft *draft = workbench_open(&bench, 3, 3);
    Error error;
    EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 0), ROAD));
    ck_assert_ok(workspace_save(&bench.workspace, test_scratch_path("a.tmx").text, &error), error);
    draft_undo(draft);
    ck_assert(workspace_is_unsaved(&bench.workspace));
    draft_redo(draft);
    ck_assert(!workspace_is_unsaved(&bench.workspace));
    draft_undo(draft);
    EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 0), HILL));
    ck_assert(workspace_is_unsaved(&bench.workspace));
    workbench_close(&bench);
}

TEST(a_failed_open_or_save_loses_nothing) {
    Workbench bench;
    Draft *draft = workbench_open(&bench, 3, 3);
    Error error;
    EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 0), ROAD));
    Path junk = test_write_file("junk.tmx", "<map");
    ck_assert(!workspace_load(&bench.workspace, junk.text, &error));
    ck_assert(
        !workspace_save(&bench.workspace, path_join(junk.text, "under a file.tmx").text, &error));
    ck_assert(workspace_is_unsaved(&bench.workspace) && !*bench.workspace.path.text);
    ck_assert_int_eq(draft_count(draft, ROAD), 1);
    workbench_close(&bench);
}

TEST(recent_files_are_kept_newest_first_and_once_each) {
    Workbench bench;
    workbench_open(&bench, 3, 3);
    const char *const names[] = {"a.tmx", "b.tmj", "a.tmx"};
    Error error;
    for (int i = 0; i < COUNT_OF(names); i++) {
        ck_assert_ok(workspace_save(&bench.workspace, test_scratch_path(names[i]).text, &error),
                     error);
    }
    workbench_close(&bench);
    workbench_open(&bench, 3, 3);
    ck_assert_int_eq(bench.workspace.recent.count, 2);
    ck_assert_str_eq(path_name(bench.workspace.recent.items[0]), "a.tmx");
    workbench_close(&bench);
}

TEST(a_saved_map_names_a_tileset_that_tiled_can_find) {
    Workbench bench;
    Draft *draft = workbench_open(&bench, 3, 3);
    Path moved =
        test_write_file("moved.tmx", "<map width='1' height='1' tilewidth='64' tileheight='64'>"
                                     "<tileset firstgid='1' source='../gone/tercet.tsx'/></map>");
    Path elsewhere = test_scratch_path("deep/down/out.tmx");
    Error error;
    ck_assert_ok(workspace_load(&bench.workspace, moved.text, &error), error);
    ck_assert(!workspace_is_unsaved(&bench.workspace));
    ck_assert_ok(workspace_save(&bench.workspace, elsewhere.text, &error), error);
    TiledMap map;
    ck_assert_ok(tiled_read(&map, elsewhere.text, &error), error);
    ck_assert_str_eq(node_get(node_child(map.root, "tileset"), "source"), "tercet.tsx");
    ck_assert(file_exists(map.tilesets.items[0].image.path) && draft->map.faults.count == 0);
    tiled_free(&map);
    workbench_close(&bench);
}

TEST(saving_never_replaces_another_tileset_of_the_same_name) {
    Workbench bench;
    workbench_open(&bench, 3, 3);
    Path other = test_write_file("tercet.tsx", "<tileset name='Mine'/>");
    Path saved = test_scratch_path("out.tmx");
    int64_t written = file_changed_at(other.text);
    Error error;
    ck_assert_ok(workspace_save(&bench.workspace, saved.text, &error), error);
    TiledMap map;
    ck_assert_ok(tiled_read(&map, saved.text, &error), error);
    ck_assert(map.tilesets.items[0].is_own && file_changed_at(other.text) == written);
    tiled_free(&map);
    workbench_close(&bench);
}
