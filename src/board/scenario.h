/* A map as the rules see it: everything about a battle that does not change while it is played.
 *
 * Whoever builds one sees to it that every index is valid and every count within its limit, that
 * everything stands inside the grid, and that the pieces present at the start do not overlap each
 * other or a lock. Before battle_start, a caller may change the placements (skirmish, campaign). */
#pragma once

#include "board/grid.h"
#include "combat/squad.h"
#include "puzzle/ballista.h"
#include "puzzle/rune_lock.h"

enum {
    PIECES_MAX = 64, /* on the board at once; a reinforcement past that stays away */
    PLACEMENTS_MAX = 256,
    BOSSES_MAX = 8,
    FIXTURES_MAX = 16,
    TRIGGERS_MAX = 64,
    TILE_CHANGES_MAX = 1024, /* the areas of all triggers that change terrain, added up */
    ROUND_LIMIT_DEFAULT = 30,
    ROUND_LIMIT_MAX = 999,
    BOSS_SIZE = 2,
    GATE_HP_DEFAULT = 40,
};

typedef enum Team { TEAM_PLAYER, TEAM_ENEMY, TEAM_COUNT } Team;

/* How the computer plays a piece. */
typedef enum Posture {
    POSTURE_CHARGE,
    POSTURE_HOLD,  /* stays until a foe comes within its reach or attacks it, then charges */
    POSTURE_GUARD, /* goes to its post, and fights from there */
    POSTURE_COUNT
} Posture;

/* The player also loses with no squad left, or at the round limit unless it is to survive. Routing
 * the enemy, reinforcements due by round included, wins all but seize and escape. */
typedef enum ObjectiveKind {
    OBJECTIVE_ROUT,
    OBJECTIVE_BOSS,    /* fell every boss of the enemy */
    OBJECTIVE_SEIZE,   /* bring a squad into the goal */
    OBJECTIVE_SURVIVE, /* to the end of the last round */
    OBJECTIVE_ESCAPE,  /* bring every standing squad into the goal, where each leaves the board */
    OBJECTIVE_PROTECT, /* keep the ward standing; if there is a goal, bringing it there wins too */
    OBJECTIVE_COUNT
} ObjectiveKind;

typedef struct Objective {
    ObjectiveKind kind;
    int round_limit;
    Area goal; /* may be empty, but for seize and escape */
    int ward;  /* the placement to protect, or NONE */
} Objective;

/* A squad or a boss, as the map places it. */
typedef struct Placement {
    const char *name; /* may be "" */
    Tile at;
    Team team;
    Posture posture;
    Tile post; /* the tile that it guards */
    Id boss;   /* or NONE; a boss has only members[0].level */
    Loadout members[SQUAD_SIZE];
    int member_count;
    int trigger; /* it is a reinforcement that comes with this; NONE if there from the start */
} Placement;

typedef enum FixtureKind { FIXTURE_CHEST, FIXTURE_GATE, FIXTURE_BALLISTA } FixtureKind;

/* A thing on the board. A chest or a closed gate blocks its tile and is used from beside it; a
 * ballista is used by the squad that stands on it. */
typedef struct Fixture {
    FixtureKind kind;
    Tile at;
    /* Chests and gates */
    int word_length;
    Word word; /* the map's own word; with no letters, one of `word_length` is drawn */
    int gold;
    Id item;
    int hp; /* of a gate */
    /* Ballistas */
    BallistaSetup ballista;
    int range;
    int damage; /* of each bolt that scores, before cover */
} Fixture;

typedef enum TriggerKind {
    TRIGGER_ROUND,   /* `team` begins its turn of `round` */
    TRIGGER_ENTERED, /* a piece of `team` stops in `area` */
    TRIGGER_OUT,     /* `placement` has nobody standing */
    TRIGGER_HURT,    /* `placement` has half its HP or less */
    TRIGGER_MOVED,   /* these three are for teaching: a piece of `team` has done it */
    TRIGGER_ATTACKED,
    TRIGGER_SWITCHED,
    TRIGGER_KIND_COUNT
} TriggerKind;

typedef struct Line {
    const char *speaker; /* a fighter's or boss's id, any other name, or "" for the narrator */
    const char *text;
} Line;

/* Fires once. */
typedef struct Trigger {
    TriggerKind kind;
    Team team;
    int round;
    Area area;
    int placement;
    const Line *lines;
    int line_count;
    const char *hint; /* stays on screen until another trigger fires with one; may be "" */
    Area changed;     /* may be empty */
    uint8_t terrain;  /* what those tiles become */
} Trigger;

typedef struct Scenario {
    const Rules *rules;
    WordList words; /* for the locks; borrowed */
    const char *name;
    const char *description;
    const char *setting; /* how the terrain is drawn: "meadow", "frost", "ember" */
    Grid grid;
    Objective objective;
    Area start; /* where the player may place squads before a campaign battle; may be empty */
    Placement *placements;
    int placement_count;
    Fixture *fixtures;
    int fixture_count;
    Trigger *triggers;
    int trigger_count;
    Arena arena; /* holds all of the above but `rules` and `words` */
} Scenario;

/* The ids that files use, by enum value. */
extern const char *const team_ids[TEAM_COUNT];
extern const char *const posture_ids[POSTURE_COUNT];
extern const char *const objective_ids[OBJECTIVE_COUNT];
extern const char *const trigger_kind_ids[TRIGGER_KIND_COUNT];

void scenario_free(Scenario *scenario);
