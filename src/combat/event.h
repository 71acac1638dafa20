/* Events say what happened, in order. Animation, sound and the log are driven by them alone.
 *
 * An event carries the values before and after, so applying the events to an earlier copy of the
 * state gives everything that a player can see of the later one. In a duel, `piece` is the side. */
#pragma once

#include "base/memory.h"
#include "base/tile.h"
#include "combat/rules.h"

/* Each comment names the member of Event that holds the details. First, what happens to a squad in
 * a duel or on the board. */
#define ROUND_EVENTS(X)                                                                            \
    X(EVENT_MOVE, "move")       /* `move` on `other` (NONE: itself); perhaps CAUSE_REACTION */     \
    X(EVENT_FAILED, "failed")   /* its move at `other` came to nothing; `cause` says why */        \
    X(EVENT_HP, "hp")           /* `hp`, by `cause`; a CAUSE_BLOW comes from `other` */            \
    X(EVENT_FELL, "fell")       /* felled by `other`, or NONE */                                   \
    X(EVENT_SWITCH, "switch")   /* `lead`, by `cause` */                                           \
    X(EVENT_TRAIT, "trait")     /* `trait` does what follows; `cause` says of which kind it is */  \
    X(EVENT_ENDURED, "endured") /* survives with 1 HP */                                           \
    X(EVENT_RANK, "rank")       /* `rank`; CAUSE_FADED after a quiet turn */                       \
    X(EVENT_STATUS, "status")   /* `status` */                                                     \
    X(EVENT_CONFUSION, "confusion") /* `confusion` */                                              \
    X(EVENT_GUARD, "guard")         /* `guard` */                                                  \
    X(EVENT_LOCK, "lock")           /* `lock`: it may use only that move */                        \
    X(EVENT_ELEMENT, "element")     /* `element` is now its only one */                            \
    X(EVENT_USED, "used")           /* `uses` */                                                   \
    X(EVENT_METER, "meter")         /* `meter`: who has landed a blow toward its tercet */         \
    X(EVENT_ITEM, "item")           /* `item`: it has stolen that from `other`, or lost it */

#define BOSS_EVENTS(X)                                                                             \
    X(EVENT_BOSS_ODDS, "boss_odds")   /* `odds` of one state, just before a draw */                \
    X(EVENT_BOSS_STATE, "boss_state") /* `boss` drew a state; tracks `other`; CAUSE_FORCED */      \
    X(EVENT_BOSS_WAITS, "boss_waits") /* `boss` winds up, or recovers (CAUSE_RECOVERY) */          \
    X(EVENT_BOSS_ACTS, "boss_acts")   /* `boss` carries out its state, or its CAUSE_SHOCKWAVE */   \
    X(EVENT_BOSS_PHASE, "boss_phase") /* `phase` */                                                \
    X(EVENT_MARK, "mark")             /* `mark` */                                                 \
    X(EVENT_UNMARK, "unmark")         /* its marks of `mark.kind` are gone */                      \
    X(EVENT_STAGGER, "stagger")       /* `staggered`, by the parry of `other` */                   \
    X(EVENT_PARRIES, "parries")       /* `parries` in a row against it */

#define BOARD_EVENTS(X)                                                                            \
    X(EVENT_TURN, "turn")           /* `turn` begins */                                            \
    X(EVENT_FLAGS, "flags")         /* `flags` */                                                  \
    X(EVENT_STEP, "step")           /* to `tile`; `cause` says how */                              \
    X(EVENT_COLLISION, "collision") /* with `other` (NONE: a wall) on `tile` */                    \
    X(EVENT_CLASH, "clash")         /* attacks `other` with `move` */                              \
    X(EVENT_CLASH_END, "clash_end") /* that attack, aim or tercet is over */                       \
    X(EVENT_ARRIVED, "arrived")     /* `arrival` */                                                \
    X(EVENT_LEFT, "left")           /* `presence`: it is out, or has gone */                       \
    X(EVENT_WOKE, "woke")           /* stops holding, and charges */                               \
    X(EVENT_TRIGGER, "trigger")     /* `trigger` fires: show its lines, if it has any */           \
    X(EVENT_TERRAIN, "terrain")     /* `terrain`, by `cause`; none for a trigger */                \
    X(EVENT_GUESS, "guess")         /* `guess` at a lock */                                        \
    X(EVENT_BATTERED, "battered")   /* `battered`: a gate's HP */                                  \
    X(EVENT_OPENED, "opened")       /* `fixture`; CAUSE_BLOW if it was broken */                   \
    X(EVENT_VOLLEY, "volley")       /* `volley` at `other` */                                      \
    X(EVENT_OUTCOME, "outcome")     /* `outcome` */                                                \
    X(EVENT_ENTRANCE, "entrance")   /* `entrance` does what follows */                             \
    X(EVENT_TERCET, "tercet")       /* strikes `tercet` */                                         \
    X(EVENT_AIM, "aim")             /* `aim`: uses a move on an empty tile */                      \
    X(EVENT_ARC, "arc")             /* reaches it from `tile` */                                   \
    X(EVENT_TILE_HP, "tile_hp")     /* `terrain` holds a tile's HP */                              \
    X(EVENT_AGEING, "ageing")       /* the tiles that `turn.team` changed lose a round */          \
    X(EVENT_SCORE, "score")         /* `score`, for the beacon that it stands on */                \
    X(EVENT_SUMMONED, "summoned")   /* `summoned` by `other` */

/* What squads do to set triggers off, and what triggers do that no other event tells. */
#define TRIGGER_EVENTS(X)                                                                          \
    X(EVENT_USE, "use")         /* visits the village, or pulls the lever, `fixture` */            \
    X(EVENT_TALK, "talk")       /* to `other` */                                                   \
    X(EVENT_ACTION, "action")   /* `action`: speech, a gift, the camera, music or an objective */  \
    X(EVENT_COUNTER, "counter") /* `counter`: one of the map's flags changes */                    \
    X(EVENT_TEAM, "team")       /* `team` */                                                       \
    X(EVENT_POSTURE, "posture") /* `posture` */                                                    \
    X(EVENT_STAR_LOST, "star_lost") /* `star` can no longer be earned */                           \
    X(EVENT_LOOP, "loop")           /* `trigger` was in a loop, and fires no more */

#define EVENT_KINDS(X) ROUND_EVENTS(X) BOSS_EVENTS(X) BOARD_EVENTS(X) TRIGGER_EVENTS(X)
typedef enum EventKind { EVENT_KINDS(KIND_VALUE) } EventKind;
#define EVENT_KIND_COUNT KIND_COUNT(EVENT_KINDS)

#define SWITCH_CAUSES(X)                                                                           \
    X(CAUSE_CHOSEN, "chosen")                                                                      \
    X(CAUSE_FALLEN, "fallen")                                                                      \
    X(CAUSE_PIVOT, "pivot")                                                                        \
    X(CAUSE_DRAGGED, "dragged")

#define FAILURE_CAUSES(X)                                                                          \
    X(CAUSE_MISSED, "missed")                                                                      \
    X(CAUSE_GUARDED, "guarded")                                                                    \
    X(CAUSE_IMMUNE, "immune")                                                                      \
    X(CAUSE_PARALYSED, "paralysed")                                                                \
    X(CAUSE_NO_TARGET, "no_target")                                                                \
    X(CAUSE_GUARD_BROKE, "guard_broke") /* its own guard did not hold */

/* The causes of a change in HP come first. */
#define OTHER_CAUSES(X)                                                                            \
    X(CAUSE_BLOW, "blow")                                                                          \
    X(CAUSE_EFFECT, "effect")                                                                      \
    X(CAUSE_DRAIN, "drain")                                                                        \
    X(CAUSE_RECOIL, "recoil")                                                                      \
    X(CAUSE_CONFUSION, "confusion")                                                                \
    X(CAUSE_POISON, "poison")                                                                      \
    X(CAUSE_BURN, "burn")                                                                          \
    X(CAUSE_COLLISION, "collision")                                                                \
    X(CAUSE_TRAIL, "trail")                                                                        \
    X(CAUSE_BOLT, "bolt")                                                                          \
    X(CAUSE_HAZARD, "hazard")                                                                      \
    X(CAUSE_TERRAIN, "terrain") /* a terrain's hook */                                             \
    X(CAUSE_ARC, "arc")                                                                            \
    X(CAUSE_TERCET, "tercet")                                                                      \
    X(CAUSE_RIPOSTE, "riposte")                                                                    \
    X(CAUSE_ABILITY, "ability")                                                                    \
    X(CAUSE_ITEM, "item")                                                                          \
    X(CAUSE_REACTION, "reaction")                                                                  \
    X(CAUSE_FADED, "faded")                                                                        \
    X(CAUSE_WALK, "walk")                                                                          \
    X(CAUSE_PUSH, "push")                                                                          \
    X(CAUSE_FORCED, "forced")                                                                      \
    X(CAUSE_RECOVERY, "recovery")                                                                  \
    X(CAUSE_SHOCKWAVE, "shockwave")                                                                \
    X(CAUSE_DEPLOYED, "deployed")                                                                  \
    X(CAUSE_SLIDE, "slide")                                                                        \
    X(CAUSE_SWAP, "swap")                                                                          \
    X(CAUSE_ELEMENT, "element") /* a tile is struck by one */                                      \
    X(CAUSE_SPREAD, "spread")   /* or by its neighbour's */                                        \
    X(CAUSE_EXPIRED, "expired") /* its rounds have run out */                                      \
    X(CAUSE_TRIGGER, "trigger")                                                                    \
    X(CAUSE_TALENT, "talent")                                                                      \
    X(CAUSE_RELIC, "relic")

#define CAUSES(X) X(CAUSE_NONE, "") SWITCH_CAUSES(X) FAILURE_CAUSES(X) OTHER_CAUSES(X)
typedef enum Cause { CAUSES(KIND_VALUE) } Cause;
#define CAUSE_COUNT KIND_COUNT(CAUSES)

typedef struct Change {
    int before;
    int after;
} Change;

/* Moves, states, fixtures and the like are indices into the Rules or the Scenario. */
typedef struct Event {
    EventKind kind;
    Cause cause;
    int piece; /* whom it concerns, or NONE */
    int slot;  /* that piece's member */
    int other; /* a second piece, or NONE */
    /* clang-format off */
    union {
        int move, trait, element, presence, trigger, fixture, entrance, star;
        Change lead, status, confusion, flags, phase, staggered, meter, parries, team, posture, item;
        Tile tile;
        struct { int before, after, move, effectiveness; bool critical; } hp;
        struct { int stat, before, after; } rank;
        struct { int before, after, streak; } guard;
        struct { int move, slot; } lock;
        struct { int slot, before, after; } uses;
        struct { int state, weight, total; } odds;
        struct { int state, turns_left; } boss;
        struct { int kind, state; Zone zone; } mark;
        struct { int team, round; } turn;
        struct { int placement; Tile at; } arrival;
        struct { Tile at; int before, after, team; } terrain; /* a `team` of NONE: it lasts */
        struct { int id; Zone zone; } tercet;
        struct { int move; Tile at; } aim;
        struct { int team, before, after; } score;
        struct { int state; Tile at; int fighter; } summoned; /* a boss's state, or else a fighter */
        struct { int fixture, bulls, cows; } guess;
        struct { int fixture, move_slot, before, after; } battered;
        struct { int fixture, hits; } volley;
        struct { int result, reason; } outcome;
        struct { int trigger, index; } action;
        struct { int flag, before, after; } counter;
    };
    /* clang-format on */
} Event;

/* Whether it is one of ROUND_EVENTS, which are all that a duel has. */
static inline bool event_is_of_round(const Event *event) {
    return (int)event->kind < KIND_COUNT(ROUND_EVENTS);
}

static inline bool event_is_of_boss(const Event *event) {
    return in_range((int)event->kind - KIND_COUNT(ROUND_EVENTS), 0, KIND_COUNT(BOSS_EVENTS) - 1);
}

static inline bool event_is_of_trigger(const Event *event) {
    return (int)event->kind >= EVENT_KIND_COUNT - KIND_COUNT(TRIGGER_EVENTS);
}

/* A function that takes an EventLog appends to it. Pass null if the events are not wanted. */
typedef ARRAY(Event) EventLog;

/* The ids that logs and replays use. */
extern const char *const event_kind_ids[EVENT_KIND_COUNT];
extern const char *const cause_ids[CAUSE_COUNT];

void event_log_add(EventLog *log, Event event);
void event_log_add_all(EventLog *log, const EventLog *more);
void event_log_free(EventLog *log);

struct Squad;
/* Whether an event read from a file can safely be applied to the squad, and narrated. */
bool event_fits_squad(const Rules *rules, const Event *event, const struct Squad *squad);
/* Whether an EVENT_METER makes the squad ready for its tercet. */
bool event_fills_meter(const Event *event, const struct Squad *squad);
/* Plays an event on a displayed copy of the squad of event->piece. Ignores those of the board. */
void event_apply_to_squad(const Event *event, struct Squad *shown);
