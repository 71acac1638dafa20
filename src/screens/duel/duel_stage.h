/* A duel as the player sees it: squads that follow the events one at a time, each for as long as
 * its animation lasts. Once they have all played, the squads look like the real ones. */
#pragma once

#include "app/app.h"
#include "view/animation/close_up.h"
#include "view/text/wording.h"

typedef struct DuelLine {
    char *text;
    bool is_heading;
} DuelLine;

typedef struct DuelStage {
    CloseUp close_up;
    EventLog events; /* append events here to have them played */
    int played;      /* how many of them have begun */
    ARRAY(DuelLine) log;
} DuelStage;

void duel_stage_init(DuelStage *stage, const Rules *rules, const Squad squads[2]);
void duel_stage_free(DuelStage *stage);

/* Adds the round's heading to the log. Call it before the round's events are appended. */
void duel_stage_begin_round(DuelStage *stage, App *app, int round);
bool duel_stage_is_busy(const DuelStage *stage);
/* Advances by the frame's time, `pace` times as fast as the settings say. */
void duel_stage_update(DuelStage *stage, App *app, double pace);
/* Plays all that is left, at once and in silence. */
void duel_stage_finish(DuelStage *stage, const App *app);
/* The arena and its six fighters. */
void duel_stage_draw(const DuelStage *stage, App *app);
