/* Checking a campaign as a whole: its arrows, flags, maps, speakers and pictures. */
#pragma once

#include "content/saves/campaign_read.h"
#include "content/scenario/survey.h"

/* A chapter's map, or else why it cannot be read. A story stop has neither. */
typedef struct ChapterMap {
    const Survey *survey;
    const Error *fault;
} ChapterMap;

/* The flags that the campaign's chapters and maps set, each once. The names are borrowed. */
typedef ARRAY(const char *) FlagNames;

/* `maps` has an entry for each chapter. Free `items` when done. */
FlagNames campaign_flag_names(const Campaign *campaign, const ChapterMap *maps);
/* Adds to the faults that campaign_survey found. */
void campaign_check(const Campaign *campaign, const Rules *rules, const ChapterMap *maps,
                    CampaignFaults *faults);
/* Reads the campaign and its maps, and lists all their faults. False if the file is no JSON. */
bool campaign_check_file(const char *path, const Rules *rules, CampaignFaults *faults,
                         Error *error);
