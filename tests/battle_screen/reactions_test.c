/* The player's reactions: when they are asked for, and how they are given. */
#include "battle_screen/table.h"

static void open_asking(Table *table, const char *const *rows) {
    table_open(table, rows);
    table->driver.app.settings.ask_reactions = true;
}

static Command last_reaction(const Table *table) {
    const History *history = match_history(&table->game->match);
    int i = history->done - 1;
    for (; history->entries.items[i].command.kind != COMMAND_REACT; i--) {
        ck_assert_int_gt(i, 0);
    }
    return history->entries.items[i].command;
}

TEST(a_new_player_is_asked_and_one_who_saved_otherwise_is_not) {
    static const char saved[] = "{\"format\": 1, \"ask_reactions\": false}";
    Settings settings;
    Error error;
    settings_reset(&settings);
    ck_assert(settings.ask_reactions);
    ck_assert_ok(settings_parse(saved, sizeof saved - 1, &settings, &error), error);
    ck_assert(!settings.ask_reactions);
}

TEST(one_click_or_one_key_takes_what_the_squad_would_have_done_by_itself) {
    static const Key keys[] = {0, KEY_SPACE, KEY_ENTER, PAD_A, PAD_BACK};
    Table table;
    open_asking(&table, ROWS("A.z"));
    table_end_turn(&table);
    Command own = battle_answer(table.game->field.scenario, table_battle(&table), POLICY_BEST);
    ck_assert_int_ne(own.reaction.kind, CHOICE_NOTHING);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        ck_assert(driver_sees(&table.driver, "How do you react?"));
        ck_assert(driver_sees(&table.driver, "40 → "));
        if (keys[i]) {
            table_key(&table, keys[i]);
        } else {
            table_press(&table, "battle.accept");
        }
        ck_assert_int_eq(table_battle(&table)->round, 2);
        ck_assert_int_eq(last_reaction(&table).reaction.kind, own.reaction.kind);
        ck_assert_int_eq(last_reaction(&table).reaction.slot, own.reaction.slot);
        table_press(&table, "battle.undo");
    }
    table_close(&table);
}

TEST(the_gamepad_reaches_every_answer) {
    Table table;
    open_asking(&table, ROWS("A.z"));
    table_end_turn(&table);
    int last = table.game->answers.count - 1;
    Command wanted = table.game->answers.items[last].command;
    char id[32];
    text_format(id, sizeof id, "battle.answer.%d", last);
    driver_focus_by_arrows(&table.driver, id, PAD_LEFT);
    driver_check_arrows(&table.driver);
    table_key(&table, PAD_A);
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, wanted.reaction.slot);
    table_close(&table);
}

TEST(a_lone_fighter_with_one_move_strikes_back_unasked_and_undo_passes_over_that) {
    Table table;
    open_asking(&table, ROWS("M.z"));
    table_end_turn(&table);
    ck_assert_int_eq(table_battle(&table)->round, 2);
    ck_assert_int_eq(last_reaction(&table).reaction.kind, CHOICE_MOVE);
    table_press(&table, "battle.undo");
    ck_assert_int_eq(match_history(&table.game->match)->done, 0);
    table_close(&table);
}

TEST(a_squad_that_is_set_to_automatic_is_not_asked_and_the_others_are) {
    Table table;
    open_asking(&table, ROWS("A.z", "###", "###", "A.z"));
    table_click(&table, 0, 0);
    table_press(&table, "battle.stance");
    ck_assert(driver_sees(&table.driver, "React: auto"));
    driver_audit(&table.driver);
    table_key(&table, PAD_X);
    driver_check_arrows(&table.driver);
    table_end_turn(&table);
    ck_assert_int_eq(table_battle(&table)->request.piece, 2);
    table_press(&table, "battle.accept");
    ck_assert_int_eq(table_battle(&table)->round, 2);
    ck_assert_int_eq(table_battle(&table)->clash_count, 2);
    table_close(&table);
}

TEST(a_lead_that_would_fall_before_it_strikes_is_offered_a_safe_switch) {
    Table table;
    open_asking(&table, ROWS("A.z"));
    Squad *squad = &table_edit(&table)->pieces[0].squad;
    squad->members[BLADE].hp = 1;
    squad->members[BLADE].stats[STAT_SPEED] = 1;
    table_show_edits(&table);
    table_end_turn(&table);
    table_press(&table, "battle.accept");
    ck_assert_int_eq(last_reaction(&table).reaction.kind, CHOICE_SWITCH);
    ck_assert_int_eq(table_piece(&table, 0)->squad.members[BLADE].hp, 1);
    table_close(&table);
}

TEST(a_guarding_squads_answer_shows_its_own_damage) {
    Table table;
    open_asking(&table, ROWS("A.z"));
    table_edit(&table)->pieces[0].squad.stance.guarding = true;
    table_show_edits(&table);
    table_end_turn(&table);
    const Answer *answer = &table.game->answers.items[table.game->answers.suggested];
    const Exchange *exchange = answer->forecast.exchanges;
    ck_assert_str_eq(exchange_summary(&table.game->field, exchange, 0, SUMMARY_FULL), "Blocked");
    ck_assert_contains(exchange_summary(&table.game->field, exchange, 1, SUMMARY_FULL), "damage");
    table_close(&table);
}
