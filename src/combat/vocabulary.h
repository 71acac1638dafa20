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
    X(HOOK_DEFENDING, "defending")                                                                 \
    X(HOOK_LANDED, "landed")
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
    X(CONDITION_MAGIC, "magic")                                                                    \
    X(CONDITION_CONTACT, "contact")                                                                \
    X(CONDITION_FOE_UNHURT, "foe_unhurt")                                                          \
    X(CONDITION_ALONE, "alone")       /* no reserve stands */                                      \
    X(CONDITION_UNMARKED, "unmarked") /* it has yet to land its blow toward the tercet */
typedef enum Condition { CONDITIONS(KIND_VALUE) } Condition;
#define CONDITION_COUNT KIND_COUNT(CONDITIONS)

/* What entrances, tercets, traits and bosses' states do to the board. */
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
    X(BOARD_SUMMON, "summon") /* a `fighter` comes, unless its team has `most` such squads */      \
    X(BOARD_ENCORE, "encore") /* it has one more action in this turn, once */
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

/* The moments at which a trait's board effects happen. Those as far as `fell` come in the midst
 * of something else, so they are noted, and played once the board has settled. Each of those may
 * have another party. */
#define MOMENTS(X)                                                                                 \
    X(MOMENT_STRUCK, "struck")   /* its move damaged a foe */                                      \
    X(MOMENT_FELLED, "felled")   /* its move or its tercet felled one */                           \
    X(MOMENT_HURT, "hurt")       /* a foe's move damaged it */                                     \
    X(MOMENT_BLOCKED, "blocked") /* its guard stopped a blow */                                    \
    X(MOMENT_PUSHED, "pushed")                                                                     \
    X(MOMENT_FELL, "fell")                                                                         \
    X(MOMENT_FIRST_TURN, "first_turn")                                                             \
    X(MOMENT_TURN_START, "turn_start")                                                             \
    X(MOMENT_TURN_END, "turn_end")                                                                 \
    X(MOMENT_ENTERED, "entered") /* after its entrance, and as often */                            \
    X(MOMENT_LEFT, "left")       /* likewise after its parting gift; `self` is its successor */    \
    X(MOMENT_GUARDED, "guarded") /* it spent its action on a guard */                              \
    X(MOMENT_TERCET, "tercet")   /* that it led */
typedef enum TraitMoment { MOMENTS(KIND_VALUE) } TraitMoment;
#define MOMENT_COUNT KIND_COUNT(MOMENTS)
enum { NOTED_MOMENT_COUNT = MOMENT_FELL + 1 };

/* The changes that a trait can make to the game's own rules. The first four change its owner's
 * moves. The next two hold while their owner stands, and the rest only while it leads. */
#define BENDS(X)                                                                                   \
    X(BEND_LONG_RANGE, "long_range")   /* those of range 2 or more reach a step farther */         \
    X(BEND_LONG_ARM, "long_arm")       /* those of range 1 reach 2 */                              \
    X(BEND_POINT_BLANK, "point_blank") /* none has a least range */                                \
    X(BEND_PIERCE, "pierce")                                                                       \
    X(BEND_SECOND_SWITCH, "second_switch") /* even after a walk, and with its own entrance */      \
    X(BEND_DUET, "duet")                   /* two blows and two members make a tercet */           \
    X(BEND_ECHO, "echo")                   /* its entrance happens twice */                        \
    X(BEND_WITHDRAW, "withdraw")           /* a walk of `by` points after a move or a tercet */    \
    X(BEND_SECOND_REACTION, "second_reaction")                                                     \
    X(BEND_FIRST_STRIKE, "first_strike")   /* at equal priority its reaction goes first */         \
    X(BEND_FULL_REACTION, "full_reaction") /* its reaction pushes, and strikes the ground */       \
    X(BEND_PUSH, "push")                   /* it pushes and pulls `by` tiles farther */            \
    X(BEND_COLLISION, "collision")         /* those that it causes take `share` more from foes */  \
    X(BEND_ANCHORED, "anchored")           /* it is never pushed or pulled */                      \
    X(BEND_THRIVES, "thrives")             /* `terrain` heals it by `share`, and never hurts */    \
    X(BEND_LASTING, "lasting")         /* the `terrain` that it makes has no rounds to run out */  \
    X(BEND_SAFE_ARCS, "safe_arcs")     /* its arcs pass through friends unfelt */                  \
    X(BEND_ARC, "arc")                 /* its arcs take `share` more from foes */                  \
    X(BEND_SURE_FOOTED, "sure_footed") /* every step costs 1 */                                    \
    X(BEND_SLIPS, "slips")             /* it walks through foes */                                 \
    X(BEND_LONG_GUARD, "long_guard")   /* a blow does not spend its guard */                       \
    X(BEND_MEND, "mend")   /* in reserve it regains `share` after a turn of fighting */            \
    X(BEND_BATON, "baton") /* its raised ranks pass to its successor */                            \
    X(BEND_KEEPS_RANKS, "keeps_ranks") /* its raised ranks do not fade */                          \
    X(BEND_IGNORES_COVER, "ignores_cover")                                                         \
    X(BEND_TERCET_POWER, "tercet_power") /* its part of a tercet has `by` more power */            \
    X(BEND_UNSHAKEN, "unshaken")         /* it is never rooted, dazed or cowed */                  \
    X(BEND_HALE, "hale")                 /* it gets no status */
typedef enum BendKind { BENDS(KIND_VALUE) } BendKind;
#define BEND_COUNT KIND_COUNT(BENDS)
enum { MOVE_BEND_COUNT = BEND_PIERCE + 1 };

/* How often an expedition offers a relic. */
#define RARITIES(X)                                                                                \
    X(RARITY_COMMON, "common")                                                                     \
    X(RARITY_UNCOMMON, "uncommon")                                                                 \
    X(RARITY_RARE, "rare")                                                                         \
    X(RARITY_NEVER, "never") /* a curse, or a relic of the enemy's */
typedef enum Rarity { RARITIES(KIND_VALUE) } Rarity;
#define RARITY_COUNT KIND_COUNT(RARITIES)

/* What a fighter must be able to do for a relic to be of use to it. */
#define KNACKS(X)                                                                                  \
    X(KNACK_NONE, "", N_("Anybody"))                                                               \
    X(KNACK_PUSH, "push", N_("Those who push"))                                                    \
    X(KNACK_RANGED, "ranged", N_("Those who strike from afar"))                                    \
    X(KNACK_CONTACT, "contact", N_("Those who make contact"))                                      \
    X(KNACK_STATUS, "status", N_("Those who give a status"))                                       \
    X(KNACK_RANKS, "ranks", N_("Those who raise ranks"))
typedef enum Knack { KNACKS(KIND_VALUE) } Knack;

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
    X(SECTION_TERCETS, "tercets", N_("tercet"))                                                    \
    X(SECTION_TALENTS, "talents", N_("talent"))                                                    \
    X(SECTION_RELICS, "relics", N_("relic"))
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
extern const char *const rarity_ids[RARITY_COUNT];
extern const char *const rarity_names[];
extern const char *const section_ids[SECTION_COUNT];
