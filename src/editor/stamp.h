/* New objects, which come ready to play. Each call is part of an open edit. */
#pragma once

#include "editor/brush.h"
#include "editor/objects.h"

/* What the palette places. */
typedef enum Stamp {
    STAMP_PLAYER,
    STAMP_ENEMY,
    STAMP_BOSS,
    STAMP_CHEST,
    STAMP_GATE,
    STAMP_BALLISTA,
    STAMP_AREA,
    STAMP_TRIGGER,
    STAMP_BEACON,
    STAMP_VILLAGE,
    STAMP_LEVER,
    STAMP_COUNT
} Stamp;

ObjectClass stamp_class(Stamp stamp);

typedef struct Stamping {
    Stamp stamp;
    Mirror mirror;
    int trigger;      /* the id of the trigger that brings the piece in, or 0 */
    bool has_purpose; /* so it does not become the goal of a map that lacks one */
    const char *body; /* the id of the boss, or of the squad's lead; any other leaves the choice */
} Stamping;

/* Both return the new object's id, or 0 where it has no room. */
int stamp_add(Draft *draft, Stamp stamp, Area area);
/* Also adds its mirror images. A gate, ballista or beacon paves impassable ground beneath it, so
 * that a gate put on a wall is a way through. */
int stamp_place(Draft *draft, Stamping how, Area area);
