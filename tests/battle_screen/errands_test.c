/* Villages, levers, talks and stars in the real screens. */
#include "battle_screen/table.h"
#include "board/ground.h"

#define SET(name, value) "<property name='" name "' value='" value "'/>"
#define OBJECT(id, type, x, properties)                                                            \
    "<object id='" #id "' type='" type "' x='" x                                                   \
    "' y='0' width='64' height='64'><properties>" properties "</properties></object>"
#define VILLAGE OBJECT(90, "village", "192", SET("gold", "70"))
#define LEVER OBJECT(90, "lever", "192", "")
#define ON_USE(...) OBJECT(91, "trigger", "0", SET("when", "used") SET("thing", "90") __VA_ARGS__)

TEST(a_visit_by_mouse_speaks_gives_wins_and_shows_its_stars) {
    Table table;
    MapText map = {ROWS("A........x"),
                   SET("star1", "opened") SET("star1_thing", "90") SET("star2", "unfallen")
                       SET("star3", "flag") SET("star3_flag", "secret")
                           SET("star3_text", "Find it"),
                   VILLAGE ON_USE(SET("do1", "speak") SET("do1_dialogue", "Miller: Take this.")
                                      SET("do2", "win"))};
    table_open_with(&table, map, BATTLE_OPTIONS_DEFAULT);
    table_press(&table, "battle.stars");
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    ck_assert(driver_sees(&table.driver, "Visit the village"));
    driver_audit(&table.driver);
    driver_click(&table.driver, "battle.confirm");
    driver_settle(&table.driver);
    ck_assert(driver_sees(&table.driver, "Take this."));
    table_press(&table, "battle.dialogue.skip");
    ck_assert_at(&table, 0, 2, 0);
    ck_assert(driver_sees(&table.driver, "70 gold") && driver_sees(&table.driver, "Find it"));
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(a_lever_is_pulled_by_keyboard_or_gamepad_and_that_can_be_undone) {
    static const Key keys[][2] = {{KEY_RIGHT, KEY_ENTER}, {PAD_RIGHT, PAD_A}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Table table;
        MapText map = {ROWS("A........x"), NULL,
                       LEVER ON_USE(SET("do1", "objective") SET("do1_objective", "survive"))};
        table_open_with(&table, map, BATTLE_OPTIONS_DEFAULT);
        table_click(&table, 0, 0);
        for (int step = 0; step < 5; step++) {
            table_key(&table, keys[i][step >= 3]);
        }
        ck_assert(table_battle(&table)->fixtures[0].open && driver_sees(&table.driver, "Hold out"));
        table_press(&table, "battle.undo");
        ck_assert(!table_battle(&table)->fixtures[0].open && table_battle(&table)->objective == 0);
        table_close(&table);
    }
}

TEST(a_click_on_a_foe_or_an_ally_who_will_listen_offers_the_talk_first) {
#define LISTENER(team)                                                                             \
    OBJECT(90, "squad", "192", SET("team", team) SET("member1", "dummy"))                          \
    OBJECT(91, "trigger", "0",                                                                     \
           SET("when", "talked") SET("listener", "90") SET("do1", "enlist")                        \
               SET("do1_squad", "90"))
    static const char *const objects[] = {LISTENER("enemy"), LISTENER("ally")};
    for (int i = 0; i < COUNT_OF(objects); i++) {
        Table table;
        table_open_with(&table, (MapText){ROWS("A........x"), NULL, objects[i]},
                        BATTLE_OPTIONS_DEFAULT);
        table_click(&table, 0, 0);
        table_click(&table, 3, 0);
        table_click(&table, 3, 0);
        int listener = battle_piece_at(table_battle(&table), tile_at(3, 0));
        ck_assert_int_eq(table_piece(&table, listener)->team, TEAM_PLAYER);
        table_close(&table);
    }
}

TEST(ice_that_a_trigger_lays_melts_unless_it_is_lasting) {
#define FREEZE(lasting)                                                                            \
    OBJECT(90, "area", "192", "")                                                                  \
    OBJECT(91, "trigger", "0",                                                                     \
           SET("do1", "tiles") SET("do1_area", "90") SET("do1_terrain", "ice")                     \
               SET("do1_lasting", lasting))
    static const char *const objects[] = {FREEZE("false"), FREEZE("true")};
    for (int i = 0; i < COUNT_OF(objects); i++) {
        Table table;
        table_open_with(&table, (MapText){ROWS("A........X"), NULL, objects[i]},
                        BATTLE_OPTIONS_DEFAULT);
        for (int round = 0; round < 4; round++) {
            table_end_turn(&table);
        }
        const Terrain *ground =
            ground_at(table.game->field.scenario, table_battle(&table), tile_at(3, 0));
        ck_assert_str_eq(ground->label.id, i ? "ice" : "water");
        table_close(&table);
    }
}

TEST(a_locks_clue_is_on_show_while_its_word_is_guessed) {
    Table table;
    MapText map = {
        ROWS("A........x"), NULL,
        OBJECT(90, "lock", "64", SET("word", "boat") SET("description", "It is rowed."))};
    table_open_with(&table, map, BATTLE_OPTIONS_DEFAULT);
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    driver_click(&table.driver, "battle.confirm");
    driver_settle(&table.driver);
    ck_assert(driver_sees(&table.driver, "Clue"));
    ck_assert(driver_sees(&table.driver, "It is rowed."));
    driver_audit(&table.driver);
    driver_shot(&table.driver, "lock-clue");
    table_close(&table);
}
