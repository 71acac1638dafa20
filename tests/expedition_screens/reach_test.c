/* Expeditions with no mouse. */
#include "expedition_screens/traveller.h"

static void check_and_step(Traveller *traveller, ExpeditionPhase until) {
    while (traveller_run(traveller)->phase != until) {
        if (traveller_run(traveller)->phase != PHASE_BATTLE) {
            driver_check_arrows(&traveller->driver);
        }
        traveller_step(traveller);
    }
}

static void play_by_arrows(Key left) {
    static const StopKind stops[] = {STOP_ENCOUNTER, STOP_SHOP, STOP_LOCK, STOP_RANGE, STOP_CAMP};
    Traveller traveller;
    traveller_open(&traveller, true);
    traveller.left = left;
    driver_check_arrows(&traveller.driver);
    traveller_press(&traveller, "front.feats");
    driver_check_arrows(&traveller.driver);
    driver_key(&traveller.driver, left == PAD_LEFT ? PAD_B : KEY_ESCAPE);
    traveller_press(&traveller, "front.begin");
    check_and_step(&traveller, PHASE_PRIZE);
    check_and_step(&traveller, PHASE_MAP);
    for (int i = 0; i < COUNT_OF(stops); i++) {
        driver_check_arrows(&traveller.driver);
        traveller_visit(&traveller, stops[i]);
        check_and_step(&traveller, PHASE_MAP);
    }

    const Party *party = &traveller_run(&traveller)->party;
    int moved = party->squads[1].heroes[0];
    traveller_press(&traveller, "run.party");
    traveller_press(&traveller, "camp.squad.1.0");
    traveller_press(&traveller, "camp.squad.0.0");
    ck_assert_int_eq(party->squads[0].heroes[0], moved);
    traveller_press(&traveller, "party.done");
    traveller_press(&traveller, "run.relics");
    traveller_press(&traveller, "relics.close");
    traveller_press(&traveller, "run.leave");
    traveller_press(&traveller, "front.give_up");
    traveller_press(&traveller, "front.sure.0");
    driver_check_arrows(&traveller.driver);
    traveller_press(&traveller, "summary.done");
    ck_assert_int_eq(traveller_session(&traveller)->logbook.run_count, 1);
    traveller_close(&traveller);
}

TEST(the_keyboard_reaches_everything) {
    play_by_arrows(KEY_LEFT);
}

TEST(a_gamepad_reaches_everything) {
    play_by_arrows(PAD_LEFT);
}

TEST(random_input_breaks_nothing) {
    static const char *const avoid[] = {"title.",        "expedition.back", "run.settings",
                                        "run.reference", "camp.march",      NULL};
    static const StopKind stops[] = {STOP_SHOP, STOP_ENCOUNTER, STOP_CAMP, STOP_LOCK};
    Traveller traveller;
    traveller_open(&traveller, false);
    for (int i = 0; i < COUNT_OF(stops); i++) {
        traveller_begin(&traveller, "kettle");
        if (driver_has(&traveller.driver, "front.sure.0")) {
            traveller_press(&traveller, "front.sure.0");
        }
        traveller_go_until(&traveller, PHASE_MAP);
        traveller_run(&traveller)->party.gold = 1000;
        traveller_visit(&traveller, stops[i]);
        driver_click_randomly(&traveller.driver, (Clicker){(uint64_t)i + 1, 150, avoid});
        traveller_come_back(&traveller);
        ck_assert(driver_has(&traveller.driver, "front.begin"));
    }
    traveller_close(&traveller);
}
