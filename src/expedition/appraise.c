/* What suits a hero, for offers that lean toward the party and for the computer's choices. */
#include "expedition/inner.h"

bool loadout_is_physical(const Rules *rules, const Loadout *loadout) {
    const int *stats = rules->fighters[loadout->fighter].base_stats;
    return stats[STAT_ATTACK] >= stats[STAT_MAGIC];
}

bool loadout_has_element(const Rules *rules, const Loadout *loadout, Id element) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        Id move = loadout->moves[slot];
        if (move != NONE && rules->moves[move].power > 0 && rules->moves[move].element == element) {
            return true;
        }
    }
    return false;
}

static bool effect_is_wasted(const Rules *rules, const Loadout *loadout, const Effect *effect) {
    bool is_physical = loadout_is_physical(rules, loadout);
    if (effect->hook == HOOK_ATTACKING) {
        return (effect->element != NONE && !loadout_has_element(rules, loadout, effect->element)) ||
               effect->condition == (is_physical ? CONDITION_MAGIC : CONDITION_PHYSICAL);
    }
    bool raises_stat = (effect->kind == EFFECT_SCALE && effect->hook == HOOK_STAT) ||
                       (effect->kind == EFFECT_RANK && effect->hook == HOOK_ROUND_END);
    return raises_stat && effect->stat == (is_physical ? STAT_MAGIC : STAT_ATTACK);
}

bool loadout_can_use_item(const Rules *rules, const Loadout *loadout, Id item) {
    const Trait *trait = &rules->items[item];
    for (int i = 0; i < trait->effect_count; i++) {
        if (effect_is_wasted(rules, loadout, &trait->effects[i])) {
            return false;
        }
    }
    return true;
}

/* Its power as the hero would strike with it. */
static int force_of(const Rules *rules, const Loadout *loadout, const Move *move) {
    enum { USUAL_STAT = 90, PER_STEP = 10, PER_EFFECT = 5 };
    const Fighter *fighter = &rules->fighters[loadout->fighter];
    bool is_own = move->element == fighter->elements[0] || move->element == fighter->elements[1];
    int stat = fighter->base_stats[move->kind == MOVE_PHYSICAL ? STAT_ATTACK : STAT_MAGIC];
    return move->power * stat / USUAL_STAT * (is_own ? 3 : 2) / 2 * move->accuracy / 100 +
           PER_STEP * (move->range - 1 + move->area) + PER_EFFECT * move->effect_count;
}

int loadout_move_worth(const Rules *rules, const Loadout *loadout, int slot, Id move) {
    enum { OF_SUPPORT = 45, OF_HEALING = 80 };
    if (move == NONE) {
        return 0;
    }
    const Move *own = &rules->moves[move];
    if (own->power == 0) {
        return move_has(own, EFFECT_HEAL) ? OF_HEALING : OF_SUPPORT;
    }
    int force = force_of(rules, loadout, own);
    for (int i = 0; i < MOVE_SLOTS; i++) {
        const Move *other =
            i == slot || loadout->moves[i] == NONE ? NULL : &rules->moves[loadout->moves[i]];
        if (other && other->power > 0 && other->element == own->element &&
            other->range >= own->range && force_of(rules, loadout, other) >= force) {
            return force / 2;
        }
    }
    return force;
}
