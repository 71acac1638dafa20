/* Talents and relics: each bend, and each moment. Piece 0 has the perk, and piece 1 is its foe. */
#include "board/field.h"

#include "board/ground.h"
#include "board/tercet.h"
#include "board/threat_map.h"
#include "combat/trait.h"

static void set_out(const char *rows, const char *player, int foe_x, const char *enemy) {
    sample_add_living_rules();
    draw(rows);
    place(TEAM_PLAYER, 1, 0, player);
    place(TEAM_ENEMY, foe_x, 0, enemy);
}

static void lay_on(const char *rows, const char *player, int foe_x, const char *enemy) {
    set_out(rows, player, foe_x, enemy);
    begin();
}

/* Side by side, on 1, 0 and 2, 0. */
static void lay(const char *player, const char *enemy) {
    lay_on("......../........", player, 2, enemy);
}

static bool can_use(int piece, const char *move, int target) {
    return !refusal(move_command(piece, move, target));
}

static bool can_walk(int piece, int x, int y) {
    return !refusal(command_walk(piece, tile_at(x, y)));
}

static bool is_ready(int index) {
    return piece_is_ready(&field.battle, piece(index));
}

static int rank_of(int index, Stat stat) {
    return (int)piece(index)->squad.stance.ranks[stat];
}

static bool is_terrain(int x, int y, const char *id) {
    return battle_terrain(&field.scenario, &field.battle, tile_at(x, y)) ==
           sample_id(SECTION_TERRAIN, id);
}

static bool credited(Section section, const char *id) {
    for (int i = 0; i < field.events.count; i++) {
        const Event *event = &field.events.items[i];
        if (event->kind == EVENT_TRAIT && event_trait(event).section == section &&
            event_trait(event).id == sample_id(section, id)) {
            return true;
        }
    }
    return false;
}

TEST(a_relic_acts_on_every_member_of_its_team_and_on_no_foe) {
    set_out("........", "walker, walker", 3, "walker");
    relics_add(&field.scenario.relics[TEAM_PLAYER], sample_id(SECTION_RELICS, "long_arm"));
    relics_add(&field.scenario.relics[TEAM_PLAYER], sample_id(SECTION_RELICS, "sting"));
    begin();
    ck_assert(can_use(0, "hit", 1));
    order(command_switch(0, 1));
    use(0, "hit", 1);
    ck_assert(credited(SECTION_RELICS, "sting"));
    ck_assert(lead(0)->hp == FULL && lead(1)->hp == FULL - HIT - FULL / 8);
}

TEST(a_talent_acts_only_while_its_owner_leads) {
    lay_on("........", "walker, +long_arm", 3, "walker");
    ck_assert(!can_use(0, "hit", 1));
    order(command_switch(0, 1));
    ck_assert(can_use(0, "hit", 1));
}

TEST(a_summoned_squad_has_its_teams_relics) {
    set_out("........", "walker, caller", 6, "walker");
    relics_add(&field.scenario.relics[TEAM_PLAYER], sample_id(SECTION_RELICS, "hale"));
    begin();
    order(command_switch(0, 1));
    ck_assert(field.battle.piece_count == 3 && member_bends(lead(2), BEND_HALE));
}

TEST(a_wound_takes_its_percentage_and_the_first_who_stands_leads) {
    set_out("........", "walker, walker, walker", 6, "walker");
    const int16_t wounds[] = {WOUND_FELLS, 25, WOUND_FELLS - 1};
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        field.scenario.placements[0].members[slot].wound = wounds[slot];
    }
    begin();
    const Squad *squad = &piece(0)->squad;
    ck_assert(squad->lead == 1 && squad->members[0].hp == 0);
    ck_assert_int_eq(squad->members[1].hp, FULL * 3 / 4);
    ck_assert_int_gt(squad->members[2].hp, 0);
}

TEST(the_bends_of_moves_change_their_ranges) {
    lay_on("........", "+long_range", 5, "walker");
    ck_assert(can_use(0, "arrow", 1));
    lay_on("........", "+long_range", 3, "walker");
    ck_assert(!can_use(0, "hit", 1));
    lay_on("........", "+long_range +long_arm", 4, "walker");
    ck_assert(!can_use(0, "hit", 1));
    lay("walker", "walker");
    ck_assert(!can_use(0, "arrow", 1));
    lay("+point_blank", "walker");
    ck_assert(can_use(0, "arrow", 1));
}

TEST(pierce_passes_a_guard_and_a_long_guard_stops_every_blow) {
    lay("+pierce", "idle");
    end_turn();
    guard(1);
    end_turn();
    use(0, "hit", 1);
    ck_assert_int_eq(lead(1)->hp, FULL - HIT);
    set_out("......../........", "+long_guard", 2, "walker");
    place(TEAM_ENEMY, 0, 0, "walker");
    begin();
    guard(0);
    end_turn();
    use(1, "hit", 0);
    use(2, "hit", 0);
    ck_assert_int_eq(lead(0)->hp, FULL);
}

TEST(a_second_switch_is_free_after_a_walk_and_has_its_entrance) {
    lay_on("........", "walker, hexer, barger +second_switch", 4, "walker");
    order(command_switch(0, 1));
    walk(0, 3, 0);
    order(command_switch(0, 2));
    ck_assert(is_ready(0) && stands_at(1, 5, 0) && credited(SECTION_TALENTS, "second_switch"));
    order(command_switch(0, 0));
    ck_assert(!is_ready(0));
}

TEST(a_second_switch_is_lost_with_its_owner) {
    lay("walker, walker, +second_switch", "walker");
    piece(0)->squad.members[2].hp = 0;
    order(command_switch(0, 1));
    ck_assert(!piece_has_free_switch(piece(0)));
}

TEST(a_duet_needs_two_blows_and_two_members) {
    lay("walker, +duet", "idle");
    use(0, "tap", 1);
    end_round();
    ck_assert_ptr_nonnull(tercet_refusal(field.scenario.rules, piece(0)));
    order(command_switch(0, 1));
    use(0, "tap", 1);
    end_round();
    int before = lead(1)->hp;
    order(command_tercet(0, tile_at(2, 0)));
    int dealt = before - lead(1)->hp;
    lay("walker, walker, walker", "idle");
    piece(0)->squad.meter = METER_FULL;
    order(command_tercet(0, tile_at(2, 0)));
    ck_assert_int_eq(3 * dealt, 2 * (FULL - lead(1)->hp));
}

static int tercet_damage(const char *members) {
    lay(members, "idle");
    piece(0)->squad.meter = METER_FULL;
    order(command_tercet(0, tile_at(2, 0)));
    return FULL - lead(1)->hp;
}

TEST(tercet_power_adds_to_its_owners_part) {
    int plain = tercet_damage("walker, walker, walker");
    int one = tercet_damage("walker, +tercet_power, walker");
    ck_assert_int_gt(one, plain);
    ck_assert_int_eq(tercet_damage("+tercet_power, +tercet_power, walker") - one, one - plain);
}

TEST(an_echo_repeats_an_entrance_and_a_parting_gift) {
    lay("runner +echo, walker", "walker");
    order(command_switch(0, 1));
    ck_assert_int_eq(rank_of(0, STAT_SPEED), 2);
    lay("walker, runner +echo +greet", "walker");
    order(command_switch(0, 1));
    ck_assert_int_eq(rank_of(0, STAT_SPEED), 0);
    ck_assert_int_eq(lead(1)->hp, FULL - 2 * (FULL / 8));
}

TEST(a_squad_withdraws_once_after_a_move_and_may_do_nothing_else) {
    lay_on("......../........", "+withdraw, walker", 4, "idle");
    walk(0, 3, 0);
    use(0, "hit", 1);
    ck_assert(!can_use(0, "hit", 1) && refusal(command_switch(0, 1)) && !can_walk(0, 0, 0));
    walk(0, 1, 0);
    ck_assert(!can_walk(0, 0, 0) && !piece_takes_orders(&field.battle, piece(0)));
}

TEST(a_squad_that_guards_or_is_rooted_or_waits_does_not_withdraw) {
    lay("+withdraw", "idle");
    guard(0);
    ck_assert(!can_walk(0, 0, 0));
    end_round();
    piece(0)->flags |= PIECE_ROOTED;
    use(0, "hit", 1);
    ck_assert(!can_walk(0, 0, 0));
    end_round();
    use(0, "hit", 1);
    order((Command){.kind = COMMAND_WAIT});
    ck_assert(!can_walk(0, 0, 0));
}

TEST(a_second_reaction_answers_two_attacks_of_three) {
    set_out("......../........", "+second_reaction", 2, "walker");
    place(TEAM_ENEMY, 0, 0, "walker");
    place(TEAM_ENEMY, 1, 1, "walker");
    begin();
    end_turn();
    for (int foe = 1; foe <= 3; foe++) {
        use(foe, "tap", 0);
        ck_assert_int_eq(lead(foe)->hp, foe < 3 ? FULL - HIT : FULL);
    }
}

TEST(a_first_strike_goes_before_an_attack_without_priority) {
    lay("crush +first_strike", "walker, walker");
    end_turn();
    use(1, "hit", 0);
    ck_assert_int_eq(lead(0)->hp, FULL);
    end_round();
    use(1, "quick", 0);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
}

TEST(a_full_reaction_pushes_and_strikes_the_ground) {
    lay("shove", "walker");
    end_turn();
    use(1, "hit", 0);
    ck_assert(stands_at(1, 2, 0));
    lay("shove +full_reaction", "walker");
    end_turn();
    use(1, "hit", 0);
    ck_assert(stands_at(1, 4, 0));
    lay_on("..f.....", "torch +full_reaction", 2, "walker");
    end_turn();
    use(1, "hit", 0);
    ck_assert(is_terrain(2, 0, "fire"));
}

TEST(pushes_go_farther_or_collide_harder_and_never_move_the_anchored) {
    lay("+push", "idle");
    use(0, "shove", 1);
    ck_assert(stands_at(1, 5, 0));
    lay("+push", "idle +anchored");
    use(0, "shove", 1);
    ck_assert(stands_at(1, 2, 0) && lead(1)->hp == FULL - HIT);
    lay_on("...#", "walker", 2, "idle");
    use(0, "shove", 1);
    int plain = lead(1)->hp;
    lay_on("...#", "+collision", 2, "idle");
    use(0, "shove", 1);
    ck_assert_int_eq(lead(1)->hp, plain - FULL / 4);
}

TEST(fire_spares_one_who_thrives_and_heals_it_only_after_fighting) {
    lay_on(".*......", "+thrives", 2, "idle");
    lead(0)->hp = FULL / 2;
    ck_assert_int_eq(ground_harm(&field.scenario, &field.battle, piece(0)), 0);
    end_turn();
    ck_assert_int_eq(lead(0)->hp, FULL / 2);
    lay_on(".*......", "+thrives", 2, "idle");
    lead(0)->hp = FULL / 2;
    use(0, "hit", 1);
    end_turn();
    ck_assert_int_eq(lead(0)->hp, FULL * 3 / 4);
}

TEST(lasting_ice_melts_only_when_it_is_struck) {
    for (int lasts = 0; lasts < 2; lasts++) {
        lay_on("..~.....", lasts ? "frost torch +lasting" : "frost", 7, "idle");
        order((Command){COMMAND_AIM, 0, .aim = {0, tile_at(2, 0)}});
        for (int round = 0; round < 4; round++) {
            end_round();
        }
        ck_assert(is_terrain(2, 0, lasts ? "ice" : "water"));
    }
    order((Command){COMMAND_AIM, 0, .aim = {1, tile_at(2, 0)}});
    ck_assert(is_terrain(2, 0, "water"));
}

/* The arc goes from the target through a friend, piece 2, to another foe, piece 3. */
static void send_arc(const char *player) {
    set_out("..~~~...", player, 2, "flier idle");
    place(TEAM_PLAYER, 3, 0, "flier");
    place(TEAM_ENEMY, 4, 0, "flier");
    begin();
    use(0, "bolt", 1);
}

TEST(arcs_spare_friends_or_hurt_foes_more) {
    send_arc("+safe_arcs");
    ck_assert(lead(2)->hp == FULL && lead(3)->hp == FULL - FULL / 6);
    send_arc("+arc");
    ck_assert(lead(2)->hp == FULL - FULL / 6 && lead(3)->hp == FULL - FULL / 6 - FULL / 4);
}

TEST(the_sure_footed_pay_one_for_a_tile_and_those_who_slip_pass_foes) {
    lay_on("~.fff...", "+sure_footed", 7, "idle");
    ck_assert(can_walk(0, 4, 0) && !can_walk(0, 0, 0));
    lay_on("........", "+sure_footed", 2, "idle");
    ck_assert(!can_walk(0, 3, 0));
    lay_on("....f...", "+slips", 2, "idle");
    ck_assert(can_walk(0, 3, 0) && !can_walk(0, 2, 0) && !can_walk(0, 4, 0));
}

TEST(a_reserve_mends_only_after_a_turn_of_fighting) {
    lay("walker, +mend", "idle");
    Member *reserve = &piece(0)->squad.members[1];
    reserve->hp = 1;
    end_round();
    ck_assert_int_eq(reserve->hp, 1);
    use(0, "hit", 1);
    end_turn();
    ck_assert_int_eq(reserve->hp, 1 + FULL / 8);
}

TEST(raised_ranks_alone_are_passed_on_or_kept) {
    lay("+baton, +keeps_ranks", "idle");
    piece(0)->squad.stance.ranks[STAT_ATTACK] = 2;
    piece(0)->squad.stance.ranks[STAT_DEFENSE] = -1;
    order(command_switch(0, 1));
    ck_assert(rank_of(0, STAT_ATTACK) == 2 && rank_of(0, STAT_DEFENSE) == 0);
    piece(0)->squad.stance.ranks[STAT_DEFENSE] = -1;
    end_round();
    ck_assert(rank_of(0, STAT_ATTACK) == 2 && rank_of(0, STAT_DEFENSE) == 0);
}

TEST(cover_statuses_and_hindrances_can_be_ignored) {
    lay_on("..f.....", "+ignores_cover", 2, "idle");
    use(0, "hit", 1);
    ck_assert_int_eq(lead(1)->hp, FULL - HIT);
    lay("walker, hexer", "idle +unshaken +hale");
    order(command_switch(0, 1));
    ck_assert_int_eq(piece(1)->flags & (PIECE_ROOTED | PIECE_COWED | PIECE_REACTED), 0);
    use(0, "scorch", 1);
    ck_assert_int_eq(lead(1)->status, STATUS_NONE);
}

TEST(a_landed_hook_and_a_condition_act_in_a_clash) {
    lay("+venom +opener", "idle");
    use(0, "zap", 1);
    ck_assert(lead(1)->hp == FULL - 2 * HIT && lead(1)->status == STATUS_NONE);
    end_round();
    use(0, "hit", 1);
    ck_assert(lead(1)->hp == FULL - 3 * HIT && lead(1)->status == STATUS_POISON);
}

/* Each talent on_MOMENT raises its squad's resist. */
static int times_played(void) {
    return rank_of(0, STAT_RESIST);
}

TEST(the_moments_of_a_turn_come) {
    lay("+on_first_turn +keeps_ranks", "idle");
    end_round();
    ck_assert_int_eq(times_played(), 1);
    lay("+on_turn_start +keeps_ranks", "idle");
    end_round();
    ck_assert_int_eq(times_played(), 2);
    lay("+on_turn_end +keeps_ranks", "idle");
    ck_assert_int_eq(times_played(), 0);
    end_round();
    ck_assert_int_eq(times_played(), 1);
}

TEST(the_moments_of_an_order_come) {
    lay("+on_left, +on_entered, +on_entered", "idle");
    order(command_switch(0, 1));
    ck_assert(times_played() == 2 && credited(SECTION_TALENTS, "on_left"));
    order(command_switch(0, 2));
    ck_assert_int_eq(times_played(), 0);
    lay("+on_guarded", "idle");
    guard(0);
    ck_assert_int_eq(times_played(), 1);
    tercet_damage("+on_tercet, +on_tercet, walker");
    ck_assert_int_eq(times_played(), 1);
}

TEST(the_moments_of_a_clash_come) {
    static const struct {
        const char *player;
        const char *foes_move;
        int times;
    } cases[] = {
        {"+on_struck", "hit", 1},         {"idle +on_struck", "hit", 0},
        {"crush +on_felled", "hit", 1},   {"+on_felled", "hit", 0},
        {"+on_hurt", "hit", 1},           {"+on_hurt", "scorch", 0},
        {"+on_pushed", "shove", 1},       {"+on_pushed +anchored", "shove", 0},
        {"+on_fell, walker", "crush", 1}, {"walker, +on_fell", "crush", 0},
        {"+on_blocked", "hit", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        lay_on("...../.....", cases[i].player, 2, "walker, walker");
        end_turn();
        use(1, cases[i].foes_move, 0);
        ck_assert_msg(times_played() == cases[i].times, "%s against %s", cases[i].player,
                      cases[i].foes_move);
    }
    lay("+on_blocked", "walker");
    guard(0);
    end_turn();
    use(1, "hit", 0);
    ck_assert_int_eq(times_played(), 1);
}

TEST(an_encore_gives_one_more_action_once_a_turn_and_no_walk) {
    lay_on("......../........", "crush +encore", 3, "idle, idle, idle");
    walk(0, 2, 0);
    use(0, "crush", 1);
    ck_assert(is_ready(0) && !can_walk(0, 1, 0));
    use(0, "crush", 1);
    ck_assert(!is_ready(0));
}

TEST(two_that_answer_a_push_with_a_push_come_to_rest) {
    lay("+rebound", "idle +rebound");
    use(0, "shove", 1);
    ck_assert(piece(0)->squad.notes == 0 && piece(1)->squad.notes == 0);
}

/* Of piece 1 to piece 0, where that stands. */
static int threat(void) {
    ThreatMap *map = threat_map_create(&field.scenario, &field.battle, 0);
    int damage = threat_map_up_to(map, piece(0)->at, ALL_PIECES, FULL);
    threat_map_destroy(map);
    return damage;
}

TEST(the_threat_counts_a_foes_perks) {
    lay_on(".f......", "walker", 6, "+long_arm +ignores_cover +sting");
    ck_assert_int_eq(threat(), HIT + FULL / 8);
    lay_on("........", "walker", 6, "flier tap +second_switch, hit +greet");
    ck_assert_int_eq(threat(), HIT + FULL / 8);
    lay_on("#.......", "walker", 4, "tap, shove");
    int plain = threat();
    lay_on("#.......", "walker", 4, "tap, shove +collision");
    ck_assert_int_eq(threat(), plain + FULL / 4);
}
