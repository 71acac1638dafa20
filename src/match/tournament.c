#include "match/tournament.h"

#include <math.h>

#include "base/clock.h"
#include "base/parallel.h"
#include "content/scenario/parts_read.h"
#include "match/match.h"

enum { HALF_POINTS_OF_PAIR = 4 };

typedef struct Game {
    int winner; /* a Team, or NONE for a draw */
    int rounds;
    int turns[2]; /* by Team */
    double seconds[2];
} Game;

/* What a thread leaves to be counted. In games[0], a moves first. */
typedef struct Pair {
    Scenario scenario;
    bool has_map;
    Error error;
    Game games[2];
} Pair;

typedef struct Tournament {
    const Rules *rules;
    const MapParts *parts;
    const TournamentSetup *setup;
    Pair **pairs; /* null but between a pair's play and its count */
    int done;
    int first_failed; /* the lowest pair without a map, or NONE */
    Error *error;
    TournamentResult *result;
} Tournament;

static void score_add(Score *score, int half_points) {
    score->pairs++;
    score->sum += half_points;
    score->sum_of_squares += (int64_t)half_points * half_points;
}

double score_mean(const Score *score) {
    return (double)score->sum / HALF_POINTS_OF_PAIR / max_int(1, score->pairs);
}

double score_error(const Score *score) {
    double count = score->pairs;
    double spread = count * (double)score->sum_of_squares - (double)score->sum * (double)score->sum;
    return count < 2 ? 0 : sqrt(spread / (count - 1)) / count / HALF_POINTS_OF_PAIR;
}

/* The rules give a battle that runs out of rounds to the enemy, which would not be even. */
static int winner_of(const Battle *battle) {
    if (battle->reason == REASON_ROUND_LIMIT &&
        battle_score(battle, TEAM_PLAYER) == battle_score(battle, TEAM_ENEMY)) {
        return NONE;
    }
    return battle_is_won_by(battle, TEAM_PLAYER) ? TEAM_PLAYER : TEAM_ENEMY;
}

static Game play_game(const Scenario *scenario, AiSetup first, AiSetup second, uint64_t seed) {
    Match *match = memory_alloc(1, sizeof *match);
    match->is_silent = true;
    match->seats[TEAM_PLAYER] = seat_of_ai(first, hash_mix(seed, TEAM_PLAYER));
    match->seats[TEAM_ENEMY] = seat_of_ai(second, hash_mix(seed, TEAM_ENEMY));
    match_begin_battle(match, scenario, (BattleSetup){seed, .difficulty = DIFFICULTY_NORMAL});
    const Battle *battle = match_battle(match);
    Game game = {0};
    while (battle->outcome == OUTCOME_NONE) {
        Team team = battle->turn;
        double start = clock_thread_seconds();
        Error never; /* the computer gives only legal commands */
        while (battle->outcome == OUTCOME_NONE && battle->turn == team) {
            match_step(match, &never);
        }
        game.turns[team]++;
        game.seconds[team] += clock_thread_seconds() - start;
    }
    game.winner = winner_of(battle);
    game.rounds = battle->round;
    match_free(match);
    free(match);
    return game;
}

static void play_pair(void *context, int index) {
    const Tournament *tournament = context;
    const AiSetup *players = tournament->setup->players;
    MapRequest request = tournament->setup->maps;
    request.seed = hash_mix(hash_mix(0, request.seed), (uint64_t)index);
    Pair *pair = tournament->pairs[index] = memory_alloc(1, sizeof *pair);
    pair->has_map = generate_scenario(&pair->scenario, tournament->rules, tournament->parts,
                                      request, &pair->error);
    for (int i = 0; pair->has_map && i < 2; i++) {
        pair->games[i] = play_game(&pair->scenario, players[i], players[!i], request.seed);
    }
}

static int half_points_of(const Game *game, int team) {
    return game->winner == NONE ? 1 : 2 * (game->winner == team);
}

static bool team_has_fighter(const Scenario *scenario, Team team, Id fighter) {
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        for (int slot = 0; squad->team == team && slot < squad->member_count; slot++) {
            if (squad->members[slot].fighter == fighter) {
                return true;
            }
        }
    }
    return false;
}

static void count_games(TournamentResult *result, const Pair *pair) {
    const Game *games = pair->games;
    for (int team_of_a = 0; team_of_a < 2; team_of_a++) {
        const Game *game = &games[team_of_a];
        result->draws += game->winner == NONE;
        result->first_mover_wins += game->winner == TEAM_PLAYER;
        result->rounds += game->rounds;
        for (int team = 0; team < 2; team++) {
            int player = team != team_of_a;
            result->wins[player] += game->winner == team;
            result->turns[player] += game->turns[team];
            result->seconds[player] += game->seconds[team];
        }
    }
    int first = half_points_of(&games[0], TEAM_PLAYER) + half_points_of(&games[1], TEAM_PLAYER);
    score_add(&result->first_mover, first);
    score_add(&result->score,
              half_points_of(&games[0], TEAM_PLAYER) + half_points_of(&games[1], TEAM_ENEMY));
    for (Id id = 0; id < pair->scenario.rules->counts[SECTION_FIGHTERS]; id++) {
        bool moves_first = team_has_fighter(&pair->scenario, TEAM_PLAYER, id);
        if (moves_first != team_has_fighter(&pair->scenario, TEAM_ENEMY, id)) {
            score_add(&result->fighters[id], moves_first ? first : HALF_POINTS_OF_PAIR - first);
        }
    }
}

static void count_pair(void *context, int index) {
    Tournament *tournament = context;
    Pair *pair = tournament->pairs[index];
    if (pair->has_map) {
        count_games(tournament->result, pair);
        scenario_free(&pair->scenario);
    } else if (tournament->first_failed == NONE || index < tournament->first_failed) {
        tournament->first_failed = index;
        *tournament->error = pair->error;
    }
    free(pair);
    tournament->pairs[index] = NULL;
    if (tournament->setup->show_progress) {
        tournament->setup->show_progress(++tournament->done, tournament->setup->pairs);
    }
}

bool tournament_play(const Rules *rules, const TournamentSetup *setup, TournamentResult *out,
                     Error *error) {
    MapParts parts;
    if (!map_parts_load(&parts, error)) {
        return false;
    }
    *out = (TournamentResult){
        .fighters = memory_alloc((size_t)rules->counts[SECTION_FIGHTERS] + 1, sizeof(Score))};
    Tournament tournament = {rules,
                             &parts,
                             setup,
                             memory_alloc((size_t)setup->pairs, sizeof(Pair *)),
                             .first_failed = NONE,
                             error,
                             out};
    parallel_run(&(Jobs){setup->pairs, play_pair, count_pair, &tournament}, setup->threads);
    free(tournament.pairs);
    map_parts_free(&parts);
    if (tournament.first_failed != NONE) {
        tournament_free(out);
    }
    return tournament.first_failed == NONE;
}

void tournament_free(TournamentResult *result) {
    free(result->fighters);
    result->fighters = NULL;
}
