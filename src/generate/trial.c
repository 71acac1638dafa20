#include "generate/trial.h"

#include "generate/muster.h"
#include "generate/small.h"

static Placement draw_squad(Muster *muster, int size, int level, Random *random) {
    Placement squad = {.boss = NONE};
    for (int i = 0; i < size; i++) {
        muster_enlist(muster, &squad, level, random);
    }
    return squad;
}

static void draw_sides(SmallRequest *small, const Rules *rules, int level, Random *random) {
    Muster heroes = muster_make(rules, false, random);
    Muster minions = muster_make(rules, true, random);
    for (; small->own_count < SMALL_OWN_MAX; small->own_count++) {
        small->own[small->own_count] = draw_squad(&heroes, SQUAD_SIZE, level, random);
    }
    small->ward = draw_squad(&heroes, WARD_SIZE, level, random);
    for (; small->foe_count < STATION_COUNT; small->foe_count++) {
        small->foes[small->foe_count] = draw_squad(&minions, 2, level, random);
        small->stations[small->foe_count] = (Station)small->foe_count;
    }
    if (small->kind == MAP_KIND_BOSS) {
        small->boss =
            placement_of_boss((Id)random_below(random, rules->counts[SECTION_BOSSES]), level);
    }
    muster_free(&heroes);
    muster_free(&minions);
}

bool generate_on_layout(Scenario *out, const Rules *rules, const MapParts *parts, int layout,
                        MapRequest request, Error *error) {
    *out = (Scenario){0};
    if (!generate_check_rules(rules, request.kind, error)) {
        return false;
    }
    if (!(parts->layouts[layout].kinds >> request.kind & 1)) {
        return error_set(error, "the layout \"{id}\" is not for a battle of the kind \"{kind}\"",
                         TEXT_ARG("id", parts->layouts[layout].id),
                         TEXT_ARG("kind", map_kind_ids[request.kind]));
    }
    Random random = {request.seed};
    SmallRequest small = {request.kind, request.seed,
                          parts->themes[random_below(&random, parts->theme_count)].setting,
                          .layout = layout};
    draw_sides(&small, rules, request.level, &random);
    return generate_small(out, rules, parts, &small, error);
}

static bool makes_map(const MapParts *parts, const Rules *rules, MapKind kind) {
    Scenario scenario;
    Error ignored;
    MapRequest request = {kind, .level = GENERATED_LEVEL_DEFAULT};
    bool is_made = generate_scenario(&scenario, rules, parts, request, &ignored);
    scenario_free(&scenario);
    return is_made;
}

static bool layout_makes_map(const MapParts *parts, const Rules *rules, int layout, MapKind kind) {
    Scenario scenario;
    Error ignored;
    MapRequest request = {kind, .level = GENERATED_LEVEL_DEFAULT};
    bool is_made = generate_on_layout(&scenario, rules, parts, layout, request, &ignored);
    scenario_free(&scenario);
    return is_made;
}

static bool refuse(const char *section, const char *id, Error *error) {
    return error_set(error,
                     "{section}.{id}: not every gait can walk to all its marks, so no map uses it",
                     TEXT_ARG("section", section), TEXT_ARG("id", id));
}

static MapKind first_kind(const Site *site) {
    return (MapKind)lowest_bit(site->kinds);
}

bool map_parts_try(const MapParts *parts, const Rules *rules, Error *error) {
    for (int i = 0; i < parts->crossing_count; i++) {
        MapParts alone = *parts;
        alone.crossings = &parts->crossings[i];
        alone.crossing_count = 1;
        if (!makes_map(&alone, rules, MAP_KIND_MIRROR)) {
            return refuse("crossings", parts->crossings[i].id, error);
        }
    }
    for (int i = 0; i < parts->site_count; i++) {
        MapParts alone = *parts;
        alone.sites = &parts->sites[i];
        alone.site_count = 1;
        if (!makes_map(&alone, rules, first_kind(alone.sites))) {
            return refuse("sites", parts->sites[i].id, error);
        }
    }
    for (int i = 0; i < parts->layout_count; i++) {
        if (!layout_makes_map(parts, rules, i, first_kind(&parts->layouts[i]))) {
            return refuse("layouts", parts->layouts[i].id, error);
        }
    }
    return true;
}
