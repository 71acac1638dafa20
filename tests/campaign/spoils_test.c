#include "campaign/spoils.h"

#include "campaign/muster.h"
#include "campaign/trial.h"

static void give(Trial *trial, Command command) {
    ck_assert_pstr_eq(battle_refusal(&trial->map.scenario, &trial->history.now, &command), NULL);
    history_apply(&trial->history, &command, true, NULL);
}

/* The fox and the crab open the chest; the gull, with the elk behind it, fells the one weak foe.
 * The newt stays in camp. */
static Spoils win(Trial *trial) {
    Party *party = &trial->progress.party;
    Scenario *scenario = &trial->map.scenario;
    party_assign(party, FOX, (Post){0, 0});
    party_assign(party, CRAB, (Post){0, 1});
    party_assign(party, GULL, (Post){1, 0});
    party_assign(party, ELK, (Post){1, 1});
    party->heroes[GULL].loadout.moves[0] = trial_id(trial, SECTION_MOVES, "jab");
    muster_field(party, scenario);
    scenario->placement_count = 3;
    scenario->trigger_count = 0;
    Placement *foe = &scenario->placements[2];
    foe->at = tile_at(2, 3);
    foe->member_count = 1;
    foe->members[0].level = 1;
    progress_advance(&trial->progress, &trial->campaign, &trial->rules);
    trial_start(trial, 1, DIFFICULTY_NORMAL);

    give(trial, (Command){.kind = COMMAND_HABIT, .team = TEAM_ENEMY, .habit = HABIT_GREEDY});
    give(trial, (Command){.kind = COMMAND_GUESS, .word = {"fern"}});
    give(trial, command_move(1, 0, 2));
    return progress_win(&trial->progress, &trial->campaign, &trial->history);
}

TEST(reserves_share_experience_and_the_bench_gains_most_of_it) {
    Trial *trial = trial_open();
    Spoils spoils = win(trial);
    ck_assert_int_eq(spoils.gains[FOX].experience, 200);
    ck_assert_int_eq(spoils.gains[CRAB].experience, 200);
    ck_assert_int_eq(spoils.gains[GULL].experience, 200 + MERIT_PER_FOE);
    ck_assert_int_eq(spoils.gains[ELK].experience, 200 + MERIT_PER_FOE);
    ck_assert_int_eq(spoils.gains[NEWT].experience, 150);
    ck_assert_int_eq(trial->progress.party.heroes[ELK].loadout.level, 12);
    ck_assert_int_eq(spoils.gains[ELK].before.loadout.level, 10);
    trial_close(trial);
}

TEST(laggards_catch_up_and_leaders_wait) {
    Trial *trial = trial_open();
    Hero *heroes = trial->progress.party.heroes;
    heroes[CRAB].loadout.level = 4;
    heroes[FOX].loadout.level = 13;
    heroes[ELK].loadout.level = 14;
    Spoils spoils = win(trial);
    ck_assert_int_eq(heroes[CRAB].loadout.level, 12);
    ck_assert_int_eq(spoils.gains[FOX].experience, EXPERIENCE_LEAST);
    ck_assert_int_eq(spoils.gains[ELK].experience, 0);
    trial_close(trial);
}

TEST(a_victory_pays_by_difficulty_and_brings_in_the_loot) {
    const int rewards[DIFFICULTY_COUNT] = {600, 400, 300};
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Trial *trial = trial_open();
        trial->progress.difficulty = difficulty;
        win(trial);
        const Party *party = &trial->progress.party;
        ck_assert_int_eq(party->gold, 100 + rewards[difficulty] + 70);
        ck_assert_int_eq(party_spare(party, trial_id(trial, SECTION_ITEMS, "coal")), 1);
        ck_assert_int_eq(trial->progress.step, STEP_EPILOGUE);
        trial_close(trial);
    }
}
