/* How an entry of the rules is changed by a later file's entry of the same id. */
#pragma once

#include <jansson.h>

/* Each key of `changes` replaces that of `entry`. The exceptions are `stats`, `states` and
 * `phases`: where these are not complete by themselves, they change only what they name.
 * `entry` shares values with `changes` afterwards, and may later modify them. */
void merge_entry(json_t *entry, json_t *changes);
