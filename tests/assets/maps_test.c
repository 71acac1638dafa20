#include "bundled.h"

#include "base/file.h"
#include "support/test.h"

static PlayableMap skirmish_map(const Rules *rules, const char *name) {
    return bundled_map(rules, path_join(test_asset_path("maps/skirmish").text, name).text);
}

static Tile mirrored(const Grid *grid, Tile tile) {
    return tile_at(grid->width - 1 - tile.x, tile.y);
}

static bool have_same_members(const Placement *one, const Placement *other) {
    bool same = one->member_count == other->member_count;
    for (int slot = 0; same && slot < one->member_count; slot++) {
        const Loadout *a = &one->members[slot];
        const Loadout *b = &other->members[slot];
        same = a->fighter == b->fighter && a->level == b->level && a->ability == b->ability &&
               a->item == b->item && a->wound == b->wound &&
               memcmp(a->moves, b->moves, sizeof a->moves) == 0 &&
               a->talents.count == b->talents.count &&
               memcmp(a->talents.ids, b->talents.ids, a->talents.count * sizeof(Id)) == 0;
    }
    return same;
}

static bool has_twin(const Scenario *scenario, const Placement *squad) {
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *other = &scenario->placements[i];
        if (tile_equal(other->at, mirrored(&scenario->grid, squad->at))) {
            return other->team != squad->team && have_same_members(other, squad);
        }
    }
    return false;
}

TEST(every_skirmish_map_loads_with_no_problem_and_a_description) {
    Rules rules = bundled_rules(NULL);
    NameList names = {0};
    Error error;
    ck_assert_ok(folder_list(test_asset_path("maps/skirmish").text, ".tmx", &names, &error), error);
    ck_assert_int_ge(names.count, 3);
    for (int i = 0; i < names.count; i++) {
        PlayableMap map = skirmish_map(&rules, names.items[i]);
        ck_assert_str_ne(map.scenario.description, "");
        playable_free(&map);
    }
    name_list_free(&names);
    rules_free(&rules);
}

TEST(the_long_valley_is_twenty_by_thirty) {
    Rules rules = bundled_rules(NULL);
    PlayableMap map = skirmish_map(&rules, "long-valley.tmx");
    ck_assert_int_eq(map.scenario.grid.width, 20);
    ck_assert_int_eq(map.scenario.grid.height, 30);
    playable_free(&map);
    rules_free(&rules);
}

TEST(the_toll_gate_has_a_chest_a_gate_and_a_ballista) {
    Rules rules = bundled_rules(NULL);
    PlayableMap map = skirmish_map(&rules, "toll-gate.tmx");
    unsigned kinds = 0;
    for (int i = 0; i < map.scenario.fixture_count; i++) {
        kinds |= 1U << map.scenario.fixtures[i].kind;
    }
    ck_assert_uint_eq(kinds, 1U << FIXTURE_CHEST | 1U << FIXTURE_GATE | 1U << FIXTURE_BALLISTA);
    playable_free(&map);
    rules_free(&rules);
}

TEST(the_mirror_map_is_the_same_from_either_side) {
    Rules rules = bundled_rules(NULL);
    PlayableMap map = skirmish_map(&rules, "mirror.tmx");
    const Scenario *scenario = &map.scenario;
    const Grid *grid = &scenario->grid;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Tile tile = tile_at(i % grid->width, i / grid->width);
        ck_assert_int_eq(grid_terrain(grid, tile), grid_terrain(grid, mirrored(grid, tile)));
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        ck_assert_int_eq(squad->member_count, SQUAD_SIZE);
        ck_assert_int_eq(squad->posture, POSTURE_CHARGE);
        ck_assert(has_twin(scenario, squad));
    }
    ck_assert_int_eq(scenario->objective.kind, OBJECTIVE_ROUT);
    ck_assert_int_eq(scenario->fixture_count + scenario->trigger_count, 0);
    playable_free(&map);
    rules_free(&rules);
}

static void check_same_after_a_half_turn(const Scenario *scenario) {
    const Grid *grid = &scenario->grid;
    int last = grid->width * grid->height - 1;
    for (int i = 0; i <= last; i++) {
        ck_assert_int_eq(grid->cells[i], grid->cells[last - i]);
    }
    for (int i = 0; i < scenario->placement_count; i += 2) {
        const Placement *pair = &scenario->placements[i];
        ck_assert(pair[0].team == TEAM_PLAYER && pair[1].team == TEAM_ENEMY);
        ck_assert_int_eq(grid_index(grid, pair[0].at), last - grid_index(grid, pair[1].at));
        ck_assert_mem_eq(pair[0].members, pair[1].members, sizeof pair->members);
    }
}

TEST(the_beacon_maps_are_even) {
    static const char *const names[] = {"cooling-forge.tmx", "harvest-lights.tmx"};
    Rules rules = bundled_rules(NULL);
    for (int i = 0; i < COUNT_OF(names); i++) {
        PlayableMap map = skirmish_map(&rules, names[i]);
        check_same_after_a_half_turn(&map.scenario);
        ck_assert_int_eq(map.scenario.objective.beacon_count, 3);
        for (int beacon = 0; beacon < 3; beacon++) {
            ck_assert_int_eq(map.scenario.objective.beacons[beacon].x, map.scenario.grid.width / 2);
        }
        playable_free(&map);
    }
    rules_free(&rules);
}
