/* A campaign as its maker wrote it: chapters and their story. Immutable once loaded.
 *
 * No string is null. Those that are shown are English, and are translated then. docs/campaigns.md
 * gives the meaning of each field. */
#pragma once

#include "combat/rules.h"

enum {
    CHAPTERS_MAX = 64,
    ROSTER_MAX = 48,
    CAMP_SQUADS_MAX = 6,
    GOLD_MAX = 999999,
    PLACE_MAX = 100, /* coordinates on the journey's picture run from 0 to this */
};

typedef enum StageSide { SIDE_EITHER, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } StageSide;

typedef enum StoryPose { POSE_STANDING, POSE_HURT, POSE_CHEER, POSE_COUNT } StoryPose;

typedef struct StoryLine {
    const char *speaker; /* a fighter's or boss's id, any other name, or "" for the narrator */
    const char *text;
    const char *backdrop;
    StageSide side;
    StoryPose pose; /* the speaker keeps it until its next line */
} StoryLine;

typedef struct Story {
    const StoryLine *lines;
    int count;
} Story;

typedef struct IdList {
    const Id *ids;
    int count;
} IdList;

typedef struct Chapter {
    const char *name;
    const char *description;
    const char *map; /* a file name, which no other chapter has */
    int place_x;
    int place_y;
    int level;
    int squad_count;
    int gold;
    IdList recruits; /* fighters, none of whom joins twice */
    IdList shop;     /* items */
    Story before;
    Story after;
} Chapter;

typedef struct Campaign {
    const char *id;     /* its file's name, without the ending */
    const char *folder; /* the assets, mod or user's folder that it was found in */
    const char *name;
    const char *description;
    const char *journey;
    int gold;
    const Chapter *chapters;
    int chapter_count;
    Story ending;
    Arena arena;
} Campaign;

void campaign_free(Campaign *campaign);
/* The chapter that is played on that map, or NONE. */
int campaign_find_chapter(const Campaign *campaign, const char *map);
/* The level that a victory in the chapter leads to. */
int campaign_level_after(const Campaign *campaign, int chapter);
/* Whether the item is for sale in the camp before the chapter. */
bool campaign_sells(const Campaign *campaign, int chapter, Id item);
