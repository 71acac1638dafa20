/* A selection: the cells of one layer in an area, and the objects that lie wholly inside it.
 * Changes to the map are part of an open edit. A `layer` of NONE leaves the cells out. */
#pragma once

#include "editor/brush.h"

typedef struct ClipObject {
    Node *node;
    int id;
    ObjectClass class;
    Area area; /* from the clip's top left */
} ClipObject;

/* All zeros is empty. Its gids mean something only in the map that they came from. */
typedef struct Clip {
    Cells *cells;
    ARRAY(ClipObject) objects;
} Clip;

/* Both replace what the clip held. */
void clip_copy(Clip *clip, const Draft *draft, int layer, Area area);
void clip_copy_object(Clip *clip, const Draft *draft, const TiledObject *object);
void clip_flip(Clip *clip, const TiledMap *map, Flip flip);
/* Empty cells let the map show through, and an object with no room is left out. Returns how many
 * were. Copies that referred to each other's originals refer to each other. */
int clip_paste(const Clip *clip, Draft *draft, int layer, Tile at);
Area clip_area(const Clip *clip, Tile at);
void clip_free(Clip *clip);

void selection_erase(Draft *draft, int layer, Area area);
/* In place. An object that would land on one outside the selection stays where it is. */
void selection_flip(Draft *draft, int layer, Area area, Flip flip);
