#include "view/map/overlay.h"

#include <string.h>

#include "board/boss.h"

void overlay_reset(Overlay *overlay, const Grid *grid) {
    MarkGrid *marks = &overlay->marks;
    if (!marks->tiles || marks->width != grid->width || marks->height != grid->height) {
        overlay_free(overlay);
        *marks = (MarkGrid){memory_alloc((size_t)grid->width * grid->height + 1, sizeof(TileMarks)),
                            grid->width, grid->height};
    } else if (overlay->end_row > overlay->first_row) {
        memset(marks->tiles + overlay->first_row * marks->width, 0,
               (size_t)(overlay->end_row - overlay->first_row) * marks->width * sizeof(TileMarks));
    }
    overlay->first_row = grid->height;
    overlay->end_row = 0;
    memset(overlay->pieces, 0, sizeof overlay->pieces);
}

void overlay_free(Overlay *overlay) {
    free(overlay->marks.tiles);
    *overlay = (Overlay){0};
}

/* Null off the map. */
static TileMarks *marks_of(const Overlay *overlay, Tile tile) {
    const MarkGrid *marks = &overlay->marks;
    bool inside = tile.x >= 0 && tile.y >= 0 && tile.x < marks->width && tile.y < marks->height;
    return inside ? &marks->tiles[tile.y * marks->width + tile.x] : NULL;
}

static void add_marks(Overlay *overlay, Tile tile, TileMarks added) {
    TileMarks *marks = marks_of(overlay, tile);
    if (marks) {
        *marks |= added;
        overlay->first_row = min_int(overlay->first_row, tile.y);
        overlay->end_row = max_int(overlay->end_row, tile.y + 1);
    }
}

bool overlay_has(const Overlay *overlay, OverlayKind kind, Tile tile) {
    const TileMarks *marks = marks_of(overlay, tile);
    return marks && *marks >> kind & 1;
}

void overlay_add(Overlay *overlay, OverlayKind kind, Tile tile) {
    add_marks(overlay, tile, 1U << kind);
}

void overlay_fade(Overlay *overlay, Tile tile) {
    add_marks(overlay, tile, MARKS_FAINT);
}

void overlay_add_area(Overlay *overlay, OverlayKind kind, Area area) {
    for (int i = 0; i < area_tile_count(area); i++) {
        overlay_add(overlay, kind, area_tile(area, i));
    }
}

void overlay_add_zone(Overlay *overlay, OverlayKind kind, const Grid *grid, Zone zone) {
    Area bounds = zone_bounds(zone);
    for (int i = 0; i < area_tile_count(bounds); i++) {
        Tile tile = area_tile(bounds, i);
        if (zone_contains(zone, tile) && grid_terrain(grid, tile) != TERRAIN_VOID) {
            overlay_add(overlay, kind, tile);
        }
    }
}

void overlay_add_reach(Overlay *overlay, OverlayKind kind, const Reach *reach) {
    for (int i = 0; i < area_tile_count(reach->window); i++) {
        Tile tile = area_tile(reach->window, i);
        if (reach_spent(reach, tile) != NONE) {
            overlay_add_area(overlay, kind, area_square(tile, reach->walker.size));
        }
    }
}

void overlay_add_tiles(Overlay *overlay, OverlayKind kind, const bool *tiles) {
    int width = overlay->marks.width;
    const bool *end = tiles + width * overlay->marks.height;
    for (const bool *at = tiles; (at = memchr(at, true, (size_t)(end - at))); at++) {
        overlay_add(overlay, kind, tile_at((int)(at - tiles) % width, (int)(at - tiles) / width));
    }
}

void overlay_add_path(Overlay *overlay, const Tile *path, int count) {
    for (int i = 1; i < count; i++) {
        int direction = area_direction(area_square(path[i - 1], 1), area_square(path[i], 1));
        add_marks(overlay, path[i - 1], 1U << (MARKS_PATH_SHIFT + direction));
        add_marks(overlay, path[i],
                  1U << (MARKS_PATH_SHIFT + (direction + 2) % DIRECTION_COUNT) |
                      (i == count - 1 ? MARKS_PATH_END : 0));
    }
}

static OverlayKind kind_of_mark(const Rules *rules, const Piece *boss, const Mark *mark) {
    Id move = piece_boss(rules, boss)->states[mark->state].move;
    switch (mark->kind) {
    case MARK_BLOW:
        return move != NONE && rules->moves[move].power > 0 ? OVERLAY_BLOW : OVERLAY_HARMLESS_BLOW;
    case MARK_SHOCKWAVE:
        return OVERLAY_SHOCKWAVE;
    case MARK_TRAIL:
        break;
    }
    return OVERLAY_TRAIL;
}

static void add_boss_marks(Overlay *overlay, const Scenario *scenario, const Battle *battle,
                           int piece) {
    Mark marks[MARKS_MAX];
    int count = boss_marks(scenario, battle, piece, marks);
    for (int i = 0; i < count; i++) {
        /* A blow all around the boss is drawn with no hole, which saves a second border. */
        Zone *zone = &marks[i].zone;
        zone->near = marks[i].kind == MARK_BLOW && zone->near == 1 ? 0 : zone->near;
        overlay_add_zone(overlay, kind_of_mark(scenario->rules, &battle->pieces[piece], &marks[i]),
                         &scenario->grid, *zone);
    }
}

void overlay_add_battle(Overlay *overlay, const Scenario *scenario, const Battle *battle) {
    const Objective *objective = battle_objective(scenario, battle);
    overlay_add_area(overlay, OVERLAY_GOAL, objective->goal);
    for (int i = 0; objective->kind == OBJECTIVE_BEACONS && i < objective->beacon_count; i++) {
        overlay_add(overlay, OVERLAY_GOAL, objective->beacons[i]);
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) && piece_is_boss(&battle->pieces[i])) {
            add_boss_marks(overlay, scenario, battle, i);
        }
    }
}
