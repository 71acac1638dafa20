/* A project's campaign as the editor shows it: read as far as it can be, with its maps and its
 * faults. It only follows the project's document, which campaign_edit.h changes. */
#pragma once

#include "content/saves/campaign_check.h"
#include "editor/project.h"
#include "match/playthrough.h"

/* A chapter's map that is not the project's: one of the game's, or one that is missing. */
typedef struct OutsideMap {
    char *name;
    bool is_read;
    Draft draft;
    Error fault;
} OutsideMap;

/* It starts as all zeros but for `project`. */
typedef struct CampaignDraft {
    Project *project;
    Path name; /* of the document; empty if the project has no campaign */
    Campaign campaign;
    CampaignFaults faults;
    const Draft *drafts[CHAPTERS_MAX]; /* null where a chapter has no map that can be read */
    FlagNames flags;
    NameList scenes; /* the pictures that it could use */
    NameList portraits;
    ARRAY(OutsideMap *) outside;
    bool is_current; /* clear it after a change that the project does not know of */
    int revision;
    int rules_revision;
} CampaignDraft;

/* Catches up with the project, which makes every pointer into the draft stale. */
void campaign_draft_update(CampaignDraft *draft);
void campaign_draft_free(CampaignDraft *draft);
/* Turns to another of the project's campaigns. */
void campaign_draft_choose(CampaignDraft *draft, const char *name);

/* The project's name for the file that a chapter's `map` means; empty if it has no such file. */
Path project_map_of_chapter(const Project *project, const char *map);
/* The name of the first chapter of any campaign that is played on that file, or null. */
const char *project_chapter_on_map(const Project *project, const char *name);

/* A play-test from that chapter, on the maps as they are now. The draft must not be updated while
 * it lasts. After a failure there is nothing to free. */
bool campaign_draft_play(CampaignDraft *draft, int chapter, double now, Playthrough *out,
                         Error *error);
