/* How an entry of the rules is changed by a later file's entry of the same id. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Each key of `changes` replaces that of `entry`. The exceptions are `stats`, `states` and
 * `phases`: where these are not complete by themselves, they change only what they name.
 * `entry` shares values with `changes` afterwards, and may later modify them. */
void merge_entry(json_t *entry, json_t *changes);
/* Whether `changes` starts the terrain afresh. A mod may be older than the living ground, and have
 * a terrain of its own by one of those ids, which must not take on the game's rules for it. */
bool merge_replaces_terrain(const char *id, const json_t *changes);
