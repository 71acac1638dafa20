/* The most that a squad could take on a tile. Piece 0 is the victim. */
#include "base/hash.h"
#include "board/field.h"
#include "board/threat_map.h"

static TileThreat threat_from(uint64_t foes, int x, int y) {
    ThreatMap *map = threat_map_create(&field.scenario, &field.battle, 0);
    TileThreat threat;
    threat_map_at(map, tile_at(x, y), foes, &threat);
    for (int limit = 1; limit <= FULL; limit += HIT / 2) {
        ck_assert_int_eq(threat_map_up_to(map, tile_at(x, y), foes, limit),
                         min_int(limit, threat.damage));
    }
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

TEST(a_fire_threatens_whoever_it_does_not_spare) {
    sample_add_living_rules();
    draw(".*......");
    place(TEAM_PLAYER, 0, 0, "walker, ember");
    place(TEAM_ENEMY, 7, 0, "walker");
    begin();
    ck_assert_int_eq(threat_from(ALL_PIECES, 1, 0).ground, FULL / 8);
    ck_assert_int_eq(threat_at(1, 0), FULL / 8);
    order(command_switch(0, 1));
    ck_assert_int_eq(threat_at(1, 0), 0);
}

TEST(a_push_into_water_adds_to_the_blow) {
    sample_add_living_rules();
    draw("~....");
    place(TEAM_PLAYER, 1, 0, "walker");
    place(TEAM_ENEMY, 4, 0, "walker shove");
    begin();
    ck_assert_int_eq(threat_at(1, 0), HIT + FULL / 4);
}

TEST(an_arc_threatens_water_that_the_move_itself_cannot_reach) {
    sample_add_living_rules();
    draw("~~~~~.");
    place(TEAM_PLAYER, 0, 0, "flier");
    place(TEAM_ENEMY, 5, 0, "walker bolt");
    begin();
    ck_assert_int_eq(threat_at(2, 0), FULL / 6);
    ck_assert_int_eq(threat_at(1, 0), 0);
}

TEST(a_ready_tercet_threatens_its_whole_shape) {
    sample_add_living_rules();
    draw(".........");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 8, 0, "walker, walker, walker");
    begin();
    ck_assert_int_eq(threat_at(2, 0), 0);
    piece(1)->squad.meter = METER_FULL;
    ck_assert_int_gt(threat_at(2, 0), 2 * HIT);
    ck_assert_int_eq(threat_at(1, 0), 0);
}

TEST(a_foe_whose_entrance_freezes_the_river_threatens_the_far_bank) {
    sample_add_living_rules();
    draw("....~.");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 5, 0, "walker, barger");
    begin();
    ck_assert_int_ge(threat_at(1, 0), HIT);
    piece(1)->flags |= PIECE_COWED;
    ck_assert_int_eq(threat_at(1, 0), 0);
}

TEST(a_boss_that_will_walk_is_no_wall_against_its_escort) {
    enum { ADVANCE = 0, REST = 5 };
    draw("......./.......");
    place(TEAM_PLAYER, 0, 0, "walker");
    place_giant(3, 0);
    place(TEAM_ENEMY, 5, 0, "walker")->posture = POSTURE_HOLD;
    place(TEAM_PLAYER, 2, 1, "walker");
    begin();
    field.battle.minds[0] = (BossMind){.state = REST, .tracked = NONE};
    ck_assert_int_eq(threat_at(2, 0), 0);
    field.battle.minds[0].state = ADVANCE;
    ck_assert_int_eq(threat_at(2, 0), HIT);
}

/* The most HP that piece 0 loses by any one turn of piece 1. */
static int worst_turn(void) {
    enum { TURN_COMMANDS_MAX = 3 };
    Battle *battles = memory_alloc(TURN_COMMANDS_MAX + 1, sizeof *battles);
    CommandList lists[TURN_COMMANDS_MAX] = {0};
    battle_copy(&battles[0], &field.battle);
    battle_list_commands(&field.scenario, &battles[0], &lists[0]);
    int least = lead(0)->hp;
    for (int depth = 0; depth >= 0;) {
        if (lists[depth].count == 0) {
            depth--;
            continue;
        }
        Command command = lists[depth].items[--lists[depth].count];
        Battle *next = &battles[depth + 1];
        if (command_is_for_squad(&command)) {
            battle_copy(next, &battles[depth]);
            battle_apply(&field.scenario, next, &command, &field.dice.dice, NULL);
            least = min_int(least, squad_lead(&next->pieces[0].squad)->hp);
            if (depth + 1 < TURN_COMMANDS_MAX && piece_is_ready(next, &next->pieces[1])) {
                battle_list_commands(&field.scenario, next, &lists[++depth]);
            }
        }
    }
    for (int i = 0; i < TURN_COMMANDS_MAX; i++) {
        free(lists[i].items);
    }
    free(battles);
    return lead(0)->hp - least;
}

TEST(no_turn_of_a_lone_foe_deals_more_than_the_threat) {
    enum { GAMES = 150, WIDTH = 7, HEIGHT = 4 };
    static const char *const foes[] = {"walker shove, barger, flier bolt",
                                       "ember firebomb, runner arrow, barger",
                                       "flier blast, trader shove, taunter",
                                       "barger bolt, hexer, runner",
                                       "shove +push +collision +slips, barger +echo +sting",
                                       "bolt +long_range +arc, +greet +ignores_cover +sure_footed"};
    sample_add_living_rules();
    int exact = 0;
    for (uint64_t game = 0; game < GAMES; game++) {
        char rows[(WIDTH + 1) * HEIGHT] = "";
        for (int i = 0; i < COUNT_OF(rows) - 1; i++) {
            rows[i] =
                i % (WIDTH + 1) == WIDTH ? '/' : "....f~~#="[hash_below(hash_mix(game, i), 9)];
        }
        Tile at = tile_at(hash_below(hash_mix(game, 100), 4) + 1, 1);
        rows[at.x + WIDTH + 1] = ".~"[game % 2];
        rows[WIDTH + 1] = rows[2 * WIDTH - 1] = '.';
        draw(rows);
        place(TEAM_PLAYER, at.x, at.y, "flier idle");
        place(TEAM_ENEMY, WIDTH - 2, 1, foes[game / 2 % COUNT_OF(foes)]);
        place(TEAM_PLAYER, 0, 1, "walker idle");
        begin();
        piece(1)->squad.meter = game % 3 == 0 ? METER_FULL : 0;
        int threat = threat_at(at.x, at.y);
        end_turn();
        int worst = worst_turn();
        ck_assert_msg(worst <= threat, "%s at %d, game %d: %d over %d", rows, at.x, (int)game,
                      worst, threat);
        exact += worst == threat;
    }
    ck_assert_int_ge(exact, GAMES * 3 / 4);
}
