/* `expedition`: whole expeditions, played by the computer. */
#include "commands.h"

#include "base/parallel.h"
#include "content/expedition/data_read.h"
#include "content/words/word_file.h"
#include "match/expedition_sim.h"
#include "output.h"

enum { RUNS_DEFAULT = 40, RUNS_MAX = 100000 };

static bool read_setup(Arguments *arguments, const ExpeditionData *data, ExpeditionSimSetup *out,
                       Error *error) {
    *out = (ExpeditionSimSetup){.runs = RUNS_DEFAULT,
                                .player = {.kind = AI_TACTICIAN},
                                .threads = parallel_core_count(),
                                .show_progress = progress_show};
    return option_int(arguments, OPTION_RUNS, 1, RUNS_MAX, &out->runs, error) &&
           option_seed(arguments, &out->seed, error) &&
           option_ai(arguments, OPTION_PLAYER, &out->player, error) &&
           option_int(arguments, OPTION_RANK, 0, data->rank_count, &out->rank, error) &&
           option_int(arguments, OPTION_THREADS, 1, THREADS_MAX, &out->threads, error);
}

static double mean(int sum, int count) {
    return (double)sum / max_int(count, 1);
}

static void add_fights(json_t *object, const char *id, const FightTally *tally) {
    if (tally->battles > 0) {
        json_object_set_new(object, id,
                            json_pack("{si si sf sf sf}", "battles", tally->battles, "losses",
                                      tally->losses, "mean_rounds",
                                      mean(tally->rounds, tally->battles), "mean_stars",
                                      mean(tally->stars, tally->battles), "mean_fallen",
                                      mean(tally->fallen, tally->battles)));
    }
}

static json_t *uptakes_to_json(const Rules *rules, Section section, const Uptake *uptakes) {
    json_t *object = json_object();
    for (Id id = 0; id < rules->counts[section]; id++) {
        if (uptakes[id].offered > 0) {
            json_object_set_new(object, rules_id(rules, section, id),
                                json_pack("{si si si}", "offered", uptakes[id].offered, "taken",
                                          uptakes[id].taken, "wins", uptakes[id].wins));
        }
    }
    return object;
}

static void print_as_json(const ExpeditionData *data, int runs, const ExpeditionSimResult *result) {
    json_t *kinds = json_object();
    for (int i = 0; i < MAP_KIND_COUNT; i++) {
        add_fights(kinds, map_kind_ids[i], &result->kinds[i]);
    }
    json_t *groups = json_object();
    for (int i = 0; i < data->group_count; i++) {
        add_fights(groups, data->groups[i].label.id, &result->groups[i]);
    }
    print_json(json_pack("{si si sf so so so so}", "runs", runs, "wins", result->wins,
                         "mean_battles", mean(result->all.battles, runs), "kinds", kinds, "groups",
                         groups, "heroes",
                         uptakes_to_json(data->rules, SECTION_FIGHTERS, result->heroes), "relics",
                         uptakes_to_json(data->rules, SECTION_RELICS, result->relics)));
}

static void print_fights(const char *id, const FightTally *tally) {
    if (tally->battles > 0) {
        printf("%-22s %7d %6d %6.1f %6.1f %6.1f\n", id, tally->battles, tally->losses,
               mean(tally->rounds, tally->battles), mean(tally->stars, tally->battles),
               mean(tally->fallen, tally->battles));
    }
}

static void print_uptakes(const char *title, const Rules *rules, Section section,
                          const Uptake *uptakes) {
    printf("\n%-22s offered  taken    won\n", title);
    for (Id id = 0; id < rules->counts[section]; id++) {
        if (uptakes[id].offered > 0) {
            printf("%-22s %7d %6d %6d\n", rules_id(rules, section, id), uptakes[id].offered,
                   uptakes[id].taken, uptakes[id].wins);
        }
    }
}

static void print_for_people(const ExpeditionData *data, int runs,
                             const ExpeditionSimResult *result) {
    printf("%d of %d runs won, with %.1f battles on average\n", result->wins, runs,
           mean(result->all.battles, runs));
    printf("\n%-22s battles   lost rounds  stars fallen\n", "");
    for (int i = 0; i < MAP_KIND_COUNT; i++) {
        print_fights(map_kind_ids[i], &result->kinds[i]);
    }
    putchar('\n');
    for (int i = 0; i < data->group_count; i++) {
        print_fights(data->groups[i].label.id, &result->groups[i]);
    }
    print_uptakes("runs with the hero", data->rules, SECTION_FIGHTERS, result->heroes);
    print_uptakes("runs with the relic", data->rules, SECTION_RELICS, result->relics);
}

static bool play(Arguments *arguments, const ExpeditionData *data, Error *error) {
    ExpeditionSimSetup setup;
    ExpeditionSimResult result;
    if (!read_setup(arguments, data, &setup, error) ||
        !expedition_sim_play(data, &setup, &result, error)) {
        return false;
    }
    (option_text(arguments, OPTION_JSON) ? print_as_json : print_for_people)(data, setup.runs,
                                                                             &result);
    expedition_sim_free(&result);
    return true;
}

bool cli_expedition(Arguments *arguments, Error *error) {
    Rules rules;
    if (!option_rules(arguments, &rules, error)) {
        return false;
    }
    WordList words;
    ExpeditionData data = {0};
    bool done = word_file_load_game(&words, error) &&
                expedition_data_load(&data, &rules, words, error) && play(arguments, &data, error);
    expedition_data_free(&data);
    word_file_free(&words);
    rules_free(&rules);
    return done;
}
