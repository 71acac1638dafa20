/* The kinds that rules files name. base/kinds.h explains these tables. */
#pragma once

#include "base/kinds.h"

/* The last column is a short caption. The stats that have ranks come first. */
#define STATS(X)                                                                                   \
    X(STAT_ATTACK, "attack", N_("Attack"), N_("ATK"))                                              \
    X(STAT_DEFENSE, "defense", N_("Defense"), N_("DEF"))                                           \
    X(STAT_MAGIC, "magic", N_("Magic"), N_("MAG"))                                                 \
    X(STAT_RESIST, "resist", N_("Resist"), N_("RES"))                                              \
    X(STAT_SPEED, "speed", N_("Speed"), N_("SPD"))                                                 \
    X(STAT_HP, "hp", N_("HP"), N_("HP"))
typedef enum Stat { STATS(KIND_VALUE) } Stat;
#define STAT_COUNT KIND_COUNT(STATS)
#define RANKED_STATS ((int)STAT_HP)

#define STATUSES(X)                                                                                \
    X(STATUS_NONE, "", N_("Healthy"))                                                              \
    X(STATUS_BURN, "burn", N_("Burn"))                                                             \
    X(STATUS_POISON, "poison", N_("Poison"))                                                       \
    X(STATUS_TOXIC, "toxic", N_("Toxic"))                                                          \
    X(STATUS_PARALYSIS, "paralysis", N_("Paralysis"))
typedef enum Status { STATUSES(KIND_VALUE) } Status;
#define STATUS_COUNT KIND_COUNT(STATUSES)

#define GAITS(X)                                                                                   \
    X(GAIT_FOOT, "foot", N_("Foot"))                                                               \
    X(GAIT_SWIFT, "swift", N_("Swift"))                                                            \
    X(GAIT_HEAVY, "heavy", N_("Heavy"))                                                            \
    X(GAIT_WING, "wing", N_("Wing"))                                                               \
    X(GAIT_FIN, "fin", N_("Fin"))
typedef enum Gait { GAITS(KIND_VALUE) } Gait;
#define GAIT_COUNT KIND_COUNT(GAITS)
/* How a stranded lead moves: any tile that some gait can enter costs it 1. */
#define GAIT_WADE GAIT_COUNT

#define MOVE_KINDS(X)                                                                              \
    X(MOVE_PHYSICAL, "physical", N_("Physical"))                                                   \
    X(MOVE_MAGIC, "magic", N_("Magic"))                                                            \
    X(MOVE_SUPPORT, "support", N_("Support"))
typedef enum MoveKind { MOVE_KINDS(KIND_VALUE) } MoveKind;
#define MOVE_KIND_COUNT KIND_COUNT(MOVE_KINDS)

#define MOVE_TARGETS(X)                                                                            \
    X(TARGET_FOE, "foe")                                                                           \
    X(TARGET_SELF, "self")                                                                         \
    X(TARGET_ALLY, "ally")
typedef enum MoveTarget { MOVE_TARGETS(KIND_VALUE) } MoveTarget;
#define TARGET_COUNT KIND_COUNT(MOVE_TARGETS)

#define EFFECT_KINDS(X)                                                                            \
    X(EFFECT_HEAL, "heal")                                                                         \
    X(EFFECT_HURT, "hurt")                                                                         \
    X(EFFECT_DRAIN, "drain")                                                                       \
    X(EFFECT_RECOIL, "recoil")                                                                     \
    X(EFFECT_RANK, "rank")                                                                         \
    X(EFFECT_STATUS, "status")                                                                     \
    X(EFFECT_CURE, "cure")                                                                         \
    X(EFFECT_CONFUSE, "confuse")                                                                   \
    X(EFFECT_GUARD, "guard")                                                                       \
    X(EFFECT_SWITCH, "switch")                                                                     \
    X(EFFECT_SCALE, "scale") /* a stat; or the damage, on HOOK_ATTACKING or HOOK_DEFENDING */      \
    X(EFFECT_LOCK_MOVE, "lock_move")                                                               \
    X(EFFECT_TAKE_MOVE_ELEMENT, "take_move_element")                                               \
    X(EFFECT_ENDURE, "endure")                                                                     \
    X(EFFECT_PUSH, "push")     /* the foe slides `by` tiles; toward the user if negative */        \
    X(EFFECT_STRIDE, "stride") /* on HOOK_STAT: `by` more move points */                           \
    X(EFFECT_STEAL, "steal")   /* a user with no item takes the foe's, for this battle */
typedef enum EffectKind { EFFECT_KINDS(KIND_VALUE) } EffectKind;
#define EFFECT_KIND_COUNT KIND_COUNT(EFFECT_KINDS)

#define HOOKS(X)                                                                                   \
    X(HOOK_SWITCH_IN, "switch_in")                                                                 \
    X(HOOK_SWITCH_OUT, "switch_out")                                                               \
    X(HOOK_MOVE_CHOSEN, "move_chosen")                                                             \
    X(HOOK_BEFORE_MOVE, "before_move")                                                             \
    X(HOOK_LETHAL_HIT, "lethal_hit")                                                               \
    X(HOOK_TOUCHED, "touched")                                                                     \
    X(HOOK_ROUND_END, "round_end")                                                                 \
    X(HOOK_STAT, "stat")                                                                           \
    X(HOOK_ATTACKING, "attacking")                                                                 \
    X(HOOK_DEFENDING, "defending")
typedef enum Hook { HOOKS(KIND_VALUE) } Hook;
#define HOOK_COUNT KIND_COUNT(HOOKS)

/* "Hurt" is at half HP or less. */
#define CONDITIONS(X)                                                                              \
    X(CONDITION_ALWAYS, "")                                                                        \
    X(CONDITION_HURT, "hurt")                                                                      \
    X(CONDITION_UNHURT, "unhurt")                                                                  \
    X(CONDITION_AFFLICTED, "afflicted")                                                            \
    X(CONDITION_FOE_HURT, "foe_hurt")                                                              \
    X(CONDITION_FOE_AFFLICTED, "foe_afflicted")                                                    \
    X(CONDITION_IN_COVER, "in_cover")                                                              \
    X(CONDITION_PHYSICAL, "physical")                                                              \
    X(CONDITION_MAGIC, "magic")
typedef enum Condition { CONDITIONS(KIND_VALUE) } Condition;
#define CONDITION_COUNT KIND_COUNT(CONDITIONS)

/* What entrances, tercets and bosses' states do to the board. */
#define BOARD_EFFECT_KINDS(X)                                                                      \
    X(BOARD_LEAD, "")         /* one of EFFECT_KINDS, on the lead */                               \
    X(BOARD_PUSH, "push")     /* `by` tiles away from the user; toward it if negative */           \
    X(BOARD_SWAP, "swap")     /* trades places with the user */                                    \
    X(BOARD_GROUND, "ground") /* `element` acts on the tiles, as a move of it would */             \
    X(BOARD_LAY, "lay")       /* open ground becomes `terrain` */                                  \
    X(BOARD_LEAP, "leap")     /* its next walk passes over foes, and every step costs 1 */         \
    X(BOARD_LURE, "lure")     /* it takes the next blow that is aimed at a friend beside it */     \
    X(BOARD_ROOT, "root")     /* it cannot walk in its next turn */                                \
    X(BOARD_DAZE, "daze")     /* it cannot react until its next turn */                            \
    X(BOARD_COW, "cow")       /* it has no free switch in its next turn */                         \
    X(BOARD_PRIME, "prime")   /* its lead counts toward its tercet */                              \
    X(BOARD_SPOIL, "spoil")   /* the count toward its tercet starts again */                       \
    X(BOARD_SUMMON, "summon") /* a `fighter` comes, unless its team has `most` such squads */
typedef enum BoardEffectKind { BOARD_EFFECT_KINDS(KIND_VALUE) } BoardEffectKind;

/* Which of the pieces in its range a board effect acts on. */
#define RECIPIENTS(X)                                                                              \
    X(WHO_SELF, "self")                                                                            \
    X(WHO_FOE, "foe") /* the nearest; of equals, the one whose lead has the least of its HP */     \
    X(WHO_FOES, "foes")                                                                            \
    X(WHO_FRIEND, "friend") /* chosen as `foe` is; for healing, the most hurt */                   \
    X(WHO_FRIENDS, "friends")                                                                      \
    X(WHO_TILES, "tiles") /* every tile in range, for `ground` and `lay` */
typedef enum Recipient { RECIPIENTS(KIND_VALUE) } Recipient;

#define TERCET_SHAPES(X)                                                                           \
    X(TERCET_BLAST, "blast")   /* a tile within `range`, and `size` steps around it */             \
    X(TERCET_LINE, "line")     /* `range` tiles straight ahead */                                  \
    X(TERCET_AROUND, "around") /* every tile within `size` of the squad, diagonals too */          \
    X(TERCET_SWEEP, "sweep")   /* a tile within `range`, and `size` to its left and right */
typedef enum TercetShape { TERCET_SHAPES(KIND_VALUE) } TercetShape;

#define BOSS_ACTIONS(X)                                                                            \
    X(BOSS_REST, "rest") /* and uses its `move` on itself, if it has one */                        \
    X(BOSS_WALK, "walk")                                                                           \
    X(BOSS_RETREAT, "retreat")                                                                     \
    X(BOSS_STRIKE, "strike")                                                                       \
    X(BOSS_SUMMON, "summon")
typedef enum BossAction { BOSS_ACTIONS(KIND_VALUE) } BossAction;
#define BOSS_ACTION_COUNT KIND_COUNT(BOSS_ACTIONS)

#define BOSS_SHAPES(X)                                                                             \
    X(SHAPE_AROUND, "around")   /* every tile within `reach`, diagonals too */                     \
    X(SHAPE_TRACK, "track")     /* the nearest squad, wherever it goes within `reach` */           \
    X(SHAPE_LINE, "line")       /* a lane `reach` long toward the nearest squad */                 \
    X(SHAPE_CROSS, "cross")     /* all four lanes */                                               \
    X(SHAPE_SCATTER, "scatter") /* under each squad within `reach`, and `spread` steps around */
typedef enum BossShape { BOSS_SHAPES(KIND_VALUE) } BossShape;
#define SHAPE_COUNT KIND_COUNT(BOSS_SHAPES)

#define BOSS_CONDITIONS(X)                                                                         \
    X(BOSS_IF_NEVER, "")                                                                           \
    X(BOSS_IF_SQUAD_CLOSE, "squad_close")     /* a squad stands beside it */                       \
    X(BOSS_IF_NONE_IN_REACH, "none_in_reach") /* the state would mark no squad */                  \
    X(BOSS_IF_PINNING, "pinning")             /* it pins a squad to a wall, and can step back */   \
    X(BOSS_IF_UNHURT, "unhurt")
typedef enum BossCondition { BOSS_CONDITIONS(KIND_VALUE) } BossCondition;
#define BOSS_CONDITION_COUNT KIND_COUNT(BOSS_CONDITIONS)

/* The sections of a rules file. The third column is the word for one entry, for errors. */
#define SECTIONS(X)                                                                                \
    X(SECTION_ELEMENTS, "elements", N_("element"))                                                 \
    X(SECTION_MOVES, "moves", N_("move"))                                                          \
    X(SECTION_ABILITIES, "abilities", N_("ability"))                                               \
    X(SECTION_ITEMS, "items", N_("item"))                                                          \
    X(SECTION_TERRAIN, "terrain", N_("terrain"))                                                   \
    X(SECTION_FIGHTERS, "fighters", N_("fighter"))                                                 \
    X(SECTION_BOSSES, "bosses", N_("boss"))                                                        \
    X(SECTION_ENTRANCES, "entrances", N_("entrance"))                                              \
    X(SECTION_TERCETS, "tercets", N_("tercet"))
typedef enum Section { SECTIONS(KIND_VALUE) } Section;
#define SECTION_COUNT KIND_COUNT(SECTIONS)

/* Ids are for files. Names and captions are English, to be translated where they are shown. */
extern const char *const stat_ids[STAT_COUNT];
extern const char *const stat_names[STAT_COUNT];
extern const char *const stat_captions[STAT_COUNT];
extern const char *const status_ids[STATUS_COUNT];
extern const char *const status_names[STATUS_COUNT];
extern const char *const gait_ids[GAIT_COUNT];
extern const char *const gait_names[GAIT_COUNT];
extern const char *const move_kind_ids[MOVE_KIND_COUNT];
extern const char *const move_kind_names[MOVE_KIND_COUNT];
extern const char *const section_ids[SECTION_COUNT];
