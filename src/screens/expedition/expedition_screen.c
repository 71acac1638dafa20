#include "screens/expedition/expedition_screen.h"

#include "content/expedition/data_read.h"
#include "content/words/word_file.h"
#include "platform/audio/audio.h"
#include "screens/expedition/offer_card.h"

static const char SCREEN_NAME[] = "expedition";
static const double FADE_SECONDS = 0.25;
/* A longer gap between frames means that the player has walked away. */
static const double ABSENCE_SECONDS = 300;

static bool keep_battle(void *context, const BattleRecord *battle, double seconds, Error *error) {
    RunView *view = context;
    view->battle_seconds = seconds;
    return session_save_battle(&view->session, battle, seconds, error);
}

/* A battle that is left is in the run's file, and Continue takes it up from there. */
static void battle_ended(App *app, void *context, BattleEnd end, const History *history) {
    (void)app;
    RunView *view = context;
    if (end == BATTLE_WON || end == BATTLE_LOST) {
        view->session.seconds += view->battle_seconds;
        run_decide(view,
                   (Decision){DECIDE_RESULT, .result = expedition_result(view->run, history)});
    } else {
        run_go_to_front(view);
    }
}

static void open_battle(RunView *view) {
    Error error;
    LoadedBattle *battle = session_take_battle(&view->session, &error);
    if (!battle) {
        app_show_error(view->app, tr(view->ui, "The battle cannot be set up"),
                       tr_error(view->ui, &error));
        run_go_to_front(view);
        return;
    }
    view->battle_seconds = 0;
    CampaignLink link = {.ended = battle_ended, .context = view, .keeper = {keep_battle, view}};
    app_go(view->app, (ScreenRoute){SCREEN_SAVED_BATTLE, .saved = {battle, 0, link}});
}

static void phase_frame(RunView *view) {
    switch (view->run->phase) {
    case PHASE_DRAFT:
        draft_frame(view);
        break;
    case PHASE_MAP:
        land_map_frame(view);
        break;
    case PHASE_MUSTER:
        muster_frame(view);
        break;
    case PHASE_BATTLE:
        open_battle(view);
        break;
    case PHASE_PRIZE:
        prize_frame(view);
        break;
    case PHASE_CAMP:
        campfire_frame(view);
        break;
    case PHASE_SHOP:
        shop_frame(view);
        break;
    case PHASE_ENCOUNTER:
    case PHASE_FATE:
        encounter_frame(view);
        break;
    case PHASE_LOCK:
    case PHASE_RANGE:
        trial_frame(view);
        break;
    case PHASE_WON:
    case PHASE_LOST:
        summary_frame(view);
        break;
    }
}

static void keep_time(RunView *view) {
    double now = ui_time(view->ui);
    if (!view->at_front && !expedition_is_over(view->run) && now - view->clock < ABSENCE_SECONDS) {
        view->session.seconds += now - view->clock;
    }
    view->clock = now;
}

static void run_frame(RunView *view) {
    RunDialog dialog = view->scene.dialog;
    (view->shows_party ? muster_frame : phase_frame)(view);
    if (dialog == RUN_RELICS) {
        bars_relics_dialog(view);
    } else if (dialog == RUN_FORGET) {
        offer_forget_dialog(view);
    } else if (dialog == RUN_VOLLEY_CUT) {
        trial_cut_short_dialog(view);
    }
}

static void fade_in(const RunView *view) {
    double darkness = 1 - ui_progress(view->ui, view->scene.began, FADE_SECONDS);
    if (darkness > 0) {
        ui_fill(view->ui, ui_screen(view->ui),
                pixel_with_alpha(COLOUR_EDGE, (int)(darkness * UINT8_MAX)));
    }
}

static void frame(App *app, void *state) {
    RunView *view = state;
    keep_time(view);
    if (view->fault_state != KEPT_SOUND) {
        kept_files_ask(view);
    } else if (view->at_front) {
        front_frame(view);
    } else if (!text_equal(app_screen_name(app), SCREEN_NAME)) {
        /* The prize behind a puzzle is not shown before the puzzle has closed. */
        bars_backdrop(view, "");
        view->scene.began = ui_time(view->ui);
        return;
    } else {
        run_frame(view);
    }
    fade_in(view);
    if (view->has_request) {
        view->has_request = false;
        run_decide(view, view->request);
    }
}

static void shown(App *app, void *state) {
    RunView *view = state;
    view->clock = ui_time(app->ui);
    audio_play_music(app->audio, MUSIC_EXPEDITION);
}

static void destroy(void *state) {
    RunView *view = state;
    if (view->scene.has_scenario) {
        scenario_free(&view->scene.scenario);
    }
    session_free(&view->session);
    expedition_data_free(&view->data);
    word_file_free(&view->words);
    free(view);
}

void expedition_screen_open(App *app) {
    static const ScreenType type = {
        .name = SCREEN_NAME, .frame = frame, .shown = shown, .destroy = destroy};
    RunView *view = memory_alloc(1, sizeof *view);
    Error error;
    if (!word_file_load_game(&view->words, &error) ||
        !expedition_data_load(&view->data, app->rules, view->words, &error)) {
        app_show_error(app, tr(app->ui, "Expeditions cannot be opened"), tr_error(app->ui, &error));
        word_file_free(&view->words);
        free(view);
        return;
    }
    view->app = app;
    view->ui = app->ui;
    view->rules = app->rules;
    view->session = (ExpeditionSession){.data = &view->data, .user_folder = app->user_folder.text};
    view->run = &view->session.run;
    kept_files_open(view, KEPT_LOGBOOK);
    run_go_to_front(view);
    app_push(app, &type, view);
}

ExpeditionSession *expedition_screen_session(const App *app) {
    RunView *view = app_screen_state(app, SCREEN_NAME);
    return view ? &view->session : NULL;
}
