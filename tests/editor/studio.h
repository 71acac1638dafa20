/* The editor's model, and its whole screen, set up for a test. */
#pragma once

#include "editor/layers.h"
#include "editor/own_tileset.h"
#include "screens/editor/editor.h"
#include "support/driver.h"

/* The gids of Tercet's tileset. */
enum { PLAIN = 1, ROAD, FOREST, HILL, MOUNTAIN, WATER, PAVING = 9, WALL };

/* An edit of one call. */
#define EDIT(draft, call) (draft_begin(draft), (void)(call), draft_commit((draft), 0))

typedef struct Workbench {
    Rules rules;
    Workspace workspace;
} Workbench;

/* Returns its draft: a new map of that size. */
Draft *workbench_open(Workbench *bench, int width, int height);
void workbench_close(Workbench *bench);
/* The file that saving would write. */
Buffer draft_text(const Draft *draft);
int draft_count(const Draft *draft, uint32_t gid);
Area draft_object_area(const Draft *draft, int id);

/* `path` may be null. */
Editor *studio_open(Driver *driver, const char *path);
Point studio_point(Driver *driver, int x, int y);
void studio_click(Driver *driver, int x, int y);
void studio_drag(Driver *driver, Tile from, Tile to);
/* From the palette: "player", "boss". */
void studio_place(Driver *driver, const char *stamp, int x, int y);
/* A row of a drop-down list. */
void studio_pick(Driver *driver, const char *picker, int row);
