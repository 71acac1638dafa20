#include "ai/strategist/material.h"

#include "base/bits.h"

/* Ranks beyond this many add little. */
enum { RANKS_COUNTED = 3 };

int material_of_marks(const Weights *weights, const Squad *squad, unsigned meter) {
    bool is_duet = squad_bends(squad, BEND_DUET);
    return weights
        ->meter[is_duet ? SQUAD_SIZE - squad_blows_wanted(squad, meter) : count_bits(meter)];
}

int material_of_meter(const Weights *weights, const Rules *rules, const Squad *squad) {
    return rules->has_tercets && squad_can_fill_meter(squad)
               ? material_of_marks(weights, squad, squad->meter)
               : 0;
}

static int material_of_stance(const Weights *weights, const Squad *squad) {
    const int16_t *stats = squad_lead(squad)->stats;
    const int8_t *ranks = squad->stance.ranks;
    int offence = (int)ranks[stats[STAT_ATTACK] >= stats[STAT_MAGIC] ? STAT_ATTACK : STAT_MAGIC];
    int defence = ranks[STAT_DEFENSE] + ranks[STAT_RESIST] + ranks[STAT_SPEED];
    return weights->offence * clamp_int(offence, -RANKS_COUNTED, RANKS_COUNTED) +
           weights->defence * clamp_int(defence, -2 * RANKS_COUNTED, 2 * RANKS_COUNTED) -
           (squad->stance.confusion ? weights->confusion : 0);
}

int material_of_piece(const Weights *weights, const Rules *rules, const Objective *objective,
                      const Piece *piece) {
    const Squad *squad = &piece->squad;
    if (piece->presence == PRESENCE_OUT || piece->presence == PRESENCE_REMOVED) {
        return 0;
    }
    int factor = material_factor(weights, objective, piece);
    int worth = weights->squad + material_of_stance(weights, squad) +
                material_of_meter(weights, rules, squad) -
                (piece->flags & (PIECE_ROOTED | PIECE_COWED) ? weights->hindrance : 0);
    for (int slot = 0; slot < squad->count; slot++) {
        const Member *member = &squad->members[slot];
        if (member->hp > 0) {
            worth += factor * weights->standing +
                     factor * weights->health * member->hp / member->stats[STAT_HP] -
                     (member->status == STATUS_NONE ? 0 : weights->status);
        }
    }
    return worth;
}
