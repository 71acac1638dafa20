/* The sentences for what happens on the board. */
#include "board/boss.h"
#include "board/ground.h"
#include "view/text/beat.h"
#include "view/text/narration.h"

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

static const char *parry_sentence(const Event *event, Subjects *subjects) {
    if (event->kind == EVENT_STAGGER) {
        return event->staggered.after ? N_("{other} parries, and {name} is staggered!") : NULL;
    }
    subjects->amount = event->parries.after;
    if (event->parries.after == 0) {
        return N_("The run of parries against {name} ends.");
    }
    return event->parries.after > 1 ? N_("That is {amount} parries in a row!") : NULL;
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

static const char *fixture_sentence(const Participants *scene, const Scenario *scenario,
                                    const Event *event, Subjects *subjects) {
    if (event->kind == EVENT_GUESS) {
        subjects->amount = event->guess.bulls;
        subjects->second = event->guess.cows;
        return N_("{name} tries the lock. Bulls: {amount}, cows: {second}.");
    }
    if (event->kind == EVENT_BATTERED) {
        subjects->amount = event->battered.before - event->battered.after;
        return N_("{name} strikes the gate for {amount} damage.");
    }
    if (event->kind == EVENT_VOLLEY) {
        subjects->amount = event->volley.hits;
        return N_("{name} fires the ballista at {other}. Bolts on target: {amount}.");
    }
    return opening_sentence(scene, &scenario->fixtures[event->fixture], event, subjects);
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

static const char *const leaving_sentences[] = {
    [PRESENCE_OUT] = N_("{name}'s squad is out of the battle."),
    [PRESENCE_ESCAPED] = N_("{name}'s squad escapes."),
    [PRESENCE_REMOVED] = N_("{name}'s squad leaves the field.")};
KIND_CHECK(leaving_sentences, KIND_COUNT(PRESENCES));

/* For one player, and for two. */
static const char *const outcome_sentences[][2] = {
    [OUTCOME_PLAYER_WON] = {N_("You win the battle."), N_("Blue wins the battle.")},
    [OUTCOME_ENEMY_WON] = {N_("The battle is lost."), N_("Red wins the battle.")},
};
KIND_CHECK(outcome_sentences, KIND_COUNT(OUTCOMES));

static const char *flags_sentence(const Event *event) {
    static const struct {
        PieceFlag flag;
        const char *sentence;
    } marks[] = {{PIECE_LURES, N_("{name} will draw the next blow.")},
                 {PIECE_ENCORE, N_("{name} may act again.")},
                 {PIECE_LEAPS, N_("{name} is ready to leap.")},
                 {PIECE_ROOTED, N_("{name} is rooted, and cannot walk.")},
                 {PIECE_REACTED, N_("{name} is dazed, and cannot react.")},
                 {PIECE_COWED, N_("{name} is cowed, and has no free switch.")}};
    int gained = event->flags.after & ~event->flags.before;
    if (event->cause != CAUSE_EFFECT) {
        return gained & PIECE_MOVED && !(event->flags.after & PIECE_ACTED) ? N_("{name} moves.")
                                                                           : NULL;
    }
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (gained & (int)marks[i].flag) {
            return marks[i].sentence;
        }
    }
    return event->flags.before & ~event->flags.after & PIECE_LURES
               ? N_("{name} draws the blow away from a friend.")
               : NULL;
}

static const char *steps_sentence(const Participants *scene, const Event *steps, int count,
                                  Subjects *subjects) {
    const Event *last = &steps[count - 1];
    subjects->amount = count;
    if (last->cause == CAUSE_SWAP) {
        subjects->other = subjects->name;
        subjects->name = narration_name(scene, last->piece, NONE);
        return N_("{name} trades places with {other}.");
    }
    if (last->cause == CAUSE_TRIGGER) {
        return N_("{name} moves.");
    }
    if (last->cause == CAUSE_SLIDE && count > 1) {
        return N_("{name} is shoved, and slides {amount} tiles.");
    }
    if (last->cause != CAUSE_PUSH && last->cause != CAUSE_SLIDE) {
        return NULL;
    }
    return count > 1 ? N_("{name} is shoved {amount} tiles.") : N_("{name} is shoved a tile.");
}

static const char *ground_name(const Participants *scene, const Scenario *scenario,
                               const Battle *before, Tile tile) {
    int terrain = battle_terrain(scenario, before, tile);
    return thing_name(scene, SECTION_TERRAIN, terrain == TERRAIN_VOID ? NONE : terrain);
}

static const char *ground_hp_sentence(const Participants *scene, const Scenario *scenario,
                                      const Battle *before, const Event *event,
                                      Subjects *subjects) {
    const Piece *piece = &before->pieces[event->piece];
    /* A boss stands on four tiles, of which any may be the one that hurts. */
    int hazard =
        event->hp.after < event->hp.before ? ground_worst_hazard(scenario, before, piece) : NONE;
    subjects->thing = hazard == NONE ? ground_name(scene, scenario, before, piece->at)
                                     : thing_name(scene, SECTION_TERRAIN, hazard);
    subjects->amount = abs(event->hp.after - event->hp.before);
    return event->hp.after > event->hp.before ? N_("{thing} restores {amount} HP to {name}.")
                                              : N_("{thing} hurts {name} for {amount} damage.");
}

static const char *entrance_sentence(const Participants *scene, const Event *event,
                                     Subjects *subjects) {
    subjects->thing = thing_name(scene, SECTION_ENTRANCES, event->entrance);
    return scene->rules->entrances[event->entrance].parting
               ? N_("{name} receives a parting gift: {thing}.")
               : N_("{name} makes an entrance: {thing}.");
}

static const char *summons_sentence(const Participants *scene, const Battle *before,
                                    const Event *event, Subjects *subjects) {
    const Piece *caller = &before->pieces[event->other];
    int fighter = piece_is_boss(caller)
                      ? piece_boss(scene->rules, caller)->states[event->summoned.state].summons[0]
                      : event->summoned.fighter;
    subjects->thing = thing_name(scene, SECTION_FIGHTERS, fighter);
    return N_("{other} summons {thing}.");
}

static const char *board_sentence(const Participants *scene, const Narrator *narrator,
                                  const Battle *before, const Event *event, Subjects *subjects) {
    const Scenario *scenario = narrator->scenario;
    switch (event->kind) {
    case EVENT_TURN:
        subjects->amount = event->turn.round;
        return turn_sentence(narrator, event->turn.team);
    case EVENT_FLAGS:
        return event_takes_beacon(scenario, before, event) ? N_("{name} takes a beacon.")
                                                           : flags_sentence(event);
    case EVENT_COLLISION:
        return event->other == NONE ? N_("{name} slams into an obstacle.")
                                    : N_("{name} collides with {other}.");
    case EVENT_ARRIVED:
        return arrival_sentence(scene, &scenario->placements[event->arrival.placement], subjects);
    case EVENT_LEFT:
        return piece_is_boss(&before->pieces[event->piece]) ? N_("{name} is out of the battle.")
                                                            : leaving_sentences[event->presence];
    case EVENT_WOKE:
        return N_("{name} is roused, and will charge.");
    case EVENT_BOSS_STATE:
    case EVENT_BOSS_WAITS:
    case EVENT_BOSS_ACTS:
    case EVENT_BOSS_PHASE:
        return boss_sentence(scene, before, event, subjects);
    case EVENT_STAGGER:
    case EVENT_PARRIES:
        return parry_sentence(event, subjects);
    case EVENT_SUMMONED:
        return summons_sentence(scene, before, event, subjects);
    case EVENT_ENTRANCE:
        return entrance_sentence(scene, event, subjects);
    case EVENT_TERCET:
        subjects->thing = thing_name(scene, SECTION_TERCETS, event->tercet.id);
        return N_("{name} leads a tercet: {thing}!");
    case EVENT_AIM:
        subjects->thing = ground_name(scene, scenario, before, event->aim.at);
        return N_("{name} aims at the ground: {thing}.");
    case EVENT_SCORE:
        subjects->amount = event->score.after;
        subjects->second = scenario->objective.points;
        return N_("{name} holds a beacon, and scores: {amount} of {second}.");
    case EVENT_TRIGGER:
        return trigger_action(&scenario->triggers[event->trigger], DO_TILES)
                   ? N_("The ground changes.")
                   : NULL;
    case EVENT_GUESS:
    case EVENT_BATTERED:
    case EVENT_OPENED:
    case EVENT_VOLLEY:
        return fixture_sentence(scene, scenario, event, subjects);
    case EVENT_OUTCOME:
        return outcome_sentences[event->outcome.result][narrator->two_players];
    case EVENT_BOSS_ODDS:
    case EVENT_MARK:
    case EVENT_UNMARK:
    case EVENT_CLASH:
    case EVENT_CLASH_END:
    case EVENT_STEP:
    case EVENT_TERRAIN:
    case EVENT_TILE_HP:
    case EVENT_AGEING:
    case EVENT_ARC:
        TRIGGER_EVENTS(KIND_CASE)
        ROUND_EVENTS(KIND_CASE)
        break;
    }
    return NULL;
}

static const char *beat_sentence(const Participants *scene, const Narrator *narrator,
                                 const Battle *before, const Event *events, int count,
                                 Subjects *subjects) {
    if (events->kind == EVENT_STEP) {
        return steps_sentence(scene, events, count, subjects);
    }
    if (events->kind == EVENT_HP &&
        (events->cause == CAUSE_HAZARD || events->cause == CAUSE_TERRAIN)) {
        return ground_hp_sentence(scene, narrator->scenario, before, events, subjects);
    }
    if (event_is_of_trigger(events)) {
        return narration_of_trigger(scene, narrator->scenario, before, events, subjects);
    }
    return event_is_of_round(events) ? narration_of_round(scene, events, subjects)
                                     : board_sentence(scene, narrator, before, events, subjects);
}

Wording narrate_battle(const Narrator *narrator, const Battle *before, const Event *events,
                       int count) {
    if (event_is_of_tile(events)) {
        return narration_of_tiles(narrator, before, events, count);
    }
    Participants scene = {narrator->catalogue, narrator->scenario->rules,
                          .count = before->piece_count};
    for (int i = 0; i < scene.count; i++) {
        scene.squads[i] = &before->pieces[i].squad;
        scene.teams[i] = before->pieces[i].team;
    }
    Subjects subjects = narration_subjects(&scene, events);
    return narration_fill(&scene, beat_sentence(&scene, narrator, before, events, count, &subjects),
                          &subjects);
}
