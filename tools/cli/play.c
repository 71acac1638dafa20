/* `play`: an outside program takes the player's seat, through standard input and output. */
#include "commands.h"

#include "base/process.h"
#include "match/match.h"

static bool play_battle(const PlayableMap *map, AiSetup enemy, BattleSetup setup, Error *error) {
    Program program = {.from = stdin, .to = stdout, .team = TEAM_PLAYER};
    char *packed = playable_pack(map);
    Match match = {.seats = {{SEAT_PROGRAM, .program = &program}}, .files.map = packed};
    for (Team team = TEAM_ENEMY; team < TEAMS_MAX; team++) {
        match.seats[team] = seat_of_ai(enemy, hash_mix(setup.seed, team));
    }
    match_begin_battle(&match, &map->scenario, setup);
    bool done = program_start(&program, &match, error) && match_run(&match, error) &&
                program_end(&program, &match, error);
    match_free(&match);
    free(packed);
    return done;
}

bool cli_play(Arguments *arguments, Error *error) {
    AiSetup enemy = {.kind = AI_TACTICIAN};
    int difficulty = DIFFICULTY_NORMAL;
    uint64_t seed;
    OpenMap map;
    if (!option_choice(arguments, OPTION_DIFFICULTY, difficulty_ids, DIFFICULTY_COUNT, &difficulty,
                       error) ||
        !option_enemy(arguments, difficulty, &enemy, error) ||
        !option_seed(arguments, &seed, error) || !open_map(arguments, &map, error)) {
        return false;
    }
    process_survive_closed_pipes();
    bool done = play_battle(&map.playable, enemy,
                            (BattleSetup){.seed = seed, .difficulty = difficulty}, error);
    close_map(&map);
    return done;
}
