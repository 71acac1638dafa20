/* The board as the player sees it: a displayed battle that follows the real one by playing its
 * events, with motion and sound. It follows the settings for speed, reduced motion and clash
 * scenes.
 *
 *     stage_play(stage, events.items, events.count);   after each command
 *     stage_update(stage, ui, &camera);                in each frame, after camera_frame
 *     stage_draw(stage, ui, &camera, &overlay, accents);
 *
 * Once it is no longer busy, what it shows looks like the real battle. */
#pragma once

#include "platform/audio/audio.h"
#include "view/map/map_view.h"
#include "view/map/pieces.h"

typedef struct BattleStage BattleStage;

typedef struct StageSetup {
    Art *art;
    Audio *audio; /* may be null */
    const Scenario *scenario;
    const struct TiledMap *tiled; /* may be null */
    /* May be null. Called for each beat, played or skipped, with the battle as shown before it. */
    void (*listener)(void *context, const Battle *before, const Event *events, int count);
    void *context;
    bool two_players; /* the banners name the teams by colour */
} StageSetup;

/* Copies `shown`, and borrows what `setup` points to. */
BattleStage *stage_create(const StageSetup *setup, const Battle *shown);
void stage_destroy(BattleStage *stage);

/* Queues a copy of the events behind those still to be played. */
void stage_play(BattleStage *stage, const Event *events, int count);
/* Drops the queue and shows `battle` at once: for undo, redo and loading. */
void stage_jump(BattleStage *stage, const Battle *battle);
/* Animates a switch, after a stage_jump that changed a squad's lead. */
void stage_show_switch(BattleStage *stage, Ui *ui, int piece, int old_lead);
/* Plays the queue at once, to its end or the next dialogue. */
void stage_skip(BattleStage *stage);
/* Multiplies the speed in the settings: 1 at first, more to hurry, 0 to pause. */
void stage_set_pace(BattleStage *stage, double pace);

/* Plays this frame's share of the queue, and advances the camera, which follows the action. */
void stage_update(BattleStage *stage, Ui *ui, Camera *camera);
/* Whether events or a dialogue are waiting. Fading sparks and numbers do not count. */
bool stage_is_busy(const BattleStage *stage);
/* Whether a clash scene covers the board. */
bool stage_shows_scene(const BattleStage *stage);
/* Plays the rest of the scene at once, and goes on with what follows it. */
void stage_skip_scene(BattleStage *stage);
/* The Trigger whose lines the screen should be showing, or NONE. Play waits for stage_resume. */
int stage_dialogue(const BattleStage *stage);
/* Those lines, while there is such a trigger. */
Speech stage_speech(const BattleStage *stage);
void stage_resume(BattleStage *stage);

const Battle *stage_shown(const BattleStage *stage);
/* The map with the tile changes shown so far, for the minimap. */
MapSource stage_map(const BattleStage *stage);

/* What the player is pointing at. Start from NO_ACCENTS. */
typedef struct Accents {
    int selected; /* a piece, or NONE */
    int lead;     /* the slot to show in front of the selected piece, or NONE for its lead */
    bool has_ghost;
    Tile ghost;  /* where a see-through copy of the selected piece stands */
    Area cursor; /* may be empty */
} Accents;

#define NO_ACCENTS ((Accents){.selected = NONE, .lead = NONE})

/* Terrain, overlay (which may be null), pieces, effects and the turn's banner. */
void stage_draw(BattleStage *stage, Ui *ui, const Camera *camera, const Overlay *overlay,
                Accents accents);
