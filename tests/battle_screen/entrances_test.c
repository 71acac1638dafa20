/* Entrances, as the reserves' cards tell them and as orders allow for them. */
#include "battle_screen/table.h"

TEST(each_card_says_its_entrance_or_its_parting_gift) {
    Table table;
    table_open(&table, ROWS("E.......x"));
    table_click(&table, 0, 0);
    ck_assert(driver_sees(&table.driver, "Enters: shoves foes"));
    ck_assert(driver_sees(&table.driver, "Enters: trades places with a friend"));
    driver_audit(&table.driver);
    table_press(&table, "battle.reserve.0");
    ck_assert(driver_sees(&table.driver, "Leaves: Speed +1 for the next lead"));
    table_close(&table);
}

TEST(a_change_of_mind_takes_the_entrance_back_too) {
    Table table;
    table_open(&table, ROWS("Ex....."));
    table_click(&table, 0, 0);
    driver_hover(&table.driver, "battle.reserve.0");
    ck_assert_at(&table, 1, 1, 0);
    table_press(&table, "battle.reserve.0");
    ck_assert_at(&table, 1, 3, 0);
    table_press(&table, "battle.reserve.1");
    ck_assert_at(&table, 1, 1, 0);
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, SWAPPER);
    table_close(&table);
}

TEST(an_attack_with_a_reserve_follows_the_foe_that_its_entrance_shoves) {
    Table table;
    table_open(&table, ROWS("Ex....."));
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    table_press(&table, "battle.reserve.0");
    table_press(&table, "battle.confirm");
    ck_assert_at(&table, 0, 2, 0);
    ck_assert_int_eq(table_battle(&table)->clash_count, 1);
    table_close(&table);
}

TEST(a_foe_that_only_a_swap_brings_in_reach_is_attacked_from_the_friends_tile) {
    Table table;
    table_open(&table, ROWS("E.....Mx"));
    table_click(&table, 0, 0);
    table_click(&table, 7, 0);
    table_press(&table, "battle.confirm");
    ck_assert_at(&table, 0, 6, 0);
    ck_assert_at(&table, 1, 0, 0);
    ck_assert_int_eq(table_battle(&table)->clash_count, 1);
    table_close(&table);
}

TEST(a_cowed_squad_says_that_it_has_no_free_switch_and_is_offered_none) {
    Table table;
    table_open(&table, ROWS("A#x"));
    table_edit(&table)->pieces[0].flags |= PIECE_COWED;
    table_show_edits(&table);
    table_click(&table, 0, 0);
    ck_assert(driver_sees(&table.driver, "No free switch"));
    driver_audit(&table.driver);
    table_hover(&table, 2, 0);
    ck_assert_int_eq(table.game->orders.state, AIM_NONE);
    table_hover(&table, 0, 0);
    table_press(&table, "battle.reserve.0");
    ck_assert(table_piece(&table, 0)->flags & PIECE_ACTED);
    table_close(&table);
}
