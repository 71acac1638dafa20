#include "ai/strategist/reply.h"

#include <limits.h>
#include <string.h>

#include "ai/strategist/material.h"
#include "board/ground.h"
#include "board/tercet.h"

enum { FINE = 256 };

static const Rules *rules_of(const ReplyModel *model) {
    return model->chart->scenario->rules;
}

static const Terrain *terrain_under(const ReplyModel *model, const Piece *piece) {
    Tile tile = chart_tile(model->chart, piece->at);
    return terrain_or_void(rules_of(model), model->chart->terrain[tile.y][tile.x]);
}

static Stake stake_of(const ReplyModel *model, const Battle *battle, int index, int slot,
                      int cover) {
    const Piece *piece = &battle->pieces[index];
    const Member *member = &piece->squad.members[slot];
    int factor = material_factor(model->weights, model->chart->objective, piece);
    return (Stake){combatant_of(battle, index, slot, cover), member->hp,
                   factor * model->weights->health * FINE / member->stats[STAT_HP],
                   factor * model->weights->standing};
}

static int worth_of_squad(const ReplyModel *model, const Piece *piece) {
    const Objective *objective = model->chart->objective;
    int worth = model->weights->squad;
    for (int i = 0; i < objective->beacon_count; i++) {
        worth += tile_equal(objective->beacons[i], piece->at) ? model->weights->own_beacon : 0;
    }
    return worth + (piece->placement == objective->ward ? model->weights->open_goal : 0);
}

static void add_defender(ReplyModel *model, const Battle *battle, int index) {
    const Piece *piece = &battle->pieces[index];
    const Squad *squad = &piece->squad;
    const Terrain *terrain = terrain_under(model, piece);
    Defender *defender = &model->defenders[model->defender_count++];
    defender->area = area_square(chart_tile(model->chart, piece->at), piece->size);
    defender->lead = squad->lead;
    defender->standing = squad_reserves(squad) | 1U << squad->lead;
    defender->may_enter = 0;
    defender->worth_of_trio = material_of_meter(model->weights, rules_of(model), squad);
    defender->worth_of_squad = worth_of_squad(model, piece) +
                               (model->quarry & piece_bit(index) ? model->weights->quarry : 0);
    defender->lurer = NONE;
    defender->lures = piece->flags & PIECE_LURES;
    defender->guards = squad->stance.guarding;
    defender->reacts = !piece_is_boss(piece) && !(piece->flags & PIECE_REACTED);
    for (unsigned left = defender->standing; left; left &= left - 1) {
        int slot = lowest_bit(left);
        Gait gait = member_fighter(rules_of(model), &squad->members[slot])->gait;
        defender->members[slot] = stake_of(model, battle, index, slot, terrain->cover);
        defender->may_enter |= (unsigned)(terrain->cost[gait] > 0) << slot;
    }
}

static void find_lurers(ReplyModel *model) {
    for (int lurer = model->defender_count - 1; lurer >= 0; lurer--) {
        for (int i = 0; model->defenders[lurer].lures && i < model->defender_count; i++) {
            Defender *friend = &model->defenders[i];
            if (!friend->lures && area_distance(friend->area, model->defenders[lurer].area) == 1) {
                friend->lurer = lurer;
            }
        }
    }
}

static int loss_of(const Defender *defender, int slot, int damage) {
    const Stake *stake = &defender->members[slot];
    if (damage < stake->hp) {
        return damage * stake->worth_of_hp / FINE;
    }
    return stake->hp * stake->worth_of_hp / FINE + stake->worth_of_standing +
           defender->worth_of_trio +
           (slots_are_several(defender->standing) ? 0 : defender->worth_of_squad);
}

static const Blows *blows_of(ReplyModel *model, const Stake *attacker, const Stake *target) {
    return blows_between(model->blows, rules_of(model), &attacker->combatant, &target->combatant);
}

/* The defender strikes back or switches, whichever leaves the attacker the least. */
static void react(ReplyModel *model, Attack *attack, int move) {
    const Defender *defender = &model->defenders[attack->struck];
    const Stake *own = &model->attackers[attack->attacker].stake;
    const Stake *lead = &defender->members[defender->lead];
    const Blows *back = blows_of(model, lead, own);
    int answer = (int)back->hardest[attack->distance];
    if (answer != NONE && (back->reacts_first || attack->damage < lead->hp)) {
        int damage = min_int(back->damage[answer], own->hp);
        if (damage == own->hp && back->reacts_first) {
            attack->damage = attack->gain = 0;
        }
        attack->gain -=
            damage * own->worth_of_hp / FINE + (damage == own->hp) * own->worth_of_standing;
    }
    unsigned reserves = defender->standing & defender->may_enter & ~(1U << defender->lead);
    for (; reserves && attack->gain > 0; reserves &= reserves - 1) {
        int slot = lowest_bit(reserves);
        int damage = blows_of(model, own, &defender->members[slot])->damage[move];
        int gain = loss_of(defender, slot, damage);
        if (gain < attack->gain) {
            attack->taker = slot;
            attack->damage = damage;
            attack->gain = gain;
        }
    }
}

static void weigh_move(ReplyModel *model, Attack *attack) {
    int lurer = model->defenders[attack->target].lurer;
    attack->struck = lurer != NONE && model->defenders[lurer].lures ? lurer : attack->target;
    const Defender *defender = &model->defenders[attack->struck];
    const Attacker *attacker = &model->attackers[attack->attacker];
    Blows blows = *blows_of(model, &attacker->stake, &defender->members[defender->lead]);
    Attack trial = *attack;
    for (unsigned left = attack->distances; left; left &= left - 1) {
        trial.distance = lowest_bit(left);
        int move = (int)blows.hardest[trial.distance];
        if (move == NONE) {
            continue;
        }
        trial.taker = defender->lead;
        trial.damage = defender->guards ? 0 : blows.damage[move];
        trial.gain = loss_of(defender, trial.taker, trial.damage);
        if (defender->reacts) {
            react(model, &trial, move);
        }
        trial.gain += trial.damage > 0 ? attacker->worth_of_blow : 0;
        trial.appeal =
            trial.gain + (2 * defender->guards + defender->reacts) * model->weights->bait;
        if (trial.appeal >= attack->appeal) {
            *attack = trial;
        }
    }
}

static int tercet_damage(const ReplyModel *model, const Attacker *attacker,
                         const Defender *defender) {
    return combatant_tercet_damage(rules_of(model), attacker->tercet, &attacker->stake.combatant,
                                   &defender->members[defender->lead].combatant);
}

/* Of those beside its target, a tercet with any breadth is taken to strike every other one. */
static void weigh_tercet(ReplyModel *model, Attack *attack) {
    const Attacker *attacker = &model->attackers[attack->attacker];
    const Defender *target = &model->defenders[attack->target];
    attack->distance = lowest_bit(attack->distances);
    attack->struck = attack->target;
    attack->taker = target->lead;
    attack->damage = tercet_damage(model, attacker, target);
    attack->gain = loss_of(target, target->lead, attack->damage) + model->weights->meter[0] -
                   model->weights->meter[SQUAD_SIZE];
    int breadth = 2 * attacker->tercet->size + (attacker->tercet->shape == TERCET_LINE);
    for (int i = 0; i < model->defender_count; i++) {
        const Defender *other = &model->defenders[i];
        if (other != target && other->lead != NONE &&
            area_distance(other->area, target->area) <= breadth) {
            attack->gain += loss_of(other, other->lead, tercet_damage(model, attacker, other)) / 2;
        }
    }
    attack->appeal = attack->gain;
}

static void weigh(ReplyModel *model, Attack *attack) {
    attack->appeal = 0;
    attack->struck = NONE;
    if (attack->distances && model->defenders[attack->target].lead != NONE) {
        (attack->is_tercet ? weigh_tercet : weigh_move)(model, attack);
    }
}

static void add_attack(ReplyModel *model, int target, int range, bool is_tercet) {
    int attacker = model->attacker_count - 1;
    unsigned distances =
        tile_set_distances(&model->attackers[attacker].stops, model->defenders[target].area, range);
    if (distances && model->attack_count < ATTACKS_MAX) {
        Attack *attack = &model->attacks[model->attack_count++];
        *attack = (Attack){attacker, target, distances, .is_tercet = is_tercet};
        weigh(model, attack);
    }
}

static int range_of_moves(const Rules *rules, const Combatant *combatant) {
    int range = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const Move *move = combatant_attack(rules, combatant, slot);
        range = move ? max_int(range, move->range) : range;
    }
    return range;
}

static int range_of_tercet(const Tercet *tercet) {
    return tercet
               ? min_int(max_int(tercet->range, 1) + tercet->size * (tercet->shape != TERCET_SWEEP),
                         RANGE_MAX)
               : 0;
}

static void note_places(const Chart *chart, const Piece *piece, const TileSet *stops, Reply *out) {
    const Objective *objective = chart->objective;
    for (int i = 0; i < objective->beacon_count; i++) {
        if (area_contains(chart->window, objective->beacons[i]) &&
            tile_set_has(stops, chart_tile(chart, objective->beacons[i]))) {
            out->open_beacons |= 1U << i;
        }
    }
    if (objective->kind != OBJECTIVE_ESCAPE && objective_calls_to_goal(objective, piece)) {
        Area goal = chart_area(chart, objective->goal);
        for (int y = max_int(stops->top, goal.at.y);
             goal.width > 0 && y <= min_int(stops->bottom, goal.at.y + goal.height - 1); y++) {
            out->open_goal |= (stops->rows[y] & ring_row(goal, 0, y)) != 0;
        }
    }
}

/* Foes make way for each other, so their own tiles count as free. They keep out of hazards. */
static void add_attacker(ReplyModel *model, const Battle *battle, const Obstacles *obstacles,
                         int index, int slot, Reply *out) {
    const Chart *chart = model->chart;
    const Rules *rules = rules_of(model);
    const Piece *piece = &battle->pieces[index];
    Mover mover = chart_mover(chart, piece, slot);
    if (slot != piece->squad.lead && mover.gait == GAIT_WADE) {
        return;
    }
    Attacker *attacker = &model->attackers[model->attacker_count++];
    attacker->stake = stake_of(model, battle, index, slot, 0);
    attacker->piece = index;
    attacker->tercet = piece_tercet(rules, piece, slot);
    attacker->worth_of_blow = 0;
    if (rules->has_tercets && squad_can_fill_meter(&piece->squad)) {
        attacker->worth_of_blow =
            material_of_marks(model->weights, &piece->squad, piece->squad.meter | 1U << slot) -
            material_of_marks(model->weights, &piece->squad, piece->squad.meter);
    }
    chart_flood(chart, obstacles, mover, &attacker->stops);
    note_places(chart, piece, &attacker->stops, out);
    bool shuns = mover.points > 0 && !member_bends(&piece->squad.members[slot], BEND_THRIVES);
    for (int y = attacker->stops.top; shuns && y <= attacker->stops.bottom; y++) {
        attacker->stops.rows[y] &= ~chart->hazards[y];
    }
    int range = range_of_moves(rules, &attacker->stake.combatant);
    int tercet_range = range_of_tercet(attacker->tercet);
    for (int i = 0; i < model->defender_count; i++) {
        int gap =
            area_distance(area_square(mover.from, 1), model->defenders[i].area) - mover.points;
        if (gap <= range) {
            add_attack(model, i, range, false);
        }
        if (attacker->tercet && gap <= tercet_range) {
            add_attack(model, i, tercet_range, true);
        }
    }
}

/* Returns false if others have taken every tile at that distance. */
static bool take_tile(ReplyModel *model, const Attack *attack) {
    const TileSet *stops = &model->attackers[attack->attacker].stops;
    Area area = model->defenders[attack->target].area;
    int last = min_int(stops->bottom, area.at.y + area.height - 1 + attack->distance);
    for (int y = max_int(stops->top, area.at.y - attack->distance); y <= last; y++) {
        uint64_t tiles = stops->rows[y] & ring_row(area, attack->distance, y) & ~model->taken[y];
        if (tiles) {
            model->taken[y] |= tiles & -tiles;
            return true;
        }
    }
    return false;
}

static void strike(Defender *defender, const Attack *attack) {
    defender->guards &= attack->is_tercet;
    defender->reacts &= attack->is_tercet;
    defender->lures &= attack->struck == attack->target;
    defender->lead = attack->taker;
    defender->members[attack->taker].hp -= attack->damage;
    if (defender->members[attack->taker].hp > 0) {
        return;
    }
    defender->standing &= ~(1U << attack->taker);
    defender->worth_of_trio = 0;
    defender->lead = slots_first(defender->standing);
    defender->lures &= defender->lead != NONE;
    for (unsigned left = defender->standing; left; left &= left - 1) {
        if (defender->members[lowest_bit(left)].hp > defender->members[defender->lead].hp) {
            defender->lead = lowest_bit(left);
        }
    }
}

/* Drops the other attacks of the squad that made it, and weighs again those that it affects. */
static void carry_out(ReplyModel *model, Attack made) {
    strike(&model->defenders[made.struck], &made);
    int piece = model->attackers[made.attacker].piece;
    int kept = 0;
    for (int i = 0; i < model->attack_count; i++) {
        Attack *attack = &model->attacks[i];
        if (model->attackers[attack->attacker].piece != piece) {
            if (attack->struck == made.struck || attack->target == made.struck) {
                weigh(model, attack);
            }
            model->attacks[kept++] = *attack;
        }
    }
    model->attack_count = kept;
}

static Attack *best_attack(ReplyModel *model) {
    Attack *best = NULL;
    for (int i = 0, highest = 0; i < model->attack_count; i++) {
        if (model->attacks[i].appeal > highest) {
            best = &model->attacks[i];
            highest = best->appeal;
        }
    }
    return best;
}

/* The enemy would stop where it has gained the most. */
static int play_attacks(ReplyModel *model) {
    int gain = 0;
    int most = 0;
    memset(model->taken, 0, sizeof model->taken);
    for (Attack *attack; (attack = best_attack(model));) {
        if (take_tile(model, attack)) {
            gain += attack->gain;
            most = max_int(most, gain);
            carry_out(model, *attack);
        } else {
            attack->distances &= ~(1U << attack->distance);
            weigh(model, attack);
        }
    }
    return most;
}

Reply reply_estimate(ReplyModel *model, const Battle *battle, Team team, int known) {
    Reply reply = {0};
    chart_update(model->chart, battle);
    model->defender_count = model->attacker_count = model->attack_count = 0;
    for (int i = 0; i < known; i++) {
        if (chart_holds(model->chart, &battle->pieces[i]) &&
            !piece_opposes(battle, &battle->pieces[i], team)) {
            add_defender(model, battle, i);
        }
    }
    find_lurers(model);
    Obstacles obstacles;
    for (int i = 0, obstacles_of = NONE; i < known; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!chart_holds(model->chart, piece) || !piece_opposes(battle, piece, team) ||
            piece_is_boss(piece)) {
            continue;
        }
        if (obstacles_of != piece->team) {
            obstacles_of = piece->team;
            chart_find_obstacles(model->chart, battle, piece->team, &obstacles);
        }
        unsigned leads = 1U << piece->squad.lead;
        leads |= piece->flags & PIECE_COWED ? 0 : squad_reserves(&piece->squad);
        for (; leads; leads &= leads - 1) {
            add_attacker(model, battle, &obstacles, i, lowest_bit(leads), &reply);
        }
    }
    reply.harm = play_attacks(model);
    return reply;
}
