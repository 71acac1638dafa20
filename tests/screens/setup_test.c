/* The setups of a skirmish and of a duel keep what the player chose. */
#include "support/driver.h"

#include "content/scenario/generated.h"
#include "screens/battle/game.h"
#include "screens/title/title_screen.h"

static void open_title(Driver *driver) {
    driver_open(driver);
    driver_skip_painting(driver);
    title_screen_open(&driver->app);
}

static void choose_map(Driver *driver, const char *id) {
    driver_click(driver, id);
    driver_click(driver, "maps.choose");
}

/* Gives the squad a lead who is not on the screen yet. */
static const Label *pick_newcomer(Driver *driver, const char *squad) {
    const Fighter *fighter = driver->app.rules->fighters;
    while (fighter->minion || driver_sees(driver, fighter->label.name)) {
        fighter++;
    }
    char id[80];
    text_format(id, sizeof id, "squad.fighter.%s", fighter->label.id);
    driver_click(driver, squad);
    driver_click(driver, id);
    driver_click(driver, "squad.done");
    return &fighter->label;
}

/* Starts the battle, checks its opponent and difficulty, and leaves it. Returns the first lead. */
static const Label *fight(Driver *driver) {
    driver_click(driver, "skirmish.start");
    ck_assert_screen(driver, "battle");
    const Game *game = app_screen_state(&driver->app, "battle");
    Id lead = match_scenario(&game->match)->placements[0].members[0].fighter;
    ck_assert_int_eq(game->match.seats[TEAM_ENEMY].kind, SEAT_PERSON);
    ck_assert_int_eq(match_battle(&game->match)->difficulty, DIFFICULTY_HARD);
    app_pop(&driver->app);
    return &driver->app.rules->fighters[lead].label;
}

TEST(a_skirmish_keeps_each_maps_squads_and_the_opponent_and_difficulty) {
    Driver driver;
    open_title(&driver);
    driver_click(&driver, "title.skirmish");
    choose_map(&driver, "maps.game.decasys.tmx");
    const Label *picked = pick_newcomer(&driver, "skirmish.squad.0");
    driver_click(&driver, "skirmish.opponent.person");
    driver_click(&driver, "skirmish.difficulty.2");
    driver_key(&driver, KEY_ESCAPE);
    choose_map(&driver, "maps.game.toll-gate.tmx");
    fight(&driver);
    choose_map(&driver, "maps.game.decasys.tmx");
    ck_assert_ptr_eq(fight(&driver), picked);
    driver_key(&driver, KEY_ESCAPE);
    driver_click(&driver, "title.skirmish");
    choose_map(&driver, "maps.game.decasys.tmx");
    ck_assert_ptr_eq(fight(&driver), picked);
    choose_map(&driver, "maps.game.decasys.tmx");
    driver_click(&driver, "skirmish.reset.0");
    ck_assert_ptr_ne(fight(&driver), picked);
    driver_close(&driver);
}

TEST(a_map_that_has_been_edited_has_its_own_squads_again) {
    Driver driver;
    open_title(&driver);
    Buffer text;
    Error error;
    Path bundled = test_asset_path("maps/skirmish/decasys.tmx");
    ck_assert_ok(file_read(bundled.text, FILE_MIB_MAX, &text, &error), error);
    test_write_file("user/tercet/maps/mine.tmx", text.data);
    driver_click(&driver, "title.skirmish");
    choose_map(&driver, "maps.own.mine.tmx");
    const Label *picked = pick_newcomer(&driver, "skirmish.squad.0");
    ck_assert(driver_sees(&driver, picked->name));
    driver_key(&driver, KEY_ESCAPE);
    strstr(text.data, "Decasys")[0] = 'd';
    test_write_file("user/tercet/maps/mine.tmx", text.data);
    choose_map(&driver, "maps.own.mine.tmx");
    ck_assert(!driver_sees(&driver, picked->name));
    buffer_free(&text);
    driver_close(&driver);
}

TEST(a_duels_setup_is_as_it_was_left) {
    Driver driver;
    open_title(&driver);
    driver_click(&driver, "title.duel");
    const Label *picked = pick_newcomer(&driver, "duel_setup.change.0");
    driver_key(&driver, KEY_ESCAPE);
    driver_click(&driver, "title.duel");
    ck_assert(driver_sees(&driver, picked->name));
    driver_close(&driver);
}

TEST(a_random_map_is_played_as_it_was_shown_and_its_choices_are_kept) {
    Driver driver;
    open_title(&driver);
    driver_click(&driver, "title.skirmish");
    driver_click(&driver, "maps.random");
    driver_click(&driver, "random_map.kind");
    driver_click(&driver, "random_map.kind.2");
    driver_click(&driver, "random_map.level.less");
    driver_click(&driver, "random_map.seed");
    driver_key(&driver, WITH_CTRL | 'a');
    driver_type(&driver, "77");
    driver_audit(&driver);
    Scenario wanted;
    Error error;
    MapRequest request = {MAP_KIND_SEIZE, 77, .level = GENERATED_LEVEL_DEFAULT - 1};
    ck_assert_ok(generated_scenario(&wanted, driver.app.rules, request, &error), error);
    driver_click(&driver, "maps.game.decasys.tmx");
    driver_click(&driver, "maps.random");
    ck_assert(driver_sees(&driver, wanted.name));
    driver_click(&driver, "maps.choose");
    ck_assert(driver_sees(&driver, "Lv 11"));
    driver_click(&driver, "skirmish.opponent.person");
    driver_click(&driver, "skirmish.difficulty.2");
    driver_key(&driver, KEY_ESCAPE);
    driver_click(&driver, "maps.choose");
    Id lead = wanted.placements[0].members[0].fighter;
    ck_assert_ptr_eq(fight(&driver), &driver.app.rules->fighters[lead].label);
    scenario_free(&wanted);
    driver_close(&driver);
}
