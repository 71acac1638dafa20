/* What the player is told and offered when a file is damaged, or cannot be written. */
#include "base/file.h"
#include "expedition_screens/traveller.h"

static void write_text(Path path, const char *text) {
    Error error;
    ck_assert_ok(file_write(path.text, text, strlen(text), NULL, &error), error);
}

static void cut_short(Path path, size_t lost) {
    Buffer text;
    Error error;
    ck_assert_ok(file_read_text(path.text, 16, &text, &error), error);
    text.data[text.size - lost] = 0;
    write_text(path, text.data);
    buffer_free(&text);
}

static void draft(Traveller *traveller) {
    traveller_open(traveller, false);
    traveller_begin(traveller, "kettle");
    traveller_go_until(traveller, PHASE_MAP);
}

TEST(a_damaged_run_is_reported_and_the_previous_one_offered) {
    Traveller traveller;
    draft(&traveller);
    cut_short(traveller_file(&traveller, "run.json"), 40);
    traveller_come_back(&traveller);
    ck_assert(driver_sees(&traveller.driver, "The expedition's file is damaged"));
    ck_assert(driver_sees(&traveller.driver, "run.json"));
    driver_audit(&traveller.driver);
    traveller_press(&traveller, "rescue.1");
    ck_assert_screen(&traveller.driver, "title");

    traveller_come_back(&traveller);
    traveller_press(&traveller, "rescue.0");
    traveller_press(&traveller, "front.continue");
    ck_assert(driver_sees(&traveller.driver, "Choose squad 2 of 2"));
    traveller_close(&traveller);
}

TEST(with_every_file_damaged_the_feats_are_still_kept) {
    Traveller traveller;
    draft(&traveller);
    traveller_run(&traveller)->tallies[TALLY_BOSSES] = 1;
    traveller_visit(&traveller, STOP_CAMP);
    ck_assert(driver_sees(&traveller.driver, "Feat earned"));
    const char *const names[] = {"run.json", "logbook.json"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        cut_short(traveller_file(&traveller, names[i]), 4);
        cut_short(file_previous_path(traveller_file(&traveller, names[i]).text), 4);
    }
    traveller_come_back(&traveller);
    ck_assert(driver_sees(&traveller.driver, "The record of expeditions is damaged"));
    traveller_press(&traveller, "rescue.0");
    ck_assert(driver_sees(&traveller.driver, "The expedition's file is damaged"));
    traveller_press(&traveller, "rescue.0");
    ck_assert(!driver_has(&traveller.driver, "front.continue"));
    ck_assert(driver_sees(&traveller.driver, "Feats: 1 /"));
    traveller_close(&traveller);
}

TEST(a_newer_games_run_is_left_alone) {
    static const char newer[] = "{\"kind\": \"expedition\", \"format\": 999}";
    Traveller traveller;
    draft(&traveller);
    write_text(traveller_file(&traveller, "run.json"), newer);
    traveller_come_back(&traveller);
    ck_assert(driver_sees(&traveller.driver, "This needs a newer Tercet"));
    traveller_press(&traveller, "rescue.0");
    ck_assert_screen(&traveller.driver, "title");
    Buffer text;
    Error error;
    ck_assert_ok(file_read_text(traveller_file(&traveller, "run.json").text, 1, &text, &error),
                 error);
    ck_assert_str_eq(text.data, newer);
    buffer_free(&text);
    traveller_close(&traveller);
}

TEST(a_step_that_cannot_be_saved_is_reported_and_the_run_goes_on) {
    Traveller traveller;
    traveller_open(&traveller, false);
    Error error;
    ck_assert_ok(folder_make(traveller.driver.app.user_folder.text, &error), error);
    write_text(path_join(traveller.driver.app.user_folder.text, "expedition"),
               "in the folder's way");
    traveller_begin(&traveller, "kettle");
    ck_assert(driver_sees(&traveller.driver, "could not be saved"));
    traveller_go_until(&traveller, PHASE_MAP);
    traveller_close(&traveller);
}
