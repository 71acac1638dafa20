/* Questions about a campaign's arrows, which all leave aside whether an arrow's proviso is met. */
#pragma once

#include "campaign/campaign.h"

/* A way from the first chapter to another. */
typedef struct Trail {
    ChapterSet before; /* empty for the first chapter, and for one that no arrows lead to */
    int last;          /* the last of those that is no side mission, or NONE */
} Trail;

/* An index into the arrows of `from`, or NONE. */
int roads_find_arrow(const Campaign *campaign, int from, int to);
/* The chapters that one arrow or more lead to. It has `from` itself only if they make a circle. */
ChapterSet roads_reach(const Campaign *campaign, int from);
/* At a fork it takes the first arrow that leads there, but keeps among `preferred` where it can. */
Trail roads_trail(const Campaign *campaign, int to, ChapterSet preferred);
/* How many of those chapters are battles on the road: no story stop, and no side mission. */
int roads_count_battles(const Campaign *campaign, ChapterSet chapters);
/* For each chapter, how many such battles there are on the longest way to it, itself included. */
void roads_number(const Campaign *campaign, int numbers[CHAPTERS_MAX]);
/* The level that a victory in the chapter leads to: the lowest of the battles that can follow. */
int roads_level_after(const Campaign *campaign, int chapter);
/* How many fighters the chapters on the trail to this one recruit, its own included. */
int roads_count_recruits(const Campaign *campaign, int to);
/* The first battle on that trail, if nobody has joined by then: its map's squads then become the
 * party. Otherwise NONE. */
int roads_founding_battle(const Campaign *campaign, int to);
