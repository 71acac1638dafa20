#include "ai/danger.h"

#include "board/boss.h"
#include "board/command.h"
#include "board/ground.h"
#include "board/tercet.h"
#include "combat/damage.h"
#include "combat/trait.h"
#include "combat/worth.h"

/* Foes have other targets, and the squad can react, so only part of each threat comes true. */
enum {
    WORST_PERCENT = 40,
    FURTHER_PERCENT = 18,
    WIND_UP_PERCENT = 25,
    WORTH_OF_HARMLESS_BLOW = 50,
    WORTH_OF_PARRY = 220,
    WORTH_OF_BAD_FOOTING = 40, /* on a tile that is about to catch fire or melt */
};

/* NONE outside its square. */
static int threat_index(const Threat *threat, Tile tile) {
    int x = tile.x - threat->centre.x + THREAT_RADIUS;
    int y = tile.y - threat->centre.y + THREAT_RADIUS;
    return in_range(x, 0, THREAT_SIDE - 1) && in_range(y, 0, THREAT_SIDE - 1) ? y * THREAT_SIDE + x
                                                                              : NONE;
}

static void mark_around(Threat *threat, Tile from, const uint16_t by_distance[RANGE_MAX + 1],
                        int range) {
    uint16_t *centre = &threat->moves[threat_index(threat, from)];
    for (int dy = -range; dy <= range; dy++) {
        for (int dx = abs(dy) - range; dx <= range - abs(dy); dx++) {
            centre[dy * THREAT_SIDE + dx] |= by_distance[abs(dx) + abs(dy)];
        }
    }
}

/* Returns the farthest that they reach. */
static int add_moves(const Rules *rules, const Piece *foe, int slot,
                     uint16_t by_distance[RANGE_MAX + 1]) {
    int range = 0;
    for (int i = 0; i < MOVE_SLOTS; i++) {
        const Move *move = member_move(rules, &foe->squad.members[slot], i);
        if (!move || move->power == 0 ||
            (slot == foe->squad.lead && piece_move_refusal(rules, foe, i))) {
            continue;
        }
        range = max_int(range, move->range);
        for (int steps = move->min_range; steps <= move->range; steps++) {
            by_distance[steps] |= (uint16_t)(1 << (slot * MOVE_SLOTS + i));
        }
    }
    return range;
}

/* For a walk that the member leads. After it, a second switch lets any member strike. */
static void mark_member(Threat *threat, const Scenario *scenario, const Battle *battle, int slot) {
    const Piece *foe = &battle->pieces[threat->piece];
    uint16_t by_distance[RANGE_MAX + 1] = {0};
    int range = add_moves(scenario->rules, foe, slot, by_distance);
    for (int other = 0; other < foe->squad.count && piece_has_second_switch(foe); other++) {
        range = max_int(range, add_moves(scenario->rules, foe, other, by_distance));
    }
    Walker walker = piece_walker(scenario, battle, foe, slot);
    walker.points = piece_keeps_post(scenario, foe) ? 0 : walker.points;
    Reach reach;
    piece_reach_as(scenario, battle, threat->piece, walker, &reach);
    Tile tile;
    for (int cursor = 0; reach_next_stop(&reach, &cursor, &tile);) {
        mark_around(threat, tile, by_distance, range);
    }
}

void threats_find(Threats *out, const Scenario *scenario, const Battle *battle) {
    /* Squads that have yet to move cannot be counted on to block the way. */
    Battle cleared;
    battle_fork(&cleared, battle);
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_takes_orders(battle, &battle->pieces[i])) {
            cleared.pieces[i].presence = PRESENCE_OUT;
        }
    }
    out->count = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        if (!piece_is_present(foe) || !piece_opposes(battle, foe, battle->turn) ||
            piece_is_boss(foe)) {
            continue;
        }
        ARRAY_PUSH(out, (Threat){.piece = i, .placement = foe->placement, .centre = foe->at});
        for (int slot = 0; slot < foe->squad.count; slot++) {
            if (slot == foe->squad.lead || (!(foe->flags & PIECE_COWED) &&
                                            !piece_switch_refusal(scenario, battle, foe, slot))) {
                mark_member(&out->items[out->count - 1], scenario, &cleared, slot);
            }
        }
    }
}

static int worth_of_blow(const Fight *fight, const Move *move) {
    return worth_of_damage(fight_lead(fight, 1), damage_typical(fight, 0, move)) * move->accuracy /
           100;
}

/* `fight` has the squad in danger as side 1. */
static int worst_blow(Fight fight, const Piece *piece, unsigned moves) {
    const Squad *foe = &piece->squad;
    Squad attacker = *foe;
    fight.squads[0] = &attacker;
    int worst = 0;
    for (int slot = 0; moves; slot++, moves >>= MOVE_SLOTS) {
        if (foe->members[slot].hp == 0) {
            continue;
        }
        squad_set_lead(&attacker, slot);
        attacker.stance = slot == foe->lead ? foe->stance : attacker.stance;
        for (int i = 0; i < MOVE_SLOTS; i++) {
            if (moves >> i & 1) {
                worst =
                    max_int(worst, worth_of_blow(&fight, squad_move(fight.rules, &attacker, i)));
            }
        }
        /* Its tercet is taken to reach wherever its moves do. */
        const Tercet *tercet =
            moves % (1U << MOVE_SLOTS) ? piece_tercet(fight.rules, piece, slot) : NULL;
        if (tercet) {
            worst = max_int(
                worst, worth_of_damage(fight_lead(&fight, 1), damage_of_tercet(&fight, 0, tercet)));
        }
    }
    return worst;
}

static void add_mark(Danger *danger, const Fight *fight, const BossState *state, const Mark *mark) {
    Id id = (Id)(mark->kind == MARK_BLOW ? state->move : state->shockwave);
    const Move *move = &fight->rules->moves[id];
    int loss = move->power > 0 ? worth_of_blow(fight, move) : WORTH_OF_HARMLESS_BLOW;
    if (mark->turns > 0) {
        danger->total += loss * WIND_UP_PERCENT / 100;
        return;
    }
    bool parried = state->parry && mark->kind == MARK_BLOW;
    danger->total += loss;
    danger->guardable = max_int(danger->guardable, parried        ? loss + WORTH_OF_PARRY
                                                   : move->pierce ? 0
                                                                  : loss);
}

static void add_boss(Danger *danger, Fight fight, const Scenario *scenario, const Battle *battle,
                     int boss, int piece, Tile tile) {
    const Piece *body = &battle->pieces[boss];
    const BossMind *mind = &battle->minds[body->mind];
    const BossState *states = piece_boss(scenario->rules, body)->states;
    Squad attacker = body->squad;
    fight.squads[0] = &attacker;
    /* A mark that follows the squad is wherever it goes, within reach. */
    if (mind->tracked == piece &&
        area_distance(piece_area(body), area_square(tile, 1)) <= states[mind->state].reach) {
        add_mark(danger, &fight, &states[mind->state],
                 &(Mark){.kind = MARK_BLOW, .turns = mind->wait});
    }
    Mark marks[MARKS_MAX];
    unsigned counted = 0; /* a bit for each MarkKind, since a blow lands once where zones overlap */
    for (int i = boss_marks(scenario, battle, boss, marks) - 1; i >= 0; i--) {
        bool stays = marks[i].kind == MARK_SHOCKWAVE ||
                     (marks[i].kind == MARK_BLOW && mind->tracked == NONE);
        if (stays && !(counted >> marks[i].kind & 1) && zone_contains(marks[i].zone, tile) &&
            boss_state_hits(battle, body, &states[marks[i].state], &battle->pieces[piece])) {
            counted |= 1U << marks[i].kind;
            add_mark(danger, &fight, &states[marks[i].state], &marks[i]);
        }
    }
}

int danger_of_ground(const Scenario *scenario, const Battle *battle, int piece, Tile tile) {
    if (!scenario->rules->has_ground) {
        return 0;
    }
    Piece self = battle->pieces[piece];
    self.at = tile;
    const Member *lead = squad_lead(&self.squad);
    int loss = ground_harm(scenario, battle, &self);
    const Terrain *terrain = ground_at(scenario, battle, tile);
    for (int i = 0; i < terrain->effect_count; i++) {
        const Effect *effect = &terrain->effects[i];
        if (effect->kind == EFFECT_HEAL) {
            loss -= min_int(member_share(lead, effect->share), lead->stats[STAT_HP] - lead->hp);
        } else if (effect->kind == EFFECT_HURT) {
            loss += member_share(lead, effect->share);
        }
    }
    if (self.clashed && member_bends(lead, BEND_THRIVES)) {
        Id id = (Id)battle_terrain(scenario, battle, tile);
        loss -= min_int(
            bend_total(scenario->rules, &self.squad, self.squad.lead, BEND_THRIVES, id, lead).hp,
            lead->stats[STAT_HP] - lead->hp);
    }
    int next = ground_next(scenario, battle, tile);
    bool turns_bad = next != NONE &&
                     terrain_hurts(scenario->rules, &scenario->rules->terrain[next], &self.squad);
    return worth_of_damage(lead, loss) + (turns_bad ? WORTH_OF_BAD_FOOTING : 0);
}

Danger danger_at(const Threats *threats, const Scenario *scenario, const Battle *battle, int piece,
                 Tile tile) {
    Piece self = battle->pieces[piece];
    self.at = tile;
    Fight fight = {.rules = scenario->rules,
                   .squads = {NULL, &self.squad},
                   .cover = {0, piece_cover(scenario, battle, &self)}};
    int worst = 0;
    int sum = 0;
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->items[i];
        const Piece *foe = &battle->pieces[threat->piece];
        int index = threat_index(threat, tile);
        /* Its index may since have gone to a reinforcement. */
        if (index != NONE && threat->moves[index] && pieces_are_foes(battle, &self, foe) &&
            foe->placement == threat->placement) {
            int blow = worst_blow(fight, foe, threat->moves[index]);
            worst = max_int(worst, blow);
            sum += blow;
        }
    }
    Danger danger = {(worst * WORST_PERCENT + (sum - worst) * FURTHER_PERCENT) / 100,
                     worst * FURTHER_PERCENT / 100};
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) && piece_is_boss(&battle->pieces[i])) {
            add_boss(&danger, fight, scenario, battle, i, piece, tile);
        }
    }
    return danger;
}
