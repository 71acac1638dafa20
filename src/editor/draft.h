/* A map being edited, with one undo history for every kind of edit.
 *
 * An edit is whatever happens between draft_begin and draft_commit. It changes cells through
 * draft_set_cell, and anything else directly in the map's tree, followed by draft_refresh. A step
 * keeps the cells that changed and, if the tree did, the other tree, which shares its cells. */
#pragma once

#include "content/scenario/areas.h"
#include "content/scenario/field.h"
#include "content/scenario/survey.h"

typedef struct CellChange {
    uint32_t *cell; /* in Cells that the map's tree or a step's keeps alive */
    uint32_t other; /* its gid on the far side of the step */
} CellChange;

typedef struct DraftStep {
    ARRAY(CellChange) cells;
    Node *tree; /* on the far side of the step; null if it is the same */
    uint64_t run;
    int version; /* of the map after the step */
} DraftStep;

typedef struct Draft {
    TiledMap map;
    const Rules *rules;
    Survey survey; /* always of the map as it is; its problems wait for the end of an edit */
    ARRAY(DraftStep) steps;
    int done; /* the steps after this many can be redone */
    int versions;
    DraftStep open; /* the edit under way, if it has a tree */
    Area touched;   /* the cells that it has changed, */
    Area stale;     /* and those whose terrain is not yet read again */
} Draft;

/* All plain, with Tercet's tileset. */
void draft_new(Draft *draft, const Rules *rules, int width, int height);
bool draft_open(Draft *draft, const Rules *rules, const char *path, Error *error);
void draft_free(Draft *draft);

/* Commits the edit under way, if there is one. draft_begin does this first. */
void draft_end_edit(Draft *draft);
void draft_begin(Draft *draft);
/* An edit that changed nothing leaves no step. Edits that follow one another with the same `run`,
 * unless it is 0, become one step: the letters typed into a field. */
void draft_commit(Draft *draft, uint64_t run);
/* Takes back the edit under way, and ends it. */
void draft_cancel(Draft *draft);
/* Takes back its cells and leaves it open: for a shape that follows the pointer. */
void draft_rewind_cells(Draft *draft);

static inline bool draft_is_editing(const Draft *draft) {
    return draft->open.tree != NULL;
}

/* Ignores a tile off the map. `layer` is a tile layer. */
void draft_set_cell(Draft *draft, int layer, Tile tile, uint32_t gid);
/* 0 off the map. */
uint32_t draft_cell(const Draft *draft, int layer, Tile tile);
/* Brings the scenario's grid up to date with the cells, without the cost of draft_refresh. */
void draft_show_cells(Draft *draft);
void draft_refresh(Draft *draft);

/* Both return false if there is nothing to do. */
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);
/* The same number means the same map; 0 is the map as it was opened. */
int draft_version(const Draft *draft);

static inline Area draft_area(const Draft *draft) {
    return area_of_size(draft->map.width, draft->map.height);
}

/* The object with that id, or with 0 the map itself. */
Subject draft_subject(const Draft *draft, int object);
