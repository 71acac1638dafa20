#include "board/field.h"

#include "board/history.h"

static History history;

static void open_history(Difficulty difficulty) {
    draw("....../......");
    place(TEAM_PLAYER, 1, 0, "wild");
    place(TEAM_PLAYER, 1, 1, "wild");
    place(TEAM_ENEMY, 2, 0, "wild");
    place(TEAM_ENEMY, 2, 1, "wild");
    place_fixture(FIXTURE_CHEST, 0, 0);
    field.setup.difficulty = difficulty;
    begin();
    history_free(&history);
    history_begin(&history, &field.scenario, &field.battle);
}

static uint64_t step(Command command, bool by_person) {
    history_apply(&history, &command, by_person, NULL);
    return battle_hash(&history.now);
}

TEST(undo_restores_the_whole_state_and_repeating_the_action_gives_the_same_result) {
    open_history(DIFFICULTY_NORMAL);
    uint64_t before = battle_hash(&history.now);
    uint64_t after = step(command_move(0, 0, 2), true);
    history_undo(&history);
    ck_assert(battle_hash(&history.now) == before);
    ck_assert_ptr_nonnull(history_undo_refusal(&history));
    ck_assert(step(command_move(0, 0, 2), true) == after);
}

TEST(another_order_of_attacks_does_not_roll_again) {
    open_history(DIFFICULTY_NORMAL);
    step(command_move(0, 0, 2), true);
    uint64_t one_way = step(command_move(1, 0, 3), true);
    history_undo(&history);
    history_undo(&history);
    step(command_move(1, 0, 3), true);
    ck_assert(!history_can_redo(&history));
    ck_assert(step(command_move(0, 0, 2), true) == one_way);
}

TEST(undo_and_redo_take_the_computers_turn_with_the_step_before_it) {
    open_history(DIFFICULTY_NORMAL);
    step((Command){.kind = COMMAND_END_TURN}, true);
    step(command_move(2, 0, 0), false);
    uint64_t after = step((Command){.kind = COMMAND_END_TURN}, false);
    history_undo(&history);
    ck_assert_int_eq(history.now.round, 1);
    ck_assert_int_eq(history.now.turn, TEAM_PLAYER);
    history_redo(&history, NULL);
    ck_assert(battle_hash(&history.now) == after);
}

TEST(undo_stops_at_a_guess) {
    open_history(DIFFICULTY_NORMAL);
    step((Command){.kind = COMMAND_GUESS, .guess.word = {"ruin"}}, true);
    step(command_move(1, 0, 3), true);
    history_undo(&history);
    ck_assert_contains(history_undo_refusal(&history), "guess");
}

TEST(the_hardest_difficulty_rations_undo) {
    open_history(DIFFICULTY_HARD);
    step(command_move(0, 0, 2), true);
    for (int i = 0; i < UNDOS_ON_HARD; i++) {
        history_undo(&history);
        history_redo(&history, NULL);
    }
    ck_assert_contains(history_undo_refusal(&history), "No undos");
}
