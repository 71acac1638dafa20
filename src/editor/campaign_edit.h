/* Edits of a project's campaign. Each is part of an open edit, which project_commit ends, and
 * expects the draft to be up to date as it begins. */
#pragma once

#include "editor/campaign_draft.h"

/* The editor places chapters within these, where no banner of the journey's screen covers them. */
enum { PLACE_LEFT = 4, PLACE_RIGHT = 96, PLACE_TOP = 18, PLACE_BOTTOM = 75 };

/* Parts of the document, to change. A chapter of NONE is the campaign itself. */
json_t *campaign_edit_chapter(CampaignDraft *draft, int chapter);
json_t *campaign_edit_arrow(CampaignDraft *draft, int chapter, int arrow);
json_t *campaign_edit_prize(CampaignDraft *draft, int chapter, int star);
json_t *campaign_edit_line(CampaignDraft *draft, CampaignPlace place);

/* These three remove the key instead of giving it "", 0 or false. */
void json_put_text(json_t *object, const char *key, const char *text);
void json_put_number(json_t *object, const char *key, int number);
void json_put_flag(json_t *object, const char *key, bool flag);
/* Sets an item of the list under that key, or adds one at its end; a null `item` removes it. */
void json_put_item(json_t *object, const char *key, int index, json_t *item);
json_t *campaign_test_json(const CampaignDraft *draft, const CampaignTest *test);

typedef struct NewChapter {
    const char *name;
    const char *map; /* "" for a story stop */
    bool is_side;
    int after; /* an arrow leads to it from this chapter; may be NONE */
} NewChapter;

/* Starts the campaign too, if the project has none. It becomes the last chapter. */
void campaign_add_chapter(CampaignDraft *draft, NewChapter chapter);
/* The arrows to it lead on to where its road went. Removing the only one removes the campaign. */
void campaign_remove_chapter(CampaignDraft *draft, int chapter);
void campaign_make_first(CampaignDraft *draft, int chapter);
void campaign_move_chapter(CampaignDraft *draft, int chapter, int x, int y);
void campaign_set_map(CampaignDraft *draft, int chapter, const char *map);
void campaign_set_side(CampaignDraft *draft, int chapter, bool is_side);
/* Adds a map on which a squad faces a foe, and returns what a chapter's `map` would call it. */
Path campaign_add_map(CampaignDraft *draft, Draft *blank, const char *title);

/* Why there can be no such arrow, in English, or null. */
const char *campaign_arrow_refusal(const Campaign *campaign, int from, int to);
void campaign_add_arrow(CampaignDraft *draft, int from, int to);
void campaign_remove_arrow(CampaignDraft *draft, int chapter, int arrow);

/* These three leave every line with the backdrop that it had. The new line goes at `place`, and has
 * the speaker of the one before. */
void campaign_add_line(CampaignDraft *draft, CampaignPlace place);
void campaign_remove_line(CampaignDraft *draft, CampaignPlace place);
void campaign_move_line(CampaignDraft *draft, CampaignPlace place, int to);
