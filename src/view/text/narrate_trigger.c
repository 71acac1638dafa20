/* The sentences for villages, levers and talks, and for what triggers do. */
#include "view/text/narration.h"
#include "view/text/star_words.h"

static const char *use_sentence(const Participants *scene, const Fixture *fixture, bool gives,
                                Subjects *subjects) {
    if (fixture->title && !(gives && (fixture->gold || fixture->item != NONE))) {
        subjects->thing = catalogue_translate(scene->catalogue, fixture->title);
        return N_("{name} goes to work: {thing}.");
    }
    if (fixture->kind == FIXTURE_LEVER) {
        return N_("{name} pulls the lever.");
    }
    subjects->amount = fixture->gold;
    subjects->thing = thing_name(scene, SECTION_ITEMS, fixture->item);
    if (gives && fixture->item != NONE) {
        return fixture->gold
                   ? N_("{name} visits the village, and is given {thing} and {amount} gold.")
                   : N_("{name} visits the village, and is given {thing}.");
    }
    return gives && fixture->gold ? N_("{name} visits the village, and is given {amount} gold.")
                                  : N_("{name} visits the village.");
}

static const char *action_sentence(const Participants *scene, const Scenario *scenario,
                                   const TriggerAction *action, Subjects *subjects) {
    subjects->amount = action->amount;
    if (action->kind == DO_ITEM || action->kind == DO_RECRUIT) {
        bool is_item = action->kind == DO_ITEM;
        subjects->thing =
            thing_name(scene, is_item ? SECTION_ITEMS : SECTION_FIGHTERS, action->subject);
        return is_item ? N_("You receive {thing}.") : N_("{thing} will join you after the battle.");
    }
    if (action->kind == DO_OBJECTIVE) {
        const Objective *objective = &scenario->later_objectives[action->subject];
        subjects->thing = catalogue_translate(
            scene->catalogue, objective->text ? objective->text : objective_names[objective->kind]);
        return N_("New objective: {thing}");
    }
    return action->kind == DO_GOLD ? N_("You receive {amount} gold.") : NULL;
}

static const char *team_sentence(const Battle *before, Team team) {
    if (team == TEAM_PLAYER) {
        return N_("{name}'s squad joins you!");
    }
    return teams_are_hostile(&before->alliances, team, TEAM_PLAYER)
               ? N_("{name}'s squad now fights against you.")
               : N_("{name}'s squad now fights beside you.");
}

static const char *loop_sentence(const Trigger *trigger, Subjects *subjects) {
    subjects->thing = trigger->name;
    subjects->amount = trigger->id;
    return trigger->name && *trigger->name
               ? N_("The trigger “{thing}” kept setting itself off, and is stopped.")
               : N_("Trigger {amount} kept setting itself off, and is stopped.");
}

const char *narration_of_trigger(const Participants *scene, const Scenario *scenario,
                                 const Battle *before, const Event *event, Subjects *subjects) {
    switch (event->kind) {
    case EVENT_USE:
        return use_sentence(scene, &scenario->fixtures[event->fixture],
                            !before->fixtures[event->fixture].open &&
                                before->pieces[event->piece].team == TEAM_PLAYER,
                            subjects);
    case EVENT_TALK:
        return N_("{name} talks to {other}.");
    case EVENT_ACTION:
        return action_sentence(scene, scenario, event_action(scenario, event), subjects);
    case EVENT_TEAM:
        return team_sentence(before, event->team.after);
    case EVENT_STAR_LOST:
        subjects->other = star_words(scene->catalogue, scenario, event->star);
        return N_("A star is lost: {other}");
    case EVENT_LOOP:
        return loop_sentence(&scenario->triggers[event->trigger], subjects);
    case EVENT_COUNTER:
    case EVENT_POSTURE:
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return NULL;
}
