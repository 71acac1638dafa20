/* A campaign as its maker wrote it: chapters, the arrows between them, and their story. Immutable
 * once loaded.
 *
 * No string is null. Those that are shown are English, and are translated then. An id or a chapter
 * is NONE only in a campaign that was read with faults, which is never played. docs/campaigns.md
 * gives the meaning of each field. */
#pragma once

#include "board/scenario.h"

enum {
    CHAPTERS_MAX = 64,
    ROSTER_MAX = 48,
    CAMP_SQUADS_MAX = 6,
    SQUADS_OF_MAP = 0, /* in place of a number: as many as the chapter's map has */
    GOLD_MAX = 999999,
    PLACE_MAX = 100, /* coordinates on the journey's picture run from 0 to this */
    STORY_LINES_MAX = 500,
    CAMPAIGN_TESTS_MAX = 4,
    CAMPAIGN_FLAGS_MAX = 256,
    BONDS_MAX = 128,
    BOND_STAGES_MAX = 3,
    BOND_POINTS_MAX = 99,
};

/* A bit for each chapter. */
typedef uint64_t ChapterSet;

static inline ChapterSet chapter_bit(int chapter) {
    return chapter == NONE ? 0 : (ChapterSet)1 << chapter;
}

#define CAMPAIGN_TESTS(X)                                                                          \
    X(TEST_FLAG, "flag")                                                                           \
    X(TEST_PLAYED, "played")                                                                       \
    X(TEST_STARS, "stars")                                                                         \
    X(TEST_JOINED, "joined")
typedef enum CampaignTestKind { CAMPAIGN_TESTS(KIND_VALUE) } CampaignTestKind;
#define CAMPAIGN_TEST_COUNT KIND_COUNT(CAMPAIGN_TESTS)

/* A question about what the player has done. */
typedef struct CampaignTest {
    CampaignTestKind kind;
    const char *flag;
    int subject; /* the chapter or the fighter */
    int least;   /* of the stars, or of a counter; 0 asks only that the flag is set */
    bool negated;
} CampaignTest;

/* It is met if all its tests are, and so always if it has none. */
typedef struct Proviso {
    const CampaignTest *tests;
    int count;
} Proviso;

#define STAGE_SIDES(X)                                                                             \
    X(SIDE_EITHER, "either", N_("Either side"))                                                    \
    X(SIDE_LEFT, "left", N_("On the left"))                                                        \
    X(SIDE_RIGHT, "right", N_("On the right"))
typedef enum StageSide { STAGE_SIDES(KIND_VALUE) } StageSide;
#define SIDE_COUNT KIND_COUNT(STAGE_SIDES)

#define STORY_POSES(X)                                                                             \
    X(POSE_STANDING, "standing", N_("Calm"))                                                       \
    X(POSE_HURT, "hurt", N_("In pain"))                                                            \
    X(POSE_CHEER, "cheer", N_("Cheering"))
typedef enum StoryPose { STORY_POSES(KIND_VALUE) } StoryPose;
#define POSE_COUNT KIND_COUNT(STORY_POSES)

typedef struct StoryLine {
    const char *speaker;  /* a fighter's or boss's id, any other name, or "" for the narrator */
    const char *portrait; /* such an id, a picture in art/fighters, or "" for the speaker's own */
    const char *text;
    const char *backdrop;
    StageSide side;
    StoryPose pose; /* the speaker keeps it until its next line */
    Proviso proviso;
} StoryLine;

typedef struct Story {
    const StoryLine *lines;
    int count;
} Story;

#define STORY_PARTS(X)                                                                             \
    X(STORY_BEFORE, "before")                                                                      \
    X(STORY_AFTER, "after")                                                                        \
    X(STORY_ENDING, "ending") /* the campaign's own */
typedef enum StoryPart { STORY_PARTS(KIND_VALUE) } StoryPart;

typedef struct IdList {
    const Id *ids;
    int count;
} IdList;

typedef struct Arrow {
    int to;
    Proviso proviso;
} Arrow;

/* What a star pays, the first time that it is earned. */
typedef struct Prize {
    int gold;
    Id item;    /* or NONE */
    Id recruit; /* likewise */
} Prize;

typedef struct Chapter {
    const char *id; /* saves know it by this */
    const char *name;
    const char *description;
    const char *map; /* a file name, or "" for a stop that has only story */
    bool is_side;    /* optional: playing it does not take the party along the road */
    int number;      /* from 1: which battle of the road it is, or comes after */
    int place_x;
    int place_y;
    int level;
    int squad_count;
    int gold;
    IdList recruits; /* fighters */
    IdList shop;     /* items */
    Prize prizes[STARS_MAX];
    const char *const *sets; /* the flags that finishing it sets */
    int set_count;
    const Arrow *arrows;
    int arrow_count;
    Story before;
    Story after;
} Chapter;

typedef struct BondStage {
    int points; /* that the pair needs for it; more at each stage */
    Id perk;    /* a talent for both, in place of that of the stage before; or NONE */
    Story talk;
} BondStage;

/* What can grow between two fighters who share a squad. */
typedef struct Bond {
    const char *name;
    Id fighters[2];
    BondStage stages[BOND_STAGES_MAX];
    int stage_count;
} Bond;

typedef struct Campaign {
    const char *id;     /* its file's name, without the ending */
    const char *folder; /* the assets, mod or user's folder that it was found in */
    const char *name;
    const char *description;
    const char *journey;
    int gold;
    const Chapter *chapters; /* it starts at the first */
    int chapter_count;
    Story ending;
    const Bond *bonds;
    int bond_count;
    Arena arena;
} Campaign;

extern const char *const campaign_test_ids[CAMPAIGN_TEST_COUNT];
extern const char *const stage_side_ids[SIDE_COUNT];
extern const char *const story_pose_ids[POSE_COUNT];
extern const char *const story_part_ids[KIND_COUNT(STORY_PARTS)];

static inline bool chapter_has_battle(const Chapter *chapter) {
    return chapter->map[0] != '\0';
}

static inline bool prize_is_empty(Prize prize) {
    return prize.gold == 0 && prize.item == NONE && prize.recruit == NONE;
}

static inline int bond_points_max(const Bond *bond) {
    return bond->stages[bond->stage_count - 1].points;
}

/* The other of the pair, or NONE if the fighter is neither. */
static inline Id bond_partner(const Bond *bond, Id fighter) {
    if (fighter == bond->fighters[0]) {
        return bond->fighters[1];
    }
    return fighter == bond->fighters[1] ? bond->fighters[0] : NONE;
}

void campaign_free(Campaign *campaign);
/* The chapter with that id, or else the first that is played on a map of that name, or NONE. */
int campaign_find_chapter(const Campaign *campaign, const char *id);
/* STORY_ENDING ignores the chapter. */
Story campaign_story(const Campaign *campaign, int chapter, StoryPart part);
