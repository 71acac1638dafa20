/* What happened, in order: the only thing that animation, sound and the log are told.
 *
 * An event carries the values before and after, so that applying the events to an earlier copy
 * gives everything that a player can see of the later state. In a duel, `piece` is the side. */
#pragma once

#include "base/memory.h"
#include "base/tile.h"
#include "combat/rules.h"

/* `piece` and `slot` say whom it concerns; the comments name the other fields in use. */
typedef enum EventKind {
    /* In a round */
    EVENT_MOVE,      /* uses move `id` on `other` (NONE: itself); CAUSE_REACTION if it is one */
    EVENT_FAILED,    /* its move, aimed at `other`, came to nothing: `cause` says why */
    EVENT_HP,        /* `before`, `after`, `cause`. CAUSE_BLOW: move `id` of `other`, with
                        effectiveness `detail`, and `critical` */
    EVENT_FELL,      /* felled by `other`, or NONE */
    EVENT_SWITCH,    /* the lead changes from slot `before` to slot `after`, by `cause` */
    EVENT_TRAIT,     /* ability or item `id` (CAUSE_ABILITY, CAUSE_ITEM) does what follows */
    EVENT_ENDURED,   /* survives with 1 HP */
    EVENT_RANK,      /* of Stat `detail`: `before`, `after`; CAUSE_FADED after a quiet turn */
    EVENT_STATUS,    /* `before`, `after` */
    EVENT_CONFUSION, /* the counter: `before`, `after` */
    EVENT_GUARD,     /* guarding: `before`, `after`; the streak is now `detail` */
    EVENT_LOCK,      /* locked into move `id`, in move slot `after` */
    EVENT_ELEMENT,   /* its only element is now `id` */
    EVENT_USED,      /* the uses spent of move slot `detail`: `before`, `after` */
    /* On the board */
    EVENT_TURN,       /* team `detail` begins round `after` */
    EVENT_FLAGS,      /* PieceFlags: `before`, `after` */
    EVENT_STEP,       /* to the next tile, `at`: CAUSE_WALK, or CAUSE_PUSH */
    EVENT_COLLISION,  /* with `other` (NONE: a wall) on the tile `at` */
    EVENT_CLASH,      /* attacks `other`, with move `id` */
    EVENT_CLASH_END,  /* that attack, and all that it led to, is over */
    EVENT_ARRIVED,    /* Placement `id` enters the board `at` */
    EVENT_LEFT,       /* its Presence is now `after`: out or escaped */
    EVENT_WOKE,       /* stops holding, and charges */
    EVENT_BOSS_ODDS,  /* before a draw: state `id` has `before` chances in `after` */
    EVENT_BOSS_STATE, /* drew state `id`, due in `after` more turns; tracks `other`; CAUSE_FORCED */
    EVENT_BOSS_WAITS, /* winds up or recovers (CAUSE_RECOVERY), for `after` more turns */
    EVENT_BOSS_ACTS,  /* carries out state `id`; or its shockwave rolls (CAUSE_SHOCKWAVE) */
    EVENT_BOSS_PHASE, /* `before`, `after` */
    EVENT_MARK,       /* marks `zone` as MarkKind `detail`, for state `id` */
    EVENT_UNMARK,     /* its marks of MarkKind `detail` are gone */
    EVENT_STAGGER,    /* `before`, `after`; parried by `other` */
    EVENT_TRIGGER,    /* Trigger `id` fires: show its lines, if it has any */
    EVENT_TERRAIN,    /* the tile `at` changes from terrain `before` to `after` */
    EVENT_GUESS,      /* at fixture `id`: `before` bulls and `after` cows */
    EVENT_BATTERED,   /* fixture `id`, by move slot `detail`: its HP `before`, `after` */
    EVENT_OPENED,     /* fixture `id`; CAUSE_BLOW if it was broken. A chest's loot is taken */
    EVENT_VOLLEY,     /* from fixture `id` at `other`: `after` bolts score */
    EVENT_OUTCOME,    /* Outcome `after`, for the OutcomeReason `detail` */
    EVENT_KIND_COUNT
} EventKind;

typedef enum Cause {
    CAUSE_NONE,
    /* Of a switch */
    CAUSE_CHOSEN,
    CAUSE_FALLEN,
    CAUSE_PIVOT,
    CAUSE_DRAGGED,
    /* Of a failure */
    CAUSE_MISSED,
    CAUSE_GUARDED,
    CAUSE_IMMUNE,
    CAUSE_PARALYSED,
    CAUSE_NO_TARGET,
    CAUSE_GUARD_BROKE, /* its own guard did not hold */
    /* Of a change in HP */
    CAUSE_BLOW,
    CAUSE_EFFECT,
    CAUSE_DRAIN,
    CAUSE_RECOIL,
    CAUSE_CONFUSION,
    CAUSE_POISON,
    CAUSE_BURN,
    CAUSE_COLLISION,
    CAUSE_TRAIL,
    CAUSE_BOLT,
    /* Of the rest */
    CAUSE_ABILITY,
    CAUSE_ITEM,
    CAUSE_REACTION,
    CAUSE_FADED,
    CAUSE_WALK,
    CAUSE_PUSH,
    CAUSE_FORCED,
    CAUSE_RECOVERY,
    CAUSE_SHOCKWAVE,
    CAUSE_COUNT
} Cause;

typedef struct Event {
    EventKind kind;
    Cause cause;
    int piece; /* NONE where it concerns no piece */
    int slot;
    int other;
    int id;
    int detail;
    int before;
    int after;
    bool critical;
    Tile at;
    Zone zone;
} Event;

/* Wherever a function takes one of these, it appends to it, and null means that nobody listens. */
typedef ARRAY(Event) EventLog;

/* The ids that logs and replays use. */
extern const char *const event_kind_ids[EVENT_KIND_COUNT];
extern const char *const cause_ids[CAUSE_COUNT];

void event_log_add(EventLog *log, Event event);
void event_log_add_all(EventLog *log, const EventLog *more);
void event_log_free(EventLog *log);

struct Squad;
/* Whether an event read from a file can safely be played on the squad, and told in words. */
bool event_fits_squad(const Rules *rules, const Event *event, const struct Squad *squad);
/* Plays an event on a displayed copy of the squad of event->piece. Ignores those of the board. */
void event_apply_to_squad(const Event *event, struct Squad *shown);
/* Whether a player could tell the two apart. */
bool squads_look_alike(const struct Squad *a, const struct Squad *b);
