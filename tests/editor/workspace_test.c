#include <signal.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include "setup.h"

TEST(undoing_to_the_saved_map_makes_it_saved_again) {
    EditorModel model;
    Draft *draft = model_open(&model, 3, 3);
    Error error;
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 0), ROAD));
    ck_assert_ok(workspace_save(&model.workspace, test_scratch_path("a.tmx").text, &error), error);
    draft_undo(draft);
    ck_assert(workspace_is_unsaved(&model.workspace));
    draft_redo(draft);
    ck_assert(!workspace_is_unsaved(&model.workspace));
    draft_undo(draft);
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 0), HILL));
    ck_assert(workspace_is_unsaved(&model.workspace));
    model_close(&model);
}

TEST(a_failed_open_or_save_loses_nothing) {
    EditorModel model;
    Draft *draft = model_open(&model, 3, 3);
    Error error;
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 0), ROAD));
    Path junk = test_write_file("junk.tmx", "<map");
    ck_assert(!workspace_load(&model.workspace, junk.text, &error));
    ck_assert(
        !workspace_save(&model.workspace, path_join(junk.text, "under a file.tmx").text, &error));
    ck_assert(workspace_is_unsaved(&model.workspace) && !*model.workspace.path.text);
    ck_assert_int_eq(draft_count(draft, ROAD), 1);
    model_close(&model);
}

TEST(recent_files_are_kept_newest_first_and_once_each) {
    EditorModel model;
    model_open(&model, 3, 3);
    const char *const names[] = {"a.tmx", "b.tmj", "a.tmx"};
    Error error;
    for (int i = 0; i < COUNT_OF(names); i++) {
        ck_assert_ok(workspace_save(&model.workspace, test_scratch_path(names[i]).text, &error),
                     error);
    }
    model_close(&model);
    model_open(&model, 3, 3);
    ck_assert_int_eq(model.workspace.recent.count, 2);
    ck_assert_str_eq(path_name(model.workspace.recent.items[0]), "a.tmx");
    model_close(&model);
}

static void edit_and_keep_copy(EditorModel *model) {
    Draft *draft = model_open(model, 3, 3);
    Error error;
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(0, 0), ROAD));
    ck_assert_ok(workspace_update_recovery(&model->workspace, &error), error);
}

static bool find_recovery(const EditorModel *model, Path *copy) {
    return recovery_find(model->workspace.user_folder.text, MAP_RECOVERY_ENDING, copy);
}

#ifndef _WIN32 /* which has no fork */
TEST(a_recovery_copy_is_offered_only_once_its_editor_is_killed) {
    pid_t first = fork();
    ck_assert_int_ge(first, 0);
    if (first == 0) {
        EditorModel model;
        edit_and_keep_copy(&model);
        raise(SIGSTOP);
        _exit(0);
    }
    int status;
    ck_assert(waitpid(first, &status, WUNTRACED) == first && WIFSTOPPED(status));
    EditorModel second;
    Draft *draft = model_open(&second, 5, 5);
    Path copy;
    bool offered_while_running = find_recovery(&second, &copy);
    kill(first, SIGKILL);
    waitpid(first, NULL, 0);
    ck_assert(!offered_while_running && find_recovery(&second, &copy));
    Error error;
    ck_assert_ok(workspace_recover(&second.workspace, copy.text, &error), error);
    ck_assert_int_eq(draft_count(draft, ROAD), 1);
    recovery_drop(&second.workspace.recovery);
    NameList left;
    ck_assert_ok(folder_list(path_folder(copy.text).text, NULL, &left, &error), error);
    ck_assert_int_eq(left.count, 0);
    model_close(&second);
}
#endif

TEST(a_running_editors_copy_does_not_hide_an_older_one) {
    EditorModel closed;
    EditorModel running;
    EditorModel third;
    edit_and_keep_copy(&closed);
    model_close(&closed);
    edit_and_keep_copy(&running);
    model_open(&third, 3, 3);
    Path copy;
    ck_assert(find_recovery(&third, &copy));
    ck_assert_str_eq(copy.text, closed.workspace.recovery.path.text);
    model_close(&third);
    model_close(&running);
}

TEST(a_saved_map_names_a_tileset_that_tiled_can_find) {
    EditorModel model;
    Draft *draft = model_open(&model, 3, 3);
    Path moved =
        test_write_file("moved.tmx", "<map width='1' height='1' tilewidth='64' tileheight='64'>"
                                     "<tileset firstgid='1' source='../gone/tercet.tsx'/></map>");
    Path elsewhere = test_scratch_path("deep/down/out.tmx");
    Error error;
    ck_assert_ok(workspace_load(&model.workspace, moved.text, &error), error);
    ck_assert(!workspace_is_unsaved(&model.workspace));
    ck_assert_ok(workspace_save(&model.workspace, elsewhere.text, &error), error);
    TiledMap map;
    ck_assert_ok(tiled_read(&map, elsewhere.text, &error), error);
    ck_assert_str_eq(node_get(node_child(map.root, "tileset"), "source"), "tercet.tsx");
    ck_assert(file_exists(map.tilesets.items[0].image.path) && draft->map.faults.count == 0);
    tiled_free(&map);
    model_close(&model);
}

TEST(the_tileset_is_not_copied_through_a_dangling_link) {
    EditorModel model;
    model_open(&model, 3, 3);
    Path elsewhere = test_scratch_path("elsewhere");
    ck_assert_int_eq(symlink(elsewhere.text, test_scratch_path("tercet.tsx").text), 0);
    Error error;
    ck_assert_ok(workspace_save(&model.workspace, test_scratch_path("a.tmx").text, &error), error);
    ck_assert(!file_exists(elsewhere.text));
    model_close(&model);
}

TEST(saving_never_replaces_another_tileset_of_the_same_name) {
    EditorModel model;
    model_open(&model, 3, 3);
    Path other = test_write_file("tercet.tsx", "<tileset name='Mine'/>");
    Path saved = test_scratch_path("out.tmx");
    int64_t written = file_changed_at(other.text);
    Error error;
    ck_assert_ok(workspace_save(&model.workspace, saved.text, &error), error);
    TiledMap map;
    ck_assert_ok(tiled_read(&map, saved.text, &error), error);
    ck_assert(map.tilesets.items[0].is_own && file_changed_at(other.text) == written);
    tiled_free(&map);
    model_close(&model);
}

TEST(a_map_from_when_the_tileset_was_shorter_can_be_painted_with_every_terrain) {
    EditorModel model;
    Draft *draft = model_open(&model, 3, 3);
    Path old = test_write_file(
        "old.tmx", "<map width='1' height='1' tilewidth='64' tileheight='64'>"
                   "<tileset firstgid='1' source='tercet.tsx'/>"
                   "<tileset firstgid='17' name='Other' tilecount='40'/>"
                   "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    Error error;
    ck_assert_ok(workspace_load(&model.workspace, old.text, &error), error);
    for (int terrain = 0; terrain < model.rules.counts[SECTION_TERRAIN]; terrain++) {
        uint32_t gid;
        DRAFT_EDIT(draft, gid = own_tileset_provide(draft, terrain));
        ck_assert_str_eq(tiled_tile_of(&draft->map, gid)->terrain,
                         model.rules.ids[SECTION_TERRAIN][terrain]);
    }
    ck_assert_int_eq(draft->map.tilesets.count, 3);
    model_close(&model);
}
