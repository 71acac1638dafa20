/* The cut from the board to a close-up of one clash, on the ground that the two pieces stand on. */
#pragma once

#include "view/animation/close_up.h"

/* A run of events that makes a scene. */
typedef struct SceneScript {
    int length;    /* in events; 0 for no scene */
    int pieces[2]; /* on the left and on the right */
} SceneScript;

/* The scene that begins with the first of these events, if the player's choice asks for one. */
SceneScript scene_script_find(const Battle *before, const Event *events, int count,
                              SceneChoice choice);
/* Gives the event with sides in place of pieces. False if it is for the board to show. */
bool scene_script_adapt(const SceneScript *script, const Event *event, Event *out);

/* The seconds for which a line runs across the board before it opens into the scene. Its pictures
 * are painted meanwhile. */
#define SCENE_LEAD_IN 0.12

/* All zeros is none. */
typedef struct ClashScene {
    SceneScript script;
    int played; /* how many of its events */
    CloseUp close_up;
    const Scenario *scenario;
    int terrains[2];
    double closes; /* when it has closed, on the close-up's clock; 0 until that is known */
} ClashScene;

/* Chooses a tempo at which the events take about two seconds, or `haste` times less. */
void clash_scene_open(ClashScene *scene, Ui *ui, const Scenario *scenario, const Battle *before,
                      SceneScript script, const Event *events, double haste);
void clash_scene_advance(ClashScene *scene, double seconds);
/* Whether it is time for the next of its events. */
bool clash_scene_is_due(const ClashScene *scene);
/* Takes a beat of `length` events. Returns false if it is for the board to show. */
bool clash_scene_play(ClashScene *scene, Ui *ui, const Event *event, int length);

static inline bool clash_scene_is_open(const ClashScene *scene) {
    return scene->script.length > 0;
}

/* How far its band has opened across the board, from 0 to 1. */
float clash_scene_opening(const ClashScene *scene);
/* Over the board that `board` draws. */
void clash_scene_draw(const ClashScene *scene, const DrawContext *board);
