#include "support/driver.h"

#include "base/file.h"
#include "board/forecast.h"
#include "content/saves/replay.h"
#include "match/replay_verify.h"
#include "screens/duel/duel_replay.h"
#include "screens/duel/duel_screen.h"
#include "screens/title/title_screen.h"

enum { CHOICES_MAX = 400 };

static void open_setup(Driver *driver) {
    driver_open(driver);
    driver_skip_painting(driver);
    title_screen_open(&driver->app);
    driver_click(driver, "title.duel");
}

/* The strongest moves come last. */
static const char *next_choice(Driver *driver, int turn) {
    static const char *const ids[] = {"duel.skip",     "duel.move.3",  "duel.move.2",
                                      "duel.move.1",   "duel.move.0",  "duel.switch.0",
                                      "duel.switch.1", "duel.switch.2"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const char *id = i >= 1 && i <= 4 ? ids[1 + (i + turn / 2) % 4] : ids[i];
        if (driver_has(driver, id) && driver_is_enabled(driver, id)) {
            return id;
        }
    }
    return NULL;
}

static void play_out(Driver *driver, bool by_pad) {
    for (int turn = 0; turn < CHOICES_MAX && next_choice(driver, turn); turn++) {
        driver_audit_once(driver);
        if (by_pad) {
            driver_settle(driver);
        }
        const char *id = next_choice(driver, turn);
        if (id && by_pad) {
            driver_focus_by_arrows(driver, id, PAD_LEFT);
            driver_key(driver, PAD_A);
        } else if (id) {
            driver_click(driver, id);
        }
    }
    ck_assert(driver_has(driver, "duel.again"));
}

static Replay *read_only_replay(Driver *driver) {
    Path folder = path_join(driver->app.user_folder.text, "replays");
    NameList names = {0};
    Error error;
    ck_assert_ok(folder_list(folder.text, NULL, &names, &error), error);
    ck_assert_int_eq(names.count, 1);
    Replay *replay = replay_read(path_join(folder.text, names.items[0]).text, &error);
    ck_assert_ok(replay, error);
    name_list_free(&names);
    return replay;
}

/* Such aimless play can end in a draw. */
static void expect_verdict(Driver *driver, const char *blue_wins, const char *red_wins) {
    Replay *replay = read_only_replay(driver);
    Error error;
    ck_assert_ok(replay_verify(replay, &error), error);
    const char *verdicts[] = {"A draw", blue_wins, red_wins};
    ck_assert(driver_sees(driver, verdicts[replay->label.winner + 1]));
    replay_destroy(replay);
}

TEST(a_duel_is_played_by_mouse_and_leaves_a_replay_that_verifies) {
    Driver driver;
    driver_open(&driver);
    title_screen_open(&driver.app);
    driver_click(&driver, "title.duel");
    driver_audit(&driver);
    driver_click(&driver, "duel_setup.start");
    driver_settle(&driver);
    driver_hover(&driver, "duel.move.3");
    driver_audit(&driver);
    play_out(&driver, false);
    driver_audit(&driver);
    expect_verdict(&driver, "Victory", "Defeat");
    driver_click(&driver, "duel.again");
    ck_assert(driver_sees(&driver, "Round 1"));
    driver_close(&driver);
}

TEST(two_people_duel_by_gamepad) {
    Driver driver;
    open_setup(&driver);
    driver_focus_by_arrows(&driver, "duel_setup.opponent.person", PAD_LEFT);
    driver_key(&driver, PAD_A);
    driver_focus_by_arrows(&driver, "duel_setup.start", PAD_LEFT);
    driver_key(&driver, PAD_A);
    play_out(&driver, true);
    expect_verdict(&driver, "The blue side wins", "The red side wins");
    driver_close(&driver);
}

/* Two people, with one fighter each. */
static DuelRecord open_duel(Driver *driver, const char *blue, const char *red) {
    driver_open(driver);
    driver_skip_painting(driver);
    const Rules *rules = driver->app.rules;
    DuelRecord terms = {.member_counts = {1, 1}, .players = {PLAYED_BY_PERSON, PLAYED_BY_PERSON}};
    terms.members[0][0] = loadout_default(rules, rules_find(rules, SECTION_FIGHTERS, blue), 10);
    terms.members[1][0] = loadout_default(rules, rules_find(rules, SECTION_FIGHTERS, red), 10);
    duel_screen_open(&driver->app, &terms);
    driver_settle(driver);
    return terms;
}

TEST(the_cards_show_the_exact_forecast_and_who_is_faster) {
    Driver driver;
    DuelRecord terms = open_duel(&driver, "tindra", "sorrel");
    const Rules *rules = driver.app.rules;
    Squad squads[2];
    Duel duel;
    duel_record_squads(&terms, rules, squads);
    duel_start(&duel, rules, squads, 0, NULL, NULL);
    SideForecast odds = forecast_duel_move(rules, &duel, 0, 0).sides[0];
    ck_assert_int_lt(odds.damage_least, odds.damage_most);
    char damage[40];
    text_format(damage, sizeof damage, "%d–%d damage", odds.damage_least, odds.damage_most);
    ck_assert(driver_sees(&driver, damage));
    ck_assert(driver_sees(&driver, "Blue side") && driver_sees(&driver, "Faster than"));
    driver_audit(&driver);
    driver_click(&driver, "duel.move.0");
    ck_assert(driver_sees(&driver, "Red side") && driver_sees(&driver, "Slower than"));
    driver_close(&driver);
}

TEST(a_move_that_helps_is_told_as_used_on_its_user) {
    Driver driver;
    open_duel(&driver, "tambour", "pell");
    ck_assert(driver_sees(&driver, "Own Attack +2."));
    driver_click(&driver, "duel.move.3");
    driver_click(&driver, "duel.move.3");
    driver_click(&driver, "duel.skip");
    driver_click(&driver, "duel.log");
    ck_assert(driver_sees(&driver, "Round 1"));
    ck_assert(driver_sees(&driver, "Tambour uses War Beat."));
    driver_close(&driver);
}

TEST(the_picked_squad_is_the_one_that_fights) {
    Driver driver;
    open_setup(&driver);
    const Rules *rules = driver.app.rules;
    driver_click(&driver, "duel_setup.change.0");
    driver_click(&driver, "squad.fighter.brine");
    driver_click(&driver, "squad.slot.2");
    driver_click(&driver, "squad.fighter.tindra");
    driver_click(&driver, "squad.item");
    driver_click(&driver, "squad.item.3");
    driver_click(&driver, "squad.move.0");
    driver_click(&driver, "squad.move.0.2");
    driver_click(&driver, "squad.done");
    driver_click(&driver, "duel_setup.start");
    driver_settle(&driver);
    driver_click(&driver, "duel.switch.2");
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(!driver.running);

    Replay *replay = read_only_replay(&driver);
    const Loadout *members = replay->duel.members[0];
    Id tindra = rules_find(rules, SECTION_FIGHTERS, "tindra");
    ck_assert_int_eq(members[0].fighter, rules_find(rules, SECTION_FIGHTERS, "brine"));
    ck_assert_int_eq(members[2].fighter, tindra);
    ck_assert_int_eq(members[2].item, 2);
    ck_assert_int_eq(members[2].moves[0], rules->fighters[tindra].moves[2].move);
    replay_destroy(replay);
    driver_close(&driver);
}

TEST(a_duel_replay_pauses_steps_and_plays_to_its_end) {
    Driver driver;
    open_setup(&driver);
    driver_click(&driver, "duel_setup.start");
    play_out(&driver, false);
    Replay *replay = read_only_replay(&driver);
    char last[40];
    text_format(last, sizeof last, "Step %d of %d", replay->steps.count, replay->steps.count);
    duel_replay_open(&driver.app, replay);
    driver_click(&driver, "replay.play");
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "Step 1 of"));
    driver_click(&driver, "replay.step");
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "Step 2 of"));
    driver_audit(&driver);
    driver_click(&driver, "replay.back");
    ck_assert(driver_sees(&driver, "Step 1 of"));
    driver_click(&driver, "replay.play");
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, last));
    driver_close(&driver);
}

TEST(a_duel_whose_replay_cannot_be_kept_says_why_before_it_is_left) {
    Driver driver;
    open_setup(&driver);
    test_write_file("user/tercet/replays", "");
    driver_click(&driver, "duel_setup.start");
    driver_settle(&driver);
    driver_click(&driver, "duel.switch.2");
    for (int i = 0; i < 2; i++) {
        driver_click(&driver, "duel.leave");
        driver_click(&driver, "duel.leaving.0");
        ck_assert(driver_sees(&driver, "The replay could not be kept"));
        driver_click(&driver, i == 0 ? "unsaved.1" : "unsaved.0");
    }
    ck_assert_screen(&driver, "duel_setup");
    driver_close(&driver);
}
