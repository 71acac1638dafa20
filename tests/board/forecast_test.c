#include "board/field.h"

#include <math.h>

#include "board/forecast.h"
#include "board/odds.h"

static Forecast forecast(Command command) {
    Forecast out;
    forecast_command(&field.scenario, &field.battle, &command, &out);
    return out;
}

static void face_off(const char *player, const char *enemy) {
    draw("....../......");
    place(TEAM_PLAYER, 1, 0, player);
    place(TEAM_ENEMY, 2, 0, enemy);
    place(TEAM_ENEMY, 3, 0, "walker");
    begin();
}

TEST(a_forecast_gives_both_sides_damage_and_exact_odds) {
    face_off("walker", "wild");
    lead(1)->hp = 23;
    Exchange exchange = forecast(move_command(0, "hit", 1)).exchanges[0];
    const SideForecast *own = &exchange.sides[0];
    const SideForecast *foe = &exchange.sides[1];
    /* Five of the sixteen rolls reach 23, and so does any critical hit. */
    double knock_out = 1.0 / 24 + 23.0 / 24 * 5 / 16;
    ck_assert_int_eq(exchange.first, 0);
    ck_assert_int_eq(own->damage_least, 20);
    ck_assert_int_eq(own->damage_most, 23);
    ck_assert_double_eq_tol(own->hits, 1, 1e-12);
    ck_assert_double_eq_tol(own->knocks_out, knock_out, 1e-12);
    ck_assert_int_eq(foe->move, sample_id(SECTION_MOVES, "wild"));
    ck_assert_double_eq_tol(foe->acts, 1 - knock_out, 1e-12);
    ck_assert_double_eq_tol(foe->hits, 0.7, 1e-12);
    ck_assert_int_eq(foe->damage_most, 46);
    ck_assert_int_eq(foe->critical_most, 69);
    ck_assert_int_eq(own->hp_least, FULL - 69);
}

TEST(a_forecast_shows_a_reaction_by_switch) {
    face_off("walker", "tap, shade");
    field.battle.policies[TEAM_ENEMY] = POLICY_BEST;
    Exchange exchange = forecast(move_command(0, "slam", 1)).exchanges[0];
    ck_assert_int_eq(exchange.sides[1].choice.kind, CHOICE_SWITCH);
    ck_assert_int_eq(exchange.sides[1].slot, 1);
    ck_assert_int_eq(exchange.sides[0].effectiveness, NO_EFFECT);
    ck_assert_double_eq(exchange.sides[0].hits, 0);
}

TEST(an_area_move_is_forecast_target_by_target) {
    face_off("walker", "walker");
    lead(2)->hp = 1;
    Forecast both = forecast(move_command(0, "blast", 1));
    ck_assert_int_eq(both.count, 2);
    ck_assert_int_eq(both.exchanges[1].sides[1].piece, 2);
    ck_assert_double_eq_tol(both.exchanges[0].sides[0].hits, 0.8, 1e-12);
    ck_assert_double_eq_tol(both.exchanges[0].sides[0].knocks_out, 0, 1e-12);
    ck_assert_double_eq_tol(both.exchanges[1].sides[0].knocks_out, 0.8, 1e-12);
}

TEST(the_largest_area_is_forecast_for_every_piece_in_it) {
    draw("......./......./......./......./......./.......");
    Rules rules = *sample_rules();
    Id blast = sample_id(SECTION_MOVES, "blast");
    Move *moves = arena_alloc(&field.scenario.arena, rules.counts[SECTION_MOVES], sizeof *moves);
    memcpy(moves, rules.moves, (size_t)rules.counts[SECTION_MOVES] * sizeof *moves);
    moves[blast].area = MOVE_AREA_MAX;
    moves[blast].range = 4;
    rules.moves = moves;
    field.scenario.rules = &rules;
    place(TEAM_PLAYER, 6, 2, "walker");
    Area body = placement_tiles(place_giant(2, 2));
    for (int i = 0; i < 36; i++) {
        if (in_range(area_distance(body, area_square(tile_at(i % 6, i / 6), 1)), 1,
                     MOVE_AREA_MAX)) {
            place(TEAM_ENEMY, i % 6, i / 6, "walker");
        }
    }
    begin();
    ck_assert_int_eq(forecast(move_command(0, "blast", 1)).count, 21);
}

TEST(a_forecast_counts_a_collision) {
    face_off("walker", "idle");
    lead(1)->hp = 40;
    ck_assert_double_eq_tol(forecast(move_command(0, "shove", 1)).exchanges[0].sides[0].knocks_out,
                            1, 1e-12);
}

TEST(forecasting_changes_nothing_and_does_not_depend_on_the_seed) {
    face_off("walker", "wild, shade");
    Command command = move_command(0, "singe", 1);
    uint64_t before = battle_hash(&field.battle);
    Exchange first = forecast(command).exchanges[0];
    ck_assert(battle_hash(&field.battle) == before);
    field.battle.seed = 99;
    Exchange second = forecast(command).exchanges[0];
    for (int side = 0; side < 2; side++) {
        ck_assert_double_eq(first.sides[side].hp_mean, second.sides[side].hp_mean);
        ck_assert_double_eq(first.sides[side].hits, second.sides[side].hits);
    }
}

TEST(real_outcomes_follow_the_forecasts_odds) {
    enum { GAMES = 4000 };
    face_off("walker", "wild");
    lead(0)->hp = lead(1)->hp = 43;
    piece(0)->squad.stance.confusion = 3;
    Command command = move_command(0, "wild", 1);
    Exchange exchange = forecast(command).exchanges[0];
    int falls[2] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        Battle battle;
        battle_copy(&battle, &field.battle);
        battle.seed = seed;
        battle_apply(&field.scenario, &battle, &command, NULL, NULL);
        falls[0] += !piece_is_present(&battle.pieces[0]);
        falls[1] += !piece_is_present(&battle.pieces[1]);
    }
    for (int side = 0; side < 2; side++) {
        double odds = exchange.sides[!side].knocks_out;
        ck_assert_double_gt(odds, 0.1);
        ck_assert_double_eq_tol(falls[side], odds * GAMES, 4 * sqrt(GAMES * odds * (1 - odds)));
    }
}

TEST(a_bosss_blow_is_forecast_against_the_squad_under_it) {
    draw("....../......");
    place(TEAM_PLAYER, 0, 0, "walker");
    place_giant(1, 0);
    begin();
    lead(0)->hp = 30;
    Exchange exchange =
        forecast_boss_blow(&field.scenario, &field.battle, 1, sample_id(SECTION_MOVES, "wild"), 0);
    ck_assert_double_eq_tol(exchange.sides[0].hits, 0.7, 1e-12);
    ck_assert_double_eq_tol(exchange.sides[0].knocks_out, 0.7, 1e-12);
    ck_assert_int_eq(exchange.sides[1].choice.kind, CHOICE_NOTHING);
}

TEST(a_heal_that_a_hostile_move_sets_off_is_not_counted_as_its_damage) {
    draw("....../......");
    place(TEAM_PLAYER, 0, 0, "walker regrowth, sprout");
    place_giant(1, 0);
    begin();
    lead(0)->hp = 30;
    piece(0)->squad.stance.fought = true;
    Exchange exchange =
        forecast_boss_blow(&field.scenario, &field.battle, 1, sample_id(SECTION_MOVES, "drag"), 0);
    ck_assert_int_gt(exchange.sides[1].hp_least, 30);
    ck_assert_int_eq(exchange.sides[0].damage_most, 0);
}

TEST(a_duels_move_is_forecast_for_either_side) {
    Loadout loadouts[2] = {sample_loadout("sprout"), sample_loadout("ember")};
    Squad squads[2] = {squad_from_loadouts(sample_rules(), &loadouts[0], 1),
                       squad_from_loadouts(sample_rules(), &loadouts[1], 1)};
    Duel duel;
    duel_start(&duel, sample_rules(), squads, 1, NULL, NULL);
    SideForecast flame = forecast_duel_move(sample_rules(), &duel, 1, 0).sides[0];
    ck_assert_int_eq(flame.effectiveness, 2);
    ck_assert_int_eq(flame.damage_least, 120);
    ck_assert_int_eq(flame.damage_most, 144);
}

/* An experiment that only tosses coins, and counts how often it is played. */
typedef struct Tosses {
    Experiment experiment;
    int coins;
    int *plays;
} Tosses;

static void toss_coins(const Experiment *experiment, Dice *dice, EventLog *events) {
    (void)events;
    const Tosses *tosses = (const Tosses *)experiment;
    for (int i = 0; i < tosses->coins; i++) {
        dice->roll(dice, &(Roll){.index = i, .faces = 2, .below = 1});
    }
    ++*tosses->plays;
}

static bool tosses_are_estimated(int coins, int *plays) {
    *plays = 0;
    Tosses tosses = {{.play = toss_coins}, coins, plays};
    Exchange exchange = {0};
    odds_measure(&tosses.experiment, &exchange, true);
    return exchange.estimated;
}

TEST(a_forecast_is_exact_up_to_the_limit_and_sampled_early_far_past_it) {
    int plays;
    ck_assert(!tosses_are_estimated(14, &plays));
    ck_assert_int_ge(plays, FORECAST_BRANCHES_MAX);
    ck_assert(tosses_are_estimated(15, &plays));
    ck_assert(tosses_are_estimated(16, &plays));
    ck_assert_int_lt(plays, FORECAST_BRANCHES_MAX / 10);
}

TEST(a_forecast_names_the_newcomer_that_takes_the_reaction_to_a_pivot) {
    face_off("walker, walker, shade", "slam");
    ck_assert_int_eq(forecast(move_command(0, "hit", 1)).exchanges[0].stand_in, NONE);
    Command pivot = move_command(0, "pivot", 1);
    pivot.move.next = 2;
    Exchange exchange = forecast(pivot).exchanges[0];
    ck_assert_int_eq(exchange.stand_in, 2);
    ck_assert_int_eq(exchange.sides[1].effectiveness, NO_EFFECT);
}
