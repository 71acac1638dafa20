/* Whole expeditions through the real screens. */
#include "base/file.h"
#include "expedition_screens/traveller.h"

static void play_to_the_end(Traveller *traveller, bool reloads) {
    traveller_open(traveller, true);
    traveller->reloads = reloads;
    traveller_begin(traveller, "kettle");
    traveller_go_until(traveller, PHASE_WON);
    ck_assert_int_eq(traveller_run(traveller)->tallies[TALLY_BOSSES], 3);
    ck_assert(driver_sees(&traveller->driver, "The expedition is won"));
    ck_assert(driver_sees(&traveller->driver, "Rank 1 is open"));
}

TEST(a_whole_run_is_the_same_if_it_is_loaded_anew_at_every_step) {
    Traveller straight;
    play_to_the_end(&straight, false);
    driver_audit(&straight.driver);
    traveller_press(&straight, "summary.done");
    ck_assert(driver_is_enabled(&straight.driver, "front.rank.1"));
    Path logbook = traveller_file(&straight, "logbook.json");
    driver_close(&straight.driver);
    ck_assert(file_remove(logbook.text) && file_remove(file_previous_path(logbook.text).text));

    Traveller broken;
    play_to_the_end(&broken, true);
    for (int i = 0; i < min_int(straight.trail.count, broken.trail.count); i++) {
        ck_assert_msg(straight.trail.items[i] == broken.trail.items[i], "step %d differs", i);
    }
    ck_assert_int_eq(straight.trail.count, broken.trail.count);
    free(straight.trail.items);
    traveller_close(&broken);
}
