#include "setup.h"

#include "content/rules_read.h"
#include "editor/project_disk.h"

#define MAP "maps/campaign/mill.tmx"
#define RULES "rules/mine.json"

typedef struct Maker {
    Rules base;
    Project project;
} Maker;

static Project *open_project(Maker *maker) {
    Error error;
    Path folder = test_scratch_path("projects/my-game");
    if (!folder_is_project(folder.text)) {
        ck_assert_ok(project_create(test_scratch_path("projects").text, "My Game", &folder, &error),
                     error);
    }
    ck_assert_ok(rules_read_game(&maker->base, &error), error);
    ck_assert_ok(project_open(&maker->project, folder.text, &maker->base, &error), error);
    return &maker->project;
}

static void close_project(Maker *maker) {
    project_close(&maker->project);
    rules_free(&maker->base);
}

static void save(Project *project) {
    Error error;
    ck_assert_ok(project_save(project, &error), error);
    ck_assert(!project_is_unsaved(project));
}

static void retitle(Project *project, const char *title, uint64_t merge_key) {
    json_object_set_new(project_edit(project, PROJECT_MANIFEST), "name", json_string(title));
    project_commit(project, merge_key);
}

static void set_rules(Project *project, const char *text) {
    json_object_update_new(project_edit(project, RULES), json_loads(text, 0, NULL));
    project_commit(project, 0);
    project_update(project);
}

static void add_map(Project *project) {
    Draft draft;
    draft_new(&draft, &project->rules, 6, 5);
    project_add_map(project, MAP, &draft);
    project_commit(project, 0);
}

static void paint(Project *project, int x) {
    Draft *draft = project_map(project, MAP);
    DRAFT_EDIT(draft, draft_set_cell(draft, 0, tile_at(x, 0), WATER));
}

static int water(Project *project) {
    return draft_count(project_map(project, MAP), WATER);
}

TEST(one_history_takes_back_maps_and_documents_in_the_order_of_their_edits) {
    Maker maker;
    Project *project = open_project(&maker);
    add_map(project);
    paint(project, 0);
    retitle(project, "Second", 0);
    paint(project, 1);
    project_remove(project, MAP);
    project_commit(project, 0);
    ck_assert_ptr_null(project_map(project, MAP));

    ck_assert_str_eq(project_undo(project)->name, MAP);
    ck_assert_int_eq(water(project), 2);
    project_undo(project);
    ck_assert(water(project) == 1 && text_equal(project_title(project), "Second"));
    project_undo(project);
    ck_assert(water(project) == 1 && text_equal(project_title(project), "My Game"));
    project_undo(project);
    project_undo(project);
    ck_assert(!project_undo(project) && !project_file(project, MAP));
    ck_assert(!project_is_unsaved(project));

    for (int i = 0; i < 3; i++) {
        project_redo(project);
    }
    ck_assert(water(project) == 1 && text_equal(project_title(project), "Second"));
    paint(project, 4);
    ck_assert_ptr_null(project_redo(project));
    close_project(&maker);
}

TEST(typing_is_one_step_and_an_edit_that_changes_nothing_is_none) {
    Maker maker;
    Project *project = open_project(&maker);
    retitle(project, "My Game", 0);
    ck_assert(project->done == 0 && !project_is_unsaved(project));
    retitle(project, "A", 7);
    retitle(project, "Ab", 7);
    project_undo(project);
    ck_assert_str_eq(project_title(project), "My Game");
    project_redo(project);
    ck_assert_str_eq(project_title(project), "Ab");
    close_project(&maker);
}

TEST(unsaved_rules_count_at_once_and_faulty_ones_leave_the_last_sound_ones) {
    Maker maker;
    Project *project = open_project(&maker);
    Id tindra = rules_find(&maker.base, SECTION_FIGHTERS, "tindra");
    set_rules(project, "{\"fighters\": {\"tindra\": {\"name\": \"Cinder\"}}}");
    ck_assert_str_eq(project->rules.fighters[tindra].label.name, "Cinder");
    set_rules(project, "{\"fighters\": {\"tindra\": {\"nmae\": \"Ash\"}}}");
    ck_assert_contains(project->rules_error.text, RULES ": fighters.tindra");
    ck_assert_str_eq(project->rules.fighters[tindra].label.name, "Cinder");
    project_undo(project);
    project_undo(project);
    project_update(project);
    ck_assert_str_eq(project->rules_error.text, "");
    ck_assert_str_eq(project->rules.fighters[tindra].label.name, "Tindra");
    close_project(&maker);
}

TEST(a_saved_project_opens_as_it_was_and_undo_brings_back_a_removed_file) {
    Maker maker;
    Project *project = open_project(&maker);
    add_map(project);
    paint(project, 2);
    set_rules(project, "{\"moves\": {}}");
    save(project);
    project_remove(project, MAP);
    project_remove(project, RULES);
    project_commit(project, 0);
    save(project);
    ck_assert(!file_exists(path_join(project->folder.text, MAP).text));
    ck_assert(!folder_exists(path_join(project->folder.text, PROJECT_RULES).text));
    project_undo(project);
    save(project);
    close_project(&maker);

    project = open_project(&maker);
    ck_assert(water(project) == 1 && project_document(project, RULES));
    close_project(&maker);
}

TEST(the_recovery_copy_brings_back_every_unsaved_file) {
    Maker maker;
    Project *project = open_project(&maker);
    set_rules(project, "{\"moves\": {}}");
    save(project);
    add_map(project);
    paint(project, 2);
    retitle(project, "새 이름", 0);
    project_remove(project, RULES);
    project_commit(project, 0);
    Path user = test_scratch_path("user");
    Recovery recovery = recovery_make(user.text, PROJECT_RECOVERY_ENDING);
    Error error;
    Path copy;
    ck_assert_ok(project_keep_recovery(project, &recovery, &error), error);
    ck_assert(!recovery_find(user.text, PROJECT_RECOVERY_ENDING, &copy));
    recovery_unlock(&recovery);
    close_project(&maker);

    project = open_project(&maker);
    ck_assert(!project_find_recovery("/another/project", user.text, &copy));
    ck_assert(project_find_recovery(project->folder.text, user.text, &copy));
    ck_assert_ok(project_recover(project, copy.text, &error), error);
    ck_assert(water(project) == 1 && !project_file(project, RULES));
    ck_assert_str_eq(project_title(project), "새 이름");
    save(project);
    close_project(&maker);
}

TEST(a_file_that_another_program_wrote_is_reloaded_as_a_step) {
    Maker maker;
    Project *project = open_project(&maker);
    Path name;
    Error error;
    ck_assert(!project_find_change(project, &name));
    test_write_file("projects/my-game/" RULES, "{\"moves\": {}}");
    ck_assert(project_find_change(project, &name) && text_equal(name.text, RULES));
    ck_assert_ok(project_reload(project, name.text, &error), error);
    ck_assert(project_document(project, RULES) && !project_is_unsaved(project));
    ck_assert(!project_find_change(project, &name));
    project_undo(project);
    ck_assert(!project_document(project, RULES) && project_is_unsaved(project));
    close_project(&maker);
}

TEST(a_broken_map_is_left_alone_and_a_broken_document_is_named) {
    Maker maker;
    open_project(&maker);
    close_project(&maker);
    Path map = test_write_file("projects/my-game/" MAP, "<map");
    Project *project = open_project(&maker);
    ck_assert_contains(project_file(project, MAP)->fault->text, MAP);
    ck_assert_str_eq(project_new_name(project, PROJECT_CAMPAIGN_MAPS, "Mill!", ".tmx").text,
                     "maps/campaign/mill-2.tmx");
    save(project);
    ck_assert(file_exists(map.text));

    test_write_file("projects/my-game/" RULES, "{\n[");
    Project second;
    Error error;
    ck_assert(!project_open(&second, project->folder.text, &maker.base, &error));
    ck_assert_contains(error.text, RULES);
    close_project(&maker);
}
