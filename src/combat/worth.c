#include "combat/worth.h"

#include <limits.h>

#include "combat/damage.h"

enum { WORTH_OF_RANK = 35, WORTH_OF_CONFUSION = 70, BOSS_MEMBERS = 5, BARRED_PENALTY = 500 };

static int health_worth(const Member *member, int hp) {
    int worth = hp > 0 ? WORTH_OF_STANDING + WORTH_OF_HEALTH * hp / member->stats[STAT_HP] : 0;
    return member->boss ? worth * BOSS_MEMBERS : worth;
}

int worth_of_damage(const Member *member, int damage) {
    return health_worth(member, member->hp) - health_worth(member, member->hp - damage);
}

static int stance_worth(const Member *lead, const Stance *stance) {
    /* Only the better of its two ways to attack matters much. */
    Stat offence = lead->stats[STAT_ATTACK] >= lead->stats[STAT_MAGIC] ? STAT_ATTACK : STAT_MAGIC;
    int halves = 3 * stance->ranks[offence] + stance->ranks[STAT_DEFENSE] +
                 stance->ranks[STAT_RESIST] + stance->ranks[STAT_SPEED];
    return WORTH_OF_RANK * clamp_int(halves, -8, 8) / 2 -
           (stance->confusion ? WORTH_OF_CONFUSION : 0);
}

int squad_worth(const Squad *squad) {
    static const int afflictions[] = {
        [STATUS_BURN] = 110, [STATUS_POISON] = 100, [STATUS_TOXIC] = 120, [STATUS_PARALYSIS] = 110};
    KIND_CHECK(afflictions, STATUS_COUNT);
    int worth = squad_lead_stands(squad) ? stance_worth(squad_lead(squad), &squad->stance) : 0;
    for (int slot = 0; slot < squad->count; slot++) {
        const Member *member = &squad->members[slot];
        worth += health_worth(member, member->hp) - afflictions[member->status];
    }
    return worth;
}

int worth_of_best_blow(const Fight *fight, int side) {
    int best = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const Move *move = squad_move(fight->rules, fight->squads[side], slot);
        if (move && move->power > 0 && !squad_move_is_locked_out(fight->squads[side], slot)) {
            int worth =
                worth_of_damage(fight_lead(fight, !side), damage_typical(fight, side, move));
            best = max_int(best, worth * move->accuracy / 100);
        }
    }
    return best;
}

int strongest_move(const Fight *fight, int side, unsigned slots) {
    int best = NONE;
    int most = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const Move *move = squad_move(fight->rules, fight->squads[side], slot);
        int damage = move && slots >> slot & 1 ? damage_expected(fight, side, move) : 0;
        if (damage > most) {
            best = slot;
            most = damage;
        }
    }
    return best;
}

int best_replacement(const Fight *fight, int side, unsigned candidates) {
    Squad squad = *fight->squads[side];
    Fight copy = *fight;
    copy.squads[side] = &squad;
    int best = NONE;
    int highest = INT_MIN;
    for (; candidates; candidates &= candidates - 1) {
        int slot = slots_first(candidates);
        squad_set_lead(&squad, slot);
        int score = fight_lead_stands(fight, !side)
                        ? worth_of_best_blow(&copy, side) - worth_of_best_blow(&copy, !side)
                        : squad.members[slot].hp;
        score -= fight->barred[side] >> slot & 1 ? BARRED_PENALTY : 0;
        if (score > highest) {
            best = slot;
            highest = score;
        }
    }
    return best;
}
