/* Makes playable maps from a seed, out of drawn parts.
 *
 * The same request, parts and rules give the same map on every machine. No file is read, and
 * nothing is shared between calls. */
#pragma once

#include "base/error.h"
#include "board/scenario.h"
#include "generate/parts.h"

#define MAP_KINDS(X)                                                                               \
    X(MAP_KIND_ROUT, "rout", N_("Rout the enemy"))                                                 \
    X(MAP_KIND_BOSS, "boss", N_("Topple the boss"))                                                \
    X(MAP_KIND_SEIZE, "seize", N_("Seize the flag"))                                               \
    X(MAP_KIND_SURVIVE, "survive", N_("Hold out"))                                                 \
    X(MAP_KIND_ESCAPE, "escape", N_("Escape"))                                                     \
    X(MAP_KIND_PROTECT, "protect", N_("Protect the ward"))                                         \
    X(MAP_KIND_MIRROR, "mirror", N_("Even rout"))                                                  \
    X(MAP_KIND_BEACONS, "beacons", N_("Hold the beacons"))
typedef enum MapKind { MAP_KINDS(KIND_VALUE) } MapKind;
#define MAP_KIND_COUNT KIND_COUNT(MAP_KINDS)

extern const char *const map_kind_ids[MAP_KIND_COUNT];
extern const char *const map_kind_names[MAP_KIND_COUNT];

enum {
    GENERATED_LEVEL_DEFAULT = 12,
    WARD_SIZE = 2, /* one alone falls to the first ambush */
};

typedef struct MapRequest {
    MapKind kind;
    uint64_t seed;
    int level; /* of every fighter, from 1 to LEVEL_MAX */
    /* On an even map, each side draws its own heroes. Otherwise both have the same squads. */
    bool sides_differ;
} MapRequest;

/* Whether the rules have the heroes, the boss and the plain ground that such a map needs. */
bool generate_check_rules(const Rules *rules, MapKind kind, Error *error);
/* Fails, leaving nothing to free, only if the rules lack what the map needs, such as heroes or
 * ground to walk on. `words` is left empty for the caller to fill; an even map has no locks. */
bool generate_scenario(Scenario *out, const Rules *rules, const MapParts *parts, MapRequest request,
                       Error *error);
