/* Where each foe could walk on its next turn, and what it could use from there. */
#include "board/entrance.h"
#include "board/tercet.h"
#include "board/threat.h"
#include "board/threat_inner.h"
#include "combat/damage.h"
#include "combat/effect.h"
#include "combat/switch.h"

/* How much farther than its range an attack is searched for an arc along a chain of pieces. */
enum { ARC_SEARCH = 4 };

/* The last face is the highest damage, and fails every chance, that of a critical hit too. */
static int roll_last_face(Dice *dice, const Roll *roll) {
    (void)dice;
    return roll->faces - 1;
}

int attack_damage(const Rules *rules, const Attack *attack, const Squad *user,
                  const Squad *target) {
    const Move *move = attack->move;
    Squad squads[2] = {*user, *target};
    Dice dice = {roll_last_face};
    Fight fight = {rules, {&squads[0], &squads[1]}, &dice, .on_board = true};
    if (!move) {
        return attack->tercet ? damage_of_tercet(&fight, 0, attack->tercet) : 0;
    }
    hooks_fire(&fight, 0, HOOK_BEFORE_MOVE, &(Action){.move = move, .slot = NONE});
    bool harmless = move->power == 0 || fight_effectiveness(&fight, 0, move) == NO_EFFECT;
    return harmless ? 0 : damage_of_move(&fight, 0, move).damage;
}

int threat_top_damage(const Rules *rules, const Squad *user, const Squad *target,
                      const Move *move) {
    return attack_damage(rules, &(Attack){.move = move}, user, target);
}

void threat_play_switch(const Play *play, int foe, int slot) {
    Piece *piece = &play->battle->pieces[foe];
    play->battle->turn = piece->team;
    piece->flags &= (uint16_t)~CLEARED_AS_TURN_BEGINS;
    Fight fight = play_fight_alone(play, foe);
    fight_switch(&fight, 0, slot, CAUSE_CHOSEN);
    entrance_play(play, foe);
}

/* Bosses act before squads do. Where one will walk depends on the victim, so it is taken to leave
 * every way open. */
static void lift_walking_bosses(const Rules *rules, Battle *battle) {
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        Piece *piece = &battle->pieces[i];
        const BossState *state =
            piece_is_boss(piece) ? boss_drawn_state(rules, battle, piece) : NULL;
        if (state && (state->steps > 0 || state->charges) && battle->minds[piece->mind].wait == 0 &&
            !battle->minds[piece->mind].recovering) {
            piece->presence = PRESENCE_OUT;
        }
    }
}

/* A tile that a fellow squad stands on counts too, since that one may walk off first. */
static bool could_stop(const Play *play, const Reach *reach, Tile tile) {
    if (reach_spent(reach, tile) == NONE || reach_can_stop(reach, tile)) {
        return reach_can_stop(reach, tile);
    }
    int there = battle_piece_at(play->battle, tile);
    const Piece *piece = there == NONE ? NULL : &play->battle->pieces[there];
    return piece && piece->team == play->battle->turn && !piece_is_boss(piece) &&
           !piece_keeps_post(play->scenario, piece);
}

/* Those of a walk that the member in `slot` leads. Returns the area that holds them. */
static Area add_walk(Opening *opening, const Play *play, int foe, int slot) {
    const Piece *piece = &opening->piece;
    Walker walker = piece_walker(play->scenario, play->battle, piece, slot);
    walker.points = piece_keeps_post(play->scenario, piece) ? 0 : walker.points;
    Reach reach;
    piece_reach_as(play->scenario, play->battle, foe, walker, &reach);
    opening->window = area_grown(piece_area(piece), MOVE_POINTS_MAX);
    Area flooded = area_within(reach.window, opening->window);
    Area held = {0};
    for (int i = 0; i < area_tile_count(flooded); i++) {
        Tile tile = area_tile(flooded, i);
        if (could_stop(play, &reach, tile)) {
            Tile corner = opening->window.at;
            opening->stops[(tile.y - corner.y) * STOPS_SIDE + tile.x - corner.x] = true;
            held = area_union(held, area_square(tile, 1));
        }
    }
    return held;
}

/* With a second switch, any member may lead the walk for the one that strikes. */
static Area add_stops(Opening *opening, const Play *play, int foe) {
    const Squad *squad = &opening->piece.squad;
    unsigned others = piece_has_second_switch(&opening->piece) ? squad_reserves(squad) : 0;
    Area held = add_walk(opening, play, foe, squad->lead);
    for (; others; others &= others - 1) {
        held = area_union(held, add_walk(opening, play, foe, slots_first(others)));
    }
    return held;
}

static bool can_arc(const Rules *rules, const Move *move) {
    for (int i = 0; move_moves_ground(rules, move) && i < rules->counts[SECTION_TERRAIN]; i++) {
        if (rules->terrain[i].conducts == move->element) {
            return true;
        }
    }
    return false;
}

int threat_push_of(const Move *move) {
    int push = 0;
    for (int i = 0; i < move->effect_count; i++) {
        push += move->effects[i].kind == EFFECT_PUSH ? move->effects[i].by : 0;
    }
    return push;
}

static void add_rings(ThreatMap *map, int near, int far) {
    for (int steps = near; steps <= far; steps++) {
        for (int i = 0; i < DIRECTION_COUNT * steps; i++) {
            ARRAY_PUSH(&map->offsets, threat_ring_tile(tile_at(0, 0), steps, i));
        }
    }
}

/* Adds those that hurt or push a foe. Returns the farthest that one of them reaches. */
static int add_effects(const ThreatMap *map, Attack *attack, BoardEffects effects) {
    int range = 0;
    for (int i = 0; i < effects.count; i++) {
        const BoardEffect *effect = &effects.items[i];
        bool hurts = effect->kind == BOARD_LEAD && effect->on_lead.kind == EFFECT_HURT;
        if ((effect->who == WHO_FOE || effect->who == WHO_FOES) &&
            (hurts || effect->kind == BOARD_PUSH)) {
            attack->direct +=
                hurts ? member_share(squad_lead(&threat_victim(map)->squad), effect->on_lead.share)
                      : 0;
            attack->push += hurts ? 0 : effect->by;
            range = max_int(range, effect->within);
        }
    }
    return range;
}

/* The same for what the traits of the member in `slot` do at a moment. */
static int add_moment(const ThreatMap *map, Attack *attack, const Squad *squad, int slot,
                      TraitMoment moment) {
    const Member *member = &squad->members[slot];
    int count = member->moments >> moment & 1 ? member_trait_count(member, &squad->relics) : 0;
    int range = 0;
    for (int i = 0; i < count; i++) {
        BoardEffects all =
            trait_of(map->scenario->rules, member_trait(member, &squad->relics, i))->board_effects;
        for (int j = 0; j < all.count; j++) {
            BoardEffects due = {&all.items[j], all.items[j].moment == moment};
            range = max_int(range, add_effects(map, attack, due));
        }
    }
    return range;
}

/* The same for what it does on coming in, or on going out. */
static int add_entry(const ThreatMap *map, Attack *attack, const Squad *squad, int slot,
                     bool parting) {
    const Member *member = &squad->members[slot];
    const Entrance *entrance = member_entrance(map->scenario->rules, member);
    BoardEffects own =
        entrance && entrance->parting == parting ? entrance->effects : (BoardEffects){0};
    int range = 0;
    for (int times = 1 + member_bends(member, BEND_ECHO); times > 0; times--) {
        range = add_effects(map, attack, own);
        range = max_int(
            range, add_moment(map, attack, squad, slot, parting ? MOMENT_LEFT : MOMENT_ENTERED));
    }
    return range;
}

/* What its lead's traits add to a move that does damage. */
static void add_sequel(const ThreatMap *map, Attack *attack, const Squad *squad) {
    HookWalk walk = hook_walk(map->scenario->rules, squad, HOOK_LANDED);
    for (const Effect *effect; (effect = hook_walk_next(&walk));) {
        if (effect->kind == EFFECT_HURT && effect->on_other) {
            attack->direct += member_share(squad_lead(&threat_victim(map)->squad), effect->share);
        }
    }
    add_moment(map, attack, squad, squad->lead, MOMENT_STRUCK);
}

/* These two return how far from its user the attack can hurt. */
static int add_move(ThreatMap *map, Attack *attack) {
    const Move *move = attack->move;
    add_rings(map, move->min_range, move->range);
    attack->push = threat_push_of(move);
    bool lures = threat_victim(map)->flags & PIECE_LURES;
    return move->range + max_int(move->area, lures) +
           (can_arc(map->scenario->rules, move) ? ARC_SEARCH : 0);
}

static bool tercet_could_hit(const Tercet *tercet, Tile from, Tile tile) {
    Tile aim;
    for (int cursor = 0; tercet_next_aim(tercet, from, &cursor, &aim);) {
        if (zone_contains(tercet_zone(tercet, from, aim), tile)) {
            return true;
        }
    }
    return false;
}

static int add_tercet(ThreatMap *map, Attack *attack) {
    const Tercet *tercet = attack->tercet;
    int range = tercet->range + tercet->size;
    Area around = area_grown(area_of_size(1, 1), range);
    for (int i = 0; i < area_tile_count(around); i++) {
        if (tercet_could_hit(tercet, area_tile(around, i), tile_at(0, 0))) {
            ARRAY_PUSH(&map->offsets, area_tile(around, i));
        }
    }
    add_effects(map, attack, tercet->effects);
    return range;
}

static void add_attack(ThreatMap *map, Opening *opening, Area stops, Attack attack) {
    attack.damage = attack_damage(map->scenario->rules, &attack, &opening->piece.squad,
                                  &threat_victim(map)->squad);
    attack.first_offset = map->offsets.count;
    int range = attack.move ? add_move(map, &attack) : add_tercet(map, &attack);
    attack.offset_count = map->offsets.count - attack.first_offset;
    const Squad *squad = &opening->piece.squad;
    if (attack.tercet) {
        add_moment(map, &attack, squad, squad->lead, MOMENT_TERCET);
    } else if (attack.damage > 0) {
        add_sequel(map, &attack, squad);
    }
    opening->attacks[opening->attack_count++] = attack;
    opening->bounds = area_union(opening->bounds, area_grown(stops, range));
}

/* Returns the most that one of them deals directly, which a pivot would add to its blow. */
static int add_late_entrances(ThreatMap *map, Opening *opening, Area stops) {
    const Squad *squad = &opening->piece.squad;
    int most = 0;
    for (int slot = 0; slot < squad->count && piece_has_entrance_left(&opening->piece); slot++) {
        Attack attack = {.first_offset = map->offsets.count};
        int range = add_entry(map, &attack, squad, slot, slot == squad->lead);
        if (range == 0 || squad->members[slot].hp == 0) {
            continue;
        }
        add_rings(map, 1, range);
        attack.offset_count = map->offsets.count - attack.first_offset;
        opening->attacks[opening->attack_count++] = attack;
        opening->bounds = area_union(opening->bounds, area_grown(stops, range));
        most = max_int(most, attack.direct);
    }
    return most;
}

static void add_attacks(ThreatMap *map, Opening *opening, Area stops) {
    const Scenario *scenario = map->scenario;
    const Piece *piece = &opening->piece;
    int after_pivot = add_late_entrances(map, opening, stops);
    /* A second switch brings the lead in beside its target. */
    Attack entry = {0};
    if (piece_has_second_switch(piece)) {
        add_entry(map, &entry, &piece->squad, piece->squad.lead, false);
    }
    for (int i = 0; i < MOVE_SLOTS; i++) {
        const Move *move = squad_move(scenario->rules, &piece->squad, i);
        if (!piece_move_refusal(scenario->rules, piece, i) && move->target == TARGET_FOE) {
            add_attack(map, opening, stops,
                       (Attack){move, .direct = max_int(entry.direct,
                                                        move_pivots(move) ? after_pivot : 0)});
        }
    }
    const Tercet *tercet = piece_tercet(scenario->rules, piece, piece->squad.lead);
    if (tercet) {
        add_attack(map, opening, stops, (Attack){.tercet = tercet, .direct = entry.direct});
    }
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (fixture->kind == FIXTURE_BALLISTA && opening_stops_at(opening, fixture->at)) {
            opening->bounds = area_union(opening->bounds,
                                         area_grown(area_square(fixture->at, 1), fixture->range));
        }
    }
}

/* A hook of a member that comes in can act on a foe beside it. */
static int entry_range(const Rules *rules, const Squad *squad, int slot) {
    return max_int(member_has_hook(&squad->members[slot], HOOK_SWITCH_IN),
                   max_int(squad_entry_range(rules, squad, squad->lead, true),
                           squad_entry_range(rules, squad, slot, false)));
}

static void add_opening(ThreatMap *map, int foe, int slot) {
    const Piece *before = &map->battle.pieces[foe];
    Attacker *attacker = &map->attackers[foe];
    Opening *opening = &attacker->openings[attacker->opening_count++];
    Battle trial;
    Dice dice = dice_typical();
    Play play = {map->scenario, &trial, &dice, NULL};
    battle_fork(&trial, &map->battle);
    trial.turn = before->team;
    trial.pieces[foe].flags &= (uint16_t)~CLEARED_AS_TURN_BEGINS;
    lift_walking_bosses(map->scenario->rules, &trial);
    if (trial.round == 1 && before->team > map->battle.turn) {
        moment_play_for_lead(&play, foe, MOMENT_FIRST_TURN);
    }
    moment_play_for_lead(&play, foe, MOMENT_TURN_START);
    opening->slot = slot == before->squad.lead ? NONE : slot;
    if (opening->slot != NONE) {
        threat_play_switch(&play, foe, slot);
        opening->entry_range = entry_range(map->scenario->rules, &before->squad, slot);
    }
    opening->piece = trial.pieces[foe];
    opening->bounds = area_grown(piece_area(before), opening->entry_range);
    add_attacks(map, opening, add_stops(opening, &play, foe));
    attacker->bounds = area_union(attacker->bounds, opening->bounds);
}

int threat_marks_due(const ThreatMap *map, int boss, Mark out[MARKS_MAX]) {
    const Piece *piece = &map->battle.pieces[boss];
    const BossMind *mind = &map->battle.minds[piece->mind];
    const BossState *states = piece_boss(map->scenario->rules, piece)->states;
    int count = boss_marks(map->scenario, &map->battle, boss, out);
    if (mind->tracked == map->victim) {
        Zone reached = {piece_area(piece), 1, (uint8_t)states[mind->state].reach, false};
        out[count++] = (Mark){MARK_BLOW, reached, mind->state, mind->wait};
    }
    int due = 0;
    for (int i = 0; i < count; i++) {
        if (out[i].kind != MARK_TRAIL && out[i].turns == 0 &&
            boss_state_hits(&map->battle, piece, &states[out[i].state], threat_victim(map))) {
            out[due++] = out[i];
        }
    }
    return due;
}

static bool could_lead(const ThreatMap *map, const Piece *piece, int slot) {
    if (slot == piece->squad.lead) {
        return squad_lead_stands(&piece->squad);
    }
    return (!(piece->flags & PIECE_COWED) || !squad_lead_stands(&piece->squad)) &&
           !piece_switch_refusal(map->scenario, &map->battle, piece, slot);
}

void threat_add_foe(ThreatMap *map, int foe) {
    const Piece *piece = &map->battle.pieces[foe];
    if (piece_is_boss(piece)) {
        Mark marks[MARKS_MAX];
        Area *bounds = &map->attackers[foe].bounds;
        for (int i = threat_marks_due(map, foe, marks) - 1; i >= 0; i--) {
            *bounds = area_union(*bounds, zone_bounds(marks[i].zone));
        }
        return;
    }
    for (int slot = 0; slot < piece->squad.count; slot++) {
        if (could_lead(map, piece, slot)) {
            add_opening(map, foe, slot);
        }
    }
}
