#include "board/scenario.h"

const char *const posture_ids[] = {POSTURES(KIND_ID)};
const char *const objective_ids[] = {OBJECTIVE_KINDS(KIND_ID)};
const char *const objective_names[] = {OBJECTIVE_KINDS(KIND_NAME)};
const char *const trigger_kind_ids[] = {TRIGGER_KINDS(KIND_ID)};

int scenario_team_count(const Scenario *scenario) {
    int count = TEAMS_MIN;
    for (int i = 0; i < scenario->placement_count; i++) {
        count = max_int(count, (int)scenario->placements[i].team + 1);
    }
    for (int i = 0; i < scenario->trigger_count; i++) {
        count = max_int(count, (int)scenario->triggers[i].team + 1);
    }
    return count;
}

void scenario_free(Scenario *scenario) {
    arena_free(&scenario->arena);
    *scenario = (Scenario){0};
}
