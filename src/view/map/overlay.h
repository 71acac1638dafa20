/* What is marked on the board's tiles and pieces. Build it afresh in each frame, or keep it: the
 * map view notices what differs, and repaints only that. Tiles off the map are ignored. */
#pragma once

#include "board/battle.h"
#include "paint/marking.h"
#include "view/map/badge.h"

typedef struct PieceMarks {
    Matchup matchup;
    bool pointed; /* its reserves show their faces */
    bool pinned;  /* its danger zone stays on show */
} PieceMarks;

/* All zeros is an empty one. */
typedef struct Overlay {
    MarkGrid marks;
    int first_row; /* only these rows have marks */
    int end_row;
    PieceMarks pieces[PIECES_MAX];
} Overlay;

/* Takes all marks away, and fits the grid. Call it before adding any. */
void overlay_reset(Overlay *overlay, const Grid *grid);
void overlay_free(Overlay *overlay);
bool overlay_has(const Overlay *overlay, OverlayKind kind, Tile tile);

void overlay_add(Overlay *overlay, OverlayKind kind, Tile tile);
void overlay_add_area(Overlay *overlay, OverlayKind kind, Area area);
/* Weakens the danger zone's hatching on a tile that matters less. */
void overlay_fade(Overlay *overlay, Tile tile);
/* Leaves out the void. */
void overlay_add_zone(Overlay *overlay, OverlayKind kind, const Grid *grid, Zone zone);
/* Every tile that the walker could stand on or pass through. */
void overlay_add_reach(Overlay *overlay, OverlayKind kind, const Reach *reach);
/* `tiles` has an entry for each cell of the grid, as board/threat.h fills it. */
void overlay_add_tiles(Overlay *overlay, OverlayKind kind, const bool *tiles);
/* The arrow, along neighbouring tiles from the start. */
void overlay_add_path(Overlay *overlay, const Tile *path, int count);
/* Adds what is always shown: the goal and the bosses' marks. */
void overlay_add_battle(Overlay *overlay, const Scenario *scenario, const Battle *battle);
