#include "puzzle/ballista.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "support/test.h"

enum {
    GATE_X = 600,
    GATE_END = GATE_X + GATE_WIDTH_DEFAULT * CELL_STEPS,
    MIDDLE = RAIL_END / 2,
    CYCLE = BOLT_FLIGHT_TICKS + BALLISTA_RELOAD_TICKS,
};

static BoltResult judge(int bolt_x) {
    return ballista_judge(BALLISTA_SETUP_DEFAULT, GATE_X, bolt_x);
}

static void hold(Ballista *ballista, BallistaInput input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        ballista_tick(ballista, input);
    }
}

static BallistaSetup random_setup(Random *random) {
    int width = GATE_WIDTH_MIN + random_below(random, GATE_WIDTH_MAX - GATE_WIDTH_MIN + 1);
    int speed = GATE_SPEED_MIN + random_below(random, GATE_SPEED_MAX - GATE_SPEED_MIN + 1);
    return (BallistaSetup){width, speed};
}

TEST(the_rail_stops_the_ballista_at_both_ends) {
    Ballista ballista = ballista_start(BALLISTA_SETUP_DEFAULT, 1);
    hold(&ballista, (BallistaInput){.aim = INT32_MIN}, 100);
    ck_assert_int_eq(ballista.x, 0);
    hold(&ballista, (BallistaInput){.aim = INT32_MAX}, 1);
    ck_assert_int_eq(ballista.x, RAIL_SPEED);
    hold(&ballista, (BallistaInput){.aim = RAIL_END + 1}, 100);
    ck_assert_int_eq(ballista.x + BOLT_STEPS, FIELD_STEPS);
}

TEST(the_gate_turns_as_its_left_post_meets_the_left_edge) {
    Ballista ballista = ballista_start((BallistaSetup){8, 10}, 1);
    ballista.sweep_start = 2 * 30 * CELL_STEPS - 10;
    ck_assert_int_eq(ballista_gate_at(&ballista, 0), POST_STEPS + 10);
    ck_assert_int_eq(ballista_gate_at(&ballista, 1), POST_STEPS);
    ck_assert_int_eq(ballista_gate_at(&ballista, 2), POST_STEPS + 10);
}

TEST(the_gate_turns_as_its_right_post_meets_the_right_edge) {
    Ballista ballista = ballista_start((BallistaSetup){8, 10}, 1);
    ballista.sweep_start = 30 * CELL_STEPS - 10;
    int furthest = FIELD_STEPS - POST_STEPS - 8 * CELL_STEPS;
    ck_assert_int_eq(ballista_gate_at(&ballista, 0), furthest - 10);
    ck_assert_int_eq(ballista_gate_at(&ballista, 1), furthest);
    ck_assert_int_eq(ballista_gate_at(&ballista, 2), furthest - 10);
}

TEST(no_gate_leaves_the_field_or_outruns_its_speed) {
    Random random = {2};
    for (int round = 0; round < 100; round++) {
        BallistaSetup setup = random_setup(&random);
        Ballista ballista = ballista_start(setup, round);
        bool sound = true;
        for (int tick = 0; tick < 4500; tick++) {
            int x = ballista_gate_at(&ballista, tick);
            sound &= x >= POST_STEPS &&
                     x + setup.gate_width * CELL_STEPS + POST_STEPS <= FIELD_STEPS &&
                     abs(ballista_gate_at(&ballista, tick + 1) - x) <= setup.gate_speed;
        }
        ck_assert(sound);
    }
}

TEST(a_bolt_wholly_between_the_posts_scores) {
    ck_assert_int_eq(judge(GATE_X), BOLT_SCORED);
    ck_assert_int_eq(judge(GATE_END - BOLT_STEPS), BOLT_SCORED);
}

TEST(either_cell_of_the_bolt_clangs_off_the_left_post) {
    int post = GATE_X - POST_STEPS;
    ck_assert_int_eq(judge(GATE_X - 1), BOLT_CLANGED);
    ck_assert_int_eq(judge(post), BOLT_CLANGED);
    ck_assert_int_eq(judge(post - CELL_STEPS), BOLT_CLANGED);
    ck_assert_int_eq(judge(post - BOLT_STEPS + 1), BOLT_CLANGED);
}

TEST(either_cell_of_the_bolt_clangs_off_the_right_post) {
    ck_assert_int_eq(judge(GATE_END - BOLT_STEPS + 1), BOLT_CLANGED);
    ck_assert_int_eq(judge(GATE_END - CELL_STEPS), BOLT_CLANGED);
    ck_assert_int_eq(judge(GATE_END), BOLT_CLANGED);
    ck_assert_int_eq(judge(GATE_END + POST_STEPS - 1), BOLT_CLANGED);
}

TEST(a_bolt_wholly_outside_the_posts_is_lost) {
    ck_assert_int_eq(judge(GATE_X - POST_STEPS - BOLT_STEPS), BOLT_LOST);
    ck_assert_int_eq(judge(GATE_END + POST_STEPS), BOLT_LOST);
}

TEST(a_bolt_is_judged_where_the_gate_is_when_it_arrives) {
    Ballista ballista = ballista_start((BallistaSetup){GATE_WIDTH_MIN, GATE_SPEED_MAX}, 1);
    ballista.sweep_start = 0;
    int ahead = ballista_gate_at(&ballista, 20 + BOLT_FLIGHT_TICKS) - CELL_STEPS / 2;
    hold(&ballista, (BallistaInput){.aim = ahead + CELL_STEPS}, 19);
    hold(&ballista, (BallistaInput){.aim = ahead + CELL_STEPS, .fire = true}, 1);
    hold(&ballista, (BallistaInput){.aim = 0}, BOLT_FLIGHT_TICKS - 1);
    ck_assert_int_eq(ballista.results[0], BOLT_PENDING);
    ck_assert_int_eq(ballista_tick(&ballista, (BallistaInput){0}), BOLT_SCORED);
    ck_assert_int_eq(ballista.score, 1);
}

TEST(the_next_bolt_fires_no_sooner_than_the_reload_and_there_is_no_fourth) {
    Ballista ballista = ballista_start(BALLISTA_SETUP_DEFAULT, 1);
    BallistaInput fire = {MIDDLE, true};
    hold(&ballista, fire, CYCLE);
    ck_assert_int_eq(ballista.phase, BALLISTA_RELOADING);
    ck_assert_int_eq(ballista.volley.count, 1);
    hold(&ballista, fire, 1);
    ck_assert_int_eq(ballista.volley.count, 2);
    hold(&ballista, fire, 10 * CYCLE);
    ck_assert_int_eq(ballista.volley.count, VOLLEY_BOLTS);
    ck_assert_int_eq(ballista.phase, BALLISTA_SPENT);
}

TEST(a_bolt_held_too_long_looses_itself) {
    Ballista ballista = ballista_start(BALLISTA_SETUP_DEFAULT, 1);
    hold(&ballista, (BallistaInput){0}, BALLISTA_HOLD_TICKS - 1);
    ck_assert_int_eq(ballista.volley.count, 0);
    hold(&ballista, (BallistaInput){0}, 1);
    ck_assert_int_eq(ballista.volley.count, 1);
    hold(&ballista, (BallistaInput){0}, 3 * BALLISTA_HOLD_TICKS);
    ck_assert(volley_is_valid(&ballista.volley));
    ck_assert_int_eq(volley_score(&ballista.volley, ballista.setup, 1), ballista.score);
}

TEST(a_volley_that_play_could_not_make_is_invalid) {
    const Volley valid[] = {
        {{{1, MIDDLE + RAIL_SPEED}}, 1},
        {{{BALLISTA_HOLD_TICKS, RAIL_END}}, 1},
        {{{1, MIDDLE}, {1 + CYCLE, 0}}, 2},
    };
    const Volley invalid[] = {
        {{{1, MIDDLE}}, 0},
        {{{1, MIDDLE}, {100, 0}, {200, 0}}, 4},
        {{{0, MIDDLE}}, 1},
        {{{1, MIDDLE + RAIL_SPEED + 1}}, 1},
        {{{100, RAIL_END + 1}}, 1},
        {{{BALLISTA_HOLD_TICKS + 1, 0}}, 1},
        {{{1, MIDDLE}, {CYCLE, 0}}, 2},
    };
    for (int i = 0; i < COUNT_OF(valid); i++) {
        ck_assert_msg(volley_is_valid(&valid[i]), "valid[%d]", i);
    }
    for (int i = 0; i < COUNT_OF(invalid); i++) {
        ck_assert_msg(!volley_is_valid(&invalid[i]), "invalid[%d]", i);
    }
}

TEST(a_setup_is_valid_up_to_its_limits) {
    ck_assert(ballista_setup_is_valid((BallistaSetup){GATE_WIDTH_MIN, GATE_SPEED_MIN}));
    ck_assert(ballista_setup_is_valid((BallistaSetup){GATE_WIDTH_MAX, GATE_SPEED_MAX}));
    ck_assert(!ballista_setup_is_valid((BallistaSetup){GATE_WIDTH_MIN - 1, GATE_SPEED_MIN}));
    ck_assert(!ballista_setup_is_valid((BallistaSetup){GATE_WIDTH_MAX + 1, GATE_SPEED_MIN}));
    ck_assert(!ballista_setup_is_valid((BallistaSetup){GATE_WIDTH_MIN, GATE_SPEED_MIN - 1}));
    ck_assert(!ballista_setup_is_valid((BallistaSetup){GATE_WIDTH_MIN, GATE_SPEED_MAX + 1}));
}

TEST(any_play_leaves_a_valid_volley_that_replays_to_the_same_score) {
    Random random = {3};
    int scored = 0;
    for (int seed = 0; seed < 500; seed++) {
        Ballista ballista = ballista_start(random_setup(&random), seed);
        while (ballista.phase != BALLISTA_SPENT) {
            int aim = random_below(&random, 2 * FIELD_STEPS) - FIELD_STEPS / 2;
            bool fire = random_below(&random, 4) == 0;
            hold(&ballista, (BallistaInput){aim, fire}, 1 + random_below(&random, 20));
        }
        ck_assert(volley_is_valid(&ballista.volley));
        ck_assert_int_eq(volley_score(&ballista.volley, ballista.setup, seed), ballista.score);
        scored += ballista.score;
    }
    ck_assert_int_gt(scored, 100);
}

static int auto_aim_percent(BallistaSetup setup) {
    int scored = 0;
    for (int seed = 0; seed < 1000; seed++) {
        Volley volley = volley_auto_aim(setup, seed);
        scored += volley_score(&volley, setup, seed);
    }
    int percent = scored * 100 / (1000 * VOLLEY_BOLTS);
    printf("# auto-aim, width %d, speed %d: %d%%\n", setup.gate_width, setup.gate_speed, percent);
    (void)fflush(stdout);
    return percent;
}

TEST(auto_aim_is_good_but_not_flawless) {
    int usual = auto_aim_percent(BALLISTA_SETUP_DEFAULT);
    ck_assert(usual >= 75 && usual <= 92);
    ck_assert_int_lt(auto_aim_percent((BallistaSetup){5, 20}), usual - 20);
    ck_assert_int_gt(auto_aim_percent((BallistaSetup){9, 8}), usual);
}

TEST(auto_aim_makes_a_valid_volley_for_any_gate) {
    Random random = {4};
    for (int seed = 0; seed < 500; seed++) {
        Volley volley = volley_auto_aim(random_setup(&random), seed);
        ck_assert(volley_is_valid(&volley));
    }
}
