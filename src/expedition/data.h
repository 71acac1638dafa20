/* What expeditions are made of: lands, groups of foes, ranks, feats and events. Immutable once
 * loaded. docs/expeditions.md gives the meaning of each field.
 *
 * No string is null. Those that are shown are English, and are translated then. */
#pragma once

#include "generate/small.h"

enum {
    LANDS_MAX = 8,
    LAND_ROWS_MAX = 10, /* with the boss's */
    ROW_STOPS_MAX = 4,
    ROW_KINDS_MAX = 12,
    GROUP_RELICS_MAX = 3,
    RANKS_MAX = 20,
    FEATS_MAX = 60,
    FEAT_UNLOCKS_MAX = 8,
    ENCOUNTER_OPTIONS_MAX = 4,
    OPTION_FATES_MAX = 4,
    FATE_BOONS_MAX = 4,
};

#define STOP_KINDS(X)                                                                              \
    X(STOP_BATTLE, "battle", N_("Battle"))                                                         \
    X(STOP_ELITE, "elite", N_("Elite"))                                                            \
    X(STOP_BOSS, "boss", N_("Boss"))                                                               \
    X(STOP_CAMP, "camp", N_("Camp"))                                                               \
    X(STOP_SHOP, "shop", N_("Shop"))                                                               \
    X(STOP_ENCOUNTER, "event", N_("Event"))                                                        \
    X(STOP_LOCK, "lock", N_("Rune lock"))                                                          \
    X(STOP_RANGE, "range", N_("Ballista range"))
typedef enum StopKind { STOP_KINDS(KIND_VALUE) } StopKind;
#define STOP_KIND_COUNT KIND_COUNT(STOP_KINDS)

#define OFFER_KINDS(X)                                                                             \
    X(OFFER_RECRUIT, "recruit", N_("Recruit"))                                                     \
    X(OFFER_MOVE, "move", N_("Move"))                                                              \
    X(OFFER_TALENT, "talent", N_("Talent"))                                                        \
    X(OFFER_ITEM, "item", N_("Item"))                                                              \
    X(OFFER_RELIC, "relic", N_("Relic"))
typedef enum OfferKind { OFFER_KINDS(KIND_VALUE) } OfferKind;
#define OFFER_KIND_COUNT KIND_COUNT(OFFER_KINDS)

/* The numbers that a run is played by; each rank adds to them. Health and prices are percentages.
 */
typedef enum Term {
    TERM_LEVEL, /* of the party as it sets out */
    TERM_GOLD,  /* likewise */
    TERM_UNDOS, /* for each land */
    TERM_FOE_LEVELS,
    TERM_ELITE_LEVELS,
    TERM_BOSS_LEVELS,
    TERM_WARD_LEVELS,  /* above the party's */
    TERM_FOE_ITEMS,    /* how many of each squad hold one */
    TERM_FOE_RESERVES, /* how many of a group's reserve squads come */
    TERM_ROUNDS,       /* added to each battle's limit */
    TERM_BATTLE_HEAL,  /* after a victory; three times that on the bench */
    TERM_BOSS_HEAL,    /* for everyone, the fallen too */
    TERM_CAMP_REVIVE,  /* what the fallen get up with */
    TERM_CAMP_HEAL,
    TERM_SHOP_HEAL,
    TERM_MEND_PRICE,
    TERM_PRICES,
    TERM_BATTLE_GOLD, /* twice that for an elite, three times for a boss */
    TERM_STAR_GOLD,
    TERM_BOLT_GOLD,
    TERM_OFFERS,
    TERM_LUCK_STEP, /* what a rare prize's chance grows by, each time none comes */
    TERM_STAR_LUCK,
    TERM_GUESSES,
    TERM_COUNT
} Term;

/* What a run counts, for its feats and its summary. */
typedef enum TallyKind {
    TALLY_BATTLES, /* won, with the next two */
    TALLY_ELITES,
    TALLY_BOSSES,
    TALLY_STARS,
    TALLY_PERFECT, /* battles with every star */
    TALLY_TERCETS,
    TALLY_LOCKS,
    TALLY_BOLTS, /* that scored at a range */
    TALLY_ENCOUNTERS,
    TALLY_SPENT, /* gold, in shops */
    TALLY_RECRUITS,
    TALLY_RELICS,
    TALLY_WINS, /* 1 once the run is won */
    TALLY_COUNT
} TallyKind;

/* A bit for each land, or for each feat. */
typedef unsigned LandSet;
typedef uint64_t FeatSet;

/* The stops of one row of a land's map are drawn from `kinds`, none twice. */
typedef struct LandRow {
    StopKind kinds[ROW_KINDS_MAX];
    int kind_count;
    int level; /* of its foes */
} LandRow;

typedef struct ExpeditionLand {
    Label label;
    const char *setting;  /* of its battles, as in a Scenario */
    const char *backdrop; /* a picture in art/scenes, or "" */
    int squad_count;      /* that the party may field */
    LandRow rows[LAND_ROWS_MAX];
    int row_count;
} ExpeditionLand;

/* How one kind of battle figures in a run. */
typedef struct BattleTerms {
    int weight; /* how often it is drawn */
    int levels; /* added to its foes' */
} BattleTerms;

typedef struct FoeSquad {
    Id members[SQUAD_SIZE];
    int member_count;
    Station station;
    bool is_reserve; /* it comes only as TERM_FOE_RESERVES allows */
} FoeSquad;

/* The foes of one battle. Its description says how they work together, or what an elite's twist
 * is. */
typedef struct FoeGroup {
    Label label;
    StopKind tier; /* STOP_BATTLE, STOP_ELITE or STOP_BOSS */
    LandSet lands;
    unsigned kinds; /* a bit for each MapKind that it may be met in */
    int layout;     /* the one of the MapParts that it is always met on, or NONE */
    int levels;     /* above its row's */
    Id boss;        /* or NONE */
    int boss_levels;
    FoeSquad squads[SMALL_FOES_MAX];
    int squad_count;
    Id relics[GROUP_RELICS_MAX];
    int relic_count;
} FoeGroup;

/* The description states its one rule. */
typedef struct ExpeditionRank {
    Label label;
    int terms[TERM_COUNT];
    Id enemy_relic; /* or NONE */
    Id curse;       /* a relic that the party starts with, or NONE */
} ExpeditionRank;

/* The description says how to earn it. What it unlocks is never offered until then. */
typedef struct Feat {
    Label label;
    TallyKind tally;
    int least; /* within one run */
    int rank;  /* the lowest that counts */
    Id heroes[FEAT_UNLOCKS_MAX];
    int hero_count;
    Id relics[FEAT_UNLOCKS_MAX];
    int relic_count;
} Feat;

/* The comments say what a Boon's members mean. With no `id`, one is drawn as for a prize. */
#define BOON_KINDS(X)                                                                              \
    X(BOON_GOLD, "gold") /* `amount`, which may be negative, as in the next */                     \
    X(BOON_UNDOS, "undos")                                                                         \
    X(BOON_LUCK, "luck")       /* `amount` percent more chance of a rare prize */                  \
    X(BOON_HEAL, "heal")       /* `amount` percent, for those who stand */                         \
    X(BOON_HURT, "hurt")       /* likewise; it fells nobody */                                     \
    X(BOON_REVIVE, "revive")   /* the fallen get up with `amount` percent */                       \
    X(BOON_LEVELS, "levels")   /* `amount` */                                                      \
    X(BOON_RECRUIT, "recruit") /* `id`, as in the next two */                                      \
    X(BOON_ITEM, "item")                                                                           \
    X(BOON_RELIC, "relic")                                                                         \
    X(BOON_TALENT, "talent")         /* one of the hero's own */                                   \
    X(BOON_LOSE_ITEM, "lose_item")   /* from the bag, or else a held one */                        \
    X(BOON_LOSE_RELIC, "lose_relic") /* never a curse */                                           \
    X(BOON_OFFER, "offer")           /* a choice of prizes of the kind `offer` follows */          \
    X(BOON_FIGHT, "fight") /* a battle follows, with the group `id` or one of the land's */
typedef enum BoonKind { BOON_KINDS(KIND_VALUE) } BoonKind;
#define BOON_KIND_COUNT KIND_COUNT(BOON_KINDS)

/* One thing that an event does to the run, for good or ill. */
typedef struct Boon {
    BoonKind kind;
    int amount;
    int id;        /* or NONE */
    bool for_hero; /* for the option's hero alone, and not for the whole party */
    bool is_rare;  /* for a fight: with an elite */
    OfferKind offer;
} Boon;

/* One way in which an option may turn out. */
typedef struct Fate {
    const char *text;
    int weight;
    Boon boons[FATE_BOONS_MAX];
    int boon_count;
} Fate;

/* What it takes to choose an option. The ids and the gait may be NONE. */
typedef struct OptionNeeds {
    int gold; /* which is paid */
    Id hero;
    Id element;
    int gait;
    bool item;
    bool relic;
    bool fallen;
} OptionNeeds;

typedef struct EncounterOption {
    const char *name;
    OptionNeeds needs;
    Fate fates[OPTION_FATES_MAX];
    int fate_count;
} EncounterOption;

/* An event, as the files and the player call it. Its texts may have the placeholder {hero}. */
typedef struct Encounter {
    Label label;
    const char *text;
    const char *figure;   /* the id of a fighter or a boss to show, or "" */
    const char *backdrop; /* or "" for the land's */
    LandSet lands;
    EncounterOption options[ENCOUNTER_OPTIONS_MAX];
    int option_count;
} Encounter;

typedef struct ExpeditionData {
    const Rules *rules; /* borrowed */
    WordList words;     /* likewise */
    MapParts parts;
    int terms[TERM_COUNT];        /* at rank 0 */
    int prices[OFFER_KIND_COUNT]; /* in a shop; half as much again if it is rare */
    BattleTerms battles[MAP_KIND_COUNT];
    const ExpeditionLand *lands; /* in the order in which they are crossed */
    int land_count;
    const FoeGroup *groups;
    int group_count;
    const ExpeditionRank *ranks; /* the first is rank 1 */
    int rank_count;
    const Feat *feats;
    int feat_count;
    const Encounter *encounters;
    int encounter_count;
    Rarity *item_rarities; /* by Id */
    Arena arena;
} ExpeditionData;

extern const char *const stop_kind_ids[STOP_KIND_COUNT];
extern const char *const stop_kind_names[STOP_KIND_COUNT];
extern const char *const offer_kind_ids[OFFER_KIND_COUNT];
extern const char *const offer_kind_names[OFFER_KIND_COUNT];
extern const char *const term_ids[];
extern const char *const tally_ids[];
extern const char *const boon_kind_ids[BOON_KIND_COUNT];

static inline FeatSet feat_bit(int feat) {
    return (FeatSet)1 << feat;
}

static inline bool stop_is_fought(StopKind kind) {
    return kind == STOP_BATTLE || kind == STOP_ELITE || kind == STOP_BOSS;
}

/* The section of the rules that an offer's id is in. */
Section offer_section(OfferKind kind);
/* The OfferKind of what such a boon gives or takes, or NONE if that is no thing. */
int boon_offer_kind(BoonKind kind);
/* The feat that unlocks a recruit or a relic, or NONE. */
int feat_unlocking(const ExpeditionData *data, OfferKind kind, Id id);
/* Whether the fighter can ever join a party: a hero, or a minion that a feat unlocks. */
bool fighter_can_join(const ExpeditionData *data, Id fighter);
void expedition_data_free(ExpeditionData *data);
