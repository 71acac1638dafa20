/* The vocabulary of moves, abilities and items: carrying out an effect, and firing hooks. */
#pragma once

#include "combat/fight.h"

/* The move at hand, as far as effects care. */
typedef struct Action {
    const Move *move; /* null outside a move */
    int slot;         /* of the move among its user's; NONE for a boss's, or for the foe's hooks */
    int dealt;
    bool reaction;
} Action;

/* Whether its `if` and `element` hold for its owner on `side`. `move` may be null. */
bool effect_applies(const Fight *fight, int side, const Effect *effect, const Move *move);
/* Whether it applies, has someone standing to work on, and wins its `chance`. `index` tells its
 * roll from those of the owner's other effects. */
bool effect_happens(const Fight *fight, int side, const Effect *effect, const Move *move,
                    int index);
/* Carries out any effect but those that are only ever looked up or left to the round: `scale`,
 * `stride`, `endure`, `switch` and `push`. */
void effect_apply(const Fight *fight, int side, const Effect *effect, const Action *action);

/* Goes through a member's hooks of one kind, its ability's first. */
typedef struct HookWalk {
    const Effect *effects[2]; /* of the ability and the item */
    unsigned left;            /* a bit for each place still to visit */
    int place;                /* of the latest: from EFFECTS_MAX on, it is the item's */
} HookWalk;

static inline HookWalk hook_walk(const Rules *rules, const Member *member, Hook hook) {
    const Trait *ability = trait_or_none(rules->abilities, member->ability);
    const Trait *item = trait_or_none(rules->items, member->item);
    return (HookWalk){{ability->effects, item->effects},
                      ability->effects_on[hook] | (unsigned)item->effects_on[hook] << EFFECTS_MAX,
                      0};
}

static inline const Effect *hook_walk_next(HookWalk *walk) {
    if (!walk->left) {
        return NULL;
    }
    walk->place = lowest_bit(walk->left);
    walk->left &= walk->left - 1;
    return &walk->effects[walk->place / EFFECTS_MAX][walk->place % EFFECTS_MAX];
}

static inline bool member_has_hook(const Member *member, Hook hook) {
    return member->hooks >> hook & 1;
}

/* Returns whether any of them happened. */
bool hooks_run(const Fight *fight, int side, Hook hook, const Action *action);

/* As hooks_run, at the cost of one test for a lead that has none. `action` may be null. */
static inline bool hooks_fire(const Fight *fight, int side, Hook hook, const Action *action) {
    return member_has_hook(fight_lead(fight, side), hook) && hooks_run(fight, side, hook, action);
}
