/* A duel as the player sees it: squads that follow the events one at a time, each for as long as
 * its animation lasts. Once they have all played, the squads look like the real ones. */
#pragma once

#include "app/app.h"
#include "combat/event.h"
#include "combat/squad.h"
#include "view/text/wording.h"

typedef struct DuelLine {
    char *text;
    bool is_heading;
} DuelLine;

typedef struct DuelStage {
    const Rules *rules;
    Squad shown[2];
    Squad before[2]; /* as they were before `event` */
    EventLog events; /* append events here to have them played */
    int played;      /* how many, including `event` */
    Event event;
    double progress;  /* of `event`, from 0 to 1; 1 when none is playing */
    double lunges[2]; /* how far toward its foe each lead has run, from 0 to 1 */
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
/* The HP to show for a member, which slides during its event. */
int duel_stage_hp(const DuelStage *stage, int side, int slot);
