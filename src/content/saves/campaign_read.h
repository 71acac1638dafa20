/* Finding, reading and checking campaigns; docs/campaigns.md gives the format. */
#pragma once

#include "base/file.h"
#include "campaign/campaign.h"

/* On failure `out` holds nothing; otherwise end with campaign_free. */
bool campaign_read(Campaign *out, const char *path, const Rules *rules, Error *error);
/* `path` is not opened. It gives the id and the folder, and names the file in errors. */
bool campaign_parse(Campaign *out, const char *text, size_t size, const char *path,
                    const Rules *rules, Error *error);

/* The paths of the game's, the mod's and the user's campaigns. Of two with the same file name, the
 * later replaces the earlier. */
NameList campaign_list(const char *user_folder);
/* A file in the campaign's own folder, or else the game's file of that name. */
Path campaign_file(const Campaign *campaign, const char *relative);
Path campaign_map_path(const Campaign *campaign, int chapter);
