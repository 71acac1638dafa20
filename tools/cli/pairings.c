#include "pairings.h"

#include "ai/duel_ai.h"

bool pairings_open(Pairings *out, Arguments *arguments, Error *error) {
    *out = (Pairings){.level = DUEL_LEVEL};
    if (!option_int(arguments, OPTION_LEVEL, 1, LEVEL_MAX, &out->level, error) ||
        !option_seed(arguments, &out->random.state, error) ||
        !option_rules(arguments, &out->rules, error)) {
        return false;
    }
    const char *script = option_text(arguments, OPTION_SCRIPT);
    if (script) {
        return duel_scripts_read(&out->scripts, script, &out->rules, error) &&
               (out->scripts.count > 0 ||
                error_set(error, "{path}: there is no duel in it", TEXT_ARG("path", script)));
    }
    const char *rules = option_text(arguments, OPTION_RULES);
    Loadout loadouts[SQUAD_SIZE];
    return loadouts_draw(&out->rules, out->level, &(Random){0}, loadouts) > 0 ||
           error_set(error, "{path}: no fighters to make squads of; give --script",
                     TEXT_ARG("path", rules ? rules : "the rules"));
}

void pairings_get(Pairings *pairings, int index, Squad out[2]) {
    for (int side = 0; side < 2; side++) {
        if (pairings->scripts.count > 0) {
            out[side] = pairings->scripts.items[index % pairings->scripts.count].squads[side];
        } else {
            Loadout loadouts[SQUAD_SIZE];
            int count =
                loadouts_draw(&pairings->rules, pairings->level, &pairings->random, loadouts);
            out[side] = squad_from_loadouts(&pairings->rules, loadouts, count);
        }
    }
}

const Duel *pairings_play(Pairings *pairings, const Squad squads[2], uint64_t seed, AiSetup first,
                          AiSetup second) {
    Match *match = &pairings->match;
    Error never; /* the computer makes only legal choices */
    match->is_silent = true;
    match->seats[0] = (Seat){SEAT_COMPUTER, .computer = {first.kind, first.budget, NULL}};
    match->seats[1] = (Seat){SEAT_COMPUTER, .computer = {second.kind, second.budget, NULL}};
    match_begin_duel(match, &pairings->rules, squads, seed);
    match_run(match, &never);
    return &match->duel.now;
}

void pairings_free(Pairings *pairings) {
    match_free(&pairings->match);
    duel_scripts_free(&pairings->scripts);
    rules_free(&pairings->rules);
}
