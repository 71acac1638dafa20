/* A map being edited, with one undo history for every kind of edit.
 *
 * An edit is whatever happens between draft_begin and draft_commit. It changes cells through
 * draft_set_cell, and anything else directly in the map's tree, followed by draft_refresh.
 * An undo step holds the old cells, and the old tree if that changed. Undo and redo both swap these
 * with the map's. All the trees share their cells. */
#pragma once

#include "content/scenario/field.h"
#include "content/scenario/survey.h"
#include "generate/generate.h"

typedef struct CellChange {
    uint32_t *cell; /* points into Cells, which the map's tree or a step's tree owns */
    uint32_t other; /* the gid that undo or redo swaps in */
} CellChange;

typedef struct DraftStep {
    ARRAY(CellChange) cells;
    Node *tree; /* the tree that undo or redo swaps in; null if the step left it alone */
    uint64_t merge_key;
    int version; /* of the map after the step */
} DraftStep;

typedef struct Draft {
    TiledMap map;
    const Rules *rules;
    int serial;     /* tells this draft from the others that its workspace has had */
    int highest_id; /* of any object that it has had. Undo keeps it, so no id is given out twice */
    Survey survey;  /* kept up to date, but checked for being winnable only when an edit ends */
    ARRAY(DraftStep) steps;
    int done;       /* the steps after this many can be redone */
    int versions;   /* how many version numbers have been given out */
    DraftStep open; /* the edit under way, if it has a tree */
    Area touched;   /* around the cells that this edit has changed */
    Area stale;     /* around the cells that the survey's grid does not show yet */
} Draft;

/* All plain, with Tercet's tileset. */
void draft_new(Draft *draft, const Rules *rules, int width, int height);
/* Takes the map over. */
void draft_adopt(Draft *draft, const Rules *rules, const TiledMap *map);
bool draft_open(Draft *draft, const Rules *rules, const char *path, Error *error);
/* Makes the folder, and puts a copy of Tercet's tileset in it for Tiled. */
bool draft_save(const Draft *draft, const char *path, Error *error);
void draft_free(Draft *draft);

/* Commits the edit under way, if there is one. draft_begin does this first. */
void draft_end_edit(Draft *draft);
void draft_begin(Draft *draft);
/* An edit that changed nothing leaves no step. Consecutive edits with the same `merge_key`, unless
 * it is 0, become one step, as the letters typed into a field do. */
void draft_commit(Draft *draft, uint64_t merge_key);
/* An edit that is a single expression. */
#define DRAFT_EDIT(draft, change) (draft_begin(draft), (void)(change), draft_commit((draft), 0))
/* Takes back the edit under way, and ends it. */
void draft_cancel(Draft *draft);
/* Restores the cells but keeps the edit open, to redraw a shape that is being dragged. */
void draft_rewind_cells(Draft *draft);

static inline bool draft_is_editing(const Draft *draft) {
    return draft->open.tree != NULL;
}

/* Replaces the whole map with a generated one. Part of an open edit. */
bool draft_generate(Draft *draft, MapRequest request, Error *error);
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
