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
    int squad_count;
    bool squads_fixed; /* the player arranged them, so a new chapter only fills their gaps */
    Id bag[BAG_MAX];   /* the items that nobody holds */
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
/* The same for a fighter as a map has set it up. */
void party_enlist(Party *party, const Loadout *loadout);

Post party_post(const Party *party, int hero);
/* Moves a hero. Whoever was at `post` takes the hero's old one, and squads close their gaps. */
void party_assign(Party *party, int hero, Post post);
/* The members of any squad beyond `count` are benched. */
void party_set_squad_count(Party *party, int count);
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
