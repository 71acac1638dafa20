/* A map as the rules see it. Nothing changes it once a battle has been started on it.
 *
 * Whoever builds one sees to it that every index is valid and every count within its limit, that
 * everything stands inside the grid, and that the pieces present at the start do not overlap each
 * other or a lock. Each placement has a member whose wound leaves it standing. A skirmish or a
 * campaign puts its own squads and relics in first. */
#pragma once

#include "board/grid.h"
#include "board/trigger.h"
#include "combat/squad.h"
#include "puzzle/ballista.h"
#include "puzzle/rune_lock.h"

enum {
    PIECES_MAX = 64, /* on the board at once; a reinforcement past that waits */
    PLACEMENTS_MAX = 256,
    BOSSES_MAX = 8,
    FIXTURES_MAX = 32,
    STARS_MAX = 3,
    LATER_OBJECTIVES_MAX = 16,
    BEACONS_MAX = 8,
    BEACON_POINTS_DEFAULT = 12,
    BEACON_POINTS_MAX = 999,
    HEAD_START_DEFAULT = 2,
    ROUND_LIMIT_DEFAULT = 30,
    ROUND_LIMIT_MAX = 999,
    BOSS_SIZE = 2,
    ARRIVAL_RADIUS = 8, /* how many steps from its own tile a reinforcement may come in */
    GATE_HP_DEFAULT = 40,
};

/* How the computer plays a piece. */
#define POSTURES(X)                                                                                \
    X(POSTURE_CHARGE, "charge", N_("Charge"))                                                      \
    X(POSTURE_HOLD, "hold", N_("Hold until approached")) /* or attacked; then it charges */        \
    X(POSTURE_GUARD, "guard", N_("Guard a tile")) /* goes to its post, and fights from there */
typedef enum Posture { POSTURES(KIND_VALUE) } Posture;
#define POSTURE_COUNT KIND_COUNT(POSTURES)

/* The difficulties on which a piece takes part. */
#define ATTENDANCES(X)                                                                             \
    X(ON_ALL, "all", N_("All"))                                                                    \
    X(ON_EASY, "easy", N_("Easy only"))                                                            \
    X(ON_NOT_HARD, "not_hard", N_("Easy and normal"))                                              \
    X(ON_NORMAL, "normal", N_("Normal only"))                                                      \
    X(ON_NOT_EASY, "not_easy", N_("Normal and hard"))                                              \
    X(ON_HARD, "hard", N_("Hard only"))
typedef enum Attendance { ATTENDANCES(KIND_VALUE) } Attendance;

/* The player also loses with no squad left, or at the round limit unless it is to survive or leads
 * on beacons. Routing the enemy, reinforcements due by round included, wins all but seize and
 * escape. */
#define OBJECTIVE_KINDS(X)                                                                         \
    X(OBJECTIVE_ROUT, "rout", N_("Rout the enemy"))                                                \
    X(OBJECTIVE_BOSS, "boss", N_("Topple the boss"))        /* every hostile one */                \
    X(OBJECTIVE_SEIZE, "seize", N_("Seize the flag"))       /* bring a squad into the goal */      \
    X(OBJECTIVE_SURVIVE, "survive", N_("Hold out"))         /* to the end of the last round */     \
    X(OBJECTIVE_ESCAPE, "escape", N_("Escape"))             /* every squad leaves by the goal */   \
    X(OBJECTIVE_PROTECT, "protect", N_("Protect the ward")) /* who may also win by the goal */     \
    X(OBJECTIVE_BEACONS, "beacons", N_("Hold the beacons")) /* the first side to `points` wins */
typedef enum ObjectiveKind { OBJECTIVE_KINDS(KIND_VALUE) } ObjectiveKind;
#define OBJECTIVE_COUNT KIND_COUNT(OBJECTIVE_KINDS)

typedef struct Objective {
    ObjectiveKind kind;
    int round_limit;
    Area goal; /* may be empty, but for seize and escape */
    int ward;  /* the placement whose fall loses the battle, or NONE */
    /* For beacons */
    int points;
    int head_start; /* the points that the enemy begins with, for moving second */
    Tile beacons[BEACONS_MAX];
    int beacon_count;
    const char *text; /* the map's own words for it, or null */
} Objective;

/* A squad or a boss, as the map places it. */
typedef struct Placement {
    const char *name; /* may be "" */
    Tile at;
    Team team;
    Posture posture;
    Tile post; /* the tile that it guards */
    Id boss;   /* or NONE; a boss has only the level and the wound of members[0] */
    Loadout members[SQUAD_SIZE];
    int member_count;
    int trigger; /* it is a reinforcement that comes with this; NONE if there from the start */
    Attendance attendance;
} Placement;

#define FIXTURE_KINDS(X)                                                                           \
    X(FIXTURE_CHEST, "chest")                                                                      \
    X(FIXTURE_GATE, "gate")                                                                        \
    X(FIXTURE_BALLISTA, "ballista")                                                                \
    X(FIXTURE_VILLAGE, "village")                                                                  \
    X(FIXTURE_LEVER, "lever")
typedef enum FixtureKind { FIXTURE_KINDS(KIND_VALUE) } FixtureKind;

/* A thing on the board. A ballista is used by the squad that stands on it. The others block their
 * tile, a gate until it is open, and are used from beside it. */
typedef struct Fixture {
    FixtureKind kind;
    Tile at;
    /* Chests and gates */
    int word_length;
    Word word; /* the map's own word; with no letters, one of `word_length` is drawn */
    int hp;    /* of a gate */
    /* Chests and villages */
    int gold;
    Id item;
    /* Villages and levers. The map's own words and picture, or null. A lock's clue is its
     * description. */
    const char *title;
    const char *description;
    const char *prop;
    /* Ballistas */
    BallistaSetup ballista;
    int range;
    int damage; /* of each bolt that scores, before cover */
} Fixture;

/* The comments say what the `subject` is. */
#define STAR_KINDS(X)                                                                              \
    X(STAR_NONE, "none", N_("None"))                                                               \
    X(STAR_ROUND, "round", N_("Win by a round"))             /* the last round that will do */     \
    X(STAR_STANDING, "standing", N_("Keep things standing")) /* see `area` */                      \
    X(STAR_OPENED, "opened", N_("Open or visit a thing"))    /* a fixture */                       \
    X(STAR_UNFALLEN, "unfallen", N_("Nobody falls"))                                               \
    X(STAR_SURVIVES, "survives", N_("A squad survives")) /* a placement */                         \
    X(STAR_FLAG, "flag", N_("A flag is set"))            /* a flag, which must reach `least` */    \
    X(STAR_NO_FLAG, "no_flag", N_("A flag stays unset")) /* one that must never reach it */
typedef enum StarKind { STAR_KINDS(KIND_VALUE) } StarKind;

/* A side objective; star.h judges it. */
typedef struct Star {
    StarKind kind;
    int subject;
    int least;
    Area area;           /* in which no terrain may be destroyed */
    bool buildings_only; /* terrain that has no HP may burn there */
    const char *text;    /* the map's own words for it, or null */
} Star;

typedef struct Scenario {
    const Rules *rules;
    WordList words; /* for the locks; borrowed */
    const char *name;
    const char *description;
    const char *setting; /* how the terrain is drawn: "meadow", "frost", "ember" */
    Grid grid;
    Alliances alliances;
    Relics relics[TEAMS_MAX];
    Objective objective;
    Area start; /* where the player may place squads before a campaign battle; may be empty */
    Placement *placements;
    int placement_count;
    Fixture *fixtures;
    int fixture_count;
    Trigger *triggers;
    int trigger_count;
    MapFlag *flags;
    int flag_count;
    Objective *later_objectives; /* that triggers can change to; they keep the ward and beacons */
    int later_objective_count;
    Star stars[STARS_MAX];
    int star_count;
    unsigned sought_stars; /* a bit for each that the computer strives for; no file holds this */
    Arena arena;           /* holds all of the above but `rules` and `words` */
} Scenario;

/* Ids are for files. Names are English, to be translated where they are shown. */
extern const char *const posture_ids[POSTURE_COUNT];
extern const char *const objective_ids[OBJECTIVE_COUNT];
extern const char *const objective_names[OBJECTIVE_COUNT];

/* Teams up to the last one that a placement or a trigger names take part. */
int scenario_team_count(const Scenario *scenario);
/* An index into its flags, or NONE. */
int scenario_find_flag(const Scenario *scenario, const char *name);
/* Whether any of its triggers changes the flag. */
bool scenario_sets_flag(const Scenario *scenario, int flag);
/* How many triggers a battle keeps a TriggerWatch for: up to the last that needs one. */
int scenario_watch_count(const Scenario *scenario);

static inline bool fixture_is_lock(const Fixture *fixture) {
    return fixture->kind == FIXTURE_CHEST || fixture->kind == FIXTURE_GATE;
}

/* Nothing ever clears its tile. */
static inline bool fixture_is_solid(const Fixture *fixture) {
    return fixture->kind != FIXTURE_GATE && fixture->kind != FIXTURE_BALLISTA;
}

/* A village or a lever, which COMMAND_USE is for. */
static inline bool fixture_is_used(const Fixture *fixture) {
    return fixture->kind == FIXTURE_VILLAGE || fixture->kind == FIXTURE_LEVER;
}

static inline bool objective_has_beacon(const Objective *objective, Tile tile) {
    for (int i = 0; objective->kind == OBJECTIVE_BEACONS && i < objective->beacon_count; i++) {
        if (tile_equal(objective->beacons[i], tile)) {
            return true;
        }
    }
    return false;
}

static inline Area placement_tiles(const Placement *placement) {
    return area_square(placement->at, placement->boss == NONE ? 1 : BOSS_SIZE);
}

/* A boss counts as the one member of its placement. */
static inline const Fighter *placement_fighter(const Rules *rules, const Placement *placement,
                                               int slot) {
    return placement->boss == NONE ? &rules->fighters[placement->members[slot].fighter]
                                   : &rules->bosses[placement->boss].body;
}

static inline bool placement_opposes_player(const Scenario *scenario, const Placement *placement) {
    return teams_are_hostile(&scenario->alliances, placement->team, TEAM_PLAYER);
}

void scenario_free(Scenario *scenario);
