#include "match/expedition_session.h"

#include "content/saves/expedition_files.h"
#include "content/saves/peek.h"
#include "content/scenario/generated.h"

static const char RUN_FILE[] = "expedition/run.json";

static Path path_of(const ExpeditionSession *session, KeptFile file) {
    return path_join(session->user_folder, file == KEPT_RUN ? RUN_FILE : "expedition/logbook.json");
}

/* What a file holds: one or the other. */
typedef struct Contents {
    SavedRun saved;
    LoadedBattle *battle;
    Logbook logbook;
} Contents;

static SaveState contents_read(Contents *out, const ExpeditionSession *session, KeptFile file,
                               const char *path, Error *error) {
    *out = (Contents){0};
    return file == KEPT_RUN ? saved_run_read(&out->saved, &out->battle, path, session->data, error)
                            : logbook_read(&out->logbook, path, error);
}

static void contents_free(Contents *contents) {
    loaded_battle_destroy(contents->battle);
    logbook_free(&contents->logbook);
}

static SaveState state_of(const ExpeditionSession *session, KeptFile file, const char *path,
                          Error *error) {
    Contents contents;
    SaveState state = contents_read(&contents, session, file, path, error);
    contents_free(&contents);
    return state;
}

/* Moves it to a name that no file has, since it may yet be mended, or only need a mod. */
static bool set_aside(const char *path, Error *error) {
    Path aside;
    int number = 0;
    do {
        text_format(aside.text, sizeof aside.text, "%s.damaged-%d", path, ++number);
    } while (file_exists(aside.text));
    return !file_exists(path) || file_rename(path, aside.text, error);
}

typedef struct Writing {
    const ExpeditionSession *session;
    KeptFile file;
} Writing;

static bool reads_back(const char *path, void *context, Error *error) {
    const Writing *writing = context;
    return state_of(writing->session, writing->file, path, error) == SAVE_SOUND;
}

/* Frees the text. Only a file that opens becomes the previous one, and none is written over. */
static bool write_file(const ExpeditionSession *session, KeptFile file, Buffer *text,
                       Error *error) {
    Path path = path_of(session, file);
    SaveState old = file_exists(path.text) ? state_of(session, file, path.text, error) : SAVE_SOUND;
    WriteOptions options = {.keep_previous = true, reads_back, &(Writing){session, file}};
    bool written = old != SAVE_NEWER && (old == SAVE_SOUND || set_aside(path.text, error)) &&
                   folder_make(path_folder(path.text).text, error) &&
                   file_write(path.text, text->data, text->size, &options, error);
    buffer_free(text);
    return written;
}

static bool write_run(const ExpeditionSession *session, const BattleRecord *battle, double seconds,
                      Error *error) {
    if (!session->user_folder) {
        return true;
    }
    SavedRun saved = {session->run, session->gains, session->number, (int)seconds,
                      session->bolts_lost};
    Buffer text = {0};
    saved_run_encode(&saved, battle, &text);
    return write_file(session, KEPT_RUN, &text, error);
}

/* Another window may have written some, and a damaged file is about to be replaced. */
static void gather_unlocks(ExpeditionSession *session, const char *path) {
    Logbook written;
    Error ignored;
    if (logbook_read(&written, path, &ignored) == SAVE_DAMAGED) {
        logbook_salvage(&written, path, session->data);
    }
    logbook_add_unlocks(&session->logbook, &written);
    logbook_free(&written);
}

/* It writes twice, so that the previous file lacks no unlock either. */
static bool write_logbook(ExpeditionSession *session, Error *error) {
    if (!session->user_folder) {
        return true;
    }
    Path path = path_of(session, KEPT_LOGBOOK);
    gather_unlocks(session, path.text);
    gather_unlocks(session, file_previous_path(path.text).text);
    bool done = true;
    for (int copy = 0; done && copy < 2; copy++) {
        Buffer text = {0};
        logbook_encode(&session->logbook, &text);
        done = write_file(session, KEPT_LOGBOOK, &text, error);
    }
    return done;
}

/* The run's file goes only once the logbook has it, so a crash between the two loses nothing. */
static bool update_logbook(ExpeditionSession *session, Error *error) {
    FeatSet fresh = logbook_earn(&session->logbook, session->data, expedition_feats(&session->run));
    session->new_feats |= fresh;
    if (!expedition_is_over(&session->run)) {
        return !fresh || write_logbook(session, error);
    }
    logbook_add(&session->logbook, &session->run, session->number, (int)session->seconds);
    if (!write_logbook(session, error)) {
        return false;
    }
    if (session->user_folder) {
        Path path = path_of(session, KEPT_RUN);
        Error ignored;
        if (state_of(session, KEPT_RUN, path.text, &ignored) == SAVE_SOUND) {
            file_remove(file_previous_path(path.text).text);
            file_remove(path.text);
        }
    }
    return true;
}

static bool keep(ExpeditionSession *session, Error *error) {
    Error of_logbook;
    bool has_run = write_run(session, NULL, session->seconds, error);
    bool has_logbook = update_logbook(session, has_run ? error : &of_logbook);
    return has_run && has_logbook;
}

static SaveState take_up(ExpeditionSession *session, KeptFile file, const char *path,
                         Error *error) {
    Contents contents;
    SaveState state = contents_read(&contents, session, file, path, error);
    if (state == SAVE_SOUND && file == KEPT_LOGBOOK) {
        logbook_free(&session->logbook);
        session->logbook = contents.logbook;
        contents.logbook = (Logbook){0};
    } else if (state == SAVE_SOUND) {
        session->has_run = true;
        session->run = contents.saved.run;
        session->gains = contents.saved.gains;
        session->bolts_lost = contents.saved.bolts_lost;
        session->number = contents.saved.number;
        session->seconds = contents.saved.seconds;
        Error at_next_step; /* which tries again, and reports it */
        update_logbook(session, &at_next_step);
    }
    contents_free(&contents);
    return state;
}

bool session_is_under_way(const char *user_folder) {
    return file_exists(path_join(user_folder, RUN_FILE).text);
}

KeptState session_open(ExpeditionSession *session, KeptFile file, Error *error) {
    if (!session->user_folder) {
        return KEPT_SOUND;
    }
    Path path = path_of(session, file);
    Path previous = file_previous_path(path.text);
    if (!file_exists(path.text) && !file_exists(previous.text)) {
        return KEPT_SOUND;
    }
    SaveState state = take_up(session, file, path.text, error);
    if (state != SAVE_DAMAGED) {
        return state == SAVE_SOUND ? KEPT_SOUND : KEPT_NEWER;
    }
    Needs needs = peek_needs(path.text);
    needs_explain(&needs, error);
    Error ignored;
    return state_of(session, file, previous.text, &ignored) == SAVE_SOUND ? KEPT_PREVIOUS
                                                                          : KEPT_DAMAGED;
}

bool session_recover(ExpeditionSession *session, KeptFile file, Error *error) {
    Path path = path_of(session, file);
    Path previous = file_previous_path(path.text);
    Error ignored;
    bool has_previous = state_of(session, file, previous.text, &ignored) == SAVE_SOUND;
    if (file == KEPT_LOGBOOK) {
        take_up(session, file, previous.text, &ignored);
        gather_unlocks(session, previous.text);
        return (has_previous || set_aside(previous.text, error)) && write_logbook(session, error);
    }
    return set_aside(path.text, error) &&
           (has_previous ? file_rename(previous.text, path.text, error) &&
                               take_up(session, file, path.text, error) == SAVE_SOUND
                         : set_aside(previous.text, error));
}

bool session_begin(ExpeditionSession *session, const Seed *seed, int rank, Error *error) {
    Error of_old_run;
    bool has_old = !session->has_run || expedition_is_over(&session->run) ||
                   session_decide(session, &(Decision){.kind = DECIDE_GIVE_UP}, &of_old_run);
    session->has_run = true;
    session->run = expedition_begin(session->data, seed, rank);
    session->number = session->logbook.run_count + 1;
    session->seconds = 0;
    session->gains = (Gains){0};
    session->bolts_lost = 0;
    if (!keep(session, error)) {
        return false;
    }
    if (!has_old) {
        *error = of_old_run;
    }
    return has_old;
}

bool session_decide(ExpeditionSession *session, const Decision *decision, Error *error) {
    Gains gains;
    expedition_apply(&session->run, decision, &gains);
    bool only_arranges = decision->kind == DECIDE_ASSIGN || decision->kind == DECIDE_EQUIP ||
                         decision->kind == DECIDE_ARRANGE;
    if (!only_arranges) {
        session->gains = gains;
        session->bolts_lost =
            decision->kind == DECIDE_VOLLEY ? VOLLEY_BOLTS - decision->volley.count : 0;
    }
    return keep(session, error);
}

static char *pack_map(const Scenario *scenario) {
    PlayableMap map = {0};
    generated_write(&map.document, scenario, 1);
    char *text = playable_pack(&map);
    playable_free(&map);
    return text;
}

static LoadedBattle *start_battle(const Expedition *run, Error *error) {
    LoadedBattle *battle = memory_alloc(1, sizeof *battle);
    if (!expedition_scenario(&battle->scenario, run, error)) {
        free(battle);
        return NULL;
    }
    battle->map = pack_map(&battle->scenario);
    BattleSetup setup = {expedition_battle_seed(run), .difficulty = DIFFICULTY_NORMAL};
    for (Team team = 0; team < TEAMS_MAX; team++) {
        battle->players[team] = team == TEAM_PLAYER ? PLAYED_BY_PERSON : EXPEDITION_ENEMY;
        setup.policies[team] = ai_policy(EXPEDITION_ENEMY);
    }
    Battle *start = memory_alloc(1, sizeof *start);
    battle_start(start, &battle->scenario, &setup, NULL);
    history_begin(&battle->history, &battle->scenario, start);
    battle->history.undos_left = run->undos;
    free(start);
    return battle;
}

/* The file lags behind if it could not be written. */
static bool is_of_this_stop(const ExpeditionSession *session, const SavedRun *saved) {
    return saved->number == session->number && saved->run.land == session->run.land &&
           saved->run.row == session->run.row &&
           text_equal(saved->run.seed.text, session->run.seed.text);
}

LoadedBattle *session_take_battle(ExpeditionSession *session, Error *error) {
    Contents contents = {0};
    if (session->user_folder && session->run.phase == PHASE_BATTLE) {
        Path path = path_of(session, KEPT_RUN);
        if (file_exists(path.text) &&
            contents_read(&contents, session, KEPT_RUN, path.text, error) == SAVE_DAMAGED) {
            return NULL;
        }
    }
    if (contents.battle && is_of_this_stop(session, &contents.saved)) {
        session->seconds = max_int((int)session->seconds, contents.saved.seconds);
        contents.battle->scenario.words = session->data->words;
        return contents.battle;
    }
    contents_free(&contents);
    return start_battle(&session->run, error);
}

bool session_save_battle(const ExpeditionSession *session, const BattleRecord *battle,
                         double seconds, Error *error) {
    return write_run(session, battle, session->seconds + seconds, error);
}

void session_free(ExpeditionSession *session) {
    logbook_free(&session->logbook);
    session->has_run = false;
}
