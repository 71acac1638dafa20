/* Builds a Scenario from a Tiled map, and lists the map's problems.
 *
 * Whatever is broken is left out, so the scenario is always valid as board/scenario.h defines it,
 * and the editor can show a map that is only half made. */
#pragma once

#include "board/scenario.h"
#include "content/scenario/problem.h"
#include "content/tiled/map.h"

typedef struct Survey {
    Scenario scenario;
    Problems problems;
    /* The id of the object behind each of the scenario's entries. */
    int placement_objects[PLACEMENTS_MAX];
    int fixture_objects[FIXTURES_MAX];
    int trigger_objects[TRIGGERS_MAX];
    Tile trigger_tiles[TRIGGERS_MAX]; /* where those objects lie */
    /* The ids of the objects that each trigger waits to be used, and brings in; or 0. */
    int trigger_things[TRIGGERS_MAX];
    int trigger_arrivals[TRIGGERS_MAX][ACTIONS_MAX];
} Survey;

/* `name` is the title of a map that has none. */
void survey_map(Survey *out, const TiledMap *map, const Rules *rules, const char *name);
/* Adds the problems that take a search of the whole map: a goal or a foe that nobody can reach,
 * a boss that never arrives, a trigger that never fires. None keeps the map from loading. */
void survey_check_winnable(Survey *survey);
void survey_free(Survey *survey);

/* The index of an object's id among `count` of them, or NONE. */
int survey_find(const int *objects, int count, int id);

/* Reads the terrain of `area` into a grid as large as the map. `problems` may be null. */
void terrain_read(Grid *grid, Area area, const TiledMap *map, const Rules *rules,
                  Problems *problems);
/* Reports each tileset or template that cannot be read. */
void faults_report(const TiledMap *map, Problems *problems);

/* Splits one line of a trigger's dialogue, in place. The text keeps its spaces, as the editor needs
 * while it is typed. */
Line dialogue_split(char *text);
