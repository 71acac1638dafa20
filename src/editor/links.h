/* How a map's triggers are tied to its other objects, and to each other. */
#pragma once

#include "editor/objects.h"

typedef enum LinkKind {
    LINK_CAUSE,  /* the other object sets the trigger off, or is in a condition */
    LINK_EFFECT, /* the trigger acts on it, or brings it in */
    LINK_FLAG,   /* it is a trigger that reads a flag which this one sets */
} LinkKind;

typedef struct Link {
    LinkKind kind;
    const TiledObject *trigger;
    const TiledObject *other;
} Link;

typedef ARRAY(Link) Links;

/* Free the items. They hold until the draft is next edited. */
Links links_find(const Draft *draft);
