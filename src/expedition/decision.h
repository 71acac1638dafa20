/* The decisions of an expedition: the only way to change one. */
#pragma once

#include "expedition/expedition.h"

/* Any camp stands the fallen up; then the party does one of these. */
#define CAMP_DEEDS(X)                                                                              \
    X(CAMP_REST, "rest", N_("Rest"))    /* everyone heals by TERM_CAMP_HEAL */                     \
    X(CAMP_DRILL, "drill", N_("Drill")) /* everyone gains a level */                               \
    X(CAMP_STUDY, "study", N_("Study")) /* STUDY_PICKS from a choice of talents */
typedef enum CampDeed { CAMP_DEEDS(KIND_VALUE) } CampDeed;
#define CAMP_DEED_COUNT KIND_COUNT(CAMP_DEEDS)

enum { STUDY_PICKS = 2 };

/* The comments name the members of Decision that each uses. */
typedef enum DecisionKind {
    DECIDE_DRAFT,  /* `index` among the trios */
    DECIDE_TRAVEL, /* `index` in the next row */
    DECIDE_FIGHT,
    DECIDE_RESULT, /* `result` */
    DECIDE_TAKE,   /* `index` among the offers; a move goes in `slot`, in place of what is there */
    DECIDE_MEND,
    DECIDE_SELL,   /* `item`, from the bag */
    DECIDE_CAMP,   /* `index` is a CampDeed */
    DECIDE_OPTION, /* `index` */
    DECIDE_GUESS,  /* `word` */
    DECIDE_VOLLEY, /* `volley` */
    DECIDE_LEAVE,
    /* These three may be made at any time after the draft, but in a battle. */
    DECIDE_ASSIGN,  /* hero `index` goes to `post`, as in party_assign */
    DECIDE_EQUIP,   /* hero `index` takes `item` from the bag, or NONE */
    DECIDE_ARRANGE, /* the squads and the items are arranged as the computer would */
    DECIDE_GIVE_UP,
} DecisionKind;

/* What a run needs to know of a battle that is over; see expedition_result. */
typedef struct BattleResult {
    bool is_won;
    int health[EXPEDITION_HEROES_MAX]; /* by hero; NONE for one who did not take the field */
    unsigned stars;
    int gold; /* from the map's villages */
    int tercets;
    int undos_left;
} BattleResult;

typedef struct Decision {
    DecisionKind kind;
    int index;
    int slot;
    Id item;
    Post post;
    Word word;
    Volley volley;
    BattleResult result;
} Decision;

/* One thing that a decision did to the party, for showing. It is one of the BoonKinds before
 * BOON_OFFER, with the `amount` that it came to. */
typedef struct Gain {
    BoonKind kind;
    int amount;
    Id id;    /* of the recruit, item, relic or talent; or NONE */
    int hero; /* or NONE for the whole party */
} Gain;

enum { GAINS_MAX = 12 };

typedef struct Gains {
    Gain items[GAINS_MAX];
    int count;
} Gains;

typedef ARRAY(Decision) DecisionList;

extern const char *const camp_deed_names[CAMP_DEED_COUNT];

/* Why the decision is not legal, as a sentence to translate and show; or null. */
const char *expedition_refusal(const Expedition *run, const Decision *decision);
/* The decision must be legal. `gains` is filled anew, and may be null. */
void expedition_apply(Expedition *run, const Decision *decision, Gains *gains);
/* Appends the legal decisions that lead on, and so none that arranges the party or gives up. A
 * battle has none. A lock has one guess that fits, and a range one well-aimed volley. */
void expedition_list(const Expedition *run, DecisionList *out);
