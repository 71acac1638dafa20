/* The sentences for what happens within a round. */
#include "base/text.h"
#include "combat/trait.h"
#include "view/text/narration.h"

static bool is_on_both_teams(const Participants *scene, const Member *member, int team) {
    for (int i = 0; i < scene->count; i++) {
        for (int slot = 0; scene->teams[i] != team && slot < scene->squads[i]->count; slot++) {
            const Member *rival = &scene->squads[i]->members[slot];
            if (rival->fighter == member->fighter && rival->boss == member->boss) {
                return true;
            }
        }
    }
    return false;
}

Wording narration_name(const Participants *scene, int piece, int slot) {
    if (piece < 0 || piece >= scene->count) {
        return (Wording){""};
    }
    const Squad *squad = scene->squads[piece];
    const Member *member =
        slot >= 0 && slot < squad->count ? &squad->members[slot] : squad_lead(squad);
    const char *name = catalogue_translate(
        scene->catalogue,
        member->fighter == NONE ? N_("Fighter") : member_fighter(scene->rules, member)->label.name);
    Wording wording;
    text_copy(wording.text, sizeof wording.text, name);
    if (is_on_both_teams(scene, member, scene->teams[piece])) {
        return wording_make(scene->catalogue, team_words(scene->teams[piece])->fighter,
                            ARGS(TEXT_ARG("name", name)));
    }
    return wording;
}

/* For failures and losses of HP. A cause with no sentence gets the caller's plain one. */
static const char *const cause_sentences[] = {
    [CAUSE_MISSED] = N_("{name} misses."),
    [CAUSE_GUARDED] = N_("{other} blocks the blow."),
    [CAUSE_IMMUNE] = N_("It has no effect on {other}."),
    [CAUSE_PARALYSED] = N_("{name} is paralysed and cannot move."),
    [CAUSE_GUARD_BROKE] = N_("{name}'s guard does not hold."),
    [CAUSE_RECOIL] = N_("{name} takes {amount} damage from the recoil."),
    [CAUSE_CONFUSION] = N_("{name} stumbles in confusion and takes {amount} damage."),
    [CAUSE_POISON] = N_("{name} loses {amount} HP to poison."),
    [CAUSE_BURN] = N_("{name} loses {amount} HP to a burn."),
    [CAUSE_COLLISION] = N_("{name} takes {amount} damage in the collision."),
    [CAUSE_TRAIL] = N_("{name} takes {amount} damage from the marked ground."),
    [CAUSE_BOLT] = N_("A bolt hits {name} for {amount} damage."),
    [CAUSE_ARC] = N_("The current arcs to {name} for {amount} damage."),
    [CAUSE_TERCET] = N_("All three strike {name} for {amount} damage."),
    [CAUSE_RIPOSTE] = N_("{name} takes {amount} damage from the riposte."),
    [CAUSE_RELIC] = NULL,
};
KIND_CHECK(cause_sentences, CAUSE_COUNT);

static const char *cause_sentence(const Event *event, const char *plain) {
    return cause_sentences[event->cause] ? cause_sentences[event->cause] : plain;
}

static const char *blow_sentence(const Event *event) {
    if (event->hp.critical) {
        return N_("A critical hit! {name} takes {amount} damage.");
    }
    if (event->hp.effectiveness > 0) {
        return N_("It hits a weak spot! {name} takes {amount} damage.");
    }
    return event->hp.effectiveness < 0 ? N_("{name} resists, and takes {amount} damage.")
                                       : N_("{name} takes {amount} damage.");
}

static const char *hp_sentence(const Event *event) {
    if (event->hp.after >= event->hp.before) {
        return event->hp.after > event->hp.before ? N_("{name} regains {amount} HP.") : NULL;
    }
    return event->cause == CAUSE_BLOW ? blow_sentence(event)
                                      : cause_sentence(event, N_("{name} loses {amount} HP."));
}

static const char *switch_sentence(Cause cause) {
    switch (cause) {
    case CAUSE_FALLEN:
        return N_("{other} takes the place of {name}.");
    case CAUSE_PIVOT:
        return N_("{name} slips back, and {other} takes the lead.");
    case CAUSE_DRAGGED:
        return N_("{name} is dragged out, and {other} is forced to the front.");
    case CAUSE_CHOSEN:
    case CAUSE_NONE:
        FAILURE_CAUSES(KIND_CASE)
        OTHER_CAUSES(KIND_CASE)
        break;
    }
    return N_("{name} switches with {other}!");
}

static const char *move_sentence(const Event *event) {
    if (event->cause == CAUSE_REACTION) {
        return N_("{name} answers with {thing}.");
    }
    return event->other == NONE || event->other == event->piece
               ? N_("{name} uses {thing}.")
               : N_("{name} uses {thing} on {other}.");
}

static const char *rank_sentence(const Event *event) {
    if (event->cause == CAUSE_FADED || event->rank.after == event->rank.before) {
        return NULL;
    }
    return event->rank.after > event->rank.before ? N_("{name}'s {thing} rises by {amount}.")
                                                  : N_("{name}'s {thing} falls by {amount}.");
}

const char *narration_of_round(const Participants *scene, const Event *event, Subjects *subjects) {
    static const char *const statuses[] = {
        [STATUS_NONE] = N_("{name} is cured."),
        [STATUS_BURN] = N_("{name} is burned."),
        [STATUS_POISON] = N_("{name} is poisoned."),
        [STATUS_TOXIC] = N_("{name} is badly poisoned."),
        [STATUS_PARALYSIS] = N_("{name} is paralysed."),
    };
    KIND_CHECK(statuses, STATUS_COUNT);
    switch (event->kind) {
    case EVENT_MOVE:
        subjects->thing = thing_name(scene, SECTION_MOVES, event->move);
        return move_sentence(event);
    case EVENT_LOCK:
        subjects->thing = thing_name(scene, SECTION_MOVES, event->lock.move);
        return N_("{name} can use only {thing} until it switches out.");
    case EVENT_FAILED:
        return cause_sentence(event, N_("{name} has no target."));
    case EVENT_HP:
        subjects->amount = abs(event->hp.after - event->hp.before);
        return hp_sentence(event);
    case EVENT_FELL:
        return N_("{name} falls.");
    case EVENT_SWITCH:
        subjects->name = narration_name(scene, event->piece, event->lead.before);
        subjects->other = narration_name(scene, event->piece, event->lead.after);
        return switch_sentence(event->cause);
    case EVENT_TRAIT:
        subjects->thing = thing_name(scene, event_trait(event).section, event->trait);
        return N_("{name}'s “{thing}” takes effect.");
    case EVENT_METER:
        return event_fills_meter(event, scene->squads[event->piece])
                   ? N_("{name}'s squad is ready for a tercet!")
                   : NULL;
    case EVENT_USED:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        TRIGGER_EVENTS(KIND_CASE)
        break;
    case EVENT_ENDURED:
        return N_("{name} holds on with 1 HP.");
    case EVENT_RANK:
        subjects->thing = catalogue_translate(scene->catalogue, stat_names[event->rank.stat]);
        subjects->amount = abs(event->rank.after - event->rank.before);
        return rank_sentence(event);
    case EVENT_STATUS:
        return scene->squads[event->piece]->members[event->slot].hp > 0
                   ? statuses[event->status.after]
                   : NULL;
    case EVENT_CONFUSION:
        return !event->confusion.after    ? N_("{name} comes to its senses.")
               : !event->confusion.before ? N_("{name} is confused.")
                                          : NULL;
    case EVENT_GUARD:
        return event->guard.after && !event->guard.before ? N_("{name} guards.") : NULL;
    case EVENT_ITEM:
        if (event->item.after == NONE) {
            break;
        }
        subjects->thing = thing_name(scene, SECTION_ITEMS, event->item.after);
        return N_("{name} steals {thing}.");
    case EVENT_ELEMENT:
        subjects->thing = thing_name(scene, SECTION_ELEMENTS, event->element);
        return N_("{name}'s element becomes {thing}.");
    }
    return NULL;
}

Subjects narration_subjects(const Participants *scene, const Event *event) {
    /* The board's events concern a whole piece, and leave `slot` unset. */
    return (Subjects){
        narration_name(scene, event->piece, event_is_of_round(event) ? event->slot : NONE),
        narration_name(scene, event->other, NONE), "", 0, 0};
}

Wording narration_fill(const Participants *scene, const char *sentence, const Subjects *subjects) {
    return wording_make(
        scene->catalogue, sentence,
        ARGS(TEXT_ARG("name", subjects->name.text), TEXT_ARG("other", subjects->other.text),
             TEXT_ARG("thing", subjects->thing), INT_ARG("amount", subjects->amount),
             INT_ARG("second", subjects->second)));
}

Wording narrate_duel(const Catalogue *catalogue, const Rules *rules, const Squad before[2],
                     const Event *event) {
    Participants scene = {catalogue, rules, {&before[0], &before[1]}, {TEAM_PLAYER, TEAM_ENEMY}, 2};
    Subjects subjects = narration_subjects(&scene, event);
    return narration_fill(&scene, narration_of_round(&scene, event, &subjects), &subjects);
}
