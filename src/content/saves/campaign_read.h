/* Finding, reading and checking campaigns; docs/campaigns.md gives the format.
 *
 * A root is a folder shaped like the assets: those themselves, a mod, or the user's folder. */
#pragma once

#include "base/file.h"
#include "campaign/campaign.h"

/* On failure `out` holds nothing; otherwise end with campaign_free. */
bool campaign_read(Campaign *out, const char *path, const Rules *rules, Error *error);
/* `path` is not opened: it gives the id and the folder, and stands in errors. */
bool campaign_parse(Campaign *out, const char *text, size_t size, const char *path,
                    const Rules *rules, Error *error);

/* The paths of the campaigns under these roots; a null root is skipped. One in a later root takes
 * the place of an earlier one of the same name. */
NameList campaign_list(const char *const *roots, int root_count);
/* A file beside the campaign, or else the same among the game's own in `data`. */
Path campaign_file(const Campaign *campaign, const char *data, const char *relative);
Path campaign_map_path(const Campaign *campaign, const char *data, int chapter);
