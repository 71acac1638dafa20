/* What the forecast says, and which attack it offers first. */
#include "battle_screen/table.h"

static const Aim *aim_of(const Table *table) {
    return &table->game->orders.aim;
}

TEST(an_attack_that_would_fell_its_user_is_not_preselected_and_is_called_what_it_is) {
    Table table;
    table_open(&table, ROWS("A..z"));
    table_edit(&table)->pieces[0].squad.members[BLADE].hp = 1;
    table_show_edits(&table);
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    ck_assert_int_eq(aim_of(&table)->lead, ARCHER);
    ck_assert(driver_sees(&table.driver, "Safe"));
    ck_assert_ptr_null(option_peril(&table.game->field, aim_option(aim_of(&table))));
    table_press(&table, "battle.reserve.0");
    ck_assert_int_eq(aim_of(&table)->lead, BLADE);
    ck_assert(driver_sees(&table.driver, "Falls 100%"));
    ck_assert_str_eq(option_peril(&table.game->field, aim_option(aim_of(&table))),
                     "blade falls 100%");
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(a_deadly_attack_is_still_offered_if_there_is_no_other) {
    Table table;
    table_open(&table, ROWS("W..z"));
    Squad *squad = &table_edit(&table)->pieces[0].squad;
    squad->members[0].hp = 1;
    squad->members[1].hp = 0;
    table_show_edits(&table);
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    ck_assert(aim_option_is_deadly(aim_option(aim_of(&table))));
    table_close(&table);
}

TEST(no_effect_names_the_element_that_is_immune) {
    Table table;
    table_open(&table, ROWS("A..x"));
    const Rules *rules = table.driver.app.rules;
    Id *elements = table_edit(&table)->pieces[1].squad.stance.elements;
    elements[0] = rules_find(rules, SECTION_ELEMENTS, "fire");
    elements[1] = rules_find(rules, SECTION_ELEMENTS, "shadow");
    table_show_edits(&table);
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    ck_assert(driver_sees(&table.driver, "No effect"));
    ck_assert(driver_sees(&table.driver, "Shadow is immune to Neutral"));
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(a_double_click_on_attack_does_not_end_the_turn) {
    Table table;
    table_open(&table, ROWS("A..x"));
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    driver_double_click_at(&table.driver,
                           rect_centre(driver_rect(&table.driver, "battle.confirm")));
    table_settle(&table);
    ck_assert_int_eq(table_battle(&table)->clash_count, 1);
    ck_assert_int_eq(table_battle(&table)->round, 1);
    table_close(&table);
}

TEST(the_harm_after_an_attack_counts_a_reserve_that_switches_in_and_is_pushed_onto_water) {
    Table table;
    table_open(&table, ROWS("Gy~."));
    const Rules *rules = table.driver.app.rules;
    Battle *battle = table_edit(&table);
    Loadout flier = loadout_default(rules, rules_find(rules, SECTION_FIGHTERS, "flier"), 10);
    battle->policies[TEAM_ENEMY] = POLICY_BEST;
    battle->pieces[1].squad.members[0].hp = 1;
    battle->pieces[1].squad.members[1] = member_from_loadout(rules, &flier);
    table_show_edits(&table);
    table_click(&table, 0, 0);
    table_press(&table, "battle.move.3");
    table_click(&table, 1, 0);
    const SideForecast *foe = &aim_option(aim_of(&table))->forecast.exchanges[0].sides[1];
    ck_assert(foe->slot == 1 && foe->at.x == 2);
    const ThreatMap *after = table.game->highlights.aftermath.map;
    ck_assert_int_eq(threat_map_battle(after)->pieces[1].squad.lead, 1);
    ck_assert_int_gt(threat_map_up_to(after, tile_at(0, 0), ALL_PIECES, 100), 0);
    table_close(&table);
}
