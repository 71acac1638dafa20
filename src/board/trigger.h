/* What a map makes happen: when something occurs, and if some conditions hold, a trigger carries
 * out its actions. This is only their description; trigger_watch.h asks about them in a battle. */
#pragma once

#include "base/tile.h"
#include "board/team.h"
#include "combat/rules.h"

enum {
    TRIGGERS_MAX = 64,
    TRIGGER_TILES_MAX = 1024, /* that a map's triggers change in all */
    CONDITIONS_MAX = 4,
    ACTIONS_MAX = 12,
    LOOP_PASSES_MAX = 32, /* a trigger that fires more often than this in one go is in a loop */
    FLAGS_MAX = 32,
    FLAG_NAME_SIZE = 32,
    FLAG_VALUE_MAX = 9999, /* either way from 0 */
};

/* Most watch the one `placement`, or with NONE any piece of `team`. */
#define TRIGGER_KINDS(X)                                                                           \
    X(TRIGGER_ROUND, "round", N_("A round begins"))          /* the turn of `team` in `round` */   \
    X(TRIGGER_ENTERED, "entered", N_("A piece enters here")) /* it stops in `area` */              \
    X(TRIGGER_OUT, "out", N_("A squad falls"))               /* it has nobody standing */          \
    X(TRIGGER_HURT, "hurt", N_("A squad is hurt"))           /* it is at half HP or less */        \
    X(TRIGGER_MOVED, "moved", N_("A piece moves"))                                                 \
    X(TRIGGER_ATTACKED, "attacked", N_("A piece attacks"))                                         \
    X(TRIGGER_SWITCHED, "switched", N_("A squad switches"))                                        \
    X(TRIGGER_VISITED, "visited", N_("A village is visited")) /* `subject` is the fixture */       \
    X(TRIGGER_USED, "used", N_("A lever or lock is used"))    /* likewise */                       \
    X(TRIGGER_TALKED, "talked", N_("Two squads talk"))        /* `subject` is who is spoken to */  \
    X(TRIGGER_DESTROYED, "destroyed", N_("Terrain here is destroyed")) /* a tile of `area` */      \
    X(TRIGGER_FLAG, "flag", N_("A flag is set")) /* flag `subject` changes, and not to 0 */
typedef enum TriggerKind { TRIGGER_KINDS(KIND_VALUE) } TriggerKind;
#define TRIGGER_KIND_COUNT KIND_COUNT(TRIGGER_KINDS)

#define COMPARISONS(X)                                                                             \
    X(COMPARE_EQUAL, "equal", N_("is"))                                                            \
    X(COMPARE_UNEQUAL, "not", N_("is not"))                                                        \
    X(COMPARE_AT_LEAST, "at_least", N_("is at least"))                                             \
    X(COMPARE_AT_MOST, "at_most", N_("is at most"))
typedef enum Comparison { COMPARISONS(KIND_VALUE) } Comparison;

/* Each measures a number. The comments say what the `subject` is. */
#define CONDITION_KINDS(X)                                                                         \
    X(IF_ALWAYS, "none", N_("Always"))                                                             \
    X(IF_FLAG, "flag", N_("A flag is set")) /* a flag, as in the next two */                       \
    X(IF_NO_FLAG, "no_flag", N_("A flag is not set"))                                              \
    X(IF_COUNTER, "counter", N_("A counter"))                                                      \
    X(IF_SQUAD, "squad", N_("The squad that set it off")) /* a placement: 1 if it is that one */   \
    X(IF_FIGHTER, "fighter", N_("That squad's lead"))     /* a fighter, likewise */                \
    X(IF_DIFFICULTY, "difficulty", N_("The difficulty"))                                           \
    X(IF_STANDING, "standing", N_("The number of squads")) /* a team */
typedef enum ConditionKind { CONDITION_KINDS(KIND_VALUE) } ConditionKind;

typedef struct TriggerCondition {
    ConditionKind kind;
    int subject;
    Comparison comparison;
    int value; /* what the measure is compared with */
} TriggerCondition;

/* The comments name the members of TriggerAction that each uses. "Targets" are the pieces that
 * `placement` and `whose` choose. */
#define ACTION_KINDS(X)                                                                            \
    X(DO_NOTHING, "none", N_("Do nothing"))                                                        \
    X(DO_SPEAK, "speak", N_("Speak"))                /* `speech` */                                \
    X(DO_HINT, "hint", N_("Show a hint"))            /* see Trigger.hint */                        \
    X(DO_LOOK, "look", N_("Move the camera"))        /* `area` */                                  \
    X(DO_BRING, "bring", N_("Bring a squad in"))     /* `placement` */                             \
    X(DO_MOVE, "move", N_("Move a squad"))           /* targets, to `area` */                      \
    X(DO_REMOVE, "remove", N_("Remove a squad"))     /* targets */                                 \
    X(DO_ENLIST, "enlist", N_("Recruit a squad"))    /* `placement` joins the player for good */   \
    X(DO_TEAM, "team", N_("Change a squad's team"))  /* targets; `subject` is the team */          \
    X(DO_POSTURE, "posture", N_("Change a posture")) /* targets; `subject` is the posture */       \
    X(DO_TILES, "tiles", N_("Change tiles"))         /* `area`; `subject` is the terrain */        \
    X(DO_GOLD, "gold", N_("Give gold"))              /* `amount` */                                \
    X(DO_ITEM, "item", N_("Give an item"))           /* `subject` */                               \
    X(DO_RECRUIT, "recruit", N_("Give a recruit"))   /* fighter `subject`, of level `amount` */    \
    X(DO_HEAL, "heal", N_("Heal"))                   /* targets, by `amount` percent */            \
    X(DO_HURT, "hurt", N_("Hurt"))                   /* likewise, but it leaves 1 HP */            \
    X(DO_SET, "set", N_("Set a flag"))               /* flag `subject`, to `amount` */             \
    X(DO_ADD, "add", N_("Add to a counter"))         /* likewise */                                \
    X(DO_OBJECTIVE, "objective", N_("Change the objective")) /* `subject`, in later_objectives */  \
    X(DO_MUSIC, "music", N_("Change the music"))             /* `subject` is a Tune */             \
    X(DO_WIN, "win", N_("Win the battle"))                                                         \
    X(DO_LOSE, "lose", N_("Lose the battle"))
typedef enum ActionKind { ACTION_KINDS(KIND_VALUE) } ActionKind;

/* Saves hold these by number, so a new one goes at the end. */
#define TUNES(X)                                                                                   \
    X(TUNE_USUAL, "usual", N_("As usual"))                                                         \
    X(TUNE_BATTLE, "battle", N_("Battle"))                                                         \
    X(TUNE_BOSS, "boss", N_("Boss"))                                                               \
    X(TUNE_CAMP, "camp", N_("Camp"))                                                               \
    X(TUNE_TITLE, "title", N_("Main theme"))                                                       \
    X(TUNE_SILENCE, "silence", N_("Silence"))                                                      \
    X(TUNE_FROST, "frost", N_("Frost"))                                                            \
    X(TUNE_EMBER, "ember", N_("Ember"))                                                            \
    X(TUNE_RIVALS, "rivals", N_("Rivals"))                                                         \
    X(TUNE_FINALE, "finale", N_("Finale"))
typedef enum Tune { TUNES(KIND_VALUE) } Tune;
#define TUNE_COUNT KIND_COUNT(TUNES)

typedef struct Line {
    const char *speaker; /* a fighter's or boss's id, any other name, or "" for the narrator */
    const char *text;
} Line;

typedef struct Speech {
    const Line *lines;
    int count;
} Speech;

typedef struct TriggerAction {
    ActionKind kind;
    int placement; /* the one piece that it acts on, or NONE */
    int whose;     /* without that: the team that it acts on, or NONE for whoever set it off */
    int subject;
    int amount;
    Area area;
    bool is_lasting; /* new tiles never turn into others by themselves, as ice would melt */
    Speech speech;
    const char *reason; /* for a win or a loss, in the map's own words; or null */
} TriggerAction;

/* In order, it makes any changes of tiles that its actions begin with, brings in the placements
 * that name it, carries out its other actions, and speaks its own `lines`. */
typedef struct Trigger {
    TriggerKind kind;
    Team team;
    int round;
    Area area;
    int placement;
    int subject;
    bool repeats;
    int pause;        /* the rounds that one of TRIGGER_ROUND skips between its firings */
    const char *name; /* its object's, and may be "" */
    int id;           /* likewise */
    TriggerCondition *conditions;
    int condition_count;
    TriggerAction *actions;
    int action_count;
    const Line *lines;
    int line_count;
    const char *hint; /* stays on screen until another trigger fires with one; may be "" */
} Trigger;

/* A bit for each trigger. */
typedef uint64_t TriggerSet;

/* A named number. It serves as a counter too, and is set unless it is 0. */
typedef struct MapFlag {
    const char *name;
    int initial; /* a campaign carries a flag in by changing this */
} MapFlag;

extern const char *const trigger_kind_ids[TRIGGER_KIND_COUNT];

static inline TriggerSet trigger_bit(int trigger) {
    return (TriggerSet)1 << trigger;
}

/* Whether it is a piece that sets such a trigger off. */
static inline bool trigger_kind_has_piece(TriggerKind kind) {
    return kind != TRIGGER_ROUND && kind != TRIGGER_DESTROYED && kind != TRIGGER_FLAG;
}

static inline bool condition_tests_flag(const TriggerCondition *condition) {
    return condition->kind == IF_FLAG || condition->kind == IF_NO_FLAG ||
           condition->kind == IF_COUNTER;
}

static inline bool action_sets_flag(const TriggerAction *action) {
    return action->kind == DO_SET || action->kind == DO_ADD;
}

/* Whether the number that the condition measures would meet it. */
bool condition_accepts(const TriggerCondition *condition, int measured);
/* Its first action of that kind, or null. */
const TriggerAction *trigger_action(const Trigger *trigger, ActionKind kind);
/* Whether it has an action of that kind that names the placement. */
bool trigger_acts_on(const Trigger *trigger, ActionKind kind, int placement);
bool trigger_sets_flag(const Trigger *trigger, int flag);
/* Whether it waits for the flag, or tests it. */
bool trigger_reads_flag(const Trigger *trigger, int flag);
