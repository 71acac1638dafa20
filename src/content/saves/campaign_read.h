/* Finding and reading campaigns; docs/campaigns.md gives the format. */
#pragma once

#include "content/json.h"
#include "content/saves/campaign_fault.h"

#define CAMPAIGN_BONDS "campaigns/bonds"
#define CAMPAIGN_SCENES "art/scenes"
#define CAMPAIGN_PORTRAITS "art/fighters"

/* On failure `out` holds nothing; otherwise end with campaign_free. */
bool campaign_read(Campaign *out, const char *path, const Rules *rules, Error *error);
/* `path` is not opened. It gives the id and the folder, and names the file in errors. */
bool campaign_parse(Campaign *out, const char *text, size_t size, const char *path,
                    const Rules *rules, Error *error);

/* Reads as much as it can, and lists the rest among the faults. Even a campaign with no chapter
 * must be freed. */
void campaign_survey(Campaign *out, const json_t *json, const char *path, const Rules *rules,
                     CampaignFaults *faults);

/* The paths of the game's, the mod's and the user's campaigns. Of two with the same file name, the
 * later replaces the earlier. */
NameList campaign_list(const char *user_folder);
/* A file in the campaign's own folder, or else the game's file of that name. */
Path campaign_file(const Campaign *campaign, const char *relative);
/* The names, without their endings, of the pictures in that folder of the campaign's own or of the
 * search path. The campaign's come first. */
NameList campaign_pictures(const Campaign *campaign, const char *folder);
/* In maps/campaign, or else in maps/skirmish. */
Path campaign_map_path(const Campaign *campaign, int chapter);
/* As muster_squad_count. But a map that is borrowed from the game may have lost places since the
 * campaign was made, and then the party fields as many squads as it still has. */
int campaign_squad_count(const Campaign *campaign, int chapter, const Scenario *scenario);
