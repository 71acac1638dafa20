/* Reads a trigger's `if1` to `if4`. */
#include "content/scenario/steps.h"

/* Its `subject` is NONE where it is broken. */
static TriggerCondition read_condition(Survey *survey, Subject subject, FieldId head) {
    TriggerCondition condition = {.kind = field_number(subject, head),
                                  .comparison = field_number(subject, head + IF_PART_COMPARE),
                                  .value = field_number(subject, head + IF_PART_VALUE)};
    switch (condition.kind) {
    case IF_FLAG:
    case IF_NO_FLAG:
        return (TriggerCondition){condition.kind, flag_needed(survey, subject, head + IF_PART_FLAG),
                                  condition.kind == IF_FLAG ? COMPARE_UNEQUAL : COMPARE_EQUAL, 0};
    case IF_COUNTER:
        condition.subject = flag_needed(survey, subject, head + IF_PART_FLAG);
        break;
    case IF_SQUAD:
    case IF_FIGHTER:
        condition.subject = condition.kind == IF_SQUAD
                                ? placement_needed(survey, subject, head + IF_PART_SQUAD)
                                : rule_needed(subject, head + IF_PART_FIGHTER);
        condition.value = true;
        break;
    case IF_DIFFICULTY:
        condition.value = field_number(subject, head + IF_PART_DIFFICULTY);
        break;
    case IF_STANDING:
        condition.subject = field_number(subject, head + IF_PART_TEAM);
        break;
    case IF_ALWAYS:
        break;
    }
    return condition;
}

static bool makes_sense(Subject subject, const Trigger *trigger, const TriggerCondition *condition,
                        FieldId head) {
    const char *fault = NULL;
    if (condition->kind != IF_SQUAD && condition->kind != IF_FIGHTER) {
        return true;
    }
    if (!trigger_kind_has_piece(trigger->kind)) {
        fault = N_("The property {property} needs a squad that sets the trigger off, and this "
                   "trigger has none.");
    } else if (condition->comparison > COMPARE_UNEQUAL) {
        fault = N_("The property {property} can be compared only by \"equal\" or \"not\".");
    }
    if (fault) {
        subject_report(subject, SEVERITY_BROKEN, fault,
                       ARGS(TEXT_ARG("property", schema_fields[head].name)));
    }
    return !fault;
}

void conditions_read(Survey *survey, Subject subject, Trigger *trigger) {
    trigger->conditions =
        arena_alloc(&survey->scenario.arena, CONDITIONS_MAX, sizeof(TriggerCondition));
    for (int i = 0; i < CONDITIONS_MAX; i++) {
        FieldId head = clause_field(CONDITION_CLAUSES, i);
        TriggerCondition condition = read_condition(survey, subject, head);
        if (condition.kind != IF_ALWAYS && condition.subject != NONE &&
            makes_sense(subject, trigger, &condition, head)) {
            trigger->conditions[trigger->condition_count++] = condition;
        }
    }
}
