#include "ai/strategist/blows.h"

#include "board/command.h"
#include "combat/damage.h"

static uint64_t append(uint64_t word, int bits, int value) {
    return word << bits | ((unsigned)value & ((1U << bits) - 1));
}

Combatant combatant_of(const Battle *battle, int piece, int slot, int cover) {
    const Squad *squad = &battle->pieces[piece].squad;
    const Member *member = &squad->members[slot];
    int full = member->stats[STAT_HP];
    uint64_t word = 0;
    if (slot == squad->lead) {
        const Stance *stance = &squad->stance;
        for (Stat stat = 0; stat < RANKED_STATS; stat++) {
            word = append(word, 4, stance->ranks[stat]);
        }
        word = append(word, 7, stance->elements[0] - member->elements[0]);
        word = append(word, 3, stance->locked_slot + 1);
        word = append(word, 1, stance->staggered);
    }
    word = append(word, 6, piece);
    word = append(word, 2, slot);
    word = append(word, 3, member->status);
    word = append(word, 2, (member->hp == full) + (2 * member->hp > full));
    word = append(word, 7, cover);
    word = append(word, 8, member->used[0] + member->used[1] + member->used[2] + member->used[3]);
    return (Combatant){&battle->pieces[piece], slot, cover, hash_mix(0, word)};
}

const Move *combatant_attack(const Rules *rules, const Combatant *combatant, int slot) {
    const Squad *squad = &combatant->piece->squad;
    const Member *member = &squad->members[combatant->slot];
    if (member->moves[slot] == NONE ||
        (combatant->slot == squad->lead && squad_move_is_locked_out(squad, slot))) {
        return NULL;
    }
    const Move *move = member_move(rules, member, slot);
    bool is_spent = move->uses > 0 && member->used[slot] >= move->uses;
    return move->power > 0 && move->target == TARGET_FOE && !is_spent ? move : NULL;
}

static Fight fight_between(const Rules *rules, const Combatant *attacker, const Combatant *target,
                           Squad squads[2]) {
    squads[0] = squad_led_by(&attacker->piece->squad, attacker->slot);
    squads[1] = squad_led_by(&target->piece->squad, target->slot);
    return (Fight){.rules = rules,
                   .squads = {&squads[0], &squads[1]},
                   .on_board = true,
                   .cover = {attacker->cover, target->cover}};
}

int combatant_tercet_damage(const Rules *rules, const Tercet *tercet, const Combatant *attacker,
                            const Combatant *target) {
    Squad squads[2];
    Fight fight = fight_between(rules, attacker, target, squads);
    return damage_of_tercet(&fight, 0, tercet);
}

void blows_work_out(Blows *out, const Rules *rules, const Combatant *attacker,
                    const Combatant *target) {
    Squad squads[2];
    Fight fight = fight_between(rules, attacker, target, squads);
    out->reacts_first =
        lead_bends(&squads[0], BEND_FIRST_STRIKE) ||
        2 * fight_stat(&fight, 0, STAT_SPEED) >= 3 * fight_stat(&fight, 1, STAT_SPEED);
    for (int steps = 0; steps <= RANGE_MAX; steps++) {
        out->hardest[steps] = NONE;
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const Move *move = combatant_attack(rules, attacker, slot);
        int damage =
            move ? min_int(damage_typical(&fight, 0, move), INT16_MAX) * move->accuracy / 100 : 0;
        out->damage[slot] = (int16_t)damage;
        for (int steps = 0; damage > 0 && steps <= move->range; steps++) {
            int8_t *hardest = &out->hardest[steps];
            if (steps >= move->min_range && (*hardest == NONE || damage > out->damage[*hardest])) {
                *hardest = (int8_t)slot;
            }
        }
    }
}
