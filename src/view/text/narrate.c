#include "view/text/narrate.h"

#include "base/text.h"
#include "board/boss.h"

/* The values for a sentence's placeholders. Unused texts are empty. */
typedef struct Subjects {
    Wording name;  /* the member that the event concerns */
    Wording other; /* the other piece's lead, or the newcomer in a switch */
    const char *thing;
    int amount;
    int second;
} Subjects;

/* An event's pieces, on the board or in a duel. */
typedef struct Participants {
    const Catalogue *catalogue;
    const Rules *rules;
    const Squad *squads[PIECES_MAX];
    int teams[PIECES_MAX];
    int count;
} Participants;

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

/* A `slot` of NONE is the lead. */
static Wording name_of(const Participants *scene, int piece, int slot) {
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

static const char *thing_name(const Participants *scene, Section section, int id) {
    return wording_name(scene->catalogue, scene->rules, section, (Id)id);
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
    [CAUSE_EXPIRED] = NULL,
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

/* Null for an event that is not worth a line, or is the board's. */
static const char *fight_sentence(const Participants *scene, const Event *event,
                                  Subjects *subjects) {
    static const char *const statuses[] = {
        [STATUS_NONE] = N_("{name} is cured."),
        [STATUS_BURN] = N_("{name} is burned."),
        [STATUS_POISON] = N_("{name} is poisoned."),
        [STATUS_TOXIC] = N_("{name} is badly poisoned."),
        [STATUS_PARALYSIS] = N_("{name} is paralysed."),
    };
    KIND_CHECK(statuses, STATUS_COUNT);
    Section section = event->cause == CAUSE_ITEM ? SECTION_ITEMS : SECTION_ABILITIES;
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
        subjects->name = name_of(scene, event->piece, event->lead.before);
        subjects->other = name_of(scene, event->piece, event->lead.after);
        return switch_sentence(event->cause);
    case EVENT_TRAIT:
        subjects->thing = thing_name(scene, section, event->trait);
        return N_("{name}'s “{thing}” takes effect.");
    case EVENT_USED:
    case EVENT_METER:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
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
    case EVENT_ELEMENT:
        subjects->thing = thing_name(scene, SECTION_ELEMENTS, event->element);
        return N_("{name}'s element becomes {thing}.");
    }
    return NULL;
}

static const char *boss_sentence(const Participants *scene, const Battle *before,
                                 const Event *event, Subjects *subjects) {
    const Boss *boss = piece_boss(scene->rules, &before->pieces[event->piece]);
    if (event->kind == EVENT_BOSS_WAITS) {
        return event->cause == CAUSE_RECOVERY ? N_("{name} is recovering.")
                                              : N_("{name} winds up.");
    }
    if (event->kind == EVENT_BOSS_PHASE) {
        subjects->thing =
            catalogue_translate(scene->catalogue, boss->phases[event->phase.after].name);
        return N_("{name} enters a new phase: {thing}.");
    }
    subjects->thing =
        catalogue_translate(scene->catalogue, boss->states[event->boss.state].label.name);
    if (event->kind == EVENT_BOSS_STATE) {
        return N_("{name} prepares {thing}.");
    }
    return event->cause == CAUSE_SHOCKWAVE ? N_("{name}'s shockwave rolls outward.")
                                           : N_("{name} carries out {thing}.");
}

static const char *opening_sentence(const Participants *scene, const Fixture *fixture,
                                    const Event *event, Subjects *subjects) {
    if (fixture->kind != FIXTURE_CHEST) {
        return event->cause == CAUSE_BLOW ? N_("{name} breaks the gate down.")
                                          : N_("{name} opens the gate.");
    }
    subjects->amount = fixture->gold;
    subjects->thing = thing_name(scene, SECTION_ITEMS, fixture->item);
    if (fixture->item != NONE) {
        return fixture->gold ? N_("{name} opens the chest and finds {thing} and {amount} gold.")
                             : N_("{name} opens the chest and finds {thing}.");
    }
    return fixture->gold ? N_("{name} opens the chest and finds {amount} gold.")
                         : N_("{name} opens the chest. It is empty.");
}

static const char *arrival_sentence(const Participants *scene, const Placement *placement,
                                    Subjects *subjects) {
    bool boss = placement->boss != NONE;
    subjects->thing = thing_name(scene, boss ? SECTION_BOSSES : SECTION_FIGHTERS,
                                 boss ? placement->boss : placement->members[0].fighter);
    return N_("{thing} joins the battle.");
}

static const char *turn_sentence(const Narrator *narrator, Team team) {
    if (narrator->two_players || team >= TEAMS_MIN) {
        return team_words(team)->turn_sentence;
    }
    return team == TEAM_PLAYER ? N_("Round {amount}: your turn.")
                               : N_("Round {amount}: the enemy's turn.");
}

static const char *const leaving_sentences[] = {[PRESENCE_OUT] =
                                                    N_("{name}'s squad is out of the battle."),
                                                [PRESENCE_ESCAPED] = N_("{name}'s squad escapes.")};
KIND_CHECK(leaving_sentences, KIND_COUNT(PRESENCES));

/* For one player, and for two. */
static const char *const outcome_sentences[][2] = {
    [OUTCOME_PLAYER_WON] = {N_("You win the battle."), N_("Blue wins the battle.")},
    [OUTCOME_ENEMY_WON] = {N_("The battle is lost."), N_("Red wins the battle.")},
};
KIND_CHECK(outcome_sentences, KIND_COUNT(OUTCOMES));

static const char *board_sentence(const Participants *scene, const Narrator *narrator,
                                  const Battle *before, const Event *event, Subjects *subjects) {
    const Scenario *scenario = narrator->scenario;
    switch (event->kind) {
    case EVENT_TURN:
        subjects->amount = event->turn.round;
        return turn_sentence(narrator, event->turn.team);
    case EVENT_FLAGS:
        return event->flags.after & ~event->flags.before & PIECE_MOVED &&
                       !(event->flags.after & PIECE_ACTED)
                   ? N_("{name} moves.")
                   : NULL;
    case EVENT_STEP:
        return event->cause == CAUSE_PUSH ? N_("{name} is shoved a tile.") : NULL;
    case EVENT_COLLISION:
        return event->other == NONE ? N_("{name} slams into an obstacle.")
                                    : N_("{name} collides with {other}.");
    case EVENT_ARRIVED:
        return arrival_sentence(scene, &scenario->placements[event->arrival.placement], subjects);
    case EVENT_LEFT:
        return leaving_sentences[event->presence];
    case EVENT_WOKE:
        return N_("{name} is roused, and will charge.");
    case EVENT_BOSS_STATE:
    case EVENT_BOSS_WAITS:
    case EVENT_BOSS_ACTS:
    case EVENT_BOSS_PHASE:
        return boss_sentence(scene, before, event, subjects);
    case EVENT_STAGGER:
        return event->staggered.after ? N_("{other} parries, and {name} is staggered!") : NULL;
    case EVENT_TRIGGER:
        return scenario->triggers[event->trigger].changed.width > 0 ? N_("The ground changes.")
                                                                    : NULL;
    case EVENT_GUESS:
        subjects->amount = event->guess.bulls;
        subjects->second = event->guess.cows;
        return N_("{name} tries the lock. Bulls: {amount}, cows: {second}.");
    case EVENT_BATTERED:
        subjects->amount = event->battered.before - event->battered.after;
        return N_("{name} strikes the gate for {amount} damage.");
    case EVENT_OPENED:
        return opening_sentence(scene, &scenario->fixtures[event->fixture], event, subjects);
    case EVENT_VOLLEY:
        subjects->amount = event->volley.hits;
        return N_("{name} fires the ballista at {other}. Bolts on target: {amount}.");
    case EVENT_OUTCOME:
        return outcome_sentences[event->outcome.result][narrator->two_players];
    case EVENT_BOSS_ODDS:
    case EVENT_MARK:
    case EVENT_UNMARK:
    case EVENT_CLASH:
    case EVENT_CLASH_END:
    case EVENT_TERRAIN:
    case EVENT_PARRIES:
    case EVENT_ENTRANCE:
    case EVENT_TERCET:
    case EVENT_AIM:
    case EVENT_ARC:
    case EVENT_TILE_HP:
    case EVENT_AGEING:
    case EVENT_SCORE:
    case EVENT_SUMMONED:
        ROUND_EVENTS(KIND_CASE)
        break;
    }
    return fight_sentence(scene, event, subjects);
}

static Subjects subjects_of(const Participants *scene, const Event *event) {
    /* The board's events concern a whole piece, and leave `slot` unset. */
    return (Subjects){name_of(scene, event->piece, event_is_of_round(event) ? event->slot : NONE),
                      name_of(scene, event->other, NONE), "", 0, 0};
}

static Wording fill(const Participants *scene, const char *sentence, const Subjects *subjects) {
    return wording_make(
        scene->catalogue, sentence,
        ARGS(TEXT_ARG("name", subjects->name.text), TEXT_ARG("other", subjects->other.text),
             TEXT_ARG("thing", subjects->thing), INT_ARG("amount", subjects->amount),
             INT_ARG("second", subjects->second)));
}

Wording narrate_battle(const Narrator *narrator, const Battle *before, const Event *event) {
    Participants scene = {narrator->catalogue, narrator->scenario->rules,
                          .count = before->piece_count};
    for (int i = 0; i < scene.count; i++) {
        scene.squads[i] = &before->pieces[i].squad;
        scene.teams[i] = before->pieces[i].team;
    }
    Subjects subjects = subjects_of(&scene, event);
    return fill(&scene, board_sentence(&scene, narrator, before, event, &subjects), &subjects);
}

Wording narrate_duel(const Catalogue *catalogue, const Rules *rules, const Squad before[2],
                     const Event *event) {
    Participants scene = {catalogue, rules, {&before[0], &before[1]}, {TEAM_PLAYER, TEAM_ENEMY}, 2};
    Subjects subjects = subjects_of(&scene, event);
    return fill(&scene, fight_sentence(&scene, event, &subjects), &subjects);
}
