#include "match/orders/target.h"

Target target_at(const Scenario *scenario, const Battle *battle, Tile tile) {
    if (!grid_contains(&scenario->grid, tile)) {
        return NO_TARGET;
    }
    int piece = battle_piece_at(battle, tile);
    if (piece != NONE) {
        return target_piece(piece);
    }
    int fixture = scenario_fixture_at(scenario, tile);
    bool shut = fixture != NONE && scenario->fixtures[fixture].kind != FIXTURE_BALLISTA &&
                !battle->fixtures[fixture].open;
    return shut ? target_fixture(fixture) : target_tile(tile);
}

Area target_area(const Scenario *scenario, const Battle *battle, Target target) {
    if (target.piece != NONE) {
        return piece_area(&battle->pieces[target.piece]);
    }
    return area_square(target.fixture != NONE ? scenario->fixtures[target.fixture].at : target.tile,
                       1);
}
