#include "board/scenario.h"

const char *const team_ids[] = {"player", "enemy"};
const char *const posture_ids[] = {"charge", "hold", "guard"};
const char *const objective_ids[] = {"rout", "boss", "seize", "survive", "escape", "protect"};
const char *const trigger_kind_ids[] = {"round", "entered",  "out",     "hurt",
                                        "moved", "attacked", "switched"};

void scenario_free(Scenario *scenario) {
    arena_free(&scenario->arena);
    *scenario = (Scenario){0};
}
