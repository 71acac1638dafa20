/* A game is made in the editor, handed over as one file, and played to its end: all by mouse, but
 * for the names. */
#include "battle_screen/table.h"
#include "cli/shell.h"
#include "mods/maker.h"
#include "mods/old_mill.h"
#include "screens/camp/campaign_screen.h"

enum { FIRST, ROAD_LEFT, ROAD_TAKEN };
enum { VILLAGE_GOLD = 100, CHAPTER_GOLD = 300 };

static void install_and_begin(Driver *driver) {
    title_open(driver);
    ck_assert_ptr_null(rules_find_body(driver->app.rules, "otter"));
    driver_click(driver, "title.mods");
    driver_click(driver, "mods.install");
    driver_click(driver, "mods.file.row.0");
    driver_click(driver, "mods.file.ok");
    driver_click(driver, "mods.play.0");
    driver_click(driver, "new_campaign.begin");
}

static const Progress *progress_of(Driver *driver) {
    driver_step(driver);
    return &campaign_screen_playthrough(&driver->app)->progress;
}

static void take_the_field(Table *table) {
    table_adopt(table);
    if (driver_has(&table->driver, "battle.begin")) {
        table_press(table, "battle.begin");
    }
}

static void leave_the_field(Driver *driver) {
    driver_click(driver, "result.continue");
    driver_settle(driver);
    driver_click(driver, "victory.continue");
}

static bool shows_colour(Table *table, Tile tile, Pixel colour) {
    Point at = table_point(table, tile);
    canvas_skip_painting(ui_canvas(table->driver.app.ui), false);
    Image screen = driver_capture(&table->driver);
    driver_skip_painting(&table->driver);
    bool shows = screen.pixels[at.y * screen.width + at.x] == colour;
    image_free(&screen);
    return shows;
}

static void act_on(Table *table, Tile squad, Tile target) {
    table_click(table, squad.x, squad.y);
    table_click(table, target.x, target.y);
    table_press(table, "battle.confirm");
}

/* Returns the lead of the foes who were talked round. */
static Id play_first_chapter(Table *table, Layout layout) {
    driver_click(&table->driver, "journey.go");
    take_the_field(table);
    ck_assert(shows_colour(table, layout.otter, OTTER_GREEN));
    const Piece *foe = table_piece(table, battle_piece_at(table_battle(table), layout.foe));
    Id recruit = foe->squad.members[0].fighter;
    ck_assert_int_eq(party_find(&progress_of(&table->driver)->party, recruit), NONE);
    act_on(table, layout.otter, layout.village);
    act_on(table, layout.envoy, layout.foe);
    leave_the_field(&table->driver);
    return recruit;
}

static bool boss_has_acted(const Table *table, const char *id) {
    const History *history = &table->game->match.board.history;
    const Rules *rules = history->scenario->rules;
    EventLog events = {0};
    history_events(history, &events);
    bool has_acted = false;
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_BOSS_ACTS) {
            int placement = table_piece(table, events.items[i].piece)->placement;
            has_acted |= history->scenario->placements[placement].boss ==
                         rules_find(rules, SECTION_BOSSES, id);
        }
    }
    event_log_free(&events);
    return has_acted;
}

static bool bench_has(Driver *driver, Id fighter) {
    for (int place = 0;; place++) {
        char id[32];
        text_format(id, sizeof id, "camp.bench.%d", place);
        if (!driver_has(driver, id)) {
            return false;
        }
        driver_click(driver, id);
        if (driver_sees(driver, driver->app.rules->fighters[fighter].label.name)) {
            return true;
        }
    }
}

static void play_second_chapter(Table *table, Id recruit) {
    Driver *driver = &table->driver;
    ck_assert(driver_has(driver, "journey.chapter.1"));
    driver_click(driver, "journey.chapter.2");
    driver_click(driver, "journey.go");
    ck_assert(bench_has(driver, recruit));
    driver_click(driver, "camp.march");
    take_the_field(table);
    table_end_turn(table);
    table_end_turn(table);
    ck_assert(boss_has_acted(table, "crab_king"));
    leave_the_field(driver);
}

TEST(a_game_is_made_by_mouse_exported_installed_by_a_friend_and_played_to_its_end) {
    setenv("HOME", test_scratch_path("").text, 1);
    Layout layout = old_mill_export();
    shell("rm -r user Downloads/otter.png");
    setenv("XDG_DATA_HOME", test_scratch_path("friend").text, 1);

    Table table;
    Driver *driver = &table.driver;
    install_and_begin(driver);
    driver->app.settings.ask_reactions = false;
    int gold = progress_of(driver)->party.gold;
    Id recruit = play_first_chapter(&table, layout);
    ck_assert_int_eq(progress_of(driver)->party.gold, gold + CHAPTER_GOLD + VILLAGE_GOLD);
    play_second_chapter(&table, recruit);
    ck_assert(driver_has(driver, "finale.title"));
    ck_assert(progress_of(driver)->done == (chapter_bit(FIRST) | chapter_bit(ROAD_TAKEN)));
    driver_close(driver);
}
