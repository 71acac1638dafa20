#include "panels/battle/danger_zone.h"

void danger_zone_free(DangerZone *zone) {
    threat_map_destroy(zone->map);
    free(zone->graded.items);
}

void danger_zone_set(DangerZone *zone, const Scenario *scenario, const Battle *battle, int victim) {
    threat_map_destroy(zone->map);
    zone->map = NULL;
    zone->victim = victim;
    zone->graded_foes = 0;
    zone->graded.count = 0;
    if (victim != NONE) {
        zone->map = threat_map_create(scenario, battle, victim);
        zone->lead = *squad_lead(&battle->pieces[victim].squad);
    }
}

OverlayKind danger_zone_grade(const DangerZone *zone, int damage) {
    return damage >= zone->lead.hp       ? OVERLAY_DEADLY_DANGER
           : 2 * damage >= zone->lead.hp ? OVERLAY_HEAVY_DANGER
                                         : OVERLAY_DANGER;
}

/* Ground that the lead cannot stand on is left clear. */
static bool is_worth_grading(const DangerZone *zone, const Scenario *scenario, const Battle *battle,
                             Tile tile) {
    const Piece *victim = &battle->pieces[zone->victim];
    Gait gait = member_fighter(scenario->rules, &zone->lead)->gait;
    return gait_can_enter(scenario, battle, area_square(tile, 1), gait) ||
           area_contains(piece_area(victim), tile);
}

static void grade_tiles(DangerZone *zone, const Scenario *scenario, const Battle *battle,
                        PieceSet foes) {
    const Grid *grid = &scenario->grid;
    bool *seen = memory_alloc((size_t)grid->width, (size_t)grid->height);
    zone->graded.count = 0;
    zone->graded_foes = foes;
    for (int foe = 0; foe < battle->piece_count; foe++) {
        Area bounds = foes >> foe & 1 ? threat_map_bounds(zone->map, foe) : (Area){0};
        for (int i = 0; i < area_tile_count(bounds); i++) {
            Tile tile = area_tile(bounds, i);
            int damage =
                !seen[grid_index(grid, tile)] && is_worth_grading(zone, scenario, battle, tile)
                    ? threat_map_up_to(zone->map, tile, foes, max_int(1, zone->lead.hp))
                    : 0;
            if (damage > 0) {
                ARRAY_PUSH(&zone->graded, (GradedTile){tile, danger_zone_grade(zone, damage)});
            }
            seen[grid_index(grid, tile)] = true;
        }
    }
    free(seen);
}

void danger_zone_mark(DangerZone *zone, Overlay *overlay, const Scenario *scenario,
                      const Battle *battle, PieceSet foes) {
    if (!zone->map) {
        return;
    }
    if (foes != zone->graded_foes) {
        grade_tiles(zone, scenario, battle, foes);
    }
    for (int i = 0; i < zone->graded.count; i++) {
        overlay_add(overlay, OVERLAY_DANGER, zone->graded.items[i].tile);
        overlay_add(overlay, zone->graded.items[i].grade, zone->graded.items[i].tile);
    }
}

void danger_zone_outline(const DangerZone *zone, Overlay *overlay, const Battle *battle, int foe) {
    Area bounds = zone->map ? threat_map_bounds(zone->map, foe) : (Area){0};
    for (int i = 0; i < area_tile_count(bounds); i++) {
        Tile tile = area_tile(bounds, i);
        if (!threat_map_reaches(zone->map, foe, tile)) {
            continue;
        }
        overlay_add(overlay, OVERLAY_RANGE, tile);
        int there = battle_piece_at(battle, tile);
        if (there != NONE &&
            pieces_are_foes(battle, &battle->pieces[foe], &battle->pieces[there])) {
            overlay_add_area(overlay, OVERLAY_TARGET, piece_area(&battle->pieces[there]));
            overlay->pieces[there].matchup = MATCHUP_EVEN;
        }
    }
}
