#include "board/trigger.h"

const char *const trigger_kind_ids[] = {TRIGGER_KINDS(KIND_ID)};

bool condition_accepts(const TriggerCondition *condition, int measured) {
    switch (condition->comparison) {
    case COMPARE_UNEQUAL:
        return measured != condition->value;
    case COMPARE_AT_LEAST:
        return measured >= condition->value;
    case COMPARE_AT_MOST:
        return measured <= condition->value;
    case COMPARE_EQUAL:
        break;
    }
    return measured == condition->value;
}

const TriggerAction *trigger_action(const Trigger *trigger, ActionKind kind) {
    for (int i = 0; i < trigger->action_count; i++) {
        if (trigger->actions[i].kind == kind) {
            return &trigger->actions[i];
        }
    }
    return NULL;
}

bool trigger_acts_on(const Trigger *trigger, ActionKind kind, int placement) {
    for (int i = 0; i < trigger->action_count; i++) {
        if (trigger->actions[i].kind == kind && trigger->actions[i].placement == placement) {
            return true;
        }
    }
    return false;
}

bool trigger_sets_flag(const Trigger *trigger, int flag) {
    for (int i = 0; i < trigger->action_count; i++) {
        const TriggerAction *action = &trigger->actions[i];
        if (action_sets_flag(action) && action->subject == flag) {
            return true;
        }
    }
    return false;
}

bool trigger_reads_flag(const Trigger *trigger, int flag) {
    for (int i = 0; i < trigger->condition_count; i++) {
        if (condition_tests_flag(&trigger->conditions[i]) &&
            trigger->conditions[i].subject == flag) {
            return true;
        }
    }
    return trigger->kind == TRIGGER_FLAG && trigger->subject == flag;
}
