#include "editor/balance.h"

#include "base/clock.h"
#include "content/tiled/pack.h"

enum { GAMES_DEFAULT = 20, BUDGET = 600 };

bool draft_to_playable(const Draft *draft, const char *name, PlayableMap *out, char **packed,
                       Error *error) {
    TiledMap titled = draft->map;
    titled.root = node_copy(titled.root);
    if (!field_is_set(draft_subject(draft, 0), FIELD_NAME)) {
        node_set_property(titled.root, schema_fields[FIELD_NAME].name, NULL, name);
    }
    Buffer text = {0};
    tiled_pack(&titled, &text);
    node_free(titled.root);
    bool ok = playable_unpack(out, text.data, name, draft->rules, error);
    if (!ok) {
        buffer_free(&text);
    }
    *packed = text.data;
    return ok;
}

SimSetup balance_default_setup(void) {
    return (SimSetup){.games = GAMES_DEFAULT,
                      .players = {AI_TACTICIAN, AI_TACTICIAN},
                      .budgets = {BUDGET, BUDGET},
                      .difficulty = DIFFICULTY_NORMAL};
}

bool balance_start(Balance *balance, const Draft *draft, const SimSetup *setup, Error *error) {
    balance_free(balance);
    char *packed;
    if (!draft_to_playable(draft, "map", &balance->map, &packed, error)) {
        return false;
    }
    free(packed);
    balance->started = balance->running = true;
    balance->version = draft_version(draft);
    sim_begin(&balance->sim, &balance->map.scenario, setup);
    return true;
}

void balance_advance(Balance *balance, double seconds) {
    double end = clock_seconds() + seconds;
    do {
        balance->running = balance->running && sim_step(&balance->sim);
    } while (balance->running && clock_seconds() < end);
}

int balance_worst_tile(const Balance *balance) {
    const Grid *grid = &balance->map.scenario.grid;
    int worst = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        worst = max_int(worst, balance->sim.falls[i]);
    }
    return worst;
}

void balance_free(Balance *balance) {
    if (balance->started) {
        sim_free(&balance->sim);
        playable_free(&balance->map);
    }
    *balance = (Balance){0};
}
