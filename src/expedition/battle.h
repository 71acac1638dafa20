/* From an expedition to the battle at its stop, and back. */
#pragma once

#include "board/history.h"
#include "expedition/decision.h"

/* In PHASE_MUSTER or PHASE_BATTLE. The ground and the foes do not depend on the party, so that it
 * can be arranged with them in view. It fails as generate_small does. */
bool expedition_scenario(Scenario *out, const Expedition *run, Error *error);
uint64_t expedition_battle_seed(const Expedition *run);
/* For DECIDE_RESULT. A battle that is not over counts as lost. */
BattleResult expedition_result(const Expedition *run, const History *battle);
