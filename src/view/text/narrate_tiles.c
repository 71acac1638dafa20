/* The log's line for the tiles that change together. */
#include "view/text/beat.h"
#include "view/text/narration.h"

/* The kinds of change past these are told as one. */
enum { TALLIES_MAX = 6 };

static const struct {
    const char *phrase;
    bool names_before;
    bool names_after;
} phrasings[] = {
    [GROUND_IGNITES] = {N_("{before} catches fire"), true, false},
    [GROUND_SPREADS] = {N_("The fire spreads"), false, false},
    [GROUND_BURNS_OUT] = {N_("The fire burns out"), false, false},
    [GROUND_DOUSED] = {N_("The fire is put out"), false, false},
    [GROUND_FREEZES] = {N_("{before} freezes"), true, false},
    [GROUND_MELTS] = {N_("{before} melts"), true, false},
    [GROUND_COOLS] = {N_("{before} cools to {after}"), true, true},
    [GROUND_GROWS] = {N_("{after} springs up"), false, true},
    [GROUND_FLOODS] = {N_("Water pours in"), false, false},
    [GROUND_ERUPTS] = {N_("{after} wells up"), false, true},
    [GROUND_BREAKS] = {N_("{before} is destroyed"), true, false},
    [GROUND_TURNS] = {N_("{before} turns to {after}"), true, true},
};
KIND_CHECK(phrasings, GROUND_CHANGE_COUNT);

/* Tiles of which the same is said. A terrain that the phrase does not name is TERRAIN_VOID. */
typedef struct Tally {
    const char *phrase;
    int before;
    int after;
    int tiles;
} Tally;

static const Tally other_change = {N_("The ground changes"), TERRAIN_VOID, TERRAIN_VOID, 0};

/* Its phrase is null for an event that needs no words of its own. */
static Tally tally_of(const Scenario *scenario, const Battle *before, const Event *event) {
    if (event->kind == EVENT_TILE_HP && event->terrain.after > 0) {
        return (Tally){N_("{before} is damaged"),
                       battle_terrain(scenario, before, event->terrain.at), TERRAIN_VOID, 0};
    }
    /* A trigger's change has been told by the trigger. */
    if (event->kind != EVENT_TERRAIN || event->cause == CAUSE_NONE) {
        return (Tally){0};
    }
    if (event->terrain.before == TERRAIN_VOID || event->terrain.after == TERRAIN_VOID) {
        return other_change;
    }
    GroundChange change = ground_change_of(scenario->rules, event);
    return (Tally){phrasings[change].phrase,
                   phrasings[change].names_before ? event->terrain.before : TERRAIN_VOID,
                   phrasings[change].names_after ? event->terrain.after : TERRAIN_VOID, 0};
}

/* The last of `tallies` takes whatever finds no place. */
static void count_in(Tally tallies[TALLIES_MAX + 1], Tally tally) {
    Tally *at = tallies;
    while (at < tallies + TALLIES_MAX && at->tiles > 0 &&
           (at->phrase != tally.phrase || at->before != tally.before || at->after != tally.after)) {
        at++;
    }
    if (at->tiles == 0) {
        *at = at < tallies + TALLIES_MAX ? tally : other_change;
    }
    at->tiles++;
}

static const char *terrain_name(const Narrator *narrator, int terrain) {
    return wording_name(narrator->catalogue, narrator->scenario->rules, SECTION_TERRAIN,
                        (Id)(terrain == TERRAIN_VOID ? NONE : terrain));
}

Wording narration_of_tiles(const Narrator *narrator, const Battle *before, const Event *events,
                           int count) {
    Tally tallies[TALLIES_MAX + 1] = {0};
    for (int i = 0; i < count; i++) {
        Tally tally = tally_of(narrator->scenario, before, &events[i]);
        if (tally.phrase) {
            count_in(tallies, tally);
        }
    }
    Wording line = {""};
    for (const Tally *tally = tallies; tally <= tallies + TALLIES_MAX && tally->tiles > 0;
         tally++) {
        Wording what = wording_make(narrator->catalogue, tally->phrase,
                                    ARGS(TEXT_ARG("before", terrain_name(narrator, tally->before)),
                                         TEXT_ARG("after", terrain_name(narrator, tally->after))));
        wording_add(&line, narrator->catalogue,
                    tally->tiles > 1 ? N_("{what} on {tiles} tiles.") : N_("{what}."),
                    ARGS(TEXT_ARG("what", what.text), INT_ARG("tiles", tally->tiles)));
    }
    return line;
}
