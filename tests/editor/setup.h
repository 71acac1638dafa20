/* The editor's model, and its whole screen, set up for a test. */
#pragma once

#include "editor/layers.h"
#include "editor/own_tileset.h"
#include "editor/paste.h"
#include "editor/project_disk.h"
#include "screens/editor/map_screen.h"
#include "support/driver.h"

/* The gids of Tercet's tileset. */
enum { PLAIN = 1, ROAD, FOREST, HILL, MOUNTAIN, WATER, PAVING = 9, WALL };

typedef struct EditorModel {
    Rules rules;
    Workspace workspace;
} EditorModel;

/* Returns its draft: a new map of that size. */
Draft *model_open(EditorModel *model, int width, int height);
void model_close(EditorModel *model);
/* The file that saving would write. */
Buffer draft_text(const Draft *draft);
int draft_count(const Draft *draft, uint32_t gid);
Area draft_object_area(const Draft *draft, int id);

/* `path` may be null. */
Editor *editor_open(Driver *driver, const char *path);
MapScreen *map_screen(Driver *driver);
/* On the map being edited: the open project's if there is one. */
Point editor_point(Driver *driver, int x, int y);
void editor_click(Driver *driver, int x, int y);
void editor_drag(Driver *driver, Tile from, Tile to);
/* Opens the editor, and makes a project of that name by mouse. */
Project *project_start(Driver *driver, const char *name);
Project *project_shown(Driver *driver);
/* From the palette: "player", "boss". */
void editor_place(Driver *driver, const char *stamp, int x, int y);
/* A row of a drop-down list. */
void editor_pick(Driver *driver, const char *picker, int row);
