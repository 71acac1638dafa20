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
Entrance read_entrance(JsonNode node, const char *id, Rules *rules);
Tercet read_tercet(JsonNode node, const char *id, Rules *rules);

/* An effect on one lead that rolls no chance: heal, hurt, rank, status, cure, confuse or guard.
 * Only its `do` and parameters are read. */
Effect read_lead_effect(JsonNode node);
/* `has_shape` says whether an effect may leave out `within`, and act on its owner's shape. */
BoardEffects read_board_effects(JsonNode list, Rules *rules, bool has_shape);
/* Returns `wanted`, with the key's node in `out`. An unwanted key that is given is an error. */
bool effect_takes(JsonNode node, const char *key, bool wanted, JsonNode *out);
/* A bit for each name in the list. `kind` says what they are, for the error. */
uint64_t read_set(JsonNode list, const char *const *names, int count, const char *kind);
/* The name of the entry's picture; `id` unless it has an `art`. */
const char *read_art(JsonNode node, const char *id, Rules *rules);

/* With all terrain read: refuses, at `node`, one whose changes would never come to an end. */
void check_terrain_ends(JsonNode node, const Rules *rules, Id terrain);
/* With all terrain read: fills in what the Rules and the elements know of it. */
void tabulate_terrain(Rules *rules, Element *elements);
