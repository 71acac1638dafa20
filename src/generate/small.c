#include "generate/small.h"

#include <string.h>

#include "base/text.h"
#include "generate/landscape.h"
#include "generate/recipe.h"
#include "generate/small_sides.h"

enum { SKETCHES_MOST = 40, VILLAGE_GOLD = 15, BEACON_POINTS = 10 };

typedef struct Pace {
    int round_limit;
    int star_round;
    const char *description;
} Pace;

static const Pace paces[MAP_KIND_COUNT] = {
    [MAP_KIND_ROUT] = {14, 5, N_("Drive them off, and spare your strength for the road.")},
    [MAP_KIND_BOSS] = {22, 8, N_("The way out of this land is barred.")},
    [MAP_KIND_SEIZE] = {12, 4, N_("Fell the flag's keeper, or shove it off, and take its place.")},
    [MAP_KIND_ESCAPE] = {12, 4, N_("Get every squad out. There is no need to fight them all.")},
    [MAP_KIND_PROTECT] = {14, 5,
                          N_("Clear the flag of its keeper, and bring the travellers to it. One of "
                             "the two must stay standing.")},
    [MAP_KIND_BEACONS] = {14, 6, N_("Hold more of the beacons than they do, or drive them off.")},
};

/* These two give each that suits the same chance, and null if none does. */
static const Theme *pick_theme(const MapParts *parts, const char *setting, Random *random) {
    const Theme *picked = NULL;
    for (int i = 0, suited = 0; i < parts->theme_count; i++) {
        if (text_equal(parts->themes[i].setting, setting) && random_below(random, ++suited) == 0) {
            picked = &parts->themes[i];
        }
    }
    return picked;
}

static const Site *pick_layout(const MapParts *parts, const SmallRequest *request, Random *random) {
    const Site *picked = NULL;
    for (int i = 0, suited = 0; i < parts->layout_count; i++) {
        bool suits = parts->layouts[i].kinds >> request->kind & 1 &&
                     (request->layout == NONE || request->layout == i);
        if (suits && random_below(random, ++suited) == 0) {
            picked = &parts->layouts[i];
        }
    }
    return picked;
}

static Sketch draw_layout(const Site *layout, const Theme *theme, Random *random) {
    Sketch sketch =
        sketch_make(theme, area_of_size(layout->part.width, layout->part.height), false);
    Fitting fitting = {.flips_across = random_below(random, 2)};
    fitting.flips_down = random_below(random, 2);
    sketch_draw_part(&sketch, &layout->part, fitting, random);
    sketch.entry = small_mark(&sketch, OWN_MARKS, 0);
    return sketch;
}

/* Paving or road where two neighbours are that, so that a mark leaves no patch of grass. */
static char ground_under_mark(const Sketch *marks, Tile tile) {
    for (const char *ground = "_="; *ground; ground++) {
        int alike = 0;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            alike += sketch_at(marks, tile_step(tile, direction, 1)) == *ground;
        }
        if (alike >= 2) {
            return *ground;
        }
    }
    return SYMBOL_OPEN;
}

static Sketch without_marks(const Sketch *marks) {
    Sketch sketch = *marks;
    for (int i = 0; i < area_tile_count(marks->area); i++) {
        Tile tile = area_tile(marks->area, i);
        char symbol = sketch_at(marks, tile);
        if (strchr(OWN_MARKS FOE_MARKS, symbol)) {
            sketch.symbols[tile.y][tile.x] = ground_under_mark(marks, tile);
        }
    }
    return sketch;
}

static Objective objective_of(const SmallRequest *request, const Sketch *sketch) {
    const Recipe *recipe = recipe_of(request->kind);
    const Pace *pace = &paces[request->kind];
    int limit = clamp_int(pace->round_limit + request->rounds, pace->star_round, ROUND_LIMIT_MAX);
    Objective objective = {recipe->objective, limit, .ward = NONE};
    if (recipe->has_goal) {
        objective.goal = sketch_find(sketch, ROLE_HEART);
    }
    if (small_has_keeper(request->kind)) {
        objective.goal = area_square(small_mark(sketch, HEART_SYMBOLS, 0), 1);
    }
    if (recipe->has_beacons) {
        objective.points = BEACON_POINTS;
        sketch_add_beacons(sketch, &objective);
    }
    return objective;
}

static void add_ballistas(Scenario *scenario, const Sketch *sketch) {
    for (int i = 0; i < area_tile_count(sketch->area); i++) {
        if (sketch_role(sketch, area_tile(sketch->area, i)) == ROLE_BALLISTA) {
            scenario->fixtures[scenario->fixture_count++] =
                (Fixture){FIXTURE_BALLISTA,
                          area_tile(sketch->area, i),
                          .item = NONE,
                          .ballista = BALLISTA_SETUP_DEFAULT,
                          .range = BALLISTA_RANGE_DEFAULT,
                          .damage = BALLISTA_DAMAGE_DEFAULT};
        }
    }
}

/* Keeping the buildings whole, half the time that the layout has houses; or else a village. */
static Star third_star(Scenario *scenario, const Site *layout, const Sketch *sketch,
                       Random *random) {
    if (part_count(&layout->part, "A") > 1 && random_below(random, 2)) {
        return (Star){STAR_STANDING, .area = sketch->area, .buildings_only = true};
    }
    scenario->fixtures[scenario->fixture_count] = (Fixture){
        FIXTURE_VILLAGE, sketch_find(sketch, ROLE_VILLAGE).at, .gold = VILLAGE_GOLD, .item = NONE};
    return (Star){STAR_OPENED, .subject = scenario->fixture_count++};
}

static bool try_layout(Scenario *out, const MapParts *parts, const SmallRequest *request,
                       const Site *layout, const Theme *theme, Random *random) {
    const Pace *pace = &paces[request->kind];
    Sketch marks = draw_layout(layout, theme, random);
    Sketch sketch = without_marks(&marks);
    landscape_dress(&sketch, parts, random);
    out->name = arena_copy_text(&out->arena, layout->name);
    out->description = pace->description;
    out->setting = arena_copy_text(&out->arena, theme->setting);
    out->objective = objective_of(request, &sketch);
    sketch_lay_ground(&sketch, out);
    out->fixtures = arena_alloc(&out->arena, FIXTURES_MAX, sizeof(Fixture));
    add_ballistas(out, &sketch);
    out->stars[out->star_count++] = (Star){STAR_ROUND, .subject = pace->star_round};
    out->stars[out->star_count++] = (Star){.kind = STAR_UNFALLEN};
    out->stars[out->star_count++] = third_star(out, layout, &sketch, random);
    Footing footing = footing_survey(&sketch, out);
    return footing_reaches_all(&footing) &&
           small_sides_place(out, &footing, &marks, request, random);
}

bool generate_small(Scenario *out, const Rules *rules, const MapParts *parts,
                    const SmallRequest *request, Error *error) {
    Random random = {hash_text(request->seed, map_kind_ids[request->kind])};
    *out = (Scenario){0};
    for (int i = 0; i < SKETCHES_MOST; i++) {
        const Theme *theme = pick_theme(parts, request->setting, &random);
        const Site *layout = pick_layout(parts, request, &random);
        if (!theme || !layout) {
            return error_set(error,
                             "no layout or theme suits a battle of the kind \"{kind}\" in "
                             "the setting \"{setting}\"",
                             TEXT_ARG("kind", map_kind_ids[request->kind]),
                             TEXT_ARG("setting", request->setting));
        }
        *out = (Scenario){.rules = rules};
        if (try_layout(out, parts, request, layout, theme, &random)) {
            return true;
        }
        scenario_free(out);
    }
    return error_set(error, "no map can be generated, because not every gait can walk to all the "
                            "marks of a layout");
}
