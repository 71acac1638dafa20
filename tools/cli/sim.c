/* `sim`: the computer against itself on a map. */
#include "commands.h"

#include "board/boss.h"
#include "content/event_json.h"
#include "match/sim.h"
#include "output.h"

enum { GAMES_DEFAULT = 20, GAMES_MAX = 1000000 };

static bool read_players(Arguments *arguments, SimSetup *out, Error *error) {
    AiSetup player = {.kind = AI_TACTICIAN};
    if (!option_int(arguments, OPTION_BUDGET, 1, AI_BUDGET_MAX, &player.budget, error)) {
        return false;
    }
    AiSetup enemy = player;
    bool done = option_ai(arguments, OPTION_PLAYER, &player, error) &&
                option_enemy(arguments, out->difficulty, &enemy, error);
    out->players[TEAM_PLAYER] = player.kind;
    out->budgets[TEAM_PLAYER] = player.budget;
    out->players[TEAM_ENEMY] = enemy.kind;
    out->budgets[TEAM_ENEMY] = enemy.budget;
    return done;
}

static bool read_setup(Arguments *arguments, SimSetup *out, Error *error) {
    int difficulty = DIFFICULTY_NORMAL;
    *out = (SimSetup){.games = GAMES_DEFAULT};
    bool done = option_int(arguments, OPTION_GAMES, 1, GAMES_MAX, &out->games, error) &&
                option_seed(arguments, &out->seed, error) &&
                option_choice(arguments, OPTION_DIFFICULTY, difficulty_ids, DIFFICULTY_COUNT,
                              &difficulty, error);
    out->difficulty = difficulty;
    return done && read_players(arguments, out, error);
}

/* One line for a boss's draw and the EVENT_BOSS_ODDS just before it. */
static json_t *draw_to_json(const Sim *sim, const Event *draw) {
    const Boss *boss =
        piece_boss(sim->scenario->rules, &match_battle(&sim->match)->pieces[draw->piece]);
    const Event *first = draw;
    while (first > sim->match.events.items && first[-1].kind == EVENT_BOSS_ODDS) {
        first--;
    }
    json_t *odds = json_object();
    for (const Event *event = first; event < draw; event++) {
        json_object_set_new(odds, boss->states[event->odds.state].label.id,
                            json_real((double)event->odds.weight / event->odds.total));
    }
    return json_pack("{si ss sb so}", "boss", draw->piece, "state",
                     boss->states[draw->boss.state].label.id, "forced", draw->cause == CAUSE_FORCED,
                     "odds", odds);
}

static void log_events(const Sim *sim) {
    for (int i = 0; i < sim->match.events.count; i++) {
        const Event *event = &sim->match.events.items[i];
        if (event->kind == EVENT_BOSS_ODDS) {
            continue;
        }
        json_t *line =
            json_pack("{ss si}", "event", event_kind_ids[event->kind], "game", sim->game);
        json_object_update_new(line, event->kind == EVENT_BOSS_STATE ? draw_to_json(sim, event)
                                                                     : event_to_json(event));
        print_json(line);
    }
}

static void print_tally(const SimTally *tally, bool as_json) {
    double rounds = (double)tally->rounds / tally->games;
    double clashes = (double)tally->clashes / tally->games;
    if (as_json) {
        print_json(json_pack("{si si si si si sf sf}", "games", tally->games, "player_wins",
                             tally->wins[TEAM_PLAYER], "enemy_wins", tally->wins[TEAM_ENEMY],
                             "unfinished", tally->unfinished, "three_stars", tally->three_stars,
                             "mean_rounds", rounds, "mean_clashes", clashes));
        return;
    }
    printf("%d games: the player won %d (%.0f%%), the enemy %d, unfinished %d; "
           "%.1f rounds and %.1f clashes on average\n",
           tally->games, tally->wins[TEAM_PLAYER], 100.0 * tally->wins[TEAM_PLAYER] / tally->games,
           tally->wins[TEAM_ENEMY], tally->unfinished, rounds, clashes);
    if (tally->three_stars > 0) {
        printf("%d of the player's wins had all three stars\n", tally->three_stars);
    }
}

static void name_loops(const Scenario *scenario, TriggerSet in_loops) {
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (in_loops & trigger_bit(i)) {
            fprintf(stderr, "trigger %d \"%s\" kept setting itself off, and was stopped\n",
                    scenario->triggers[i].id, scenario->triggers[i].name);
        }
    }
}

static void simulate(const Arguments *arguments, const Scenario *scenario, const SimSetup *setup) {
    bool logs = option_text(arguments, OPTION_LOG);
    Sim sim;
    sim_begin(&sim, scenario, setup);
    for (int shown = NONE; sim_step(&sim);) {
        if (logs) {
            log_events(&sim);
        } else if (shown != sim.tally.games) {
            progress_show(shown = sim.tally.games, setup->games);
        }
    }
    if (!logs) {
        print_tally(&sim.tally, option_text(arguments, OPTION_JSON));
    }
    name_loops(scenario, sim.tally.in_loops);
    sim_free(&sim);
}

bool cli_sim(Arguments *arguments, Error *error) {
    SimSetup setup;
    OpenMap map;
    if (!read_setup(arguments, &setup, error) || !open_map(arguments, &map, error)) {
        return false;
    }
    simulate(arguments, &map.playable.scenario, &setup);
    close_map(&map);
    return true;
}
