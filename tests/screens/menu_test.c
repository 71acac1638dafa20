#include "support/driver.h"

#include "base/file.h"
#include "combat/rules.h"
#include "screens/title/title_screen.h"

static void open_painted_title(Driver *driver) {
    driver_open(driver);
    title_screen_open(&driver->app);
}

static void open_title(Driver *driver) {
    open_painted_title(driver);
    driver_skip_painting(driver);
}

TEST(each_entry_of_the_title_opens_a_screen_and_esc_comes_back) {
    static const char *const entries[] = {"title.campaign",  "title.load",     "title.skirmish",
                                          "title.duel",      "title.yard",     "title.replays",
                                          "title.reference", "title.settings", "title.mods"};
    Driver driver;
    open_painted_title(&driver);
    driver_audit(&driver);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        driver_click(&driver, entries[i]);
        ck_assert_str_ne(driver_screen(&driver), "title");
        driver_key(&driver, KEY_ESCAPE);
        ck_assert_screen(&driver, "title");
    }
    driver_key(&driver, KEY_ESCAPE);
    ck_assert(driver.running);
    driver_click(&driver, "title.quit");
    ck_assert(!driver.running);
    driver_close(&driver);
}

TEST(a_skirmish_is_set_up_and_started_by_mouse) {
    Driver driver;
    open_painted_title(&driver);
    driver_click(&driver, "title.skirmish");
    driver_click(&driver, "maps.game.decasys.tmx");
    driver_settle(&driver);
    driver_audit(&driver);
    driver_click(&driver, "maps.choose");
    driver_audit(&driver);
    driver_click(&driver, "skirmish.squad.0");
    driver_click(&driver, "squad.fighter.tambour");
    driver_audit(&driver);
    driver_click(&driver, "squad.done");
    ck_assert(driver_sees(&driver, "Tambour"));
    driver_click(&driver, "skirmish.opponent.gnaw");
    driver_click(&driver, "skirmish.start");
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(the_sheet_of_every_fighter_fits_in_the_picker) {
    Driver driver;
    open_title(&driver);
    const Rules *rules = driver.app.rules;
    driver_click(&driver, "title.duel");
    driver_click(&driver, "duel_setup.change.0");
    for (int round = 0; round < 2 * rules->counts[SECTION_FIGHTERS]; round++) {
        const Fighter *fighter = &rules->fighters[round / 2];
        char id[80];
        driver_set_language(&driver, round % 2 ? "ko" : "en");
        text_format(id, sizeof id, "squad.item.%d", round / 2 % rules->counts[SECTION_ITEMS] + 1);
        driver_click(&driver, "squad.item");
        driver_click(&driver, id);
        driver_audit_once(&driver);
        text_format(id, sizeof id, "squad.fighter.%s", fighter->label.id);
        if (!fighter->minion) {
            driver_click(&driver, id);
            driver_audit_once(&driver);
        }
    }
    driver_close(&driver);
}

TEST(a_broken_map_is_listed_with_its_cause) {
    Driver driver;
    open_title(&driver);
    test_write_file("user/tercet/maps/100%s 지도.tmx", "<map orientation=\"isometric\"/>");
    driver_click(&driver, "title.skirmish");
    driver_click(&driver, "maps.own.100%s 지도.tmx");
    ck_assert(driver_sees(&driver, "isometric"));
    ck_assert(!driver_is_enabled(&driver, "maps.choose"));
    driver_audit(&driver);
    driver_close(&driver);
}

TEST(a_mod_adds_its_maps_and_fighters) {
    Driver driver;
    Path mod = test_source_path("examples/mod");
    driver_open_with(&driver, (AppOptions){.mods = {mod.text}});
    title_screen_open(&driver.app);
    driver_click(&driver, "title.skirmish");
    driver_click(&driver, "maps.mod.pumpkin-patch.tmx");
    driver_click(&driver, "maps.choose");
    driver_click(&driver, "skirmish.squad.0");
    ck_assert(driver_has(&driver, "squad.fighter.puffcap"));
    driver_close(&driver);
}

TEST(every_page_of_the_reference_fits) {
    Driver driver;
    open_painted_title(&driver);
    driver_click(&driver, "title.reference");
    const char *const samples[] = {
        "Reactions", "Danger zone", "×2",      "Tindra",     "Bow Wave", "Tidal Wall", "Door Slam",
        "Bravado",   "Swift Scarf", "Riposte", "Barge Pole", "Forest",   "arc from",   "Decasys"};
    for (int tab = 0; tab < COUNT_OF(samples); tab++) {
        ck_assert_msg(driver_sees(&driver, samples[tab]), "no \"%s\"", samples[tab]);
        driver_audit(&driver);
        driver_key(&driver, PAD_RIGHT_SHOULDER);
    }
    driver_close(&driver);
}

static void read_every_entry(Driver *driver, const char *tab, Section section) {
    const Rules *rules = driver->app.rules;
    driver_click(driver, tab);
    for (Id id = 0; id < rules->counts[section]; id++) {
        char name[80];
        text_format(name, sizeof name, "reference.%s.%s", section_ids[section],
                    rules_id(rules, section, id));
        driver_click(driver, name);
        driver_audit_once(driver);
    }
}

static void scroll_through(Driver *driver, const char *tab, const char *list) {
    driver_click(driver, tab);
    ui_scroll_to(driver->app.ui, list, 0);
    for (int page = 0; page < 12; page++) {
        driver_audit_once(driver);
        driver_wheel(driver, (Point){400, 400}, -6);
    }
}

TEST(every_entry_of_the_reference_fits_in_both_languages) {
    Driver driver;
    open_title(&driver);
    driver_resize(&driver, 1024, 600);
    driver_click(&driver, "title.reference");
    for (int korean = 0; korean < 2; korean++) {
        driver_set_language(&driver, korean ? "ko" : "en");
        read_every_entry(&driver, "reference.tab.3", SECTION_FIGHTERS);
        read_every_entry(&driver, "reference.tab.13", SECTION_BOSSES);
        scroll_through(&driver, "reference.tab.0", "reference.rules");
        scroll_through(&driver, "reference.tab.4", "reference.entrances");
        scroll_through(&driver, "reference.tab.5", "reference.tercets");
        scroll_through(&driver, "reference.tab.6", "reference.moves");
        scroll_through(&driver, "reference.tab.7", "reference.abilities");
        scroll_through(&driver, "reference.tab.9", "reference.talents");
        scroll_through(&driver, "reference.tab.10", "reference.relics");
        scroll_through(&driver, "reference.tab.12", "reference.ground");
    }
    driver_close(&driver);
}

TEST(settings_take_effect_and_are_kept) {
    Driver driver;
    open_title(&driver);
    driver_click(&driver, "title.settings");
    driver_audit(&driver);
    driver_click(&driver, "settings.music");
    driver_click(&driver, "settings.reduced_motion");
    driver_click(&driver, "settings.language.2");
    ck_assert_str_eq(app_language(&driver.app), "ko");
    driver_close(&driver);

    driver_open(&driver);
    ck_assert_int_eq(driver.app.settings.music_volume, 50);
    ck_assert(driver.app.settings.reduced_motion);
    ck_assert_str_eq(app_language(&driver.app), "ko");
    driver_close(&driver);
}

TEST(a_key_that_is_taken_changes_places) {
    Driver driver;
    open_title(&driver);
    const Settings *settings = &driver.app.settings;
    char end_turn[32];
    text_format(end_turn, sizeof end_turn, "settings.key.%d.0", SHORTCUT_END_TURN);
    driver_click(&driver, "title.settings");
    driver_click(&driver, end_turn);
    driver_key(&driver, KEY_LEFT);
    ck_assert(driver_sees(&driver, "Press another."));
    driver_key(&driver, 'd');
    ck_assert_int_eq(shortcut_key(settings, SHORTCUT_END_TURN, DEVICE_KEYBOARD), 'd');
    ck_assert_int_eq(shortcut_key(settings, SHORTCUT_DANGER_ZONE, DEVICE_KEYBOARD), 'e');
    ck_assert_int_eq(shortcut_key(settings, SHORTCUT_END_TURN, DEVICE_PAD), PAD_Y);
    driver_click(&driver, "settings.reset_keys");
    ck_assert_int_eq(shortcut_key(settings, SHORTCUT_END_TURN, DEVICE_KEYBOARD), 'e');
    driver_close(&driver);
}

TEST(the_arrows_reach_every_widget_of_the_menus) {
    static const char *const way[] = {"title.settings",   "settings.back",  "title.reference",
                                      "reference.tab.3",  "reference.back", "title.duel",
                                      "duel_setup.back",  "title.skirmish", "maps.choose",
                                      "skirmish.squad.0", "squad.done",     "skirmish.start"};
    Driver driver;
    open_title(&driver);
    for (int i = 0; i < COUNT_OF(way); i++) {
        driver_check_arrows(&driver);
        driver_focus_by_arrows(&driver, way[i], PAD_LEFT);
        driver_key(&driver, PAD_A);
    }
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

/* From the title, and from inside each mode, since few random walks would get that far. */
static void click_randomly_after(const char *const *way, uint64_t seed) {
    static const char *const avoid[] = {"title.quit", "title.editor", "title.projects",
                                        "pause.quit", NULL};
    Driver driver;
    const char *more = getenv("TERCET_CLICKS");
    (more ? open_painted_title : open_title)(&driver);
    for (; *way; way++) {
        driver_click(&driver, *way);
    }
    driver_click_randomly(&driver, (Clicker){seed, more ? atoi(more) : 150, avoid});
    ck_assert(driver.running);
    driver_close(&driver);
}

TEST(random_clicks_break_no_menu) {
    click_randomly_after((const char *[]){NULL}, 1);
    click_randomly_after((const char *[]){"title.settings", NULL}, 2);
    click_randomly_after((const char *[]){"title.reference", NULL}, 3);
}

TEST(random_clicks_break_no_mode) {
    click_randomly_after((const char *[]){"title.duel", "duel_setup.start", NULL}, 4);
    click_randomly_after(
        (const char *[]){"title.skirmish", "maps.choose", "skirmish.squad.0", NULL}, 5);
    click_randomly_after((const char *[]){"title.skirmish", "maps.choose", "skirmish.start", NULL},
                         6);
}
