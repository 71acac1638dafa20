/* The panels around a duel's arena, which tell how the squads stand. */
#pragma once

#include "screens/duel/duel_stage.h"

/* Each side's panel, and the round between them. `losses` is the HP to show hatched on each lead.
 * Returns a row under the round, for buttons. */
Rect duel_plates_draw(App *app, const DuelStage *stage, int round, const int losses[2]);
/* The place of the panel along the bottom. */
Rect duel_foot(const Ui *ui);
/* As many of the round's latest sentences as fit. */
void duel_log_draw(Ui *ui, Rect rect, const DuelStage *stage);
