/* What things do, in translated sentences made from their data, so that the two always agree. */
#pragma once

#include "view/text/wording.h"

/* A copy with no range, area or limit on uses, since a duel has none of them. */
Move move_as_in_duel(const Move *move);
/* Its kind, element, power, accuracy and range, in one line. */
Wording describe_move_figures(const Catalogue *catalogue, const Rules *rules, const Move *move);
/* Its effects and special rules; empty for a plain attack. */
Wording describe_move_effects(const Catalogue *catalogue, const Rules *rules, const Move *move);
/* Both of those. */
Wording describe_move(const Catalogue *catalogue, const Rules *rules, const Move *move);
/* An ability or an item. */
Wording describe_trait(const Catalogue *catalogue, const Rules *rules, const Trait *trait);
Wording describe_terrain(const Catalogue *catalogue, const Terrain *terrain);
Wording describe_status(const Catalogue *catalogue, Status status);
Wording describe_boss_state(const Catalogue *catalogue, const Rules *rules, const BossState *state);
