#include "screens/battle/battle_screen.h"

#include "base/clock.h"
#include "content/scenario/playable.h"
#include "content/words/word_file.h"
#include "screens/battle/game.h"
#include "screens/saves/saves.h"

static const char SCREEN_NAME[] = "battle";
static const double THINKING_SECONDS_PER_FRAME = 0.008;
static const double HURRIED_PACE = 3;
/* A longer gap between frames means that the player has walked away. */
static const double ABSENCE_SECONDS = 300;

BattleRecord game_record(const Game *game) {
    const LoadedBattle *battle = game->battle;
    return (BattleRecord){battle->map, &battle->history, {battle->players[0], battle->players[1]}};
}

int game_lone_person(const Game *game) {
    return lone_person(game->battle->players);
}

static bool is_over(const Game *game) {
    return match_battle(&game->match)->outcome != OUTCOME_NONE;
}

/* Merely opening a skirmish does not replace the autosave. */
static void keep_progress(Game *game) {
    bool matters = game->battle->history.done > 0 || game->options.listener.ended;
    if (matters && !game->options.play_test && !game->deploying && !is_over(game)) {
        BattleRecord record = game_record(game);
        autosave(game->app, &record, game->seconds);
    }
}

static void keep_replay(Game *game) {
    if (!game->options.play_test && !game->recorded && game->battle->history.done > 0) {
        BattleRecord record = game_record(game);
        replay_keep_battle(game->app, &record);
        game->recorded = true;
    }
}

void game_catch_up(Game *game) {
    const History *history = &game->battle->history;
    EventLog events = {0};
    event_log_add_all(&events, &game->opening);
    const Battle *first = events.count > 0 ? &game->laid_out : &history->start;
    history_events(history, &events);
    battlefield_jump(&game->field, first, events.items, events.count);
    event_log_free(&events);
    game->match.fresh.count = 0;
    game->recorded &= is_over(game);
    game->skipping = false;
    game->puzzle_due = false;
    orders_refresh(&game->orders);
}

static void begin_match(Game *game) {
    match_free(&game->match);
    match_begin(&game->match, &game->battle->history, game->battle->players);
    orders_begin(&game->orders, &game->match);
    game->answers.revision = 0;
    game->input = NO_PANEL_INPUT;
    game->rested_slot = NONE;
    game->dialog = DIALOG_NONE;
    game->turn_seen = NONE;
    game->recorded = false;
    game->skipping = false;
    game->puzzle_due = false;
}

void game_start(Game *game, bool deploys) {
    LoadedBattle *battle = game->battle;
    BattleSetup setup = {.seed = game->seed, .difficulty = game->options.difficulty};
    for (int team = 0; team < TEAMS_MAX; team++) {
        setup.policies[team] =
            player_policy(battle->players[team], game->app->settings.ask_reactions);
    }
    battle_lay_out(&game->laid_out, &battle->scenario, &setup);
    Battle start = game->laid_out;
    game->opening.count = 0;
    if (!deploys) {
        battle_start(&start, &battle->scenario, &setup, &game->opening);
    }
    history_free(&battle->history);
    history_begin(&battle->history, &battle->scenario, &start);
    begin_match(game);
    event_log_add_all(&game->match.fresh, &game->opening);
    game->deploying = deploys;
    if (game->field.stage) {
        battlefield_jump(&game->field, &game->laid_out, NULL, 0);
    } else {
        battlefield_open(&game->field, game->app, battle, &game->laid_out);
    }
}

static bool offers_deployment(const Game *game) {
    return game->options.deploys && game->battle->scenario.start.width > 0;
}

void game_restart(Game *game) {
    keep_replay(game);
    for (int i = 0; i < FIXTURES_MAX; i++) {
        game->notes[i] = (LockNotes){0};
    }
    game->seed = app_next_seed(game->app);
    game_start(game, offers_deployment(game));
}

void game_leave(Game *game) {
    Outcome outcome = match_battle(&game->match)->outcome;
    keep_progress(game);
    keep_replay(game);
    app_pop(game->app);
    BattleListener listener = game->options.listener;
    if (listener.ended) {
        BattleEnd end = outcome == OUTCOME_PLAYER_WON ? BATTLE_WON : BATTLE_LOST;
        listener.ended(game->app, listener.context, outcome == OUTCOME_NONE ? BATTLE_LEFT : end,
                       &game->battle->history);
    }
}

/* The computer thinks one command ahead of what is shown. */
static void advance(Game *game) {
    Match *match = &game->match;
    BattleStage *stage = game->field.stage;
    double deadline = clock_seconds() + THINKING_SECONDS_PER_FRAME;
    bool thinks;
    do {
        if (game->skipping) {
            stage_skip(stage);
        }
        if (match->fresh.count > 0 && !stage_is_busy(stage)) {
            stage_play(stage, match->fresh.items, match->fresh.count);
            match->fresh.count = 0;
        }
        thinks = !game->deploying && match->fresh.count == 0 && match_awaits_computer(match) &&
                 stage_dialogue(stage) == NONE;
        if (thinks) {
            match_think(match);
        }
    } while (thinks && clock_seconds() < deadline);
    if (thinks || (match->fresh.count > 0 && stage_dialogue(stage) == NONE)) {
        ui_animate(game->app->ui);
    }
    orders_refresh(&game->orders);
}

static void begin_turn_on_screen(Game *game) {
    const Battle *battle = match_battle(&game->match);
    int turn = battle->round * TEAMS_MAX + battle->turn;
    if (turn == game->turn_seen) {
        return;
    }
    if (turn > game->turn_seen) {
        keep_progress(game);
    }
    int first = orders_next_squad(&game->orders, 1);
    if (game->turn_seen != NONE && game->orders.piece == NONE && first != NONE) {
        battlefield_look_at(&game->field, first);
    }
    game->turn_seen = turn;
}

/* What is due once everything has been shown. */
static void follow_up(Game *game) {
    game->skipping &= match_awaits_computer(&game->match);
    if (is_over(game)) {
        keep_replay(game);
    } else if (game->puzzle_due) {
        game->puzzle_due = false;
        game_open_puzzle(game);
    } else if (game_takes_orders(game)) {
        begin_turn_on_screen(game);
    }
}

static void keep_time(Game *game) {
    double now = ui_time(game->app->ui);
    if (now - game->clock < ABSENCE_SECONDS) {
        game->seconds += now - game->clock;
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
    bool computer = game->match.computers[battlefield_battle(&game->field)->turn];
    return computer && game->hurries ? HURRIED_PACE : 1;
}

static void frame(App *app, void *state) {
    Game *game = state;
    keep_time(game);
    game->match.asks = app->settings.ask_reactions;
    WorldInput input = battlefield_begin_frame(&game->field);
    game_take_board_input(game, &input);
    if (pace_of(game) > 0) {
        advance(game);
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
    if (game->dialog != DIALOG_NONE) {
        game_dialog(game);
    } else if (is_over(game) && game_is_at_rest(game)) {
        result_dialog(game);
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
    (void)app;
    keep_progress(state);
    return true;
}

static void destroy(App *app, void *state) {
    (void)app;
    Game *game = state;
    highlights_free(&game->highlights);
    battlefield_close(&game->field);
    match_free(&game->match);
    event_log_free(&game->opening);
    loaded_battle_destroy(game->battle);
    word_file_free(&game->words);
    free(game);
}

static const ScreenType battle_screen = {
    .name = SCREEN_NAME, .frame = frame, .shown = shown, .closing = closing, .destroy = destroy};

/* With no word list, locks draw jumbles of letters, so the battle can still be played. */
static Game *game_create(App *app, LoadedBattle *battle, BattleOptions options) {
    Game *game = memory_alloc(1, sizeof *game);
    game->app = app;
    game->battle = battle;
    game->options = options;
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

static void open_new(App *app, char *map, Scenario *scenario, BattleOptions options) {
    LoadedBattle *battle = memory_alloc(1, sizeof *battle);
    battle->map = map;
    battle->scenario = *scenario;
    *scenario = (Scenario){0};
    for (int team = 0; team < TEAMS_MAX; team++) {
        battle->players[team] = options.players[team];
    }
    Game *game = game_create(app, battle, options);
    game->seed = app_next_seed(app);
    game_start(game, offers_deployment(game));
    app_push(app, &battle_screen, game);
}

bool battle_screen_open_file(App *app, const char *path, BattleOptions options, Error *error) {
    PlayableMap playable;
    if (!playable_load(&playable, path, app->rules, error)) {
        return false;
    }
    open_new(app, playable_pack(&playable), &playable.scenario, options);
    playable_free(&playable);
    return true;
}

void battle_screen_open(App *app, const char *map, Scenario *scenario, BattleOptions options) {
    open_new(app, memory_copy_text(map), scenario, options);
}

void battle_screen_resume(App *app, LoadedBattle *battle, double seconds, BattleListener listener) {
    BattleOptions options = {.difficulty = battle->history.now.difficulty,
                             .deploys = listener.ended != NULL,
                             .listener = listener};
    Game *game = game_create(app, battle, options);
    game->seconds = seconds;
    begin_match(game);
    battlefield_open(&game->field, app, battle, &battle->history.now);
    game_catch_up(game);
    game_resume_picking(game);
    app_push(app, &battle_screen, game);
}
