#include "board/field.h"

#include "board/star.h"

enum { HERO, FRIEND, FOE };

/* Talking to the foe wins. */
static void lay(Star star) {
    if (!field.scenario.rules) {
        sample_add_living_rules();
    }
    draw(".....h/.f..../......");
    place(TEAM_PLAYER, 2, 1, "walker");
    place(TEAM_PLAYER, 1, 0, "walker, walker");
    place(TEAM_ENEMY, 2, 0, "walker");
    place_fixture(FIXTURE_VILLAGE, 0, 0);
    Trigger *win = add_trigger(TRIGGER_TALKED);
    win->subject = FOE;
    add_action(win, DO_WIN);
    field.scenario.stars[field.scenario.star_count++] = star;
}

static StarState state(void) {
    return star_state(&field.scenario, &field.battle, 0);
}

static unsigned stars_on_winning(void) {
    ck_assert_uint_eq(battle_stars(&field.scenario, &field.battle), 0);
    order(command_talk(HERO, FOE));
    return battle_stars(&field.scenario, &field.battle);
}

TEST(a_star_for_speed_holds_to_the_end_of_its_round) {
    for (int round = 2; round <= 3; round++) {
        lay((Star){STAR_ROUND, .subject = 2});
        for (begin(); field.battle.round < round;) {
            end_round();
        }
        ck_assert_uint_eq(stars_on_winning(), round == 2);
    }
}

TEST(a_star_for_a_village_or_a_flag_is_pending_until_the_visit) {
    for (int i = 0; i < 4; i++) {
        lay((Star){i % 2 ? STAR_OPENED : STAR_FLAG, .least = 2});
        add_flag_change(add_trigger(TRIGGER_VISITED), DO_ADD, 0, 2);
        begin();
        ck_assert_int_eq(state(), STAR_IS_PENDING);
        if (i / 2) {
            order(command_use(FRIEND, 0));
        }
        ck_assert_uint_eq(stars_on_winning(), i / 2);
    }
}

TEST(one_fallen_fighter_loses_nobody_falls_but_not_a_squads_survival) {
    for (int i = 0; i < 2; i++) {
        lay((Star){i ? STAR_SURVIVES : STAR_UNFALLEN, .subject = FRIEND});
        begin();
        end_turn();
        lead(FRIEND)->hp = 1;
        use(FOE, "hit", FRIEND);
        end_turn();
        ck_assert_int_eq(state(), i ? STAR_IS_KEPT : STAR_IS_LOST);
    }
}

TEST(burnt_ground_sets_off_its_trigger_and_loses_its_star_but_is_no_building) {
    for (int buildings_only = 0; buildings_only < 2; buildings_only++) {
        lay((Star){STAR_STANDING, .area = area_of_size(6, 3), .buildings_only = buildings_only});
        Trigger *burnt = add_trigger(TRIGGER_DESTROYED);
        burnt->area = area_square(tile_at(1, 1), 1);
        add_flag_change(burnt, DO_ADD, 0, 1);
        begin();
        order(command_aim(FRIEND, move_command(FRIEND, "torch", NONE).move.slot, tile_at(1, 1)));
        ck_assert_int_eq(field.battle.flags[0], 1);
        ck_assert_uint_eq(stars_on_winning(), buildings_only);
    }
}

TEST(a_star_for_an_unset_flag_is_lost_for_good_once_the_flag_is_reached) {
    lay((Star){STAR_NO_FLAG, .subject = 0, .least = 2});
    Trigger *step = add_trigger(TRIGGER_MOVED);
    step->repeats = true;
    add_flag_change(step, DO_ADD, 0, 1);
    begin();
    walk(FRIEND, 1, 1);
    ck_assert_int_eq(state(), STAR_IS_KEPT);
    end_round();
    walk(FRIEND, 1, 0);
    ck_assert_uint_eq(stars_on_winning(), 0);
}

TEST(a_fire_that_would_spread_to_a_starred_house_is_foreseen) {
    sample_add_living_rules();
    draw("f..ff/.....");
    place(TEAM_PLAYER, 2, 0, "walker torch");
    place(TEAM_ENEMY, 0, 1, "walker");
    field.scenario.stars[field.scenario.star_count++] =
        (Star){STAR_STANDING, .area = area_square(tile_at(4, 0), 1)};
    begin();
    Plan plan = {HERO, 0, tile_at(2, 0), command_aim(HERO, 0, tile_at(3, 0))};
    ck_assert(plan_risks_star(&field.scenario, &field.battle, &plan));
    plan.action = command_aim(HERO, 0, tile_at(0, 0));
    ck_assert(!plan_risks_star(&field.scenario, &field.battle, &plan));
}
