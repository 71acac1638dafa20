#include "puzzle/ballista.h"

#include <assert.h>
#include <stdlib.h>

#include "base/hash.h"

enum {
    RAIL_MIDDLE = RAIL_END / 2,
    SHOT_CYCLE_TICKS = BOLT_FLIGHT_TICKS + BALLISTA_RELOAD_TICKS,
    AUTO_AIM_WAIT_TICKS = RAIL_END / RAIL_SPEED + 1, /* enough to cross the whole rail */
    AUTO_AIM_DITHER_TICKS = 20,
    AUTO_AIM_TIMING_ERROR_TICKS = 14,
    AUTO_AIM_PLACING_ERROR_STEPS = 75,
};

_Static_assert((BALLISTA_HOLD_TICKS + SHOT_CYCLE_TICKS) * VOLLEY_BOLTS <= UINT16_MAX,
               "a shot's tick must fit its field");

bool ballista_setup_is_valid(BallistaSetup setup) {
    return setup.gate_width >= GATE_WIDTH_MIN && setup.gate_width <= GATE_WIDTH_MAX &&
           setup.gate_speed >= GATE_SPEED_MIN && setup.gate_speed <= GATE_SPEED_MAX;
}

/* How far the gate moves between its two turns. */
static int sweep_length(BallistaSetup setup) {
    return FIELD_STEPS - 2 * POST_STEPS - setup.gate_width * CELL_STEPS;
}

Ballista ballista_start(BallistaSetup setup, uint64_t seed) {
    assert(ballista_setup_is_valid(setup));
    return (Ballista){
        .setup = setup,
        .sweep_start = hash_below(hash_text(seed, "gate"), 2 * sweep_length(setup)),
        .x = RAIL_MIDDLE,
    };
}

int ballista_gate_at(const Ballista *ballista, int tick) {
    int length = sweep_length(ballista->setup);
    int along = (ballista->sweep_start + tick * ballista->setup.gate_speed) % (2 * length);
    return POST_STEPS + (along <= length ? along : 2 * length - along);
}

BoltResult ballista_judge(BallistaSetup setup, int gate_x, int bolt_x) {
    int gate_end = gate_x + setup.gate_width * CELL_STEPS;
    int bolt_end = bolt_x + BOLT_STEPS;
    if (bolt_x >= gate_x && bolt_end <= gate_end) {
        return BOLT_SCORED;
    }
    if (bolt_end <= gate_x - POST_STEPS || bolt_x >= gate_end + POST_STEPS) {
        return BOLT_LOST;
    }
    return BOLT_CLANGED;
}

static void enter_phase(Ballista *ballista, BallistaPhase phase) {
    ballista->phase = phase;
    ballista->phase_began = ballista->tick;
}

static bool phase_lasted(const Ballista *ballista, BallistaPhase phase, int ticks) {
    return ballista->phase == phase && ballista->tick - ballista->phase_began >= ticks;
}

static BoltResult land_bolt(Ballista *ballista) {
    int bolt = ballista->volley.count - 1;
    BoltResult result = ballista_judge(ballista->setup, ballista_gate_at(ballista, ballista->tick),
                                       ballista->volley.shots[bolt].x);
    ballista->results[bolt] = result;
    ballista->score += result == BOLT_SCORED;
    enter_phase(ballista, bolt + 1 < VOLLEY_BOLTS ? BALLISTA_RELOADING : BALLISTA_SPENT);
    return result;
}

BoltResult ballista_tick(Ballista *ballista, BallistaInput input) {
    ballista->tick++;
    int aim = clamp_int(input.aim, 0, RAIL_END);
    ballista->x += clamp_int(aim - ballista->x, -RAIL_SPEED, RAIL_SPEED);

    if (phase_lasted(ballista, BALLISTA_RELOADING, BALLISTA_RELOAD_TICKS)) {
        enter_phase(ballista, BALLISTA_LOADED);
    }
    if (phase_lasted(ballista, BALLISTA_LOADED, input.fire ? 0 : BALLISTA_HOLD_TICKS)) {
        Volley *volley = &ballista->volley;
        volley->shots[volley->count++] = (Shot){(uint16_t)ballista->tick, (uint16_t)ballista->x};
        enter_phase(ballista, BALLISTA_FLYING);
    }
    if (phase_lasted(ballista, BALLISTA_FLYING, BOLT_FLIGHT_TICKS)) {
        return land_bolt(ballista);
    }
    return BOLT_PENDING;
}

bool volley_is_valid(const Volley *volley) {
    if (volley->count < 1 || volley->count > VOLLEY_BOLTS) {
        return false;
    }
    Shot last = {0, RAIL_MIDDLE};
    int loaded_at = 0;
    for (int i = 0; i < volley->count; i++) {
        Shot shot = volley->shots[i];
        bool in_time =
            shot.tick >= max_int(loaded_at, 1) && shot.tick <= loaded_at + BALLISTA_HOLD_TICKS;
        bool in_reach =
            shot.x <= RAIL_END && abs(shot.x - last.x) <= (shot.tick - last.tick) * RAIL_SPEED;
        if (!in_time || !in_reach) {
            return false;
        }
        last = shot;
        loaded_at = shot.tick + SHOT_CYCLE_TICKS;
    }
    return true;
}

BallistaInput volley_input(const Volley *volley, const Ballista *ballista) {
    if (ballista->volley.count >= volley->count) {
        return (BallistaInput){.aim = ballista->x};
    }
    Shot next = volley->shots[ballista->volley.count];
    return (BallistaInput){.aim = next.x, .fire = ballista->tick + 1 == next.tick};
}

int volley_score(const Volley *volley, BallistaSetup setup, uint64_t seed) {
    assert(volley_is_valid(volley));
    Ballista ballista = ballista_start(setup, seed);
    while (ballista.results[volley->count - 1] == BOLT_PENDING) {
        ballista_tick(&ballista, volley_input(volley, &ballista));
    }
    return ballista.score;
}

/* Small errors are likelier than large ones. */
static int aiming_error(BallistaSetup setup, Random *random) {
    int worst = AUTO_AIM_PLACING_ERROR_STEPS + AUTO_AIM_TIMING_ERROR_TICKS * setup.gate_speed;
    int rightward = random_below(random, worst + 1);
    return rightward - random_below(random, worst + 1);
}

Volley volley_auto_aim(BallistaSetup setup, uint64_t seed) {
    Ballista ballista = ballista_start(setup, seed);
    Random random = {hash_text(seed, "aim")};
    Volley volley = {.count = VOLLEY_BOLTS};
    int tick = 0;
    for (int i = 0; i < VOLLEY_BOLTS; i++) {
        tick += AUTO_AIM_WAIT_TICKS + random_below(&random, AUTO_AIM_DITHER_TICKS);
        int centred = ballista_gate_at(&ballista, tick + BOLT_FLIGHT_TICKS) +
                      (setup.gate_width * CELL_STEPS - BOLT_STEPS) / 2;
        int x = clamp_int(centred + aiming_error(setup, &random), 0, RAIL_END);
        volley.shots[i] = (Shot){(uint16_t)tick, (uint16_t)x};
        tick += SHOT_CYCLE_TICKS;
    }
    return volley;
}
