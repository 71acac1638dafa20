/* How far a player has got in a campaign, and the steps from one battle to the next. */
#pragma once

#include "campaign/bonds.h"
#include "campaign/flags.h"
#include "campaign/party.h"

/* A chapter runs through the first five in order. A story stop has no camp and no battle. */
#define STEPS(X)                                                                                   \
    X(STEP_JOURNEY, "journey")                                                                     \
    X(STEP_PROLOGUE, "prologue")                                                                   \
    X(STEP_CAMP, "camp")                                                                           \
    X(STEP_BATTLE, "battle")                                                                       \
    X(STEP_EPILOGUE, "epilogue")                                                                   \
    X(STEP_ENDING, "ending")                                                                       \
    X(STEP_FINISHED, "finished")
typedef enum Step { STEPS(KIND_VALUE) } Step;
#define STEP_COUNT KIND_COUNT(STEPS)

/* A flat value. */
typedef struct Progress {
    Difficulty difficulty;
    bool lasting_wounds; /* the optional rule that the fallen miss the next battle */
    /* The one being played. On the journey map it is the one proposed, and from STEP_ENDING on the
     * last one. If it is among `done` before that, the player has gone back for its stars. */
    int chapter;
    Step step;
    ChapterSet done;
    int station; /* the last of those on the road, where the party stands; NONE at first */
    uint8_t stars[CHAPTERS_MAX]; /* a bit for each that has been earned */
    CarriedFlags flags;
    Rapports rapports;
    Party party;
    /* A side mission's recruits are only guests until it is won. If the player turns back, the
     * party is again as it set out, so that their items cannot be kept or sold either. */
    bool has_guests;
    Party before_guests;
} Progress;

extern const char *const step_ids[STEP_COUNT];

Progress progress_begin(const Campaign *campaign, Difficulty difficulty);
/* As if the chapters on the way there had been won, with no star and no flag of a map's. */
Progress progress_begin_at(const Campaign *campaign, const Rules *rules, Difficulty difficulty,
                           int chapter);
/* Goes on to the next step; the recruits join as camp is reached. A battle is left by progress_win
 * (spoils.h) or progress_retreat instead. */
void progress_advance(Progress *progress, const Campaign *campaign, const Rules *rules);
/* Puts the squads that march on the chapter's map, with the perks of their bonds. On a return for
 * stars, nobody fights above progress_level_limit. */
void progress_take_field(const Progress *progress, const Campaign *campaign, Scenario *scenario);
/* From the battle back to camp, with nothing lost. */
void progress_retreat(Progress *progress);
/* From camp or the finale back to the journey map. */
void progress_turn_back(Progress *progress, const Campaign *campaign);
/* Fits a loaded Progress to a campaign that has changed since: the chapters on the way to its own
 * count as done and bring their levels, missing recruits join, and the number of squads becomes the
 * chapter's. */
void progress_reconcile(Progress *progress, const Campaign *campaign, const Rules *rules);

static inline bool progress_has_done(const Progress *progress, int chapter) {
    return progress->done & chapter_bit(chapter);
}

/* Whether the chapter being played is one that the player can give up. */
bool progress_is_detour(const Progress *progress, const Campaign *campaign);
/* The first battle has no camp: its squads are as muster_suggest makes them. */
bool progress_has_camp(const Progress *progress, const Campaign *campaign);
/* The highest level at which a hero fights in that chapter. */
int progress_level_limit(const Progress *progress, const Campaign *campaign, int chapter);
bool progress_sells(const Progress *progress, const Campaign *campaign, Id item);
int progress_star_total(const Progress *progress);
bool progress_meets(const Progress *progress, Proviso proviso);
/* The chapters not yet done that the player can set out for: roads onward, and side missions. */
ChapterSet progress_open(const Progress *progress, const Campaign *campaign);
/* The lines of a story that this player is told. `lines` has room for STORY_LINES_MAX. */
Story progress_tell(const Progress *progress, Story whole, StoryLine *lines);
/* The same for the story of this step. */
Story progress_story(const Progress *progress, const Campaign *campaign, StoryLine *lines);
