#include "board/threat_map.h"

#include "base/memory.h"
#include "board/boss.h"
#include "board/command.h"
#include "board/threat.h"
#include "combat/damage.h"
#include "combat/effect.h"

enum {
    STOPS_SIDE = 2 * MOVE_POINTS_MAX + 1,
    STANDS_MAX = 8, /* a foe with this many tiles to strike from is taken to find a free one */
};

/* One move of one member. */
typedef struct Attack {
    const Move *move;
    int slot;
    int damage; /* before cover */
} Attack;

/* A squad that is hostile to the victim, as it could act on its next turn. */
typedef struct Attacker {
    Area window;                            /* holds all its stops */
    uint8_t stops[STOPS_SIDE * STOPS_SIDE]; /* a bit for each slot that could walk there */
    Area bounds;
    Attack attacks[SQUAD_SIZE * MOVE_SLOTS];
    int attack_count;
} Attacker;

struct ThreatMap {
    const Scenario *scenario;
    Battle battle; /* without the victim, who will not be where it is now */
    int victim;
    Attacker attackers[PIECES_MAX];
};

/* What one foe could do to one tile. */
typedef struct Strike {
    int piece;
    int damage;
    Tile stands[STANDS_MAX]; /* the tiles that it could strike from */
    int stand_count;
    int taken; /* the one of them that it has been given, or NONE */
} Strike;

/* The last face is the highest damage, and fails every chance, that of a critical hit too. */
static int roll_last_face(Dice *dice, const Roll *roll) {
    (void)dice;
    return roll->faces - 1;
}

int threat_top_damage(const Rules *rules, const Squad *user, const Squad *target,
                      const Move *move) {
    Squad squads[2] = {*user, *target};
    Dice dice = {roll_last_face};
    Fight fight = {rules, {&squads[0], &squads[1]}, &dice, .on_board = true};
    hooks_fire(&fight, 0, HOOK_BEFORE_MOVE, &(Action){.move = move, .slot = NONE});
    bool harmless = move->power == 0 || fight_effectiveness(&fight, 0, move) == NO_EFFECT;
    return harmless ? 0 : damage_of_move(&fight, 0, move).damage;
}

static const Piece *victim_of(const ThreatMap *map) {
    return &map->battle.pieces[map->victim];
}

/* NONE outside the window. */
static int stop_index(const Attacker *attacker, Tile tile) {
    unsigned x = (unsigned)(tile.x - attacker->window.at.x);
    unsigned y = (unsigned)(tile.y - attacker->window.at.y);
    return x < STOPS_SIDE && y < STOPS_SIDE ? (int)(y * STOPS_SIDE + x) : NONE;
}

static unsigned slots_stopping_at(const Attacker *attacker, Tile tile) {
    int index = stop_index(attacker, tile);
    return index == NONE ? 0 : attacker->stops[index];
}

/* A tile that a fellow squad stands on counts too, since that one may walk off first. */
static bool could_stop(const ThreatMap *map, const Reach *reach, Tile tile) {
    if (reach_spent(reach, tile) == NONE || reach_can_stop(reach, tile)) {
        return reach_can_stop(reach, tile);
    }
    int there = battle_piece_at(&map->battle, tile);
    return there != NONE && !piece_is_boss(&map->battle.pieces[there]) &&
           !piece_keeps_post(map->scenario, &map->battle.pieces[there]);
}

/* Returns the area that holds them. */
static Area add_stops(ThreatMap *map, int foe, int slot) {
    Attacker *attacker = &map->attackers[foe];
    const Piece *piece = &map->battle.pieces[foe];
    Walker walker = piece_walker(map->scenario, &map->battle, piece, slot);
    walker.points = piece_keeps_post(map->scenario, piece) ? 0 : walker.points;
    Reach reach;
    piece_reach_as(map->scenario, &map->battle, foe, walker, &reach);
    Area window = area_within(reach.window, attacker->window);
    Area held = {0};
    for (int i = 0; i < area_tile_count(window); i++) {
        Tile tile = area_tile(window, i);
        if (could_stop(map, &reach, tile)) {
            attacker->stops[stop_index(attacker, tile)] |= (uint8_t)(1 << slot);
            held = area_union(held, area_square(tile, 1));
        }
    }
    return held;
}

static void add_member(ThreatMap *map, int foe, int slot) {
    const Rules *rules = map->scenario->rules;
    Attacker *attacker = &map->attackers[foe];
    Piece leading = map->battle.pieces[foe];
    leading.squad = squad_led_by(&leading.squad, slot);
    Area stops = add_stops(map, foe, slot);
    for (int i = 0; i < MOVE_SLOTS; i++) {
        const Move *move = squad_move(rules, &leading.squad, i);
        if (!piece_move_refusal(rules, &leading, i) && move->target == TARGET_FOE) {
            int damage = threat_top_damage(rules, &leading.squad, &victim_of(map)->squad, move);
            attacker->attacks[attacker->attack_count++] = (Attack){move, slot, damage};
            attacker->bounds =
                area_union(attacker->bounds, area_grown(stops, move->range + move->area));
        }
    }
}

static bool could_man(const Attacker *attacker, const Fixture *fixture) {
    return fixture->kind == FIXTURE_BALLISTA && slots_stopping_at(attacker, fixture->at);
}

static void add_squad(ThreatMap *map, int foe) {
    const Scenario *scenario = map->scenario;
    const Piece *piece = &map->battle.pieces[foe];
    Attacker *attacker = &map->attackers[foe];
    attacker->window = area_grown(piece_area(piece), MOVE_POINTS_MAX);
    for (int slot = 0; slot < piece->squad.count; slot++) {
        if (slot == piece->squad.lead
                ? squad_lead_stands(&piece->squad)
                : !piece_switch_refusal(scenario, &map->battle, piece, slot)) {
            add_member(map, foe, slot);
        }
    }
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (could_man(attacker, fixture)) {
            attacker->bounds = area_union(attacker->bounds,
                                          area_grown(area_square(fixture->at, 1), fixture->range));
        }
    }
}

/* Its marks that land on its next turn. One that follows the victim covers all that it reaches. */
static int marks_due(const Scenario *scenario, const Battle *battle, int boss, int victim,
                     Mark out[MARKS_MAX]) {
    const Piece *piece = &battle->pieces[boss];
    const BossMind *mind = &battle->minds[piece->mind];
    int count = boss_marks(scenario, battle, boss, out);
    if (mind->tracked == victim) {
        int reach = piece_boss(scenario->rules, piece)->states[mind->state].reach;
        out[count++] = (Mark){
            MARK_BLOW, {piece_area(piece), 1, (uint8_t)reach, false}, mind->state, mind->wait};
    }
    int due = 0;
    for (int i = 0; i < count; i++) {
        if (out[i].kind != MARK_TRAIL && out[i].turns == 0) {
            out[due++] = out[i];
        }
    }
    return due;
}

static void add_boss(ThreatMap *map, int boss) {
    Mark marks[MARKS_MAX];
    Area *bounds = &map->attackers[boss].bounds;
    for (int i = marks_due(map->scenario, &map->battle, boss, map->victim, marks) - 1; i >= 0;
         i--) {
        *bounds = area_union(*bounds, zone_bounds(marks[i].zone));
    }
}

ThreatMap *threat_map_create(const Scenario *scenario, const Battle *battle, int victim) {
    ThreatMap *map = memory_alloc(1, sizeof *map);
    map->scenario = scenario;
    map->victim = victim;
    battle_copy(&map->battle, battle);
    map->battle.pieces[victim].presence = PRESENCE_OUT;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!pieces_are_foes(battle, victim_of(map), piece) || !squad_stands(&piece->squad)) {
            continue;
        }
        if (piece_is_boss(piece)) {
            add_boss(map, i);
        } else {
            add_squad(map, i);
        }
    }
    return map;
}

void threat_map_destroy(ThreatMap *map) {
    free(map);
}

Area threat_map_bounds(const ThreatMap *map, int foe) {
    const Grid *grid = &map->scenario->grid;
    return area_within(map->attackers[foe].bounds, area_of_size(grid->width, grid->height));
}

static void add_stand(Strike *strike, Tile stand, int damage) {
    strike->damage = max_int(strike->damage, damage);
    for (int i = 0; i < strike->stand_count; i++) {
        if (tile_equal(strike->stands[i], stand)) {
            return;
        }
    }
    if (strike->stand_count < STANDS_MAX) {
        strike->stands[strike->stand_count++] = stand;
    }
}

/* Adds the tiles from which the attack could be aimed at `aim`. The victim is on `occupied`. */
static void add_stands(Strike *strike, const Attacker *attacker, const Attack *attack, Tile aim,
                       Tile occupied, int damage) {
    for (int steps = attack->move->min_range; steps <= attack->move->range; steps++) {
        for (int i = 0; i < DIRECTION_COUNT * steps; i++) {
            Tile stand = threat_ring_tile(aim, steps, i);
            if (slots_stopping_at(attacker, stand) >> attack->slot & 1 &&
                !tile_equal(stand, occupied)) {
                add_stand(strike, stand, damage);
            }
        }
    }
}

/* A move with an area also hits the victim when it is aimed at a friend nearby. */
static void add_splashes(Strike *strike, const ThreatMap *map, const Attack *attack, Tile tile,
                         int damage) {
    for (int i = 0; i < map->battle.piece_count; i++) {
        const Piece *friend = &map->battle.pieces[i];
        if (piece_is_present(friend) &&
            !piece_opposes(&map->battle, friend, victim_of(map)->team) &&
            area_distance(piece_area(friend), area_square(tile, 1)) <= attack->move->area) {
            add_stands(strike, &map->attackers[strike->piece], attack, friend->at, tile, damage);
        }
    }
}

static int through_cover(int damage, int cover) {
    return damage > 0 ? damage_through_cover(damage, cover) : 0;
}

static void add_volleys(Strike *strike, const ThreatMap *map, Tile tile, int cover) {
    for (int i = 0; i < map->scenario->fixture_count; i++) {
        const Fixture *fixture = &map->scenario->fixtures[i];
        if (could_man(&map->attackers[strike->piece], fixture) &&
            in_range(area_distance(area_square(fixture->at, 1), area_square(tile, 1)), 1,
                     fixture->range)) {
            add_stand(strike, fixture->at, VOLLEY_BOLTS * through_cover(fixture->damage, cover));
        }
    }
}

static Strike squad_strike(const ThreatMap *map, int foe, Tile tile, int cover) {
    const Attacker *attacker = &map->attackers[foe];
    Strike strike = {foe, .taken = NONE};
    for (int i = 0; i < attacker->attack_count; i++) {
        const Attack *attack = &attacker->attacks[i];
        int damage = through_cover(attack->damage, cover);
        if (damage == 0 || (damage <= strike.damage && strike.stand_count == STANDS_MAX)) {
            continue;
        }
        add_stands(&strike, attacker, attack, tile, tile, damage);
        if (attack->move->area > 0) {
            add_splashes(&strike, map, attack, tile, damage);
        }
    }
    add_volleys(&strike, map, tile, cover);
    return strike;
}

static int cover_at(const Scenario *scenario, const Battle *battle, Tile tile) {
    return scenario->rules->terrain[battle_terrain(scenario, battle, tile)].cover;
}

static int boss_damage(const Scenario *scenario, const Battle *battle, int boss, int victim,
                       Tile tile) {
    const Rules *rules = scenario->rules;
    const Piece *piece = &battle->pieces[boss];
    Mark marks[MARKS_MAX];
    unsigned landed = 0; /* marks of one kind that overlap hit only once */
    int damage = 0;
    for (int i = marks_due(scenario, battle, boss, victim, marks) - 1; i >= 0; i--) {
        const BossState *state = &piece_boss(rules, piece)->states[marks[i].state];
        const Move *move =
            &rules->moves[marks[i].kind == MARK_BLOW ? state->move : state->shockwave];
        if (zone_contains(marks[i].zone, tile) && !(landed >> marks[i].kind & 1)) {
            landed |= 1U << marks[i].kind;
            damage += through_cover(
                threat_top_damage(rules, &piece->squad, &battle->pieces[victim].squad, move),
                cover_at(scenario, battle, tile));
        }
    }
    return damage;
}

/* It needs no tile to strike from. */
static Strike boss_strike(const ThreatMap *map, int boss, Tile tile) {
    return (Strike){boss, boss_damage(map->scenario, &map->battle, boss, map->victim, tile),
                    .stand_count = STANDS_MAX, .taken = NONE};
}

bool threat_map_reaches(const ThreatMap *map, int foe, Tile tile) {
    const Attacker *attacker = &map->attackers[foe];
    Strike strike = {.piece = foe};
    for (int i = 0; i < attacker->attack_count && strike.stand_count == 0; i++) {
        add_stands(&strike, attacker, &attacker->attacks[i], tile, tile, 0);
    }
    add_volleys(&strike, map, tile, 0);
    return strike.stand_count > 0;
}

static int holder_of(const Strike *strikes, int count, Tile stand) {
    for (int i = 0; i < count; i++) {
        if (strikes[i].taken != NONE && tile_equal(strikes[i].stands[strikes[i].taken], stand)) {
            return i;
        }
    }
    return NONE;
}

/* Finds the last of the strikes a tile, moving the others along where they have another. This is
 * one breadth-first step of a bipartite matching. */
static bool find_stand(Strike *strikes, int count) {
    struct {
        int strike;
        int asked_by; /* the entry that wants this one's tile, */
        int wanted;   /* which is that stand of its own */
    } queue[PIECES_MAX] = {{count - 1, NONE, NONE}};
    uint64_t queued = 0;
    for (int head = 0, end = 1; head < end; head++) {
        const Strike *strike = &strikes[queue[head].strike];
        for (int stand = 0; stand < strike->stand_count; stand++) {
            int holder = holder_of(strikes, count, strike->stands[stand]);
            if (holder == NONE) {
                for (int at = head; at != NONE; at = queue[at].asked_by) {
                    strikes[queue[at].strike].taken = stand;
                    stand = queue[at].wanted;
                }
                return true;
            }
            if (!(queued >> holder & 1)) {
                queued |= UINT64_C(1) << holder;
                queue[end].strike = holder;
                queue[end].asked_by = head;
                queue[end++].wanted = stand;
            }
        }
    }
    return false;
}

static int compare_worst_first(const void *first, const void *second) {
    const Strike *a = first;
    const Strike *b = second;
    return a->damage != b->damage ? b->damage - a->damage : a->piece - b->piece;
}

void threat_map_at(const ThreatMap *map, Tile tile, uint64_t foes, TileThreat *out) {
    const Battle *battle = &map->battle;
    int terrain = battle_terrain(map->scenario, battle, tile);
    out->damage = out->count = 0;
    Strike strikes[PIECES_MAX];
    int count = 0;
    for (int i = 0; terrain != TERRAIN_VOID && i < battle->piece_count; i++) {
        if (foes >> i & 1 && area_contains(map->attackers[i].bounds, tile)) {
            int cover = map->scenario->rules->terrain[terrain].cover;
            strikes[count] = piece_is_boss(&battle->pieces[i]) ? boss_strike(map, i, tile)
                                                               : squad_strike(map, i, tile, cover);
            count += strikes[count].damage > 0;
        }
    }
    /* Giving out the tiles to the worst first makes the total the greatest possible. */
    qsort(strikes, (size_t)count, sizeof *strikes, compare_worst_first);
    for (int i = 0; i < count; i++) {
        if (strikes[i].stand_count == STANDS_MAX || find_stand(strikes, i + 1)) {
            out->sources[out->count++] = (ThreatSource){strikes[i].piece, strikes[i].damage};
            out->damage += strikes[i].damage;
        }
    }
}
