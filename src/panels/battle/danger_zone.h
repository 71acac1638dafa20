/* The danger zone: what one of the viewer's squads could take on each tile, kept until the board
 * or that squad changes. All zeros is an empty one. */
#pragma once

#include "board/threat_map.h"
#include "view/map/overlay.h"

typedef struct GradedTile {
    Tile tile;
    OverlayKind grade;
} GradedTile;

typedef struct DangerZone {
    ThreatMap *map; /* null while there is no victim */
    int victim;
    Member lead;              /* the victim's */
    uint64_t key;             /* of the map */
    PieceSet graded_foes;     /* whose threat `graded` shows */
    ARRAY(GradedTile) graded; /* a list, so that a huge map is no slower */
} DangerZone;

void danger_zone_free(DangerZone *zone);
/* Starts afresh for that squad, or for nobody with NONE. */
void danger_zone_set(DangerZone *zone, const Scenario *scenario, const Battle *battle, int victim);
/* OVERLAY_DANGER, or the higher grade that so much damage to the victim's lead earns. */
OverlayKind danger_zone_grade(const DangerZone *zone, int damage);
/* Hatches the tiles that those foes threaten. */
void danger_zone_mark(DangerZone *zone, Overlay *overlay, const Scenario *scenario,
                      const Battle *battle, PieceSet foes);
/* Outlines all that one foe could aim at, and marks the viewer's pieces in there. */
void danger_zone_outline(const DangerZone *zone, Overlay *overlay, const Battle *battle, int foe);
