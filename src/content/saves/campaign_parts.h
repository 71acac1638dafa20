/* What the files that read a campaign share. A fault does not end the reading: it is listed,
 * and the part that has it gets a harmless value. */
#pragma once

#include "content/saves/campaign_read.h"

enum { CAMPAIGN_LIST_MAX = 200 };

typedef struct CampaignReader {
    const Rules *rules;
    Arena *arena;
    CampaignFaults *faults;
    CampaignPlace place;
    const char *chapter_ids[CHAPTERS_MAX];
    int chapter_count;
} CampaignReader;

/* Moves the node's error, if it has one, to the faults. */
void reader_settle(CampaignReader *reader, JsonNode node);
const char *reader_keep(CampaignReader *reader, const char *text);
/* With a null `fallback` the name is required. */
const char *read_file_name(CampaignReader *reader, JsonNode node, const char *fallback);
const char *read_flag_name(CampaignReader *reader, JsonNode node);
/* The index of the chapter with that id, or NONE. */
int read_chapter_id(CampaignReader *reader, JsonNode node);
Proviso read_proviso(CampaignReader *reader, JsonNode node);
Story read_lines(CampaignReader *reader, JsonNode node, int least);
/* `owner` is the chapter, or for the ending the campaign. */
Story read_story(CampaignReader *reader, JsonNode owner, StoryPart part);
/* `name` is that of their file, and may be absent. */
void read_bonds(CampaignReader *reader, JsonNode name, Campaign *campaign);
