#include "screens/camp/campaign_screen.h"

#include "campaign/muster.h"
#include "panels/saving.h"
#include "platform/audio/audio.h"
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

static const double FADE_SECONDS = 0.25;

typedef struct CampaignScreen {
    Playthrough playthrough;
    bool in_interlude; /* how the battle ended is shown, before the Progress's own step */
    BattleEnd battle_end;
    bool settled;  /* the step has been entered, and has something to show */
    bool arriving; /* camp is reached from the story, not from a save or a defeat */
    double began;
    JourneyScene journey;
    StoryLine lines[STORY_LINES_MAX];
    Story told; /* those of the step's lines that this player is told */
    StoryScene story;
    CampVisit camp;
    VictoryScene victory;
} CampaignScreen;

static bool step_is_story(Step step) {
    return step == STEP_PROLOGUE || step == STEP_EPILOGUE || step == STEP_ENDING;
}

static bool has_camp(const CampaignScreen *screen) {
    return progress_has_camp(&screen->playthrough.progress, &screen->playthrough.campaign);
}

/* A story stop has no spoils to show them in. */
static void tell_gifts(App *app, const Chapter *chapter) {
    Ui *ui = app->ui;
    if (chapter->gold > 0) {
        ui_toast(ui, tr(ui, "+{gold} gold", ARGS(INT_ARG("gold", chapter->gold))));
    }
    for (int i = 0; i < chapter->recruits.count; i++) {
        ui_toast(ui, scenery_joins(app, chapter->recruits.ids[i]));
    }
}

static void go_on(App *app, CampaignScreen *screen) {
    Playthrough *playthrough = &screen->playthrough;
    const Chapter *chapter = playthrough_chapter(playthrough);
    if (playthrough->progress.step == STEP_EPILOGUE && !chapter_has_battle(chapter)) {
        tell_gifts(app, chapter);
    }
    progress_advance(&playthrough->progress, &playthrough->campaign, app->rules);
    screen->arriving = true;
    screen->settled = false;
}

static void retreat(CampaignScreen *screen) {
    progress_retreat(&screen->playthrough.progress);
    screen->in_interlude = false;
    screen->arriving = false;
    screen->settled = false;
}

static void battle_ended(App *app, void *context, BattleEnd end, const History *history) {
    CampaignScreen *screen = context;
    Playthrough *playthrough = &screen->playthrough;
    bool untouched = history->done == 0 && history->now.round <= 1;
    bool is_decided = end == BATTLE_WON || end == BATTLE_LOST;
    if (!is_decided && playthrough_is_test(playthrough)) {
        app_pop(app);
        return;
    }
    if (!is_decided && untouched && has_camp(screen)) {
        retreat(screen);
        return;
    }
    screen->in_interlude = true;
    screen->battle_end = end;
    screen->began = ui_time(app->ui);
    if (end == BATTLE_WON) {
        Progress *progress = &playthrough->progress;
        screen->victory =
            (VictoryScene){.is_return = progress_has_done(progress, progress->chapter)};
        screen->victory.spoils = progress_win(progress, &playthrough->campaign, history);
    }
    /* A battle that was left has saved itself, and Resume goes on with it. */
    if (is_decided) {
        autosave_campaign(app, playthrough, NULL);
    }
}

static void march(App *app, CampaignScreen *screen) {
    Playthrough *playthrough = &screen->playthrough;
    Scenario *scenario = &playthrough->map.scenario;
    autosave_campaign(app, playthrough, NULL);
    progress_advance(&playthrough->progress, &playthrough->campaign, app->rules);
    progress_take_field(&playthrough->progress, &playthrough->campaign, scenario);
    screen->settled = true;

    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.difficulty = playthrough->progress.difficulty;
    options.deploys = has_camp(screen);
    options.play_test = playthrough_is_test(playthrough);
    AiSetup opponent = ai_opponent(options.difficulty);
    options.players[TEAM_ENEMY] = opponent.kind;
    options.budgets[TEAM_ENEMY] = opponent.budget;
    options.campaign = (CampaignLink){playthrough, battle_ended, .context = screen};
    char *map = playable_pack(&playthrough->map);
    app_go(app, (ScreenRoute){SCREEN_BATTLE, .battle = {map, scenario, options}});
    free(map);
    playthrough_drop_map(playthrough);
}

/* Without its map a chapter cannot go on; the last save stays as it was. */
static bool pitch_camp(App *app, CampaignScreen *screen) {
    Playthrough *playthrough = &screen->playthrough;
    Error error;
    if (!playthrough_load_map(playthrough, &error)) {
        app_show_error(app, tr(app->ui, "The chapter's map cannot be opened"),
                       tr_error(app->ui, &error));
        app_pop(app);
        return false;
    }
    Party *party = &playthrough->progress.party;
    if (!has_camp(screen)) {
        muster_suggest(party, &playthrough->map.scenario);
    } else if (screen->arriving || party_march_refusal(party)) {
        muster_arrive(party, &playthrough->map.scenario);
    }
    screen->camp = (CampVisit){.scene.hero = party->squads[0].heroes[0]};
    return true;
}

/* Skips the steps that have nothing to show, and prepares the next one. */
static void settle(App *app, CampaignScreen *screen) {
    Playthrough *playthrough = &screen->playthrough;
    Progress *progress = &playthrough->progress;
    screen->told = progress_story(progress, &playthrough->campaign, screen->lines);
    if (progress->step == STEP_CAMP && !pitch_camp(app, screen)) {
        return;
    }
    if (progress->step == STEP_CAMP && screen->journey.skips_battle) {
        progress_skip_battle(progress, &playthrough->campaign, app->rules);
        settle(app, screen);
        return;
    }
    if (step_is_story(progress->step) && screen->told.count == 0) {
        go_on(app, screen);
        settle(app, screen);
        return;
    }
    screen->settled = true;
    screen->began = ui_time(app->ui);
    if (progress->step == STEP_JOURNEY || progress->step == STEP_FINISHED) {
        screen->journey = (JourneyScene){.chosen = progress->chapter, .walk_began = screen->began};
    }
    screen->story = (StoryScene){.page_began = screen->began};
    if (progress->step == STEP_CAMP && !has_camp(screen)) {
        march(app, screen);
    }
}

/* A battle that is under way or was left has saved itself. After a defeat this saves, since the
 * player may have changed the difficulty. */
static bool save_on_leaving(App *app, const CampaignScreen *screen, LeaveFunction leave) {
    bool is_beaten = screen->in_interlude && screen->battle_end == BATTLE_LOST;
    return (screen->playthrough.progress.step == STEP_BATTLE && !is_beaten) ||
           autosave_campaign(app, &screen->playthrough, leave);
}

static void interlude_frame(App *app, CampaignScreen *screen) {
    Playthrough *playthrough = &screen->playthrough;
    if (screen->battle_end == BATTLE_WON) {
        if (victory_frame(app, playthrough, &screen->victory, screen->began)) {
            screen->in_interlude = false;
            screen->settled = false;
        }
        return;
    }
    SetbackChoice choice = setback_frame(app, playthrough, screen->battle_end);
    if (choice == SETBACK_TITLE) {
        if (save_on_leaving(app, screen, app_pop)) {
            app_pop(app);
        }
    } else if (choice != SETBACK_UNDECIDED) {
        retreat(screen);
        if (choice == SETBACK_RETRY && pitch_camp(app, screen)) {
            march(app, screen);
        }
    }
}

static void turn_back(CampaignScreen *screen) {
    progress_turn_back(&screen->playthrough.progress, &screen->playthrough.campaign);
    screen->settled = false;
}

static void run_finale(App *app, CampaignScreen *screen) {
    Playthrough *playthrough = &screen->playthrough;
    FinaleChoice choice = finale_frame(app, playthrough, &screen->camp.bonds, screen->told,
                                       journey_has_detours(app, playthrough, &screen->journey));
    if (choice == FINALE_MAP) {
        turn_back(screen);
    } else if (choice == FINALE_TITLE && save_on_leaving(app, screen, app_pop)) {
        app_pop(app);
    }
}

static void step_frame(App *app, CampaignScreen *screen) {
    Playthrough *playthrough = &screen->playthrough;
    Step step = playthrough->progress.step;
    if (step == STEP_JOURNEY && journey_frame(app, playthrough, &screen->journey)) {
        playthrough->progress.chapter = screen->journey.chosen;
        autosave_campaign(app, playthrough, NULL);
        go_on(app, screen);
    } else if (step_is_story(step) && story_frame(app, playthrough, screen->told, &screen->story)) {
        go_on(app, screen);
    } else if (step == STEP_CAMP && playthrough->has_map &&
               camp_frame(app, playthrough, &screen->camp)) {
        march(app, screen);
    } else if (step == STEP_CAMP && screen->camp.scene.turns_back) {
        turn_back(screen);
    } else if (step == STEP_FINISHED) {
        run_finale(app, screen);
    }
}

static void campaign_frame(App *app, void *state) {
    CampaignScreen *screen = state;
    if (!screen->in_interlude && !screen->settled) {
        settle(app, screen);
    }
    if (screen->in_interlude) {
        interlude_frame(app, screen);
    } else if (screen->settled) {
        step_frame(app, screen);
    }
    double darkness = 1 - ui_progress(app->ui, screen->began, FADE_SECONDS);
    if (darkness > 0) {
        ui_fill(app->ui, ui_screen(app->ui),
                pixel_with_alpha(COLOUR_EDGE, (int)(darkness * UINT8_MAX)));
    }
}

static void campaign_shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_CAMP);
}

static bool campaign_closing(App *app, void *state) {
    return save_on_leaving(app, state, app_quit);
}

static bool campaign_keep(App *app, void *state) {
    return save_on_leaving(app, state, NULL);
}

static void campaign_destroy(void *state) {
    CampaignScreen *screen = state;
    playthrough_free(&screen->playthrough);
    free(screen);
}

static const ScreenType CAMPAIGN_SCREEN = {.name = "campaign",
                                           .frame = campaign_frame,
                                           .shown = campaign_shown,
                                           .closing = campaign_closing,
                                           .keep = campaign_keep,
                                           .destroy = campaign_destroy};

void campaign_screen_open(App *app, const Playthrough *playthrough, LoadedBattle *battle) {
    CampaignScreen *screen = memory_alloc(1, sizeof *screen);
    screen->playthrough = *playthrough;
    screen->settled = battle != NULL;
    if (!battle && playthrough->progress.step == STEP_BATTLE) {
        progress_retreat(&screen->playthrough.progress);
    }
    if (text_equal(playthrough->campaign.folder, app->user_folder.text)) {
        app_add_locale_folder(app, path_join(app->user_folder.text, "locale").text);
    }
    app_push(app, &CAMPAIGN_SCREEN, screen);
    if (battle) {
        CampaignLink link = {&screen->playthrough, battle_ended, .context = screen};
        app_go(app, (ScreenRoute){SCREEN_SAVED_BATTLE, .saved = {battle, 0, link}});
    }
}

Playthrough *campaign_screen_playthrough(const App *app) {
    CampaignScreen *screen = app_screen_state(app, CAMPAIGN_SCREEN.name);
    return screen ? &screen->playthrough : NULL;
}
