/* What entrances and tercets do, and the board effects that they are made of. */
#include "base/text.h"
#include "view/text/describe.h"
#include "view/text/description.h"

/* Each wraps an effect's sentence: in the user's own shape, beside it, and within a range. */
static const char *const recipient_frames[][3] = {
    [WHO_SELF] = {NULL, NULL, NULL},
    [WHO_FOE] = {N_("The nearest foe struck: {effect}"), N_("One foe beside it: {effect}"),
                 N_("The nearest foe within {within}: {effect}")},
    [WHO_FOES] = {N_("Each foe struck: {effect}"), N_("Each foe beside it: {effect}"),
                  N_("Each foe within {within}: {effect}")},
    [WHO_FRIEND] = {N_("One friend in the area: {effect}"), N_("One friend beside it: {effect}"),
                    N_("One friend within {within}: {effect}")},
    [WHO_FRIENDS] = {N_("Each friend in the area: {effect}"), N_("Each friend beside it: {effect}"),
                     N_("Each friend within {within}: {effect}")},
    [WHO_TILES] = {N_("Each tile struck: {effect}"), N_("Each tile beside it: {effect}"),
                   N_("Each tile within {within}: {effect}")},
};
KIND_CHECK(recipient_frames, KIND_COUNT(RECIPIENTS));

/* Null where the effect's usual sentence will do. */
static const char *lead_phrasing(const Effect *effect) {
    static const char *const phrasings[EFFECT_KIND_COUNT] = {
        [EFFECT_HEAL] = N_("Regains {share} of full HP, if it has fought since its last turn."),
        [EFFECT_RANK] = N_("{stat} {change}."),
        [EFFECT_STATUS] = N_("Is afflicted with {status}."),
        [EFFECT_CURE] = N_("Is cured of its status."),
        [EFFECT_CONFUSE] = N_("Is confused."),
        [EFFECT_GUARD] = N_("Guards, without spending the action."),
    };
    if (effect->kind == EFFECT_HEAL && effect->share.numerator >= effect->share.denominator) {
        return N_("Regains all its HP, if it has fought since its last turn.");
    }
    return phrasings[effect->kind];
}

static const char *phrasing_of(const BoardEffect *effect) {
    bool on_tiles = effect->who == WHO_TILES;
    switch (effect->kind) {
    case BOARD_LEAD:
        return lead_phrasing(&effect->on_lead);
    case BOARD_PUSH:
        return effect->by < 0 ? N_("Is pulled closer by {amount}.")
                              : N_("Is pushed back by {amount}.");
    case BOARD_SWAP:
        return N_("Trades places with the user.");
    case BOARD_GROUND:
        return on_tiles ? N_("{element} strikes the ground.")
                        : N_("{element} strikes the ground under it.");
    case BOARD_LAY:
        return on_tiles ? N_("Open ground becomes {terrain}.")
                        : N_("Open ground under it becomes {terrain}.");
    case BOARD_LEAP:
        return N_("Its next walk passes over foes, and every step costs 1.");
    case BOARD_LURE:
        return N_("Takes the next blow that is aimed at a friend beside it.");
    case BOARD_ROOT:
        return N_("Cannot walk in its next turn.");
    case BOARD_DAZE:
        return N_("Cannot react until its next turn.");
    case BOARD_COW:
        return N_("Has no free switch in its next turn.");
    case BOARD_PRIME:
        return N_("Counts as having landed its blow toward the tercet.");
    case BOARD_SUMMON:
        return N_("Summons {fighter}, unless its team has {most} summoned squads.");
    case BOARD_ENCORE:
        return N_("May act once more in this turn. Once a turn.");
    case BOARD_SPOIL:
        break;
    }
    return N_("Its count toward a tercet starts again.");
}

static Wording describe_board_effect(const Catalogue *catalogue, const Rules *rules,
                                     const BoardEffect *effect) {
    const Effect *on_lead = &effect->on_lead;
    Figures share = fraction_of(on_lead->share);
    Figures change;
    text_format(change.text, sizeof change.text, "%+d", on_lead->by);
    Wording wording = wording_make(
        catalogue, phrasing_of(effect),
        ARGS(
            TEXT_ARG("share", share.text), TEXT_ARG("change", change.text),
            INT_ARG("amount", abs(effect->by)), INT_ARG("most", effect->most),
            TEXT_ARG("fighter", wording_name(catalogue, rules, SECTION_FIGHTERS, effect->fighter)),
            TEXT_ARG("stat", catalogue_translate(catalogue, stat_names[on_lead->stat])),
            TEXT_ARG("status", catalogue_translate(catalogue, status_names[on_lead->status])),
            TEXT_ARG("element", wording_name(catalogue, rules, SECTION_ELEMENTS, effect->element)),
            TEXT_ARG("terrain", wording_name(catalogue, rules, SECTION_TERRAIN, effect->terrain))));
    if (!wording.text[0]) {
        describe_effects(&wording, catalogue, rules, on_lead, 1, false);
    }
    return wording;
}

/* Null for none. The user is named only after others. */
static const char *recipient_frame(const BoardEffect *effect, bool is_first, bool has_party) {
    if (effect->who == WHO_SELF) {
        return is_first ? NULL : N_("The user: {effect}");
    }
    if (has_party && effect->within == 0) {
        return effect->who == WHO_TILES ? N_("That foe's tile: {effect}")
                                        : N_("That foe: {effect}");
    }
    return recipient_frames[effect->who][min_int(effect->within, 2)];
}

/* With `has_party`, an effect that has no `within` acts on the other party to a moment. With
 * `is_named`, the caller names the first effect's recipient. */
static void add_board_effects(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                              BoardEffects effects, bool has_party, bool is_named) {
    for (int i = 0; i < effects.count; i++) {
        const BoardEffect *effect = &effects.items[i];
        Wording sentence = describe_board_effect(catalogue, rules, effect);
        /* Effects in a row name their recipients once. */
        bool follows = i == 0
                           ? is_named
                           : effect->who == effect[-1].who && effect->within == effect[-1].within;
        const char *frame = recipient_frame(effect, !wording->text[0], has_party);
        if (frame && !follows) {
            sentence = wording_make(
                catalogue, frame,
                ARGS(TEXT_ARG("effect", sentence.text), INT_ARG("within", effect->within)));
        }
        wording_append(wording, sentence.text);
    }
}

void describe_board_effects(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                            BoardEffects effects) {
    add_board_effects(wording, catalogue, rules, effects, false, false);
}

static const char *const moment_frames[] = {
    [MOMENT_STRUCK] = N_("After it strikes a foe: {effect}"),
    [MOMENT_FELLED] = N_("After it fells a foe: {effect}"),
    [MOMENT_HURT] = N_("After a foe strikes it: {effect}"),
    [MOMENT_BLOCKED] = N_("When its guard stops a foe's blow: {effect}"),
    [MOMENT_PUSHED] = N_("When it is pushed or pulled: {effect}"),
    [MOMENT_FELL] = N_("When it falls, whoever takes its place: {effect}"),
    [MOMENT_FIRST_TURN] = N_("As its first turn begins: {effect}"),
    [MOMENT_TURN_START] = N_("As each turn begins: {effect}"),
    [MOMENT_TURN_END] = N_("At the end of each turn: {effect}"),
    [MOMENT_ENTERED] = N_("With its entrance: {effect}"),
    [MOMENT_LEFT] = N_("A parting gift, for whoever takes its place: {effect}"),
    [MOMENT_GUARDED] = N_("When it spends its action to guard: {effect}"),
    [MOMENT_TERCET] = N_("After it leads a tercet: {effect}"),
};
KIND_CHECK(moment_frames, MOMENT_COUNT);

/* One that names the other party too, if the effect is on it; otherwise null. */
static const char *party_frame(const BoardEffect *effect) {
    bool is_on_party = (effect->who == WHO_FOE || effect->who == WHO_FOES) && effect->within == 0;
    if (!is_on_party || effect->condition != CONDITION_ALWAYS) {
        return NULL;
    }
    return effect->moment == MOMENT_STRUCK    ? N_("A foe that it strikes: {effect}")
           : effect->moment == MOMENT_HURT    ? N_("A foe that strikes it: {effect}")
           : effect->moment == MOMENT_BLOCKED ? N_("A foe whose blow its guard stops: {effect}")
                                              : NULL;
}

static const char *moment_frame(const BoardEffect *effect) {
    bool is_last_act = effect->moment == MOMENT_FELL && effect->who != WHO_SELF;
    return party_frame(effect) ? party_frame(effect)
           : is_last_act       ? N_("When it falls: {effect}")
                               : moment_frames[effect->moment];
}

/* Effects in a row that share a moment and a condition name them once. */
void describe_moments(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                      BoardEffects effects) {
    for (int first = 0, end = 0; first < effects.count; first = end) {
        const BoardEffect *effect = &effects.items[first];
        while (end < effects.count && effects.items[end].moment == effect->moment &&
               effects.items[end].condition == effect->condition) {
            end++;
        }
        Wording sentences = {""};
        add_board_effects(&sentences, catalogue, rules, (BoardEffects){effect, end - first},
                          effect->moment != MOMENT_TERCET, party_frame(effect) != NULL);
        describe_condition(&sentences, catalogue, effect->condition);
        wording_add(wording, catalogue, moment_frame(effect),
                    ARGS(TEXT_ARG("effect", sentences.text)));
    }
}

Wording describe_entrance(const Catalogue *catalogue, const Rules *rules,
                          const Entrance *entrance) {
    Wording wording = {""};
    describe_board_effects(&wording, catalogue, rules, entrance->effects);
    return entrance->parting
               ? wording_make(catalogue,
                              N_("A parting gift, for whoever takes its place: {effect}"),
                              ARGS(TEXT_ARG("effect", wording.text)))
               : wording;
}

static const char *shape_phrasing(const Tercet *tercet) {
    switch (tercet->shape) {
    case TERCET_LINE:
        return N_("Strikes a line {range} long.");
    case TERCET_AROUND:
        return N_("Strikes every tile within {size}, diagonals too.");
    case TERCET_SWEEP:
        return N_("Strikes a row {width} wide, up to {range} ahead.");
    case TERCET_BLAST:
        break;
    }
    return tercet->size > 0 ? N_("Strikes a tile within {range}, and all within {size} of it.")
                            : N_("Strikes one foe within {range}.");
}

Wording describe_tercet(const Catalogue *catalogue, const Rules *rules, const Tercet *tercet) {
    const Arg *args = ARGS(INT_ARG("range", tercet->range), INT_ARG("size", tercet->size),
                           INT_ARG("width", 2 * tercet->size + 1), INT_ARG("power", tercet->power));
    Wording wording = wording_make(catalogue, shape_phrasing(tercet), args);
    wording_add(&wording, catalogue, N_("Power {power} from each of the three."), args);
    describe_board_effects(&wording, catalogue, rules, tercet->effects);
    return wording;
}
