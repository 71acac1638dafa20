#include "match/expedition_sim.h"

#include <inttypes.h>

#include "base/bits.h"
#include "base/parallel.h"
#include "expedition/autopilot.h"
#include "match/expedition_session.h"
#include "match/match.h"

typedef struct Simulation {
    const ExpeditionData *data;
    const ExpeditionSimSetup *setup;
    struct Played **played; /* null but between a run's play and its count */
    int done;
    int first_failed; /* the lowest run that failed, or NONE */
    Error *error;
    ExpeditionSimResult *result;
} Simulation;

/* What a thread leaves to be counted. */
typedef struct Played {
    ExpeditionSimResult result;
    bool has_failed;
    Error error;
} Played;

static ExpeditionSimResult result_make(const ExpeditionData *data) {
    const int *counts = data->rules->counts;
    return (ExpeditionSimResult){
        .groups = memory_alloc((size_t)data->group_count, sizeof(FightTally)),
        .heroes = memory_alloc((size_t)counts[SECTION_FIGHTERS], sizeof(Uptake)),
        .relics = memory_alloc((size_t)counts[SECTION_RELICS] + 1, sizeof(Uptake))};
}

void expedition_sim_free(ExpeditionSimResult *result) {
    free(result->groups);
    free(result->heroes);
    free(result->relics);
    *result = (ExpeditionSimResult){0};
}

static void add_fights(FightTally *sum, FightTally more) {
    sum->battles += more.battles;
    sum->losses += more.losses;
    sum->rounds += more.rounds;
    sum->stars += more.stars;
    sum->fallen += more.fallen;
}

static void note_battle(ExpeditionSimResult *out, const Expedition *run, const BattleResult *result,
                        int rounds) {
    FightTally one = {1, !result->is_won, rounds, .stars = count_bits(result->stars)};
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        one.fallen += result->health[hero] == 0;
    }
    add_fights(&out->all, one);
    add_fights(&out->kinds[expedition_stop(run)->battle], one);
    add_fights(&out->groups[expedition_stop(run)->group], one);
}

static bool fight(Expedition *run, AiSetup player, Played *played) {
    Scenario scenario;
    if (!expedition_scenario(&scenario, run, &played->error)) {
        return false;
    }
    uint64_t seed = expedition_battle_seed(run);
    Match *match = memory_alloc(1, sizeof *match);
    match->is_silent = true;
    match->seats[TEAM_PLAYER] = seat_of_ai(player, hash_mix(seed, TEAM_PLAYER));
    match->seats[TEAM_ENEMY] = seat_computer(EXPEDITION_ENEMY, 0, hash_mix(seed, TEAM_ENEMY));
    match_begin_battle(match, &scenario, (BattleSetup){seed, .difficulty = DIFFICULTY_NORMAL});
    bool is_played = match_run(match, &played->error);
    Decision end = {DECIDE_RESULT, .result = expedition_result(run, match_history(match))};
    note_battle(&played->result, run, &end.result, match_battle(match)->round);
    expedition_apply(run, &end, NULL);
    match_free(match);
    free(match);
    scenario_free(&scenario);
    return is_played;
}

static void note_party(ExpeditionSimResult *out, const Expedition *run) {
    for (int i = 0; run->phase == PHASE_DRAFT && i < DRAFT_TRIOS * SQUAD_SIZE; i++) {
        out->heroes[run->trios[i / SQUAD_SIZE][i % SQUAD_SIZE]].offered = 1;
    }
    for (const Offer *offer = run->offers; offer < run->offers + run->offer_count; offer++) {
        if (offer->kind == OFFER_RECRUIT || offer->kind == OFFER_RELIC) {
            (offer->kind == OFFER_RELIC ? out->relics : out->heroes)[offer->id].offered = 1;
        }
    }
    Uptake had = {1, 1, run->phase == PHASE_WON};
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        out->heroes[run->party.heroes[hero].loadout.fighter] = had;
    }
    for (int i = 0; i < run->relic_count; i++) {
        out->relics[run->relics[i]] = had;
    }
}

static void play_run(void *context, int index) {
    const Simulation *simulation = context;
    const ExpeditionSimSetup *setup = simulation->setup;
    Played *played = simulation->played[index] = memory_alloc(1, sizeof *played);
    played->result = result_make(simulation->data);
    Seed seed;
    text_format(seed.text, sizeof seed.text, "%" PRIu64 "-%d", setup->seed, index + 1);
    Expedition run = expedition_begin(simulation->data, &seed, setup->rank);
    while (!expedition_is_over(&run) && !played->has_failed) {
        note_party(&played->result, &run);
        if (run.phase == PHASE_MUSTER) {
            expedition_apply(&run, &(Decision){.kind = DECIDE_ARRANGE}, NULL);
        }
        Decision decision = autopilot_decide(&run);
        expedition_apply(&run, &decision, NULL);
        played->has_failed = run.phase == PHASE_BATTLE && !fight(&run, setup->player, played);
    }
    note_party(&played->result, &run);
    played->result.wins = run.phase == PHASE_WON;
}

static void add_uptakes(Uptake *sums, const Uptake *more, int count) {
    for (int i = 0; i < count; i++) {
        sums[i].offered += more[i].offered;
        sums[i].taken += more[i].taken;
        sums[i].wins += more[i].wins;
    }
}

static void add_result(ExpeditionSimResult *sum, const ExpeditionSimResult *more,
                       const ExpeditionData *data) {
    sum->wins += more->wins;
    add_fights(&sum->all, more->all);
    for (int i = 0; i < MAP_KIND_COUNT; i++) {
        add_fights(&sum->kinds[i], more->kinds[i]);
    }
    for (int i = 0; i < data->group_count; i++) {
        add_fights(&sum->groups[i], more->groups[i]);
    }
    add_uptakes(sum->heroes, more->heroes, data->rules->counts[SECTION_FIGHTERS]);
    add_uptakes(sum->relics, more->relics, data->rules->counts[SECTION_RELICS]);
}

static void count_run(void *context, int index) {
    Simulation *simulation = context;
    Played *played = simulation->played[index];
    add_result(simulation->result, &played->result, simulation->data);
    if (played->has_failed &&
        (simulation->first_failed == NONE || index < simulation->first_failed)) {
        simulation->first_failed = index;
        *simulation->error = played->error;
    }
    expedition_sim_free(&played->result);
    free(played);
    simulation->played[index] = NULL;
    if (simulation->setup->show_progress) {
        simulation->setup->show_progress(++simulation->done, simulation->setup->runs);
    }
}

bool expedition_sim_play(const ExpeditionData *data, const ExpeditionSimSetup *setup,
                         ExpeditionSimResult *out, Error *error) {
    *out = result_make(data);
    Simulation simulation = {
        data,  setup, memory_alloc((size_t)setup->runs, sizeof(Played *)), .first_failed = NONE,
        error, out};
    parallel_run(&(Jobs){setup->runs, play_run, count_run, &simulation}, setup->threads);
    free(simulation.played);
    if (simulation.first_failed != NONE) {
        expedition_sim_free(out);
    }
    return simulation.first_failed == NONE;
}
