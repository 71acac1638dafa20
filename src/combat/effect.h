/* Carrying out the effects of moves and traits, and firing hooks. */
#pragma once

#include "combat/trait.h"

/* What effects need to know about the move being used. */
typedef struct Action {
    const Move *move; /* null outside a move */
    int slot;         /* of the move among its user's; NONE for a boss's, or for the foe's hooks */
    int dealt;
    bool reaction;
} Action;

/* For the lead on `side`. `move` may be null. */
bool condition_holds(const Fight *fight, int side, Condition condition, const Move *move);
/* Whether its `if` and `element` hold for its owner on `side`. `move` may be null. */
bool effect_applies(const Fight *fight, int side, const Effect *effect, const Move *move);
/* Whether it applies, its target is standing, and its `chance` succeeds. `index` makes its roll
 * differ from those of the owner's other effects. */
bool effect_happens(const Fight *fight, int side, const Effect *effect, const Move *move,
                    int index);
/* Does nothing for `scale`, `stride`, `endure`, `switch` and `push`, which are handled where they
 * matter: in the damage formula, the round or the board. */
void effect_apply(const Fight *fight, int side, const Effect *effect, const Action *action);

/* Iterates over the effects that a squad's lead has for one hook, in the order of its traits. They
 * are taken two at a time, so that the usual ability and item need only one look. */
typedef struct HookWalk {
    const Effect *effects[2];
    unsigned left;   /* a bit for each place still to visit */
    int place;       /* of the last one returned; the second trait's start at EFFECTS_MAX */
    int first_trait; /* the index of the first of the two */
    const Rules *rules;
    const Squad *squad;
    Hook hook;
} HookWalk;

static inline void hook_walk_take(HookWalk *walk, const Trait *first, const Trait *second) {
    walk->effects[0] = first->effects;
    walk->effects[1] = second->effects;
    walk->left = first->effects_on[walk->hook] | (unsigned)second->effects_on[walk->hook]
                                                     << EFFECTS_MAX;
}

static inline HookWalk hook_walk(const Rules *rules, const Squad *squad, Hook hook) {
    HookWalk walk = {.rules = rules, .squad = squad, .hook = hook};
    hook_walk_take(&walk, trait_or_none(rules->abilities, squad_lead(squad)->ability),
                   trait_or_none(rules->items, squad_lead(squad)->item));
    return walk;
}

/* The walk at the next talents or relics that have the hook; with nothing `left` if none has. */
HookWalk hook_walk_onward(HookWalk walk);

static inline const Effect *hook_walk_next(HookWalk *walk) {
    if (!walk->left && (squad_lead(walk->squad)->talents.count | walk->squad->relics.count)) {
        *walk = hook_walk_onward(*walk);
    }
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
