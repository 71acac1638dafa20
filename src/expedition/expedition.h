/* The state of one expedition, and questions about it.
 *
 * An Expedition is a flat value, and changes only by expedition_apply (decision.h). It has no
 * running dice: each roll is a hash of the seed, the stop and the roll's purpose. */
#pragma once

#include "base/hash.h"
#include "base/memory.h"
#include "campaign/party.h"
#include "expedition/seed.h"

enum {
    EXPEDITION_HEROES_MAX = 12,
    EXPEDITION_RELICS_MAX = 24,
    DRAFT_SQUADS = 2,
    DRAFT_TRIOS = 3, /* on offer for each of those */
    OFFERS_MAX = 8,
    HEALTH_FULL = 100,
    UNDOS_MAX = 99,
    ENCOUNTERS_REMEMBERED = 32,
};

/* The comments list the decisions of each, besides those that arrange the party or give up. */
#define PHASES(X)                                                                                  \
    X(PHASE_DRAFT, "draft")     /* DECIDE_DRAFT */                                                 \
    X(PHASE_MAP, "map")         /* DECIDE_TRAVEL */                                                \
    X(PHASE_MUSTER, "muster")   /* DECIDE_FIGHT: the last chance to arrange the squads */          \
    X(PHASE_BATTLE, "battle")   /* DECIDE_RESULT */                                                \
    X(PHASE_PRIZE, "prize")     /* DECIDE_TAKE, DECIDE_LEAVE */                                    \
    X(PHASE_CAMP, "camp")       /* DECIDE_CAMP */                                                  \
    X(PHASE_SHOP, "shop")       /* DECIDE_TAKE, DECIDE_MEND, DECIDE_SELL, DECIDE_LEAVE */          \
    X(PHASE_ENCOUNTER, "event") /* DECIDE_OPTION */                                                \
    X(PHASE_FATE, "outcome")    /* DECIDE_LEAVE, once it is read */                                \
    X(PHASE_LOCK, "lock")       /* DECIDE_GUESS, DECIDE_LEAVE */                                   \
    X(PHASE_RANGE, "range")     /* DECIDE_VOLLEY, DECIDE_LEAVE */                                  \
    X(PHASE_WON, "won")                                                                            \
    X(PHASE_LOST, "lost")
typedef enum ExpeditionPhase { PHASES(KIND_VALUE) } ExpeditionPhase;
#define PHASE_COUNT KIND_COUNT(PHASES)

/* A place on a land's map. */
typedef struct Stop {
    StopKind kind;
    unsigned next;   /* a bit for each stop of the next row that it leads to */
    int group;       /* its foes, or NONE */
    MapKind battle;  /* if it has foes */
    OfferKind prize; /* a battle offers at least one of this kind; the others, only this kind */
} Stop;

typedef struct StopRow {
    Stop stops[ROW_STOPS_MAX]; /* in order, so that no roads cross */
    int count;
    int taken; /* the one that the party went to, or NONE */
} StopRow;

/* The last row has only the boss. */
typedef struct LandMap {
    StopRow rows[LAND_ROWS_MAX];
    int row_count;
} LandMap;

typedef struct Offer {
    OfferKind kind;
    Id id;     /* in offer_section(kind) */
    int hero;  /* who would learn the move or the talent; otherwise NONE */
    int price; /* 0 outside a shop */
    bool is_rare;
    bool is_taken;
} Offer;

typedef struct Expedition {
    const ExpeditionData *data;
    Seed seed;
    int rank;
    ExpeditionPhase phase;
    int land;
    LandMap map;
    int row; /* where the party stands; NONE before the land's first stop */

    Party party;                       /* the fallen keep their places, but do not take the field */
    int health[EXPEDITION_HEROES_MAX]; /* by hero, in percent; 0 for the fallen */
    int level;                         /* that a recruit joins at */
    Id relics[EXPEDITION_RELICS_MAX];
    int relic_count;
    int undos;
    int luck; /* the chance, in percent, that the next prize has a rare offer */
    int tallies[TALLY_COUNT];
    int met[ENCOUNTERS_REMEMBERED]; /* the latest encounters, which do not come again */
    int met_count;

    /* The rest is about the stop where the party stands. */
    Id trios[DRAFT_TRIOS][SQUAD_SIZE];
    Offer offers[OFFERS_MAX];
    int offer_count;
    int picks;      /* how many more of a prize's offers may be taken */
    unsigned stars; /* of the battle that the prize is for, a bit for each */
    bool has_mended;
    int encounter;
    int option; /* that was chosen, */
    int fate;   /* how it turned out, */
    int hero;   /* and who its text is about */
    RuneLock lock;
} Expedition;

extern const char *const phase_ids[PHASE_COUNT];

/* `rank` is from 0 to the data's rank_count. The data must outlive it. */
Expedition expedition_begin(const ExpeditionData *data, const Seed *seed, int rank);

/* With what the run's ranks add. */
int expedition_term(const Expedition *run, Term term);
/* Where the party stands; null before a land's first stop. */
const Stop *expedition_stop(const Expedition *run);
/* A bit for each stop of the next row that the party can go to. */
unsigned expedition_ways(const Expedition *run);
/* Of the squads at a stop that has foes, or of its boss. */
int expedition_foe_level(const Expedition *run, int row, const Stop *stop);
int expedition_boss_level(const Expedition *run, int row, const Stop *stop);
/* Whether that squad of the group takes part, at the run's rank. */
bool expedition_meets_squad(const Expedition *run, const FoeGroup *group, int squad);
/* 0 for the fallen. */
int expedition_hero_hp(const Expedition *run, int hero);
/* As the recruit of that offer would join. */
Loadout expedition_recruit(const Expedition *run, const Offer *offer);
bool expedition_has_relic(const Expedition *run, Id relic);
/* What a shop asks for healing the party by TERM_SHOP_HEAL. */
int expedition_mend_price(const Expedition *run);
/* What a shop pays for an item. */
int expedition_sale_price(const Expedition *run, Id item);
/* In PHASE_ENCOUNTER: who would carry the option out, or NONE if nobody meets its needs. The
 * event's own text is about `run->hero`. */
int expedition_option_hero(const Expedition *run, int option);
int expedition_guesses_left(const Expedition *run);
BallistaSetup expedition_range_setup(const Expedition *run);
uint64_t expedition_range_seed(const Expedition *run);
/* The feats that the run has achieved so far. */
FeatSet expedition_feats(const Expedition *run);

/* Why a run that was read from a file cannot be played on, as a cause to translate; or null. Its
 * counts and its indices into the rules and the data must already be in range. */
const char *expedition_fault(const Expedition *run);

static inline const ExpeditionLand *expedition_land(const Expedition *run) {
    return &run->data->lands[run->land];
}

static inline bool expedition_is_over(const Expedition *run) {
    return run->phase == PHASE_WON || run->phase == PHASE_LOST;
}
