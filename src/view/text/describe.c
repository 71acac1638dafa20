#include "view/text/describe.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "view/text/description.h"

/* An effect's sentence when it acts on its user, and when it acts on the target. */
typedef struct Phrasing {
    const char *self;
    const char *other;
} Phrasing;

static const Phrasing phrasings[] = {
    [EFFECT_HEAL] = {N_("Regains {share} of full HP."),
                     N_("The target regains {share} of full HP.")},
    [EFFECT_HURT] = {N_("Loses {share} of full HP."), N_("The target loses {share} of full HP.")},
    [EFFECT_DRAIN] = {N_("Regains {share} of the damage dealt."), NULL},
    [EFFECT_RECOIL] = {N_("Suffers {share} of the damage dealt."), NULL},
    [EFFECT_RANK] = {N_("Own {stat} {change}."), N_("The target's {stat} {change}.")},
    [EFFECT_STATUS] = {N_("Suffers {status}."), N_("Inflicts {status}.")},
    [EFFECT_CURE] = {N_("Cures its own status."), N_("Cures the target's status.")},
    [EFFECT_CONFUSE] = {N_("Becomes confused."), N_("Confuses the target.")},
    [EFFECT_GUARD] =
        {N_("Blocks moves for the rest of a duel's round; less sure each time in a row."), NULL},
    [EFFECT_SWITCH] = {N_("Then switches with a reserve."),
                       N_("Drags the target out, and a random reserve in.")},
    [EFFECT_SCALE] = {N_("Gets {stat} {percent}."), NULL},
    [EFFECT_LOCK_MOVE] = {N_("Can use only that move until it switches out."),
                          N_("The target is locked into its move until it switches out.")},
    [EFFECT_TAKE_MOVE_ELEMENT] = {N_("Takes on the move's element."),
                                  N_("The target takes on the move's element.")},
    [EFFECT_ENDURE] = {N_("From full HP, survives any hit with 1 HP."), NULL},
    [EFFECT_PUSH] = {N_("Pushes the target back by {amount}."), NULL},
    [EFFECT_STRIDE] = {N_("Move points {change}."), NULL},
    [EFFECT_STEAL] = {N_("If it holds no item, it takes the target's until the battle ends."),
                      NULL},
};
KIND_CHECK(phrasings, EFFECT_KIND_COUNT);

/* Each of these wraps an effect's sentence. A hook that is always in force needs none. */
static const char *const hook_frames[] = {
    [HOOK_SWITCH_IN] = N_("On taking the lead, {effect}"),
    [HOOK_SWITCH_OUT] = N_("On switching out, {effect}"),
    [HOOK_MOVE_CHOSEN] = N_("On choosing a move, {effect}"),
    [HOOK_BEFORE_MOVE] = N_("Before each move, {effect}"),
    [HOOK_TOUCHED] = N_("When hit by contact, {effect}"),
    [HOOK_ROUND_END] = N_("At the end of each turn, {effect}"),
    [HOOK_LANDED] = N_("On dealing damage, {effect}"),
};
KIND_CHECK(hook_frames, HOOK_COUNT);

/* For an effect with the same hook as the one before it. */
static const char ALSO[] = N_("Also {effect}");

static const char *const condition_frames[] = {
    [CONDITION_HURT] = N_("At half HP or less, {effect}"),
    [CONDITION_UNHURT] = N_("At full HP, {effect}"),
    [CONDITION_AFFLICTED] = N_("While it has a status, {effect}"),
    [CONDITION_FOE_HURT] = N_("If the foe is at half HP or less, {effect}"),
    [CONDITION_FOE_AFFLICTED] = N_("If the foe has a status, {effect}"),
    [CONDITION_IN_COVER] = N_("In cover, {effect}"),
    [CONDITION_PHYSICAL] = N_("For physical moves, {effect}"),
    [CONDITION_MAGIC] = N_("For magic moves, {effect}"),
    [CONDITION_CONTACT] = N_("For contact moves, {effect}"),
    [CONDITION_FOE_UNHURT] = N_("If the foe is at full HP, {effect}"),
    [CONDITION_ALONE] = N_("With no reserve standing, {effect}"),
    [CONDITION_UNMARKED] = N_("Until it has landed its blow toward the tercet, {effect}"),
};
KIND_CHECK(condition_frames, CONDITION_COUNT);

Figures fraction_of(Share share) {
    Figures figures;
    text_format(figures.text, sizeof figures.text, "%d/%d", share.numerator, share.denominator);
    return figures;
}

/* A multiplier as a change: 20 for 6/5. */
static int percent_change(Share share) {
    int denominator = max_int(share.denominator, 1);
    return (200 * share.numerator + denominator) / (2 * denominator) - 100;
}

static const char *damage_phrasing(const Effect *effect) {
    bool is_more = percent_change(effect->share) >= 0;
    if (effect->hook == HOOK_ATTACKING) {
        return is_more ? N_("Deals {size}% more damage.") : N_("Deals {size}% less damage.");
    }
    return is_more ? N_("Takes {size}% more damage.") : N_("Takes {size}% less damage.");
}

static const char *phrasing_of(const Effect *effect, bool in_trait) {
    if (effect->kind == EFFECT_SCALE && effect->hook != HOOK_STAT) {
        return damage_phrasing(effect);
    }
    if (effect->kind == EFFECT_PUSH && effect->by < 0) {
        return N_("Pulls the target closer by {amount}.");
    }
    if (in_trait && effect->on_other && effect->kind == EFFECT_HURT) {
        return N_("The foe loses {share} of full HP.");
    }
    if (in_trait && effect->kind == EFFECT_RANK) {
        return effect->on_other ? N_("The foe gets {stat} {change}.") : N_("Gets {stat} {change}.");
    }
    const Phrasing *phrasing = &phrasings[effect->kind];
    return effect->on_other && phrasing->other ? phrasing->other : phrasing->self;
}

static bool is_small_letter(char letter) {
    return in_range(letter, 'a', 'z');
}

/* A word in capitals, such as "HP", stays as it is. */
Wording as_clause(Wording sentence) {
    char *text = sentence.text;
    if (in_range(text[0], 'A', 'Z') && is_small_letter(text[1])) {
        text[0] = (char)(text[0] - 'A' + 'a');
    }
    size_t length = strlen(text);
    if (length > 0 && text[length - 1] == '.') {
        text[length - 1] = 0;
    }
    return sentence;
}

Wording as_sentence(Wording clause) {
    if (is_small_letter(clause.text[0])) {
        clause.text[0] = (char)(clause.text[0] - 'a' + 'A');
    }
    Wording sentence;
    text_format(sentence.text, sizeof sentence.text, "%s.", clause.text);
    return sentence;
}

void frame_sentence(Wording *sentence, const Catalogue *catalogue, const char *english,
                    Arg detail) {
    if (english) {
        Wording clause = as_clause(*sentence);
        *sentence = as_sentence(
            wording_make(catalogue, english, ARGS(TEXT_ARG("effect", clause.text), detail)));
    }
}

void describe_condition(Wording *sentence, const Catalogue *catalogue, Condition condition) {
    frame_sentence(sentence, catalogue, condition_frames[condition], (Arg){0});
}

static Wording describe_effect(const Catalogue *catalogue, const Rules *rules, const Effect *effect,
                               bool in_trait) {
    Figures share = fraction_of(effect->share);
    Figures percent;
    text_format(percent.text, sizeof percent.text, "%+d%%", percent_change(effect->share));
    Figures change;
    text_format(change.text, sizeof change.text, "%+d", effect->by);
    Wording wording = wording_make(
        catalogue, phrasing_of(effect, in_trait),
        ARGS(TEXT_ARG("share", share.text), TEXT_ARG("percent", percent.text),
             INT_ARG("size", abs(percent_change(effect->share))), TEXT_ARG("change", change.text),
             INT_ARG("amount", abs(effect->by)),
             TEXT_ARG("stat", catalogue_translate(catalogue, stat_names[effect->stat])),
             TEXT_ARG("status", catalogue_translate(catalogue, status_names[effect->status]))));
    frame_sentence(&wording, catalogue,
                   effect->chance < 100 ? N_("{effect} ({chance}% chance)") : NULL,
                   INT_ARG("chance", effect->chance));
    frame_sentence(
        &wording, catalogue, effect->element != NONE ? N_("For {element} moves, {effect}") : NULL,
        TEXT_ARG("element", wording_name(catalogue, rules, SECTION_ELEMENTS, effect->element)));
    describe_condition(&wording, catalogue, effect->condition);
    return wording;
}

static bool is_sure(const Effect *effect) {
    return effect->chance == 100 && effect->element == NONE && !condition_frames[effect->condition];
}

static bool lands_by_element(const Effect *effect) {
    return effect->hook == HOOK_LANDED && effect->element != NONE && effect->chance == 100 &&
           effect->condition == CONDITION_ALWAYS;
}

/* The hook and the element share one phrase, which effects in a row give once. */
static Wording describe_landing(const Catalogue *catalogue, const Rules *rules, Effect effect,
                                const Effect *before) {
    Id element = effect.element;
    bool follows = before && lands_by_element(before) && before->element == element;
    effect.element = NONE;
    Wording sentence = describe_effect(catalogue, rules, &effect, true);
    frame_sentence(&sentence, catalogue,
                   follows ? ALSO : N_("On dealing {element} damage, {effect}"),
                   TEXT_ARG("element", wording_name(catalogue, rules, SECTION_ELEMENTS, element)));
    return sentence;
}

void describe_effects(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                      const Effect *effects, int count, bool in_trait) {
    for (int i = 0; i < count; i++) {
        if (in_trait && lands_by_element(&effects[i])) {
            Wording sentence =
                describe_landing(catalogue, rules, effects[i], i > 0 ? &effects[i - 1] : NULL);
            wording_append(wording, sentence.text);
            continue;
        }
        Wording sentence = describe_effect(catalogue, rules, &effects[i], in_trait);
        /* Effects in a row name their hook once, unless the earlier one has a condition. */
        bool follows = i > 0 && effects[i].hook == effects[i - 1].hook && is_sure(&effects[i - 1]);
        const char *hook = in_trait ? hook_frames[effects[i].hook] : NULL;
        frame_sentence(&sentence, catalogue, hook && follows ? ALSO : hook, (Arg){0});
        wording_append(wording, sentence.text);
    }
}

Move move_as_in_duel(const Move *move) {
    Move shown = *move;
    shown.target = move->target == TARGET_ALLY ? TARGET_SELF : move->target;
    shown.range = shown.area = shown.uses = 0;
    return shown;
}

Wording describe_move_figures(const Catalogue *catalogue, const Rules *rules, const Move *move) {
    static const char *const kinds[] = {
        [MOVE_PHYSICAL] = N_("{element}, physical."),
        [MOVE_MAGIC] = N_("{element}, magic."),
        [MOVE_SUPPORT] = N_("{element}, support."),
    };
    KIND_CHECK(kinds, MOVE_KIND_COUNT);
    const Arg *args =
        ARGS(TEXT_ARG("element", wording_name(catalogue, rules, SECTION_ELEMENTS, move->element)),
             INT_ARG("power", move->power), INT_ARG("accuracy", move->accuracy),
             INT_ARG("least", move->min_range), INT_ARG("range", move->range));
    Wording wording = wording_make(catalogue, kinds[move->kind], args);
    if (move->power > 0) {
        wording_add(&wording, catalogue, N_("Power {power}."), args);
    }
    if (move->target == TARGET_FOE) {
        wording_add(&wording, catalogue, N_("Accuracy {accuracy}%."), args);
    }
    if (move->target != TARGET_SELF && move->range > 0) {
        wording_add(&wording, catalogue,
                    move->min_range < move->range ? N_("Range {least}–{range}.")
                                                  : N_("Range {range}."),
                    args);
    }
    return wording;
}

Wording describe_move_effects(const Catalogue *catalogue, const Rules *rules, const Move *move) {
    const Arg *args = ARGS(INT_ARG("area", move->area), INT_ARG("uses", move->uses),
                           INT_ARG("priority", move->priority));
    Wording wording = {""};
    if (move->target == TARGET_ALLY) {
        wording_add(&wording, catalogue, N_("Used on a friendly squad."), args);
    }
    for (int i = 0; i < move->effect_count; i++) {
        Effect effect = move->effects[i];
        effect.on_other = effect.on_other && move->target != TARGET_SELF;
        if (effect.kind != EFFECT_PUSH || move->range > 0) {
            describe_effects(&wording, catalogue, rules, &effect, 1, false);
        }
    }
    const char *const notes[] = {
        move->area > 0 ? N_("Also lands on the target's team within {area} of it; no reaction.")
                       : NULL,
        move->priority > 0 ? N_("Goes first (priority +{priority}).") : NULL,
        move->priority < 0 ? N_("Goes last (priority {priority}).") : NULL,
        move->pierce ? N_("Passes through a guard.") : NULL,
        move->uses > 0 ? N_("Uses in a battle: {uses}.") : NULL,
    };
    for (int i = 0; i < COUNT_OF(notes); i++) {
        wording_add(&wording, catalogue, notes[i], args);
    }
    return wording;
}

Wording describe_move(const Catalogue *catalogue, const Rules *rules, const Move *move) {
    Wording wording = describe_move_figures(catalogue, rules, move);
    if (move->contact) {
        wording_add(&wording, catalogue, N_("Makes contact."), NULL);
    }
    wording_append(&wording, describe_move_effects(catalogue, rules, move).text);
    return wording;
}

Wording describe_status(const Catalogue *catalogue, Status status) {
    static const char *const sentences[] = {
        [STATUS_NONE] = N_("It has no status."),
        [STATUS_BURN] =
            N_("Loses 1/16 of full HP each turn, and its physical moves do half the damage."),
        [STATUS_POISON] = N_("Loses 1/8 of full HP each turn."),
        [STATUS_TOXIC] = N_("Loses 1/16 of full HP, and 1/16 more with each turn in the lead."),
        [STATUS_PARALYSIS] = N_("Its speed is halved, and 1 time in 4 it cannot use its move."),
    };
    KIND_CHECK(sentences, STATUS_COUNT);
    return wording_make(catalogue, sentences[status], NULL);
}
