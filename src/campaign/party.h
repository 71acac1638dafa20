/* The player's party between battles: its heroes, squads, items and gold.
 *
 * A Party is a flat value, and a hero's index never changes. An action that can be refused has a
 * _refusal function, which returns the reason in English, or null. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/hero.h"

enum { BAG_MAX = 128 };

/* The first member leads. */
typedef struct Lineup {
    int heroes[SQUAD_SIZE];
    int count;
} Lineup;

typedef struct Party {
    Hero heroes[ROSTER_MAX];
    int hero_count;
    Lineup squads[CAMP_SQUADS_MAX];
    int squad_count; /* that march; any after those stay in camp, and keep together */
    /* Each squad as it was before its members were laid up; empty if none is. */
    Lineup usual[CAMP_SQUADS_MAX];
    Id bag[BAG_MAX]; /* the items that nobody holds */
    int bag_count;
    int gold;
} Party;

/* A place in a squad. On the bench, `squad` is NONE. */
typedef struct Post {
    int squad;
    int slot;
} Post;

#define BENCH ((Post){NONE, 0})

/* The hero who is that fighter, or NONE. */
int party_find(const Party *party, Id fighter);
/* Adds the fighter to the bench, unless it is in the party or the party is full. */
void party_recruit(Party *party, const Rules *rules, Id fighter, int level);
/* The same for a fighter as a map has set it up, but for any wound. */
void party_enlist(Party *party, const Loadout *loadout);

/* The hero's slot in it, or NONE. */
int lineup_slot(const Lineup *lineup, int hero);
Post party_post(const Party *party, int hero);
/* Whether the hero is in a squad that goes to the next battle. */
bool party_marches(const Party *party, int hero);
/* Moves a hero. Whoever was at `post` takes the hero's old one, and squads close their gaps. */
void party_assign(Party *party, int hero, Post post);
/* Any squad beyond `count` stays in camp, as it is. */
void party_set_squad_count(Party *party, int count);
/* The squads that march, and those up to the last that stays in camp. */
int party_squads_formed(const Party *party);
void party_swap_squads(Party *party, int squad, int other);
const char *party_march_refusal(const Party *party);

int party_spare(const Party *party, Id item);
/* Puts it in the bag, or sells it if the bag is full. */
void party_add_item(Party *party, const Rules *rules, Id item);
/* The item must be in the bag. */
void party_discard(Party *party, Id item);
/* Gives the hero an item from the bag, or NONE. The one that it held goes in the bag. */
void party_equip(Party *party, const Rules *rules, int hero, Id item);
void party_swap_items(Party *party, int hero, int other);
void party_add_gold(Party *party, int gold);

const char *party_buy_refusal(const Party *party, const Rules *rules, Id item);
void party_buy(Party *party, const Rules *rules, Id item);
int item_resale_price(const Rules *rules, Id item);
/* The item must be in the bag. */
void party_sell(Party *party, const Rules *rules, Id item);
