/* What the files of this folder share. Nothing else includes it. */
#pragma once

#include "expedition/decision.h"

enum { LUCK_CERTAIN = 100 };

/* A run being changed, and where that is told. */
typedef struct RunChange {
    Expedition *run;
    Gains *gains;
} RunChange;

/* A weighted draw among things that are put to it one at a time. */
typedef struct Draw {
    Random *random;
    int total; /* of the weights so far; 0 if nothing has been drawn */
} Draw;

/* Whether the thing of this weight takes the place of the one drawn so far. */
static inline bool draw_takes(Draw *draw, int weight) {
    draw->total += weight;
    return weight > 0 && random_below(draw->random, draw->total) < weight;
}

/* expedition.c */
/* The dice for one purpose at the party's stop. */
Random expedition_dice(const Expedition *run, const char *purpose);
/* It must stand at one. */
Stop *expedition_own_stop(Expedition *run);
int expedition_count_standing(const Expedition *run);
bool expedition_fields(const Expedition *run, int hero);
bool expedition_can_field(const Expedition *run);

static inline const Loadout *expedition_loadout(const Expedition *run, int hero) {
    return &run->party.heroes[hero].loadout;
}

/* land_map.c */
LandMap land_map_make(const Expedition *run);
/* Gives the stop a group of the tier, or that `group` unless it is NONE, with a kind of battle and
 * of prize. It prefers those that the map does not have yet. */
void land_map_add_foes(const Expedition *run, const LandMap *map, Stop *stop, StopKind tier,
                       int group, Random *random);

/* offers.c */
void offers_draft(Expedition *run);
/* Draws one that is not on offer yet, for `hero` unless that is NONE. A common one stands in for a
 * rare one. False if there is none at all. */
bool offer_draw(const Expedition *run, OfferKind kind, bool is_rare, int hero, Random *random,
                Offer *out);
/* Fills the offers. The first is of kind `first`; the others are too, unless they are `mixed`. One
 * is rare if the luck holds, and all are if `all_rare`. */
void offers_prize(Expedition *run, OfferKind first, bool mixed, bool all_rare);
void offers_stock_shop(Expedition *run);

/* refusal.c */
/* Why the party has no use or no room for it, whatever it costs; or null. */
const char *offer_refusal(const Expedition *run, const Offer *offer);

/* boon.c */
/* An offer or a fight does nothing here, as it follows later. A boon that is `for_hero` is for
 * `hero`. */
void boon_give(const RunChange *change, Boon boon, int hero, Random *random);
/* `slot` is for a move. */
void boon_take_offer(const RunChange *change, const Offer *offer, int slot);

static inline void boon_give_amount(const RunChange *change, BoonKind kind, int amount) {
    boon_give(change, (Boon){kind, amount, .id = NONE}, NONE, NULL);
}

/* encounter.c */
void encounter_begin(Expedition *run);
const char *encounter_option_refusal(const Expedition *run, int option);
void encounter_choose(const RunChange *change, int index);
/* The offer or the fight that follows from how it turned out; or null. */
const Boon *encounter_sequel(const Expedition *run);

/* arrange.c */
/* Puts a hero from the bench in the smallest squad, if one has room. */
void arrange_place(Expedition *run, int hero);
/* Hands an item in the bag to a hero who has none and can use it, if there is one. */
void arrange_hand_out(Expedition *run, Id item);
/* Opens the land's squads, and shares the heroes out among any new ones. */
void arrange_for_land(Expedition *run);
/* Those on the bench who stand take the places of the fallen, as far as they go. */
void arrange_stand_ins(Expedition *run);
void arrange_anew(Expedition *run);

/* appraise.c */
bool loadout_is_physical(const Rules *rules, const Loadout *loadout);
bool loadout_has_element(const Rules *rules, const Loadout *loadout, Id element);
bool loadout_can_use_item(const Rules *rules, const Loadout *loadout, Id item);
/* Roughly what the move adds to the loadout's other moves, from 0 up. `slot` is the one that it has
 * or would take. */
int loadout_move_worth(const Rules *rules, const Loadout *loadout, int slot, Id move);
