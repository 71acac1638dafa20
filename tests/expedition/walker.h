/* Taking expeditions through their steps, quickly. */
#pragma once

#include "base/file.h"
#include "expedition/decision.h"
#include "support/test.h"

/* The game's, read once. */
const Rules *game_rules(void);
const ExpeditionData *game_data(void);
Id id_of(Section section, const char *id);
Seed seed_of(int number);

/* With a check that it is legal. */
void decide(Expedition *run, Decision decision);
/* A victory with no wound and no star. */
Decision clean_victory(const Expedition *run);
/* Any legal decision that does not give up. A battle is won, with any wounds and stars. */
Decision any_decision(const Expedition *run, Random *random);
/* A run on the map, just after its draft. */
Expedition drafted(const Seed *seed, int rank);
/* The first run, from that seed on, that comes to the phase by the autopilot and clean victories.
 */
Expedition run_at(ExpeditionPhase phase, int seed);
