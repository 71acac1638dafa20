/* Every screen fits, and stands up to random input. */
#include "camp_screens/player.h"
#include "screens/camp/new_campaign.h"

enum { LAST_CHAPTER = 7 };

static void audit(Driver *driver, const char *name) {
    driver_move(driver, (Point){0, 0});
    driver_settle(driver);
    driver_shot(driver, name);
    driver_audit(driver);
}

TEST(the_opening_screens_fit) {
    Driver driver;
    player_open(&driver);
    new_campaign_screen_open(&driver.app, NULL);
    audit(&driver, "new-campaign");
    player_jump_to(&driver, 3, STEP_JOURNEY);
    audit(&driver, "journey");
    player_jump_to(&driver, 3, STEP_EPILOGUE);
    driver_click(&driver, "story.next");
    audit(&driver, "story");
    player_jump_to(&driver, LAST_CHAPTER, STEP_FINISHED);
    audit(&driver, "finale");
    driver_close(&driver);
}

TEST(camp_and_its_dialogs_fit) {
    static const char *const openers[] = {"camp.shop", "camp.item", "camp.move.0"};
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 1, STEP_CAMP);
    driver_shot(&driver, "camp-first");
    player_jump_to(&driver, LAST_CHAPTER, STEP_CAMP);
    audit(&driver, "camp");
    for (int i = 0; i < COUNT_OF(openers); i++) {
        driver_click(&driver, openers[i]);
        audit(&driver, openers[i]);
        driver_click(&driver, "camp.close");
    }
    driver_close(&driver);
}

/* At the present size alone, which is quicker. */
static void audit_in_each_language(Driver *driver) {
    static const char *const languages[] = {"ko", "en"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        driver_set_language(driver, languages[i]);
        driver_audit_once(driver);
    }
}

TEST(every_hero_fits) {
    Driver driver;
    player_open(&driver);
    driver.app.settings.reduced_motion = true;
    driver_resize(&driver, 1024, 600);
    player_jump_to(&driver, LAST_CHAPTER, STEP_CAMP);
    for (int i = player_progress(&driver)->party.hero_count; i > 0; i--) {
        driver_click(&driver, "camp.move.0");
        audit_in_each_language(&driver);
        driver_click(&driver, "camp.close");
        driver_click(&driver, "camp.next");
        audit_in_each_language(&driver);
    }
    driver_close(&driver);
}

/* So that one reading has the lines of every way through the campaign. */
static void drop_provisos(Story story) {
    for (int i = 0; i < story.count; i++) {
        ((StoryLine *)story.lines)[i].proviso.count = 0;
    }
}

static void audit_story(Driver *driver, int chapter, Step step, StoryPart part) {
    Campaign campaign = player_own_campaign(driver);
    drop_provisos(campaign_story(&campaign, chapter, part));
    player_jump_in(driver, campaign, chapter, step);
    ck_assert(driver_has(driver, "story.next"));
    while (driver_has(driver, "story.next") && player_progress(driver)->step == step) {
        audit_in_each_language(driver);
        driver_click(driver, "story.next");
    }
}

TEST(every_chapter_of_the_games_own_campaign_fits_with_every_line_of_its_story) {
    Driver driver;
    player_open(&driver);
    driver.app.settings.reduced_motion = true;
    driver_resize(&driver, 1024, 600);
    Campaign own = player_own_campaign(&driver);
    for (int i = 0; i < own.chapter_count; i++) {
        player_jump_in(&driver, player_own_campaign(&driver), i, STEP_JOURNEY);
        audit_in_each_language(&driver);
        audit_story(&driver, i, STEP_PROLOGUE, STORY_BEFORE);
        audit_in_each_language(&driver); /* its camp */
        audit_story(&driver, i, STEP_EPILOGUE, STORY_AFTER);
    }
    audit_story(&driver, own.chapter_count - 1, STEP_ENDING, STORY_ENDING);
    campaign_free(&own);
    driver_close(&driver);
}

TEST(the_screens_after_a_battle_fit) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    Party *party = &player_progress(&driver)->party;
    for (Id fighter = 0; party->hero_count < 18; fighter++) {
        party_recruit(party, driver.app.rules, fighter, 10);
    }
    player_sit_out_the_battle(&driver);
    audit(&driver, "victory");
    player_leave_the_spoils(&driver);
    driver_click(&driver, "journey.go");
    driver_click(&driver, "campaign.save");
    driver_click(&driver, "saves.new");
    player_march(&driver);
    player_take_the_field(&driver);
    player_sit_out_the_battle(&driver);
    driver_wait(&driver, 6); /* for the notice of the save to go */
    audit(&driver, "setback");
    void (*const lists[])(App *) = {load_screen_open, replay_list_screen_open};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        lists[i](&driver.app);
        audit(&driver, driver_screen(&driver));
        driver_key(&driver, KEY_ESCAPE);
    }
    SaveDraft draft = playthrough_save_draft(campaign_screen_playthrough(&driver.app), 0);
    save_screen_open(&driver.app, &draft);
    audit(&driver, "save");
    driver_close(&driver);
}

TEST(random_input_breaks_nothing) {
    static const char *const stay[] = {"campaign.leave",
                                       "campaign.settings",
                                       "campaign.reference",
                                       "camp.march",
                                       "finale.title",
                                       "title.",
                                       NULL};
    static const Step steps[] = {STEP_JOURNEY, STEP_CAMP, STEP_CAMP, STEP_ENDING};
    Driver driver;
    player_open(&driver);
    canvas_skip_painting(ui_canvas(driver.app.ui), false);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        player_jump_to(&driver, steps[i] == STEP_ENDING ? LAST_CHAPTER : 2 * i + 1, steps[i]);
        driver_click_randomly(&driver, (Clicker){.seed = i, .actions = 120, .avoid = stay});
    }
    app_pop_to(&driver.app, "title");
    new_campaign_screen_open(&driver.app, NULL);
    driver_click_randomly(&driver, (Clicker){.seed = 9, .actions = 40, .avoid = stay});
    ck_assert(driver.running);
    driver_close(&driver);
}

TEST(a_small_partys_spoils_fit) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    player_sit_out_the_battle(&driver);
    audit(&driver, "victory");
    ck_assert(driver_sees(&driver, "Defense"));
    driver_close(&driver);
}

TEST(a_long_line_of_the_story_is_shown_whole_over_several_pages) {
    enum { WORDS = 150 };
    Buffer json = {0};
    buffer_add_text(&json, "{\"name\": \"Picnic\", \"chapters\": [{\"name\": \"Lunch\", \"map\": "
                           "\"lunch.tmx\", \"recruits\": [\"brine\"], \"before\": [{\"text\": \"");
    for (int i = 0; i < WORDS; i++) {
        buffer_format(&json, "word%d. ", i);
    }
    buffer_add_text(&json, "\"}]}]}");
    Driver driver;
    player_open(&driver);
    driver.app.settings.reduced_motion = true;
    test_write_file("user/tercet/campaigns/picnic.json", json.data);
    player_begin_picnic(&driver);
    driver_click(&driver, "journey.go");
    driver_click(&driver, "story.next");
    ck_assert(!driver_sees(&driver, "word0."));
    driver_key(&driver, KEY_BACKSPACE);
    for (int i = 0; i < WORDS; i++) {
        char word[32];
        text_format(word, sizeof word, "word%d.", i);
        if (!driver_sees(&driver, word)) {
            driver_audit_once(&driver);
            driver_click(&driver, "story.next");
        }
        ck_assert_msg(driver_sees(&driver, word), "no %s", word);
    }
    driver_click(&driver, "story.next");
    ck_assert_screen(&driver, "battle");
    buffer_free(&json);
    driver_close(&driver);
}
