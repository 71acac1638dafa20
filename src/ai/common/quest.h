/* What a squad can do to set off the triggers that help its side. intent.h decides when it does. */
#pragma once

#include "board/plan.h"

typedef enum QuestAim {
    QUEST_TO_WIN,
    QUEST_TO_OPEN,  /* a way: by new tiles, being moved, a new objective or the boss's arrival */
    QUEST_FOR_STAR, /* one of the scenario's `sought_stars` that is pending */
} QuestAim;

typedef struct Quest {
    Area place;     /* where to stand; or for COMMAND_MOVE, the foe to attack */
    Command action; /* COMMAND_WAIT where getting there is all */
    int lead;       /* the member who can do it */
} Quest;

typedef ARRAY(Quest) Quests;

/* Appends each step that the piece could take next. Where a trigger that serves the aim waits for a
 * flag or an arrival, that is a step toward the triggers that would bring it about. */
void quests_find(const Scenario *scenario, const Battle *battle, int piece, QuestAim aim,
                 Quests *out);
/* The foes of the player's side that are within two walks of a step toward beating it by a trigger.
 * None for a team against the player. */
PieceSet quest_raiders(const Scenario *scenario, const Battle *battle, Team team);
/* The squads of the player's side whose fall would bring a defeat by a trigger nearer. None for a
 * team against the player. */
PieceSet quest_quarry(const Scenario *scenario, const Battle *battle, Team team);
/* Keeps the piece from stopping where a trigger would lose the battle for its side. */
void quest_shun_defeat(const Scenario *scenario, const Battle *battle, int piece, Reach *reach);
