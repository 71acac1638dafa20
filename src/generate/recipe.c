#include "generate/recipe.h"

const char *const map_kind_ids[] = {MAP_KINDS(KIND_ID)};
const char *const map_kind_names[] = {MAP_KINDS(KIND_NAME)};

static const Recipe recipes[] = {
    [MAP_KIND_ROUT] = {OBJECTIVE_ROUT, 24,
                       N_("They hold the far side. Get across, and drive them out."),
                       .budget = 135},
    [MAP_KIND_BOSS] = {OBJECTIVE_BOSS, 24,
                       N_("Something large waits at the end of the road, and it is not alone."),
                       .has_boss = true, .budget = 50},
    [MAP_KIND_SEIZE] = {OBJECTIVE_SEIZE, 16,
                        N_("Take their flag. Help is on its way to them, so do not linger."),
                        .has_goal = true, .budget = 135, .late_share = 25, .late_round = 5},
    [MAP_KIND_SURVIVE] = {OBJECTIVE_SURVIVE, 8,
                          N_("They will come in waves. Choose your ground, and keep it."),
                          .is_siege = true, .budget = 170, .late_share = 55, .late_round = 2},
    [MAP_KIND_ESCAPE] = {OBJECTIVE_ESCAPE, 16,
                         N_("The way out is guarded, and the pursuit is close behind."),
                         .has_goal = true, .budget = 150, .late_share = 35, .late_round = 3},
    [MAP_KIND_PROTECT] = {OBJECTIVE_PROTECT, 20,
                          N_("A traveller must reach the end of the road. Expect an ambush."),
                          .has_goal = true, .has_ward = true, .budget = 100, .late_share = 25,
                          .late_round = 4},
    [MAP_KIND_MIRROR] = {OBJECTIVE_ROUT, 30,
                         N_("The same ground on each side. Only the play differs."),
                         .is_even = true},
    [MAP_KIND_BEACONS] = {OBJECTIVE_BEACONS, 30,
                          N_("Three beacons stand on the middle line, and both sides are even. "
                             "Hold more of them, for longer."),
                          .is_even = true, .has_beacons = true},
};
KIND_CHECK(recipes, MAP_KIND_COUNT);

const Recipe *recipe_of(MapKind kind) {
    return &recipes[kind];
}
