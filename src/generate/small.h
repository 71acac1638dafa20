/* Small, dense battles for two or three squads, on layouts that are drawn whole.
 *
 * The same request, parts and rules give the same map on every machine. */
#pragma once

#include "generate/generate.h"
#include "generate/legend.h"

enum { SMALL_OWN_MAX = 3, SMALL_FOES_MAX = 8 };

/* Where a squad of foes starts, and how it behaves. The last column has its symbols in a layout. */
#define STATIONS(X)                                                                                \
    X(STATION_FRONT, "front", "f") /* it charges */                                                \
    X(STATION_BACK, "back", "e")   /* behind those, and it follows them */                         \
    X(STATION_FLANK, "flank", "l") /* it charges from another side */                              \
    X(STATION_GUARD, "guard",                                                                      \
      POST_SYMBOLS)              /* it keeps the goal or a post, so that hiding wins nothing */    \
    X(STATION_LATE, "late", "v") /* it arrives after some rounds */
typedef enum Station { STATIONS(KIND_VALUE) } Station;
#define STATION_COUNT KIND_COUNT(STATIONS)

/* Of each Placement, only the boss and the members are used. */
typedef struct SmallRequest {
    MapKind kind; /* one of SMALL_KINDS */
    uint64_t seed;
    const char *setting;
    int layout; /* or NONE for any that suits the kind */
    int rounds; /* added to the kind's limit */
    Placement own[SMALL_OWN_MAX];
    int own_count;
    Placement ward; /* for MAP_KIND_PROTECT */
    Placement boss; /* for MAP_KIND_BOSS */
    Placement foes[SMALL_FOES_MAX];
    Station stations[SMALL_FOES_MAX];
    int foe_count;
} SmallRequest;

enum {
    SMALL_KINDS = 1 << MAP_KIND_ROUT | 1 << MAP_KIND_BOSS | 1 << MAP_KIND_SEIZE |
                  1 << MAP_KIND_ESCAPE | 1 << MAP_KIND_PROTECT | 1 << MAP_KIND_BEACONS
};

/* The symbols of a layout that say where squads start, and are no ground of their own. */
#define OWN_MARKS "123"
#define FOE_MARKS "felv"

extern const char *const station_marks[STATION_COUNT];

/* The player's squads are its first placements. It fails, leaving nothing to free, only if the
 * parts lack a theme or a layout for the request, or not every gait can walk about those. */
bool generate_small(Scenario *out, const Rules *rules, const MapParts *parts,
                    const SmallRequest *request, Error *error);
