/* The ballista: three bolts, fired from a rail at a gate that sweeps from side to side.
 *
 * It runs on fixed ticks and integers. Positions are left edges, measured in steps. A cell has as
 * many steps as a second has ticks, so a speed in cells a second is also in steps a tick. A bolt is
 * judged on the tick when it reaches the gate, so a fast gate cannot skip over it. */
#pragma once

#include "base/common.h"

enum {
    BALLISTA_TICKS_PER_SECOND = 60,
    CELL_STEPS = BALLISTA_TICKS_PER_SECOND,
    FIELD_STEPS = 40 * CELL_STEPS,
    BOLT_STEPS = 2 * CELL_STEPS,
    POST_STEPS = CELL_STEPS,
    RAIL_END = FIELD_STEPS - BOLT_STEPS, /* the rail starts at 0 */
    RAIL_SPEED = CELL_STEPS,             /* the most that the ballista slides in a tick */

    BOLT_FLIGHT_TICKS = 30,     /* from the shot to the gate */
    BALLISTA_RELOAD_TICKS = 36, /* from there to the next bolt */
    BALLISTA_HOLD_TICKS = 3600, /* a bolt held this long fires by itself */
    VOLLEY_BOLTS = 3,

    GATE_WIDTH_MIN = 3,
    GATE_WIDTH_DEFAULT = 7,
    GATE_WIDTH_MAX = 20,
    GATE_SPEED_MIN = 1,
    GATE_SPEED_DEFAULT = 12,
    GATE_SPEED_MAX = 40,
};

/* Of a ballista on a map: how far it shoots, and what each bolt that scores does. */
enum { BALLISTA_RANGE_DEFAULT = 6, BALLISTA_DAMAGE_DEFAULT = 8 };

typedef struct BallistaSetup {
    uint8_t gate_width; /* cells between the posts */
    uint8_t gate_speed; /* cells a second */
} BallistaSetup;

#define BALLISTA_SETUP_DEFAULT ((BallistaSetup){GATE_WIDTH_DEFAULT, GATE_SPEED_DEFAULT})

typedef struct Shot {
    uint16_t tick; /* the first tick is 1 */
    uint16_t x;    /* where the ballista stood */
} Shot;

/* The player's inputs for one action. With a `count` under three, the rest were not fired. */
typedef struct Volley {
    Shot shots[VOLLEY_BOLTS];
    uint16_t count;
} Volley;

typedef enum BoltResult { BOLT_PENDING, BOLT_SCORED, BOLT_CLANGED, BOLT_LOST } BoltResult;

typedef enum BallistaPhase {
    BALLISTA_LOADED,
    BALLISTA_FLYING,
    BALLISTA_RELOADING,
    BALLISTA_SPENT,
} BallistaPhase;

typedef struct BallistaInput {
    int aim; /* where to slide to; may lie off the rail */
    bool fire;
} BallistaInput;

typedef struct Ballista {
    BallistaSetup setup;
    int sweep_start; /* how far into its round trip the gate began */
    int tick;
    int x;
    BallistaPhase phase;
    int phase_began; /* a tick */
    Volley volley;   /* the shots so far */
    BoltResult results[VOLLEY_BOLTS];
    int score;
} Ballista;

bool ballista_setup_is_valid(BallistaSetup setup);
/* Loaded, in the middle of the rail. The seed sets where the gate starts and which way it goes. */
Ballista ballista_start(BallistaSetup setup, uint64_t seed);
/* Slides, then fires if a bolt is loaded. Returns the result of a bolt that arrives on this tick,
 * or BOLT_PENDING. */
BoltResult ballista_tick(Ballista *ballista, BallistaInput input);
/* Where the opening between the posts is at any tick. */
int ballista_gate_at(const Ballista *ballista, int tick);
BoltResult ballista_judge(BallistaSetup setup, int gate_x, int bolt_x);

/* Whether a player could have fired it: one to three shots, each after reloading and at a place
 * that the ballista could slide to in time. This does not depend on the setup or the seed. */
bool volley_is_valid(const Volley *volley);
/* The input that plays `volley` back, for the ballista's next tick. */
BallistaInput volley_input(const Volley *volley, const Ballista *ballista);
/* Replays a valid volley, and returns how many bolts score. */
int volley_score(const Volley *volley, BallistaSetup setup, uint64_t seed);
/* Leads the gate as a good player would, with an error that grows with the gate's speed. */
Volley volley_auto_aim(BallistaSetup setup, uint64_t seed);
