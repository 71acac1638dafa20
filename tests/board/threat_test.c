/* The most that a squad could take on a tile. Piece 0 is the victim. */
#include "board/field.h"
#include "board/threat_map.h"

static TileThreat threat_from(uint64_t foes, int x, int y) {
    ThreatMap *map = threat_map_create(&field.scenario, &field.battle, 0);
    TileThreat threat;
    threat_map_at(map, tile_at(x, y), foes, &threat);
    threat_map_destroy(map);
    return threat;
}

static int threat_at(int x, int y) {
    return threat_from(ALL_PIECES, x, y).damage;
}

TEST(the_threat_is_what_the_highest_roll_then_deals) {
    draw("f.......");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 4, 0, "walker hit tap");
    begin();
    int threat = threat_at(0, 0);
    ck_assert_int_eq(threat, HIT * 3 / 4);
    ck_assert_int_eq(threat_at(1, 0), HIT);
    end_turn();
    walk(1, 1, 0);
    use(1, "hit", 0);
    ck_assert_int_eq(lead(0)->hp, FULL - threat);
}

TEST(the_threat_counts_the_best_lead_that_reaches_and_no_move_without_effect) {
    draw("............");
    place(TEAM_PLAYER, 11, 0, "shade");
    place(TEAM_ENEMY, 0, 0, "walker wild, flier hit");
    place(TEAM_ENEMY, 10, 0, "walker slam");
    begin();
    ck_assert_int_gt(threat_at(4, 0), HIT);
    ck_assert_int_eq(threat_at(5, 0), HIT);
    ck_assert_int_eq(threat_at(6, 0), 0);
    ck_assert_int_eq(threat_at(11, 0), 0);
}

TEST(foes_add_up_only_as_far_as_they_have_tiles_to_strike_from) {
    draw("#.../..../#...");
    place(TEAM_PLAYER, 0, 1, "walker");
    place(TEAM_ENEMY, 2, 0, "walker tap");
    place(TEAM_ENEMY, 2, 1, "walker hit");
    place(TEAM_ENEMY, 2, 2, "walker hit");
    place(TEAM_ENEMY, 3, 1, "walker arrow");
    begin();
    TileThreat in_the_nook = threat_from(ALL_PIECES, 0, 1);
    ck_assert_int_eq(in_the_nook.damage, 2 * HIT);
    ck_assert_int_eq(in_the_nook.count, 2);
    ck_assert_int_eq(in_the_nook.sources[0].piece, 2);
    ck_assert_int_eq(in_the_nook.sources[1].piece, 4);
    ck_assert_int_eq(threat_from(ALL_PIECES, 1, 1).count, 4);
    ck_assert_int_eq(threat_from(1U << 3, 1, 1).damage, HIT);
}

TEST(a_foe_leaves_its_first_choice_of_tile_to_one_that_has_no_other) {
    draw("......./...~###");
    place(TEAM_PLAYER, 2, 0, "walker");
    place(TEAM_ENEMY, 1, 1, "flier hit");
    place(TEAM_ENEMY, 6, 0, "walker hit");
    begin();
    ck_assert_int_eq(threat_at(2, 0), 2 * HIT);
}

TEST(the_squad_does_not_shield_the_tiles_behind_it_from_itself) {
    draw("......");
    place(TEAM_PLAYER, 2, 0, "walker");
    place(TEAM_ENEMY, 4, 0, "walker");
    begin();
    ck_assert_int_eq(threat_at(0, 0), HIT);
}

TEST(a_blast_aimed_at_a_friend_threatens_the_tile_beside_it) {
    draw("..........");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_PLAYER, 3, 0, "walker");
    place(TEAM_ENEMY, 9, 0, "walker blast");
    begin();
    ck_assert_int_eq(threat_at(2, 0), HIT);
    ck_assert_int_eq(threat_at(1, 0), 0);
}

TEST(a_ballista_within_a_foes_walk_threatens_a_whole_volley) {
    draw("..#.....");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 7, 0, "walker");
    int damage = place_fixture(FIXTURE_BALLISTA, 6, 0)->damage;
    begin();
    ck_assert_int_eq(threat_at(1, 0), VOLLEY_BOLTS * damage);
    ck_assert_int_eq(threat_at(0, 0), 0);
}

TEST(a_mark_that_follows_the_squad_threatens_all_that_the_boss_reaches) {
    enum { CLEAVE = 2 };
    draw("......../........");
    place(TEAM_PLAYER, 4, 0, "walker");
    place_giant(6, 0);
    begin();
    field.battle.minds[0] = (BossMind){.state = CLEAVE, .tracked = 0};
    ck_assert_int_eq(threat_at(3, 1), HIT);
    ck_assert_int_eq(threat_at(2, 1), 0);
    field.battle.minds[0].wait = 1;
    ck_assert_int_eq(threat_at(3, 1), 0);
}
