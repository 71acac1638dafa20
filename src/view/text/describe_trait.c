/* What an ability, an item, a talent or a relic does: its bends, its hooks and its moments. */
#include "base/text.h"
#include "view/text/describe.h"
#include "view/text/description.h"

static const char *const bend_phrasings[] = {
    [BEND_LONG_RANGE] = N_("Moves of range 2 or more reach 1 step farther."),
    [BEND_LONG_ARM] = N_("Moves of range 1 reach 2 steps."),
    [BEND_POINT_BLANK] = N_("No target is too near for the fighter's moves."),
    [BEND_PIERCE] = N_("The fighter's moves pass through a guard."),
    [BEND_SECOND_SWITCH] =
        N_("The squad has a second free switch each turn, with its entrance, even after walking."),
    [BEND_DUET] =
        N_("The squad's tercet needs the blows of only two members, and only two standing."),
    [BEND_ECHO] = N_("The fighter's entrance or parting gift happens twice."),
    [BEND_WITHDRAW] =
        N_("After a move or a tercet, the squad may walk again for {by} move points."),
    [BEND_SECOND_REACTION] = N_("After its reaction, the squad may react once more."),
    [BEND_FIRST_STRIKE] = N_("The fighter's reaction goes first, unless the attack has priority."),
    [BEND_FULL_REACTION] = N_("The fighter's reactions push and strike the ground, as attacks do."),
    [BEND_PUSH] = N_("The fighter's pushes and pulls have {change} distance."),
    [BEND_COLLISION] = N_("Collisions that the fighter causes cost foes {share} more of full HP."),
    [BEND_ANCHORED] = N_("Cannot be pushed or pulled."),
    [BEND_THRIVES] = (N_("Unharmed by {terrain}. Ending a turn there restores {share} of full "
                         "HP, if the fighter has fought.")),
    [BEND_LASTING] = N_("{terrain} made by the fighter lasts until something strikes the tile."),
    [BEND_SAFE_ARCS] = N_("The fighter's arcs pass harmlessly through friends."),
    [BEND_ARC] = N_("The fighter's arcs cost foes {share} more of full HP."),
    [BEND_SURE_FOOTED] = N_("Every step costs only 1 move point."),
    [BEND_SLIPS] = N_("Walks through foes."),
    [BEND_LONG_GUARD] = N_("The fighter's guard stops every blow until the next turn."),
    [BEND_MEND] =
        N_("In reserve, regains {share} of full HP after each turn in which its squad has fought."),
    [BEND_BATON] = N_("On a switch, raised ranks pass to the next lead."),
    [BEND_KEEPS_RANKS] = N_("Raised ranks do not fade."),
    [BEND_IGNORES_COVER] = N_("The fighter's blows ignore cover."),
    [BEND_TERCET_POWER] = N_("The fighter's blow in a tercet has {change} power."),
    [BEND_UNSHAKEN] =
        N_("Foes cannot stop the fighter from walking, reacting or switching for free."),
    [BEND_HALE] = N_("Cannot be given a status."),
};
KIND_CHECK(bend_phrasings, BEND_COUNT);

static bool differ_in_terrain_alone(const Bend *a, const Bend *b) {
    return a->terrain != NONE && a->kind == b->kind && a->share.numerator == b->share.numerator &&
           a->share.denominator == b->share.denominator;
}

/* Bends in a row that differ only in their terrain share one sentence. */
static void describe_bends(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                           const Trait *trait) {
    Buffer terrains = {0};
    for (int i = 0; i < trait->bend_count; i++) {
        const Bend *bend = &trait->bends[i];
        buffer_format(&terrains, "%s%s", terrains.size ? "/" : "",
                      wording_name(catalogue, rules, SECTION_TERRAIN, bend->terrain));
        if (i + 1 < trait->bend_count && differ_in_terrain_alone(bend, bend + 1)) {
            continue;
        }
        Figures share = fraction_of(bend->share);
        Figures change;
        text_format(change.text, sizeof change.text, "%+d", bend->by);
        bool only_spares = bend->kind == BEND_THRIVES && bend->share.numerator == 0;
        wording_add(wording, catalogue,
                    only_spares ? N_("Unharmed by {terrain}.") : bend_phrasings[bend->kind],
                    ARGS(INT_ARG("by", bend->by), TEXT_ARG("change", change.text),
                         TEXT_ARG("share", share.text),
                         TEXT_ARG("terrain", buffer_text(&terrains))));
        buffer_free(&terrains);
    }
}

Wording describe_trait(const Catalogue *catalogue, const Rules *rules, const Trait *trait) {
    Wording wording = {""};
    describe_bends(&wording, catalogue, rules, trait);
    describe_effects(&wording, catalogue, rules, trait->effects, trait->effect_count, true);
    describe_moments(&wording, catalogue, rules, trait->board_effects);
    return wording;
}
