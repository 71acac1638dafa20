#include "setup.h"

#include "campaign/roads.h"
#include "content/saves/campaign_check.h"
#include "editor/campaign_balance.h"
#include "screens/camp/campaign_screen.h"
#include "screens/editor/editor_screen.h"
#include "screens/editor/project_screen.h"

static const CampaignDraft *shown(Driver *driver) {
    driver_step(driver);
    return project_screen_campaign(app_screen_state(&driver->app, "project"));
}

static const Chapter *chapter(Driver *driver, int index) {
    ck_assert_int_lt(index, shown(driver)->campaign.chapter_count);
    return &shown(driver)->campaign.chapters[index];
}

/* Chapter 0 forks to 1 and 2. */
static Project *make_fork(Driver *driver) {
    Project *project = project_start(driver, "Fork");
    canvas_skip_painting(ui_canvas(driver->app.ui), !getenv("TERCET_SHOTS"));
    driver_click(driver, "maps.campaign");
    driver_click(driver, "campaign.add.battle");
    driver_click(driver, "campaign.chapter.0");
    driver_click(driver, "campaign.add.battle");
    return project;
}

static void add_line(Driver *driver, const char *text) {
    driver_click(driver, "story.add");
    driver_type(driver, text);
}

TEST(a_fork_is_made_by_mouse_and_played_before_it_is_saved) {
    Driver driver;
    Project *project = make_fork(&driver);
    ck_assert_int_eq(shown(&driver)->faults.count, 0);
    ck_assert_str_eq(chapter(&driver, 2)->name, "Chapter 2b");
    driver_audit(&driver);
    driver_click(&driver, "editor.play");
    driver_audit(&driver);
    driver_click(&driver, "journey.skip");
    driver_click(&driver, "journey.chapter.2");
    driver_click(&driver, "journey.go");
    driver_click(&driver, "camp.march");
    ck_assert_screen(&driver, "battle");
    ck_assert_int_eq(campaign_screen_playthrough(&driver.app)->progress.party.hero_count, 3);
    ck_assert_int_eq(campaign_screen_playthrough(&driver.app)->progress.party.gold, 300);
    driver_settle(&driver);
    driver_click(&driver, "battle.menu");
    driver_click(&driver, "pause.leave");
    ck_assert_screen(&driver, "project");
    ck_assert(!folder_exists(path_join(driver.app.user_folder.text, "saves").text));

    driver_click(&driver, "editor.save");
    CampaignFaults faults = {0};
    Error error;
    Path path = path_join(project->folder.text, "campaigns/fork.json");
    ck_assert_ok(campaign_check_file(path.text, driver.app.rules, &faults, &error), error);
    ck_assert_int_eq(faults.count, 0);
    driver_close(&driver);
}

TEST(chapters_are_dragged_joined_and_removed) {
    Driver driver;
    make_fork(&driver);
    int x = chapter(&driver, 2)->place_x;
    Point at = rect_centre(driver_rect(&driver, "campaign.chapter.2"));
    driver_drag_at(&driver, at, (Point){at.x + 200, at.y}, MOUSE_LEFT);
    ck_assert_int_gt(chapter(&driver, 2)->place_x, x + 15);
    driver_click(&driver, "editor.undo");
    ck_assert_int_eq(chapter(&driver, 2)->place_x, x);
    driver_drag(&driver, "campaign.handle", "campaign.chapter.0");
    ck_assert(driver_sees(&driver, "circle") && chapter(&driver, 2)->arrow_count == 0);
    driver_drag(&driver, "campaign.handle", "campaign.chapter.1");
    ck_assert_int_eq(roads_find_arrow(&shown(&driver)->campaign, 2, 1), 0);

    driver_click(&driver, "campaign.arrow.0.0");
    driver_click(&driver, "arrow.0.remove");
    driver_click(&driver, "campaign.chapter.2");
    driver_click(&driver, "chapter.page.0");
    driver_click(&driver, "chapter.remove");
    ck_assert(chapter(&driver, 0)->arrow_count == 1 && chapter(&driver, 0)->arrows[0].to == 1);
    driver_click(&driver, "campaign.arrow.0.0");
    driver_click(&driver, "arrow.0.remove");
    ck_assert(driver_sees(&driver, "Problems: 1"));
    driver_close(&driver);
}

TEST(a_chapter_is_moved_by_keyboard) {
    Driver driver;
    make_fork(&driver);
    int x = chapter(&driver, 2)->place_x;
    int y = chapter(&driver, 2)->place_y;
    driver_focus_by_arrows(&driver, "chapter.x.more", KEY_LEFT);
    driver_key(&driver, KEY_ENTER);
    ck_assert(chapter(&driver, 2)->place_x > x && chapter(&driver, 2)->place_y == y);
    driver_close(&driver);
}

TEST(a_fork_is_decided_by_a_flag_and_a_chapter_is_played_from_the_middle) {
    Driver driver;
    make_fork(&driver);
    driver_click(&driver, "campaign.chapter.0");
    driver_click(&driver, "chapter.page.2");
    driver_click(&driver, "chapter.sets.add");
    editor_pick(&driver, "chapter.shop.add", 1);
    driver_audit(&driver);
    driver_click(&driver, "chapter.page.1");
    driver_click(&driver, "arrow.1.if.add");
    ck_assert(chapter(&driver, 0)->shop.count == 1 && shown(&driver)->faults.count == 0);
    driver_click(&driver, "arrow.0.if.add");
    ck_assert(chapter(&driver, 0)->arrows[0].proviso.tests[0].negated);
    driver_audit(&driver);
    driver_click(&driver, "editor.play");
    driver_click(&driver, "journey.skip");
    ck_assert(driver_has(&driver, "journey.chapter.2") &&
              !driver_has(&driver, "journey.chapter.1"));
    driver_click(&driver, "campaign.leave");

    driver_click(&driver, "campaign.chapter.1");
    driver_click(&driver, "chapter.page.0");
    driver_click(&driver, "chapter.play");
    ck_assert_screen(&driver, "campaign");
    const Progress *progress = &campaign_screen_playthrough(&driver.app)->progress;
    ck_assert(progress->chapter == 1 && progress->party.hero_count == 3 &&
              progress->party.gold > 0);
    driver_close(&driver);
}

TEST(lines_are_written_named_and_reordered_with_their_backdrops) {
    Driver driver;
    make_fork(&driver);
    driver_click(&driver, "chapter.before");
    driver_audit(&driver);
    add_line(&driver, "One 100%s");
    add_line(&driver, "Two");
    editor_pick(&driver, "line.speaker", 1);
    driver_click(&driver, "line.name");
    driver_type(&driver, "Cook");
    editor_pick(&driver, "line.backdrop", 2);
    add_line(&driver, "Three");
    driver_click(&driver, "line.if.add");
    driver_audit(&driver);
    driver_drag(&driver, "story.line.0", "story.line.2");
    const StoryLine *lines = chapter(&driver, 2)->before.lines;
    ck_assert(text_equal(lines[0].text, "Two") && text_equal(lines[2].text, "One 100%s"));
    ck_assert_str_eq(lines[1].speaker, "Cook");
    ck_assert_str_eq(lines[1].portrait, rules_id(driver.app.rules, SECTION_FIGHTERS, 0));
    ck_assert_str_eq(lines[2].backdrop, "camp");
    ck_assert(text_equal(lines[1].backdrop, lines[0].backdrop) && lines[1].proviso.count == 1);
    ck_assert_str_ne(lines[0].backdrop, "camp");
    driver_click(&driver, "story.ending");
    driver_click(&driver, "project.tab.maps");
    driver_click(&driver, "editor.undo");
    ck_assert(driver_has(&driver, "story.line.2"));
    ck_assert_str_eq(chapter(&driver, 2)->before.lines[0].text, "One 100%s");
    driver_close(&driver);
}

TEST(the_table_has_the_balance_of_each_battle) {
    Driver driver;
    project_start(&driver, "Balance");
    driver_skip_painting(&driver);
    driver_click(&driver, "maps.campaign");
    driver_click(&driver, "campaign.add.stop");
    driver_click(&driver, "campaign.add.side");
    CampaignBalance balance = {0};
    campaign_balance_start(&balance, &(SimSetup){.games = 2, .players = {AI_GREEDY, AI_GREEDY}});
    while (balance.running) {
        campaign_balance_advance(&balance, shown(&driver), 1);
    }
    ck_assert(balance.tallies[0].games == 2 && balance.tallies[1].games == 0);
    ck_assert(balance.tallies[2].games == 2 && balance.tallies[2].rounds > 0);
    SimSetup hard = campaign_balance_with_own_opponent((SimSetup){.difficulty = DIFFICULTY_HARD});
    ck_assert(hard.players[TEAM_ENEMY] == AI_STRATEGIST &&
              hard.budgets[TEAM_ENEMY] == ai_opponent(DIFFICULTY_HARD).budget);
    driver_click(&driver, "campaign.balance");
    driver_click(&driver, "balance.own_opponent");
    ck_assert(!driver_has(&driver, "editor.balance.enemy"));
    ck_assert(driver_sees(&driver, "Wins"));
    driver_audit_once(&driver);
    driver_click(&driver, "balance.close");
    driver_close(&driver);
}

static Project *open_with_campaign(Driver *driver, const char *text) {
    Error error;
    Path path = test_write_file("mod/campaigns/own.json", text);
    driver_open(driver);
    driver_skip_painting(driver);
    ck_assert_ok(
        editor_screen_open(&driver->app, path_folder(path_folder(path.text).text).text, &error),
        error);
    if (driver_has(driver, "project.recover.1")) {
        driver_click(driver, "project.recover.1");
    }
    driver_click(driver, "project.tab.campaign");
    return project_shown(driver);
}

TEST(a_campaign_written_by_hand_keeps_its_order_and_its_faults_can_be_mended) {
    Driver driver;
    open_with_campaign(&driver, "{\"name\": \"Own\", \"chapters\": ["
                                "{\"name\": \"A\", \"map\": \"toll-gate.tmx\", \"level\": 7},"
                                "{\"name\": \"B\", \"map\": \"mirror.tmx\"},"
                                "{\"name\": \"C\", \"map\": \"long-valley.tmx\","
                                " \"recruits\": [\"nobody\"]}]}");
    driver_click(&driver, "chapter.remove");
    ck_assert(chapter(&driver, 0)->level == 7 && chapter(&driver, 0)->arrows[0].to == 1);
    ck_assert_str_eq(chapter(&driver, 0)->id, "mirror.tmx");
    driver_click(&driver, "campaign.fault.0");
    driver_click(&driver, "chapter.recruits.0.remove");
    ck_assert_int_eq(shown(&driver)->faults.count, 0);
    driver_close(&driver);
}

TEST(a_campaigns_bonds_outlast_editing_and_their_faults_are_listed) {
    static const char bonds[] =
        "{\"bonds\": [{\"name\": \"Tea\", \"pair\": [\"tindra\", \"brine\"], \"stages\":"
        " [{\"points\": 1, \"talk\": [{\"speaker\": \"brin\", \"text\": \"Hm.\"}]}]}]}";
    Path path = test_write_file("mod/campaigns/bonds/own.json", bonds);
    Driver driver;
    open_with_campaign(&driver, "{\"name\": \"Own\", \"bonds\": \"own.json\", \"chapters\": ["
                                "{\"name\": \"A\", \"map\": \"toll-gate.tmx\"},"
                                "{\"name\": \"B\", \"map\": \"mirror.tmx\"}]}");
    driver_click(&driver, "chapter.remove");
    driver_click(&driver, "editor.save");
    ck_assert(driver_sees(&driver, "the bond \"Tea\""));
    driver_click(&driver, "campaign.fault.0");
    Campaign saved;
    Buffer text;
    Error error;
    Path own = test_scratch_path("mod/campaigns/own.json");
    ck_assert_ok(campaign_read(&saved, own.text, driver.app.rules, &error), error);
    ck_assert(saved.chapter_count == 1 && saved.bond_count == 1);
    ck_assert_ok(file_read_text(path.text, FILE_MIB_MAX, &text, &error), error);
    ck_assert_str_eq(text.data, bonds);
    buffer_free(&text);
    campaign_free(&saved);
    driver_close(&driver);
}

TEST(random_input_in_the_campaigns_tabs_can_all_be_undone) {
    static const char *const avoided[] = {
        "editor.play",      "chapter.play",     "editor.save",
        "project.close",    "project.tab.maps", "project.tab.rules",
        "project.tab.pack", "campaign.balance", NULL};
    Buffer text;
    Error error;
    Path sample = test_source_path("tests/fuzz/inputs/campaign/forks.json");
    ck_assert_ok(file_read_text(sample.text, FILE_MIB_MAX, &text, &error), error);
    const char *clicks = getenv("TERCET_CLICKS");
    int actions = 300;
    ck_assert(!clicks || text_to_int(clicks, &actions));
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Driver driver;
        Project *project = open_with_campaign(&driver, text.data);
        json_t *before = json_deep_copy(project_document(project, "campaigns/own.json"));
        driver_click_randomly(&driver, (Clicker){seed, actions, avoided});
        if (app_screen_state(&driver.app, "project")) {
            while (project_undo(project)) {
            }
            ck_assert(json_equal(before, project_document(project, "campaigns/own.json")));
        }
        json_decref(before);
        driver_close(&driver);
    }
    buffer_free(&text);
}
