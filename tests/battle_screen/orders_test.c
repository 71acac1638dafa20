/* Selecting, walking, switching and attacking, by the mouse. */
#include "battle_screen/table.h"

static bool marked(const Table *table, OverlayKind kind, int x, int y) {
    return overlay_has(&table->game->field.overlay, kind, tile_at(x, y));
}

static int hp_of(const Table *table, int piece) {
    return squad_lead(&table_piece(table, piece)->squad)->hp;
}

static const AimOption *option_of(const Table *table) {
    ck_assert(table->game->orders.state != AIM_NONE);
    return aim_option(&table->game->orders.aim);
}

TEST(a_selected_squad_shows_its_reach_and_a_moves_range_when_asked) {
    Table table;
    table_open(&table, ROWS("A.f.....x"));
    table_click(&table, 0, 0);
    ck_assert(marked(&table, OVERLAY_MOVE, 2, 0));
    ck_assert(!marked(&table, OVERLAY_MOVE, 3, 0));
    ck_assert(!marked(&table, OVERLAY_RANGE, 3, 0));
    driver_hover(&table.driver, "battle.move.0");
    ck_assert(marked(&table, OVERLAY_RANGE, 3, 0));
    ck_assert(!marked(&table, OVERLAY_RANGE, 4, 0));
    table_close(&table);
}

TEST(the_squad_walks_the_path_that_was_drawn_and_can_pay_for_it) {
    Table table;
    table_open(&table, ROWS("Af.....x", "........"));
    table_click(&table, 0, 0);
    table_hover(&table, 2, 1);
    Tile path[PATH_TILES_MAX];
    int length = orders_path(&table.game->orders, path);
    table_click(&table, 2, 1);
    EventLog events = {0};
    history_events(match_history(&table.game->match), &events);
    int steps = 0;
    int cost = 0;
    const Scenario *scenario = table.game->field.scenario;
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_STEP) {
            ck_assert(tile_equal(events.items[i].tile, path[++steps]));
            cost +=
                scenario->rules->step_costs[GAIT_FOOT][grid_terrain(&scenario->grid, path[steps])];
        }
    }
    ck_assert_int_eq(steps, length - 1);
    ck_assert_int_eq(cost, 3);
    event_log_free(&events);
    table_close(&table);
}

TEST(hovering_a_reserve_previews_its_reach_and_changes_nothing) {
    Table table;
    table_open(&table, ROWS("A~~.....x"));
    table_click(&table, 0, 0);
    uint64_t before = battle_hash(table_battle(&table));
    driver_hover(&table.driver, "battle.reserve.1");
    ck_assert(marked(&table, OVERLAY_PREVIEW, 5, 0));
    ck_assert(!marked(&table, OVERLAY_PREVIEW, 6, 0));
    ck_assert(!marked(&table, OVERLAY_MOVE, 1, 0));
    ck_assert(battle_hash(table_battle(&table)) == before);
    table_close(&table);
}

TEST(the_free_switch_can_be_changed_until_the_squad_moves) {
    Table table;
    table_open(&table, ROWS("A~~.....x"));
    table_click(&table, 0, 0);
    table_press(&table, "battle.reserve.0");
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, ARCHER);
    table_press(&table, "battle.reserve.1");
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, FLIER);
    ck_assert_int_eq(table_piece(&table, 0)->flags, PIECE_SWITCHED);
    table_click(&table, 4, 0);
    table_press(&table, "battle.reserve.0");
    ck_assert(table_piece(&table, 0)->flags & PIECE_ACTED);
    table_close(&table);
}

TEST(a_reserve_that_cannot_stand_here_says_why) {
    Table table;
    table_open(&table, ROWS("W......x"));
    table_click(&table, 0, 0);
    const char *refusal = orders_switch_refusal(&table.game->orders, 1);
    ck_assert_ptr_nonnull(refusal);
    driver_click(&table.driver, "battle.reserve.0");
    ck_assert(driver_sees(&table.driver, refusal));
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, 0);
    table_close(&table);
}

TEST(right_clicks_step_back_one_thing_at_a_time_and_never_leave) {
    Table table;
    table_open(&table, ROWS("A...x"));
    uint64_t start = battle_hash(table_battle(&table));
    table_click(&table, 0, 0);
    table_press(&table, "battle.reserve.0");
    table_click(&table, 1, 0);
    table_click(&table, 4, 0);
    ck_assert(driver_has(&table.driver, "battle.confirm"));
    table_right_click(&table);
    ck_assert(!driver_has(&table.driver, "battle.confirm"));
    ck_assert_at(&table, 0, 1, 0);
    table_right_click(&table);
    ck_assert_at(&table, 0, 0, 0);
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, ARCHER);
    table_right_click(&table);
    ck_assert(battle_hash(table_battle(&table)) == start);
    for (int i = 0; i < 3; i++) {
        table_right_click(&table);
        table_key(&table, KEY_ESCAPE);
    }
    ck_assert_int_eq(table.game->orders.piece, NONE);
    ck_assert_screen(&table.driver, "battle");
    table_close(&table);
}

TEST(the_forecast_comes_with_the_hover_and_the_best_move_is_chosen) {
    Table table;
    table_open(&table, ROWS("A..z"));
    table_click(&table, 0, 0);
    uint64_t before = battle_hash(table_battle(&table));
    table_hover(&table, 3, 0);
    ck_assert_int_eq(table.game->orders.aim.way, SLASH);
    const SideForecast *own = &option_of(&table)->forecast.exchanges[0].sides[0];
    char damage[32];
    text_format(damage, sizeof damage, "%d–%d", own->damage_least, own->damage_most);
    ck_assert(driver_sees(&table.driver, damage));
    text_format(damage, sizeof damage, "40 → %d–%d", 40 - own->damage_most, 40 - own->damage_least);
    ck_assert(driver_sees(&table.driver, damage));
    own = &table.game->orders.aim.options[ARCHER][0].forecast.exchanges[0].sides[0];
    text_format(damage, sizeof damage, "%d–%d damage", own->damage_least, own->damage_most);
    ck_assert(driver_sees(&table.driver, damage));
    ck_assert(battle_hash(table_battle(&table)) == before);
    table_close(&table);
}

TEST(a_click_on_a_foe_asks_and_a_second_walks_and_attacks_as_forecast) {
    Table table;
    table_open(&table, ROWS("A..z"));
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    ck_assert_at(&table, 0, 0, 0);
    Exchange exchange = option_of(&table)->forecast.exchanges[0];
    table_click(&table, 3, 0);
    ck_assert_at(&table, 0, 2, 0);
    for (int side = 0; side < 2; side++) {
        ck_assert_int_lt(hp_of(&table, side), exchange.sides[side].hp);
        ck_assert_int_ge(hp_of(&table, side), exchange.sides[side].hp_least);
        ck_assert_int_le(hp_of(&table, side), exchange.sides[side].hp_most);
    }
    table_close(&table);
}

TEST(it_attacks_from_cover_unless_the_player_picks_another_tile) {
    Table table;
    table_open(&table, ROWS(".f.", "Az.", "..."));
    table_click(&table, 0, 1);
    table_click(&table, 1, 1);
    ck_assert(tile_equal(option_of(&table)->plan.to, tile_at(1, 0)));
    table_click(&table, 1, 2);
    table_press(&table, "battle.way.0");
    ck_assert_int_eq(table.game->orders.aim.way, POKE);
    table_press(&table, "battle.confirm");
    ck_assert_at(&table, 0, 1, 2);
    table_close(&table);
}

TEST(it_would_rather_attack_from_a_beacon_than_from_cover) {
    Table table;
    const char *beacons = "<property name='objective' value='beacons'/>";
    table_open_with(&table, (MapText){ROWS(".f.", "Az.", ".*."), beacons, NULL},
                    BATTLE_OPTIONS_DEFAULT);
    table_click(&table, 0, 1);
    table_click(&table, 1, 1);
    ck_assert(tile_equal(option_of(&table)->plan.to, tile_at(1, 2)));
    table_close(&table);
}

TEST(a_foe_that_only_a_reserve_can_hit_is_attacked_with_that_reserve) {
    Table table;
    table_open(&table, ROWS("A#x"));
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    table_press(&table, "battle.confirm");
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, ARCHER);
    ck_assert_int_lt(hp_of(&table, 1), 40);
    table_close(&table);
}

TEST(a_helping_move_is_picked_first_and_then_the_friend) {
    Table table;
    table_open(&table, ROWS("B..A...x"));
    table_click(&table, 0, 0);
    table_press(&table, "battle.move.0");
    ck_assert(marked(&table, OVERLAY_HELP, 3, 0));
    table_click(&table, 3, 0);
    driver_audit(&table.driver);
    table_press(&table, "battle.confirm");
    ck_assert_at(&table, 0, 2, 0);
    ck_assert_int_eq(table_piece(&table, 1)->squad.stance.ranks[STAT_ATTACK], 1);
    table_close(&table);
}

TEST(a_move_on_itself_needs_no_target) {
    Table table;
    table_open(&table, ROWS("B......x"));
    table_click(&table, 0, 0);
    table_press(&table, "battle.move.1");
    table_press(&table, "battle.confirm");
    ck_assert_int_eq(table_piece(&table, 0)->squad.stance.ranks[STAT_DEFENSE], 1);
    table_close(&table);
}

TEST(an_area_move_is_forecast_target_by_target) {
    Table table;
    table_open(&table, ROWS("B#x", ".#x", ".#."));
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    ck_assert_int_eq(option_of(&table)->forecast.count, 2);
    ck_assert(marked(&table, OVERLAY_TARGET, 2, 1));
    driver_hover(&table.driver, "battle.target.1");
    driver_audit(&table.driver);
    table_press(&table, "battle.confirm");
    ck_assert_int_lt(hp_of(&table, 2), 40);
    table_close(&table);
}

TEST(each_of_thirteen_targets_has_a_card) {
    Table table;
    table_open(&table, ROWS("...x..", "..xxx.", "Mxxxxx", "..xxx.", "...x.."));
    table_click(&table, 0, 2);
    table_click(&table, 3, 2);
    ck_assert(driver_sees(&table.driver, "Targets: 13"));
    driver_hover(&table.driver, "battle.target.12");
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(the_player_chooses_who_comes_in_after_a_pivot) {
    for (int next = MEDIC; next <= BOMBER; next += BOMBER) {
        Table table;
        table_open(&table, ROWS("B.x"));
        table_click(&table, 0, 0);
        table_press(&table, "battle.reserve.0");
        table_click(&table, 2, 0);
        table_press(&table, next == MEDIC ? "battle.next.0" : "battle.next.2");
        table_press(&table, "battle.confirm");
        ck_assert_int_eq(table_piece(&table, 0)->squad.lead, next);
        table_close(&table);
    }
}

TEST(a_foe_shows_its_reach_and_the_danger_zone_all_of_them) {
    Table table;
    table_open(&table, ROWS("A.......z"));
    table_hover(&table, 8, 0);
    ck_assert(marked(&table, OVERLAY_FOE_MOVE, 5, 0));
    ck_assert(driver_sees(&table.driver, "brute"));
    ck_assert(!marked(&table, OVERLAY_DANGER, 4, 0));
    table_press(&table, "battle.danger");
    ck_assert(marked(&table, OVERLAY_DANGER, 4, 0));
    ck_assert(!marked(&table, OVERLAY_DANGER, 3, 0));
    table_close(&table);
}

TEST(the_tile_picked_is_the_tile_drawn_at_any_scale_and_after_a_resize) {
    static const Point sizes[] = {{1024, 600}, {1366, 768}, {1920, 1080}};
    Table table;
    table_open(&table, ROWS(".....", ".A..x", "....."));
    Battlefield *field = &table.game->field;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(&table.driver, sizes[i].x, sizes[i].y);
        driver_wheel(&table.driver, table_point(&table, tile_at(2, 1)), i - 1);
        Rect drawn = camera_tile_rect(&field->camera, tile_at(2, 1));
        driver_move(&table.driver, (Point){drawn.x, drawn.y});
        ck_assert(tile_equal(field->cursor, tile_at(2, 1)));
        driver_move(&table.driver, (Point){rect_right(drawn) - 1, rect_bottom(drawn) - 1});
        ck_assert(tile_equal(field->cursor, tile_at(2, 1)));
        driver_move(&table.driver, (Point){drawn.x - 1, rect_bottom(drawn)});
        ck_assert(tile_equal(field->cursor, tile_at(1, 2)));
    }
    table_close(&table);
}

TEST(the_pointer_left_on_a_card_after_a_switch_previews_nobody) {
    Table table;
    table_open(&table, ROWS("A.......x", "........."));
    table_click(&table, 0, 0);
    table_press(&table, "battle.reserve.0");
    ck_assert(!marked(&table, OVERLAY_PREVIEW, 1, 0));
    ck_assert(driver_sees(&table.driver, "t_shot"));
    driver_hover(&table.driver, "battle.reserve.1");
    ck_assert(marked(&table, OVERLAY_PREVIEW, 5, 0));
    table_close(&table);
}
