/* What the panels tell, beyond giving orders. */
#include "battle_screen/table.h"
#include "panels/battle/squad_sheet.h"

TEST(the_portrait_opens_a_sheet_of_every_member_and_changes_nothing) {
    Table table;
    table_open(&table, ROWS("A...x"));
    table_click(&table, 0, 0);
    driver_click(&table.driver, "battle.portrait");
    ck_assert_screen(&table.driver, "squad_sheet");
    ck_assert(driver_sees(&table.driver, "Resists"));
    driver_click(&table.driver, "sheet.member.2");
    ck_assert(driver_sees(&table.driver, "Wing, "));
    driver_audit(&table.driver);
    driver_check_arrows(&table.driver);
    driver_key(&table.driver, KEY_ESCAPE);
    ck_assert_screen(&table.driver, "battle");
    ck_assert_int_eq(table.game->orders.piece, 0);
    ck_assert_int_eq(match_history(&table.game->match)->done, 0);
    table_close(&table);
}

TEST(a_bosss_sheet_lists_its_states) {
    Table table;
    table_open(&table, ROWS("A....D.", "......."));
    table_click(&table, 5, 0);
    driver_click(&table.driver, "battle.portrait");
    ck_assert(driver_sees(&table.driver, "Walks toward the nearest squad."));
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(a_boss_out_of_view_has_a_button_that_points_at_it_and_goes_there) {
    Table table;
    table_open_with(&table,
                    (MapText){.rows = ROWS("A.............................................D.",
                                           "................................................"),
                              .properties = "<property name='objective' value='boss'/>"},
                    BATTLE_OPTIONS_DEFAULT);
    ck_assert(driver_sees(&table.driver, "→"));
    driver_audit_once(&table.driver);
    table_press(&table, "battle.goal");
    ck_assert(area_contains(camera_visible(&table.game->field.camera), tile_at(46, 0)));
    ck_assert(!driver_has(&table.driver, "battle.goal"));
    table_close(&table);
}

TEST(the_log_names_the_sides_by_colour_only_between_two_people) {
    for (int people = 1; people <= 2; people++) {
        Table table;
        BattleOptions options = BATTLE_OPTIONS_DEFAULT;
        options.players[TEAM_ENEMY] = people == 2 ? PLAYED_BY_PERSON : AI_GREEDY;
        table_open_with(&table, (MapText){.rows = ROWS("A...x")}, options);
        table_press(&table, "battle.show_log");
        ck_assert(driver_sees(&table.driver,
                              people == 2 ? "Round 1: Blue's turn." : "Round 1: your turn."));
        table_close(&table);
    }
}

TEST(pointing_at_a_foe_badges_the_squads_that_it_could_hit) {
    Table table;
    table_open(&table, ROWS("B...........A.z"));
    table_hover(&table, 14, 0);
    ck_assert(overlay_has(&table.game->field.overlay, OVERLAY_TARGET, tile_at(12, 0)));
    ck_assert(!overlay_has(&table.game->field.overlay, OVERLAY_TARGET, tile_at(0, 0)));
    table_close(&table);
}

TEST(a_change_of_mind_about_the_free_switch_is_shown_as_a_switch_too) {
    Table table;
    table_open(&table, ROWS("A...x"));
    table_click(&table, 0, 0);
    table_press(&table, "battle.reserve.0");
    driver_click(&table.driver, "battle.reserve.1");
    ck_assert(stage_is_busy(table.game->field.stage));
    table_settle(&table);
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, FLIER);
    ck_assert_int_eq(match_history(&table.game->match)->done, 1);
    table_close(&table);
}

TEST(the_log_keeps_its_opening_lines_through_an_undo) {
    Table table;
    table_open(&table, ROWS("A...x"));
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    table_press(&table, "battle.undo");
    table_press(&table, "battle.show_log");
    ck_assert(driver_sees(&table.driver, "Round 1: your turn."));
    ck_assert(!driver_sees(&table.driver, "moves."));
    table_close(&table);
}

TEST(a_foe_on_a_ballista_shows_its_range_when_pointed_at) {
    Table table;
    table_open(&table, ROWS("A.###bz"));
    table_hover(&table, 6, 0);
    ck_assert(overlay_has(&table.game->field.overlay, OVERLAY_TARGET, tile_at(0, 0)));
    table_close(&table);
}

TEST(the_sheet_gives_a_stat_as_its_rank_makes_it) {
    Table table;
    table_open(&table, ROWS("A...x"));
    Piece piece = *table_piece(&table, 0);
    piece.squad.members[0].stats[STAT_SPEED] = 321;
    piece.squad.stance.ranks[STAT_SPEED] = 2;
    squad_sheet_open(&table.driver.app, table.driver.app.rules, &piece);
    ck_assert(driver_sees(&table.driver, "642"));
    table_close(&table);
}

TEST(the_second_player_is_told_to_stop_the_first) {
    Table table;
    BattleOptions options = {.players = {PLAYED_BY_PERSON, PLAYED_BY_PERSON}};
    table_open_with(&table, (MapText){.rows = ROWS("A......z")}, options);
    ck_assert(!driver_sees(&table.driver, "Stop the blue side"));
    table_end_turn(&table);
    ck_assert(driver_sees(&table.driver, "Stop the blue side"));
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(a_foes_sheet_opens_too) {
    Table table;
    table_open(&table, ROWS("A......y"));
    table_click(&table, 7, 0);
    driver_click(&table.driver, "battle.portrait");
    ck_assert(driver_has(&table.driver, "sheet.member.1"));
    ck_assert(!driver_has(&table.driver, "sheet.member.2"));
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(the_panels_pictures_of_a_foes_reserve_are_ready_before_it_is_looked_at) {
    Table table;
    table_open(&table, ROWS("A......y"));
    canvas_skip_painting(window_canvas(table.driver.app.window), false);
    driver_wait(&table.driver, 0.5);
    Battlefield *field = &table.game->field;
    const Piece *foe = table_piece(&table, 1);
    Figure reserve = figure_of_member(battlefield_rules(field), &foe->squad.members[1], foe->team);
    ck_assert(!squad_panel_prepare(field, reserve));
    reserve.dim = true;
    ck_assert(squad_panel_prepare(field, reserve));
    table_close(&table);
}

TEST(the_beacons_score_is_in_the_bar_and_in_the_result) {
    Table table;
    const char *beacons = "<property name='objective' value='beacons'/>"
                          "<property name='points' value='3'/>";
    table_open_with(&table, (MapText){ROWS("A*..#..x"), beacons, NULL}, BATTLE_OPTIONS_DEFAULT);
    ck_assert(driver_sees(&table.driver, "0 / 3") && driver_sees(&table.driver, "2 / 3"));
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    table_end_turn(&table);
    ck_assert(driver_sees(&table.driver, "1 / 3"));
    driver_audit(&table.driver);
    table_end_turn(&table);
    table_end_turn(&table);
    ck_assert(driver_sees(&table.driver, "3 : 2"));
    driver_audit(&table.driver);
    table_close(&table);
}

/* Gives the boss on the table that state to carry out next. */
static void draw_state(Table *table, int state) {
    table_edit(table)->minds[0] = (BossMind){.state = (int8_t)state, .tracked = NONE, .parries = 2};
    table_show_edits(table);
}

static void check_state_is_told(Table *table, const BossState *state) {
    Driver *driver = &table->driver;
    ck_assert(state->action != BOSS_SUMMON || driver_sees(driver, "Calls squads: "));
    driver_hover(driver, "battle.boss_notes");
    driver_wait(driver, 1);
    ck_assert(driver_sees(driver, "Parries in a row: 2"));
    ck_assert(driver_sees(driver, "Hits its own side too") == state->hits_all);
    for (int i = 0; i < state->effects.count; i++) {
        BoardEffectKind kind = state->effects.items[i].kind;
        ck_assert(kind != BOARD_COW || driver_sees(driver, "Forbids the free switch"));
        ck_assert(kind != BOARD_LAY || driver_sees(driver, " behind"));
    }
    table_hover(table, 2, 0);
    for (int i = 0; i < 2; i++) {
        driver_set_language(driver, i ? "en" : "ko");
        driver_audit_once(driver);
    }
}

TEST(the_boss_panel_tells_what_each_state_of_each_boss_does_besides_damage) {
    Table table;
    table_open(&table, ROWS("A.D..", ".....", "....."));
    driver_resize(&table.driver, 1024, 600);
    const Rules *rules = table.driver.app.rules;
    for (int boss = 0; boss < rules->counts[SECTION_BOSSES]; boss++) {
        table.game->battle->scenario.placements[1].boss = (Id)boss;
        game_restart(table.game);
        table_settle(&table);
        for (int state = 0; state < rules->bosses[boss].state_count; state++) {
            draw_state(&table, state);
            check_state_is_told(&table, &rules->bosses[boss].states[state]);
        }
    }
    table_close(&table);
}
