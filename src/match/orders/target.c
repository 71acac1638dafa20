#include "match/orders/target.h"

#include "board/trigger_watch.h"

Target target_at(const Scenario *scenario, const Battle *battle, Tile tile) {
    if (!grid_contains(&scenario->grid, tile)) {
        return NO_TARGET;
    }
    int piece = battle_piece_at(battle, tile);
    if (piece != NONE) {
        return target_piece(piece);
    }
    int fixture = scenario_fixture_at(scenario, tile);
    if (fixture == NONE) {
        return target_tile(tile);
    }
    const Fixture *thing = &scenario->fixtures[fixture];
    bool is_target =
        fixture_is_used(thing) || (fixture_is_lock(thing) && !battle->fixtures[fixture].open);
    return is_target ? target_fixture(fixture) : target_tile(tile);
}

Area target_area(const Scenario *scenario, const Battle *battle, Target target) {
    if (target.piece != NONE) {
        return piece_area(&battle->pieces[target.piece]);
    }
    return area_square(target.fixture != NONE ? scenario->fixtures[target.fixture].at : target.tile,
                       1);
}

bool target_is_listener(const Scenario *scenario, const Battle *battle, int piece, Target target) {
    return target.piece != NONE && target.piece != piece &&
           triggers_of_talk(scenario, battle, piece, target.piece);
}
