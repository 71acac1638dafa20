/* What can ever happen on a map: which triggers can fire, who can arrive, and where each can go.
 *
 * It is a hopeful estimate, so whatever it rules out is really impossible. Pieces never get in each
 * other's way, foes come when they can, and a way that a trigger can open counts as open. */
#pragma once

#include "content/scenario/regions.h"

typedef struct Actor {
    bool is_present; /* it starts on the board, or can arrive in time to take part */
    Tile at;         /* which differs from the map's tile if it cannot stand there */
    Mover mover;
    unsigned teams;   /* a bit for each that it can be on */
    bool can_leave;   /* a trigger can remove it */
    bool can_be_hurt; /* likewise */
    int range;        /* of its longest attack */
    bool can_be_hit;  /* valid for the teams in Outlook.judged_teams */
} Actor;

/* The values that a flag can take lie between these. */
typedef struct FlagRange {
    int low;
    int high;
} FlagRange;

/* What an outlook takes for granted. All zeros is nothing. */
typedef struct Premise {
    TriggerSet closed;     /* these block their tiles from the start */
    TriggerSet avoided;    /* these are never set off */
    const Tile *player_at; /* unless null, the player's squads start there */
} Premise;

typedef struct Outlook {
    const Scenario *scenario;
    Regions regions;
    TriggerSet avoided;
    TriggerSet can_fire;
    TriggerSet in_time; /* those of them after which the player's side can still act */
    int last_round;
    FlagRange flags[FLAGS_MAX];
    Actor actors[PLACEMENTS_MAX]; /* one for each placement */
    unsigned judged_teams;
} Outlook;

void outlook_make(Outlook *outlook, const Scenario *scenario, Premise premise);
void outlook_free(Outlook *outlook);

/* Whether the placement can arrive, and then bring some part of itself into the area. */
bool outlook_can_reach(Outlook *outlook, int placement, Area area);
/* Whether the placement and any piece that is hostile to it can come within that piece's range. */
bool outlook_can_be_hit(Outlook *outlook, int placement);
/* Whether it can come near enough to open, visit or pull the fixture. */
bool outlook_can_use(Outlook *outlook, int placement, int fixture);
/* Whether the area has terrain that a TRIGGER_DESTROYED or a star would miss. */
bool outlook_can_destroy(const Outlook *outlook, Area area, bool buildings_only);

static inline bool outlook_can_join(const Outlook *outlook, int placement, Team team) {
    return outlook->actors[placement].teams >> team & 1;
}
