/* A generated map together with the controls that choose it: its kind, level and seed. */
#pragma once

#include "app/app.h"
#include "content/scenario/generated.h"

enum { SEED_TEXT_SIZE = 20 };

/* All zeros until random_map_open. */
typedef struct RandomMap {
    MapRequest request;
    char seed_text[SEED_TEXT_SIZE];
    bool has_map; /* otherwise `error` says why not */
    PlayableMap map;
    Error error;
} RandomMap;

/* Starts from the choices made last since the game began, or else from a fresh seed. */
void random_map_open(App *app, RandomMap *random);
void random_map_close(RandomMap *random);
/* One row, UI_ROW high. The widgets' ids start with "random_map.". */
void random_map_controls(App *app, Rect row, RandomMap *random);
