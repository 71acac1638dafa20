#include "board/ground.h"

#include "combat/trait.h"

const Terrain *terrain_or_void(const Rules *rules, int terrain) {
    return terrain == TERRAIN_VOID ? &rules->void_terrain : &rules->terrain[terrain];
}

int ground_rounds_left(const Battle *battle, Tile tile) {
    TileChange change;
    tile_changes_find(&battle->changes, tile, &change);
    return change.rounds;
}

int ground_hp(const Scenario *scenario, const Battle *battle, Tile tile) {
    TileChange change;
    tile_changes_find(&battle->changes, tile, &change);
    return ground_at(scenario, battle, tile)->hp - change.damage;
}

int ground_next(const Scenario *scenario, const Battle *battle, Tile tile) {
    if (battle->changes.timed_count == 0) {
        return NONE;
    }
    const Terrain *terrain = ground_at(scenario, battle, tile);
    for (int direction = 0; !terrain->sparse && direction < DIRECTION_COUNT; direction++) {
        Tile beside = tile_step(tile, direction, 1);
        Id element = ground_at(scenario, battle, beside)->spreads;
        if (element != NONE && terrain->struck[element] != NONE &&
            ground_rounds_left(battle, beside) > 0) {
            return terrain->struck[element];
        }
    }
    return ground_rounds_left(battle, tile) == 1 ? terrain->then : NONE;
}

bool ground_responds(const Scenario *scenario, const Battle *battle, Tile tile, const Move *move) {
    const Terrain *terrain = ground_at(scenario, battle, tile);
    return scenario->rules->has_ground && move->power > 0 &&
           (terrain->struck[move->element] != NONE || terrain->conducts == move->element ||
            terrain->hp > 0);
}

bool terrain_hurts(const Rules *rules, const Terrain *terrain, const Squad *squad) {
    const Hazard *hazard = &terrain->hazard;
    if (hazard->share.numerator == 0 || !rules->has_ground ||
        lead_bends_terrain(rules, squad, BEND_THRIVES, (Id)(terrain - rules->terrain))) {
        return false;
    }
    const Id *elements = squad->stance.elements;
    for (int i = 0; i < ELEMENT_SLOTS && elements[i] != NONE; i++) {
        if (hazard->spares >> elements[i] & 1) {
            return false;
        }
    }
    return hazard->hurts_all || !terrain->cost[member_fighter(rules, squad_lead(squad))->gait];
}

/* A boss covers four tiles and is slow to leave them, so the ground would soon fell it. */
static int harm_to(const Piece *piece, Share share) {
    int harm = member_share(squad_lead(&piece->squad), share);
    return piece_is_boss(piece) ? (harm + 1) / 2 : harm;
}

int terrain_harm(const Rules *rules, const Terrain *terrain, const Piece *piece) {
    return terrain_hurts(rules, terrain, &piece->squad) ? harm_to(piece, terrain->hazard.share) : 0;
}

int terrain_arc_harm(const Terrain *terrain, const Piece *piece) {
    return harm_to(piece, terrain->arc);
}

int ground_worst_hazard(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    int worst = NONE;
    int most = 0;
    for (int i = 0; scenario->rules->has_ground && i < area_tile_count(piece_area(piece)); i++) {
        int id = battle_terrain(scenario, battle, area_tile(piece_area(piece), i));
        int harm = terrain_harm(scenario->rules, terrain_or_void(scenario->rules, id), piece);
        worst = harm > most ? id : worst;
        most = max_int(most, harm);
    }
    return worst;
}

bool terrain_can_be_destroyed(const Rules *rules, int terrain) {
    const Terrain *about = terrain_or_void(rules, terrain);
    for (int element = 0; rules->has_ground && element < rules->counts[SECTION_ELEMENTS];
         element++) {
        Id result = about->struck[element];
        if (result != NONE && rules->terrain[result].spreads != NONE && !about->sparse) {
            return true;
        }
    }
    return about->hp > 0;
}

int ground_count_destroyed(const Scenario *scenario, const Battle *battle, Area area,
                           bool buildings_only) {
    int count = 0;
    TileChange change;
    for (TileScan scan = tile_scan(&battle->changes, area); tile_scan_next(&scan, &change);) {
        int original = grid_terrain(&scenario->grid, change.at);
        count += change.terrain != original && area_contains(area, change.at) &&
                 (buildings_only ? terrain_or_void(scenario->rules, original)->hp > 0
                                 : terrain_can_be_destroyed(scenario->rules, original));
    }
    return count;
}

int ground_harm(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    int id = ground_worst_hazard(scenario, battle, piece);
    return id == NONE ? 0 : terrain_harm(scenario->rules, &scenario->rules->terrain[id], piece);
}
