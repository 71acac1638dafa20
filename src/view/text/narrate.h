/* Each event as a translated sentence, for the logs. Pass the state as it was before the event.
 * The text is empty for an event that is mere bookkeeping. */
#pragma once

#include "board/battle.h"
#include "view/text/wording.h"

typedef struct Narrator {
    const Catalogue *catalogue;
    const Scenario *scenario;
    bool two_players; /* teams are named by colour; otherwise TEAM_PLAYER is "you" */
} Narrator;

/* Takes one beat (beat.h). */
Wording narrate_battle(const Narrator *narrator, const Battle *before, const Event *events,
                       int count);
Wording narrate_duel(const Catalogue *catalogue, const Rules *rules, const Squad before[2],
                     const Event *event);
