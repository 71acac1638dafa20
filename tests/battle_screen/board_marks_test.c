/* Matchups, the danger zone, shapes and aims, on the battle screen. */
#include "battle_screen/table.h"
#include "board/tercet.h"

static bool marked(const Table *table, OverlayKind kind, int x, int y) {
    return overlay_has(&table->game->field.overlay, kind, tile_at(x, y));
}

static Matchup matchup_on(const Table *table, int piece) {
    return table->game->field.overlay.pieces[piece].matchup;
}

static void set_element(Table *table, int piece, const char *element) {
    table_edit(table)->pieces[piece].squad.stance.elements[0] =
        rules_find(table->game->field.scenario->rules, SECTION_ELEMENTS, element);
    table_show_edits(table);
}

TEST(each_foe_in_reach_shows_its_matchup_and_a_reserve_changes_them) {
    Table table;
    table_open(&table, ROWS("A..x..x.", "..x.....", "x......."));
    set_element(&table, 3, "steel");
    set_element(&table, 4, "shadow");
    table_click(&table, 0, 0);
    ck_assert_int_eq(matchup_on(&table, 1), MATCHUP_EVEN);
    ck_assert_int_eq(matchup_on(&table, 2), MATCHUP_NONE);
    ck_assert_int_eq(matchup_on(&table, 3), MATCHUP_WEAK);
    ck_assert_int_eq(matchup_on(&table, 4), MATCHUP_NO_EFFECT);
    const Rules *rules = table.game->field.scenario->rules;
    table_edit(&table)->pieces[0].squad.members[ARCHER].moves[0] =
        rules_find(rules, SECTION_MOVES, "ember_lunge");
    table_show_edits(&table);
    driver_hover(&table.driver, "battle.reserve.0");
    ck_assert_int_eq(matchup_on(&table, 3), MATCHUP_STRONG);
    table_close(&table);
}

TEST(no_tile_is_filled_twice) {
    Table table;
    table_open(&table, ROWS("A......z"));
    table_click(&table, 0, 0);
    table_hover(&table, 7, 0);
    ck_assert(marked(&table, OVERLAY_FOE_MOVE, 4, 0));
    ck_assert(!marked(&table, OVERLAY_MOVE, 1, 0));
    table_close(&table);
}

TEST(the_danger_zone_is_graded_by_the_leads_hp) {
    Table table;
    table_open(&table, ROWS("A.......z"));
    table_press(&table, "battle.danger");
    TileThreat threat;
    threat_map_at(table.game->highlights.danger.map, tile_at(4, 0), ALL_PIECES, &threat);
    const int hps[] = {2 * threat.damage + 1, threat.damage + 1, threat.damage};
    for (int i = 0; i < COUNT_OF(hps); i++) {
        table_edit(&table)->pieces[0].squad.members[BLADE].hp = (int16_t)hps[i];
        table_show_edits(&table);
        ck_assert(marked(&table, OVERLAY_DANGER, 4, 0));
        ck_assert(marked(&table, OVERLAY_HEAVY_DANGER, 4, 0) == (i == 1));
        ck_assert(marked(&table, OVERLAY_DEADLY_DANGER, 4, 0) == (i == 2));
    }
    table_close(&table);
}

TEST(a_second_click_on_a_foe_pins_its_danger_zone_and_a_third_lets_it_go) {
    Table table;
    table_open(&table, ROWS("z......A......z"));
    table_click(&table, 14, 0);
    table_click(&table, 14, 0);
    table_hover(&table, 7, 0);
    ck_assert(marked(&table, OVERLAY_DANGER, 10, 0));
    ck_assert(!marked(&table, OVERLAY_DANGER, 4, 0));
    table_click(&table, 14, 0);
    ck_assert(!marked(&table, OVERLAY_DANGER, 10, 0));
    table_close(&table);
}

/* Makes a member of the first squad one of the game's own heroes. */
static void recruit(Table *table, int slot, const char *fighter) {
    const Rules *rules = table->game->field.scenario->rules;
    Loadout loadout = loadout_default(rules, rules_find(rules, SECTION_FIGHTERS, fighter), 10);
    Squad *squad = &table_edit(table)->pieces[0].squad;
    squad->members[slot] = member_from_loadout(rules, &loadout);
    squad_set_lead(squad, squad->lead);
    table_show_edits(table);
}

TEST(hovering_a_reserve_previews_its_entrance_and_the_reach_that_it_opens) {
    Table table;
    table_open(&table, ROWS("A~~.....x"));
    recruit(&table, 1, "ursel");
    table_click(&table, 0, 0);
    driver_hover(&table.driver, "battle.reserve.0");
    ck_assert(marked(&table, OVERLAY_SHAPE, 2, 0));
    ck_assert(!marked(&table, OVERLAY_SHAPE, 3, 0));
    ck_assert(marked(&table, OVERLAY_PREVIEW, 3, 0));
    ck_assert_int_eq(table.game->highlights.entrance.tile_count, 2);
    table_close(&table);
}

TEST(a_move_held_ready_frames_the_ground_that_it_could_change) {
    Table table;
    table_open(&table, ROWS("A.f~........x", "............."));
    recruit(&table, 0, "tindra");
    const Rules *rules = table.game->field.scenario->rules;
    table_edit(&table)->pieces[0].squad.members[0].moves[0] =
        rules_find(rules, SECTION_MOVES, "ember_lunge");
    table_show_edits(&table);
    table_click(&table, 0, 0);
    ck_assert(!marked(&table, OVERLAY_AIM, 2, 0));
    table_press(&table, "battle.move.0");
    ck_assert(marked(&table, OVERLAY_AIM, 2, 0));
    ck_assert(!marked(&table, OVERLAY_AIM, 3, 0));
    table_hover(&table, 2, 0);
    ck_assert(marked(&table, OVERLAY_SHAPE, 2, 0));
    table_close(&table);
}

TEST(an_aimed_tercet_shows_the_tiles_that_it_would_strike) {
    Table table;
    table_open(&table, ROWS("A..x......", "..........", ".........."));
    recruit(&table, 0, "sorrel");
    table_edit(&table)->pieces[0].squad.meter = METER_FULL;
    table_show_edits(&table);
    table_click(&table, 0, 0);
    table_key(&table, '6');
    table_hover(&table, 3, 0);
    const Plan *plan = &aim_option(&table.game->orders.aim)->plan;
    ck_assert_int_eq(plan->action.kind, COMMAND_TERCET);
    const Tercet *tercet =
        piece_tercet(table.game->field.scenario->rules, table_piece(&table, 0), 0);
    Zone zone = tercet_zone(tercet, plan->to, plan->action.to);
    for (int i = 0; i < 30; i++) {
        ck_assert(marked(&table, OVERLAY_SHAPE, i % 10, i / 10) ==
                  zone_contains(zone, tile_at(i % 10, i / 10)));
    }
    table_close(&table);
}
