/* The tercet and its meter. */
#include "board/field.h"

#include "board/forecast.h"
#include "board/tercet.h"

enum { MIDDLE_HIT = HIT * 93 / 100, PART = MIDDLE_HIT * 3 / 2 };

static void lay(const char *members) {
    sample_add_living_rules();
    draw("....../....../......");
    place(TEAM_PLAYER, 1, 1, members);
    place(TEAM_ENEMY, 2, 1, "walker");
    place(TEAM_ENEMY, 4, 1, "walker");
    place(TEAM_ENEMY, 2, 0, "walker");
    place(TEAM_PLAYER, 3, 1, "walker");
    begin();
}

TEST(the_meter_fills_by_a_blow_from_each_member_and_a_reaction_counts) {
    lay("walker, walker, walker");
    Command tercet = command_tercet(0, tile_at(2, 1));
    use(0, "hit", 1);
    end_round();
    order(command_switch(0, 1));
    end_turn();
    use(1, "hit", 0);
    end_turn();
    order(command_switch(0, 2));
    ck_assert_contains(refusal(tercet), "land a blow");
    field.dice.luck[ROLL_HIT] = false;
    use(0, "wild_torch", 1);
    ck_assert_int_eq(piece(0)->squad.meter, 3);
    end_round();
    use(0, "hit", 1);
    end_round();
    ck_assert_ptr_null(refusal(tercet));
}

TEST(a_tercet_strikes_the_foes_in_its_shape_through_guards_and_with_no_reaction) {
    lay("walker, walker, walker");
    piece(0)->squad.meter = METER_FULL;
    piece(1)->squad.stance.guarding = true;
    Command tercet = command_tercet(0, tile_at(2, 1));
    Forecast forecast;
    forecast_command(&field.scenario, &field.battle, &tercet, &forecast);
    order(tercet);
    static const int expected[] = {FULL, FULL - 3 * PART, FULL - 3 * PART, FULL, FULL};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_int_eq(lead(i)->hp, expected[i]);
    }
    ck_assert_int_eq(forecast.exchanges[1].sides[0].damage_least, 3 * PART);
    ck_assert_int_eq(forecast.exchanges[1].sides[1].harm, FULL / 8);
    ck_assert(forecast.exchanges[2].bystander && forecast.tile_count == 3);
    ck_assert(piece(0)->squad.meter == 0 && piece(0)->flags & PIECE_ACTED);
}

TEST(the_lead_gives_the_tercet_its_shape) {
    static const struct {
        const char *members;
        Tile aim;
        PieceSet struck;
    } cases[] = {{"barger, walker, walker", {1, 1}, 0x2 | 0x8},
                 {"trader, walker, walker", {2, 1}, 0x2 | 0x8},
                 {"taunter, walker, walker", {3, 1}, 0x2 | 0x4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        lay(cases[i].members);
        piece(0)->squad.meter = METER_FULL;
        order(command_tercet(0, cases[i].aim));
        for (int target = 1; target < field.battle.piece_count; target++) {
            ck_assert((find_event(&field.events, EVENT_HP, CAUSE_TERCET, target) != NULL) ==
                      ((cases[i].struck & piece_bit(target)) != 0));
        }
    }
}

TEST(a_tercet_needs_three_standing_members_a_lead_that_has_one_and_a_foe_to_strike) {
    lay("walker, hexer, walker");
    piece(0)->squad.meter = METER_FULL;
    ck_assert_contains(refusal(command_tercet(0, tile_at(0, 1))), "no foe");
    ck_assert_contains(refusal(command_tercet(0, tile_at(2, 0))), "range");
    order(command_switch(0, 1));
    ck_assert_contains(refusal(command_tercet(0, tile_at(2, 1))), "no tercet");
    piece(0)->squad.members[2].hp = 0;
    ck_assert_contains(refusal(command_tercet(0, tile_at(2, 1))), "three standing");
}
