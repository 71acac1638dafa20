/* The AIs go for the triggers that win. In these battles a wall keeps the two sides apart. */
#include "board/field.h"

#include "ai/ai.h"
#include "ai/common/quest.h"
#include "board/star.h"

enum { HERO, FOE, ROUNDS = 12 };

static const AiKind kinds[] = {AI_GREEDY, AI_HASTY, AI_TACTICIAN, AI_STRATEGIST};

static void lay(void) {
    draw("........#../........#../........#..");
    field.scenario.objective.round_limit = ROUNDS;
    place(TEAM_PLAYER, 4, 1, "walker tap");
    place(TEAM_ENEMY, 10, 0, "walker tap")->posture = POSTURE_GUARD;
}

static Trigger *add_for(TriggerKind kind, int subject) {
    Trigger *trigger = add_trigger(kind);
    trigger->subject = subject;
    return trigger;
}

/* Each AI plays both sides. */
static void expect(Outcome outcome, OutcomeReason reason) {
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Ai *ai = ai_create(kinds[i], 200, 0);
        for (begin(); field.battle.outcome == OUTCOME_NONE;) {
            Command command;
            if (ai_think(ai, &field.scenario, &field.battle, &command)) {
                order(command);
            }
        }
        ck_assert_msg(field.battle.outcome == outcome && field.battle.reason == reason, "%s",
                      ai_kind_ids[kinds[i]]);
        ai_destroy(ai);
    }
}

TEST(it_counts_up_to_a_win_by_a_village_a_lever_and_a_talk) {
    lay();
    place(TEAM_ALLY, 7, 2, "walker")->posture = POSTURE_GUARD;
    alliances_join(&field.scenario.alliances, TEAM_ALLY, TEAM_PLAYER);
    place_fixture(FIXTURE_VILLAGE, 0, 0);
    place_fixture(FIXTURE_LEVER, 0, 2);
    add_flag_change(add_for(TRIGGER_VISITED, 0), DO_ADD, 0, 1);
    add_flag_change(add_for(TRIGGER_USED, 1), DO_ADD, 0, 1);
    Trigger *report = add_for(TRIGGER_TALKED, 2);
    add_condition(report, (TriggerCondition){IF_COUNTER, 0, COMPARE_AT_LEAST, 2});
    add_flag_change(report, DO_SET, 1, 1);
    add_action(add_for(TRIGGER_FLAG, 1), DO_WIN);
    expect(OUTCOME_PLAYER_WON, REASON_TRIGGER);
}

TEST(it_pulls_the_lever_that_opens_its_way_and_stays_off_the_tiles_that_lose) {
    lay();
    field.scenario.objective.kind = OBJECTIVE_SEIZE;
    field.scenario.objective.goal = area_square(tile_at(9, 2), 1);
    place_fixture(FIXTURE_LEVER, 0, 1);
    add_tile_change(add_for(TRIGGER_USED, 0), area_square(tile_at(8, 2), 1),
                    field.scenario.grid.cells[0]);
    Trigger *trap = add_trigger(TRIGGER_ENTERED);
    trap->area = (Area){{5, 0}, 1, 3};
    add_action(trap, DO_LOSE);
    expect(OUTCOME_PLAYER_WON, REASON_OBJECTIVE);
}

TEST(the_enemy_goes_for_what_loses_the_player_the_battle) {
    lay();
    field.scenario.placements[FOE].posture = POSTURE_CHARGE;
    Trigger *raid = add_trigger(TRIGGER_ENTERED);
    raid->team = TEAM_ENEMY;
    raid->area = area_square(tile_at(10, 2), 1);
    add_action(raid, DO_LOSE);
    expect(OUTCOME_ENEMY_WON, REASON_TRIGGER);
}

TEST(it_picks_the_lock_that_wins) {
    static Word words[] = {{"hour"}, {"rune"}, {"dish"}};
    lay();
    field.scenario.words = (WordList){words, COUNT_OF(words)};
    place_fixture(FIXTURE_CHEST, 0, 0);
    add_action(add_for(TRIGGER_USED, 0), DO_WIN);
    expect(OUTCOME_PLAYER_WON, REASON_TRIGGER);
}

TEST(it_burns_the_ground_that_wins) {
    sample_add_living_rules();
    draw("f.......#../........#..");
    place(TEAM_PLAYER, 6, 1, "walker torch");
    place(TEAM_ENEMY, 10, 0, "walker tap")->posture = POSTURE_GUARD;
    Trigger *burnt = add_trigger(TRIGGER_DESTROYED);
    burnt->area = area_square(tile_at(0, 0), 1);
    add_action(burnt, DO_WIN);
    expect(OUTCOME_PLAYER_WON, REASON_TRIGGER);
}

TEST(told_to_seek_a_star_it_visits_the_village_before_it_wins) {
    lay();
    place_fixture(FIXTURE_VILLAGE, 0, 0);
    place_fixture(FIXTURE_LEVER, 5, 2);
    add_action(add_for(TRIGGER_USED, 1), DO_WIN);
    field.scenario.stars[field.scenario.star_count++] = (Star){STAR_OPENED, .subject = 0};
    expect(OUTCOME_PLAYER_WON, REASON_TRIGGER);
    ck_assert_uint_eq(battle_stars(&field.scenario, &field.battle), 0);
    field.scenario.sought_stars = 1;
    expect(OUTCOME_PLAYER_WON, REASON_TRIGGER);
    ck_assert_uint_eq(battle_stars(&field.scenario, &field.battle), 1);
}

TEST(it_switches_to_the_lead_whom_a_condition_names) {
    draw("........#../........#../........#..");
    field.scenario.objective.round_limit = ROUNDS;
    place(TEAM_PLAYER, 4, 1, "walker tap, ember tap");
    place(TEAM_ENEMY, 10, 0, "walker tap")->posture = POSTURE_GUARD;
    place_fixture(FIXTURE_LEVER, 0, 2);
    Trigger *pull = add_for(TRIGGER_USED, 0);
    add_condition(pull,
                  (TriggerCondition){IF_FIGHTER, .subject = sample_id(SECTION_FIGHTERS, "ember")});
    add_action(pull, DO_WIN);
    expect(OUTCOME_PLAYER_WON, REASON_TRIGGER);
}

TEST(a_foe_is_a_raider_once_it_is_two_walks_from_winning) {
    draw("................");
    place(TEAM_PLAYER, 1, 0, "walker");
    place(TEAM_ENEMY, 4, 0, "walker");
    place(TEAM_ENEMY, 15, 0, "walker");
    Trigger *sack = add_trigger(TRIGGER_ENTERED);
    sack->team = TEAM_ENEMY;
    sack->area = area_square(tile_at(0, 0), 1);
    add_action(sack, DO_LOSE);
    begin();
    ck_assert(quest_raiders(&field.scenario, &field.battle, TEAM_PLAYER) == piece_bit(FOE));
    ck_assert(quest_raiders(&field.scenario, &field.battle, TEAM_ENEMY) == 0);
}

TEST(it_passes_a_walled_up_exit_for_an_open_one) {
    lay();
    for (int i = 0; i < 2; i++) {
        Trigger *exit = add_trigger(TRIGGER_ENTERED);
        exit->area = area_square(i == 0 ? tile_at(8, 1) : tile_at(0, 0), 1);
        add_action(exit, DO_WIN);
    }
    expect(OUTCOME_PLAYER_WON, REASON_TRIGGER);
}

TEST(a_squad_is_quarry_only_if_its_fall_brings_a_defeat_nearer) {
    lay();
    place(TEAM_PLAYER, 0, 0, "walker");
    Trigger *caught = add_trigger(TRIGGER_OUT);
    caught->placement = HERO;
    add_flag_change(caught, DO_ADD, 0, 1);
    add_action(add_for(TRIGGER_FLAG, 0), DO_LOSE);
    begin();
    ck_assert_uint_eq(quest_quarry(&field.scenario, &field.battle, TEAM_PLAYER), piece_bit(HERO));
    ck_assert_uint_eq(quest_quarry(&field.scenario, &field.battle, TEAM_ENEMY), 0);
}
