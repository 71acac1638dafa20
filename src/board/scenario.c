#include "board/scenario.h"

#include "base/text.h"

const char *const posture_ids[] = {POSTURES(KIND_ID)};
const char *const objective_ids[] = {OBJECTIVE_KINDS(KIND_ID)};
const char *const objective_names[] = {OBJECTIVE_KINDS(KIND_NAME)};

int scenario_team_count(const Scenario *scenario) {
    int count = TEAMS_MIN;
    for (int i = 0; i < scenario->placement_count; i++) {
        count = max_int(count, (int)scenario->placements[i].team + 1);
    }
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        count = max_int(count, (int)trigger->team + 1);
        for (int j = 0; j < trigger->action_count; j++) {
            const TriggerAction *action = &trigger->actions[j];
            count = action->kind == DO_TEAM ? max_int(count, action->subject + 1) : count;
        }
    }
    return count;
}

int scenario_find_flag(const Scenario *scenario, const char *name) {
    for (int i = 0; i < scenario->flag_count; i++) {
        if (text_equal_any_case(scenario->flags[i].name, name)) {
            return i;
        }
    }
    return NONE;
}

bool scenario_sets_flag(const Scenario *scenario, int flag) {
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (trigger_sets_flag(&scenario->triggers[i], flag)) {
            return true;
        }
    }
    return false;
}

int scenario_watch_count(const Scenario *scenario) {
    int count = scenario->trigger_count;
    while (count > 0 && !scenario->triggers[count - 1].repeats &&
           scenario->triggers[count - 1].condition_count == 0) {
        count--;
    }
    return count;
}

void scenario_free(Scenario *scenario) {
    arena_free(&scenario->arena);
    *scenario = (Scenario){0};
}
