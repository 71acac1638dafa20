/* What one foe could do to the victim on one tile. Entrances, pushes and a boss's effects are
 * played by the engine itself, on a copy. */
#include "board/ground.h"
#include "board/threat_inner.h"
#include "combat/damage.h"

/* The tiles by which an arc could come; more than this many are not searched. */
enum { ARC_TILES_MAX = 32 };

/* A copy of the battle with the victim on a tile, at full HP so that no loss is cut short. */
typedef struct Trial {
    Play play;
    Dice dice;
    Piece *victim;
    Battle battle;
} Trial;

/* One opening of one foe, tried on the victim. */
typedef struct Assault {
    const ThreatMap *map;
    const Opening *opening;
    Strike *strike;
    Tile tile; /* where the victim is once the foe's entrance is over */
    int cover;
    int taken; /* from that entrance */
} Assault;

static void trial_begin(Trial *trial, const ThreatMap *map, Tile tile) {
    battle_fork(&trial->battle, &map->battle);
    trial->dice = dice_typical();
    trial->play = (Play){map->scenario, &trial->battle, &trial->dice, NULL};
    Piece *victim = trial->victim = &trial->battle.pieces[map->victim];
    victim->presence = PRESENCE_ON_BOARD;
    victim->at = tile;
    victim->squad.members[victim->squad.lead].hp = squad_lead(&victim->squad)->stats[STAT_HP];
}

static int trial_loss(const Trial *trial) {
    const Member *lead = squad_lead(&trial->victim->squad);
    return lead->stats[STAT_HP] - lead->hp;
}

/* The ground's next step may take the cover away first. */
static int cover_at(const Scenario *scenario, const Battle *battle, Tile tile) {
    int cover = ground_at(scenario, battle, tile)->cover;
    int next = cover > 0 ? ground_next(scenario, battle, tile) : NONE;
    return next == NONE ? cover : min_int(cover, terrain_or_void(scenario->rules, next)->cover);
}

static int through_cover(int damage, int cover) {
    return damage > 0 ? damage_through_cover(damage, cover) : 0;
}

static int blow_through_cover(const Piece *attacker, int damage, int cover) {
    return through_cover(damage, cover_against(squad_lead(&attacker->squad), cover));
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

/* From a collision, or a hazard that the victim is pushed into. */
static int push_damage(const Assault *assault, Tile stand, int push) {
    Trial trial;
    trial_begin(&trial, assault->map, assault->tile);
    Piece *pusher = &trial.battle.pieces[assault->strike->piece];
    pusher->at = stand;
    pusher->squad = assault->opening->piece.squad; /* whose lead may push farther or harder */
    motion_push(&trial.play, assault->strike->piece, assault->map->victim, push);
    return trial_loss(&trial);
}

static bool adds_nothing(const Strike *strike, int damage, int push) {
    return push == 0 &&
           (damage == 0 || (damage <= strike->damage && strike->stand_count == STANDS_MAX));
}

/* Adds each tile from which the attack could be aimed at `aim`. */
static void aim_at(const Assault *assault, const Attack *attack, Tile aim, int damage, int push) {
    Strike *strike = assault->strike;
    damage += assault->taken;
    if (adds_nothing(strike, damage, push)) {
        return;
    }
    for (int i = 0; i < attack->offset_count; i++) {
        Tile offset = assault->map->offsets.items[attack->first_offset + i];
        Tile stand = tile_at(aim.x + offset.x, aim.y + offset.y);
        if (opening_stops_at(assault->opening, stand) && !tile_equal(stand, assault->tile)) {
            add_stand(strike, stand, damage + (push ? push_damage(assault, stand, push) : 0));
        }
    }
}

/* Whether the move could be aimed there: at a friend of the victim's, or at ground that responds.
 */
static bool is_aim(const ThreatMap *map, const Move *move, Tile tile) {
    int there = battle_piece_at(&map->battle, tile);
    return there == NONE
               ? ground_responds(map->scenario, &map->battle, tile, move)
               : !piece_opposes(&map->battle, &map->battle.pieces[there], threat_victim(map)->team);
}

/* A move with an area hits the victim when it is aimed nearby, and a lure draws any move. */
static void aim_nearby(const Assault *assault, const Attack *attack, int damage) {
    if (adds_nothing(assault->strike, damage + assault->taken, attack->push)) {
        return;
    }
    bool lures = threat_victim(assault->map)->flags & PIECE_LURES;
    Zone near = {area_square(assault->tile, 1), 1, (uint8_t)max_int(attack->move->area, lures),
                 false};
    Area bounds = zone_bounds(near);
    for (int i = 0; near.far > 0 && i < area_tile_count(bounds); i++) {
        Tile tile = area_tile(bounds, i);
        if (zone_contains(near, tile) && is_aim(assault->map, attack->move, tile)) {
            aim_at(assault, attack, tile, damage, attack->push);
        }
    }
}

static bool is_listed(const Tile *tiles, int count, Tile tile) {
    for (int i = 0; i < count; i++) {
        if (tile_equal(tiles[i], tile)) {
            return true;
        }
    }
    return false;
}

/* An arc comes from any conducting tile around the victim, or around a piece that it passes. */
static void aim_arcs(const Assault *assault, const Attack *attack) {
    const ThreatMap *map = assault->map;
    const Rules *rules = map->scenario->rules;
    const Squad *victim = &threat_victim(map)->squad;
    Id element = attack->move->element;
    const Terrain *ground = ground_at(map->scenario, &map->battle, assault->tile);
    if (ground->conducts != element || !move_moves_ground(rules, attack->move) ||
        rules_effectiveness(rules, element, victim->stance.elements) == NO_EFFECT) {
        return;
    }
    int harm = terrain_arc_harm(ground, threat_victim(map)) +
               lead_bend_hp(rules, &assault->opening->piece.squad, BEND_ARC, squad_lead(victim));
    Tile tiles[ARC_TILES_MAX] = {assault->tile};
    for (int next = 0, count = 1; next < count; next++) {
        bool passes = next == 0 || battle_piece_at(&map->battle, tiles[next]) != NONE;
        Area around = passes ? area_grown(area_square(tiles[next], 1), 1) : (Area){0};
        for (int i = 0; i < area_tile_count(around) && count < ARC_TILES_MAX; i++) {
            Tile tile = area_tile(around, i);
            if (ground_at(map->scenario, &map->battle, tile)->conducts == element &&
                !is_listed(tiles, count, tile)) {
                tiles[count++] = tile;
            }
        }
        if (next > 0 && is_aim(map, attack->move, tiles[next])) {
            aim_at(assault, attack, tiles[next], harm, 0);
        }
    }
}

static void aim_ballistas(const Assault *assault) {
    const Scenario *scenario = assault->map->scenario;
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (fixture->kind == FIXTURE_BALLISTA && opening_stops_at(assault->opening, fixture->at) &&
            in_range(area_distance(area_square(fixture->at, 1), area_square(assault->tile, 1)), 1,
                     fixture->range)) {
            add_stand(assault->strike, fixture->at,
                      assault->taken +
                          VOLLEY_BOLTS * through_cover(fixture->damage, assault->cover));
        }
    }
}

/* `changed` is the victim's squad if the entrance has touched it, and otherwise null. */
static void aim_all(const Assault *assault, const Squad *changed) {
    const Opening *opening = assault->opening;
    for (int i = 0; i < opening->attack_count; i++) {
        const Attack *attack = &opening->attacks[i];
        int damage = changed ? attack_damage(assault->map->scenario->rules, attack,
                                             &opening->piece.squad, changed)
                             : attack->damage;
        damage = blow_through_cover(&opening->piece, damage, assault->cover) + attack->direct;
        aim_at(assault, attack, assault->tile, damage, attack->push);
        if (attack->move) {
            aim_nearby(assault, attack, damage);
            aim_arcs(assault, attack);
        }
    }
    aim_ballistas(assault);
}

static bool entry_touches(const ThreatMap *map, int foe, const Opening *opening, Tile tile) {
    Area from = piece_area(&map->battle.pieces[foe]);
    return in_range(area_distance(from, area_square(tile, 1)), 1, opening->entry_range);
}

static void try_opening(Strike *strike, const ThreatMap *map, const Opening *opening, Tile tile) {
    const Piece *foe = &map->battle.pieces[strike->piece];
    Assault assault = {map, opening, strike, tile, cover_at(map->scenario, &map->battle, tile), 0};
    if (!entry_touches(map, strike->piece, opening, tile)) {
        aim_all(&assault, NULL);
        return;
    }
    Trial trial;
    trial_begin(&trial, map, tile);
    threat_play_switch(&trial.play, strike->piece, opening->slot);
    assault.tile = trial.victim->at;
    assault.cover = cover_at(map->scenario, &trial.battle, assault.tile);
    assault.taken = trial_loss(&trial);
    if (assault.taken > 0) {
        add_stand(strike, foe->at, assault.taken);
    }
    aim_all(&assault, &trial.victim->squad);
}

static int mark_damage(const ThreatMap *map, int boss, const Mark *mark, Tile tile) {
    const Rules *rules = map->scenario->rules;
    const Piece *piece = &map->battle.pieces[boss];
    const BossState *state = &piece_boss(rules, piece)->states[mark->state];
    Attack blow = {.move = &rules->moves[mark->kind == MARK_BLOW ? state->move : state->shockwave]};
    int damage = attack_damage(rules, &blow, &piece->squad, &threat_victim(map)->squad);
    Trial trial;
    trial_begin(&trial, map, tile);
    if (move_has(blow.move, EFFECT_PUSH)) {
        motion_push(&trial.play, boss, map->victim, threat_push_of(blow.move));
    }
    if (mark->kind == MARK_BLOW) {
        board_effects_apply(&trial.play, boss, state->effects, scope_of(&mark->zone));
    }
    return blow_through_cover(piece, damage, cover_at(map->scenario, &map->battle, tile)) +
           trial_loss(&trial);
}

static int boss_damage(const ThreatMap *map, int boss, Tile tile) {
    Mark marks[MARKS_MAX];
    unsigned landed = 0; /* marks of one kind that overlap hit only once */
    int damage = 0;
    for (int i = threat_marks_due(map, boss, marks) - 1; i >= 0; i--) {
        if (zone_contains(marks[i].zone, tile) && !(landed >> marks[i].kind & 1)) {
            landed |= 1U << marks[i].kind;
            damage += mark_damage(map, boss, &marks[i], tile);
        }
    }
    return damage;
}

Strike threat_strike(const ThreatMap *map, int foe, Tile tile) {
    const Attacker *attacker = &map->attackers[foe];
    Strike strike = {foe, .taken = NONE};
    if (piece_is_boss(&map->battle.pieces[foe])) {
        strike.damage = boss_damage(map, foe, tile);
        strike.stand_count = STANDS_MAX; /* it needs no tile to strike from */
    }
    for (int i = 0; i < attacker->opening_count; i++) {
        if (area_contains(attacker->openings[i].bounds, tile)) {
            try_opening(&strike, map, &attacker->openings[i], tile);
        }
    }
    return strike;
}

Strike threat_plain_strike(const ThreatMap *map, int foe, Tile tile) {
    const Attacker *attacker = &map->attackers[foe];
    Strike strike = {foe, .taken = NONE};
    int cover = cover_at(map->scenario, &map->battle, tile);
    for (int i = 0; i < attacker->opening_count; i++) {
        const Opening *opening = &attacker->openings[i];
        bool is_plain =
            area_contains(opening->bounds, tile) && !entry_touches(map, foe, opening, tile);
        for (int j = 0; is_plain && j < opening->attack_count; j++) {
            const Attack *attack = &opening->attacks[j];
            aim_at(&(Assault){map, opening, &strike, tile, cover, 0}, attack, tile,
                   blow_through_cover(&opening->piece, attack->damage, cover), 0);
        }
    }
    return strike;
}
