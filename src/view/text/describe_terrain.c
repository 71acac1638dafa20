/* What a terrain costs, does and becomes. */
#include "base/text.h"
#include "view/text/describe.h"
#include "view/text/description.h"

Wording describe_terrain(const Catalogue *catalogue, const Terrain *terrain) {
    bool alike = true;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        alike &= terrain->cost[gait] == terrain->cost[0];
    }
    if (alike && terrain->cost[0] == 0) {
        return wording_make(catalogue, N_("Nobody can enter."), NULL);
    }
    Wording wording = wording_make(
        catalogue, terrain->cover ? N_("Cover takes {cover}% off damage.") : N_("No cover."),
        ARGS(INT_ARG("cover", terrain->cover)));
    if (alike) {
        wording_add(&wording, catalogue, N_("Move cost {cost}, for every gait."),
                    ARGS(INT_ARG("cost", terrain->cost[0])));
        return wording;
    }
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        wording_add(&wording, catalogue,
                    terrain->cost[gait] ? N_("{gait} pays {cost}.") : N_("{gait} cannot enter."),
                    ARGS(TEXT_ARG("gait", catalogue_translate(catalogue, gait_names[gait])),
                         INT_ARG("cost", terrain->cost[gait])));
    }
    return wording;
}

static void add_hazard(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                       const Hazard *hazard) {
    Figures share = fraction_of(hazard->share);
    wording_add(
        wording, catalogue,
        hazard->hurts_all
            ? N_("A lead that is pushed in, or ends its turn here, loses {share} of full HP.")
            : N_("A lead that cannot stand here loses {share} of full HP when pushed in, and each "
                 "turn that it stays."),
        ARGS(TEXT_ARG("share", share.text)));
    for (int i = 0; i < rules->counts[SECTION_ELEMENTS]; i++) {
        if (hazard->spares >> i & 1) {
            wording_add(
                wording, catalogue, N_("{element} fighters are spared."),
                ARGS(TEXT_ARG("element", wording_name(catalogue, rules, SECTION_ELEMENTS, (Id)i))));
        }
    }
}

Wording describe_ground_nature(const Catalogue *catalogue, const Rules *rules,
                               const Terrain *terrain) {
    Wording wording = {""};
    if (terrain->hazard.share.numerator > 0) {
        add_hazard(&wording, catalogue, rules, &terrain->hazard);
    }
    describe_effects(&wording, catalogue, rules, terrain->effects, terrain->effect_count, true);
    Figures arc = fraction_of(terrain->arc);
    const Arg *args = ARGS(
        INT_ARG("rounds", terrain->lasts), INT_ARG("hp", terrain->hp), TEXT_ARG("share", arc.text),
        TEXT_ARG("then", wording_name(catalogue, rules, SECTION_TERRAIN, terrain->then)),
        TEXT_ARG("spread", wording_name(catalogue, rules, SECTION_ELEMENTS, terrain->spreads)),
        TEXT_ARG("current", wording_name(catalogue, rules, SECTION_ELEMENTS, terrain->conducts)));
    const char *const notes[] = {
        terrain->spreads != NONE ? N_("Each round, {spread} spreads to the tiles beside it.")
                                 : NULL,
        terrain->conducts != NONE ? N_("{current} moves arc from piece to piece in it, friends "
                                       "too, for {share} of full HP.")
                                  : NULL,
        terrain->slippery ? N_("A pushed piece slides on over it.") : NULL,
        terrain->lasts == 1 ? N_("After a round it becomes {then}.") : NULL,
        terrain->lasts > 1 ? N_("After {rounds} rounds it becomes {then}.") : NULL,
        terrain->hp > 0 ? N_("It has {hp} HP, and breaks into {then}.") : NULL,
    };
    for (int i = 0; i < COUNT_OF(notes); i++) {
        wording_add(&wording, catalogue, notes[i], args);
    }
    return wording;
}

Wording describe_ground(const Catalogue *catalogue, const Rules *rules, const Terrain *terrain) {
    Wording wording = describe_ground_nature(catalogue, rules, terrain);
    for (int i = 0; i < rules->counts[SECTION_ELEMENTS]; i++) {
        wording_add(
            &wording, catalogue,
            terrain->struck[i] == NONE ? NULL : N_("{element} moves turn it to {terrain}."),
            ARGS(TEXT_ARG("element", wording_name(catalogue, rules, SECTION_ELEMENTS, (Id)i)),
                 TEXT_ARG("terrain",
                          wording_name(catalogue, rules, SECTION_TERRAIN, terrain->struck[i]))));
    }
    wording_add(&wording, catalogue, terrain->sparse ? N_("Nothing spreads to it.") : NULL, NULL);
    return wording;
}
