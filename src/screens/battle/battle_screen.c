#include "screens/battle/battle_screen.h"

#include "base/clock.h"
#include "content/scenario/playable.h"
#include "content/words/word_file.h"
#include "panels/saving.h"
#include "screens/battle/game.h"
#include "screens/battle/review_dialog.h"

static const char SCREEN_NAME[] = "battle";
/* The computer thinks less in a frame that is animated, since that takes longer to draw. */
static const double THINKING_SECONDS_PER_FRAME = 0.008;
static const double THINKING_SECONDS_PER_ANIMATED_FRAME = 0.002;
static const double HURRIED_PACE = 3;
/* A longer gap between frames means that the player has walked away. */
static const double ABSENCE_SECONDS = 300;

static bool is_over(const Game *game) {
    return match_battle(&game->match)->outcome != OUTCOME_NONE;
}

/* Whatever a person has just done is kept before its result is shown. What the computer does
 * follows from that, so it need not be. */
static void keep_orders(Game *game) {
    if (game->match.files.keeper.keep && game->kept_revision != game->match.revision) {
        autosave_match(game->app, &game->match, NULL);
    }
    game->kept_revision = game->match.revision;
}

void game_catch_up(Game *game) {
    EventLog events = {0};
    const Battle *first = match_past(&game->match, &events);
    battlefield_jump(&game->field, first, events.items, events.count);
    event_log_free(&events);
    game->match.events.count = 0;
    game->skipping = false;
    game->puzzles.is_due = false;
    orders_refresh(&game->orders);
}

static void reset_controls(Game *game) {
    orders_begin(&game->orders, &game->match);
    adviser_dismiss(&game->adviser);
    game->puzzles = (Puzzles){.match = &game->match};
    game->input = NO_PANEL_INPUT;
    game->rested_slot = NONE;
    game->dialog = DIALOG_NONE;
    game->turn_seen = NONE;
    game->skipping = false;
}

void game_restart(Game *game) {
    keep_replay(game->app, &game->match, NULL);
    match_restart(&game->match, app_next_seed(game->app));
    reset_controls(game);
    if (match_is_deploying(&game->match)) {
        game_catch_up(game);
    } else {
        battlefield_jump(&game->field, &game->match.board.laid_out, NULL, 0);
    }
}

/* With the controls reset the turn begins anew, and so it is autosaved. */
void game_go_back(Game *game, int moment) {
    match_go_back(&game->match, game->review.moments.items[moment].done,
                  review_undos_to(&game->review, moment));
    reset_controls(game);
    audio_play(game->app->audio, SOUND_UNDO);
    game_catch_up(game);
    int first = orders_next_squad(&game->orders, 1);
    if (first != NONE) {
        battlefield_look_at(&game->field, first);
    }
    ui_focus(game->app->ui, BATTLEFIELD_ID);
}

static void leave(Game *game, BattleEnd end) {
    app_pop(game->app);
    if (is_over(game)) {
        end = battle_is_won_by(match_battle(&game->match), TEAM_PLAYER) ? BATTLE_WON : BATTLE_LOST;
    }
    if (game->campaign.ended) {
        game->campaign.ended(game->app, game->campaign.context, end, match_history(&game->match));
    }
}

void game_leave(Game *game) {
    leave(game, BATTLE_LEFT);
}

void game_leave_unsaved(App *app) {
    leave(app_screen_state(app, SCREEN_NAME), BATTLE_LEFT_UNSAVED);
}

static double thinking_seconds(const Game *game) {
    return stage_is_busy(game->field.stage) && !game->skipping ? THINKING_SECONDS_PER_ANIMATED_FRAME
                                                               : THINKING_SECONDS_PER_FRAME;
}

/* Hands new events to the stage, and lets the computer think while they are animated. It stays at
 * most one command ahead of what is shown. */
static void advance(Game *game) {
    Match *match = &game->match;
    BattleStage *stage = game->field.stage;
    double began = clock_seconds();
    /* Each input runs the screen again before one picture is shown, but the time is there once. */
    bool has_time = ui_elapsed(game->app->ui) > 0;
    bool thinks;
    do {
        answer_if_obvious(match);
        if (game->skipping) {
            stage_skip(stage);
        }
        if (match->events.count > 0 && !stage_is_busy(stage)) {
            stage_play(stage, match->events.items, match->events.count);
            match->events.count = 0;
        }
        thinks = match->events.count == 0 && match_awaits(match, SEAT_COMPUTER) &&
                 stage_dialogue(stage) == NONE;
        if (thinks && has_time) {
            match_step(match, &(Error){0});
        }
    } while (thinks && has_time && clock_seconds() < began + thinking_seconds(game));
    if (thinks || (match->events.count > 0 && stage_dialogue(stage) == NONE)) {
        ui_animate(game->app->ui);
    }
    orders_refresh(&game->orders);
}

static void advise(Game *game) {
    Adviser *adviser = &game->adviser;
    adviser_refresh(adviser, &game->match);
    if (adviser->state != ADVISER_THINKING) {
        return;
    }
    double end = clock_seconds() + thinking_seconds(game);
    while (adviser->state == ADVISER_THINKING && ui_elapsed(game->app->ui) > 0 &&
           clock_seconds() < end) {
        adviser_think(adviser, &game->match);
    }
    ui_animate(game->app->ui);
}

/* Once in each of a person's turns: autosaves, and looks at the first squad that can act. */
static void begin_turn_on_screen(Game *game) {
    const Battle *battle = match_battle(&game->match);
    int turn = battle->round * TEAMS_MAX + battle->turn;
    if (turn == game->turn_seen) {
        return;
    }
    if (turn > game->turn_seen) {
        autosave_match(game->app, &game->match, NULL);
    }
    int first = orders_next_squad(&game->orders, 1);
    if (game->turn_seen != NONE && game->orders.piece == NONE && first != NONE) {
        battlefield_look_at(&game->field, first);
    }
    game->turn_seen = turn;
}

/* Does what has to wait until the animations have ended. */
static void follow_up(Game *game) {
    game->skipping &= match_awaits(&game->match, SEAT_COMPUTER);
    if (is_over(game)) {
        keep_replay(game->app, &game->match, NULL);
    } else if (game->puzzles.is_due) {
        puzzles_open(&game->puzzles, game->app);
    } else if (game_takes_orders(game)) {
        begin_turn_on_screen(game);
    }
}

static void keep_time(Game *game) {
    double now = ui_time(game->app->ui);
    if (now - game->clock < ABSENCE_SECONDS) {
        game->match.files.seconds += now - game->clock;
    }
    game->clock = now;
}

static bool is_covered(const Game *game) {
    return !text_equal(app_screen_name(game->app), SCREEN_NAME);
}

static double pace_of(const Game *game) {
    if (is_covered(game) || game->dialog != DIALOG_NONE) {
        return 0;
    }
    bool computer = game->match.seats[battlefield_battle(&game->field)->turn].kind == SEAT_COMPUTER;
    return computer && game->hurries ? HURRIED_PACE : 1;
}

static void run_review(Game *game) {
    Intent intent = review_dialog(game->app->ui, &game->match, &game->review);
    if (intent.kind == INTENT_BACK) {
        game->dialog = DIALOG_NONE;
    } else {
        game_act(game, intent);
    }
}

static void frame(App *app, void *state) {
    Game *game = state;
    keep_time(game);
    game->match.asks = app->settings.ask_reactions;
    WorldInput input = battlefield_begin_frame(&game->field);
    game_take_board_input(game, &input);
    keep_orders(game);
    if (pace_of(game) > 0) {
        advance(game);
        game->kept_revision = game->match.revision;
        advise(game);
    }
    stage_set_pace(game->field.stage, pace_of(game));
    stage_update(game->field.stage, app->ui, &game->field.camera);
    if (!is_covered(game)) {
        battlefield_play_music(&game->field);
    }
    game_draw(game);
    if (is_covered(game)) {
        return;
    }

    game_act(game, game->input.intent);
    game_take_keys(game);
    if (game_is_at_rest(game)) {
        follow_up(game);
    }
    if (game->dialog == DIALOG_REVIEW) {
        run_review(game);
    } else if (game->dialog != DIALOG_NONE) {
        game_act(game, (Intent){battle_dialog(app, &game->match, &game->dialog), 0});
    } else if (is_over(game) && game_is_at_rest(game)) {
        game_act(game, (Intent){result_dialog(&game->field, &game->match), 0});
    }
}

static void shown(App *app, void *state) {
    Game *game = state;
    game->clock = ui_time(app->ui);
    if (!text_equal(game->log_language, app_language(app)) && game_is_at_rest(game)) {
        text_copy(game->log_language, sizeof game->log_language, app_language(app));
        game_catch_up(game);
    }
}

static bool closing(App *app, void *state) {
    Game *game = state;
    return autosave_match(app, &game->match, app_quit) && keep_replay(app, &game->match, app_quit);
}

static bool keep(App *app, void *state) {
    const Game *game = state;
    return autosave_match(app, &game->match, NULL);
}

/* The replay is kept here because a battle can go in many ways, such as by loading a save. */
static void destroy(void *state) {
    Game *game = state;
    keep_replay(game->app, &game->match, NULL);
    adviser_dismiss(&game->adviser);
    review_free(&game->review);
    highlights_free(&game->highlights);
    battlefield_close(&game->field);
    match_free(&game->match);
    loaded_battle_destroy(game->battle);
    word_file_free(&game->words);
    free(game);
}

static const ScreenType battle_screen = {.name = SCREEN_NAME,
                                         .frame = frame,
                                         .shown = shown,
                                         .closing = closing,
                                         .keep = keep,
                                         .destroy = destroy};

/* If the word list cannot be read, locks use random letters, so the battle can still be played. */
static Game *game_create(App *app, LoadedBattle *battle, BattleOptions options) {
    Game *game = memory_alloc(1, sizeof *game);
    game->app = app;
    game->battle = battle;
    game->campaign = options.campaign;
    game->match.asks = app->settings.ask_reactions;
    game->match.files =
        (MatchFiles){.user_folder = options.play_test ? NULL : app->user_folder.text,
                     .map = battle->map,
                     .playthrough = options.campaign.playthrough,
                     .keeper = options.campaign.keeper};
    for (int team = 0; team < TEAMS_MAX; team++) {
        if (battle->players[team] != PLAYED_BY_PERSON) {
            game->match.seats[team] =
                seat_computer(battle->players[team], battle->budgets[team], (uint64_t)team);
        }
    }
    reset_controls(game);
    text_copy(game->log_language, sizeof game->log_language, app_language(app));
    Scenario *scenario = &battle->scenario;
    if (scenario->words.count == 0 && scenario->fixture_count > 0) {
        Error error;
        if (!word_file_load_game(&game->words, &error)) {
            ui_toast_error(app->ui, tr_error(app->ui, &error));
        }
        scenario->words = game->words;
    }
    return game;
}

void battle_screen_open(App *app, const char *map, Scenario *scenario, BattleOptions options) {
    LoadedBattle *battle = memory_alloc(1, sizeof *battle);
    battle->map = memory_copy_text(map);
    battle->scenario = *scenario;
    *scenario = (Scenario){0};
    for (int team = 0; team < TEAMS_MAX; team++) {
        battle->players[team] = options.players[team];
        battle->budgets[team] = options.budgets[team];
    }
    Game *game = game_create(app, battle, options);
    match_begin_battle(&game->match, &battle->scenario,
                       (BattleSetup){.seed = app_next_seed(app),
                                     .difficulty = options.difficulty,
                                     .deploys = options.deploys});
    battlefield_open(&game->field, app, battle, &game->match.board.laid_out);
    app_push(app, &battle_screen, game);
}

bool battle_screen_open_file(App *app, const char *path, BattleOptions options, Error *error) {
    PlayableMap playable;
    if (!playable_load(&playable, path, app->rules, error)) {
        return false;
    }
    char *map = playable_pack(&playable);
    battle_screen_open(app, map, &playable.scenario, options);
    free(map);
    playable_free(&playable);
    return true;
}

void battle_screen_resume(App *app, LoadedBattle *battle, double seconds, CampaignLink campaign) {
    Game *game = game_create(app, battle, (BattleOptions){.campaign = campaign});
    game->match.files.seconds = seconds;
    match_resume_battle(&game->match, &battle->history, campaign.playthrough != NULL);
    battlefield_open(&game->field, app, battle, match_battle(&game->match));
    game_catch_up(game);
    puzzles_resume(&game->puzzles);
    app_push(app, &battle_screen, game);
}
