/* Each of these reads one entry of the rules. When it is called, `rules` already has the ids of
 * every section and the entries of the earlier sections. */
#pragma once

#include "content/json.h"

#define LABEL_KEYS "name", "description"
#define BODY_KEYS                                                                                  \
    LABEL_KEYS, "title", "art", "elements", "stats", "gait", "move_points", "ability", "item"

enum { STAT_MAX = 9999, SHARE_MAX = 1000 };

Label read_label(JsonNode node, const char *id, Rules *rules);
Share read_share(JsonNode node);
void read_elements(JsonNode list, const Rules *rules, Id out[ELEMENT_SLOTS]);
void read_stats(JsonNode node, int out[STAT_COUNT]);

Element read_element(JsonNode node, const char *id, Rules *rules);
Move read_move(JsonNode node, const char *id, Rules *rules);
Trait read_trait(JsonNode node, const char *id, Rules *rules);
Terrain read_terrain(JsonNode node, const char *id, Rules *rules);
Fighter read_fighter(JsonNode node, const char *id, Rules *rules);
/* The keys that fighters and bosses share. */
Fighter read_body(JsonNode node, const char *id, Rules *rules);
Boss read_boss(JsonNode node, const char *id, Rules *rules);
