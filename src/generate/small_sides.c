#include "generate/small_sides.h"

#include <limits.h>
#include <string.h>

enum {
    FIRST_LATE_ROUND = 3,
    /* A guard that starts this far from the player cannot be drawn out by standing still. */
    OUT_OF_SIGHT = 9,
};

const char *const station_marks[] = {STATIONS(KIND_NAME)};

typedef struct Sides {
    Scenario *scenario;
    Footing *footing;
    const Sketch *marks;
    const SmallRequest *request;
    Random *random;
    int placed[STATION_COUNT];
    bool lacks_room;
} Sides;

Tile small_mark(const Sketch *marks, const char *symbols, int nth) {
    for (int i = 0;; i = (i + 1) % area_tile_count(marks->area)) {
        Tile tile = area_tile(marks->area, i);
        if (strchr(symbols, sketch_at(marks, tile)) && nth-- == 0) {
            return tile;
        }
    }
}

static Tile own_start(const Sides *sides, int squad) {
    return small_mark(sides->marks, (char[]){OWN_MARKS[squad], 0}, 0);
}

static Placement *add_at(Sides *sides, const Placement *who, Team team, Tile at) {
    Placement *piece = &sides->scenario->placements[sides->scenario->placement_count++];
    *piece = *who;
    piece->name = "";
    piece->team = team;
    piece->at = piece->post = at;
    piece->posture = POSTURE_CHARGE;
    piece->trigger = NONE;
    return piece;
}

static void take(Sides *sides, Tile tile) {
    sides->lacks_room |= !sides->footing->is_reached[tile.y][tile.x];
    sides->footing->is_taken[tile.y][tile.x] = true;
}

static Tile take_near(Sides *sides, Tile wanted) {
    Tile at = wanted;
    sides->lacks_room |=
        !sides->footing->is_reached[wanted.y][wanted.x] ||
        !footing_take(sides->footing, sides->marks->area, wanted, sides->random, &at);
    return at;
}

/* Every start is kept clear, so that the foes stand alike however many squads come. */
static void place_player(Sides *sides) {
    const SmallRequest *request = sides->request;
    for (int squad = 0; squad < SMALL_OWN_MAX; squad++) {
        take(sides, own_start(sides, squad));
        if (squad < request->own_count) {
            add_at(sides, &request->own[squad], TEAM_PLAYER, own_start(sides, squad));
        }
    }
    if (request->kind == MAP_KIND_PROTECT) {
        sides->scenario->objective.ward = sides->scenario->placement_count;
        Tile at = take_near(sides, own_start(sides, 1));
        add_at(sides, &request->ward, TEAM_PLAYER, at)->name = N_("Travellers");
    }
}

static int steps_from_player(const Sides *sides, Tile tile) {
    int least = INT_MAX;
    for (int squad = 0; squad < SMALL_OWN_MAX; squad++) {
        least = min_int(
            least, area_distance(area_square(own_start(sides, squad), 1), area_square(tile, 1)));
    }
    return least;
}

/* The first guard stands on a flag. One that is far off joins in once the player comes near. */
static void place_guard(Sides *sides, const Placement *squad, int nth, Tile post) {
    bool keeps_flag = small_has_keeper(sides->request->kind) && nth == 0;
    Tile at = sides->scenario->objective.goal.at;
    if (keeps_flag) {
        take(sides, at);
    } else {
        at = take_near(sides, post);
    }
    bool stays = keeps_flag || steps_from_player(sides, at) < OUT_OF_SIGHT;
    Placement *guard = add_at(sides, squad, TEAM_ENEMY, at);
    /* Beacons can be won without going near a guard, so there it joins in at once. */
    if (sides->request->kind != MAP_KIND_BEACONS) {
        guard->posture = stays ? POSTURE_GUARD : POSTURE_HOLD;
    }
}

/* One a round. Those who chase an escape come from where the player set out. */
static void place_late(Sides *sides, const Placement *squad, int nth, Tile mark) {
    Scenario *scenario = sides->scenario;
    Tile way = sides->request->kind == MAP_KIND_ESCAPE ? own_start(sides, 1) : mark;
    add_at(sides, squad, TEAM_ENEMY, take_near(sides, way))->trigger = scenario->trigger_count;
    scenario->triggers[scenario->trigger_count++] = (Trigger){
        TRIGGER_ROUND, TEAM_PLAYER, FIRST_LATE_ROUND + nth, .placement = NONE, .hint = ""};
}

static void place_foe(Sides *sides, const Placement *squad, Station station) {
    int nth = sides->placed[station]++;
    Tile mark = small_mark(sides->marks, station_marks[station], nth);
    switch (station) {
    case STATION_FRONT:
    case STATION_BACK:
    case STATION_FLANK:
        add_at(sides, squad, TEAM_ENEMY, take_near(sides, mark));
        break;
    case STATION_GUARD:
        place_guard(sides, squad, nth, mark);
        break;
    case STATION_LATE:
        place_late(sides, squad, nth, mark);
        break;
    }
}

bool small_sides_place(Scenario *scenario, Footing *footing, const Sketch *marks,
                       const SmallRequest *request, Random *random) {
    enum { WARD_OR_BOSS = 1 };
    Sides sides = {scenario, footing, marks, request, .random = random};
    scenario->placements = arena_alloc(
        &scenario->arena, SMALL_OWN_MAX + WARD_OR_BOSS + SMALL_FOES_MAX, sizeof(Placement));
    scenario->triggers = arena_alloc(&scenario->arena, SMALL_FOES_MAX, sizeof(Trigger));
    place_player(&sides);
    if (request->kind == MAP_KIND_BOSS) {
        add_at(&sides, &request->boss, TEAM_ENEMY, sketch_find(marks, ROLE_BOSS).at);
    }
    for (int i = 0; i < request->foe_count; i++) {
        place_foe(&sides, &request->foes[i], request->stations[i]);
    }
    return !sides.lacks_room;
}
