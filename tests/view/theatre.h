/* A battle on a stage in a window with no display, with no screen around it. */
#pragma once

#include "board/command.h"
#include "content/scenario/playable.h"
#include "support/test.h"
#include "ui/host.h"
#include "view/animation/stage.h"

typedef struct Theatre {
    Rules rules;
    Settings settings;
    Catalogue catalogue;
    Window *window;
    Fonts *fonts;
    Ui *ui;
    Art *art;
    PlayableMap map;
    Scenario *scenario;
    Battle battle;
    BattleStage *stage;
    Camera camera;
    Overlay overlay; /* the battle's own marks are added in each frame */
    Accents accents;
    double now;
    int heard;  /* events told to the listener */
    Buffer log; /* their lines */
} Theatre;

/* With no map yet. */
Theatre *theatre_open(void);
void theatre_close(Theatre *theatre);
/* A skirmish map, by its name. */
void theatre_load(Theatre *theatre, const char *name);
/* An empty map of one terrain; add squads, then call theatre_start. */
void theatre_make_map(Theatre *theatre, int width, int height, const char *terrain);
void theatre_set_terrain(Theatre *theatre, Tile at, const char *terrain);
void theatre_add_squad(Theatre *theatre, Team team, Tile at);
/* Starts the battle, and queues its opening events. */
void theatre_start(Theatre *theatre, uint64_t seed);
void theatre_apply(Theatre *theatre, Command command);

/* For a test that draws for itself. */
void theatre_begin(Theatre *theatre, double seconds);
/* One frame of the stage, `seconds` after the last. */
void theatre_frame(Theatre *theatre, double seconds);
/* Runs frames until none is asked for. */
void theatre_settle(Theatre *theatre);
/* A new image of the last frame. */
Image theatre_capture(Theatre *theatre);
/* Saves it as $TERCET_SHOTS/NAME.png if that variable is set, for looking at. */
void theatre_shot(Theatre *theatre, const char *name);

bool images_equal(const Image *a, const Image *b);
