/* Forks, side missions, stars and flags, through the real screens. */
#include "camp_screens/player.h"

enum { FIRST, SIDE, LEFT, RIGHT };

static const char FORKS[] =
    "{\"name\": \"Picnic\", \"chapters\": ["
    "{\"id\": \"first\", \"name\": \"First\", \"map\": \"count.tmx\", \"gold\": 100,"
    " \"place\": [20, 50], \"stars\": [{\"gold\": 7}, {\"item\": \"rations\", \"recruit\": "
    "\"kiln\"}],"
    " \"next\": [\"side\", \"left\", \"right\"]},"
    "{\"id\": \"side\", \"name\": \"Side\", \"map\": \"lunch.tmx\", \"side\": true,"
    " \"place\": [25, 25], \"sets\": [\"key\"]},"
    "{\"id\": \"left\", \"name\": \"Left\", \"place\": [50, 35], \"next\": [],"
    " \"before\": [{\"text\": \"Quiet.\"}]},"
    "{\"id\": \"right\", \"name\": \"Right\", \"map\": \"count.tmx\", \"place\": [50, 65]}],"
    " \"ending\": [{\"text\": \"Twice.\", \"if\": [{\"flag\": \"visits\", \"at_least\": 2}]}]}";

/* Won by ending one turn, with its first star. The second needs a flag from another chapter. */
static const char STARS[] =
    "<property name='star1' value='unfallen'/><property name='star2' value='flag'/>"
    "<property name='star2_flag' value='key'/>";
static const char TRIGGER[] =
    "<object id='3' type='trigger' x='64' y='0' width='64' height='64'><properties>"
    "<property name='when' value='round'/><property name='round' value='1'/>"
    "<property name='do1' value='add'/><property name='do1_flag' value='visits'/>"
    "<property name='do2' value='gold'/><property name='do2_gold' value='30'/>"
    "<property name='do3' value='recruit'/><property name='do3_fighter' value='pell'/>"
    "</properties></object>";

static void win(Driver *driver) {
    driver_click(driver, "journey.go");
    if (driver_has(driver, "camp.march")) {
        player_march(driver);
    }
    player_take_the_field(driver);
    player_sit_out_the_battle(driver);
    driver_settle(driver);
    driver_audit_once(driver);
    player_leave_the_spoils(driver);
}

static bool has_joined(Driver *driver, const char *id) {
    return party_find(&player_progress(driver)->party,
                      rules_find(driver->app.rules, SECTION_FIGHTERS, id)) != NONE;
}

static void win_the_first(Driver *driver) {
    player_open(driver);
    player_write_file(driver, "campaigns/picnic.json", FORKS);
    player_write_map_with(driver, "count.tmx", "survive", STARS, TRIGGER);
    player_begin_picnic(driver);
    win(driver);
}

TEST(a_victory_keeps_its_stars_flags_and_recruits) {
    Driver driver;
    win_the_first(&driver);
    driver_audit(&driver);
    driver_check_arrows(&driver);
    driver_click(&driver, "campaign.leave");
    driver_click(&driver, "title.continue");
    const Progress *progress = player_progress(&driver);
    ck_assert(progress->stars[FIRST] == 1 && progress->party.gold == 137);
    ck_assert(has_joined(&driver, "brine") && has_joined(&driver, "pell"));
    ck_assert(driver_sees(&driver, "1 / 2") && driver_sees(&driver, "Choose where to go"));
    driver_click(&driver, "journey.chapter.3");
    win(&driver);
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "Twice."));
    driver_close(&driver);
}

TEST(going_back_pays_only_for_the_new_star) {
    Driver driver;
    win_the_first(&driver);
    driver_click(&driver, "journey.chapter.1");
    win(&driver);
    Progress before = *player_progress(&driver);
    driver_click(&driver, "journey.chapter.0");
    win(&driver);
    const Progress *after = player_progress(&driver);
    ck_assert(after->stars[FIRST] == 3 && has_joined(&driver, "kiln"));
    ck_assert(after->party.gold == before.party.gold && after->party.bag_count == 1);
    ck_assert_int_eq(after->party.heroes[0].experience, before.party.heroes[0].experience);
    ck_assert_int_eq(flags_get(&after->flags, "visits"), 1);
    driver_click(&driver, "journey.chapter.0");
    ck_assert(!driver_is_enabled(&driver, "journey.go"));
    driver_close(&driver);
}

TEST(a_detour_can_be_given_up_and_taken_after_the_end) {
    Driver driver;
    win_the_first(&driver);
    driver_click(&driver, "journey.chapter.1");
    driver_click(&driver, "journey.go");
    driver_audit(&driver);
    driver_click(&driver, "camp.turn_back");
    ck_assert_int_eq(player_progress(&driver)->chapter, LEFT);
    driver_click(&driver, "journey.go");
    driver_click(&driver, "story.skip");
    driver_audit(&driver);
    driver_click(&driver, "finale.map");
    ck_assert(!driver_has(&driver, "journey.chapter.3"));
    win(&driver);
    ck_assert(progress_has_done(player_progress(&driver), SIDE));
    ck_assert(!progress_has_done(player_progress(&driver), RIGHT));
    driver_close(&driver);
}

TEST(a_missing_map_is_pointed_out_before_the_campaign_begins) {
    Driver driver;
    player_open(&driver);
    file_remove(player_file(&driver, "maps/campaign/tea.tmx").text);
    driver_click(&driver, "title.campaign");
    ck_assert(!driver_sees(&driver, "has a fault"));
    driver_click(&driver, "new_campaign.offer.1");
    ck_assert(driver_sees(&driver, "has a fault"));
    driver_audit(&driver);
    driver_close(&driver);
}
