#include "generate/forces.h"

#include "generate/muster.h"
#include "generate/recipe.h"

enum {
    PIECES_MOST = 24,
    WAVES_MOST = 3,
    WAVE_SQUADS = 2,
    ROUNDS_BETWEEN_WAVES = 2,
    HOME_COLUMNS = 3, /* where a side may start, from its edge of the map */
    LEVELS_A_SQUAD = 8,
};

typedef struct Forces {
    Scenario *scenario;
    Footing *footing;
    const Sketch *sketch;
    const Recipe *recipe;
    int level;
    Random *random;
    Muster heroes;
    Muster minions;
    bool lacks_room;
} Forces;

static Placement squad_of(Team team, Posture posture) {
    return (Placement){"", .team = team, .posture = posture, .boss = NONE, .trigger = NONE};
}

static Placement hero_squad(Forces *forces, Team team, int size) {
    Placement squad = squad_of(team, POSTURE_CHARGE);
    for (int i = 0; i < size; i++) {
        muster_enlist(&forces->heroes, &squad, forces->level, forces->random);
    }
    return squad;
}

static void add_at(Forces *forces, Placement piece, Tile at) {
    piece.at = piece.post = at;
    forces->scenario->placements[forces->scenario->placement_count++] = piece;
}

/* Returns the squad's strength. */
static int add_near(Forces *forces, Placement squad, Area bounds, Tile wanted) {
    Tile at = wanted;
    forces->lacks_room |= !footing_take(forces->footing, bounds, wanted, forces->random, &at);
    add_at(forces, squad, at);
    return placement_strength(forces->scenario->rules, &squad);
}

static Area columns(int first, int last) {
    return area_between(tile_at(first, 0), tile_at(last, SKETCH_HEIGHT - 1));
}

static void place_even_sides(Forces *forces, bool sides_differ) {
    /* Published figures rest on these maps, whose dice once shuffled four minions here. */
    enum { UNUSED_ROLLS = 3 };
    for (int i = 0; i < UNUSED_ROLLS; i++) {
        random_next(forces->random);
    }
    int count = 4 + random_below(forces->random, 2);
    for (int i = 0; i < count; i++) {
        /* A line abreast, from the middle outward. */
        int aside = (i + 1) / 2 * (i % 2 ? -2 : 2);
        add_near(forces, hero_squad(forces, TEAM_PLAYER, SQUAD_SIZE), columns(1, HOME_COLUMNS - 1),
                 tile_at(HOME_COLUMNS - 1, SKETCH_HEIGHT / 2 + aside * 3 / 4));
    }
    /* A new muster, so that the enemy's heroes do not depend on the player's. */
    muster_free(&forces->heroes);
    forces->heroes = muster_make(forces->scenario->rules, false, forces->random);
    for (int i = 0; i < count; i++) {
        Placement own = forces->scenario->placements[i];
        Placement twin = sides_differ ? hero_squad(forces, TEAM_ENEMY, SQUAD_SIZE) : own;
        twin.team = TEAM_ENEMY;
        add_at(forces, twin, sketch_turned(forces->sketch, own.at));
    }
}

/* Returns its strength. */
static int place_player(Forces *forces) {
    const Sketch *sketch = forces->sketch;
    bool is_siege = forces->recipe->is_siege;
    Area bounds = is_siege ? columns(0, SITE_WIDTH - 1) : columns(1, HOME_COLUMNS);
    Tile wanted = is_siege ? sketch_find(sketch, ROLE_HEART).at : tile_at(2, sketch->entry.y);
    int count = clamp_int(3 + forces->level / LEVELS_A_SQUAD, 3, 5);
    int strength = 0;
    for (int i = 0; i < count; i++) {
        strength += add_near(forces, hero_squad(forces, TEAM_PLAYER, SQUAD_SIZE), bounds, wanted);
    }
    if (forces->recipe->has_ward) {
        Placement ward = hero_squad(forces, TEAM_PLAYER, WARD_SIZE);
        ward.name = N_("The traveller");
        forces->scenario->objective.ward = forces->scenario->placement_count;
        add_near(forces, ward, columns(0, 1), sketch->entry);
    }
    return strength;
}

/* One of the theme's element, if the rules have any. */
static void place_boss(Forces *forces) {
    const Rules *rules = forces->scenario->rules;
    Id element = rules_find(rules, SECTION_ELEMENTS, forces->sketch->theme->element);
    int count = rules->counts[SECTION_BOSSES];
    int first = random_below(forces->random, count);
    Placement boss = placement_of_boss(NONE, forces->level);
    boss.posture = POSTURE_HOLD;
    for (int i = 0; i < count; i++) {
        boss.boss = (Id)((first + i) % count);
        const Id *elements = rules->bosses[boss.boss].body.elements;
        if (elements[0] == element || elements[1] == element) {
            break;
        }
    }
    add_at(forces, boss, sketch_find(forces->sketch, ROLE_BOSS).at);
}

/* Two or three, or fewer if `budget` runs out. Some are led by a hero. */
static Placement foe_squad(Forces *forces, Posture posture, int budget) {
    Placement squad = squad_of(TEAM_ENEMY, posture);
    bool has_captain =
        forces->scenario->placement_count % 2 == 0 && forces->heroes.next < forces->heroes.count;
    int size = 2 + random_below(forces->random, 2);
    for (int i = 0; i < size && placement_strength(forces->scenario->rules, &squad) < budget; i++) {
        muster_enlist(has_captain && i == 0 ? &forces->heroes : &forces->minions, &squad,
                      forces->level, forces->random);
    }
    return squad;
}

static bool can_add_foe(const Forces *forces, int budget) {
    return budget > 0 && forces->scenario->placement_count < PIECES_MOST;
}

/* The first post of the site that is still empty, or else its middle. */
static Tile next_post(const Forces *forces, Area site) {
    for (int i = 0; i < area_tile_count(site); i++) {
        Tile tile = area_tile(site, i);
        if (sketch_role(forces->sketch, tile) == ROLE_POST &&
            !forces->footing->is_taken[tile.y][tile.x]) {
            return tile;
        }
    }
    return tile_at(site.at.x + site.width / 2, site.height / 2);
}

/* By turns, a squad holds a post and another goes to meet the player. A siege has only those. */
static void place_first_foes(Forces *forces, int budget) {
    Area crossing = forces->sketch->crossing;
    int far_bank = crossing.at.x + crossing.width - 1;
    Area site = columns(far_bank + 1, forces->sketch->area.width - 1);
    for (int i = 0; can_add_foe(forces, budget); i++) {
        if (i % 2 == 0 && !forces->recipe->is_siege) {
            budget -= add_near(forces, foe_squad(forces, POSTURE_HOLD, budget), site,
                               next_post(forces, site));
        } else {
            Tile wanted = tile_at(far_bank, 2 + random_below(forces->random, SKETCH_HEIGHT - 4));
            budget -= add_near(forces, foe_squad(forces, POSTURE_CHARGE, budget),
                               columns(far_bank - 1, far_bank + 1), wanted);
        }
    }
}

/* Pursuers come by the road. Others come in from a flank, beyond the crossing. */
static Tile way_of_wave(const Forces *forces) {
    const Sketch *sketch = forces->sketch;
    if (forces->recipe->objective == OBJECTIVE_ESCAPE) {
        return sketch->entry;
    }
    int flank = random_below(forces->random, 2) * (SKETCH_HEIGHT - 1);
    return tile_at(sketch->crossing.at.x + sketch->crossing.width, flank);
}

static void place_late_foes(Forces *forces, int budget) {
    Scenario *scenario = forces->scenario;
    for (int wave = 0; wave < WAVES_MOST && can_add_foe(forces, budget); wave++) {
        Tile way = way_of_wave(forces);
        scenario->triggers[scenario->trigger_count++] = (Trigger){
            TRIGGER_ROUND, TEAM_PLAYER, forces->recipe->late_round + wave * ROUNDS_BETWEEN_WAVES,
            .placement = NONE, .hint = ""};
        for (int i = 0; i < WAVE_SQUADS && can_add_foe(forces, budget); i++) {
            Placement squad = foe_squad(forces, POSTURE_CHARGE, budget);
            squad.trigger = wave;
            budget -= add_near(forces, squad, forces->sketch->area, way);
        }
    }
}

static void place_uneven_sides(Forces *forces) {
    forces->minions = muster_make(forces->scenario->rules, true, forces->random);
    int budget = place_player(forces) * forces->recipe->budget / 100;
    int late_budget = budget * forces->recipe->late_share / 100;
    if (forces->recipe->has_boss) {
        place_boss(forces);
    }
    place_first_foes(forces, budget - late_budget);
    place_late_foes(forces, late_budget);
}

bool forces_place(Scenario *scenario, Footing *footing, MapRequest request, Random *random) {
    Forces forces = {scenario,      footing,         footing->sketch, recipe_of(request.kind),
                     request.level, .random = random};
    forces.heroes = muster_make(scenario->rules, false, random);
    scenario->placements = arena_alloc(&scenario->arena, PIECES_MOST, sizeof(Placement));
    scenario->triggers = arena_alloc(&scenario->arena, WAVES_MOST, sizeof(Trigger));
    if (forces.recipe->is_even) {
        place_even_sides(&forces, request.sides_differ);
    } else {
        place_uneven_sides(&forces);
    }
    muster_free(&forces.heroes);
    muster_free(&forces.minions);
    return !forces.lacks_room;
}
