/* The scenes that the campaign's screen shows in turn. Each function runs one frame, and returns
 * whether the player wants to go on. A scene's state starts as all zeros, except for its times. */
#pragma once

#include "app/app.h"
#include "campaign/spoils.h"
#include "panels/camp/camp.h"
#include "screens/camp/bond_panels.h"
#include "screens/camp/talent_dialog.h"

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

/* Camp, with what a campaign adds to its panels. */
typedef struct CampVisit {
    CampScene scene;
    TalentDialog talents;
    bool hesitates; /* the player would march with talents unchosen, and is asked about that */
    BondScene bonds;
} CampVisit;

/* The chapter's map is loaded. */
bool camp_frame(App *app, Playthrough *playthrough, CampVisit *visit);

typedef struct VictoryScene {
    Spoils spoils;
    bool is_return; /* the chapter had been won before */
    bool cheered;   /* the sound of a new level has been played */
    bool is_read;   /* the player has gone on to the talents that are owed */
    TalentDialog talents;
} VictoryScene;

bool victory_frame(App *app, Playthrough *playthrough, VictoryScene *scene, double began);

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
FinaleChoice finale_frame(App *app, Playthrough *playthrough, BondScene *bonds, Story ending,
                          bool offers_map);
