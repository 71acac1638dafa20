#include "camp_screens/player.h"

static Party *open_camp(Driver *driver) {
    player_open(driver);
    player_jump_to(driver, 2, STEP_CAMP);
    return &player_progress(driver)->party;
}

TEST(dragging_arranges_the_squads_and_suggest_puts_them_back) {
    Driver driver;
    Party *party = open_camp(&driver);
    Party suggested = *party;
    driver_drag(&driver, "camp.squad.0.0", "camp.squad.1.1");
    ck_assert_int_eq(party->squads[1].heroes[1], suggested.squads[0].heroes[0]);
    ck_assert_int_eq(party->squads[0].heroes[0], suggested.squads[1].heroes[1]);
    while (party->squads[0].count > 0) {
        int count = party->squads[0].count;
        driver_drag(&driver, "camp.squad.0.0", "camp.bench.free");
        ck_assert_int_eq(party->squads[0].count, count - 1);
    }
    ck_assert(!driver_is_enabled(&driver, "camp.march"));
    driver_drag(&driver, "camp.bench.0", "camp.squad.0.2");
    ck_assert(driver_is_enabled(&driver, "camp.march"));
    driver_click(&driver, "camp.suggest");
    ck_assert_mem_eq(party->squads, suggested.squads, sizeof party->squads);
    driver_close(&driver);
}

TEST(camp_can_be_played_by_keyboard_or_gamepad_alone) {
    const Key keys[][2] = {{KEY_LEFT, KEY_ENTER}, {PAD_LEFT, PAD_A}};
    Driver driver;
    Party *party = open_camp(&driver);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        int hero = party->squads[0].heroes[1];
        int bag_count = party->bag_count;
        const char *const route[] = {"camp.squad.0.1", "camp.squad.2.0", "camp.shop",
                                     "camp.buy.rations", "camp.close"};
        for (int stop = 0; stop < COUNT_OF(route); stop++) {
            driver_focus_by_arrows(&driver, route[stop], keys[i][0]);
            driver_key(&driver, keys[i][1]);
        }
        ck_assert_int_eq(party->squads[2].heroes[0], hero);
        ck_assert_int_eq(party->bag_count, bag_count + 1);
    }
    driver_focus_by_arrows(&driver, "camp.march", PAD_LEFT);
    driver_key(&driver, PAD_A);
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(a_move_is_chosen_for_a_slot) {
    Driver driver;
    Party *party = open_camp(&driver);
    const Hero *hero = &party->heroes[party->squads[1].heroes[0]];
    driver_click(&driver, "camp.squad.1.0");
    driver_click(&driver, "camp.move.2");
    driver_click(&driver, "camp.moves.0");
    ck_assert_int_eq(hero->loadout.moves[2], hero_fighter(driver.app.rules, hero)->moves[0].move);
    ck_assert(driver_has(&driver, "camp.march"));
    driver_close(&driver);
}

TEST(an_item_is_bought_passed_on_put_away_and_sold) {
    Driver driver;
    Party *party = open_camp(&driver);
    Id rations = rules_find(driver.app.rules, SECTION_ITEMS, "rations");
    int price = driver.app.rules->items[rations].price;
    for (int i = 0; i < party->hero_count; i++) {
        party->heroes[i].loadout.item = NONE;
    }
    const Id *first = &party->heroes[party->squads[0].heroes[0]].loadout.item;
    const Id *second = &party->heroes[party->squads[1].heroes[0]].loadout.item;
    driver_click(&driver, "camp.item");
    driver_click(&driver, "camp.buy.rations");
    ck_assert(*first == rations && party->gold == 1000 - price);
    driver_click(&driver, "camp.squad.1.0");
    driver_click(&driver, "camp.item");
    driver_click(&driver, "camp.give.rations");
    ck_assert(*first == NONE && *second == rations);
    driver_click(&driver, "camp.item");
    driver_click(&driver, "camp.put_away");
    driver_click(&driver, "camp.shop");
    driver_click(&driver, "camp.sell.rations");
    ck_assert_int_eq(party->gold, 1000 - price + price / 2);
    ck_assert(!driver_is_enabled(&driver, "camp.sell.rations"));
    party->gold = price - 1;
    driver_step(&driver);
    ck_assert(!driver_is_enabled(&driver, "camp.buy.rations"));
    driver_close(&driver);
}
