#include "combat/damage.h"

#include "combat/effect.h"

enum {
    CRITICAL_ONE_IN = 24,
    CONFUSION_POWER = 40,
    GATE_BASE_DEFENSE = 50,
    /* Far above any HP, yet low enough that no product below overflows with a mod's numbers. */
    AMOUNT_MAX = 1 << 20,
};

/* Applies the lead's `scale` effects for one hook. `stat` matters only to HOOK_STAT. */
static int scaled(const Fight *fight, int side, Hook hook, Stat stat, const Move *move, int value) {
    HookWalk walk = hook_walk(fight->rules, fight->squads[side], hook);
    for (const Effect *effect; (effect = hook_walk_next(&walk));) {
        if (effect->kind == EFFECT_SCALE && (hook != HOOK_STAT || effect->stat == stat) &&
            effect_applies(fight, side, effect, move)) {
            value =
                min_int(value, AMOUNT_MAX) * effect->share.numerator / effect->share.denominator;
        }
    }
    return min_int(value, AMOUNT_MAX);
}

static inline int stat_at_rank(const Fight *fight, int side, Stat stat, int rank,
                               const Move *move) {
    const Member *lead = fight_lead(fight, side);
    int value = stat_ranked(lead->stats[stat], rank);
    if (lead->scaled_stats >> stat & 1) {
        value = scaled(fight, side, HOOK_STAT, stat, move, value);
    }
    return stat == STAT_SPEED && lead->status == STATUS_PARALYSIS ? value / 2 : value;
}

int fight_stat(const Fight *fight, int side, Stat stat) {
    return stat_at_rank(fight, side, stat, fight_stance(fight, side)->ranks[stat], NULL);
}

int squad_stat(const Rules *rules, const Squad *squad, Stat stat) {
    Squad copy = *squad;
    Fight alone = {.rules = rules, .squads = {&copy}};
    return stat == STAT_HP ? squad_lead(squad)->stats[STAT_HP] : fight_stat(&alone, 0, stat);
}

int squad_move_points(const Rules *rules, const Squad *squad) {
    int points = member_fighter(rules, squad_lead(squad))->move_points;
    if (!member_has_hook(squad_lead(squad), HOOK_STAT)) {
        return points;
    }
    Squad copy = *squad;
    Fight alone = {.rules = rules, .squads = {&copy}};
    HookWalk walk = hook_walk(rules, squad, HOOK_STAT);
    for (const Effect *effect; (effect = hook_walk_next(&walk));) {
        if (effect->kind == EFFECT_STRIDE && effect_applies(&alone, 0, effect, NULL)) {
            points += effect->by;
        }
    }
    return clamp_int(points, 0, MOVE_POINTS_MAX);
}

int fight_faster(const Fight *fight, Race race) {
    int lead = fight_stat(fight, 1, STAT_SPEED) - fight_stat(fight, 0, STAT_SPEED);
    if (lead != 0) {
        return lead > 0;
    }
    return fight_roll(fight, (Roll){.purpose = ROLL_ORDER, .index = (int)race, .faces = 2});
}

static int formula(int level, int power, int attack, int defense) {
    int64_t amount = (int64_t)(2 * level / 5 + 2) * power * attack / max_int(1, defense) / 50 + 2;
    return amount < AMOUNT_MAX ? (int)amount : AMOUNT_MAX;
}

static int before_roll(const Fight *fight, int side, const Move *move, bool critical) {
    Stat attack = move->kind == MOVE_PHYSICAL ? STAT_ATTACK : STAT_MAGIC;
    Stat defense = move->kind == MOVE_PHYSICAL ? STAT_DEFENSE : STAT_RESIST;
    int attack_rank = (int)fight_stance(fight, side)->ranks[attack];
    int defense_rank = (int)fight_stance(fight, !side)->ranks[defense];
    if (critical) {
        attack_rank = max_int(0, attack_rank);
        defense_rank = min_int(0, defense_rank);
    }
    int amount = formula(fight_lead(fight, side)->level, move->power,
                         stat_at_rank(fight, side, attack, attack_rank, move),
                         stat_at_rank(fight, !side, defense, defense_rank, move));
    return critical ? amount * 3 / 2 : amount;
}

static int after_roll(const Fight *fight, int side, const Move *move, int steps, int amount) {
    const Id *own = fight_stance(fight, side)->elements;
    /* Written without branches: both conditions are unpredictable, so branches would be slower. */
    amount = amount * (2 + ((own[0] == move->element) | (own[1] == move->element))) / 2;
    amount = amount << max_int(0, steps) >> max_int(0, -steps);
    if (move->kind == MOVE_PHYSICAL && fight_lead(fight, side)->status == STATUS_BURN) {
        amount /= 2;
    }
    if (member_has_hook(fight_lead(fight, side), HOOK_ATTACKING)) {
        amount = scaled(fight, side, HOOK_ATTACKING, STAT_HP, move, amount);
    }
    if (member_has_hook(fight_lead(fight, !side), HOOK_DEFENDING)) {
        amount = scaled(fight, !side, HOOK_DEFENDING, STAT_HP, move, amount);
    }
    if (fight_stance(fight, !side)->staggered) {
        amount = amount * 3 / 2;
    }
    return damage_through_cover(min_int(amount, AMOUNT_MAX),
                                cover_against(fight_lead(fight, side), fight->cover[!side]));
}

int damage_through_cover(int amount, int cover) {
    return max_int(1, amount * (100 - cover) / 100);
}

static int rolled(const Fight *fight, int side, int amount) {
    Roll roll = {
        .purpose = ROLL_DAMAGE, .side = side, .faces = DAMAGE_ROLL_FACES, .amount = amount};
    return damage_at_face(amount, fight_roll(fight, roll));
}

Blow damage_of_move(const Fight *fight, int side, const Move *move) {
    int steps = fight_effectiveness(fight, side, move);
    bool critical = fight_chance(
        fight,
        (Roll){.purpose = ROLL_CRITICAL, .side = side, .faces = CRITICAL_ONE_IN, .below = 1});
    int amount = rolled(fight, side, before_roll(fight, side, move, critical));
    return (Blow){after_roll(fight, side, move, steps, amount), (int8_t)steps, critical};
}

int damage_of_confusion(const Fight *fight, int side) {
    const Member *lead = fight_lead(fight, side);
    const int8_t *ranks = fight_stance(fight, side)->ranks;
    int amount = formula(lead->level, CONFUSION_POWER,
                         stat_ranked(lead->stats[STAT_ATTACK], ranks[STAT_ATTACK]),
                         stat_ranked(lead->stats[STAT_DEFENSE], ranks[STAT_DEFENSE]));
    return max_int(1, rolled(fight, side, amount));
}

int damage_typical(const Fight *fight, int side, const Move *move) {
    int steps = move->power > 0 ? fight_effectiveness(fight, side, move) : NO_EFFECT;
    if (steps == NO_EFFECT) {
        return 0;
    }
    int amount = damage_at_face(before_roll(fight, side, move, false), DAMAGE_ROLL_FACES / 2);
    return after_roll(fight, side, move, steps, amount);
}

int damage_of_tercet(const Fight *fight, int side, const Tercet *tercet) {
    int damage = 0;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        if (fight->squads[side]->members[slot].hp == 0) {
            continue;
        }
        Squad led = squad_led_by(fight->squads[side], slot);
        Fight part = *fight;
        part.squads[side] = &led;
        const int16_t *stats = squad_lead(&led)->stats;
        Move blow = {.element = led.stance.elements[0],
                     .kind = stats[STAT_ATTACK] >= stats[STAT_MAGIC] ? MOVE_PHYSICAL : MOVE_MAGIC,
                     .power = max_int(1, tercet->power +
                                             lead_bend_by(fight->rules, &led, BEND_TERCET_POWER))};
        damage += damage_typical(&part, side, &blow);
    }
    return damage;
}

int damage_to_gate(const Fight *fight, int side, const Move *move) {
    static const Fighter gate = {.base_stats = {[STAT_DEFENSE] = GATE_BASE_DEFENSE}};
    int level = fight_lead(fight, side)->level;
    Stat attack = move->kind == MOVE_PHYSICAL ? STAT_ATTACK : STAT_MAGIC;
    return formula(level, move->power, fight_stat(fight, side, attack),
                   stat_at_level(&gate, STAT_DEFENSE, level));
}

static int64_t sum_over_rolls(const Fight *fight, int side, const Move *move, bool critical) {
    int steps = fight_effectiveness(fight, side, move);
    int amount = before_roll(fight, side, move, critical);
    int64_t sum = 0;
    for (int face = 0, last = NONE, damage = 0; face < DAMAGE_ROLL_FACES; face++) {
        if (damage_at_face(amount, face) != last) {
            last = damage_at_face(amount, face);
            damage = after_roll(fight, side, move, steps, last);
        }
        sum += damage;
    }
    return sum;
}

int damage_expected(const Fight *fight, int side, const Move *move) {
    if (move->power == 0 || fight_effectiveness(fight, side, move) == NO_EFFECT) {
        return 0;
    }
    /* On a copy, since `before_move` hooks can change the user's element. */
    Squad squads[2] = {*fight->squads[0], *fight->squads[1]};
    Dice typical = dice_typical();
    Fight copy = *fight;
    copy.squads[0] = &squads[0];
    copy.squads[1] = &squads[1];
    copy.dice = &typical;
    copy.events = NULL;
    hooks_fire(&copy, side, HOOK_BEFORE_MOVE, &(Action){.move = move, .slot = NONE});
    if (fight_effectiveness(&copy, side, move) == NO_EFFECT) {
        return 0;
    }
    int64_t sum = (CRITICAL_ONE_IN - 1) * sum_over_rolls(&copy, side, move, false) +
                  sum_over_rolls(&copy, side, move, true);
    return (int)(sum * move->accuracy / ((int64_t)CRITICAL_ONE_IN * DAMAGE_ROLL_FACES));
}
