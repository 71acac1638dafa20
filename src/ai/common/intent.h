/* What a piece is after, by its posture and the objective. Both AIs follow it. */
#pragma once

#include "board/plan.h"
#include "board/route.h"

/* Ready, and not holding. */
bool intent_is_active(const Battle *battle, int piece);
/* Fills `out` with the place that it is making for, and returns true; or, having none, with its
 * foes. A trigger that wins the battle comes before both, and with no way to any of these it makes
 * for a trigger that may open one. */
bool intent_goals(const Scenario *scenario, const Battle *battle, int piece, Goals *out);
/* Whether a squad on turn can visit, pull, talk, pick or demolish toward such a trigger in this
 * turn, and the plan for that. An AI asks this before it makes a plan of its own. */
bool intent_errand(const Scenario *scenario, const Battle *battle, Plan *out);
/* Where it would go with that lead: nowhere if it has moved, or stands on its post. */
void intent_reach(const Scenario *scenario, const Battle *battle, int piece, int lead, Reach *out);
/* Whether a shut gate lies on the route from the tile. */
bool intent_is_barred_by(const Scenario *scenario, const Battle *battle, const Route *route,
                         Tile from, int fixture);
/* The ballista on the tile, or null. */
const Fixture *intent_ballista_at(const Scenario *scenario, Tile tile);
