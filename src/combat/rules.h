/* The content that the engine plays by: elements, moves, abilities, items, terrain, fighters,
 * bosses, entrances, tercets, talents and relics. Immutable once loaded, with every name resolved
 * to an index. The engine knows none of them by name. docs/modding.md gives the meaning of each
 * field. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "combat/vocabulary.h"

/* An index into one of the Rules' tables, or NONE. */
typedef int16_t Id;

enum {
    SQUAD_SIZE = 3,
    MOVE_SLOTS = 4,
    MOVE_AREA_MAX = 2, /* steps from the target */
    ELEMENT_SLOTS = 2,
    ELEMENTS_MAX = 64,
    EFFECTS_MAX = 8, /* of one move or trait */
    TERRAINS_MAX = 250,
    STEP_COST_MAX = 99,
    MOVE_POINTS_MAX = 12,
    RANGE_MAX = 8,
    LEVEL_MAX = 100,
    BOSS_STATES_MAX = 16,
    BOSS_PHASES_MAX = 4,
    TERRAIN_ROUNDS_MAX = 30,
    TERRAIN_HP_MAX = 120,
    TALENT_CHOICES_MAX = 4, /* the levels at which a fighter picks a talent */
    TALENT_OPTIONS = 2,
    RELIC_KINDS_MAX = 255, /* so that a relic's index fits in a byte */
    MOVE_TABLES = 1 << MOVE_BEND_COUNT,
};

typedef struct Share {
    int16_t numerator;
    int16_t denominator;
} Share;

typedef struct Effect {
    EffectKind kind;
    Hook hook;     /* in a trait */
    bool on_other; /* it acts on the foe or the helped ally, and not on its owner */
    int chance;    /* in 100 */
    Condition condition;
    Id element; /* only for moves of this element; or NONE */
    Share share;
    Stat stat;
    Status status;
    int by;
} Effect;

/* An effect that reaches tiles and other pieces. It rolls no dice. */
typedef struct BoardEffect {
    BoardEffectKind kind;
    Recipient who;
    int within; /* its range in steps; 0 for a tercet's shape, a boss's marks or a moment's other
                   party */
    Effect on_lead; /* of BOARD_LEAD */
    Id element;
    Id terrain;
    int by;
    Id fighter;
    int most;
    /* In a trait */
    TraitMoment moment;
    Condition condition;
} BoardEffect;

typedef struct BoardEffects {
    const BoardEffect *items;
    int count;
} BoardEffects;

/* No string is null. `name` and `description` are English, and are translated when shown. */
typedef struct Label {
    const char *id;
    const char *name;
    const char *description; /* flavour text; what it does is described from its data */
} Label;

typedef struct Element {
    Label label;
    uint32_t colour; /* 0xRRGGBB */
    /* A bit for each element to which it does double, half or no damage. */
    uint64_t doubles;
    uint64_t halves;
    uint64_t nones;
    unsigned immune;   /* a bit for each Status */
    bool moves_ground; /* some terrain changes by it, or conducts it */
} Element;

typedef struct Move {
    Label label;
    Id index; /* among the moves */
    Id element;
    MoveKind kind;
    MoveTarget target;
    int power;
    int accuracy; /* in 100 */
    int priority;
    bool contact;
    bool pierce;
    int min_range;
    int range;
    int area;              /* it also hits the target's team within this many steps */
    int uses;              /* in one battle on the board; 0 for no limit */
    unsigned effect_kinds; /* a bit for each EffectKind that it has */
    const Effect *effects;
    int effect_count;
} Move;

/* A change to one of the game's own rules. BENDS says which of the parameters each kind has. */
typedef struct Bend {
    BendKind kind;
    int by;
    Share share;
    Id terrain; /* or NONE */
} Bend;

/* An ability, an item, a talent or a relic. */
typedef struct Trait {
    Label label;
    int price;
    unsigned hooks;                 /* a bit for each Hook that it has */
    uint8_t effects_on[HOOK_COUNT]; /* a bit for each of its effects with that Hook */
    unsigned scaled_stats;          /* a bit for each Stat that it scales */
    const Effect *effects;
    int effect_count;
    unsigned moments; /* a bit for the TraitMoment of each of its board effects */
    BoardEffects board_effects;
    uint32_t bend_kinds; /* a bit for each BendKind that it has */
    const Bend *bends;
    int bend_count;
    /* Of a relic, for those who offer it; see loadout_suits. */
    Rarity rarity;
    Knack knack;
    Id element; /* or NONE */
} Trait;

/* It hurts a lead that is pushed into it, or ends its turn there. */
typedef struct Hazard {
    Share share;     /* of full HP; 0 for no hazard */
    bool hurts_all;  /* otherwise only a lead whose gait cannot enter */
    uint64_t spares; /* a bit for each element that it does not hurt */
} Hazard;

typedef struct Terrain {
    Label label;
    const char *art;          /* how it is drawn; its id unless set */
    uint8_t cost[GAIT_COUNT]; /* 0 where the gait cannot enter */
    int cover;                /* percent off damage */
    Id struck[ELEMENTS_MAX];  /* what each element turns it into, or NONE */
    int lasts;                /* rounds; 0 for ever */
    int hp;                   /* 0 if blows do not harm it */
    Id then;                  /* what is left when its rounds or its HP run out */
    Id spreads;               /* the element that it strikes its neighbours with each round */
    Id conducts;              /* the element that arcs between the pieces in it */
    Share arc;                /* of full HP, lost to such an arc */
    Hazard hazard;
    bool sparse;           /* nothing spreads to it, though a move can change it */
    bool firm;             /* no board effect lays another terrain over it */
    bool slippery;         /* a pushed piece slides on over it */
    const Effect *effects; /* on a lead that ends its turn there */
    int effect_count;
} Terrain;

/* What a fighter does to the board when it comes in by choice or by a pivot. */
typedef struct Entrance {
    Label label;
    bool parting; /* it happens when the fighter goes out instead, and `self` is its successor */
    BoardEffects effects;
} Entrance;

/* The blow that all three members strike together. */
typedef struct Tercet {
    Label label;
    TercetShape shape;
    int range;
    int size;
    int power; /* of each member's part */
    BoardEffects effects;
} Tercet;

typedef struct LearnedMove {
    Id move;
    int level;
} LearnedMove;

typedef struct TalentChoice {
    int level;
    Id options[TALENT_OPTIONS]; /* the second may be NONE */
} TalentChoice;

typedef struct Fighter {
    Label label;
    const char *title; /* its role: "Fire Duelist" */
    const char *art;   /* art/fighters/<art>.svg, or art/bosses/<art>.svg; its id unless set */
    bool minion;       /* a common enemy: never in a picker or a random squad */
    Id elements[ELEMENT_SLOTS];
    int base_stats[STAT_COUNT];
    Gait gait;
    int move_points;
    Id ability;
    Id item;
    Id entrance;              /* or NONE */
    Id tercet;                /* when it leads; or NONE */
    const LearnedMove *moves; /* in order of level */
    int move_count;
    TalentChoice talent_choices[TALENT_CHOICES_MAX]; /* in order of level */
    int talent_choice_count;
} Fighter;

typedef struct BossState {
    Label label;
    BossAction action;
    int delay;     /* turns of wind-up, */
    bool recovers; /* or of recovery afterwards */
    BossCondition forbid;
    BossCondition force;
    int steps; /* how far it walks or retreats; a strike walks this far after the blow */
    BossShape shape;
    int reach;
    int spread;
    Id move;
    Id shockwave; /* a move that hits the ring outside `reach` a turn later; or NONE */
    bool parry;
    Share trail;          /* of full HP, lost by whoever enters the tiles that a retreat left */
    bool hits_all;        /* its blow lands on the boss's friends too */
    bool charges;         /* after a blow along a line, it runs down that line */
    Share riposte;        /* of the boss's full HP, lost to a parry, times the parries in a row */
    BoardEffects effects; /* after the blow, on its marks */
    uint8_t raises[BOSS_STATES_MAX]; /* multiplies each state's weight in the draw after this one */
    Id summons[SQUAD_SIZE];          /* the members of each squad that it calls, then NONE */
    int summon_count;                /* squads at a time */
    int summon_most;                 /* with this many on the board, the state is not drawn */
} BossState;

typedef struct BossPhase {
    const char *name;
    int below;                    /* it starts at this percentage of HP; 100 for the first */
    int weights[BOSS_STATES_MAX]; /* NONE for a state that is not in this table */
} BossPhase;

typedef struct Boss {
    Fighter body;
    BossState states[BOSS_STATES_MAX];
    int state_count;
    int rest; /* the state to fall back on */
    BossPhase phases[BOSS_PHASES_MAX];
    int phase_count;
} Boss;

typedef struct Rules {
    const Element *elements;
    const Move *moves;
    const Trait *abilities;
    const Trait *items;
    const Terrain *terrain;
    const Fighter *fighters;
    const Boss *bosses;
    const Entrance *entrances;
    const Tercet *tercets;
    const Trait *talents;
    const Trait *relics;
    /* The moves as each set of the bends of moves makes them, by its bits. The first is `moves`. */
    const Move *bent_moves[MOVE_TABLES];
    Terrain void_terrain; /* of an empty cell */
    /* Whether the rules have these at all. An AI that is to be blind to one plans with a copy of
     * the Rules that has it off. */
    bool has_ground;
    bool has_entrances;
    bool has_tercets;
    int counts[SECTION_COUNT];
    const char *const *ids[SECTION_COUNT];
    uint8_t step_costs[GAIT_COUNT + 1][UINT8_MAX + 1]; /* by a Grid's cell; 0 for no entry */
    uint8_t leap_costs[GAIT_COUNT][UINT8_MAX + 1]; /* likewise, but 1 wherever the gait can enter */
    const char *source;                            /* all of it as one JSON text */
    Arena arena;
} Rules;

/* NONE where there is no such id. */
Id rules_find(const Rules *rules, Section section, const char *id);
/* The fighter with this id, else the body of the boss with it, else null. */
const Fighter *rules_find_body(const Rules *rules, const char *id);
/* As rules_find, with an error that suggests the nearest id. */
Id rules_lookup(const Rules *rules, Section section, const char *id, Error *error);
/* "" for NONE. */
const char *rules_id(const Rules *rules, Section section, Id id);
const Label *rules_label(const Rules *rules, Section section, Id id);
/* `section` is that of the abilities, the items, the talents or the relics. */
const Trait *rules_trait(const Rules *rules, Section section, Id id);
/* Fills in `bent_moves`, once the moves are read. */
void rules_bend_moves(Rules *rules);
void rules_free(Rules *rules);

enum { NO_EFFECT = INT8_MIN };

/* How many of a member's elements take double damage, minus how many take half; or NO_EFFECT. */
static inline int rules_effectiveness(const Rules *rules, Id element,
                                      const Id against[ELEMENT_SLOTS]) {
    const Element *attack = &rules->elements[element];
    uint64_t first = UINT64_C(1) << against[0];
    uint64_t second = (uint64_t)(against[1] != NONE) << (against[1] & (ELEMENTS_MAX - 1));
    if (attack->nones & (first | second)) {
        return NO_EFFECT;
    }
    return !!(attack->doubles & first) + !!(attack->doubles & second) - !!(attack->halves & first) -
           !!(attack->halves & second);
}

static inline bool section_has_traits(Section section) {
    return section == SECTION_ABILITIES || section == SECTION_ITEMS || section == SECTION_TALENTS ||
           section == SECTION_RELICS;
}

/* For NONE, a trait that does nothing. */
static inline const Trait *trait_or_none(const Trait *traits, Id id) {
    static const Trait none;
    return id == NONE ? &none : &traits[id];
}

static inline bool move_has(const Move *move, EffectKind kind) {
    return move->effect_kinds >> kind & 1;
}

/* Whether its element acts on the ground where it is used. */
static inline bool move_moves_ground(const Rules *rules, const Move *move) {
    return rules->has_ground && move->power > 0 && rules->elements[move->element].moves_ground;
}

/* Whether it switches the user out. */
bool move_pivots(const Move *move);
/* The level at which the fighter is offered the talent, or NONE. */
int fighter_talent_level(const Fighter *fighter, Id talent);
