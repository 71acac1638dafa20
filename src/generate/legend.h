/* What the symbols of the drawn parts stand for. */
#pragma once

#include "combat/rules.h"
#include "generate/parts.h"

/* What a tile is for, besides its terrain. */
typedef enum Role {
    ROLE_NONE,
    ROLE_PASSING, /* ground that may not last, so no way may depend on it */
    ROLE_POST,    /* for a defender */
    ROLE_HEART,   /* of a site: the goal, if the map has one */
    ROLE_BOSS,
    ROLE_BEACON,
    ROLE_GATE,
    ROLE_CHEST,
    ROLE_BALLISTA,
    ROLE_VILLAGE,
} Role;

/* The symbols of the roles that a part's reader has to count. */
#define POST_SYMBOLS "pPq"
#define HEART_SYMBOLS "FGgE"
#define BEACON_SYMBOLS "oOQ"
#define BOSS_SYMBOLS "BZ"
#define FIXTURE_SYMBOLS "$%DYV"

/* Whether the symbol is a terrain and no more. */
bool legend_is_ground(char symbol);
Role legend_role(const Theme *theme, char symbol);
/* Rules that lack the terrain get a plainer one. NONE if they lack even plain ground. */
Id legend_terrain(const Theme *theme, char symbol, const Rules *rules);
