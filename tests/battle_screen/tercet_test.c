/* The tercet's meter, its button, its aim and its forecast. */
#include "battle_screen/table.h"

static void set_meter(Table *table, int piece, unsigned meter) {
    table_edit(table)->pieces[piece].squad.meter = (uint8_t)meter;
    table_show_edits(table);
}

static int hp_of(const Table *table, int piece) {
    return squad_lead(&table_piece(table, piece)->squad)->hp;
}

TEST(the_meter_names_who_is_still_to_strike_for_a_foe_too) {
    Table table;
    table_open(&table, ROWS("E.........e"));
    set_meter(&table, 0, 1U << GIVER | 1U << SWAPPER);
    set_meter(&table, 1, METER_FULL);
    table_click(&table, 0, 0);
    ck_assert(driver_sees(&table.driver, "shover next"));
    ck_assert(!driver_has(&table.driver, "battle.tercet"));
    driver_audit(&table.driver);
    table_hover(&table, 10, 0);
    ck_assert(driver_sees(&table.driver, "Ready!"));
    ck_assert(!driver_has(&table.driver, "battle.tercet"));
    table_close(&table);
}

TEST(a_tercet_is_aimed_to_strike_the_most_foes_and_does_what_was_forecast) {
    Table table;
    table_open(&table, ROWS("E..x", "....", "...x"));
    set_meter(&table, 0, METER_FULL);
    table_click(&table, 0, 0);
    table_press(&table, "battle.tercet");
    table_click(&table, 3, 2);
    const Forecast *forecast = &aim_option(&table.game->orders.aim)->forecast;
    ck_assert_int_eq(forecast->count, 2);
    ck_assert_int_eq(forecast->exchanges[0].sides[1].piece, 2);
    ck_assert(driver_sees(&table.driver, "A tercet allows no reaction"));
    driver_audit(&table.driver);
    int left = forecast->exchanges[0].sides[1].hp_most;
    table_press(&table, "battle.confirm");
    ck_assert_int_lt(left, 40);
    ck_assert_int_eq(hp_of(&table, 1), left);
    ck_assert_int_eq(hp_of(&table, 2), left);
    ck_assert_int_eq(table_piece(&table, 0)->squad.meter, 0);
    table_close(&table);
}

TEST(a_tercet_is_struck_by_keyboard_and_by_gamepad) {
    for (int pad = 0; pad < 2; pad++) {
        Table table;
        table_open(&table, ROWS("E..x"));
        set_meter(&table, 0, METER_FULL);
        table_key(&table, pad ? PAD_RIGHT_SHOULDER : KEY_TAB);
        if (pad) {
            table_key(&table, PAD_X);
            driver_focus_by_arrows(&table.driver, "battle.tercet", PAD_LEFT);
        }
        table_key(&table, pad ? PAD_A : '6');
        table_key(&table, pad ? PAD_A : KEY_ENTER);
        table_key(&table, pad ? PAD_A : KEY_ENTER);
        ck_assert_int_eq(table_piece(&table, 0)->squad.meter, 0);
        ck_assert_int_lt(hp_of(&table, 1), 40);
        table_close(&table);
    }
}
