/* Advise during a battle, and the review after it. */
#include "battle_screen/table.h"

#include "ai/advice.h"

static void ask(Table *table) {
    table_press(table, "battle.advise");
    driver_settle(&table->driver);
}

static void give(Table *table, const AdvisedStep *step) {
    ck_assert_pstr_eq(match_give(&table->game->match, step->commands, step->command_count), NULL);
    table_settle(table);
}

TEST(advice_is_a_list_of_steps_that_is_ticked_off_as_they_are_taken) {
    Table table;
    table_open(&table, ROWS("A..x..z.", "B......."));
    uint64_t before = battle_hash(table_battle(&table));
    ask(&table);
    const Adviser *adviser = &table.game->adviser;
    ck_assert_uint_eq(battle_hash(table_battle(&table)), before);
    ck_assert_int_eq(adviser->count, 2);
    ck_assert(driver_has(&table.driver, "battle.advice.1"));
    driver_audit(&table.driver);
    give(&table, &adviser->steps[0]);
    ck_assert(!driver_has(&table.driver, "battle.advice.1"));
    ck_assert(driver_has(&table.driver, "battle.advice.2"));
    table_end_turn(&table);
    ck_assert_int_eq(adviser->state, ADVISER_SILENT);
    table_close(&table);
}

TEST(advice_goes_stale_when_the_player_does_something_else) {
    Table table;
    table_open(&table, ROWS(".A..x", "B...."));
    ask(&table);
    table_click(&table, 1, 0);
    table_click(&table, 0, 0);
    ck_assert_int_eq(table.game->adviser.state, ADVISER_STALE);
    table_close(&table);
}

TEST(hard_has_no_advice) {
    Table table;
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.difficulty = DIFFICULTY_HARD;
    table_open_with(&table, (MapText){ROWS("A..x"), NULL, NULL}, options);
    ck_assert(!driver_is_enabled(&table.driver, "battle.advise"));
    table_key(&table, 'a');
    ck_assert_int_eq(table.game->adviser.state, ADVISER_SILENT);
    table_close(&table);
}

TEST(the_review_marks_the_turn_that_swung_the_battle_and_a_click_plays_on_from_it) {
    Table table;
    table_open(&table, ROWS("Ax"));
    table_end_turn(&table);
    uint64_t second_turn = battle_hash(table_battle(&table));
    while (table_battle(&table)->outcome == OUTCOME_NONE) {
        table_click(&table, 0, 0);
        table_click(&table, 1, 0);
        table_press(&table, "battle.confirm");
        if (table_battle(&table)->outcome == OUTCOME_NONE) {
            table_end_turn(&table);
        }
    }
    table_press(&table, "result.review");
    const Review *review = &table.game->review;
    ck_assert_int_ge(review->swing_count, 1);
    ck_assert_int_gt(review->swings[0], 0);
    ck_assert_int_eq(review->moments.items[review_turn_count(review)].standing, STANDING_MAX);
    driver_audit(&table.driver);
    table_press(&table, "review.turn.1");
    ck_assert_uint_eq(battle_hash(table_battle(&table)), second_turn);
    ck_assert(driver_is_enabled(&table.driver, "battle.end_turn"));
    table_close(&table);
}

TEST(advice_strikes_no_harmless_foe_who_waits_to_be_talked_to) {
    static const char *const talks[] = {
        NULL, "<object id='91' type='trigger' x='0' y='0' width='64' height='64'><properties>"
              "<property name='when' value='talked'/><property name='listener' value='Hearth'/>"
              "<property name='do1' value='gold'/></properties></object>"};
    for (int i = 0; i < COUNT_OF(talks); i++) {
        char objects[1024];
        text_format(objects, sizeof objects,
                    "<object id='90' name='Hearth' type='squad' x='192' y='0' width='64' "
                    "height='64'><properties><property name='team' value='enemy'/>"
                    "<property name='member1' value='dummy'/></properties></object>%s",
                    talks[i] ? talks[i] : "");
        Table table;
        table_open_with(&table, (MapText){ROWS("A...........x"), NULL, objects},
                        BATTLE_OPTIONS_DEFAULT);
        ask(&table);
        give(&table, &table.game->adviser.steps[0]);
        const Piece *hearth =
            table_piece(&table, battle_piece_at(table_battle(&table), tile_at(3, 0)));
        const Member *lead = squad_lead(&hearth->squad);
        ck_assert_int_eq(lead->hp < lead->stats[STAT_HP], talks[i] == NULL);
        table_close(&table);
    }
}
