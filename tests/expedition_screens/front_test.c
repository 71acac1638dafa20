/* The front page: seeds, ranks, giving up, and the record. */
#include "expedition_screens/traveller.h"

TEST(a_typed_seed_gives_the_same_draft_and_can_be_copied) {
    Traveller traveller;
    traveller_open(&traveller, false);
    traveller_begin(&traveller, "Tea at seven");
    Expedition first = *traveller_run(&traveller);
    traveller_press(&traveller, "run.leave");
    traveller_press(&traveller, "front.copy");
    char *copied = window_clipboard();
    ck_assert_str_eq(copied, first.seed.text);
    traveller_begin(&traveller, copied);
    free(copied);
    traveller_press(&traveller, "front.sure.0");
    ck_assert_int_eq(traveller_session(&traveller)->number, 2);
    ck_assert_mem_eq(traveller_run(&traveller)->trios, first.trios, sizeof first.trios);
    traveller_close(&traveller);
}

TEST(the_title_offers_to_continue_only_while_a_run_is_under_way) {
    Traveller traveller;
    traveller_open(&traveller, false);
    traveller_begin(&traveller, "kettle");
    app_pop_to(&traveller.driver.app, "title");
    driver_step(&traveller.driver);
    ck_assert(driver_sees(&traveller.driver, "Continue expedition"));
    driver_key(&traveller.driver, KEY_ENTER);
    traveller_press(&traveller, "front.give_up");
    traveller_press(&traveller, "front.sure.0");
    app_pop_to(&traveller.driver.app, "title");
    driver_step(&traveller.driver);
    ck_assert(!driver_sees(&traveller.driver, "Continue expedition"));
    traveller_close(&traveller);
}

TEST(a_rank_that_is_not_open_needs_a_typed_seed_and_the_daily_seed_is_at_rank_0) {
    Traveller traveller;
    traveller_open(&traveller, false);
    ck_assert(!driver_is_enabled(&traveller.driver, "front.rank.3"));
    driver_click(&traveller.driver, "front.seed");
    driver_type(&traveller.driver, "friend");
    traveller_press(&traveller, "front.rank.3");
    ck_assert(driver_sees(&traveller.driver, "Set out at rank 3"));
    traveller_press(&traveller, "front.daily");
    traveller_press(&traveller, "front.begin");
    const Expedition *run = traveller_run(&traveller);
    ck_assert_int_eq(run->rank, 0);
    ck_assert_int_eq(strspn(run->seed.text, "0123456789-"), strlen("2026-12-31"));
    traveller_close(&traveller);
}

TEST(giving_up_asks_first_and_the_record_offers_the_seed_again) {
    Traveller traveller;
    traveller_open(&traveller, false);
    traveller_begin(&traveller, "short");
    Seed seed = traveller_run(&traveller)->seed;
    traveller_press(&traveller, "run.leave");
    traveller_press(&traveller, "front.give_up");
    traveller_press(&traveller, "front.sure.1");
    ck_assert_int_eq(traveller_run(&traveller)->phase, PHASE_DRAFT);
    traveller_press(&traveller, "front.give_up");
    traveller_press(&traveller, "front.sure.0");
    ck_assert(driver_sees(&traveller.driver, "The expedition is over"));

    traveller_come_back(&traveller);
    ck_assert(!driver_has(&traveller.driver, "front.continue"));
    traveller_press(&traveller, "front.past");
    ck_assert(driver_sees(&traveller.driver, "No. 1: ended in"));
    traveller_press(&traveller, "past.0");
    traveller_press(&traveller, "front.begin");
    ck_assert_str_eq(traveller_run(&traveller)->seed.text, seed.text);
    traveller_close(&traveller);
}
