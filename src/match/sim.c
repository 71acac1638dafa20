#include "match/sim.h"

#include "board/star.h"

/* More than a piece can be given in a round, so that only a stalled game gets there. */
enum { COMMANDS_PER_PIECE_AND_ROUND = 32 };

void sim_begin(Sim *sim, const Scenario *scenario, const SimSetup *setup) {
    *sim = (Sim){.scenario = scenario, .setup = *setup, .commands = NONE};
    sim->falls = memory_alloc((size_t)scenario->grid.width * scenario->grid.height, sizeof(int));
    for (Team team = 0; team < TEAMS_MAX; team++) {
        int side = teams_are_hostile(&scenario->alliances, team, TEAM_PLAYER);
        sim->match.seats[team] =
            seat_computer(setup->players[side], setup->budgets[side], hash_mix(setup->seed, team));
    }
    if (setup->player_idles) {
        seat_free(&sim->match.seats[TEAM_PLAYER]);
    }
}

void sim_free(Sim *sim) {
    match_free(&sim->match);
    free(sim->falls);
    *sim = (Sim){0};
}

static void start_game(Sim *sim) {
    sim->game = sim->tally.games;
    sim->commands = 0;
    match_begin_battle(&sim->match, sim->scenario,
                       (BattleSetup){.seed = HASH_FIELDS(sim->setup.seed, sim->game),
                                     .difficulty = sim->setup.difficulty});
}

static void play_command(Sim *sim) {
    Match *match = &sim->match;
    Error never; /* the computer gives only legal commands */
    SeatReply reply = match_step(match, &never);
    if (reply == SEAT_WAITS) {
        match_give(match, &(Command){.kind = COMMAND_END_TURN}, 1);
    }
    sim->commands += reply != SEAT_THINKS;
    for (int i = 0; i < match->events.count; i++) {
        if (match->events.items[i].kind == EVENT_FELL) {
            Tile tile = match_battle(match)->pieces[match->events.items[i].piece].at;
            sim->falls[grid_index(&sim->scenario->grid, tile)]++;
        }
    }
}

static void end_game(Sim *sim) {
    const Battle *battle = match_battle(&sim->match);
    SimTally *tally = &sim->tally;
    tally->games++;
    tally->wins[TEAM_PLAYER] += battle->outcome == OUTCOME_PLAYER_WON;
    tally->wins[TEAM_ENEMY] += battle->outcome == OUTCOME_ENEMY_WON;
    tally->unfinished += battle->outcome == OUTCOME_NONE;
    unsigned stars = battle_stars(sim->scenario, battle);
    tally->three_stars += stars == STARS_ALL;
    for (int i = 0; i < STARS_MAX; i++) {
        tally->stars[i] += (int)(stars >> i & 1);
    }
    for (int i = 0; i < battle->watch_count; i++) {
        tally->in_loops |= battle->watches[i].stopped ? trigger_bit(i) : 0;
    }
    tally->rounds += battle->round;
    tally->clashes += battle->clash_count;
    sim->commands = NONE;
}

bool sim_step(Sim *sim) {
    sim->match.events.count = 0;
    if (sim->tally.games >= sim->setup.games) {
        return false;
    }
    if (sim->commands == NONE) {
        start_game(sim);
    } else {
        play_command(sim);
    }
    const Battle *battle = match_battle(&sim->match);
    if (battle->outcome != OUTCOME_NONE ||
        sim->commands > battle->round * battle->piece_count * COMMANDS_PER_PIECE_AND_ROUND) {
        end_game(sim);
    }
    return true;
}
