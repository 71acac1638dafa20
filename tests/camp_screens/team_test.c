/* Talents, bonds, drill and lasting wounds, through the real screens. */
#include "camp_screens/player.h"
#include "campaign/experience.h"
#include "campaign/sickbay.h"
#include "campaign/talents.h"

/* In a camp of the game's own campaign, with the lead of the first squad on show. */
static Progress *open_camp(Driver *driver, const char *chapter) {
    player_open(driver);
    driver->app.settings.reduced_motion = true;
    Campaign campaign = player_own_campaign(driver);
    player_jump_in(driver, campaign, campaign_find_chapter(&campaign, chapter), STEP_CAMP);
    return player_progress(driver);
}

static Hero *first_lead(Progress *progress) {
    return &progress->party.heroes[progress->party.squads[0].heroes[0]];
}

static const Campaign *campaign_of(const Driver *driver) {
    return &campaign_screen_playthrough(&driver->app)->campaign;
}

/* As far as each can grow. */
static void deepen_bonds(Driver *driver, Progress *progress) {
    const Campaign *campaign = campaign_of(driver);
    for (int i = 0; i < campaign->bond_count; i++) {
        const Bond *bond = &campaign->bonds[i];
        progress->rapports.items[i] =
            (Rapport){{bond->fighters[0], bond->fighters[1]}, .points = bond_points_max(bond)};
    }
    progress->rapports.count = campaign->bond_count;
}

TEST(a_victory_leads_to_the_talents_owed_which_can_be_left_for_camp) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    player_sit_out_the_battle(&driver);
    const Party *party = &player_progress(&driver)->party;
    driver_click(&driver, "victory.continue");
    ck_assert(driver_sees(&driver, "A talent for Tindra"));
    driver_audit(&driver);
    driver_check_arrows(&driver);
    driver_click(&driver, "talents.option.1");
    driver_click(&driver, "talents.option.1"); /* a double click picks for one hero only */
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "A talent for Brine"));
    ck_assert_int_eq(
        party->heroes[0].loadout.talents.ids[0],
        hero_fighter(driver.app.rules, &party->heroes[0])->talent_choices[0].options[1]);
    driver_click(&driver, "talents.close");
    driver_click(&driver, "journey.go");
    ck_assert(driver_sees(&driver, "Talents to choose: 2"));
    driver_click(&driver, "camp.march");
    driver_audit(&driver);
    driver_click(&driver, "camp.unchosen.0");
    driver_click(&driver, "talents.suggest");
    ck_assert(!driver_has(&driver, "camp.talents"));
    driver_click(&driver, "camp.march");
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(retraining_asks_first_and_takes_its_gold) {
    Driver driver;
    Progress *progress = open_camp(&driver, "03-last-oven.tmx");
    Hero *hero = first_lead(progress);
    Id old = talent_picked(driver.app.rules, hero, 0);
    const char *other = hero_fighter(driver.app.rules, hero)->talent_choices[0].options[0] == old
                            ? "talents.option.1"
                            : "talents.option.0";
    hero->untried = 0;
    driver_click(&driver, "camp.talent.0");
    driver_click(&driver, other);
    driver_key(&driver, KEY_ESCAPE);
    ck_assert(talent_picked(driver.app.rules, hero, 0) == old && progress->party.gold == 1000);
    driver_click(&driver, other);
    driver_click(&driver, "talents.confirm.0");
    ck_assert_int_ne(talent_picked(driver.app.rules, hero, 0), old);
    ck_assert_int_eq(progress->party.gold, 1000 - RETRAINING_PRICE);
    driver_click(&driver, "talents.level.1");
    ck_assert(!driver_is_enabled(&driver, "talents.option.0"));
    driver_close(&driver);
}

static void audit_in_each_language(Driver *driver) {
    driver_set_language(driver, "ko");
    driver_audit_once(driver);
    driver_set_language(driver, "en");
    driver_audit_once(driver);
}

static void recruit_all_with_talents(const Rules *rules, Party *party) {
    for (Id i = 0; i < (Id)rules->counts[SECTION_FIGHTERS]; i++) {
        if (rules->fighters[i].talent_choice_count > 0) {
            party_recruit(party, rules, i, 20);
        }
    }
}

TEST(every_choice_of_talents_fits) {
    Driver driver;
    Progress *progress = open_camp(&driver, "08-every-fire.tmx");
    recruit_all_with_talents(driver.app.rules, &progress->party);
    for (int i = 0; i < progress->party.hero_count; i++) {
        progress->party.heroes[i].loadout.talents = (Talents){0};
    }
    driver_resize(&driver, 1024, 600);
    driver_click(&driver, "camp.talents");
    while (driver_has(&driver, "talents.option.0")) {
        audit_in_each_language(&driver);
        driver_click(&driver, "talents.option.0");
    }
    ck_assert_int_eq(talents_count_owed(&progress->party, driver.app.rules), 0);
    driver_close(&driver);
}

TEST(drill_is_offered_to_those_who_lag) {
    Driver driver;
    Progress *progress = open_camp(&driver, "03-last-oven.tmx");
    Hero *hero = first_lead(progress);
    ck_assert(!driver_has(&driver, "camp.drill"));
    hero->loadout.level--;
    driver_audit(&driver);
    driver_click(&driver, "camp.drill");
    ck_assert(hero->loadout.level == 12 && progress->party.gold == 1000 - DRILL_PRICE);
    ck_assert(!driver_has(&driver, "camp.drill"));
    driver_close(&driver);
}

TEST(talks_are_heard_in_order_and_can_be_heard_again) {
    Driver driver;
    Progress *progress = open_camp(&driver, "02-three-ways-over.tmx");
    const Bond *bond = &campaign_of(&driver)->bonds[0];
    driver_click(&driver, "bonds.open");
    ck_assert(!driver_is_enabled(&driver, "bonds.0.talk.0"));
    deepen_bonds(&driver, progress);
    ck_assert(!driver_is_enabled(&driver, "bonds.0.talk.1"));
    static const int stages[] = {0, 1, 0};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        driver_click(&driver, stages[i] ? "bonds.0.talk.1" : "bonds.0.talk.0");
        ck_assert(driver_sees(&driver, bond->stages[stages[i]].talk.lines[0].text));
        driver_key(&driver, PAD_B);
    }
    ck_assert_int_eq(rapport_of(&progress->rapports, bond).heard, 2);
    driver_click(&driver, "bonds.close");
    driver_check_arrows(&driver);
    driver_close(&driver);
}

TEST(every_bond_fits_with_every_line_of_its_talks) {
    Driver driver;
    Progress *progress = open_camp(&driver, "08-every-fire.tmx");
    recruit_all_with_talents(driver.app.rules, &progress->party);
    deepen_bonds(&driver, progress);
    driver_audit(&driver);
    driver_click(&driver, "bonds.open");
    driver_audit(&driver);
    driver_resize(&driver, 1024, 600);
    for (int i = 0; i < 2 * campaign_of(&driver)->bond_count; i++) {
        char id[32];
        text_format(id, sizeof id, "bonds.%d.talk.%d", i / 2, i % 2);
        driver_click(&driver, id);
        while (driver_has(&driver, "story.next")) {
            audit_in_each_language(&driver);
            driver_click(&driver, "story.next");
        }
        audit_in_each_language(&driver);
    }
    driver_click(&driver, "bonds.close");
    ck_assert(driver_sees(&driver, "All bonds"));
    driver_close(&driver);
}

TEST(a_squad_that_stays_in_camp_is_sent_whole) {
    Driver driver;
    Party *party = &open_camp(&driver, "04-long-watch.tmx")->party;
    Party before = *party;
    party_set_squad_count(party, 2);
    driver_audit(&driver);
    driver_check_arrows(&driver);
    driver_click(&driver, "camp.send.3");
    for (int i = 0; i < 4; i++) {
        ck_assert_mem_eq(&party->squads[i], &before.squads[(i + 3) % 4], sizeof(Lineup));
    }
    driver_close(&driver);
}

TEST(lasting_wounds_are_chosen_with_the_campaign_and_keep_a_hero_on_the_bench) {
    Driver driver;
    player_open(&driver);
    driver_click(&driver, "title.campaign");
    driver_click(&driver, "new_campaign.wounds");
    driver_click(&driver, "new_campaign.begin");
    ck_assert(player_progress(&driver)->lasting_wounds);
    player_jump_to(&driver, 2, STEP_CAMP);
    Party *party = &player_progress(&driver)->party;
    int hero = party->squads[0].heroes[0];
    sickbay_admit(party, hero);
    driver_audit(&driver);
    driver_drag(&driver, "camp.bench.0", "camp.squad.0.2");
    driver_drag(&driver, "camp.squad.1.0", "camp.bench.0");
    driver_click(&driver, "camp.suggest");
    ck_assert(!party_marches(party, hero) && driver_is_enabled(&driver, "camp.march"));
    driver_close(&driver);
}

TEST(the_briefing_shows_only_the_foes_of_the_difficulty) {
    Driver driver;
    player_open(&driver);
    player_write_map_with(
        &driver, "tea.tmx", "rout", "",
        "<object id='3' type='squad' x='640' y='0' width='64' height='64'><properties>"
        "<property name='member1' value='husk'/><property name='team' value='enemy'/>"
        "<property name='difficulty' value='hard'/></properties></object>");
    player_reach_first_battle(&driver);
    player_sit_out_the_battle(&driver);
    player_leave_the_spoils(&driver);
    driver_click(&driver, "journey.go");
    driver_hover(&driver, "camp.foe.0");
    driver_wait(&driver, 1);
    ck_assert(driver_sees(&driver, "Husk ×1"));
    player_progress(&driver)->difficulty = DIFFICULTY_HARD;
    ck_assert(driver_sees(&driver, "Husk ×2"));
    driver_close(&driver);
}
