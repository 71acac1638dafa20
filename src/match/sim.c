#include "match/sim.h"

#include "base/hash.h"

/* More than a piece can be given in a round, so that only a stalled game gets there. */
enum { COMMANDS_PER_PIECE_AND_ROUND = 32 };

void sim_begin(Sim *sim, const Scenario *scenario, const SimSetup *setup) {
    *sim = (Sim){.scenario = scenario, .setup = *setup, .commands = NONE};
    sim->falls = memory_alloc((size_t)scenario->grid.width * scenario->grid.height, sizeof(int));
    for (Team team = 0; team < TEAMS_MAX; team++) {
        sim->players[team] =
            ai_create(setup->players[team], setup->budget, hash_mix(setup->seed, team));
    }
}

void sim_free(Sim *sim) {
    for (Team team = 0; team < TEAMS_MAX; team++) {
        ai_destroy(sim->players[team]);
    }
    event_log_free(&sim->events);
    free(sim->falls);
    *sim = (Sim){0};
}

static void start_game(Sim *sim) {
    const SimSetup *setup = &sim->setup;
    sim->game = sim->tally.games;
    sim->commands = 0;
    BattleSetup battle = {.seed = HASH_FIELDS(setup->seed, sim->game),
                          .difficulty = setup->difficulty};
    for (Team team = 0; team < TEAMS_MAX; team++) {
        battle.policies[team] = ai_policy(setup->players[team]);
    }
    battle_start(&sim->battle, sim->scenario, &battle, &sim->events);
}

static void play_command(Sim *sim) {
    Command command;
    if (!ai_think(sim->players[battle_deciding_team(&sim->battle)], sim->scenario, &sim->battle,
                  &command)) {
        return;
    }
    battle_apply(sim->scenario, &sim->battle, &command, NULL, &sim->events);
    sim->commands++;
    for (int i = 0; i < sim->events.count; i++) {
        if (sim->events.items[i].kind == EVENT_FELL) {
            Tile tile = sim->battle.pieces[sim->events.items[i].piece].at;
            sim->falls[grid_index(&sim->scenario->grid, tile)]++;
        }
    }
}

static void end_game(Sim *sim) {
    const Battle *battle = &sim->battle;
    SimTally *tally = &sim->tally;
    tally->games++;
    tally->wins[TEAM_PLAYER] += battle->outcome == OUTCOME_PLAYER_WON;
    tally->wins[TEAM_ENEMY] += battle->outcome == OUTCOME_ENEMY_WON;
    tally->unfinished += battle->outcome == OUTCOME_NONE;
    tally->rounds += battle->round;
    tally->clashes += battle->clash_count;
    sim->commands = NONE;
}

bool sim_step(Sim *sim) {
    sim->events.count = 0;
    if (sim->tally.games >= sim->setup.games) {
        return false;
    }
    if (sim->commands == NONE) {
        start_game(sim);
    } else {
        play_command(sim);
    }
    const Battle *battle = &sim->battle;
    if (battle->outcome != OUTCOME_NONE ||
        sim->commands > battle->round * battle->piece_count * COMMANDS_PER_PIECE_AND_ROUND) {
        end_game(sim);
    }
    return true;
}
