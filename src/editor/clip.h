/* A selection: the cells of one layer in an area, and the objects that lie wholly inside it.
 * Changes to the map are part of an open edit. A `layer` of NONE leaves the cells out. */
#pragma once

#include "editor/brush.h"

typedef struct ClipObject {
    int id; /* in the clip's source */
    ObjectClass class;
    Area area; /* from the clip's top left */
} ClipObject;

/* All zeros is empty. */
typedef struct Clip {
    /* The whole map as it was when copied. It gives the gids and the links their meaning, even
     * after the draft has changed or closed. */
    TiledMap source;
    int draft_serial;
    Cells *cells;
    ARRAY(ClipObject) objects;
} Clip;

/* Both replace what the clip held. */
void clip_copy(Clip *clip, const Draft *draft, int layer, Area area);
void clip_copy_object(Clip *clip, const Draft *draft, const TiledObject *object);
void clip_flip(Clip *clip, Flip flip);
Area clip_area(const Clip *clip, Tile at);
void clip_free(Clip *clip);

void selection_erase(Draft *draft, int layer, Area area);
/* In place. An object that would land on one outside the selection stays where it is. */
void selection_flip(Draft *draft, int layer, Area area, Flip flip);
