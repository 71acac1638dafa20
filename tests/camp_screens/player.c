#include "camp_screens/player.h"

#include "campaign/muster.h"
#include "content/saves/campaign_read.h"
#include "screens/title/title_screen.h"

static const char PICNIC[] =
    "{\"name\": \"Picnic\", \"chapters\": ["
    "{\"name\": \"Lunch\", \"map\": \"lunch.tmx\", \"recruits\": [\"tindra\", \"brine\"], "
    "\"gold\": 400,"
    " \"before\": [{\"text\": \"100% of <it>, \\\"%s\\\"\"}, {\"speaker\": \"Cook\", \"text\": "
    "\"Eat.\"}]},"
    "{\"name\": \"Tea\", \"map\": \"tea.tmx\", \"level\": 13, \"recruits\": [\"sorrel\"]}],"
    " \"ending\": [{\"speaker\": \"tindra\", \"text\": \"Home.\"}]}";

#define ONE_ROUND_MAP                                                                              \
    "<map orientation='orthogonal' width='16' height='1' tilewidth='64' tileheight='64'>"          \
    "<properties><property name='objective' value='%s'/><property name='rounds' value='1'/>"       \
    "%s</properties><tileset firstgid='1' source='tercet.tsx'/><layer width='16' height='1'>"      \
    "<data encoding='csv'>1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer><objectgroup>"             \
    "<object id='1' type='squad' x='0' y='0' width='64' height='64'><properties>"                  \
    "<property name='member1' value='brine'/></properties></object>"                               \
    "<object id='2' type='squad' x='960' y='0' width='64' height='64'><properties>"                \
    "<property name='member1' value='husk'/><property name='team' value='enemy'/>"                 \
    "<property name='posture' value='hold'/></properties></object>%s</objectgroup></map>"

Path player_file(const Driver *driver, const char *relative) {
    return path_join(driver->app.user_folder.text, relative);
}

void player_write_file(const Driver *driver, const char *relative, const char *text) {
    Error error;
    Path path = player_file(driver, relative);
    ck_assert_ok(folder_make(path_folder(path.text).text, &error), error);
    ck_assert_ok(file_write(path.text, text, strlen(text), NULL, &error), error);
}

void player_write_map_with(const Driver *driver, const char *name, const char *objective,
                           const char *properties, const char *objects) {
    char text[4096];
    text_format(text, sizeof text, ONE_ROUND_MAP, objective, properties, objects);
    player_write_file(driver, path_join("maps/campaign", name).text, text);
}

void player_write_map(const Driver *driver, const char *name, const char *objective) {
    player_write_map_with(driver, name, objective, "", "");
}

void player_open(Driver *driver) {
    driver_open(driver);
    canvas_skip_painting(ui_canvas(driver->app.ui), !getenv("TERCET_SHOTS"));
    player_write_file(driver, "campaigns/picnic.json", PICNIC);
    player_write_map(driver, "lunch.tmx", "survive");
    player_write_map(driver, "tea.tmx", "rout");
    title_screen_open(&driver->app);
    driver_step(driver);
}

void player_begin_picnic(Driver *driver) {
    driver_click(driver, "title.campaign");
    driver_click(driver, "new_campaign.next");
    driver_click(driver, "new_campaign.begin");
    ck_assert(driver_sees(driver, "Picnic"));
}

static void install_folder(const Driver *driver, const char *relative) {
    Path folder = path_join(test_source_path("tests/campaign/released").text, relative);
    NameList names = {0};
    Error error;
    ck_assert_ok(folder_list(folder.text, NULL, &names, &error), error);
    for (int i = 0; i < names.count; i++) {
        Buffer text;
        Path path = path_join(folder.text, names.items[i]);
        ck_assert_ok(file_read_text(path.text, FILE_MIB_MAX, &text, &error), error);
        player_write_file(driver, path_join(relative, names.items[i]).text, text.data);
        buffer_free(&text);
    }
    name_list_free(&names);
}

static Campaign read_campaign(const Driver *driver, Path path) {
    Campaign campaign;
    Error error;
    ck_assert_ok(campaign_read(&campaign, path.text, driver->app.rules, &error), error);
    return campaign;
}

void player_jump_to(Driver *driver, int chapter, Step step) {
    Path path = player_file(driver, "campaigns/released.json");
    if (!file_exists(path.text)) {
        install_folder(driver, "campaigns");
        install_folder(driver, "maps/campaign");
    }
    player_jump_in(driver, read_campaign(driver, path), chapter, step);
}

Campaign player_own_campaign(const Driver *driver) {
    return read_campaign(driver, test_asset_path("campaigns/hearths.json"));
}

void player_jump_in(Driver *driver, Campaign campaign, int chapter, Step step) {
    App *app = &driver->app;
    Error error;
    Playthrough playthrough = playthrough_make(app->rules, app->user_folder.text, ui_time(app->ui));
    playthrough_begin(&playthrough, &campaign, DIFFICULTY_NORMAL);
    playthrough.progress.chapter = chapter;
    playthrough.progress.step = step;
    playthrough.progress.party.gold = 1000;
    progress_reconcile(&playthrough.progress, &playthrough.campaign, app->rules);
    ck_assert_ok(playthrough_load_map(&playthrough, &error), error);
    muster_suggest(&playthrough.progress.party, &playthrough.map.scenario);
    app_pop_to(app, "title");
    campaign_screen_open(app, &playthrough, NULL);
    driver_settle(driver);
}

void player_take_the_field(Driver *driver) {
    ck_assert_screen(driver, "battle");
    driver_settle(driver);
    if (driver_has(driver, "battle.begin")) {
        driver_click(driver, "battle.begin");
        driver_settle(driver);
    }
}

void player_sit_out_the_battle(Driver *driver) {
    driver->app.settings.idle_warning = false;
    driver_click(driver, "battle.end_turn");
    driver_settle(driver);
    driver_click(driver, "result.continue");
    ck_assert_screen(driver, "campaign");
}

void player_leave_the_spoils(Driver *driver) {
    driver_click(driver, "victory.continue");
    while (driver_has(driver, "talents.option.0")) {
        driver_click(driver, "talents.option.0");
        driver_settle(driver);
    }
}

void player_march(Driver *driver) {
    driver_click(driver, "camp.march");
    if (driver_has(driver, "camp.unchosen.1")) {
        driver_click(driver, "camp.unchosen.1");
    }
}

void player_reach_first_battle(Driver *driver) {
    player_begin_picnic(driver);
    driver_click(driver, "journey.go");
    driver_click(driver, "story.skip");
    player_take_the_field(driver);
}

Progress *player_progress(Driver *driver) {
    driver_step(driver);
    Playthrough *playthrough = campaign_screen_playthrough(&driver->app);
    ck_assert_ptr_nonnull(playthrough);
    return &playthrough->progress;
}
