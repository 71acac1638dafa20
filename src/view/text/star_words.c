#include "view/text/star_words.h"

static const char *opening_words(FixtureKind kind) {
    switch (kind) {
    case FIXTURE_CHEST:
        return N_("Open the chest");
    case FIXTURE_GATE:
        return N_("Open the gate");
    case FIXTURE_VILLAGE:
        return N_("Visit the village");
    case FIXTURE_LEVER:
    case FIXTURE_BALLISTA:
        break;
    }
    return N_("Pull the lever");
}

static const char *usual_words(const Catalogue *catalogue, const Scenario *scenario,
                               const Star *star, const char **name) {
    switch (star->kind) {
    case STAR_ROUND:
        return N_("Win by round {round}");
    case STAR_STANDING:
        return star->buildings_only ? N_("Keep every building standing")
                                    : N_("Keep the marked ground from ruin");
    case STAR_OPENED:
        return opening_words(scenario->fixtures[star->subject].kind);
    case STAR_SURVIVES: {
        const Placement *squad = &scenario->placements[star->subject];
        *name = catalogue_translate(
            catalogue,
            *squad->name ? squad->name : placement_fighter(scenario->rules, squad, 0)->label.name);
        return N_("Keep {name} standing");
    }
    case STAR_FLAG:
        *name = scenario->flags[star->subject].name;
        return star->least > 1 ? N_("Achieve “{name}” {count} times") : N_("Achieve “{name}”");
    case STAR_NO_FLAG:
        *name = scenario->flags[star->subject].name;
        return N_("Keep “{name}” under {count}");
    case STAR_UNFALLEN:
    case STAR_NONE:
        break;
    }
    return N_("Let no fighter fall");
}

Wording star_words(const Catalogue *catalogue, const Scenario *scenario, int star) {
    const Star *about = &scenario->stars[star];
    if (about->text) {
        Wording own = {""};
        wording_append(&own, catalogue_translate(catalogue, about->text));
        return own;
    }
    const char *name = "";
    const char *pattern = usual_words(catalogue, scenario, about, &name);
    return wording_make(catalogue, pattern,
                        ARGS(INT_ARG("round", about->subject), INT_ARG("count", about->least),
                             TEXT_ARG("name", name)));
}
