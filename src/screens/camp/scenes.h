/* The scenes that the campaign's screen shows in turn. Each function runs one frame, and returns
 * whether the player wants to go on. A scene's state starts as all zeros, except for its times. */
#pragma once

#include "app/app.h"
#include "campaign/spoils.h"
#include "panels/camp/camp.h"

enum { STAR_WORDS_SIZE = 256 };

typedef struct ChapterStars {
    int count;
    char words[STARS_MAX][STAR_WORDS_SIZE];
} ChapterStars;

typedef struct JourneyScene {
    int chosen; /* the chapter on the banner */
    double walk_began;
    bool skips_battle;                /* in a play-test, the maker goes on as if it were won */
    const char *language;             /* of the stars' words; null until they are read */
    ChapterStars stars[CHAPTERS_MAX]; /* of the chapters that are done or open */
} JourneyScene;

/* The player sets out for the chapter that is chosen. */
bool journey_frame(App *app, const Playthrough *playthrough, JourneyScene *scene);
/* Whether the map still has a side mission or a star to offer. */
bool journey_has_detours(App *app, const Playthrough *playthrough, JourneyScene *scene);

typedef struct StoryScene {
    int line;
    int page; /* of a line that is too long for the panel */
    double page_began;
    bool page_shown; /* at once, because the player clicked while it was being typed */
} StoryScene;

/* The story has at least one line. */
bool story_frame(App *app, const Campaign *campaign, Story story, StoryScene *scene);

/* The chapter's map is loaded. */
bool camp_frame(App *app, Playthrough *playthrough, CampScene *scene);

typedef struct VictoryScene {
    Spoils spoils;
    bool cheered; /* the sound of a new level has been played */
} VictoryScene;

bool victory_frame(App *app, const Playthrough *playthrough, VictoryScene *scene, double began);

typedef enum SetbackChoice {
    SETBACK_UNDECIDED,
    SETBACK_RETRY,
    SETBACK_CAMP,
    SETBACK_TITLE
} SetbackChoice;

/* After a battle that was lost, or else left. The player may change the difficulty here. */
SetbackChoice setback_frame(App *app, Playthrough *playthrough, BattleEnd end);

typedef enum FinaleChoice { FINALE_UNDECIDED, FINALE_TITLE, FINALE_MAP } FinaleChoice;

/* `ending` is as this player was told it. */
FinaleChoice finale_frame(App *app, const Playthrough *playthrough, Story ending, bool offers_map);
