/* Screens open each other by name, so that none has to know another's code:
 *
 *     app_go(app, (ScreenRoute){.screen = SCREEN_SETTINGS});
 *
 * A route holds what the screen needs. A screen gives its result through a callback in there. */
#pragma once

#include "app/screen.h"
#include "match/saving.h"
#include "view/art/figure.h"

typedef enum BattleEnd { BATTLE_WON, BATTLE_LOST, BATTLE_LEFT, BATTLE_LEFT_UNSAVED } BattleEnd;

/* All zeros outside a campaign or an expedition. In those, the battle's result offers only to go on
 * or to undo. */
typedef struct CampaignLink {
    const Playthrough *playthrough; /* is saved together with the battle */
    /* Called once, right after the battle's app_pop, so it may push another screen. It is not
     * called if the window is closed or a save is loaded. `history` holds until the frame ends. */
    void (*ended)(App *app, void *context, BattleEnd end, const History *history);
    void *context;
    BattleKeeper keeper; /* with one, the battle cannot be restarted or saved in a slot */
} CampaignLink;

typedef struct BattleOptions {
    int players[TEAMS_MAX]; /* an AiKind, or PLAYED_BY_PERSON */
    int budgets[TEAMS_MAX]; /* as in AiSetup */
    Difficulty difficulty;
    bool deploys;   /* as in BattleSetup */
    bool play_test; /* of a map being edited: nothing is saved */
    CampaignLink campaign;
} BattleOptions;

#define BATTLE_OPTIONS_DEFAULT                                                                     \
    ((BattleOptions){.players = {PLAYED_BY_PERSON, AI_TACTICIAN, AI_TACTICIAN, AI_TACTICIAN},      \
                     .difficulty = DIFFICULTY_NORMAL})

/* The player's own marks on the letters, as word_letter_set counts them. All zeros is none. */
typedef struct LockNotes {
    uint32_t in;
    uint32_t out;
} LockNotes;

typedef struct LockVisit {
    RuneLock lock;
    int guesses_left;
    bool gate;          /* else a chest */
    bool is_wayside;    /* it is in no battle, so `guesses_left` are all that there will be */
    const char *reward; /* a translated sentence, shown if it opens; copied; may be null */
    const char *clue;   /* in English; it outlives the visit; may be null */
    LockNotes *notes;   /* kept by the caller from visit to visit; may be null */
    /* Called with each guess as it is made. A player who leaves without one has spent nothing. */
    void (*guess)(void *context, Word word);
    /* A word that fits the answers so far; the screen then plays it as a guess. Null allows
     * no hints. */
    Word (*hint)(void *context);
    void *context;
} LockVisit;

typedef struct BallistaVisit {
    BallistaSetup setup;
    uint64_t seed;      /* that the volley will be scored with */
    const char *target; /* its translated name; copied */
    Figure figure;      /* of the target; with no `art`, a bullseye is shown */
    int damage;         /* of each bolt that scores */
    /* Called once with a valid volley as the screen closes; never, if no bolt was fired. */
    void (*fired)(void *context, const Volley *volley);
    void *context;
    /* Null in a battle. Elsewhere it tells what so many hits win, in a translated sentence, and
     * `target` says what is at stake. */
    const char *(*prize)(void *context, int hits);
} BallistaVisit;

typedef enum ScreenName {
    SCREEN_BALLISTA, /* `ballista` */
    SCREEN_BATTLE,   /* `battle` */
    SCREEN_CAMPAIGN, /* `campaign` */
    SCREEN_DUEL_SETUP,
    SCREEN_EDITOR,
    SCREEN_EXPEDITION,
    SCREEN_LATEST_SAVE, /* loads it, and so replaces every screen above the title's */
    SCREEN_LOAD,
    SCREEN_LOCK,         /* `lock` */
    SCREEN_MAP_LIST,     /* `file`, the map to show first */
    SCREEN_MODS,         /* `file`, a pack to install; only the title screen may lie under it */
    SCREEN_NEW_CAMPAIGN, /* `file`, the campaign to show first */
    SCREEN_PROJECTS,
    SCREEN_REFERENCE,
    SCREEN_REPLAY, /* `replay`, of a battle or a duel */
    SCREEN_REPLAY_LIST,
    SCREEN_SAVE,         /* `save` */
    SCREEN_SAVED_BATTLE, /* `saved` */
    SCREEN_SETTINGS,
    SCREEN_YARD,
} ScreenName;

/* The screen takes over a Scenario, LoadedBattle, Playthrough or Replay, and copies the rest. */
typedef struct ScreenRoute {
    ScreenName screen;
    /* clang-format off */
    union {
        struct { const char *map; Scenario *scenario; BattleOptions options; } battle;
        struct { LoadedBattle *battle; double seconds; CampaignLink campaign; } saved;
        struct { const Playthrough *playthrough; LoadedBattle *battle; /* or null */ } campaign;
        const char *file; /* may be null */
        const BallistaVisit *ballista;
        const LockVisit *lock;
        const SaveDraft *save; /* what it borrows must last until the dialog closes */
        Replay *replay;
    };
    /* clang-format on */
} ScreenRoute;

void app_go(App *app, ScreenRoute route);
