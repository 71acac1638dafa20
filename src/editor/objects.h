/* Edits of a map's objects and properties. Each is part of an open edit. */
#pragma once

#include "editor/draft.h"

/* Areas and triggers, which have a size of their own and may lie over anything. */
static inline bool class_is_region(int class) {
    return class == CLASS_AREA || class == CLASS_TRIGGER;
}

/* Whether the field belongs to that class, which may be NONE, and refers to an object. */
static inline bool field_is_link_of(FieldId field, int class) {
    return class != NONE && schema_fields[field].kind == KIND_OBJECT &&
           field_belongs_to(field, class);
}

/* Whether it is one of Tercet's, on a layer that is shown and not locked. */
bool objects_can_edit(const Draft *draft, const TiledObject *object);
/* The id of the editable object on that tile, or 0. Pieces come first, then the smallest region. */
int objects_at(const Draft *draft, Tile tile);
/* Whether an object of that class fits there, not counting the one whose id is `ignored`. */
bool objects_have_room(const Draft *draft, ObjectClass class, Area area, int ignored);

/* Returns the new object's id, or 0 where it has no room. */
int objects_add_copy(Draft *draft, const Node *model, ObjectClass class, Area area);
/* The same, but it gets `id` unless that is 0: for an object that was removed and comes back. */
int objects_insert(Draft *draft, const Node *model, ObjectClass class, Area area, int id);
/* Call it before adding an object of that name. A link by name leads to the first such object, so
 * links to those that the new one would come before are changed to ids. */
void objects_reserve_name(Draft *draft, const char *name);
/* False, with nothing changed, where it has no room. */
bool objects_move(Draft *draft, int id, Area area);
/* Moves it with no check for room and no refresh, for moving several at once. */
void objects_put(Draft *draft, const TiledObject *object, Area area);
void objects_remove(Draft *draft, int id);
/* Clears the properties that refer to it. */
void objects_forget(Draft *draft, const TiledObject *object);
/* Properties that referred to it by name are changed to its id. */
void objects_rename(Draft *draft, int id, const char *name);
/* Sets an object's field, or with an id of 0 the map's. Null or "" restores the default. */
void objects_set(Draft *draft, int id, FieldId field, const char *value);
void objects_set_number(Draft *draft, int id, FieldId field, int value);
/* Sets that one field and no other, with no refresh. */
void objects_write(Subject subject, FieldId field, const char *value);
