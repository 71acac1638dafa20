/* The flags and counters that a campaign carries from battle to battle. */
#pragma once

#include "board/battle.h"
#include "campaign/campaign.h"

typedef struct CarriedFlag {
    char name[FLAG_NAME_SIZE];
    int value;
} CarriedFlag;

/* A flat value. A flag that is not in it is 0. As on a map, the case of a name does not matter. */
typedef struct CarriedFlags {
    CarriedFlag items[CAMPAIGN_FLAGS_MAX];
    int count;
} CarriedFlags;

int flags_get(const CarriedFlags *flags, const char *name);
/* A new flag is dropped once there is no room; checking a campaign tells whether that can be. */
void flags_set(CarriedFlags *flags, const char *name, int value);

/* Gives the map's flags their first values. When a battle is played `again`, those that it sets
 * itself start from 0, since they still hold the result of the first time. */
void flags_carry_in(const CarriedFlags *flags, Scenario *scenario, bool again);
void flags_carry_out(CarriedFlags *flags, const Scenario *scenario, const Battle *battle);
