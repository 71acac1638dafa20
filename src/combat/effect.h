/* Carrying out the effects of moves, abilities and items, and firing hooks. */
#pragma once

#include "combat/fight.h"

/* What effects need to know about the move being used. */
typedef struct Action {
    const Move *move; /* null outside a move */
    int slot;         /* of the move among its user's; NONE for a boss's, or for the foe's hooks */
    int dealt;
    bool reaction;
} Action;

/* Whether its `if` and `element` hold for its owner on `side`. `move` may be null. */
bool effect_applies(const Fight *fight, int side, const Effect *effect, const Move *move);
/* Whether it applies, its target is standing, and its `chance` succeeds. `index` makes its roll
 * differ from those of the owner's other effects. */
bool effect_happens(const Fight *fight, int side, const Effect *effect, const Move *move,
                    int index);
/* Does nothing for `scale`, `stride`, `endure`, `switch` and `push`, which are handled where they
 * matter: in the damage formula, the round or the board. */
void effect_apply(const Fight *fight, int side, const Effect *effect, const Action *action);

/* Iterates over a member's effects for one hook: first its ability's, then its item's. */
typedef struct HookWalk {
    const Effect *effects[2]; /* of the ability and the item */
    unsigned left;            /* a bit for each place still to visit */
    int place;                /* of the last one returned; the item's start at EFFECTS_MAX */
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

/* As hooks_run, but fast for a lead that has no such hook. `action` may be null. */
static inline bool hooks_fire(const Fight *fight, int side, Hook hook, const Action *action) {
    return member_has_hook(fight_lead(fight, side), hook) && hooks_run(fight, side, hook, action);
}
