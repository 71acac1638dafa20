/* Points out the triggers, flags and stars that will not work as their maker must have meant. */
#include "content/scenario/steps.h"

static void report(Survey *survey, int trigger, Severity severity, const char *pattern,
                   const Arg *args) {
    problems_add(&survey->problems,
                 (Problem){severity, pattern, .has_tile = true,
                           .at = survey->trigger_tiles[trigger],
                           .object = survey->trigger_objects[trigger]},
                 args);
}

static const char *why_it_never_fires(const Outlook *outlook, const Trigger *trigger) {
    if (trigger->kind == TRIGGER_ROUND && trigger->round > outlook->last_round) {
        return N_("This trigger can never fire, because the battle ends before its round.");
    }
    return trigger->condition_count > 0
               ? N_("This trigger can never fire, because nothing can set it off while its "
                    "conditions hold.")
               : N_("This trigger can never fire, because nothing can set it off.");
}

static void note_foreign_flags(Survey *survey, int trigger) {
    const Scenario *scenario = &survey->scenario;
    for (int i = 0; i < scenario->flag_count; i++) {
        if (trigger_reads_flag(&scenario->triggers[trigger], i) &&
            !scenario_sets_flag(scenario, i)) {
            report(survey, trigger, SEVERITY_NOTE,
                   N_("Nothing on this map sets the flag \"{value}\". Only a campaign can carry it "
                      "in."),
                   ARGS(TEXT_ARG("value", scenario->flags[i].name)));
        }
    }
}

/* It fires on each change of a flag, with no condition to stop it. */
static bool is_unchecked(const Trigger *trigger) {
    return trigger->kind == TRIGGER_FLAG && trigger->repeats && trigger->condition_count == 0;
}

/* Setting a flag to the same value again is no change, unless another action has undone it. */
static bool changes_every_time(const Scenario *scenario, const TriggerAction *action) {
    bool changes = action->kind == DO_ADD;
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        for (int j = 0; is_unchecked(trigger) && j < trigger->action_count; j++) {
            const TriggerAction *other = &trigger->actions[j];
            changes |= action_sets_flag(other) && other->subject == action->subject &&
                       (other->kind == DO_ADD || other->amount != action->amount);
        }
    }
    return changes && action->amount != 0;
}

/* The unchecked triggers that each firing of this one sets off. */
static TriggerSet followers_of(const Scenario *scenario, const Trigger *trigger) {
    TriggerSet followers = 0;
    for (int i = 0; is_unchecked(trigger) && i < trigger->action_count; i++) {
        const TriggerAction *action = &trigger->actions[i];
        bool changes = action_sets_flag(action) && changes_every_time(scenario, action);
        for (int j = 0; changes && j < scenario->trigger_count; j++) {
            const Trigger *other = &scenario->triggers[j];
            followers |=
                is_unchecked(other) && other->subject == action->subject ? trigger_bit(j) : 0;
        }
    }
    return followers;
}

/* Those that can lead back to themselves. */
static TriggerSet find_loops(const Scenario *scenario) {
    TriggerSet leads_to[TRIGGERS_MAX];
    for (int i = 0; i < scenario->trigger_count; i++) {
        leads_to[i] = followers_of(scenario, &scenario->triggers[i]);
    }
    TriggerSet loops = 0;
    for (int via = 0; via < scenario->trigger_count; via++) {
        for (int i = 0; i < scenario->trigger_count; i++) {
            leads_to[i] |= leads_to[i] & trigger_bit(via) ? leads_to[via] : 0;
            loops |= leads_to[i] & trigger_bit(i);
        }
    }
    return loops;
}

static bool loses_at_once(const Trigger *trigger) {
    return trigger->kind == TRIGGER_ROUND && trigger->round == 1 && trigger->team == TEAM_PLAYER &&
           trigger->condition_count == 0 && trigger_action(trigger, DO_LOSE);
}

static bool player_can_use(Outlook *outlook, int fixture) {
    for (int i = 0; i < outlook->scenario->placement_count; i++) {
        if (outlook_can_join(outlook, i, TEAM_PLAYER) && outlook_can_use(outlook, i, fixture)) {
            return true;
        }
    }
    return false;
}

/* Null for a star that takes some effort, and can be had. */
static const char *flaw_of(Outlook *outlook, const Star *star) {
    bool is_free =
        (star->kind == STAR_NO_FLAG && outlook->flags[star->subject].high < star->least) ||
        (star->kind == STAR_ROUND && star->subject >= outlook->last_round) ||
        (star->kind == STAR_STANDING &&
         !outlook_can_destroy(outlook, star->area, star->buildings_only));
    bool is_out_of_reach =
        (star->kind == STAR_OPENED && !player_can_use(outlook, star->subject)) ||
        (star->kind == STAR_FLAG && outlook->flags[star->subject].high < star->least);
    return is_free           ? N_("Star {number} cannot be missed.")
           : is_out_of_reach ? N_("Star {number} can never be earned.")
                             : NULL;
}

void triggers_check(Survey *survey, Outlook *outlook) {
    const Scenario *scenario = &survey->scenario;
    TriggerSet loops = find_loops(scenario);
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        note_foreign_flags(survey, i);
        if (!(outlook->can_fire & trigger_bit(i))) {
            report(survey, i, SEVERITY_NOTE, why_it_never_fires(outlook, trigger), NULL);
        } else if (loses_at_once(trigger)) {
            report(survey, i, SEVERITY_UNWINNABLE,
                   N_("This trigger loses the battle before the player can act."), NULL);
        } else if (loops & trigger_bit(i)) {
            report(survey, i, SEVERITY_NOTE,
                   N_("This trigger can set itself off without end, by the flag \"{value}\". The "
                      "battle stops it after {most} firings."),
                   ARGS(TEXT_ARG("value", scenario->flags[trigger->subject].name),
                        INT_ARG("most", LOOP_PASSES_MAX)));
        }
    }
    for (int i = 0; i < scenario->star_count; i++) {
        const char *flaw = flaw_of(outlook, &scenario->stars[i]);
        if (flaw) {
            problems_add(&survey->problems, (Problem){.severity = SEVERITY_NOTE, .pattern = flaw},
                         ARGS(INT_ARG("number", i + 1)));
        }
    }
}
