#include "combat/ring.h"

#include "combat/damage.h"

static int damage_of(const char *move) {
    int before = lead(1)->hp;
    play(move, "idle");
    int damage = before - lead(1)->hp;
    lead(1)->hp = FULL;
    return damage;
}

static int stat_of(int side, Stat stat) {
    return squad_stat(sample_rules(), &ring.duel.squads[side], stat);
}

TEST(the_roll_runs_from_85_to_100_percent) {
    start("walker", "walker");
    ck_assert_int_eq(damage_of("hit"), 24);
    ck_assert_int_eq(ring.dice.last[ROLL_DAMAGE].faces, 16);
    ring.dice.luck[ROLL_DAMAGE] = 0;
    ck_assert_int_eq(damage_of("hit"), 20);
}

TEST(physical_meets_defense_and_magic_meets_resist) {
    start("walker", "walker");
    lead(0)->stats[STAT_MAGIC] = 200;
    lead(1)->stats[STAT_DEFENSE] = 200;
    ck_assert_int_eq(damage_of("hit"), 13);
    ck_assert_int_eq(damage_of("zap"), 46);
}

TEST(each_step_rounds_down_in_order_critical_roll_element_effectiveness) {
    start("ember", "sprout");
    lead(0)->stats[STAT_MAGIC] = 105;
    ring.dice.luck[ROLL_CRITICAL] = true;
    ring.dice.luck[ROLL_DAMAGE] = 0;
    /* 25, then 37, 31, 46 and 184; with no rounding between, 191. */
    ck_assert_int_eq(damage_of("flame"), 184);
    ck_assert_int_eq(ring.dice.last[ROLL_CRITICAL].faces, 24);
}

TEST(a_half_halves_and_a_none_stops_the_move) {
    start("walker", "ember");
    ck_assert_int_eq(damage_of("flame"), 12);
    start("walker", "shade");
    ck_assert_int_eq(damage_of("slam"), 0);
}

TEST(a_critical_hit_ignores_only_the_ranks_that_would_weaken_it) {
    start("walker", "walker");
    ring.dice.luck[ROLL_CRITICAL] = true;
    stance(0)->ranks[STAT_ATTACK] = -2;
    stance(1)->ranks[STAT_DEFENSE] = 2;
    ck_assert_int_eq(damage_of("hit"), 36);
    stance(0)->ranks[STAT_ATTACK] = 2;
    stance(1)->ranks[STAT_DEFENSE] = -2;
    ck_assert_int_eq(damage_of("hit"), 135);
}

TEST(a_burn_halves_physical_damage_only) {
    start("walker", "walker");
    lead(0)->status = STATUS_BURN;
    ck_assert_int_eq(damage_of("hit"), 12);
    ck_assert_int_eq(damage_of("zap"), 24);
}

TEST(a_hit_does_at_least_one) {
    start("walker", "walker");
    lead(0)->status = STATUS_BURN;
    ring.dice.luck[ROLL_DAMAGE] = 0;
    ck_assert_int_eq(damage_of("tap"), 1);
}

TEST(ranks_scale_by_halves_and_stop_at_six) {
    start("walker", "walker");
    play("sharpen", "idle");
    play("sharpen", "idle");
    ck_assert_int_eq(stance(0)->ranks[STAT_ATTACK], 6);
    ck_assert_int_eq(stat_of(0, STAT_ATTACK), 400);
    start("menace, menace", "walker");
    for (int i = 1; i <= 7; i++) {
        play(i % 2 ? "1" : "0", "idle");
    }
    ck_assert_int_eq(stance(1)->ranks[STAT_ATTACK], -6);
    ck_assert_int_eq(stat_of(1, STAT_ATTACK), 25);
}

TEST(a_stat_is_ranked_then_scaled_then_halved_by_paralysis) {
    start("scarf", "walker");
    lead(0)->stats[STAT_SPEED] = 101;
    lead(0)->status = STATUS_PARALYSIS;
    stance(0)->ranks[STAT_SPEED] = -1;
    /* 67, then 100, then 50. */
    ck_assert_int_eq(stat_of(0, STAT_SPEED), 50);
}

TEST(a_confusion_hit_uses_ranks_but_no_hooks_and_ends_the_action) {
    start("band", "walker");
    stance(0)->confusion = 3;
    stance(0)->ranks[STAT_ATTACK] = 2;
    ring.dice.luck[ROLL_SELF_HIT] = true;
    ck_assert_int_eq(damage_of("hit"), 0);
    ck_assert_int_eq(lead(0)->hp, FULL - 37);
    ck_assert_int_eq(stance(0)->locked_slot, NONE);
    ck_assert_int_eq(ring.dice.last[ROLL_SELF_HIT].below, 33);
}

TEST(hooks_scale_damage_under_their_conditions) {
    start("desperate", "damp");
    ck_assert_int_eq(damage_of("zap"), 24);
    ck_assert_int_eq(damage_of("flame"), 12);
    lead(0)->hp = FULL / 2;
    ck_assert_int_eq(damage_of("zap"), 48);
}

TEST(expected_damage_counts_misses_and_critical_hits) {
    start("walker", "walker");
    const Move *wild = &sample_rules()->moves[sample_id(SECTION_MOVES, "wild")];
    Fight fight = duel_fight(&ring.duel, sample_rules(), NULL, NULL);
    /* The 16 rolls of 46 add up to 674, and of 69 to 1014. */
    ck_assert_int_eq(damage_expected(&fight, 0, wild), (23 * 674 + 1014) * 70 / (24 * 16));
}

TEST(a_fighter_knows_the_last_four_moves_of_its_level) {
    Loadout loadout = sample_loadout("sprout");
    static const char *const known[] = {"hit", "zap", "quick", "wild"};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        ck_assert_int_eq(loadout.moves[slot], sample_id(SECTION_MOVES, known[slot]));
    }
}
