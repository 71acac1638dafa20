/* What a save keeps of a battle and a campaign. */
#include "campaign/muster.h"
#include "campaign/sample_campaign.h"
#include "content/saves/save.h"

static Buffer encode(const Rules *rules, const BattleRecord *battle) {
    Buffer text = {0};
    save_encode(&(SaveRecord){.rules = rules, .battle = battle}, &text);
    return text;
}

static LoadedBattle *reload(const BattleRecord *battle, const Rules *rules) {
    Buffer text = encode(battle->history->scenario->rules, battle);
    Save save;
    Error error;
    ck_assert_ok(save_parse(&save, text.data, text.size, "save", rules, &error), error);
    buffer_free(&text);
    return save.battle;
}

static LoadedBattle *reload_sample(const SampleCampaign *sample, const Rules *rules) {
    BattleRecord record = sample_record(sample);
    return reload(&record, rules);
}

/* The twin lives on through saves alone, with no history that could stand in for the snapshot.
 * Returns a bit for each kind of command that was played. */
static unsigned play_beside_a_saved_twin(SampleCampaign *sample) {
    unsigned kinds = 0;
    LoadedBattle *twin = reload_sample(sample, &sample->rules);
    while (sample->history.now.outcome == OUTCOME_NONE) {
        Command command = sample_random_command(&sample->history, 0);
        kinds |= 1U << command.kind;
        history_apply(&sample->history, &command, true, NULL);
        battle_apply(&twin->scenario, &twin->history.now, &command, NULL, NULL);
        LoadedBattle *next =
            reload(&(BattleRecord){twin->map, &twin->history, .players = {0}}, &sample->rules);
        loaded_battle_destroy(twin);
        twin = next;
        ck_assert_uint_eq(battle_hash(&twin->history.now), battle_hash(&sample->history.now));
    }
    loaded_battle_destroy(twin);
    return kinds;
}

TEST(saving_and_loading_at_every_command_changes_nothing_later_dice_included) {
    SampleCampaign *sample = sample_open();
    unsigned kinds = 0;
    for (int seed = 0; seed < 6; seed++) {
        if (seed == 4) {
            sample_add_perks(sample);
        }
        sample_start(sample, 0xfedcba9876543210U + seed, seed % DIFFICULTY_COUNT);
        kinds |= play_beside_a_saved_twin(sample);
    }
    /* Nothing is saved during deployment. The board's random games store the commands that these
     * rules lack. */
    unsigned elsewhere = 1U << COMMAND_AIM | 1U << COMMAND_TERCET | 1U << COMMAND_STANCE |
                         1U << COMMAND_USE | 1U << COMMAND_TALK;
    ck_assert_uint_eq(kinds | elsewhere | 1U << COMMAND_POLICY | 1U << COMMAND_DEPLOY |
                          1U << COMMAND_BEGIN,
                      (1U << COMMAND_KIND_COUNT) - 1);
    sample_close(sample);
}

TEST(every_kind_of_command_stays_in_the_history) {
    SampleCampaign *sample = sample_open();
    for (int seed = 0; seed < 8; seed++) {
        sample_start(sample, seed, DIFFICULTY_NORMAL);
        history_apply(&sample->history,
                      &(Command){.kind = COMMAND_POLICY, .policy = {TEAM_ENEMY, POLICY_GREEDY}},
                      false, NULL);
        sample_play(sample, 1000);
        LoadedBattle *loaded = reload_sample(sample, &sample->rules);
        ck_assert_int_eq(loaded->history.done, sample->history.done);
        ck_assert_int_eq(loaded->players[TEAM_PLAYER], PLAYED_BY_PERSON);
        ck_assert_int_eq(loaded->players[TEAM_ENEMY], AI_TACTICIAN);
        loaded_battle_destroy(loaded);
    }
    sample_close(sample);
}

TEST(undo_redo_and_their_ration_last_across_a_save) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 1, DIFFICULTY_HARD);
    uint64_t start = battle_hash(&sample->history.now);
    Command walk = command_walk(0, tile_at(2, 2));
    Command guard = {.kind = COMMAND_GUARD};
    history_apply(&sample->history, &walk, true, NULL);
    history_apply(&sample->history, &guard, true, NULL);
    uint64_t end = battle_hash(&sample->history.now);
    history_undo(&sample->history);

    LoadedBattle *loaded = reload_sample(sample, &sample->rules);
    History *history = &loaded->history;
    ck_assert_int_eq(history->undos_left, UNDOS_ON_HARD - 1);
    history_undo(history);
    ck_assert_uint_eq(battle_hash(&history->now), start);
    history_redo(history, NULL);
    history_redo(history, NULL);
    ck_assert_uint_eq(battle_hash(&history->now), end);
    loaded_battle_destroy(loaded);
    sample_close(sample);
}

TEST(a_save_still_opens_after_a_fighters_stats_change) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    Member *members = sample->history.now.pieces[0].squad.members;
    ck_assert_int_eq(members[0].stats[STAT_HP], 32);
    members[0].hp = 16;
    members[1].hp = 0;
    Rules rules;
    sample_changed_rules(&rules, "\"hp\": 60, \"attack\": 90", "\"hp\": 100, \"attack\": 140");

    LoadedBattle *loaded = reload_sample(sample, &rules);
    const Member *now = loaded->history.now.pieces[0].squad.members;
    ck_assert_int_eq(now[0].stats[STAT_HP], 40);
    ck_assert_int_eq(now[0].hp, 20);
    ck_assert_int_eq(now[0].stats[STAT_ATTACK], 33);
    ck_assert_int_eq(now[1].hp, 0);
    loaded_battle_destroy(loaded);
    rules_free(&rules);
    sample_close(sample);
}

TEST(a_history_that_plays_differently_under_new_rules_is_dropped) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    Command walk = command_walk(0, tile_at(5, 2));
    history_apply(&sample->history, &walk, true, NULL);
    Rules rules;
    sample_changed_rules(&rules, "\"move_points\": 4", "\"move_points\": 2");
    LoadedBattle *loaded = reload_sample(sample, &rules);
    ck_assert_int_eq(loaded->history.now.pieces[0].at.x, 5);
    ck_assert_int_eq(loaded->history.entries.count, 0);
    ck_assert_uint_eq(battle_hash(&loaded->history.start), battle_hash(&loaded->history.now));
    loaded_battle_destroy(loaded);
    rules_free(&rules);
    sample_close(sample);
}

TEST(a_save_goes_by_ids_so_new_entries_in_the_rules_shift_nothing) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 2, DIFFICULTY_NORMAL);
    sample_play(sample, 40);
    Rules rules;
    sample_changed_rules(
        &rules, "\"jab\": {",
        "\"a\": {\"element\": \"fire\", \"kind\": \"magic\", \"power\": 1}, \"jab\": {");
    ck_assert_int_ne(rules_find(&rules, SECTION_MOVES, "jab"),
                     sample_id(sample, SECTION_MOVES, "jab"));
    LoadedBattle *loaded = reload_sample(sample, &rules);
    ck_assert_int_eq(loaded->history.now.pieces[0].squad.members[0].moves[0],
                     rules_find(&rules, SECTION_MOVES, "jab"));
    ck_assert_int_eq(loaded->history.done, sample->history.done);
    loaded_battle_destroy(loaded);
    rules_free(&rules);
    sample_close(sample);
}

TEST(a_fighter_or_move_that_is_gone_from_the_rules_is_named) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    BattleRecord record = sample_record(sample);
    const char *changes[][3] = {
        {"\"fighter\":\"gull\"", "\"fighter\":\"gulls\"", "did you mean \"gull\""},
        {"\"thorn\"", "\"thorns\"", "did you mean \"thorn\""}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Buffer text = encode(&sample->rules, &record);
        buffer_replace(&text, changes[i][0], changes[i][1]);
        Save save;
        Error error;
        ck_assert(!save_parse(&save, text.data, text.size, "old.json", &sample->rules, &error));
        ck_assert_contains(error.text, "old.json: battle.placements[");
        ck_assert_contains(error.text, changes[i][2]);
        buffer_free(&text);
    }
    sample_close(sample);
}

TEST(squads_and_start_tiles_chosen_before_the_battle_are_kept) {
    SampleCampaign *sample = sample_open();
    Placement *placement = &sample->map.scenario.placements[0];
    placement->at = tile_at(0, 0);
    placement->members[0] =
        loadout_default(&sample->rules, sample_id(sample, SECTION_FIGHTERS, "newt"), 17);
    placement->member_count = 1;
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    LoadedBattle *loaded = reload_sample(sample, &sample->rules);
    ck_assert(tile_equal(loaded->scenario.placements[0].at, tile_at(0, 0)));
    ck_assert_int_eq(loaded->scenario.placements[0].member_count, 1);
    ck_assert_mem_eq(loaded->scenario.placements[0].members, placement->members, sizeof(Loadout));
    loaded_battle_destroy(loaded);
    sample_close(sample);
}

TEST(a_party_comes_back_as_it_was) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    muster_suggest(party, &sample->map.scenario);
    party_assign(party, FOX, BENCH);
    party->heroes[CRAB].untried = 2;
    party_add_item(party, &sample->rules, sample_id(sample, SECTION_ITEMS, "coal"));
    hero_gain(&sample->rules, &party->heroes[CRAB], 142);
    hero_set_move(&party->heroes[CRAB], 3, sample_id(sample, SECTION_MOVES, "wave"));
    SavedCampaign saved = saved_campaign_from(&sample->campaign, &sample->progress, 7);
    Buffer text = {0};
    save_encode(&(SaveRecord){.rules = &sample->rules, .campaign = &saved}, &text);

    Save save;
    Error error;
    ck_assert_ok(save_parse(&save, text.data, text.size, "save", &sample->rules, &error), error);
    const Party *loaded = &save.campaign.progress.party;
    ck_assert_int_eq(save.campaign.run, 7);
    ck_assert_mem_eq(loaded->squads, party->squads, sizeof party->squads);
    ck_assert_mem_eq(loaded->bag, party->bag, sizeof party->bag);
    ck_assert_mem_eq(&loaded->heroes[CRAB].loadout, &party->heroes[CRAB].loadout, sizeof(Loadout));
    ck_assert_int_eq(loaded->heroes[CRAB].experience, 42);
    ck_assert(loaded->heroes[CRAB].untried == 2 && loaded->heroes[CRAB].moves_fixed);
    ck_assert_int_eq(loaded->gold, 100);
    buffer_free(&text);
    sample_close(sample);
}

TEST(a_save_finds_its_chapter_in_a_campaign_that_has_changed) {
    SampleCampaign *sample = sample_open();
    SavedCampaign saved = {.chapter = "two.tmx", .progress.step = STEP_CAMP};
    Progress progress;
    Error error;
    ck_assert_ok(save_resume(&saved, &sample->campaign, &sample->rules, &progress, &error), error);
    ck_assert_int_eq(progress.chapter, 1);
    ck_assert_int_eq(progress.party.hero_count, 5);
    ck_assert_int_eq(progress.party.heroes[0].loadout.level, 12);

    saved = (SavedCampaign){.chapter = "keep.tmx", .progress.step = STEP_FINISHED};
    ck_assert_ok(save_resume(&saved, &sample->campaign, &sample->rules, &progress, &error), error);
    ck_assert(progress.chapter == 1 && progress.step == STEP_JOURNEY);

    saved = (SavedCampaign){.chapter = "gone.tmx"};
    ck_assert(!save_resume(&saved, &sample->campaign, &sample->rules, &progress, &error));
    ck_assert_contains(error.text, "gone.tmx");
    sample_close(sample);
}

TEST(a_reinforcement_that_waits_for_room_is_saved) {
    SampleCampaign *sample = sample_open();
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    const Scenario *scenario = sample->history.scenario;
    Battle *battle = &sample->history.now;
    int placement = scenario->placement_count - 1;
    while (placement > 0 && scenario->placements[placement].trigger == NONE) {
        placement--;
    }
    ck_assert_int_ne(scenario->placements[placement].trigger, NONE);
    battle->fired |= UINT64_C(1) << scenario->placements[placement].trigger;
    battle->waiting[0] = UINT64_C(1) << placement;
    LoadedBattle *loaded = reload_sample(sample, &sample->rules);
    ck_assert(battle_is_waiting(&loaded->history.now, placement));
    ck_assert_uint_eq(battle_hash(&loaded->history.now), battle_hash(battle));
    loaded_battle_destroy(loaded);
    sample_close(sample);
}
