#include "panels/battle/matchups.h"

#include "board/threat_map.h"

static Matchup matchup_of(const Rules *rules, const Move *move, const Squad *target) {
    int steps = rules_effectiveness(rules, move->element, target->stance.elements);
    if (steps == NO_EFFECT) {
        return MATCHUP_NO_EFFECT;
    }
    return steps == 0 || move->power == 0 ? MATCHUP_EVEN
           : steps > 0                    ? MATCHUP_STRONG
                                          : MATCHUP_WEAK;
}

static bool reaches(const Piece *piece, const Reach *reach, const Move *move, Area target) {
    if (piece->flags & PIECE_MOVED) {
        return move_reaches(move, piece_area(piece), target);
    }
    Tile tile;
    for (int cursor = 0; area_distance(reach->window, target) <= move->range &&
                         reach_next_stop(reach, &cursor, &tile);) {
        if (move_reaches(move, area_square(tile, 1), target)) {
            return true;
        }
    }
    return false;
}

/* Null if none reaches. A move that does no damage is the best only if no other reaches. */
static const Move *best_move(const Rules *rules, const Piece *piece, const Reach *reach,
                             const Piece *foe, int only) {
    const Move *best = NULL;
    int most = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const Move *move = squad_move(rules, &piece->squad, slot);
        if ((only != NONE && slot != only) || piece_move_refusal(rules, piece, slot) ||
            move->target != TARGET_FOE || !reaches(piece, reach, move, piece_area(foe))) {
            continue;
        }
        int worth = move->power == 0 ? NONE
                                     : threat_top_damage(rules, &piece->squad, &foe->squad, move) *
                                           move->accuracy;
        if (!best || worth > most) {
            best = move;
            most = worth;
        }
    }
    return best;
}

void matchups_mark(Overlay *overlay, const Scenario *scenario, const Battle *battle, int piece,
                   int only) {
    const Piece *self = &battle->pieces[piece];
    Reach reach;
    piece_reach(scenario, battle, piece, self->squad.lead, &reach);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        const Move *move = pieces_are_foes(battle, self, foe)
                               ? best_move(scenario->rules, self, &reach, foe, only)
                               : NULL;
        if (move) {
            overlay->pieces[i].matchup = matchup_of(scenario->rules, move, &foe->squad);
        }
    }
}
