/* What a mod has for the player, read from its files whether it is on or off. */
#pragma once

#include "content/mods/mod.h"

typedef struct Playable {
    char *path;
    char *name; /* in English */
    bool is_campaign;
} Playable;

/* All zeros is empty. */
typedef struct ModContents {
    ARRAY(Playable) playables; /* the campaigns, then the skirmish maps */
    json_t *rule_ids;          /* as mod_rule_ids gives them */
} ModContents;

ModContents mod_contents_read(const char *folder);
void mod_contents_free(ModContents *contents);
