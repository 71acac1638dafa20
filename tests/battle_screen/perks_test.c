/* The game's talents and relics, as the battle screen shows them and takes orders for them. */
#include "battle_screen/table.h"

#include "base/text.h"
#include "panels/battle/squad_sheet.h"

static void open_with_relics(Table *table, const char *const *rows, const char *own,
                             const char *foes) {
    char properties[1024];
    text_format(properties, sizeof properties,
                "<property name='relics' value='%s'/><property name='enemy_relics' value='%s'/>",
                own, foes);
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.players[TEAM_ENEMY] = AI_GREEDY;
    table_open_with(table, (MapText){rows, properties, NULL}, options);
}

static void attack(Table *table, int x, int y) {
    table_click(table, x, y);
    table_press(table, "battle.confirm");
}

TEST(a_squad_that_may_withdraw_stays_selected_and_walks_on_a_click) {
    Table table;
    open_with_relics(&table, ROWS("...Ax"), "dancing_shoes", "");
    table_click(&table, 3, 0);
    attack(&table, 4, 0);
    ck_assert(driver_sees(&table.driver, "This squad may still walk. Click a blue tile, or Wait."));
    driver_audit(&table.driver);
    table_click(&table, 1, 0);
    ck_assert_at(&table, 0, 1, 0);
    ck_assert_ptr_null(game_live_orders(table.game));
    table_close(&table);
}

TEST(a_second_switch_adds_to_the_first_and_leaves_the_action) {
    Table table;
    open_with_relics(&table, ROWS("E..x..."), "revolving_door", "");
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    table_press(&table, "battle.reserve.0");
    ck_assert_at(&table, 1, 5, 0);
    ck_assert(piece_is_ready(table_battle(&table), table_piece(&table, 0)));
    table_right_click(&table);
    ck_assert_at(&table, 1, 3, 0);
    table_close(&table);
}

TEST(a_tercet_of_two_is_offered_and_shown_with_a_member_fallen) {
    Table table;
    open_with_relics(&table, ROWS("E.x"), "two_part_song", "");
    Squad *squad = &table_edit(&table)->pieces[0].squad;
    squad->members[SWAPPER].hp = 0;
    squad->meter = 1U << GIVER | 1U << SHOVER;
    table_show_edits(&table);
    table_click(&table, 0, 0);
    table_press(&table, "battle.tercet");
    attack(&table, 2, 0);
    ck_assert_int_eq(table_piece(&table, 0)->squad.meter, 0);
    table_close(&table);
}

TEST(every_talent_fits_a_squads_sheet_in_both_languages) {
    Table table;
    open_with_relics(&table, ROWS("A..x"), "spyglass", "barn_door");
    const Rules *rules = table.game->field.scenario->rules;
    driver_resize(&table.driver, 1024, 600);
    for (int first = 0; first < 2 * rules->counts[SECTION_TALENTS]; first += TALENTS_MAX) {
        Piece piece = *table_piece(&table, 0);
        Squad *squad = &piece.squad;
        for (int i = first; i < first + TALENTS_MAX; i++) {
            talents_add(&squad->members[0].talents, (Id)(i % rules->counts[SECTION_TALENTS]));
        }
        squad_gather_traits(rules, squad);
        driver_set_language(&table.driver, first < rules->counts[SECTION_TALENTS] ? "en" : "ko");
        squad_sheet_open(table.game->app, rules, &piece);
        driver_audit(&table.driver);
        table_press(&table, "sheet.close");
    }
    table_close(&table);
}
