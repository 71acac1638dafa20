#include "generate/generate.h"

#include "generate/forces.h"
#include "generate/landscape.h"
#include "generate/recipe.h"

/* With the game's rules, nearly every sketch can be used. */
enum { SKETCHES_MOST = 40 };

enum { CHEST_GOLD = 100 };

static void add_fixtures(Scenario *scenario, const Sketch *sketch, const Recipe *recipe) {
    scenario->fixtures = arena_alloc(&scenario->arena, FIXTURES_MAX, sizeof(Fixture));
    for (int i = 0; i < area_tile_count(sketch->area); i++) {
        Tile at = area_tile(sketch->area, i);
        Role role = sketch_role(sketch, at);
        Fixture fixture = {.at = at, .item = NONE};
        if (role == ROLE_BALLISTA) {
            fixture.kind = FIXTURE_BALLISTA;
            fixture.ballista = BALLISTA_SETUP_DEFAULT;
            fixture.range = BALLISTA_RANGE_DEFAULT;
            fixture.damage = BALLISTA_DAMAGE_DEFAULT;
        } else if ((role == ROLE_GATE || role == ROLE_CHEST) && !recipe->is_siege) {
            fixture.kind = role == ROLE_GATE ? FIXTURE_GATE : FIXTURE_CHEST;
            fixture.word_length = LOCK_LENGTH_DEFAULT;
            fixture.gold = role == ROLE_CHEST ? CHEST_GOLD : 0;
            fixture.hp = GATE_HP_DEFAULT;
        } else {
            continue;
        }
        scenario->fixtures[scenario->fixture_count++] = fixture;
    }
}

/* Whether one of the player's squads is nearer to a beacon than some member of it can walk. */
static bool has_easy_beacon(const Scenario *scenario) {
    const Objective *objective = &scenario->objective;
    for (int i = 0; i < scenario->placement_count * objective->beacon_count; i++) {
        const Placement *squad = &scenario->placements[i / objective->beacon_count];
        int steps = area_distance(placement_tiles(squad),
                                  area_square(objective->beacons[i % objective->beacon_count], 1));
        for (int slot = 0; squad->team == TEAM_PLAYER && slot < squad->member_count; slot++) {
            if (steps < placement_fighter(scenario->rules, squad, slot)->move_points) {
                return true;
            }
        }
    }
    return false;
}

static bool try_sketch(Scenario *out, const Rules *rules, const MapParts *parts, MapRequest request,
                       Random *random) {
    const Recipe *recipe = recipe_of(request.kind);
    Sketch sketch = landscape_sketch(parts, request.kind, random);
    *out = (Scenario){.rules = rules,
                      .description = recipe->description,
                      .objective = {recipe->objective, recipe->round_limit, .ward = NONE}};
    out->name = arena_copy_text(&out->arena, sketch.name);
    out->setting = arena_copy_text(&out->arena, sketch.theme->setting);
    if (recipe->has_goal) {
        out->objective.goal = sketch_find(&sketch, ROLE_HEART);
    }
    if (recipe->has_beacons) {
        out->objective.points = BEACON_POINTS_DEFAULT;
        out->objective.head_start = HEAD_START_DEFAULT;
        sketch_add_beacons(&sketch, &out->objective);
    }
    sketch_lay_ground(&sketch, out);
    add_fixtures(out, &sketch, recipe);
    Footing footing = footing_survey(&sketch, out);
    if (footing_reaches_all(&footing) && forces_place(out, &footing, request, random)) {
        /* In the arena, two points on every map were too few, and three too many. */
        out->objective.head_start += has_easy_beacon(out);
        return true;
    }
    scenario_free(out);
    return false;
}

bool generate_check_rules(const Rules *rules, MapKind kind, Error *error) {
    bool has_hero = false;
    for (int id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
        has_hero |= !rules->fighters[id].minion;
    }
    if (!has_hero) {
        return error_set(error, "no map can be generated, because the rules have no heroes");
    }
    if (recipe_of(kind)->has_boss && rules->counts[SECTION_BOSSES] == 0) {
        return error_set(error, "no such map can be generated, because the rules have no boss");
    }
    return rules_find(rules, SECTION_TERRAIN, "plain") != NONE ||
           error_set(error, "no map can be generated, because the rules have no terrain \"plain\"");
}

bool generate_scenario(Scenario *out, const Rules *rules, const MapParts *parts, MapRequest request,
                       Error *error) {
    *out = (Scenario){0};
    if (!generate_check_rules(rules, request.kind, error)) {
        return false;
    }
    Random random = {hash_text(request.seed, map_kind_ids[request.kind])};
    for (int i = 0; i < SKETCHES_MOST; i++) {
        if (try_sketch(out, rules, parts, request, &random)) {
            return true;
        }
    }
    return error_set(error, "no map can be generated, because the rules do not let every gait "
                            "walk on plains, roads, bridges and paving");
}
