/* `arena`: two AIs on generated even maps, each played twice with the sides swapped. */
#include "commands.h"

#include "base/parallel.h"
#include "match/tournament.h"
#include "output.h"

enum { PAIRS_DEFAULT = 100, PAIRS_MAX = 1000000 };

static bool read_kind(Arguments *arguments, MapKind *out, Error *error) {
    static const MapKind even[] = {MAP_KIND_MIRROR, MAP_KIND_BEACONS};
    const char *const ids[] = {map_kind_ids[even[0]], map_kind_ids[even[1]]};
    int chosen = 0;
    if (!option_choice(arguments, OPTION_KIND, ids, COUNT_OF(ids), &chosen, error)) {
        return false;
    }
    *out = even[chosen];
    return true;
}

static bool read_setup(Arguments *arguments, TournamentSetup *out, Error *error) {
    *out = (TournamentSetup){.pairs = PAIRS_DEFAULT,
                             .maps = {.level = GENERATED_LEVEL_DEFAULT,
                                      .sides_differ = option_text(arguments, OPTION_FIGHTERS)},
                             .threads = parallel_core_count(),
                             .show_progress = progress_show};
    int rule = NONE;
    bool done =
        option_ai(arguments, OPTION_A, &out->players[0], error) &&
        option_ai(arguments, OPTION_B, &out->players[1], error) &&
        option_int(arguments, OPTION_PAIRS, 1, PAIRS_MAX, &out->pairs, error) &&
        option_seed(arguments, &out->maps.seed, error) &&
        read_kind(arguments, &out->maps.kind, error) &&
        option_choice(arguments, OPTION_B_BLIND, blind_spot_ids, BLIND_SPOT_COUNT, &rule, error) &&
        option_int(arguments, OPTION_LEVEL, 1, LEVEL_MAX, &out->maps.level, error) &&
        option_int(arguments, OPTION_THREADS, 1, THREADS_MAX, &out->threads, error);
    out->players[1].blind_spots = rule == NONE ? 0 : 1U << rule;
    return done;
}

static double seconds_per_turn(const TournamentResult *result, int player) {
    return result->seconds[player] / (double)result->turns[player];
}

static json_t *fighters_to_json(const Rules *rules, const TournamentResult *result) {
    json_t *fighters = json_object();
    for (Id id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
        const Score *score = &result->fighters[id];
        if (score->pairs > 0) {
            json_object_set_new(fighters, rules_id(rules, SECTION_FIGHTERS, id),
                                json_pack("{si sf sf}", "games", 2 * score->pairs, "score",
                                          score_mean(score), "error", score_error(score)));
        }
    }
    return fighters;
}

static void print_as_json(const Rules *rules, const TournamentSetup *setup,
                          const TournamentResult *result) {
    int games = 2 * setup->pairs;
    json_t *answer = json_pack(
        "{si si si si si si sf sf sf sf}", "games", games, "a_wins", result->wins[0], "b_wins",
        result->wins[1], "draws", result->draws, "first_mover_wins", result->first_mover_wins,
        "a_nodes", ai_budget(setup->players[0]), "a_seconds_per_turn", seconds_per_turn(result, 0),
        "a_score", score_mean(&result->score), "error", score_error(&result->score), "mean_rounds",
        (double)result->rounds / games);
    if (setup->maps.sides_differ) {
        json_object_set_new(answer, "fighters", fighters_to_json(rules, result));
    }
    print_json(answer);
}

static void print_for_people(const Rules *rules, const TournamentSetup *setup,
                             const TournamentResult *result) {
    int games = 2 * setup->pairs;
    printf("%d games: a scores %.1f%% ± %.1f; %d drawn, %.1f rounds on average\n", games,
           100 * score_mean(&result->score), 100 * score_error(&result->score), result->draws,
           (double)result->rounds / games);
    for (int i = 0; i < 2; i++) {
        printf("  %c, %s:%d, won %d, with %.3f s a turn\n", 'a' + i,
               ai_kind_ids[setup->players[i].kind], ai_budget(setup->players[i]), result->wins[i],
               seconds_per_turn(result, i));
    }
    printf("  the first mover scores %.1f%% ± %.1f\n", 100 * score_mean(&result->first_mover),
           100 * score_error(&result->first_mover));
    for (Id id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
        const Score *score = &result->fighters[id];
        if (score->pairs > 0) {
            printf("  %-16s %5.1f%% ± %.1f of %d\n", rules_id(rules, SECTION_FIGHTERS, id),
                   100 * score_mean(score), 100 * score_error(score), 2 * score->pairs);
        }
    }
}

bool cli_arena(Arguments *arguments, Error *error) {
    TournamentSetup setup;
    Rules rules;
    if (!read_setup(arguments, &setup, error) || !option_rules(arguments, &rules, error)) {
        return false;
    }
    TournamentResult result;
    bool done = tournament_play(&rules, &setup, &result, error);
    if (done) {
        (option_text(arguments, OPTION_JSON) ? print_as_json : print_for_people)(&rules, &setup,
                                                                                 &result);
        tournament_free(&result);
    }
    rules_free(&rules);
    return done;
}
