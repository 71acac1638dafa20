#include "board/threat.h"

#include "board/boss.h"
#include "board/command.h"
#include "combat/damage.h"

/* A holding boss has no drawn state to give it a range, so this many steps past a walk serve. */
enum { BOSS_ALERT_STEPS = 2 };

/* A bit for each distance at which the member in `slot` can aim a usable move at a foe. */
static unsigned member_distances(const Rules *rules, const Piece *piece, int slot) {
    Piece leading = *piece;
    if (slot != piece->squad.lead) {
        squad_set_lead(&leading.squad, slot);
    }
    unsigned distances = 0;
    for (int i = 0; i < MOVE_SLOTS; i++) {
        const Move *move = squad_move(rules, &leading.squad, i);
        if (!piece_move_refusal(rules, &leading, i) && move->target == TARGET_FOE) {
            distances |= (2U << move->range) - (1U << move->min_range);
        }
    }
    return distances;
}

/* After a walk that it has led. A second switch lets any member strike. */
static unsigned threat_distances(const Rules *rules, const Piece *piece, int slot) {
    unsigned distances = member_distances(rules, piece, slot);
    for (int other = 0; other < piece->squad.count && piece_has_second_switch(piece); other++) {
        distances |= piece->squad.members[other].hp > 0 ? member_distances(rules, piece, other) : 0;
    }
    return distances;
}

static void mark_zone(const Grid *grid, Zone zone, bool *tiles) {
    Area bounds = zone_bounds(zone);
    for (int i = 0; i < area_tile_count(bounds); i++) {
        Tile tile = area_tile(bounds, i);
        if (grid_contains(grid, tile) && zone_contains(zone, tile)) {
            tiles[grid_index(grid, tile)] = true;
        }
    }
}

static void mark_distances(const Grid *grid, Tile from, unsigned distances, bool *tiles) {
    for (int steps = 1; distances >> steps; steps++) {
        for (int i = 0; distances >> steps & 1 && i < DIRECTION_COUNT * steps; i++) {
            Tile tile = threat_ring_tile(from, steps, i);
            if (grid_contains(grid, tile)) {
                tiles[grid_index(grid, tile)] = true;
            }
        }
    }
}

static void threat_of_member(const Scenario *scenario, const Piece *piece, int slot,
                             const Reach *reach, bool *tiles) {
    unsigned distances = threat_distances(scenario->rules, piece, slot);
    Tile tile = piece->at;
    mark_distances(&scenario->grid, tile, distances, tiles);
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        mark_distances(&scenario->grid, tile, distances, tiles);
    }
}

static bool could_lead(const Scenario *scenario, const Battle *battle, const Piece *piece,
                       int slot) {
    return slot == piece->squad.lead || !piece_switch_refusal(scenario, battle, piece, slot);
}

static void threat_of_ballistas(const Scenario *scenario, const Reach *reach, bool *tiles) {
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (fixture->kind == FIXTURE_BALLISTA && reach_can_stop(reach, fixture->at)) {
            mark_zone(&scenario->grid,
                      (Zone){area_square(fixture->at, 1), 1, (uint8_t)fixture->range, false},
                      tiles);
        }
    }
}

static void threat_of_piece(const Scenario *scenario, const Battle *battle, int piece,
                            bool *tiles) {
    const Piece *self = &battle->pieces[piece];
    if (piece_is_boss(self)) {
        Mark marks[MARKS_MAX];
        for (int i = boss_marks(scenario, battle, piece, marks) - 1; i >= 0; i--) {
            mark_zone(&scenario->grid, marks[i].zone, tiles);
        }
        return;
    }
    for (int slot = 0; slot < self->squad.count; slot++) {
        if (could_lead(scenario, battle, self, slot)) {
            Walker walker = piece_walker(scenario, battle, self, slot);
            walker.points = piece_keeps_post(scenario, self) ? 0 : walker.points;
            Reach reach;
            piece_reach_as(scenario, battle, piece, walker, &reach);
            threat_of_member(scenario, self, slot, &reach, tiles);
            threat_of_ballistas(scenario, &reach, tiles);
        }
    }
}

void threat_to_team(const Scenario *scenario, const Battle *battle, Team team, bool *tiles) {
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) &&
            piece_opposes(battle, &battle->pieces[i], team)) {
            threat_of_piece(scenario, battle, i, tiles);
        }
    }
}

static bool member_meets_foe(const Scenario *scenario, const Battle *battle, int piece, int slot) {
    const Piece *self = &battle->pieces[piece];
    unsigned distances = threat_distances(scenario->rules, self, slot);
    Reach reach;
    piece_reach(scenario, battle, piece, slot, &reach);
    Tile tile;
    for (int cursor = 0; reach_next_stop(&reach, &cursor, &tile);) {
        for (int i = 0; i < battle->piece_count; i++) {
            int steps = area_distance(area_square(tile, 1), piece_area(&battle->pieces[i]));
            if (pieces_are_foes(battle, self, &battle->pieces[i]) && steps <= RANGE_MAX &&
                distances >> steps & 1) {
                return true;
            }
        }
    }
    return false;
}

bool threat_meets_foe(const Scenario *scenario, const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    int nearest = piece_nearest_foe(battle, piece);
    if (nearest == NONE) {
        return false;
    }
    int distance = piece_distance(self, &battle->pieces[nearest]);
    if (piece_is_boss(self)) {
        return distance <= squad_move_points(scenario->rules, &self->squad) + BOSS_ALERT_STEPS;
    }
    for (int slot = 0; distance <= MOVE_POINTS_MAX + RANGE_MAX && slot < self->squad.count;
         slot++) {
        if (could_lead(scenario, battle, self, slot) &&
            member_meets_foe(scenario, battle, piece, slot)) {
            return true;
        }
    }
    return false;
}
