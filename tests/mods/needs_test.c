/* Saves, replays and maps name their mods, and the game offers to turn those on. */
#include "cli/shell.h"
#include "content/rules_read.h"
#include "content/saves/peek.h"
#include "content/saves/save_slots.h"
#include "content/scenario/map_mods.h"
#include "editor/setup.h"
#include "mods/maker.h"
#include "screens/saves/saves.h"

static void switch_harvest(Driver *driver) {
    driver_click(driver, "title.mods");
    driver_click(driver, "mods.on.harvest");
    driver_click(driver, "mods.back");
}

/* Leaves an autosave and a replay of the example's map, and the mod off. */
static void play_harvest(Driver *driver) {
    title_open(driver);
    driver_click(driver, "title.mods");
    driver_click(driver, "mods.play.0");
    driver_click(driver, "maps.choose");
    driver_click(driver, "skirmish.start");
    driver_settle(driver);
    for (int i = 0; i < 20 && !driver_has(driver, "battle.end_turn"); i++) {
        driver_key(driver, KEY_ENTER);
        driver_settle(driver);
    }
    driver_click(driver, "battle.end_turn");
    if (driver_has(driver, "battle.idle.0")) {
        driver_click(driver, "battle.idle.0");
    }
    driver_settle(driver);
    app_ask_to_quit(&driver->app);
    driver_close(driver);
    title_open(driver);
    switch_harvest(driver);
}

static Path only_file(const Driver *driver, SlotKind kind) {
    NameList paths = save_slots_list(driver->app.user_folder.text, kind);
    ck_assert_int_eq(paths.count, 1);
    Path path = path_from(paths.items[0]);
    name_list_free(&paths);
    return path;
}

TEST(a_save_names_its_mod_and_opens_once_that_is_turned_on) {
    Driver driver;
    play_harvest(&driver);
    Needs needs = peek_needs(only_file(&driver, SLOTS_OF_SAVES).text);
    ck_assert_str_eq(needs_describe(&needs).text, "Harvest 1.0");
    Ran ran = shell("tercet-cli save check user/tercet/saves/*.json");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "needs mods that are not on: Harvest 1.0");
    ran = shell("tercet-cli save check user/tercet/saves/*.json --mod \"$SOURCE/examples/mod\"");
    ck_assert_contains(ran.out, "mods: Harvest 1.0");

    driver_click(&driver, "title.continue");
    driver_audit(&driver);
    driver_click(&driver, "needs.2");
    ck_assert_screen(&driver, "title");
    driver_click(&driver, "title.continue");
    driver_click(&driver, "needs.1");
    ck_assert(driver_sees(&driver, "The save cannot be opened"));
    driver_click(&driver, "error.0");
    driver_click(&driver, "title.load");
    driver_click(&driver, "saves.slot.0");
    driver_click(&driver, "needs.0");
    driver_step(&driver);
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(a_replay_can_be_watched_with_its_mod_or_without) {
    Driver driver;
    play_harvest(&driver);
    for (int turns_on = 0; turns_on <= 1; turns_on++) {
        Error error;
        ck_assert_ok(
            replay_file_open(&driver.app, only_file(&driver, SLOTS_OF_REPLAYS).text, &error),
            error);
        driver_click(&driver, turns_on ? "needs.0" : "needs.1");
        driver_step(&driver);
        ck_assert_screen(&driver, "replay");
        ck_assert_int_eq(rules_find_body(driver.app.rules, "puffcap") != NULL, turns_on);
        app_pop_to(&driver.app, "title");
    }
    driver_close(&driver);
}

static Needs needs_once_saved(const char *map, const char *saved) {
    Rules rules;
    Draft draft;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error) && draft_open(&draft, &rules, map, &error) &&
                     draft_save(&draft, test_scratch_path(saved).text, &error),
                 error);
    draft_free(&draft);
    rules_free(&rules);
    return map_needs_of_file(test_scratch_path(saved).text);
}

TEST(a_saved_map_names_the_mods_that_it_uses_and_no_others) {
    shell("cp -r \"$SOURCE/examples/mod\" m && echo '{\"name\": \"Hay, Harvest\"}' >m/mod.json");
    Error error;
    test_use_mod(test_scratch_path("m").text);
    test_write_file("other/rules/a.json", "{\"fighters\": {\"tindra\": {\"gait\": \"wing\"}}}");
    ck_assert_ok(data_add_mod(test_scratch_path("other").text, &error), error);
    Path patch = test_scratch_path("m/maps/skirmish/pumpkin-patch.tmx");
    Needs needs = needs_once_saved(patch.text, "mine.tmx");
    ck_assert_int_eq(needs.count, 1);
    ck_assert(mod_names_match(needs.mods[0].name, "Hay, Harvest"));
    ck_assert_int_eq(needs_once_saved(patch.text, "m/maps/copy.tmx").count, 0);
    ck_assert_int_eq(
        needs_once_saved(test_asset_path("maps/skirmish/toll-gate.tmx").text, "plain.tmx").count,
        0);
    Ran ran = shell("tercet-cli sim mine.tmx");
    ck_assert_contains(ran.err, "needs mods that are not on: Hay");
    ck_assert_contains(shell("tercet-cli map check mine.tmx").out, "This map needs mods");
}

TEST(the_skirmish_list_offers_to_turn_on_a_maps_mod) {
    test_use_mod(test_source_path("examples/mod").text);
    needs_once_saved(test_source_path("examples/mod/maps/skirmish/pumpkin-patch.tmx").text,
                     "user/tercet/maps/a.tmx");
    shell("cd user/tercet/maps && sed 's/\"Harvest\"/\"Lost Isles\"/' a.tmx >b.tmx");
    Driver driver;
    title_open(&driver);
    driver_click(&driver, "title.skirmish");
    driver_click(&driver, "maps.own.b.tmx");
    driver_click(&driver, "maps.choose");
    ck_assert(driver_sees(&driver, "Not installed, or faulty: Lost Isles"));
    ck_assert(!driver_has(&driver, "needs.2"));
    driver_click(&driver, "needs.1");
    driver_click(&driver, "maps.own.a.tmx");
    driver_click(&driver, "maps.choose");
    driver_click(&driver, "needs.0");
    driver_step(&driver);
    ck_assert_screen(&driver, "skirmish");
    driver_click(&driver, "skirmish.back");
    ck_assert(driver_has(&driver, "maps.mod.pumpkin-patch.tmx"));
    driver_close(&driver);
}

TEST(the_editor_offers_to_turn_on_the_mod_of_a_map_that_it_opens) {
    test_use_mod(test_source_path("examples/mod").text);
    needs_once_saved(test_source_path("examples/mod/maps/skirmish/pumpkin-patch.tmx").text,
                     "a.tmx");
    Driver driver;
    editor_open(&driver, NULL);
    driver_skip_painting(&driver);
    driver_click(&driver, "editor.open");
    driver_drop_file(&driver, test_scratch_path("a.tmx").text);
    ck_assert_int_gt(map_screen(&driver)->workspace.draft.survey.problems.list.count, 0);
    driver_click(&driver, "needs.0");
    driver_step(&driver);
    ck_assert_screen(&driver, "editor");
    const Workspace *workspace = &map_screen(&driver)->workspace;
    ck_assert_str_eq(path_name(workspace->path.text), "a.tmx");
    ck_assert_int_eq(workspace->draft.survey.problems.list.count, 0);
    driver_close(&driver);
}
