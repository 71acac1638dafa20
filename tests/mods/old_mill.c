#include "mods/old_mill.h"

#include "editor/setup.h"
#include "platform/picture.h"
#include "screens/editor/project_screen.h"

static void download_picture(void) {
    Image image = image_make(40, 60);
    image_fill(&image, OTTER_GREEN);
    Error error;
    ck_assert_ok(picture_save_png(&image, test_write_file("Downloads/otter.png", "").text, &error),
                 error);
    image_free(&image);
}

static void make_entry(Driver *driver, const char *section_button, const char *name) {
    driver_click(driver, section_button);
    driver_click(driver, "rules.new");
    driver_type(driver, name);
    driver_click(driver, "rules.name.ok");
}

static void make_fighter_and_boss(Driver *driver) {
    driver_click(driver, "project.tab.rules");
    make_entry(driver, "rules.section.fighters", "Otter");
    driver_click(driver, "rules.picture");
    driver_click(driver, "picture.row.0");
    driver_click(driver, "picture.ok");
    make_entry(driver, "rules.section.bosses", "Crab King");
}

static const Scenario *edit_map(Driver *driver) {
    driver_click(driver, "chapter.edit_map");
    driver_step(driver);
    return &project_screen_editor(app_screen_state(&driver->app, "project"))
                ->draft->survey.scenario;
}

static Layout make_first_chapter(Driver *driver) {
    driver_click(driver, "project.tab.campaign");
    driver_click(driver, "campaign.start");
    const Scenario *map = edit_map(driver);
    Tile otter = map->placements[0].at;
    Tile foe = map->placements[1].at;
    Layout layout = {otter, tile_at(otter.x - 1, otter.y), tile_at(foe.x - 1, foe.y), foe};
    driver_click(driver, "editor.tool.pointer");
    editor_click(driver, otter.x, otter.y);
    editor_pick(driver, "editor.field.member1",
                1 + rules_find(driver->app.rules, SECTION_FIGHTERS, "otter"));
    editor_click(driver, foe.x, foe.y);
    driver_click(driver, "editor.ready.recruit");
    editor_place(driver, "village", layout.village.x, layout.village.y);
    editor_place(driver, "player", layout.envoy.x, layout.envoy.y);
    return layout;
}

/* The second road has the boss, and is won by lasting into round 3. */
static void make_fork(Driver *driver) {
    driver_click(driver, "project.tab.campaign");
    driver_click(driver, "campaign.add.battle");
    driver_click(driver, "campaign.chapter.0");
    driver_click(driver, "campaign.add.battle");
    Tile squad = edit_map(driver)->placements[0].at;
    editor_place(driver, "boss", squad.x + 5, squad.y - 3);
    editor_pick(driver, "editor.field.boss",
                rules_find(driver->app.rules, SECTION_BOSSES, "crab_king"));
    editor_place(driver, "trigger", 1, 1);
    driver_click(driver, "editor.field.round.more");
    driver_click(driver, "editor.field.round.more");
    editor_pick(driver, "editor.add_action", DO_WIN);
}

Layout old_mill_export(void) {
    download_picture();
    Driver driver;
    project_start(&driver, "Old Mill");
    driver_skip_painting(&driver);
    make_fighter_and_boss(&driver);
    Layout layout = make_first_chapter(&driver);
    make_fork(&driver);
    driver_click(&driver, "project.tab.pack");
    driver_click(&driver, "pack.export");
    driver_click(&driver, "pack.file.ok");
    ck_assert(driver_sees(&driver, "Exported old-mill.zip"));
    driver_close(&driver);
    return layout;
}
