#include "setup.h"

#include "screens/editor/editor_screen.h"
#include "screens/title/title_screen.h"

#define FIRST_MAP PROJECT_SKIRMISH_MAPS "/untitled.tmx"

static void make_map(Driver *driver) {
    driver_click(driver, "editor.new");
    driver_click(driver, "editor.frame.ok");
    editor_place(driver, "player", 2, 5);
    editor_place(driver, "enemy", 4, 5);
}

static Project *reopen(Driver *driver) {
    editor_open(driver, NULL);
    driver_skip_painting(driver);
    driver_click(driver, "editor.projects");
    driver_click(driver, "projects.row.0");
    return project_shown(driver);
}

static void rename_first_fighter(Project *project, const char *name) {
    json_object_set_new(
        project_edit(project, "rules/fighters.json"), "fighters",
        json_pack("{s{ss}}", rules_id(&project->rules, SECTION_FIGHTERS, 0), "name", name));
    project_commit(project, 0);
}

TEST(a_project_is_made_saved_and_reopened_by_mouse) {
    Driver driver;
    Project *project = project_start(&driver, "Old Mill");
    Path folder = project->folder;
    ck_assert_contains(folder.text, "/projects/old-mill");
    driver_audit_once(&driver);
    make_map(&driver);
    driver_audit(&driver);
    driver_click(&driver, "project.close");
    driver_click(&driver, "project.unsaved.0");
    ck_assert_screen(&driver, "editor");
    driver_click(&driver, "editor.projects");
    driver_audit(&driver);
    driver_close(&driver);

    project = reopen(&driver);
    ck_assert_str_eq(project_title(project), "Old Mill");
    ck_assert_int_eq(project_map(project, FIRST_MAP)->map.objects.count, 2);
    driver_close(&driver);

    Error error;
    driver_open(&driver);
    ck_assert_ok(editor_screen_open(&driver.app, folder.text, &error), error);
    ck_assert_ptr_nonnull(project_map(project_shown(&driver), FIRST_MAP));
    driver_close(&driver);
}

TEST(one_undo_goes_back_through_every_map) {
    Driver driver;
    Project *project = project_start(&driver, "Two");
    driver_skip_painting(&driver);
    make_map(&driver);
    make_map(&driver);
    driver_click(&driver, "maps.remove");
    for (int i = 0; i < 5; i++) {
        driver_click(&driver, "editor.undo");
    }
    ck_assert_ptr_null(project_file(project, PROJECT_SKIRMISH_MAPS "/untitled-2.tmx"));
    ck_assert_int_eq(project_map(project, FIRST_MAP)->map.objects.count, 1);
    driver_click(&driver, "editor.undo");
    driver_click(&driver, "editor.undo");
    ck_assert(driver_sees(&driver, "no maps yet") && !project_is_unsaved(project));
    driver_close(&driver);
}

TEST(play_uses_the_projects_rules_until_it_is_closed) {
    Driver driver;
    Project *project = project_start(&driver, "Rules");
    driver_skip_painting(&driver);
    make_map(&driver);
    rename_first_fighter(project, "Renamed");
    driver_click(&driver, "editor.play");
    ck_assert_screen(&driver, "battle");
    ck_assert_str_eq(driver.app.rules->fighters[0].label.name, "Renamed");
    app_pop(&driver.app);
    driver_click(&driver, "project.close");
    driver_click(&driver, "project.unsaved.1");
    ck_assert_screen(&driver, "editor");
    ck_assert_str_ne(driver.app.rules->fighters[0].label.name, "Renamed");
    driver_close(&driver);
}

TEST(unsaved_work_on_a_project_is_recovered) {
    Driver driver;
    project_start(&driver, "Crash");
    driver_skip_painting(&driver);
    make_map(&driver);
    driver_wait(&driver, 2 * WATCH_SECONDS);
    driver_close(&driver);

    Project *project = reopen(&driver);
    ck_assert_ptr_null(project_map(project, FIRST_MAP));
    driver_click(&driver, "project.recover.0");
    ck_assert_int_eq(project_map(project, FIRST_MAP)->map.objects.count, 2);
    driver_click(&driver, "editor.save");
    ck_assert(
        !project_find_recovery(project->folder.text, driver.app.user_folder.text, &(Path){""}));
    driver_close(&driver);
}

TEST(the_title_screen_leads_to_the_projects_and_closing_one_leads_back_to_them) {
    Driver driver;
    driver_open(&driver);
    driver_skip_painting(&driver);
    title_screen_open(&driver.app);
    driver_click(&driver, "title.projects");
    driver_click(&driver, "projects.create");
    ck_assert_screen(&driver, "project");
    driver_click(&driver, "project.close");
    ck_assert_screen(&driver, "projects");
    ck_assert(driver_has(&driver, "projects.row.0"));
    driver_click(&driver, "projects.close");
    ck_assert_screen(&driver, "title");
    driver_close(&driver);
}
