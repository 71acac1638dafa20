/* Edits of a map's layers and size. Each is part of an open edit. */
#pragma once

#include "editor/draft.h"

enum { MAP_WIDTH_DEFAULT = 14, MAP_HEIGHT_DEFAULT = 12 };

/* The topmost layer of that kind that is shown and not locked, or NONE. */
int layers_topmost_open(const Draft *draft, LayerKind kind);
/* Whether the map would stay within the limits on layers and cells. */
bool layers_can_add(const Draft *draft, LayerKind kind);
bool layers_can_resize(const Draft *draft, int width, int height);

/* Adds an empty tile or object layer on top of the others. Returns its index. */
int layers_add(Draft *draft, LayerKind kind, const char *name);
void layers_remove(Draft *draft, int layer);
/* Moves it one place within its group: up for 1, down for -1. Returns its new index. */
int layers_move(Draft *draft, int layer, int by);
void layers_rename(Draft *draft, int layer, const char *name);
/* Showing or unlocking a layer does the same to the groups around it. */
void layers_set_visible(Draft *draft, int layer, bool visible);
void layers_set_locked(Draft *draft, int layer, bool locked);

/* Crops or extends the map to `frame`, given in its present coordinates. Objects move with their
 * tiles; Tercet's are removed if cut off. New ground is plain, if the map has Tercet's tileset. */
void layers_resize(Draft *draft, Area frame);
