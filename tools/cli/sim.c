/* `sim`: the computer against itself on a map. */
#include "commands.h"

#include "base/file.h"
#include "board/boss.h"
#include "content/event_json.h"
#include "match/saving.h"
#include "match/sim.h"
#include "output.h"

enum { GAMES_DEFAULT = 20, GAMES_MAX = 1000000 };

static bool read_players(Arguments *arguments, SimSetup *out, Error *error) {
    AiSetup player = {.kind = AI_TACTICIAN};
    if (!option_int(arguments, OPTION_BUDGET, 1, AI_BUDGET_MAX, &player.budget, error)) {
        return false;
    }
    AiSetup enemy = player;
    const char *name = option_text(arguments, OPTION_PLAYER);
    out->player_idles = name && text_equal(name, "idle");
    bool done = (out->player_idles || option_ai(arguments, OPTION_PLAYER, &player, error)) &&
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

static bool read_sought_stars(Arguments *arguments, Scenario *scenario, Error *error) {
    const char *digits = option_text(arguments, OPTION_SEEK_STARS);
    for (const char *digit = digits; digits && *digit; digit++) {
        if (!in_range(*digit - '1', 0, scenario->star_count - 1)) {
            arguments->misused = true;
            return error_set(
                error,
                "{option}: \"{value}\" is not a list of the map's stars, of which it has {count}",
                TEXT_ARG("option", option_name(OPTION_SEEK_STARS)), TEXT_ARG("value", digits),
                INT_ARG("count", scenario->star_count));
        }
        scenario->sought_stars |= 1U << (*digit - '1');
    }
    return true;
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
        print_json(json_pack("{si si si si si s[iii] sf sf}", "games", tally->games, "player_wins",
                             tally->wins[TEAM_PLAYER], "enemy_wins", tally->wins[TEAM_ENEMY],
                             "unfinished", tally->unfinished, "three_stars", tally->three_stars,
                             "stars", tally->stars[0], tally->stars[1], tally->stars[2],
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

static bool keep_replay(const Sim *sim, const char *folder, Error *error) {
    char name[32];
    text_format(name, sizeof name, "game-%d.json", sim->game);
    BattleRecord record = match_record(&sim->match);
    Buffer text = {0};
    replay_encode_battle(&record, &text);
    bool kept = folder_make(folder, error) &&
                file_write(path_join(folder, name).text, text.data, text.size, NULL, error);
    buffer_free(&text);
    return kept;
}

static bool play_games(const Arguments *arguments, Sim *sim, Error *error) {
    bool logs = option_text(arguments, OPTION_LOG);
    const char *replays = option_text(arguments, OPTION_REPLAYS);
    for (int shown = NONE; sim_step(sim);) {
        if (logs) {
            log_events(sim);
        } else if (shown != sim->tally.games) {
            progress_show(shown = sim->tally.games, sim->setup.games);
        }
        if (replays && sim_has_ended_game(sim) && !keep_replay(sim, replays, error)) {
            return false;
        }
    }
    if (!logs) {
        print_tally(&sim->tally, option_text(arguments, OPTION_JSON));
    }
    return true;
}

static bool simulate(const Arguments *arguments, const PlayableMap *map, const SimSetup *setup,
                     Error *error) {
    char *packed = option_text(arguments, OPTION_REPLAYS) ? playable_pack(map) : NULL;
    Sim sim;
    sim_begin(&sim, &map->scenario, setup);
    sim.match.files.map = packed;
    bool done = play_games(arguments, &sim, error);
    name_loops(&map->scenario, sim.tally.in_loops);
    sim_free(&sim);
    free(packed);
    return done;
}

bool cli_sim(Arguments *arguments, Error *error) {
    SimSetup setup;
    OpenMap map;
    if (!read_setup(arguments, &setup, error) || !open_map(arguments, &map, error)) {
        return false;
    }
    bool done = read_sought_stars(arguments, &map.playable.scenario, error) &&
                simulate(arguments, &map.playable, &setup, error);
    close_map(&map);
    return done;
}
