/* A map maker's words stay words: in files of either format, in saves, and on the screen. */
#include "content/saves/save.h"
#include "content/saves/save_slots.h"
#include "content/tiled/save.h"
#include "fuzz/samples.h"
#include "screens/battle/battle_screen.h"
#include "screens/battle/game.h"
#include "screens/saves/saves.h"
#include "screens/title/title_screen.h"
#include "support/driver.h"

#define TYPED "%s%n {name} <b>&\"'\\"
#define IN_XML "%s%n {name} &lt;b&gt;&amp;&quot;&apos;\\"

static Path write_map(void) {
    return test_write_file(
        "map.tmx",
        "<map orientation='orthogonal' width='5' height='1' tilewidth='8' tileheight='8'>"
        "<properties><property name='name' value='M" IN_XML "'/></properties>"
        "<tileset firstgid='1' source='tercet.tsx'/>"
        "<layer width='5' height='1'><data encoding='csv'>1,1,1,1,1</data></layer><objectgroup>"
        "<object name='Q" IN_XML "' type='squad' x='0' y='0'><properties>"
        "<property name='member1' value='tindra'/></properties></object>"
        "<object type='squad' x='32' y='0'><properties><property name='team' value='enemy'/>"
        "<property name='member1' value='husk'/></properties></object>"
        "<object type='trigger' x='0' y='0'><properties>"
        "<property name='hint' value='H" IN_XML "'/>"
        "<property name='dialogue' value='S" IN_XML ": L" IN_XML "'/></properties></object>"
        "</objectgroup></map>");
}

static void check_words(const Scenario *scenario) {
    ck_assert_str_eq(scenario->name, "M" TYPED);
    ck_assert_str_eq(scenario->placements[0].name, "Q" TYPED);
    ck_assert_str_eq(scenario->triggers[0].hint, "H" TYPED);
    ck_assert_str_eq(scenario->triggers[0].lines[0].speaker, "S" TYPED);
    ck_assert_str_eq(scenario->triggers[0].lines[0].text, "L" TYPED);
}

TEST(names_and_dialogue_survive_saving_in_either_format) {
    Library library;
    samples_open_library(&library);
    const Path paths[] = {write_map(), test_scratch_path("a.tmj"), test_scratch_path("b.tmx")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        PlayableMap map;
        Error error;
        ck_assert_ok(playable_load(&map, paths[i].text, &library.game, &error), error);
        check_words(&map.scenario);
        ck_assert_ok(tiled_save(&map.document, paths[(i + 1) % COUNT_OF(paths)].text, &error),
                     error);
        playable_free(&map);
    }
    library_close(&library);
}

TEST(names_and_dialogue_are_shown_as_typed_and_come_back_from_the_autosave) {
    Driver driver;
    driver_open(&driver);
    canvas_skip_painting(window_canvas(driver.app.window), true);
    title_screen_open(&driver.app);
    Error error;
    ck_assert_ok(
        battle_screen_open_file(&driver.app, write_map().text, BATTLE_OPTIONS_DEFAULT, &error),
        error);
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "S" TYPED));
    ck_assert(driver_sees(&driver, "L" TYPED));
    driver_click(&driver, "battle.dialogue.skip");
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "H" TYPED));

    Save save;
    Path path = save_slots_autosave(driver.app.user_folder.text, RUN_SKIRMISH);
    const Game *game = app_screen_state(&driver.app, "battle");
    SaveDraft draft = match_save_draft(&game->match, 1);
    ck_assert_ok(save_draft_write(&draft, path.text, &error), error);
    ck_assert_ok(save_read(&save, path.text, driver.app.rules, &error), error);
    ck_assert_str_eq(save.label.place, "M" TYPED);
    check_words(&save.battle->scenario);
    save_free(&save);
    driver_close(&driver);
}
