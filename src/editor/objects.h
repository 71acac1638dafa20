/* Edits of a map's objects and properties. Each is part of an open edit, and names objects by id.
 */
#pragma once

#include "editor/draft.h"

/* Areas and triggers, which have a size of their own and may lie over anything. */
static inline bool class_is_region(int class) {
    return class == CLASS_AREA || class == CLASS_TRIGGER;
}

/* One of Tercet's, on a layer that is shown and not locked. */
bool objects_can_edit(const Draft *draft, const TiledObject *object);
/* The smallest that can be edited on that tile, with pieces before regions; or 0. */
int objects_at(const Draft *draft, Tile tile);
/* Whether a thing of that class could stand there, were the object `ignored` gone. */
bool objects_have_room(const Draft *draft, ObjectClass class, Area area, int ignored);

/* Returns the new object's id, or 0 where it has no room. */
int objects_add_copy(Draft *draft, const Node *model, ObjectClass class, Area area);
/* False, with nothing changed, where it has no room. */
bool objects_move(Draft *draft, int id, Area area);
/* Without asking for room, and without a refresh: for moving several at once. */
void objects_put(Draft *draft, const TiledObject *object, Area area);
void objects_remove(Draft *draft, int id);
/* Clears the properties that refer to it. */
void objects_forget(Draft *draft, const TiledObject *object);
/* Whatever referred to it by name still does. */
void objects_rename(Draft *draft, int id, const char *name);
/* With an id of 0, the map's own. A null or empty value returns the field to its default. */
void objects_set(Draft *draft, int id, FieldId field, const char *value);
void objects_set_number(Draft *draft, int id, FieldId field, int value);
/* The same on a node of any tree, without a refresh. */
void field_write(Node *owner, FieldId field, const char *value);
