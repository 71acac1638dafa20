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
/* An ability, an item, a talent or a relic. */
Wording describe_trait(const Catalogue *catalogue, const Rules *rules, const Trait *trait);
Wording describe_entrance(const Catalogue *catalogue, const Rules *rules, const Entrance *entrance);
Wording describe_tercet(const Catalogue *catalogue, const Rules *rules, const Tercet *tercet);
/* Its cover and its costs. */
Wording describe_terrain(const Catalogue *catalogue, const Terrain *terrain);
/* What it does to pieces, and how it changes by itself; empty if it does nothing. */
Wording describe_ground_nature(const Catalogue *catalogue, const Rules *rules,
                               const Terrain *terrain);
/* That, and what each element turns it into. */
Wording describe_ground(const Catalogue *catalogue, const Rules *rules, const Terrain *terrain);
Wording describe_status(const Catalogue *catalogue, Status status);
Wording describe_boss_state(const Catalogue *catalogue, const Rules *rules, const BossState *state);
/* How the state changes the odds of the draw after it; empty if it does not. */
Wording describe_boss_sequels(const Catalogue *catalogue, const Boss *boss, const BossState *state);
