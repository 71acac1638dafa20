/* What entrances and tercets do, and the board effects that they are made of.
 *
 * Every clause names whom or what it acts on: a subject and its deeds, or else a piece of ground.
 * Clauses begin in lower case and have no full stop, so that they can be joined. */
#include "base/text.h"
#include "view/text/describe.h"
#include "view/text/description.h"

/* A list of effects, and how its parties are named. */
typedef struct Telling {
    const Catalogue *catalogue;
    const Rules *rules;
    BoardEffects effects;
    const char *user; /* in English, as is the next */
    const char *self; /* whom WHO_SELF stands for */
    bool has_party;   /* an effect with no `within` acts on the other party to a moment */
} Telling;

static const char FIGHTER[] = N_("the fighter");
static const char SUCCESSOR[] = N_("the next lead");
static const char THAT_FOE[] = N_("that foe");

/* In the user's own shape, beside it, and within a range. */
static const char *const recipient_phrases[][3] = {
    [WHO_SELF] = {NULL, NULL, NULL},
    [WHO_FOE] = {N_("the nearest foe struck"), N_("one adjacent foe"),
                 N_("the nearest foe within {within} tiles")},
    [WHO_FOES] = {N_("each foe struck"), N_("each adjacent foe"),
                  N_("each foe within {within} tiles")},
    [WHO_FRIEND] = {N_("one friend in the area"), N_("one adjacent friend"),
                    N_("one friend within {within} tiles")},
    [WHO_FRIENDS] = {N_("each friend in the area"), N_("each adjacent friend"),
                     N_("each friend within {within} tiles")},
    [WHO_TILES] = {N_("in the area"), N_("on each adjacent tile"), N_("within {within} tiles")},
};
KIND_CHECK(recipient_phrases, KIND_COUNT(RECIPIENTS));

static bool share_recipients(const BoardEffect *a, const BoardEffect *b) {
    return a->who == b->who && a->within == b->within;
}

static bool acts_on_ground(const BoardEffect *effect) {
    return effect->kind == BOARD_GROUND || effect->kind == BOARD_LAY;
}

static bool changes_rank(const BoardEffect *effect) {
    return effect->kind == BOARD_LEAD && effect->on_lead.kind == EFFECT_RANK;
}

static Wording recipients_of(const Telling *telling, int index) {
    const BoardEffect *effect = &telling->effects.items[index];
    bool is_party = telling->has_party && effect->within == 0;
    bool is_named = effect->who == WHO_FOE && index > 0 && share_recipients(effect, effect - 1);
    const char *english = recipient_phrases[effect->who][min_int(effect->within, 2)];
    if (effect->who == WHO_SELF) {
        english = telling->self;
    } else if (is_party || is_named) {
        english = effect->who == WHO_TILES ? N_("under that foe") : THAT_FOE;
    }
    return wording_make(telling->catalogue, english, ARGS(INT_ARG("within", effect->within)));
}

/* Null where the effect's usual sentence must do. */
static const char *lead_phrasing(const Effect *effect) {
    static const char *const phrasings[EFFECT_KIND_COUNT] = {
        [EFFECT_HEAL] = N_("regains {share} of full HP (if it has fought since its last turn)"),
        [EFFECT_HURT] = N_("loses {share} of full HP"),
        [EFFECT_RANK] = N_("gets {ranks}"),
        [EFFECT_STATUS] = N_("suffers {status}"),
        [EFFECT_CURE] = N_("is cured of any status"),
        [EFFECT_CONFUSE] = N_("becomes confused"),
        [EFFECT_GUARD] = N_("guards without spending an action"),
    };
    if (effect->kind == EFFECT_HEAL && effect->share.numerator >= effect->share.denominator) {
        return N_("regains all its HP (if it has fought since its last turn)");
    }
    return phrasings[effect->kind];
}

/* A whole clause for the ground; otherwise a deed, which lacks its subject. */
static const char *phrasing_of(const BoardEffect *effect) {
    bool on_tiles = effect->who == WHO_TILES;
    switch (effect->kind) {
    case BOARD_LEAD:
        return lead_phrasing(&effect->on_lead);
    case BOARD_PUSH:
        return effect->by < 0 ? N_("is pulled closer by {amount}")
                              : N_("is pushed back by {amount}");
    case BOARD_SWAP:
        return N_("trades places with {user}");
    case BOARD_GROUND:
        return on_tiles ? N_("{element} strikes the ground {whom}")
                        : N_("{element} strikes the ground under {whom}");
    case BOARD_LAY:
        return on_tiles ? N_("open ground {whom} becomes {terrain}")
                        : N_("open ground under {whom} becomes {terrain}");
    case BOARD_LEAP:
        return N_("passes over foes on its next walk, at 1 move point a step");
    case BOARD_LURE:
        return N_("takes the next blow aimed at an adjacent friend");
    case BOARD_ROOT:
        return N_("cannot walk in its next turn");
    case BOARD_DAZE:
        return N_("cannot react until its next turn");
    case BOARD_COW:
        return N_("loses its next free switch");
    case BOARD_PRIME:
        return N_("counts as having landed its blow toward the tercet");
    case BOARD_SUMMON:
        return N_("summons {fighter} (up to {most} summoned squads a team)");
    case BOARD_ENCORE:
        return N_("may act again (once a turn)");
    case BOARD_SPOIL:
        break;
    }
    return N_("loses its progress toward a tercet");
}

/* Puts `next` after what the list has so far, by a pattern with a {first} and a {second}. */
static void join(Wording *list, const Catalogue *catalogue, const char *english, Wording next) {
    *list = list->text[0]
                ? wording_make(catalogue, english,
                               ARGS(TEXT_ARG("first", list->text), TEXT_ARG("second", next.text)))
                : next;
}

/* Whether the effect at `index` has the same subject as the one before it. */
static bool goes_on(const Telling *telling, int index) {
    const BoardEffect *effect = &telling->effects.items[index];
    return index < telling->effects.count && share_recipients(effect, effect - 1) &&
           !acts_on_ground(effect);
}

/* These three tell of the effect at `*next` and any that go with it, and move `*next` past them. */
static Wording take_ranks(const Telling *telling, int *next) {
    const BoardEffect *effects = telling->effects.items;
    Wording ranks = {""};
    do {
        const Effect *effect = &effects[(*next)++].on_lead;
        Wording rank;
        text_format(rank.text, sizeof rank.text, "%s %+d",
                    catalogue_translate(telling->catalogue, stat_names[effect->stat]), effect->by);
        join(&ranks, telling->catalogue, N_("{first}, {second}"), rank);
    } while (goes_on(telling, *next) && changes_rank(&effects[*next]));
    return ranks;
}

static Wording take_phrase(const Telling *telling, int *next) {
    const Catalogue *catalogue = telling->catalogue;
    const Rules *rules = telling->rules;
    const BoardEffect *effect = &telling->effects.items[*next];
    const Effect *on_lead = &effect->on_lead;
    Wording whom = recipients_of(telling, *next);
    Wording words = {""};
    if (changes_rank(effect)) {
        words = take_ranks(telling, next);
    } else {
        ++*next;
    }
    if (!phrasing_of(effect)) {
        describe_effects(&words, catalogue, rules, on_lead, 1, false);
        return as_clause(words);
    }
    Figures share = fraction_of(on_lead->share);
    return wording_make(
        catalogue, phrasing_of(effect),
        ARGS(
            TEXT_ARG("whom", whom.text), TEXT_ARG("ranks", words.text),
            TEXT_ARG("share", share.text), INT_ARG("amount", abs(effect->by)),
            INT_ARG("most", effect->most),
            TEXT_ARG("user", catalogue_translate(catalogue, telling->user)),
            TEXT_ARG("fighter", wording_name(catalogue, rules, SECTION_FIGHTERS, effect->fighter)),
            TEXT_ARG("status", catalogue_translate(catalogue, status_names[on_lead->status])),
            TEXT_ARG("element", wording_name(catalogue, rules, SECTION_ELEMENTS, effect->element)),
            TEXT_ARG("terrain", wording_name(catalogue, rules, SECTION_TERRAIN, effect->terrain))));
}

static Wording take_clause(const Telling *telling, int *next) {
    if (acts_on_ground(&telling->effects.items[*next])) {
        return take_phrase(telling, next);
    }
    Wording subject = recipients_of(telling, *next);
    Wording deeds = {""};
    do {
        join(&deeds, telling->catalogue, N_("{first} and {second}"), take_phrase(telling, next));
    } while (goes_on(telling, *next));
    return wording_make(telling->catalogue, N_("{subject} {deeds}"),
                        ARGS(TEXT_ARG("subject", subject.text), TEXT_ARG("deeds", deeds.text)));
}

/* All of the effects in one sentence, so that a moment before it plainly covers them all. */
static Wording one_sentence(const Telling *telling) {
    Wording clauses = {""};
    for (int next = 0; next < telling->effects.count;) {
        join(&clauses, telling->catalogue, N_("{first}, and {second}"),
             take_clause(telling, &next));
    }
    return as_sentence(clauses);
}

static void add_sentences(Wording *wording, const Telling *telling) {
    for (int next = 0; next < telling->effects.count;) {
        wording_append(wording, as_sentence(take_clause(telling, &next)).text);
    }
}

void describe_boss_effects(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                           BoardEffects effects) {
    const char *boss = N_("the boss");
    add_sentences(wording, &(Telling){catalogue, rules, effects, boss, boss, false});
}

/* Each wraps the sentence of a moment's effects. The second, where there is one, serves when that
 * sentence begins with the fighter, who then need not be named twice. */
static const char *const moment_frames[][2] = {
    [MOMENT_STRUCK] = {N_("When the fighter hits a foe, {effect}"),
                       N_("After hitting a foe, {effect}")},
    [MOMENT_FELLED] = {N_("When the fighter fells a foe, {effect}"),
                       N_("After felling a foe, {effect}")},
    [MOMENT_HURT] = {N_("When a foe hits the fighter, {effect}"),
                     N_("When hit by a foe, {effect}")},
    [MOMENT_BLOCKED] = {N_("When the fighter's guard stops a foe, {effect}"),
                        N_("After blocking a blow, {effect}")},
    [MOMENT_PUSHED] = {N_("When the fighter is pushed or pulled, {effect}"),
                       N_("When pushed or pulled, {effect}")},
    [MOMENT_FELL] = {N_("When the fighter falls, {effect}"), NULL},
    [MOMENT_FIRST_TURN] = {N_("As the first turn begins, {effect}"), NULL},
    [MOMENT_TURN_START] = {N_("As each turn begins, {effect}"), NULL},
    [MOMENT_TURN_END] = {N_("At the end of each turn, {effect}"), NULL},
    [MOMENT_ENTERED] = {N_("When the fighter makes an entrance, {effect}"),
                        N_("On making an entrance, {effect}")},
    [MOMENT_LEFT] = {N_("As a parting gift, {effect}"), NULL},
    [MOMENT_GUARDED] = {N_("When the fighter takes the Guard action, {effect}"),
                        N_("On taking the Guard action, {effect}")},
    [MOMENT_TERCET] = {N_("When the fighter leads a tercet, {effect}"),
                       N_("After leading a tercet, {effect}")},
};
KIND_CHECK(moment_frames, MOMENT_COUNT);

static const char *moment_frame(const BoardEffect *effect) {
    const char *const *frames = moment_frames[effect->moment];
    return effect->who == WHO_SELF && !acts_on_ground(effect) && frames[1] ? frames[1] : frames[0];
}

/* A condition on the fighter names the fighter, when the sentence goes on about someone else. */
static void add_condition(Wording *sentence, const Catalogue *catalogue,
                          const BoardEffect *effect) {
    static const char *const frames[CONDITION_COUNT] = {
        [CONDITION_HURT] = N_("If the fighter is at half HP or less, {effect}"),
        [CONDITION_UNHURT] = N_("If the fighter is at full HP, {effect}"),
        [CONDITION_AFFLICTED] = N_("If the fighter has a status, {effect}"),
        [CONDITION_IN_COVER] = N_("If the fighter is in cover, {effect}"),
    };
    if (effect->who != WHO_SELF && frames[effect->condition]) {
        frame_sentence(sentence, catalogue, frames[effect->condition], (Arg){0});
    } else {
        describe_condition(sentence, catalogue, effect->condition);
    }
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
        bool has_gone = effect->moment == MOMENT_FELL || effect->moment == MOMENT_LEFT;
        Wording sentence = one_sentence(
            &(Telling){catalogue, rules, (BoardEffects){effect, end - first}, FIGHTER,
                       has_gone ? SUCCESSOR : FIGHTER, effect->moment != MOMENT_TERCET});
        add_condition(&sentence, catalogue, effect);
        frame_sentence(&sentence, catalogue, moment_frame(effect), (Arg){0});
        wording_append(wording, sentence.text);
    }
}

Wording describe_entrance(const Catalogue *catalogue, const Rules *rules,
                          const Entrance *entrance) {
    const char *self = entrance->parting ? SUCCESSOR : FIGHTER;
    Telling telling = {catalogue, rules, entrance->effects, self, self, false};
    Wording wording = {""};
    if (entrance->parting) {
        wording = one_sentence(&telling);
        frame_sentence(&wording, catalogue, moment_frames[MOMENT_LEFT][0], (Arg){0});
    } else {
        add_sentences(&wording, &telling);
    }
    return wording;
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
    add_sentences(&wording, &(Telling){catalogue, rules, tercet->effects, FIGHTER, FIGHTER, false});
    return wording;
}
