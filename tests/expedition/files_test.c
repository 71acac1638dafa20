#include "walker.h"

#include "content/saves/expedition_files.h"
#include "match/expedition_session.h"
#include "match/saving.h"

#define RUN_FILE "user/expedition/run.json"
#define LOGBOOK_FILE "user/expedition/logbook.json"

static ExpeditionSession closed_session(void) {
    static Path folder;
    folder = test_scratch_path("user");
    return (ExpeditionSession){game_data(), .user_folder = folder.text};
}

static void reopen(ExpeditionSession *session) {
    session_free(session);
    *session = closed_session();
    Error error;
    ck_assert_ok(session_open(session, KEPT_LOGBOOK, &error) == KEPT_SOUND, error);
    ck_assert_ok(session_open(session, KEPT_RUN, &error) == KEPT_SOUND, error);
}

static void step(ExpeditionSession *session, Decision decision) {
    Error error;
    ck_assert_ok(session_decide(session, &decision, &error), error);
}

/* By the autopilot, with clean victories. */
static void begin_and_go_to(ExpeditionSession *session, ExpeditionPhase phase, int seed) {
    Error error;
    Seed text = seed_of(seed);
    ck_assert_ok(session_begin(session, &text, 0, &error), error);
    session->run = run_at(phase, seed);
    if (phase == PHASE_WON) {
        session->run.phase = PHASE_BATTLE;
        step(session, clean_victory(&session->run));
    } else if (phase != PHASE_BATTLE) {
        step(session, (Decision){.kind = DECIDE_ARRANGE});
    }
}

static Buffer read_file(const char *name) {
    Buffer text;
    Error error;
    ck_assert_ok(file_read(test_scratch_path(name).text, 1, &text, &error), error);
    return text;
}

static Buffer encoded(const Expedition *run, const Gains *gains) {
    Buffer text = {0};
    saved_run_encode(&(SavedRun){*run, *gains, .number = 1}, NULL, &text);
    return text;
}

static void check_same(const Expedition *run, const Gains *gains, const SavedRun *loaded) {
    Buffer expected = encoded(run, gains);
    Buffer found = encoded(&loaded->run, &loaded->gains);
    ck_assert_msg(text_equal(expected.data, found.data), "they differ in %s",
                  phase_ids[run->phase]);
    buffer_free(&expected);
    buffer_free(&found);
}

static void save_and_load(SavedRun *saved) {
    Buffer text = encoded(&saved->run, &saved->gains);
    LoadedBattle *battle;
    Error error;
    Path path = test_write_file("run.json", text.data);
    ck_assert_ok(saved_run_read(saved, &battle, path.text, game_data(), &error) == SAVE_SOUND,
                 error);
    buffer_free(&text);
}

TEST(saving_and_loading_at_every_step_of_whole_runs_changes_nothing) {
    for (int seed = 0; seed < 4; seed++) {
        Random random = {(uint64_t)seed};
        Seed text = seed_random((uint64_t)seed, (FeatSet)seed);
        Expedition run = expedition_begin(game_data(), &text, 3 * seed);
        SavedRun reloaded = {.run = run};
        while (!expedition_is_over(&run)) {
            save_and_load(&reloaded);
            Decision decision = any_decision(&run, &random);
            Gains gains;
            expedition_apply(&run, &decision, &gains);
            expedition_apply(&reloaded.run, &decision, &reloaded.gains);
            check_same(&run, &gains, &reloaded);
        }
    }
}

static LoadedBattle *take_battle(ExpeditionSession *session) {
    Error error;
    LoadedBattle *battle = session_take_battle(session, &error);
    ck_assert_ok(battle, error);
    return battle;
}

static void save_battle(const ExpeditionSession *session, const LoadedBattle *battle) {
    BattleRecord record = {battle->map, &battle->history,
                           .players = {PLAYED_BY_PERSON, AI_TACTICIAN}};
    Error error;
    ck_assert_ok(session_save_battle(session, &record, 1, &error), error);
}

static Command think(const History *history, AiKind kind) {
    Ai *ai = ai_create(kind, 0, 0);
    Command command;
    while (!ai_think(ai, history->scenario, &history->now, &command)) {
    }
    ai_destroy(ai);
    return command;
}

TEST(reloading_after_every_command_changes_neither_a_battle_nor_its_result) {
    ExpeditionSession session = closed_session();
    for (int seed = 1; seed <= 2; seed++) {
        begin_and_go_to(&session, PHASE_MUSTER, seed);
        session.run.health[1] = 40;
        session.run.relics[session.run.relic_count++] = id_of(SECTION_RELICS, "grudge_book");
        step(&session, (Decision){.kind = DECIDE_FIGHT});
        LoadedBattle *straight = take_battle(&session);
        LoadedBattle *reloaded = take_battle(&session);
        while (straight->history.now.outcome == OUTCOME_NONE) {
            Command command = think(&straight->history, AI_HASTY);
            history_apply(&straight->history, &command, true, NULL);
            history_apply(&reloaded->history, &command, true, NULL);
            save_battle(&session, reloaded);
            loaded_battle_destroy(reloaded);
            reopen(&session);
            reloaded = take_battle(&session);
            ck_assert_uint_eq(battle_hash(&reloaded->history.now),
                              battle_hash(&straight->history.now));
        }
        BattleResult expected = expedition_result(&session.run, &straight->history);
        BattleResult found = expedition_result(&session.run, &reloaded->history);
        ck_assert(found.is_won == expected.is_won && found.stars == expected.stars &&
                  found.tercets == expected.tercets);
        ck_assert_mem_eq(found.health, expected.health, sizeof found.health);
        loaded_battle_destroy(straight);
        loaded_battle_destroy(reloaded);
    }
    session_free(&session);
}

TEST(reloading_returns_neither_a_spent_undo_nor_a_lost_battle) {
    ExpeditionSession session = closed_session();
    begin_and_go_to(&session, PHASE_MUSTER, 1);
    step(&session, (Decision){.kind = DECIDE_FIGHT});
    LoadedBattle *battle = take_battle(&session);
    int undos = session.run.undos;
    ck_assert_int_eq(battle->history.undos_left, undos);
    history_apply(&battle->history, &(Command){.kind = COMMAND_END_TURN}, true, NULL);
    history_undo(&battle->history);
    while (battle->history.now.outcome == OUTCOME_NONE) {
        Command command = battle_deciding_team(&battle->history.now) == TEAM_PLAYER
                              ? (Command){.kind = COMMAND_END_TURN}
                              : think(&battle->history, AI_HASTY);
        history_apply(&battle->history, &command, false, NULL);
    }
    save_battle(&session, battle);
    for (int reopens = 0; reopens < 2; reopens++) {
        loaded_battle_destroy(battle);
        battle = take_battle(&session);
        ck_assert_int_eq(battle->history.undos_left, undos - 1);
        ck_assert_int_eq(battle->history.now.outcome, OUTCOME_ENEMY_WON);
        reopen(&session);
    }
    step(&session,
         (Decision){DECIDE_RESULT, .result = expedition_result(&session.run, &battle->history)});
    reopen(&session);
    ck_assert(!session.has_run);
    ck_assert(session.logbook.run_count == 1 && !session.logbook.runs.items[0].is_won);
    loaded_battle_destroy(battle);
    session_free(&session);
}

TEST(a_damaged_run_is_reported_and_the_previous_one_offered) {
    ExpeditionSession session = closed_session();
    begin_and_go_to(&session, PHASE_SHOP, 1);
    step(&session, (Decision){.kind = DECIDE_LEAVE});
    test_write_file(RUN_FILE, "{\"kind\": \"expedition\", \"format\": 1, \"number\": 1}");
    session_free(&session);
    Error error;
    ck_assert_int_eq(session_open(&session, KEPT_RUN, &error), KEPT_PREVIOUS);
    ck_assert_contains(error.text, "run.json: run: expected an object");
    ck_assert(!session.has_run);
    ck_assert_ok(session_recover(&session, KEPT_RUN, &error), error);
    reopen(&session);
    ck_assert_int_eq(session.run.phase, PHASE_SHOP);
    ck_assert(file_exists(test_scratch_path(RUN_FILE ".damaged-1").text));

    test_write_file(RUN_FILE, "{");
    session_free(&session);
    ck_assert_int_eq(session_open(&session, KEPT_RUN, &error), KEPT_DAMAGED);
    ck_assert_ok(session_recover(&session, KEPT_RUN, &error), error);
    reopen(&session);
    ck_assert(!session.has_run && file_exists(test_scratch_path(RUN_FILE ".damaged-2").text));
    session_free(&session);
}

static void check_recovery(ExpeditionSession *session, KeptState state, FeatSet feats) {
    Error error;
    session_free(session);
    ck_assert_int_eq(session_open(session, KEPT_LOGBOOK, &error), state);
    ck_assert_contains(error.text, "logbook.json");
    ck_assert_ok(session_recover(session, KEPT_LOGBOOK, &error), error);
    reopen(session);
    ck_assert_uint_eq(logbook_feats(&session->logbook, game_data()), feats);
    ck_assert_int_eq(session->logbook.open_rank, 1);
}

TEST(unlocks_outlive_a_damaged_a_missing_and_two_cut_logbooks) {
    ExpeditionSession session = closed_session();
    begin_and_go_to(&session, PHASE_WON, 1);
    FeatSet feats = session.new_feats;
    ck_assert(feats);
    test_write_file(LOGBOOK_FILE, "");
    check_recovery(&session, KEPT_PREVIOUS, feats);
    file_remove(test_scratch_path(LOGBOOK_FILE).text);
    check_recovery(&session, KEPT_PREVIOUS, feats);
    ck_assert_int_eq(session.logbook.runs.count, 1);

    Buffer text = read_file(LOGBOOK_FILE);
    text.data[text.size - 20] = '\0';
    test_write_file(LOGBOOK_FILE, "");
    test_write_file(LOGBOOK_FILE ".previous", text.data);
    check_recovery(&session, KEPT_DAMAGED, feats);
    buffer_free(&text);
    session_free(&session);
}

TEST(unlocks_outlive_playing_on_with_a_damaged_logbook) {
    ExpeditionSession session = closed_session();
    begin_and_go_to(&session, PHASE_WON, 1);
    FeatSet feats = session.new_feats;
    session_free(&session);
    test_write_file(LOGBOOK_FILE, "");
    begin_and_go_to(&session, PHASE_MAP, 2);
    step(&session, (Decision){.kind = DECIDE_GIVE_UP});
    reopen(&session);
    ck_assert_uint_eq(logbook_feats(&session.logbook, game_data()), feats);
    session_free(&session);
}

TEST(a_second_window_loses_none_of_the_first_ones_unlocks) {
    ExpeditionSession first = closed_session();
    ExpeditionSession second = closed_session();
    begin_and_go_to(&first, PHASE_WON, 1);
    begin_and_go_to(&second, PHASE_MAP, 2);
    step(&second, (Decision){.kind = DECIDE_GIVE_UP});
    reopen(&second);
    ck_assert_uint_eq(logbook_feats(&second.logbook, game_data()), first.new_feats);
    session_free(&first);
    session_free(&second);
}

TEST(a_newer_file_is_refused_and_never_written_over) {
    static const char *const files[][2] = {
        [KEPT_LOGBOOK] = {LOGBOOK_FILE, "{\"kind\": \"logbook\", \"format\": 99}"},
        [KEPT_RUN] = {RUN_FILE, "{\"kind\": \"expedition\", \"format\": 99}"}};
    ExpeditionSession session = closed_session();
    Error error;
    for (KeptFile file = KEPT_LOGBOOK; file <= KEPT_RUN; file++) {
        test_write_file(files[file][0], files[file][1]);
        ck_assert_int_eq(session_open(&session, file, &error), KEPT_NEWER);
    }
    Seed seed = seed_of(1);
    ck_assert(!session_begin(&session, &seed, 0, &error));
    ck_assert(!session_decide(&session, &(Decision){.kind = DECIDE_GIVE_UP}, &error));
    ck_assert_contains(error.text, "newer Tercet");
    for (int i = 0; i < COUNT_OF(files); i++) {
        Buffer text = read_file(files[i][0]);
        ck_assert_str_eq(text.data, files[i][1]);
        buffer_free(&text);
    }
    session_free(&session);
}

TEST(a_run_with_any_digit_changed_is_refused_or_can_be_played_on) {
    static const ExpeditionPhase phases[] = {PHASE_SHOP, PHASE_FATE, PHASE_MUSTER, PHASE_DRAFT};
    Random random = {1};
    int opened = 0;
    for (int i = 0; i < COUNT_OF(phases); i++) {
        Expedition run = run_at(phases[i], 1);
        Buffer text = encoded(&run, &(Gains){0});
        for (char *at = strpbrk(text.data, "0123456789"); at; at = strpbrk(at + 1, "0123456789")) {
            char digit = *at;
            *at = (char)('0' + random_below(&random, 10));
            Path path = test_write_file("run.json", text.data);
            *at = digit;
            SavedRun saved;
            LoadedBattle *battle;
            Error error;
            if (saved_run_read(&saved, &battle, path.text, game_data(), &error) != SAVE_SOUND) {
                ck_assert_contains(error.text, "run.json: ");
                continue;
            }
            opened++;
            for (int steps = 0; steps < 8 && !expedition_is_over(&saved.run); steps++) {
                decide(&saved.run, any_decision(&saved.run, &random));
            }
            ck_assert_pstr_eq(expedition_fault(&saved.run), NULL);
        }
        buffer_free(&text);
    }
    ck_assert_int_gt(opened, 0);
}

static void copy_sample(const char *sample, const char *name) {
    Buffer text;
    Error error;
    Path path = path_join(test_source_path("tests/saves/samples").text, sample);
    ck_assert_ok(file_read(path.text, 1, &text, &error), error);
    test_write_file(name, text.data);
    buffer_free(&text);
}

TEST(the_samples_of_format_1_open) {
    copy_sample("expedition-1.json", RUN_FILE);
    copy_sample("logbook-1.json", LOGBOOK_FILE);
    ExpeditionSession session = closed_session();
    reopen(&session);
    ck_assert(session.has_run && session.run.phase == PHASE_BATTLE);
    ck_assert_str_eq(session.run.seed.text, "2");
    ck_assert_str_eq(expedition_land(&session.run)->label.id, "frost");
    LoadedBattle *battle = take_battle(&session);
    ck_assert_int_eq(battle->history.now.round, 2);
    ck_assert_int_eq(battle->history.undos_left, 4);
    ck_assert(session.logbook.open_rank == 1 && session.logbook.runs.items[0].is_won);
    ck_assert(logbook_feats(&session.logbook, game_data()));
    loaded_battle_destroy(battle);
    session_free(&session);
}
