/* Entrances and parting gifts. */
#include "board/field.h"

#include "board/forecast.h"

/* The player's squad is on 1, 0, with a foe beside it on 2, 0 and a friend on 0, 0. */
static void lay(const char *members) {
    sample_add_living_rules();
    draw("....../.~....");
    place(TEAM_PLAYER, 1, 0, members);
    place(TEAM_ENEMY, 2, 0, "walker, walker, walker");
    place(TEAM_PLAYER, 0, 0, "walker");
    begin();
}

static bool entered(int piece) {
    return find_event(&field.events, EVENT_ENTRANCE, CAUSE_NONE, piece);
}

TEST(an_entrance_reaches_neighbours_and_tiles_as_forecast) {
    lay("walker, barger");
    Command command = command_switch(0, 1);
    Forecast forecast;
    forecast_command(&field.scenario, &field.battle, &command, &forecast);
    order(command);
    ck_assert(stands_at(1, 3, 0) && stands_at(2, 0, 0));
    ck_assert_int_eq(battle_terrain(&field.scenario, &field.battle, tile_at(1, 1)),
                     sample_id(SECTION_TERRAIN, "ice"));
    ck_assert(forecast.count == 1 && forecast.tile_count == 1);
    ck_assert(tile_equal(forecast.exchanges[0].sides[1].at, tile_at(3, 0)));
    ck_assert(piece_is_ready(&field.battle, piece(0)));
}

TEST(a_squad_has_one_entrance_a_round) {
    lay("walker, hexer, barger");
    order(command_switch(0, 1));
    order(command_switch(0, 2));
    ck_assert(!entered(0));
    end_round();
    order(command_switch(0, 1));
    ck_assert(entered(0));
}

TEST(a_pivot_has_an_entrance_and_a_replacement_has_none) {
    lay("pivot, barger");
    use(0, "pivot", 1);
    ck_assert(entered(0) && stands_at(1, 3, 0));
    lay("walker, barger");
    end_turn();
    use(1, "crush", 0);
    ck_assert(piece(0)->squad.lead == 1 && !entered(0));
}

TEST(a_reaction_by_switch_has_its_entrance_after_the_blow) {
    lay("walker, barger");
    field.battle.policies[TEAM_PLAYER] = POLICY_ASK;
    end_turn();
    use(1, "hit", 0);
    order((Command){.kind = COMMAND_REACT, .reaction = {CHOICE_SWITCH, 1}});
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
    ck_assert(stands_at(1, 3, 0));
}

TEST(a_squad_whose_stance_is_automatic_is_not_asked) {
    lay("walker, barger");
    field.battle.policies[TEAM_PLAYER] = POLICY_ASK;
    order((Command){COMMAND_STANCE, 0, .automatic = true});
    end_round();
    end_turn();
    use(1, "hit", 0);
    ck_assert_int_eq(field.battle.request.kind, REQUEST_NONE);
    ck_assert(piece(0)->flags & PIECE_REACTED);
}

TEST(a_parting_gift_goes_to_the_one_who_follows) {
    lay("runner, walker, walker");
    order(command_switch(0, 2));
    ck_assert_int_eq(piece(0)->squad.stance.ranks[STAT_SPEED], 1);
    ck_assert_int_eq(piece(0)->squad.meter, 1 << 2);
}

TEST(a_trade_of_places_and_a_leap_over_a_foe) {
    lay("walker, trader");
    ck_assert(refusal(command_walk(0, tile_at(3, 0))));
    order(command_switch(0, 1));
    ck_assert(stands_at(0, 0, 0) && stands_at(2, 1, 0));
    walk(0, 3, 0);
    end_round();
    ck_assert(!(piece(0)->flags & PIECE_LEAPS));
}

TEST(a_lure_draws_one_blow_from_a_neighbour_as_forecast) {
    lay("walker, taunter");
    order(command_switch(0, 1));
    end_turn();
    Command shot = move_command(1, "arrow", 2);
    Forecast forecast;
    forecast_command(&field.scenario, &field.battle, &shot, &forecast);
    ck_assert_int_eq(forecast.exchanges[0].sides[1].piece, 0);
    order(shot);
    ck_assert(lead(0)->hp == FULL - HIT && lead(2)->hp == FULL);
    ck_assert(!(piece(0)->flags & PIECE_LURES));
}

TEST(an_entrance_heals_only_a_squad_that_has_just_fought) {
    for (int fought = 0; fought < 2; fought++) {
        lay("walker, taunter");
        lead(2)->hp = 1;
        piece(2)->clashed = fought;
        order(command_switch(0, 1));
        ck_assert_int_eq(lead(2)->hp, 1 + fought * FULL / 4);
    }
}

TEST(a_hexed_foe_loses_its_reaction_its_walk_its_free_switch_and_its_meter_for_one_turn) {
    lay("walker, hexer");
    piece(1)->squad.meter = METER_FULL;
    order(command_switch(0, 1));
    use(0, "hit", 1);
    ck_assert(lead(0)->hp == FULL && piece(1)->squad.meter == 0);
    end_turn();
    ck_assert(refusal(command_walk(1, tile_at(3, 0))));
    order(command_switch(1, 1));
    ck_assert(piece(1)->flags & PIECE_ACTED);
    end_round();
    order(command_switch(1, 0));
    walk(1, 3, 0);
}

TEST(a_summons_brings_one_squad_at_a_time_which_waits_a_turn) {
    lay("walker, caller");
    order(command_switch(0, 1));
    ck_assert_int_eq(field.battle.piece_count, 4);
    ck_assert(piece(3)->team == TEAM_PLAYER && piece_distance(piece(0), piece(3)) == 2);
    ck_assert(lead(3)->level == SAMPLE_LEVEL && !piece_is_ready(&field.battle, piece(3)));
    order(command_switch(0, 0));
    end_round();
    order(command_switch(0, 1));
    ck_assert(entered(0) && field.battle.piece_count == 4);
}
